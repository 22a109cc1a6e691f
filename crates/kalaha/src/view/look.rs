//! How the user wants to see the board, and to type its houses.

use game_console::{Prompt, listed, sentence};
use kalaha_core::{Game, History, Move, NotationError, Numbering, PitFrame};
use serde::{Deserialize, Serialize};

pub const GAME_IS_OVER: &str = "The game is over. Type new, review, undo or quit.";

/// How a game is shown. It changes nothing in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub numbering: Numbering,
    pub view: View,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Across,
    Upright,
}

/// Where a line of moves broke off.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub why: String,
    /// The moves after the one that was refused.
    pub rest: Vec<String>,
}

pub fn capitalized(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

impl Look {
    /// The flags that ask for this look.
    pub fn flags(self) -> Vec<&'static str> {
        let mut flags = Vec::new();
        if self.numbering != Numbering::default() {
            flags.extend(["--numbering", self.numbering.name()]);
        }
        if self.view == View::Upright {
            flags.extend(["--view", "upright"]);
        }
        flags
    }

    /// A prompt for this game. Where a house is called Q, that letter does not quit.
    pub fn prompt<'a, T: Clone>(self, game: &Game, text: String, help: &str) -> Prompt<'a, T> {
        let prompt = Prompt::new(text, help);
        let is_house = self.numbering.split_word(game.num_houses(), "q").is_some();
        if is_house { prompt.without_word("q") } else { prompt }
    }

    /// The label of a house of the player to move.
    pub fn house(self, game: &Game, house: usize) -> String {
        self.numbering.label(game.num_houses(), game.active_player(), house)
    }

    /// A move of the player to move, within a sentence: `house 3`, or `the swap`.
    pub fn name(self, game: &Game, house: usize) -> String {
        match house {
            Game::SWAP => "the swap".into(),
            _ => format!("house {}", self.house(game, house)),
        }
    }

    /// A house of either player, within a sentence: `North's house 3`.
    pub fn pit(self, game: &Game, house: PitFrame) -> String {
        let (owner, number) = (house.owner(), house.house_number().unwrap_or_default());
        format!("{owner}'s house {}", self.numbering.label(game.num_houses(), owner, number))
    }

    /// The houses of some moves on the board of `game`: `3 6`.
    pub fn moves(self, game: &Game, moves: &[Move]) -> String {
        let label = |it: &Move| self.numbering.label(game.num_houses(), it.player(), it.house());
        moves.iter().map(label).collect::<Vec<_>>().join(" ")
    }

    /// The house that was typed, which may be empty, or a line that says why it is none.
    pub fn read_house(self, game: &Game, typed: &str) -> Result<usize, String> {
        self.numbering.read_house(game, typed).map_err(|why| self.refusal(game, why))
    }

    /// The valid move that was typed, or a line that says why it is none.
    pub fn read_move(self, game: &Game, typed: &str) -> Result<usize, String> {
        self.numbering.read_move(game, typed).map_err(|why| self.refusal(game, why))
    }

    pub fn empty_house(self, game: &Game, house: usize) -> String {
        self.refusal(game, NotationError::EmptyHouse(self.house(game, house)))
    }

    /// Why a move is not taken, and which would be.
    fn refusal(self, game: &Game, why: NotationError) -> String {
        let cause = match why {
            NotationError::GameOver => return GAME_IS_OVER.into(),
            NotationError::NotANumber(typed) | NotationError::NotALetter(typed)
                if typed.eq_ignore_ascii_case("swap") =>
            {
                "Only a game with --pie has a swap.".into()
            }
            NotationError::NotANumber(_) | NotationError::NotALetter(_) => {
                format!("{why} (see help).")
            }
            why => sentence(why),
        };
        let mut valid: Vec<_> = game.valid_moves().map(|it| self.house(game, it)).collect();
        valid.sort_by_key(|label| (label.len(), label.clone()));
        valid.extend(game.may_swap().then(|| self.house(game, Game::SWAP)));
        format!("{cause} {} can play {}.", game.active_player(), listed(valid, "or"))
    }

    /// Plays a line of moves from `start`, as far as they are valid.
    pub fn read_moves(self, start: Game, typed: &str) -> (History, Option<Refusal>) {
        let mut moves = self.numbering.split_in(&start, typed).into_iter();
        let mut history = History::new(start);
        while let Some(typed) = moves.next() {
            let house = self.read_move(history.game(), typed);
            if let Err(why) = house.and_then(|house| history.play(house).map_err(sentence)) {
                return (history, Some(Refusal { why, rest: moves.map(String::from).collect() }));
            }
        }
        (history, None)
    }
}
