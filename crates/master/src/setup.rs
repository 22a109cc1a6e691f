//! From arguments to a game, refusing flags that contradict each other or a saved game.

use std::path::Path;

use game_console::{Exit, agree, fresh_seed};
use mastermind_core::{Board, Move, Rules};

use crate::args::{GameArgs, PlayArgs};
use crate::notation::Notation;
use crate::record::{Origin, Record};

impl PlayArgs {
    /// The game to play: a new one, or the one to resume.
    pub fn record(&self) -> Result<Record, Exit> {
        if let Some(path) = &self.resume {
            return self.resume(path);
        }
        let notation = self.game.notation()?;
        let origin = match &self.secret {
            Some(secret) => Origin::Given(notation.read_argument("--secret", secret)?),
            None => Origin::Seed(self.seed.unwrap_or_else(fresh_seed)),
        };
        let rows = self.guesses.unwrap_or(Board::DEFAULT_ROWS);
        Record::new(notation, origin, rows).map_err(Exit::bad_arguments)
    }

    fn resume(&self, path: &Path) -> Result<Record, Exit> {
        let mut record = Record::load(path)?;
        let rules = record.notation.rules;
        agree("--pegs", self.game.pegs, rules.pegs())?;
        agree("--colors", self.game.colors, rules.colors())?;
        agree("--guesses", self.guesses, record.board().num_rows())?;
        let contradicts =
            |flag| Err(Exit::BadArguments(format!("{flag} contradicts the saved game")));
        if self.game.no_repeats && rules.allows_repeats() {
            return contradicts("--no-repeats");
        }
        match (record.origin(), &self.secret) {
            (Origin::Seed(seed), None) => agree("--seed", self.seed, seed)?,
            // Whether it is the seed's secret is not told: that would be a free guess.
            (Origin::Seed(_), Some(_)) => return contradicts("--secret"),
            (Origin::Given(saved), Some(given)) if given.parse() != Ok(saved) => {
                return contradicts("--secret");
            }
            (Origin::Given(_), None) if self.seed.is_some() => return contradicts("--seed"),
            (Origin::Given(_), _) => {}
        }
        record.notation.digits |= self.game.digits;
        Ok(record)
    }
}

impl GameArgs {
    pub fn notation(&self) -> Result<Notation, Exit> {
        let classic = Rules::default();
        let rules = Rules::new(
            self.pegs.unwrap_or(classic.pegs()),
            self.colors.unwrap_or(classic.colors()),
        );
        let rules = if self.no_repeats { rules.and_then(Rules::without_repeats) } else { rules };
        Ok(Notation { rules: rules.map_err(Exit::bad_arguments)?, digits: self.digits })
    }
}

impl Notation {
    /// A code from the command line, where a misfit is most often a forgotten flag.
    pub fn read_argument(self, name: &str, text: &str) -> Result<Move, Exit> {
        self.read(text).map_err(|why| {
            Exit::BadArguments(format!("{name}: {why}\nFor another game, see --pegs and --colors."))
        })
    }
}
