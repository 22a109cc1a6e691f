//! The saved game. The README describes the format.

mod moves;
mod record;

use std::path::Path;

use game_console::{FileError, SaveFormat, Seconds, Word, all_cores, listed};
use kalaha_core::{
    Capture, End, Game, History, Numbering, Pie, Player, Position, Rules, Sowing, Timeline,
};
use kalaha_match::{Limits, Played, Who};
use kalaha_solver::Budget;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

pub use self::moves::SavedMove;
pub use self::record::{Finished, RECORD};
use crate::view::{Look, View};

pub const FORMAT: SaveFormat =
    SaveFormat::new("kalaha", 3).identified_by(&["start", "capture", "end", "sowing"]);

/// How a game is played and shown. With its moves, this is all that is saved.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Who began as South, and who as North. A swap does not change this; see [`Self::seated`].
    pub players: [Who; 2],
    /// What a match called them.
    pub names: Option<[String; 2]>,
    /// The random moves of a match that came before the start.
    pub opening: usize,
    /// `None` in a game that leaves nothing to chance.
    pub seed: Option<u64>,
    pub think: Option<Seconds>,
    pub look: Look,
    /// Who forfeited the game after its last move, and why.
    pub forfeit: Option<String>,
    pub has_tutor: bool,
    /// Whether the game is played elsewhere, and only followed here.
    pub is_assist: bool,
    /// In `assist`: whether each new game begins by asking for the board.
    pub is_shuffled: bool,
    /// The pie rule that `assist` was given. A corrected or turned board no longer tells.
    pub next_pie: Pie,
    /// Whether the record has this game already, or must not get it because a player has changed.
    pub is_off_record: bool,
}

impl Setup {
    /// The setup with each player on the side that they have in `game`.
    pub fn seated(&self, game: &Game) -> Self {
        let mut seated = self.clone();
        if game.is_swapped() {
            seated.change_sides();
        }
        seated
    }

    pub fn change_sides(&mut self) {
        self.players.reverse();
        self.names.iter_mut().for_each(|names| names.reverse());
    }

    /// Outside a match, a player has only the name of its kind.
    pub fn name(&self, player: Player) -> &str {
        let index = player.index();
        self.names.as_ref().map_or(self.players[index].name(), |names| &names[index])
    }

    /// Where a person played, it is their play that a review judges, and not the computer's.
    pub fn is_judged(&self, player: Player) -> bool {
        self.is_person(player) || !self.has_person()
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.players[player.index()] == Who::Human
    }

    pub fn has_person(&self) -> bool {
        self.players.contains(&Who::Human)
    }

    /// The side of the only person in the game.
    pub fn lone_person(&self) -> Option<Player> {
        Player::ALL
            .into_iter()
            .find(|&side| self.is_person(side) && !self.is_person(side.opponent()))
    }

    fn saved_players(&self) -> [Word<Who>; 2] {
        self.players.clone().map(|who| Word(if who.is_bot() { Who::AbsentBot } else { who }))
    }

    /// The budget of a game at the prompt. Against the clock it takes every core; without one, a
    /// single thread keeps the game the same every time.
    pub fn budget(&self) -> Budget {
        let budget = self.limits(None).budget();
        if self.think.is_some() { budget.with_threads(all_cores()) } else { budget }
    }

    pub fn limits(&self, timeout: Option<Seconds>) -> Limits {
        Limits::new(self.think.map(Seconds::duration), timeout.map(Seconds::duration))
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    capture: Word<Capture>,
    end: Word<End>,
    sowing: Word<Sowing>,
    start: Word<Position>,
    #[serde(deserialize_with = "name_only")]
    south: Word<Who>,
    #[serde(deserialize_with = "name_only")]
    north: Word<Who>,
    seed: Option<u64>,
    think: Option<Seconds>,
    // Version 2.
    numbering: Option<Word<Numbering>>,
    view: Option<View>,
    // Version 3.
    pie: Option<Word<Pie>>,
    names: Option<[String; 2]>,
    opening: Option<usize>,
    tutor: Option<bool>,
    assist: Option<bool>,
    shuffled: Option<bool>,
    next_pie: Option<Word<Pie>>,
    off_record: Option<bool>,
    resigned: Option<Word<Player>>,
    forfeit: Option<String>,
    /// Last and required, so that a file that was cut short cannot pass for a shorter game.
    moves: Vec<SavedMove>,
}

impl SavedGame {
    fn new(history: &History, setup: &Setup) -> Self {
        let start = history.start();
        let [south, north] = setup.saved_players();
        Self {
            capture: Word(start.rules().capture()),
            end: Word(start.rules().end()),
            sowing: Word(start.rules().sowing()),
            start: Word(start.position()),
            south,
            north,
            seed: setup.seed,
            think: setup.think,
            numbering: None,
            view: None,
            pie: (start.pie() != Pie::None).then_some(Word(start.pie())),
            names: None,
            opening: None,
            tutor: None,
            assist: None,
            shuffled: None,
            next_pie: None,
            off_record: None,
            resigned: None,
            forfeit: setup.forfeit.clone(),
            moves: history.houses().map(SavedMove).collect(),
        }
    }

    pub fn of(timeline: &Timeline, setup: &Setup) -> Self {
        Self { resigned: timeline.resigned().map(Word), ..Self::new(&timeline.whole_game(), setup) }
    }

    pub fn of_match(played: &Played, setup: &Setup) -> Self {
        let opening = played.opening();
        let moves = opening.moves().iter().chain(played.own_moves());
        Self {
            start: Word(opening.start().position()),
            names: setup.names.clone(),
            opening: Some(opening.moves().len()),
            moves: moves.map(|played| SavedMove(played.house())).collect(),
            ..Self::new(played.history(), setup)
        }
    }

    /// A kept game holds more than a saved one, since going on with it should need no other flag.
    pub fn kept(timeline: &Timeline, setup: &Setup) -> Self {
        let Look { numbering, view } = setup.look;
        let has_lost_pie = setup.is_assist && setup.next_pie != timeline.game().pie();
        Self {
            numbering: (numbering != Numbering::default()).then_some(Word(numbering)),
            view: (view != View::default()).then_some(view),
            tutor: setup.has_tutor.then_some(true),
            assist: setup.is_assist.then_some(true),
            shuffled: setup.is_shuffled.then_some(true),
            next_pie: has_lost_pie.then_some(Word(setup.next_pie)),
            off_record: setup.is_off_record.then_some(true),
            ..Self::of(timeline, setup)
        }
    }

    /// The oldest that can hold this game, so that earlier releases open all that they can.
    pub fn format(&self) -> SaveFormat {
        let has_bot = self.south.0.is_bot() || self.north.0.is_bot();
        let has_look = self.numbering.is_some() || self.view.is_some();
        let has_flag = self.tutor.or(self.assist).or(self.shuffled).or(self.off_record).is_some();
        let has_start = self.pie.is_some() || self.opening.is_some();
        if has_flag || has_start || self.resigned.is_some() || self.forfeit.is_some() {
            FORMAT
        } else {
            FORMAT.written_as(if has_bot || has_look { 2 } else { 1 })
        }
    }
}

/// Replays the moves through the rules, so that a file can hold nothing illegal.
pub fn load(path: &Path) -> Result<(Timeline, Setup), FileError> {
    let saved: SavedGame = FORMAT.read(path)?;
    let rules = Rules::default()
        .with_capture(saved.capture.0)
        .with_end(saved.end.0)
        .with_sowing(saved.sowing.0);
    let players = [saved.south.0, saved.north.0];
    if saved.seed.is_none() && players != [Who::Human, Who::Human] {
        return Err(FileError::reading(path, "a computer player needs a `seed`, such as 1"));
    }
    let start = Game::from_position(saved.start.0, rules);
    let (pie, opening) = (saved.pie.map_or(Pie::None, |word| word.0), saved.opening.unwrap_or(0));
    let history = moves::replay(start, pie, opening, &saved.moves)
        .map_err(|cause| FileError::reading(path, cause))?;
    let mut timeline = Timeline::new(history);
    if let Some(Word(player)) = saved.resigned {
        if timeline.is_over() {
            return Err(FileError::reading(path, "it has `resigned`, but the moves end the game"));
        }
        timeline.resign(player);
    }
    let setup = Setup {
        players,
        names: saved.names,
        opening,
        seed: saved.seed,
        think: saved.think,
        look: Look {
            numbering: saved.numbering.map(|word| word.0).unwrap_or_default(),
            view: saved.view.unwrap_or_default(),
        },
        forfeit: saved.forfeit,
        has_tutor: saved.tutor == Some(true),
        is_assist: saved.assist == Some(true),
        is_shuffled: saved.shuffled == Some(true),
        next_pie: saved.next_pie.map_or(pie, |word| word.0),
        is_off_record: saved.off_record == Some(true) || timeline.is_over(),
    };
    Ok((timeline, setup))
}

/// A file may not hold a bot's command, since resuming the game would run it.
fn name_only<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Word<Who>, D::Error> {
    let text = String::deserialize(deserializer)?;
    match text.parse() {
        Ok(Who::Command(_) | Who::Kgp(_)) | Err(_) => {
            Err(D::Error::custom(format!("{text:?} is not {}", listed(Who::named(), "or"))))
        }
        Ok(who) => Ok(Word(who)),
    }
}
