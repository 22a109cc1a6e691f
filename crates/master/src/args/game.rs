//! From arguments to a game, refusing flags that contradict each other or a saved game.

use std::path::Path;

use game_console::{Console, Exit, agree, fresh_seed};
use mastermind_core::{Board, Match, Move, Notation, Palette, Rules};
use mastermind_solver::{Budget, Strategy};

use crate::args::{BreakerArgs, GameArgs, PlayArgs};
use crate::record::{Origin, Players, Record};
use crate::view;

impl PlayArgs {
    pub fn rows(&self) -> usize {
        self.guesses.unwrap_or(Board::DEFAULT_ROWS)
    }

    /// The two people of a new match, if this is one.
    pub fn new_players(&self) -> Result<Option<Players>, Exit> {
        let sheet = Match::new(self.rounds.unwrap_or(1)).map_err(Exit::bad_arguments)?;
        match self.players.clone() {
            None if self.rounds.is_some() => {
                Err(Exit::bad_arguments("--rounds is for two people; add --players NAME,NAME"))
            }
            names => Ok(names.map(|names| Players { names, sheet })),
        }
    }

    /// A new game for one person.
    pub fn new_record(&self, console: &Console) -> Result<Record, Exit> {
        let notation = self.game.notation()?;
        let origin = match &self.secret {
            Some(secret) => Origin::Given(read_argument("--secret", secret, &notation)?),
            None => Origin::Seed(self.seed.unwrap_or_else(fresh_seed)),
        };
        self.note_an_idle_seed(console);
        Record::new(notation, origin, self.rows()).map_err(Exit::bad_arguments)
    }

    pub fn resume(&self, path: &Path, console: &Console) -> Result<Record, Exit> {
        let mut record = Record::load(path)?;
        self.game.agree_with(&record.notation)?;
        agree("--guesses", self.guesses, record.board().num_rows())?;
        match (record.origin(), &self.secret) {
            (Origin::Seed(seed), None) => agree("--seed", self.seed, seed)?,
            // Whether it is the secret is not told: that would be a free guess.
            (Origin::Seed(_), Some(_)) => refuse("--secret", true)?,
            (Origin::Given(saved), Some(given)) => {
                let is_another = record.notation.read_code(given) != Ok(saved);
                refuse("--secret", is_another || record.players.is_some())?;
            }
            (Origin::Given(_), None) => refuse("--seed", self.seed.is_some())?,
        }
        if let Some(players) = &mut record.players {
            refuse("--tutor", self.tutor)?;
            agree("--rounds", self.rounds, players.sheet.rounds())?;
            // Other names change no rule.
            players.names = self.players.as_ref().unwrap_or(&players.names).clone();
        } else {
            refuse("--players", self.players.is_some())?;
            refuse("--rounds", self.rounds.is_some())?;
        }
        if self.game.digits {
            record.notation = record.notation.in_digits();
        }
        self.note_an_idle_seed(console);
        Ok(record)
    }

    fn note_an_idle_seed(&self, console: &Console) {
        if self.seed.is_some() && self.secret.is_some() {
            console.note("--seed is ignored, since --secret leaves nothing to chance");
        }
    }
}

impl GameArgs {
    pub fn notation(&self) -> Result<Notation, Exit> {
        let classic = Rules::default();
        let colors = self.colors.or(self.palette.as_ref().map(Palette::colors));
        let rules =
            Rules::new(self.pegs.unwrap_or(classic.pegs()), colors.unwrap_or(classic.colors()));
        let rules = if self.no_repeats { rules.and_then(Rules::without_repeats) } else { rules };
        let rules = rules.map_err(Exit::bad_arguments)?;
        let rules = if self.consistent { rules.consistent_only() } else { rules };
        let notation = match self.palette.clone() {
            None => Notation::new(rules),
            Some(palette) => Notation::with_palette(rules, palette)
                .map_err(|cause| Exit::BadArguments(format!("{cause}; leave out --colors")))?,
        };
        Ok(if self.digits { notation.in_digits() } else { notation })
    }

    fn agree_with(&self, saved: &Notation) -> Result<(), Exit> {
        let rules = saved.rules();
        agree("--pegs", self.pegs, rules.pegs())?;
        agree("--colors", self.colors, rules.colors())?;
        refuse("--palette", self.palette.is_some() && self.palette.as_ref() != saved.palette())?;
        refuse("--no-repeats", self.no_repeats && rules.allows_repeats())?;
        refuse("--consistent", self.consistent && !rules.requires_consistency())
    }
}

impl BreakerArgs {
    /// The strategy, and the budget that has its width. Only `optimal` has one.
    pub fn plan(&self) -> Result<(Strategy, Budget), Exit> {
        match (self.strategy, self.width) {
            (strategy, None) => Ok((strategy.unwrap_or_default(), Budget::default())),
            (None | Some(Strategy::Optimal), Some(width)) => {
                Ok((Strategy::Optimal, Budget::default().with_width(width)))
            }
            (Some(other), Some(_)) => {
                Err(Exit::BadArguments(format!("--width is for --strategy optimal, not {other}")))
            }
        }
    }
}

/// A code from the command line.
pub fn read_argument(name: &str, text: &str, notation: &Notation) -> Result<Move, Exit> {
    view::read_code(text, notation).map_err(|why| Exit::BadArguments(format!("{name}: {why}")))
}

fn refuse(flag: &str, contradicts: bool) -> Result<(), Exit> {
    if contradicts {
        return Err(Exit::BadArguments(format!("{flag} contradicts the saved game")));
    }
    Ok(())
}
