//! The size of a game, and what fits it.

use crate::code_set::CodeSet;
use crate::{Move, MoveError, Peg, Response, ResponseError, RulesError, limits};

/// How many pegs and colors a game has, whether a color may stand twice in a code, and whether
/// a guess must fit the responses so far. They may also limit the secret alone, so that only some of
/// the [codes](Self::codes) are [secrets](Self::secrets).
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
    secret: SecretLimits,
}

/// What a secret must keep to, and a guess need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct SecretLimits {
    /// Never set in a game without repeats, so that each game has only one value of [`Rules`].
    distinct: bool,
    never_first: Option<Peg>,
}

impl SecretLimits {
    const NONE: Self = Self { distinct: false, never_first: None };
}

impl Default for Rules {
    fn default() -> Self {
        Self { pegs: 4, colors: 6, repeats: true, consistent: false, secret: SecretLimits::NONE }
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
                secret: SecretLimits::NONE,
            }),
            (1..=Move::MAX_PEGS, _) => Err(RulesError::Colors(colors)),
            _ => Err(RulesError::Pegs(pegs)),
        }
    }

    /// The same size, where neither the solution nor a guess may repeat a color.
    ///
    /// # Errors
    /// If there are fewer colors than pegs, or only one secret is left.
    pub const fn without_repeats(self) -> Result<Self, RulesError> {
        let secret = SecretLimits { distinct: false, ..self.secret };
        Self { repeats: false, secret, ..self }.checked()
    }

    /// The same game, where the secret repeats no color. This does not limit the guesses.
    ///
    /// ```
    /// use mastermind_core::Rules;
    ///
    /// let rules = Rules::default().with_distinct_secret()?;
    /// assert_eq!((rules.secret_count(), rules.code_count()), (360, 1296));
    /// assert!(rules.check_move("RRWK".parse()?).is_ok());
    /// assert!(rules.check_secret("RRWK".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer colors than pegs, or only one secret is left.
    pub const fn with_distinct_secret(self) -> Result<Self, RulesError> {
        Self { secret: SecretLimits { distinct: self.repeats, ..self.secret }, ..self }.checked()
    }

    /// The same game, where the secret does not begin with `peg`. This does not limit the guesses,
    /// and it replaces any earlier such color. For a game of digits, see
    /// [`Notation::without_leading_zero`](crate::Notation::without_leading_zero).
    ///
    /// # Errors
    /// If the game has no such color, or only one secret is left.
    pub const fn with_never_first(self, peg: Peg) -> Result<Self, RulesError> {
        if peg.index() >= self.colors() {
            return Err(RulesError::NoSuchColor(peg));
        }
        Self { secret: SecretLimits { never_first: Some(peg), ..self.secret }, ..self }.checked()
    }

    /// The same game, where every code can be the secret.
    #[must_use]
    pub const fn with_any_secret(self) -> Self {
        Self { secret: SecretLimits::NONE, ..self }
    }

    const fn checked(self) -> Result<Self, RulesError> {
        if !self.allows_repeats_in_secret() && self.colors < self.pegs {
            Err(RulesError::TooFewColors { pegs: self.pegs(), colors: self.colors() })
        } else if self.secret_count() == 1 {
            Err(RulesError::OneSecret)
        } else {
            Ok(self)
        }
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

    /// Whether a color may stand more than once in a guess.
    pub const fn allows_repeats(self) -> bool {
        self.repeats
    }

    /// Whether a color may stand more than once in the secret.
    pub const fn allows_repeats_in_secret(self) -> bool {
        self.repeats && !self.secret.distinct
    }

    /// Whether a guess may repeat a color although the secret may not.
    pub const fn has_distinct_secret(self) -> bool {
        self.secret.distinct
    }

    /// The color that the secret does not begin with, if there is one.
    pub const fn never_first(self) -> Option<Peg> {
        self.secret.never_first
    }

    /// Whether every guess must be a code that can still be the secret.
    pub const fn requires_consistency(self) -> bool {
        self.consistent
    }

    /// How many codes there are.
    pub fn code_count(self) -> u64 {
        self.with_any_secret().secret_count()
    }

    /// How many of the codes can be the secret. There are at least two.
    pub const fn secret_count(self) -> u64 {
        self.secret_set().count()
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
        self.with_any_secret().secrets()
    }

    /// Every code that can be the secret, lowest first.
    pub fn secrets(self) -> impl Iterator<Item = Move> {
        self.secret_set().codes()
    }

    /// Checks that `code` is a code of this game, as every guess must be.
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

    /// Checks that `code` can be the secret in this game.
    ///
    /// # Errors
    /// As for [`Self::check_move`], and if it breaks a limit on the secret.
    pub fn check_secret(self, code: Move) -> Result<(), MoveError> {
        self.check_move(code)?;
        let pegs = code.pegs();
        if self.secret.never_first == Some(pegs[0]) {
            return Err(MoveError::SecretBegins(pegs[0]));
        }
        let is_repeat =
            |&place: &usize| self.secret.distinct && pegs[..place].contains(&pegs[place]);
        (0..pegs.len()).find(is_repeat).map_or(Ok(()), |it| Err(MoveError::SecretRepeats(pegs[it])))
    }

    /// Checks that some code gets `response` from some other, or from itself. The limits on the
    /// secret play no part in this.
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

    pub(crate) const fn secret_set(self) -> CodeSet {
        CodeSet {
            pegs: self.pegs(),
            colors: self.colors(),
            repeats: self.allows_repeats_in_secret(),
            never_first: self.never_first(),
        }
    }
}
