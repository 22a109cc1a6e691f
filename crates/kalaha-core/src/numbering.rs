//! The labels that people give the houses, and moves as they write them.

use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};

use crate::choice::choice;
use crate::{BoardFrame, Game, NotationError, Pie, Player};

const ALPHABET: usize = 26;
const SWAP: &str = "swap";

choice! {
    /// A way to label the houses. Everywhere else in this crate they are as in [`Self::Sowing`].
    ///
    /// The examples are for six houses, in the order of sowing.
    ///
    /// ```
    /// use kalaha_core::{Game, Numbering, Player, Rules};
    ///
    /// let mut game = Game::new(6, 4, Rules::default())?;
    /// for typed in Numbering::Letters.split(6, "CF-H") {
    ///     game.do_move(Numbering::Letters.read_move(&game, typed)?)?;
    /// }
    /// assert_eq!(game.last_move().map(|played| played.house()), Some(2));
    /// assert_eq!(Numbering::Ring.label(6, Player::North, 2), "9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Numbering {
        /// 1 to 6 on both sides.
        Sowing = "sowing",
        /// 6 to 1 on both sides.
        FromStore = "from-store",
        /// 0 to 5 on both sides.
        FromZero = "from-zero",
        /// 1 to 6 and 8 to 13: all pits are counted, South's store too.
        Ring = "ring",
        /// A to F and G to L. After Z comes AA.
        Letters = "letters",
        /// 0 to 5 and 7 to 12: all pits are counted from zero, as in an array.
        RingFromZero = "ring-from-zero",
    }
}

impl Numbering {
    /// The label of a house on a board of `num_houses`, or `?` if it has no such house. That of
    /// [`Game::SWAP`] is `swap`.
    pub fn label(self, num_houses: usize, owner: Player, house: usize) -> String {
        if house == Game::SWAP {
            return SWAP.into();
        }
        if house == 0 || house > num_houses || num_houses > BoardFrame::MAX_HOUSES {
            return "?".into();
        }
        let sides_before = owner as usize;
        match self {
            Self::Sowing => house.to_string(),
            Self::FromStore => (num_houses + 1 - house).to_string(),
            Self::FromZero => (house - 1).to_string(),
            Self::Ring => (sides_before * (num_houses + 1) + house).to_string(),
            Self::RingFromZero => (sides_before * (num_houses + 1) + house - 1).to_string(),
            Self::Letters => letters(sides_before * num_houses + house - 1),
        }
    }

    /// The valid move that `typed` is the label of, in any letter case.
    ///
    /// # Errors
    /// If it is none, with the house as the reader knows it.
    pub fn read_move(self, game: &Game, typed: &str) -> Result<usize, NotationError> {
        let house = self.read_house(game, typed)?;
        let empty = || self.label(game.num_houses(), game.active_player(), house);
        game.is_valid_move(house).then_some(house).ok_or_else(|| NotationError::EmptyHouse(empty()))
    }

    /// As [`Self::read_move`], but the house may be empty.
    ///
    /// # Errors
    /// If the game is over, or `typed` is no house of the player to move.
    pub fn read_house(self, game: &Game, typed: &str) -> Result<usize, NotationError> {
        if game.is_over() {
            return Err(NotationError::GameOver);
        }
        if is_swap(game, typed) {
            return game.may_swap().then_some(Game::SWAP).ok_or(NotationError::NoSwap);
        }
        let label = self.as_label(typed.trim())?;
        let house_of = |owner| self.house_labelled(game.num_houses(), owner, &label);
        match (house_of(game.active_player()), house_of(game.active_player().opponent())) {
            (Some(house), _) => Ok(house),
            (None, Some(_)) => Err(NotationError::OtherSide(label)),
            (None, None) => Err(NotationError::NoSuchHouse(label)),
        }
    }

    /// The moves in a list, each for [`Self::read_move`]. Commas, white space and `#` comments
    /// stand between its [words](Self::split_word).
    pub fn split(self, num_houses: usize, text: &str) -> Vec<&str> {
        words(text)
            .flat_map(|word| self.split_word(num_houses, word).unwrap_or(vec![word]))
            .collect()
    }

    /// As [`Self::split`], but under the pie rule `swap` is one move, even where S, W, A and P
    /// are houses.
    pub fn split_in<'t>(self, game: &Game, text: &'t str) -> Vec<&'t str> {
        words(text).flat_map(|word| self.split_word_in(game, word).unwrap_or(vec![word])).collect()
    }

    /// As [`Self::split_word`], but under the pie rule `swap` is a move.
    pub fn split_word_in<'t>(self, game: &Game, word: &'t str) -> Option<Vec<&'t str>> {
        if is_swap(game, word) {
            Some(vec![word])
        } else {
            self.split_word(game.num_houses(), word)
        }
    }

    /// The moves in one word, or `None` if it does not start like a move.
    ///
    /// Dashes part moves: `3-6-1`. Letters and the digits of [`Self::FromZero`] may run together
    /// on a board where every label is one character: `CF`, `25-10`. A minus sign stays with its
    /// number, so that `-1` is refused and not played.
    pub fn split_word(self, num_houses: usize, word: &str) -> Option<Vec<&str>> {
        if word.strip_prefix(is_dash).is_some_and(|rest| rest.starts_with(char::is_numeric)) {
            return Some(vec![word]);
        }
        let parts = word.split(is_dash).filter(|part| !part.is_empty());
        let moves: Vec<_> = parts.flat_map(|part| self.split_run(num_houses, part)).collect();
        let is_like_a_move =
            |first: &&str| first.starts_with(char::is_numeric) || self.is_label(num_houses, first);
        moves.first().is_none_or(is_like_a_move).then_some(moves)
    }

    /// A word is taken apart only if every character is a label, so that no part of a mistyped
    /// word is played.
    fn split_run(self, num_houses: usize, run: &str) -> Vec<&str> {
        let runs_together = matches!(self, Self::FromZero | Self::Letters)
            && self.label(num_houses, Player::North, num_houses).len() == 1;
        let characters = run.split_inclusive(|_| true);
        if runs_together && characters.clone().all(|one| self.is_label(num_houses, one)) {
            characters.collect()
        } else {
            vec![run]
        }
    }

    fn is_label(self, num_houses: usize, typed: &str) -> bool {
        let Ok(label) = self.as_label(typed) else { return false };
        Player::ALL.iter().any(|&owner| self.house_labelled(num_houses, owner, &label).is_some())
    }

    /// What was typed, spelled as a label would be.
    fn as_label(self, typed: &str) -> Result<String, NotationError> {
        if self != Self::Letters {
            let number =
                typed.parse::<usize>().map_err(|_| NotationError::NotANumber(typed.into()));
            Ok(number?.to_string())
        } else if (1..=2).contains(&typed.len()) && typed.bytes().all(|c| c.is_ascii_alphabetic()) {
            Ok(typed.to_ascii_uppercase())
        } else {
            Err(NotationError::NotALetter(typed.into()))
        }
    }

    fn house_labelled(self, num_houses: usize, owner: Player, label: &str) -> Option<usize> {
        let mut houses = 1..=num_houses.min(BoardFrame::MAX_HOUSES);
        houses.find(|&house| self.label(num_houses, owner, house) == label)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let uncommented = lines.filter_map(|line| line.split('#').next());
    uncommented.flat_map(|line| line.split(|c: char| c == ',' || c.is_whitespace()))
}

fn is_swap(game: &Game, typed: &str) -> bool {
    game.pie() != Pie::None && typed.trim().eq_ignore_ascii_case(SWAP)
}

/// A to Z for 0 to 25, and then AA, AB and so on.
fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % ALPHABET) as u8);
    core::iter::repeat_n('A', index / ALPHABET).chain([last]).collect()
}

/// Pages that are typeset have en dashes.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2013}')
}
