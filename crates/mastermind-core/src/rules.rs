//! The size of a game, and what fits it.

use crate::{Move, MoveError, Peg, Response, ResponseError, RulesError, limits};

/// How many pegs and colors a game has, whether a color may stand twice in a code, and whether
/// a guess must fit the responses so far.
///
/// The default is the classic game: 4 pegs, 6 colors, repeats allowed.
///
/// ```
/// use mastermind_core::Rules;
///
/// assert_eq!(Rules::default().code_count(), 1296);
///
/// let bulls_and_cows = Rules::new(4, 10)?.without_repeats()?;
/// assert_eq!(bulls_and_cows.code_count(), 5040);
/// assert!(bulls_and_cows.check_move("1123".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: u8,
    colors: u8,
    repeats: bool,
    consistent: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { pegs: 4, colors: 6, repeats: true, consistent: false }
    }
}

impl Rules {
    /// The fewest colors in a game.
    pub const MIN_COLORS: usize = limits::MIN_COLORS;
    /// The most colors in a game.
    pub const MAX_COLORS: usize = limits::MAX_COLORS;

    /// A game of this size, with repeats allowed.
    ///
    /// # Errors
    /// Unless there are 1 to 10 pegs and 2 to 10 colors.
    pub const fn new(pegs: usize, colors: usize) -> Result<Self, RulesError> {
        match (pegs, colors) {
            (1..=Move::MAX_PEGS, Self::MIN_COLORS..=Self::MAX_COLORS) => Ok(Self {
                pegs: pegs as u8,
                colors: colors as u8,
                repeats: true,
                consistent: false,
            }),
            (1..=Move::MAX_PEGS, _) => Err(RulesError::Colors(colors)),
            _ => Err(RulesError::Pegs(pegs)),
        }
    }

    /// The same size, where neither the solution nor a guess may repeat a color.
    ///
    /// # Errors
    /// If there are fewer colors than pegs.
    pub const fn without_repeats(self) -> Result<Self, RulesError> {
        if self.colors < self.pegs {
            return Err(RulesError::TooFewColors { pegs: self.pegs(), colors: self.colors() });
        }
        Ok(Self { repeats: false, ..self })
    }

    /// The same game, where every guess must be a code that can still be the secret.
    #[must_use]
    pub const fn consistent_only(self) -> Self {
        Self { consistent: true, ..self }
    }

    /// The number of pegs in a code.
    pub const fn pegs(self) -> usize {
        self.pegs as usize
    }

    /// The number of colors.
    pub const fn colors(self) -> usize {
        self.colors as usize
    }

    /// The colors in use, in order.
    pub fn palette(self) -> &'static [Peg] {
        &Peg::ALL[..self.colors()]
    }

    /// Whether a color may stand more than once in a code.
    pub const fn allows_repeats(self) -> bool {
        self.repeats
    }

    /// Whether every guess must be a code that can still be the secret.
    pub const fn requires_consistency(self) -> bool {
        self.consistent
    }

    /// How many codes there are.
    pub fn code_count(self) -> u64 {
        (0..self.pegs()).map(|place| u64::from(self.choices_at(place))).product()
    }

    /// Every code, lowest first.
    ///
    /// ```
    /// use mastermind_core::{Row, Rules};
    ///
    /// let row = Row::new("RRWW".parse()?, "1 0".parse()?);
    /// assert_eq!(Rules::default().codes().filter(|&code| row.allows(code)).count(), 256);
    /// # Ok::<(), mastermind_core::ParseError>(())
    /// ```
    pub fn codes(self) -> impl Iterator<Item = Move> {
        let count = self.code_count();
        (0..count).map(move |rank| {
            let mut codes_per_choice = count;
            self.build_code(|choices| {
                codes_per_choice /= u64::from(choices);
                (rank / codes_per_choice % u64::from(choices)) as usize
            })
        })
    }

    /// Checks that `code` can be a guess or the solution in this game.
    ///
    /// # Errors
    /// If it has the wrong length, a color that is not in use, or a forbidden repeat.
    pub fn check_move(self, code: Move) -> Result<(), MoveError> {
        let pegs = code.pegs();
        if pegs.len() != self.pegs() {
            return Err(MoveError::Length { expected: self.pegs(), found: pegs.len() });
        }
        for (place, &peg) in pegs.iter().enumerate() {
            if peg.index() >= self.colors() {
                return Err(MoveError::Color(peg));
            }
            if !self.repeats && pegs[..place].contains(&peg) {
                return Err(MoveError::Repeated(peg));
            }
        }
        Ok(())
    }

    /// Checks that some guess gets `response` from some solution in this game.
    ///
    /// # Errors
    /// If no guess ever gets it. The error says why.
    pub const fn check_response(self, response: Response) -> Result<(), ResponseError> {
        let chits = response.black() + response.white();
        let always_shared = (2 * self.pegs()).saturating_sub(self.colors());
        if chits > self.pegs() {
            Err(ResponseError::TooManyChits(self.pegs()))
        } else if response.white() == 1 && chits == self.pegs() {
            Err(ResponseError::LoneWhite)
        } else if !self.repeats && chits < always_shared {
            Err(ResponseError::TooFewChits(always_shared))
        } else if self.colors == 2 && response.white() % 2 == 1 {
            Err(ResponseError::OddWhites)
        } else {
            Ok(())
        }
    }

    /// Builds a code from left to right. `choose` is told how many colors may stand in the
    /// next place, and answers with the index of one.
    pub(crate) fn build_code(self, mut choose: impl FnMut(u32) -> usize) -> Move {
        let mut available = Peg::ALL;
        Move::from_fn(self.pegs(), |place| {
            let chosen = choose(self.choices_at(place));
            let peg = available[chosen];
            if !self.repeats {
                available[chosen..].rotate_left(1);
            }
            peg
        })
    }

    fn choices_at(self, place: usize) -> u32 {
        let used_up = if self.repeats { 0 } else { place };
        (self.colors() - used_up) as u32
    }
}
