//! How a game is kept, and what is said of it in the list of games and in the record.

use game_dialogue::{Date, Kept, SaveFormat, counted};
use mastermind_core::{Row, Rules};
use mastermind_solver::{Budget, Level, Solver};
use serde_json::{Value, json};

use crate::sitting::{Company, Finished, Play, Scoresheet};

impl Kept for Scoresheet {
    const PROGRAM: &str = "master";
    const FORMAT: SaveFormat = SaveFormat::new("mastermind", 4);
    const RECORD: SaveFormat = SaveFormat::new("mastermind record", 1);

    type Finished = Finished;
    type Move = Option<Row>;

    fn starts_as(&self, other: &Self) -> bool {
        let start = |game: &Self| {
            let play = game.play().ok().map(|play| {
                (play.origin(), play.board().num_rows(), play.level(), play.score().cloned())
            });
            (game.notation().rules(), game.notation().palette().cloned(), play)
        };
        start(self) == start(other)
    }

    fn moves(&self) -> Vec<Option<Row>> {
        let giving_up = self.play().is_ok_and(|play| play.history.is_given_up()).then_some(None);
        let computers = self.play().map_or(&[][..], Play::computers_rows).iter().copied().map(Some);
        self.rows().iter().copied().map(Some).chain(giving_up).chain(computers).collect()
    }

    fn is_finished(&self) -> bool {
        match self {
            Self::Play(play) => play.is_finished(),
            Self::Assist(assist) => assist.is_cracked(),
        }
    }

    fn is_assist(&self) -> bool {
        matches!(self, Self::Assist(_))
    }

    fn about(&self) -> String {
        let company = match self.play().map(|play| &play.company) {
            Err(_) => ", played elsewhere (assist)".into(),
            Ok(Company::Alone) => String::new(),
            Ok(Company::Friends(_)) => ", two people".into(),
            Ok(Company::Computer(against)) => format!(", against {}", against.level),
        };
        let (size, guesses) = (
            size(self.notation().rules()),
            counted(self.moves().iter().flatten().count(), "guess"),
        );
        format!("{size}{company}, {guesses}")
    }

    fn json(&self) -> Value {
        let play = self.play().ok();
        json!({
            "moves": self.moves().iter().flatten().count(),
            "rules": self.notation().rules(),
            "assist": self.is_assist(),
            "against": play.and_then(Play::level).map(Level::name),
            "players": play.and_then(Play::players).map(|it| it.names.to_string()),
        })
    }

    fn entry(&self, date: Date) -> Option<Finished> {
        let play = self.play().ok().filter(|play| play.players().is_none() && !play.is_off_record);
        play.map(|play| Finished::new(play, date))
    }

    fn take_off_record(&mut self) {
        if let Self::Play(play) = self {
            play.is_off_record = true;
        }
    }

    fn sum_up(record: &[&Finished]) -> Vec<String> {
        let mut sizes: Vec<Rules> = Vec::new();
        for game in record.iter().filter(|game| game.level().is_none()) {
            sizes.extend(Some(game.rules).filter(|rules| !sizes.contains(rules)));
        }
        let alone = sizes.iter().map(|&it| format!("{}: {}.", size(it), cracked(record, it)));
        let met = Level::ALL.iter().filter(|&&level| !Finished::tally(record, level).is_empty());
        alone.chain(met.map(|&level| results(record, level))).collect()
    }

    fn standing(latest: &Finished, record: &[&Finished]) -> String {
        let Some(level) = latest.level() else {
            let par =
                Solver::new(latest.rules, Budget::default()).par().map_or(String::new(), |par| {
                    let who = if par.is_proved() { "best play" } else { "the computer" };
                    format!("; {who} takes {:.1}", par.total() as f64 / par.games() as f64)
                });
            return format!("So far: {}{par}.", cracked(record, latest.rules));
        };
        results(record, level) + &Finished::tally(record, level).advice(level.harder())
    }
}

fn results(record: &[&Finished], level: Level) -> String {
    format!("Against {level}: {}.", Finished::tally(record, level))
}

/// `5 of 6 cracked, in 5.4 guesses on average`
fn cracked(record: &[&Finished], rules: Rules) -> String {
    let games = Finished::guesses(record, rules);
    let (wins, total) =
        (games.iter().flatten().count(), games.iter().flatten().map(|&it| it as f64).sum::<f64>());
    let mean = if wins == 0 {
        String::new()
    } else {
        format!(", in {:.1} guesses on average", total / wins as f64)
    };
    format!("{wins} of {} cracked{mean}", games.len())
}

fn size(rules: Rules) -> String {
    let repeats = if rules.allows_repeats() { "" } else { ", no repeats" };
    let consistent = if rules.requires_consistency() { ", consistent" } else { "" };
    let distinct = if rules.has_distinct_secret() { ", distinct secret" } else { "" };
    let zero = if rules.never_first().is_some() { ", no leading zero" } else { "" };
    format!(
        "{} of {} colors{repeats}{distinct}{zero}{consistent}",
        counted(rules.pegs(), "peg"),
        rules.colors()
    )
}
