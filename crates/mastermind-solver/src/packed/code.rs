//! A code packed into two words, so that two codes are compared without a loop.

use std::ops::Range;

use mastermind_core::{Move, Peg, Rules};

/// A word holds ten fields of six bits. No value exceeds ten, so a field's top bit is free to catch
/// a carry or a borrow.
const FIELD_BITS: usize = 6;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const LAST_FIELD: usize = 9;
/// The lowest and the highest bit of every field.
const LOWS: u64 = 0o01_01_01_01_01_01_01_01_01_01;
const HIGHS: u64 = LOWS << (FIELD_BITS - 1);

/// A row of pegs, in which some places may be empty. Codes are ordered like moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// A field for each place, with the first place in the highest bits. It holds the color plus
    /// one, or zero if the place is empty.
    pegs: u64,
    /// For each color: how many pegs have it.
    counts: u64,
}

impl Code {
    /// This code with a peg in the empty `place`.
    pub const fn with_peg(self, place: usize, color: usize) -> Self {
        Self {
            pegs: self.pegs + ((color as u64 + 1) << ((LAST_FIELD - place) * FIELD_BITS)),
            counts: self.counts + (1 << (color * FIELD_BITS)),
        }
    }

    /// The pegs of both codes, which must have no place in common.
    pub const fn join(self, other: Self) -> Self {
        Self { pegs: self.pegs + other.pegs, counts: self.counts + other.counts }
    }

    /// The colors from left to right. No place before the last peg may be empty.
    fn colors(self) -> impl Iterator<Item = usize> {
        (0..sum(self.counts)).map(move |place| self.color_at(place))
    }

    pub fn from_colors(colors: impl Iterator<Item = usize>) -> Self {
        colors.enumerate().fold(Self::default(), |code, (place, color)| code.with_peg(place, color))
    }

    /// This code with each color `c` replaced by `images[c]`.
    pub fn recolor(self, images: &[usize]) -> Self {
        Self::from_colors(self.colors().map(|color| images[color]))
    }

    /// The color in `place`, which must not be empty.
    pub const fn color_at(self, place: usize) -> usize {
        field(self.pegs, LAST_FIELD - place) - 1
    }

    /// How many pegs have `color`.
    pub const fn count_of(self, color: usize) -> usize {
        field(self.counts, color)
    }

    /// A key that is equal for codes with the same pegs in any order.
    pub const fn mix(self) -> u64 {
        self.counts
    }

    /// Brings the codes of each mix together, in the order that they had.
    pub fn sort_by_mix(codes: &mut [Self]) {
        codes.sort_by_key(|code| code.mix());
    }

    /// A number that no other code has.
    pub const fn id(self) -> u64 {
        self.pegs
    }

    pub const fn has_repeats(self) -> bool {
        self.counts & !LOWS != 0
    }

    /// The colors that occur in any of `codes`: a bit for each.
    pub fn colors_in(codes: &[Self]) -> u16 {
        let counts = codes.iter().fold(0, |counts, code| counts | code.counts);
        (0..Rules::MAX_COLORS).map(|color| u16::from(field(counts, color) > 0) << color).sum()
    }

    /// The number of places in which both codes have the same color.
    pub const fn black(self, other: Self) -> usize {
        sum(nonzero(self.pegs) & !nonzero(self.pegs ^ other.pegs))
    }

    /// The black and white chits together. Each color earns as many as it has pegs in the code that
    /// has fewer of it.
    pub const fn shared(self, other: Self) -> usize {
        let no_borrow = (((self.counts | HIGHS) - other.counts) & HIGHS) >> (FIELD_BITS - 1);
        let other_is_smaller = no_borrow * FIELD;
        sum((other.counts & other_is_smaller) | (self.counts & !other_is_smaller))
    }

    /// The response to either code when the other is the secret.
    pub const fn reply(self, other: Self) -> Reply {
        Reply::new(self.black(other), self.shared(other))
    }

    /// The core's form of this code, which must have a peg in each place of the game.
    pub fn to_move(self) -> Move {
        let mut pegs = [Peg::ALL[0]; Move::MAX_PEGS];
        pegs.iter_mut().zip(self.colors()).for_each(|(peg, color)| *peg = Peg::ALL[color]);
        Move::new(&pegs[..sum(self.counts)]).expect("a game has 1 to 10 places")
    }

    /// Every way to fill these `places` of a secret, lowest first.
    pub fn all_secrets(rules: Rules, places: Range<usize>) -> Vec<Self> {
        places.fold(vec![Self::default()], |codes, place| {
            let extend = |code: Self| (0..rules.colors()).map(move |c| code.with_peg(place, c));
            codes.into_iter().flat_map(extend).filter(|code| code.can_be_secret(rules)).collect()
        })
    }

    /// Whether the rules allow these pegs in a secret. Places may be empty.
    pub fn can_be_secret(self, rules: Rules) -> bool {
        let begins_with = |peg: Peg| field(self.pegs, LAST_FIELD) == peg.index() + 1;
        (rules.allows_repeats_in_secret() || !self.has_repeats())
            && !rules.never_first().is_some_and(begins_with)
    }
}

impl From<Move> for Code {
    fn from(code: Move) -> Self {
        Self::from_colors(code.pegs().iter().map(|peg| peg.index()))
    }
}

const fn field(word: u64, index: usize) -> usize {
    ((word >> (index * FIELD_BITS)) & FIELD) as usize
}

/// A word that has 1 in each field where `word` is not zero, and 0 in the others.
const fn nonzero(word: u64) -> u64 {
    ((word + (HIGHS - LOWS)) & HIGHS) >> (FIELD_BITS - 1)
}

/// The sum of all fields. Multiplying by `LOWS` adds them all up in the last field.
const fn sum(word: u64) -> usize {
    field(word.wrapping_mul(LOWS), LAST_FIELD)
}

/// A response as an index into an array. Replies are ordered by their number of chits and then by
/// the black ones, so a game's replies start at zero and its win comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply(pub usize);

impl Reply {
    /// The replies of the largest game.
    pub const MAX_COUNT: usize = Self::count(Move::MAX_PEGS);

    pub const fn new(black: usize, shared: usize) -> Self {
        Self(shared * (shared + 1) / 2 + black)
    }

    /// The indices of the replies with so many chits, black and white together.
    pub const fn with_chits(chits: usize) -> Range<usize> {
        Self::new(0, chits).0..Self::count(chits)
    }

    /// How many replies a game with so many pegs has. A few of them never occur.
    pub const fn count(pegs: usize) -> usize {
        Self::new(pegs, pegs).0 + 1
    }
}
