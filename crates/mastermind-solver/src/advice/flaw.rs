//! What a guess fails to test. A flaw is named only if the best guess has less of it, and if mending
//! it wins back much of the loss.

use std::collections::BTreeSet;

use mastermind_core::{Move, Peg, Rules};

use super::guide::notes_before;
use super::judge::{Grade, Judge};
use crate::deduction::{Fact, Group, Notes, copies};
use crate::packed::Code;
use crate::request::SolveError;

/// A smaller loss than this has no reason that is worth telling.
const WORTH_A_REASON: f64 = 0.1;
/// The share of the loss that a change of one or two pegs must win back to confirm a flaw.
const WON_BACK: f64 = 1.0 / 3.0;

/// Why a guess loses against the best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It cannot be the secret, and the chance to win at once is what counts most here.
    CannotWin,
    /// Its response is certain.
    TellsNothing,
    /// It spends pegs on these facts, which are known.
    AsksAgain(Vec<Fact>),
    /// It asks about too few of the colors that are in doubt: only these, which may be none.
    TooFewColors(Group),
    /// It asks about all these colors at once, and its chits will not say which of them are right.
    TooManyColors(Group),
    /// The same pegs would tell much more in another order.
    Order,
    /// Nothing simpler can be said than that too many codes give it the same response.
    SplitsUnevenly,
}

impl Flaw {
    pub(super) fn of(judge: &Judge, guess: Code, loss: f64) -> Result<Option<Self>, SolveError> {
        if loss < WORTH_A_REASON {
            return Ok(None);
        }
        let (position, best) = (judge.position(), judge.best());
        let (played, codes) = (position.rate(guess), position.count());
        let is_repeated = judge.clues().iter().any(|clue| clue.guess == guess);
        let is_certain = is_repeated || (played.worst() == codes && !position.is_sampled());
        let lost_chance = f64::from(position.can_win(best) && !played.can_win()) / codes as f64;
        Ok(if judge.wants_a_winner() && !played.can_win() {
            Some(Self::CannotWin)
        } else if is_certain {
            Some(Self::TellsNothing)
        } else if lost_chance > loss / 2.0 {
            Some(Self::CannotWin)
        } else {
            Self::in_its_pegs(judge, guess.to_move(), loss)?
        })
    }

    /// The flaw that the best of the small changes to `guess` mends. A poor guess may be beyond
    /// those, and is then set against the best guess alone.
    fn in_its_pegs(judge: &Judge, guess: Move, loss: f64) -> Result<Option<Self>, SolveError> {
        let notes = notes_before(judge);
        let [played, best] = [guess, judge.best().to_move()].map(|it| Questions::of(it, &notes));
        let (mut flaw, mut bar) = (None, loss * (1.0 - WON_BACK));
        for neighbor in neighbors(guess, judge.rules()) {
            let is_reordered = Code::from(neighbor).mix() == Code::from(guess).mix();
            let mended = played.flaw_beside([&Questions::of(neighbor, &notes), &best], &notes);
            if let Some(mended) = mended.or(is_reordered.then_some(Self::Order))
                && let rest = judge.loss(neighbor.into())?
                && rest < bar
            {
                (flaw, bar) = (Some(mended), rest);
            }
        }
        let beside_the_best =
            || played.flaw_beside([&best; 2], &notes).unwrap_or(Self::SplitsUnevenly);
        Ok(flaw.or_else(|| (Grade::of(loss) == Grade::Poor).then(beside_the_best)))
    }
}

/// What the pegs of a guess ask, in the light of the notes.
struct Questions {
    /// For each peg of a color that is known to be missing: that color.
    missing: Vec<Group>,
    /// For each other peg whose color's chits are known beforehand: that color, or its group.
    counted: Vec<Group>,
    /// The colors of the remaining pegs.
    open: Group,
    /// For each peg of a color that may be in the code: what is known of it in its place.
    placed: Vec<Fact>,
}

impl Questions {
    fn of(guess: Move, notes: &Notes) -> Self {
        let most = |color| *notes.count(color).end();
        let is_covered = |group: Group| group.colors().all(|it| copies(guess, it) >= most(it));
        let counted = |&color: &Peg| {
            let mut exact = notes.groups().filter(|(_, count)| count.start() == count.end());
            match *notes.count(color).start() >= most(color).min(copies(guess, color)) {
                true => Some(Group::from(color)),
                false => exact.find(|it| it.0.has(color) && is_covered(it.0)).map(|it| it.0),
            }
        };
        let known = guess.pegs().iter().filter_map(counted);
        let open = known.clone().fold(Group::of(guess), |open, known| open - known);
        let (missing, counted) = known.partition(|group| group.colors().all(|it| most(it) == 0));
        let present = guess.pegs().iter().enumerate().filter(|it| most(*it.1) > 0);
        let placings =
            present.flat_map(|(at, &color)| [Fact::Is(at, color), Fact::IsNot(at, color)]);
        Self { missing, counted, open, placed: placings.filter(|&it| notes.knows(it)).collect() }
    }

    /// The flaw that both `better` guesses have less of.
    fn flaw_beside(&self, better: [&Self; 2], notes: &Notes) -> Option<Flaw> {
        let has_more = |count: fn(&Self) -> usize| better.iter().all(|it| count(self) > count(it));
        let asks_again = |groups: &[Group]| {
            let groups = BTreeSet::from_iter(groups.iter().copied());
            Some(Flaw::AsksAgain(groups.into_iter().flat_map(|it| notes.facts_of(it)).collect()))
        };
        let tests_less = better.iter().all(|it| it.open.len() > self.open.len());
        // One peg of a missing color is often a useful filler.
        if self.missing.len() > 1 && has_more(|it| it.missing.len()) {
            asks_again(&self.missing)
        } else if tests_less && has_more(|it| it.counted.len()) {
            asks_again(&self.counted)
        } else if tests_less {
            Some(Flaw::TooFewColors(self.open))
        } else if self.open.len() > 2 && has_more(|it| it.open.len()) {
            Some(Flaw::TooManyColors(self.open))
        } else {
            has_more(|it| it.placed.len()).then(|| Flaw::AsksAgain(self.placed.clone()))
        }
    }
}

/// The guesses in which one peg has another color, or two pegs have changed places.
fn neighbors(guess: Move, rules: Rules) -> Vec<Move> {
    let mut neighbors = Vec::new();
    let mut add = |change: &dyn Fn(&mut [Peg])| {
        let mut pegs = guess.pegs().to_vec();
        change(&mut pegs);
        neighbors.extend(Move::new(&pegs).ok().filter(|&it| rules.check_move(it).is_ok()));
    };
    for place in 0..rules.pegs() {
        rules.palette().iter().for_each(|&color| add(&|pegs| pegs[place] = color));
        (0..place).for_each(|other| add(&|pegs| pegs.swap(place, other)));
    }
    neighbors
}
