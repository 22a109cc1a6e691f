//! Houses as the user sees and types them.

use game_console::{listed, sentence};
use kalaha_core::{Game, History, Move, NotationError, Numbering};

pub const GAME_IS_OVER: &str = "The game is over. Type review, undo, save FILE or quit.";

/// How a game is shown. It changes nothing in the game.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub numbering: Numbering,
}

/// Where a line of moves broke off.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub why: String,
}

impl Look {
    /// The label of a house of the player to move.
    pub fn house(self, game: &Game, house: usize) -> String {
        self.numbering.label(game.num_houses(), game.active_player(), house)
    }

    /// The houses of some moves on the board of `game`: `3 6`.
    pub fn moves(self, game: &Game, moves: &[Move]) -> String {
        let label = |it: &Move| self.numbering.label(game.num_houses(), it.player(), it.house());
        moves.iter().map(label).collect::<Vec<_>>().join(" ")
    }

    /// The valid move that was typed, or a line that says why it is none and what would be.
    pub fn read_move(self, game: &Game, typed: &str) -> Result<usize, String> {
        self.numbering.read_move(game, typed).map_err(|error| {
            let cause = match error {
                NotationError::GameOver => return GAME_IS_OVER.into(),
                NotationError::NotANumber(_) | NotationError::NotALetter(_) => {
                    format!("{error} (see help).")
                }
                error => sentence(error),
            };
            let mut valid: Vec<_> = game.valid_moves().map(|it| self.house(game, it)).collect();
            valid.sort_by_key(|label| (label.len(), label.clone()));
            format!("{cause} {} can play {}.", game.active_player(), listed(valid, "or"))
        })
    }

    /// Plays a line of moves from `start`, as far as they are valid.
    pub fn read_moves(self, start: Game, typed: &str) -> (History, Option<Refusal>) {
        let moves = self.numbering.split(start.num_houses(), typed);
        let mut history = History::new(start);
        for typed in moves {
            let house = self.read_move(history.game(), typed);
            if let Err(why) = house.and_then(|house| history.play(house).map_err(sentence)) {
                return (history, Some(Refusal { why }));
            }
        }
        (history, None)
    }
}
