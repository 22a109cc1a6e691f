//! The numbers that people see on the houses, and reading them back.

use game_console::listed;
use kalaha_core::Game;

use crate::view::GAME_IS_OVER;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Numbering {
    // House 1 is the farthest from its store.
    #[default]
    Sowing,
    // House 1 is next to its store.
    FromStore,
}

impl Numbering {
    /// The number shown on a house of the core.
    pub fn shown(self, house: usize, num_houses: usize) -> usize {
        match self {
            Self::Sowing => house,
            Self::FromStore => num_houses + 1 - house,
        }
    }

    /// The valid move that was typed, or a line that says why it is none and what would be.
    pub fn read_move(self, game: &Game, typed: &str) -> Result<usize, String> {
        if game.is_over() {
            return Err(GAME_IS_OVER.into());
        }
        let shown = |house| self.shown(house, game.num_houses());
        let number = typed.parse().ok();
        let cause = match (1..=game.num_houses()).find(|&house| Some(shown(house)) == number) {
            Some(house) if game.is_valid_move(house) => return Ok(house),
            Some(house) => format!("House {} is empty.", shown(house)),
            None if number.is_some() => format!("There is no house {typed}."),
            None => format!("\"{typed}\" is not a house number (see help)."),
        };
        let mut valid: Vec<_> = game.valid_moves().map(shown).collect();
        valid.sort_unstable();
        Err(format!("{cause} {} can play {}.", game.active_player(), listed(valid, "or")))
    }
}
