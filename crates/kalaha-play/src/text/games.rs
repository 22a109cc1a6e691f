//! How a game is kept, and what is said of it in the list of games and in the record.

use game_dialogue::{Kept, SaveFormat, counted};
use kalaha_core::Player;
use kalaha_match::Who;
use serde_json::{Value, json};

use crate::sitting::{Finished, Scoresheet, Setup};

impl Kept for Scoresheet {
    const PROGRAM: &str = "kalaha";
    const FORMAT: SaveFormat = SaveFormat::new("kalaha", 3);
    const RECORD: SaveFormat = SaveFormat::new("kalaha record", 1);

    type Finished = Finished;
    type Move = usize;

    fn starts_as(&self, other: &Self) -> bool {
        let start = |it: &Self| (it.start().position(), it.start().rules());
        start(self) == start(other)
    }

    fn moves(&self) -> Vec<usize> {
        self.timeline.whole_game().houses().collect()
    }

    fn is_finished(&self) -> bool {
        self.timeline.is_over()
    }

    fn is_assist(&self) -> bool {
        self.setup.is_assist()
    }

    fn about(&self) -> String {
        format!("{}, {}", kind(&self.setup), counted(self.moves().len(), "move"))
    }

    fn json(&self) -> Value {
        let [south, north] = Player::ALL.map(|side| self.seated().players[side.index()].name());
        let position = self.game().to_string();
        json!({ "south": south, "north": north, "assist": self.is_assist(), "position": position })
    }

    fn sum_up(record: &[Finished]) -> Vec<String> {
        let opponents = Who::named().chain([Who::AbsentBot]);
        let met = opponents.filter(|who| !Finished::tally(record, who).is_empty());
        met.map(|who| results(record, &who)).collect()
    }
}

/// The one line about the last game of the `record`.
pub fn latest_results(record: &[Finished]) -> Option<String> {
    let opponent = record.last()?.opponent();
    Some(results(record, opponent) + &Finished::tally(record, opponent).advice(opponent.stronger()))
}

fn results(record: &[Finished], opponent: &Who) -> String {
    let tally = Finished::tally(record, opponent);
    match opponent {
        Who::Human => format!("South against North, two people: {tally}."),
        Who::AbsentBot => format!("Against bots: {tally}."),
        level => format!("Against {level}: {tally}."),
    }
}

fn kind(setup: &Setup) -> String {
    match &setup.players {
        _ if setup.is_assist() => "played elsewhere (assist)".into(),
        [Who::Human, Who::Human] => "two people".into(),
        [Who::Human, other] | [other, Who::Human] => format!("against {other}"),
        [south, north] => format!("{south} against {north}"),
    }
}
