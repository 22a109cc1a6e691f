//! Reading a response that is written as counts, from `1 2` to a whole sentence.
//!
//! A response is one to three clauses. A clause is a count with the words that say what it counts,
//! all after it or all before it. Those words are looked up one by one.

use alloc::vec::Vec;

use self::Term::{Bad, Color, Comma, Count, Every, Good, Letter, Marked, Nothing, Place};
use crate::Chit;

/// Why a response has two readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// This count has the label `b` and stands alone in a game of digits. That may be for bulls,
    /// or be the B of `1A2B`.
    LoneB(usize),
    /// This count is called correct. That may be of the pegs in their place, or of all that occur.
    Correct(usize),
    /// This count is called incorrect. That may be of the misplaced pegs, or of those that do not
    /// occur.
    Incorrect(usize),
}

/// What a word or a number says.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Count(usize),
    /// As many as there are pegs.
    Every,
    /// Zero, but only of something.
    Nothing,
    /// The name of one kind of chit.
    Marked(Chit),
    /// `b` is black in `1b 2w`, and white in `1A2B`.
    Letter,
    Good,
    Bad,
    Place,
    Color,
    Comma,
}

/// A word of more than one letter may be in the plural.
const WORDS: [(Option<Term>, &str); 12] = [
    (Some(Marked(Chit::Black)), "black red r bull strike s a hit h exact fermi perfect"),
    (Some(Marked(Chit::White)), "white w cow c ball blow pico misplaced close near partial"),
    (Some(Letter), "b"),
    (Some(Good), "correct correctly right rightly well good proper properly match matches"),
    (Some(Bad), "wrong wrongly incorrect incorrectly badly not out"),
    (Some(Place), "place placed position positioned spot location slot order"),
    (Some(Color), "color colour number digit"),
    (Some(Count(0)), "no"),
    (Some(Nothing), "none nothing neither"),
    (Some(Count(1)), "other another"),
    (Some(Every), "all everything"),
    (
        None,
        "and but also only just exactly both is are was were in at on of the its their they them \
         which that with there peg pin chit marker response feedback result answer score",
    ),
];
/// As in `1A2B`, `1S 2B` and `1H2B`.
const BESIDE_A_WHITE_B: [&str; 5] = ["a", "s", "strike", "h", "hit"];
const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// What a clause counts.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    None,
    Exact,
    Misplaced,
    B,
    /// `2 correct`, which says nothing of places.
    Correct,
    /// `2 digits are correct`.
    CorrectColor,
    Incorrect,
}

/// The exact and the misplaced count, or why there are two ways to read them.
pub type Counts = Result<(usize, usize), Doubt>;

/// `text` is in lower case. "All" needs the number of `pegs`. A count labelled `b` that stands
/// alone is in doubt.
pub fn read(text: &str, pegs: Option<usize>) -> Option<Counts> {
    let terms = terms(text)?;
    let is_count = |term: &Term| matches!(term, Count(_) | Every | Nothing);
    let has_counts_first = is_count(terms.first()?);
    let clauses = match has_counts_first {
        true => Vec::from_iter(terms.chunk_by(|_, next| !is_count(next))),
        false => Vec::from_iter(terms.split_inclusive(is_count)),
    };
    if let [only] = clauses[..]
        && only.contains(&Every)
        && label(only) == Some(Label::Incorrect)
    {
        return Some(Ok((0, 0)));
    }
    let clause = |terms: &&[Term]| match (*terms.iter().find(|term| is_count(term))?, label(terms)?)
    {
        // The labels stand on one side, or `black 1 2` would take a peg from a guess.
        (Count(count), Label::None) => has_counts_first.then_some((count, Label::None)),
        (_, Label::None) => None,
        _ if has_counts_first && terms[1] == Comma => None,
        (Count(count), label) => Some((count, label)),
        (Nothing, label) => Some((0, label)),
        (_, label) => Some((pegs?, label)),
    };
    let clauses: Vec<_> = clauses.iter().map(clause).collect::<Option<_>>()?;
    // "None is in its place" does not say how many are misplaced.
    let is_half = clauses == [(0, Label::Exact)] && terms.contains(&Place);
    let mut words = text.split(|c: char| !c.is_alphabetic()).map(singular);
    let has_white_b = words.any(|word| BESIDE_A_WHITE_B.contains(&word));
    combine(&clauses, pegs, has_white_b).filter(|_| !is_half)
}

fn combine(clauses: &[(usize, Label)], pegs: Option<usize>, has_white_b: bool) -> Option<Counts> {
    use Label::{B, Correct, CorrectColor, Exact, Incorrect, Misplaced, None as Bare};

    Some(Ok(match *clauses {
        [(0, B | Correct | CorrectColor)] => (0, 0),
        [(count, B)] => return Some(Err(Doubt::LoneB(count))),
        [(black, Exact)] => (black, 0),
        [(white, Misplaced)] => (0, white),
        [(black, Exact | B | Bare), (white, Misplaced | Bare)]
        | [(black, Correct), (white, Misplaced)]
        | [(white, Misplaced), (black, Exact | B | Correct)] => (black, white),
        [(black, Exact), (white, B)] | [(white, B), (black, Exact)] if has_white_b => {
            (black, white)
        }

        [(total, Correct | CorrectColor), (black, Exact)] if total >= black => {
            (black, total - black)
        }
        // Here the colors cannot be a total, or it makes no difference.
        [(white, CorrectColor), (black, Exact)] | [(black, Exact), (white, CorrectColor)]
            if white < black || black == 0 =>
        {
            (black, white)
        }
        [(black, CorrectColor), (white, Misplaced)] if black < white || white == 0 => {
            (black, white)
        }

        [(total, Correct | CorrectColor), first, second] => {
            return combine(&[first, second], pegs, false)
                .filter(|counts| counts.is_ok_and(|(black, white)| black + white == total))
                .or_else(|| with_the_rest(clauses, pegs));
        }
        [_, _, _] => return with_the_rest(clauses, pegs),

        [(_, Correct | CorrectColor | Exact), (count, Incorrect)]
        | [(count, Incorrect), (_, Correct | CorrectColor | Exact)]
        | [(count, Incorrect)] => return Some(Err(Doubt::Incorrect(count))),
        [(count, Correct | CorrectColor)]
        | [(count, CorrectColor), (_, Misplaced)]
        | [(_, Exact), (count, Correct | CorrectColor)] => return Some(Err(Doubt::Correct(count))),
        _ => return None,
    }))
}

/// `1 correct, 2 misplaced, 1 wrong` accounts for every peg.
fn with_the_rest(clauses: &[(usize, Label)], pegs: Option<usize>) -> Option<Counts> {
    let &[(black, first), (white, Label::Misplaced), (rest, Label::Incorrect)] = clauses else {
        return None;
    };
    let is_black = matches!(first, Label::Exact | Label::Correct | Label::CorrectColor);
    (is_black && pegs == Some(black + white + rest)).then_some(Ok((black, white)))
}

fn label(clause: &[Term]) -> Option<Label> {
    let negations = clause.iter().filter(|&&term| term == Bad).count();
    let by_place = match (clause.contains(&Place), negations) {
        (true, 0) => Label::Exact,
        (true, 1) => Label::Misplaced,
        (false, 0) if !clause.contains(&Good) => Label::None,
        (false, 0) if clause.contains(&Color) => Label::CorrectColor,
        (false, 0) => Label::Correct,
        (false, 1) => Label::Incorrect,
        _ => return None,
    };
    let mut names = clause.iter().filter_map(|term| match term {
        Marked(Chit::Black) => Some(Label::Exact),
        Marked(Chit::White) => Some(Label::Misplaced),
        Letter => Some(Label::B),
        _ => None,
    });
    match (names.next(), names.next(), by_place) {
        (None, _, Label::None) if clause.contains(&Color) => None,
        (None, ..) => Some(by_place),
        (Some(name), None, Label::None | Label::Correct | Label::CorrectColor) => Some(name),
        (Some(name), None, _) => (name == by_place).then_some(name),
        _ => None,
    }
}

fn terms(text: &str) -> Option<Vec<Term>> {
    let (mut terms, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        // Only a dash at the very start is a sign. In `1-2` it separates the counts.
        let chit = match rest.chars().next() {
            Some('+') => Some(Chit::Black),
            Some('-') if terms.is_empty() => Some(Chit::White),
            _ => None,
        };
        let (piece, marks);
        rest = &rest[usize::from(chit.is_some())..];
        let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
        if is_number {
            (piece, rest) = take_while(rest, |c| c.is_ascii_digit());
            terms.push(Count(piece.parse::<u16>().ok()?.into()));
            terms.extend(chit.map(Marked));
        } else {
            (piece, rest) = take_while(rest, char::is_alphabetic);
            terms.extend(term(piece).filter(|_| chit.is_none())?);
        }
        (marks, rest) = take_while(rest, |c| c != '+' && !c.is_alphanumeric());
        let between = if is_number { ",;/-" } else { ",;/-:=.&" };
        let allowed = if rest.is_empty() { ".!" } else { between };
        if marks.contains(",,") || !marks.chars().all(|c| c.is_whitespace() || allowed.contains(c))
        {
            return None;
        }
        terms.extend((is_number && marks.contains([',', ';', '/'])).then_some(Comma));
    }
    Some(terms)
}

/// `None` for a word that has no place in a response, and `Some(None)` for one that adds nothing.
fn term(word: &str) -> Option<Option<Term>> {
    if let Some(count) = NUMBERS.iter().position(|&number| number == word) {
        return Some(Some(Count(count)));
    }
    let has = |words: &str| words.split(' ').any(|it| it == word || it == singular(word));
    WORDS.iter().find(|(_, words)| has(words)).map(|&(term, _)| term)
}

pub fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|word| word.len() > 1).unwrap_or(word)
}

pub fn take_while(text: &str, wanted: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}
