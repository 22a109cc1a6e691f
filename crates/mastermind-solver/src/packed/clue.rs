//! A packed row, and what it says about a code.

use mastermind_core::{Response, Row, Rules};

use super::code::Code;
use crate::request::SolveError;

/// A row of the board, checked against the rules and packed. `shared` counts its black and white
/// chits together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    pub black: usize,
    pub shared: usize,
}

impl Clue {
    /// What `guess` reveals about `secret`.
    pub const fn between(guess: Code, secret: Code) -> Self {
        Self { guess, black: guess.black(secret), shared: guess.shared(secret) }
    }

    pub fn from_rows(rules: Rules, rows: &[Row]) -> Result<Vec<Self>, SolveError> {
        let pack = |row: &Row| {
            rules.check_move(row.guess())?;
            rules.check_response(row.response())?;
            let (black, white) = (row.response().black(), row.response().white());
            Ok(Self { guess: row.guess().into(), black, shared: black + white })
        };
        rows.iter().map(pack).collect()
    }

    /// The guesses of `clues`, without their responses.
    pub fn guesses(clues: &[Self]) -> Vec<Code> {
        clues.iter().map(|clue| clue.guess).collect()
    }

    pub fn response(self) -> Response {
        Response::new(self.black, self.shared - self.black).expect("a clue has at most 10 chits")
    }

    pub fn to_row(self) -> Row {
        Row::new(self.guess.to_move(), self.response())
    }

    /// The index of the first of `clues` that rules `code` out, and the response that it would
    /// have had if `code` were the secret.
    pub fn first_against(clues: &[Self], code: Code) -> Option<(usize, Response)> {
        let index = clues.iter().position(|clue| !clue.allows(code))?;
        Some((index, Self::between(clues[index].guess, code).response()))
    }

    /// Whether `code` can be the secret, by the rules and all the `clues`.
    pub fn all_allow(rules: Rules, clues: &[Self], code: Code) -> bool {
        code.can_be_secret(rules) && clues.iter().all(|clue| clue.allows(code))
    }

    /// Whether `code` can be the secret, as far as this clue tells.
    pub const fn allows(self, code: Code) -> bool {
        self.guess.black(code) == self.black && self.guess.shared(code) == self.shared
    }
}

#[cfg(test)]
mod tests {
    use mastermind_core::Genie;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{codes, seeded};

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn packed_codes_score_and_sort_as_moves_do((rules, codes) in codes(2, 2)) {
            let (guess, secret) = (codes[0], codes[1]);
            let genie = Genie::new(rules, secret.to_move()).unwrap();
            prop_assert_eq!(Ok(Clue::between(guess, secret).response()), genie.evaluate(guess.to_move()));
            prop_assert_eq!(guess.cmp(&secret), guess.to_move().cmp(&secret.to_move()));
            prop_assert_eq!(Code::from(guess.to_move()), guess);
        }
    }
}
