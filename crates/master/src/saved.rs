//! The saved game. The README describes the format.

mod record;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::Path;

use game_console::{Console, Exit, FileError, SaveFormat, Saver, Word};
use mastermind_core::{Match, Notation, Notebook, Palette, Row, Rules};
use mastermind_solver::{Budget, Level, Solver, Strategy};
use serde::{Deserialize, Serialize};

pub use self::record::{Finished, RECORD};
use crate::player::{Against, Aids, Company, Names, Origin, Players, Session};
use crate::view::broken_rule;

pub const FORMAT: SaveFormat = SaveFormat::new("mastermind", 3).identified_by(&[
    "pegs",
    "colors",
    "repeats",
    "consistent",
    "guesses",
    "seed",
    "secret",
]);

/// What a file can hold.
pub enum Loaded {
    Play(Session),
    Assist(Assisted),
}

/// A game that is played elsewhere, and how its guesses are chosen.
pub struct Assisted {
    pub notation: Notation,
    pub notebook: Notebook,
    pub strategy: Strategy,
    pub width: Option<NonZeroUsize>,
}

/// Codes are written as they are shown, and read in any spelling.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pegs: usize,
    colors: usize,
    palette: Option<Word<Palette>>,
    repeats: bool,
    distinct_secret: Option<bool>,
    no_leading_zero: Option<bool>,
    consistent: Option<bool>,
    digits: bool,
    /// The strategy of a game that is played elsewhere. Such a game has its rows in `moves`, and
    /// no key between `width` and that.
    assist: Option<Word<Strategy>>,
    width: Option<usize>,
    guesses: Option<usize>,
    players: Option<Word<Names>>,
    against: Option<Word<Level>>,
    rounds: Option<usize>,
    /// What the setter got for each earlier game of the match.
    points: Option<Vec<usize>>,
    /// A drawn secret is saved as its seed, so that a look at the file does not spoil the game.
    seed: Option<u64>,
    daily: Option<bool>,
    secret: Option<String>,
    tutor: Option<bool>,
    off_record: Option<bool>,
    hints: Option<u32>,
    undos: Option<u32>,
    given_up: Option<bool>,
    /// The computer's guesses in this round, each with its response.
    rows: Option<Vec<String>>,
    /// Last and required, so that a file that was cut short cannot pass for a shorter game.
    moves: Vec<String>,
}

/// The moves go through the rules, so that a file can hold nothing illegal.
pub fn load(path: &Path) -> Result<Loaded, FileError> {
    let saved: SavedGame = FORMAT.read(path)?;
    let loaded = match saved.assist {
        Some(Word(strategy)) => saved.assisted(strategy).map(Loaded::Assist),
        None => saved.replay().map(Loaded::Play),
    };
    loaded.map_err(|cause| FileError::reading(path, cause))
}

impl Loaded {
    pub fn is_finished(&self) -> bool {
        matches!(self, Self::Play(session) if session.is_finished())
    }

    /// The guesses so far, the computer's too.
    pub fn num_moves(&self) -> usize {
        match self {
            Self::Play(session) => {
                session.board().rows().len()
                    + session.against().map_or(0, |it| it.notebook.rows().len())
            }
            Self::Assist(assisted) => assisted.notebook.rows().len(),
        }
    }
}

impl SavedGame {
    pub fn of(session: &Session) -> Self {
        let (notation, board, against) = (&session.notation, session.board(), session.against());
        let sheet = session.players().map(|it| &it.sheet).or(against.map(|it| &it.sheet));
        let origin = session.origin();
        Self {
            guesses: Some(board.num_rows()),
            players: session.players().map(|players| Word(players.names.clone())),
            against: against.map(|against| Word(against.level)),
            rounds: sheet.map(Match::rounds),
            points: sheet.map(|sheet| sheet.points().to_vec()),
            seed: origin.seed(),
            daily: matches!(origin, Origin::Daily(_)).then_some(true),
            secret: origin.seed().is_none().then(|| notation.write(board.solution())),
            hints: Some(session.aids.hints),
            undos: Some(session.aids.undos),
            given_up: Some(session.history.is_given_up()),
            rows: against.map(|against| write_rows(&against.notebook, notation)),
            moves: board.rows().iter().map(|row| notation.write(row.guess())).collect(),
            ..Self::empty(notation)
        }
    }

    /// A kept game holds more than a saved one, since going on with it should need no other flag.
    pub fn kept(session: &Session) -> Self {
        Self {
            tutor: session.has_tutor.then_some(true),
            off_record: session.is_off_record.then_some(true),
            ..Self::of(session)
        }
    }

    pub fn of_assist(Assisted { notation, notebook, strategy, width }: &Assisted) -> Self {
        Self {
            assist: Some(Word(*strategy)),
            width: width.map(NonZeroUsize::get),
            moves: write_rows(notebook, notation),
            ..Self::empty(notation)
        }
    }

    pub fn save(&self, path: &Path, saver: &mut Saver, console: &mut Console) -> Result<(), Exit> {
        saver.save(self.format(), path, self, &[], console)
    }

    pub fn keep(
        &self,
        is_over: bool,
        saver: &mut Saver,
        console: &mut Console,
    ) -> Result<(), Exit> {
        saver.keep(self.format(), self, is_over, console)
    }

    fn empty(notation: &Notation) -> Self {
        let rules = notation.rules();
        Self {
            pegs: rules.pegs(),
            colors: rules.colors(),
            palette: notation.palette().cloned().map(Word),
            repeats: rules.allows_repeats(),
            distinct_secret: rules.has_distinct_secret().then_some(true),
            no_leading_zero: rules.never_first().map(|_| true),
            consistent: rules.requires_consistency().then_some(true),
            digits: notation.is_digits(),
            ..Self::default()
        }
    }

    /// The oldest version that has every key in use, so that older releases can open the file.
    fn format(&self) -> SaveFormat {
        let flags =
            [self.daily, self.tutor, self.off_record, self.distinct_secret, self.no_leading_zero];
        let has_flag = flags.iter().any(Option::is_some);
        if has_flag || self.assist.is_some() || self.against.is_some() {
            return FORMAT;
        }
        let is_second =
            self.palette.is_some() || self.consistent.is_some() || self.players.is_some();
        FORMAT.written_as(if is_second { 2 } else { 1 })
    }

    fn assisted(&self, strategy: Strategy) -> Result<Assisted, Box<dyn Error>> {
        if self.seed.is_some() || self.secret.is_some() {
            return Err("a game with `assist` has no `seed` and no `secret`".into());
        }
        let notation = self.notation()?;
        let notebook = read_rows("moves", &self.moves, &notation)?;
        let width = self.width.map(|width| NonZeroUsize::new(width).ok_or("`width` is 0"));
        Ok(Assisted { notation, notebook, strategy, width: width.transpose()? })
    }

    fn replay(&self) -> Result<Session, Box<dyn Error>> {
        let notation = self.notation()?;
        let origin = match (self.seed, &self.secret) {
            (Some(seed), None) if self.daily == Some(true) => Origin::Daily(seed),
            (Some(seed), None) => Origin::Seed(seed),
            (None, Some(secret)) => {
                let placed = |cause: String| format!("`secret`: {cause}");
                let secret = notation.read_code(secret).map_err(|it| placed(it.to_string()))?;
                let checked = notation.rules().check_secret(secret);
                checked.map_err(|why| placed(broken_rule(why, &notation)))?;
                Origin::Given(secret)
            }
            _ => return Err("it needs either a `seed` or a `secret`".into()),
        };
        let mut session =
            Session::new(notation, origin, self.guesses.ok_or("missing field `guesses`")?)?;
        session.aids = Aids { hints: self.hints.unwrap_or(0), undos: self.undos.unwrap_or(0) };
        for (number, guess) in (1..).zip(&self.moves) {
            let placed = |cause: String| format!("move {number} of `moves`: {cause}");
            let guess = session.notation.read_code(guess).map_err(|it| placed(it.to_string()))?;
            session
                .history
                .play(guess)
                .map_err(|why| placed(broken_rule(why, &session.notation)))?;
        }
        if self.given_up == Some(true) {
            if session.history.is_over() {
                return Err("`given_up` is true, but the moves end the game".into());
            }
            session.history.give_up();
        }
        session.company = self.company(&session)?;
        session.has_tutor = self.tutor == Some(true);
        session.is_off_record = self.off_record == Some(true) || session.is_finished();
        Ok(session)
    }

    fn notation(&self) -> Result<Notation, Box<dyn Error>> {
        let rules = Rules::new(self.pegs, self.colors)?;
        let rules = if self.repeats { rules } else { rules.without_repeats()? };
        let rules =
            if self.distinct_secret == Some(true) { rules.with_distinct_secret()? } else { rules };
        let rules = if self.consistent == Some(true) { rules.consistent_only() } else { rules };
        let notation = match &self.palette {
            Some(Word(palette)) => Notation::with_palette(rules, palette.clone())?,
            None => Notation::new(rules),
        };
        let notation = if self.digits { notation.in_digits() } else { notation };
        if self.no_leading_zero != Some(true) {
            return Ok(notation);
        }
        Ok(notation
            .without_leading_zero()
            .map_err(|cause| format!("`no_leading_zero`: {cause}"))?)
    }

    fn company(&self, session: &Session) -> Result<Company, Box<dyn Error>> {
        let num_rows = session.board().num_rows();
        match (&self.players, self.against, self.sheet(num_rows)?, &self.rows) {
            (None, None, None, None) => Ok(Company::Alone),
            (Some(Word(names)), None, Some(sheet), None) => {
                Ok(Company::Friends(Players { names: names.clone(), sheet }))
            }
            (None, Some(Word(level)), Some(sheet), Some(rows)) => {
                let notebook = read_rows("rows", rows, &session.notation)?;
                let room = if session.history.is_over() { num_rows } else { 0 };
                if rows.len() > room || sheet.points().len() % 2 == 1 {
                    return Err("`rows` or `points` has more than can have been played".into());
                }
                let solver = Solver::new(notebook.rules(), Budget::default());
                if solver.candidates(notebook.rows())?.count() == 0 {
                    return Err("the responses in `rows` contradict each other".into());
                }
                Ok(Company::Computer(Against { level, sheet, notebook }))
            }
            _ => Err(
                "a match needs `rounds`, `points`, and either `players` or `against` with `rows`"
                    .into(),
            ),
        }
    }

    fn sheet(&self, num_rows: usize) -> Result<Option<Match>, Box<dyn Error>> {
        let (mut sheet, points) = match (self.rounds, &self.points) {
            (None, None) => return Ok(None),
            (Some(rounds), Some(points)) => (Match::new(rounds)?, points),
            _ => return Err("a match needs both `rounds` and `points`".into()),
        };
        for &earned in points {
            if !(1..=num_rows + 1).contains(&earned) {
                return Err(format!("`points`: no game here is worth {earned}").into());
            }
            if sheet.award(earned).is_err() || sheet.is_over() {
                return Err("`points` has more games than `rounds` allows".into());
            }
        }
        Ok(Some(sheet))
    }
}

/// Each as `RRWW 1b 2w`. The labels keep the counts apart from a code of digits.
fn write_rows(notebook: &Notebook, notation: &Notation) -> Vec<String> {
    let write = |row: &Row| {
        let response = row.response();
        format!("{} {}b {}w", notation.write(row.guess()), response.black(), response.white())
    };
    notebook.rows().iter().map(write).collect()
}

fn read_rows(key: &str, rows: &[String], notation: &Notation) -> Result<Notebook, Box<dyn Error>> {
    let read = |(number, row): (usize, &String)| {
        let typed = notation.read_row(row, None);
        typed.map(|typed| typed.row()).map_err(|cause| format!("row {number} of `{key}`: {cause}"))
    };
    Ok(Notebook::with_rows(notation.rules(), (1..).zip(rows).map(read).collect::<Result<_, _>>()?)?)
}
