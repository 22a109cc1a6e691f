//! The computer as a codebreaker in a match, at three levels.

use mastermind_core::rand::Rng;
use mastermind_core::{Move, Row};

use crate::{Analysis, Constraints, Control, Level, SolveError, Solver, Strategy};

/// Up to this many codes, proving the best strategy takes less than a second.
const QUICK_TO_PROVE: u64 = 5040;
/// The same if some color is never first, which leaves the search fewer symmetries.
const QUICK_TO_PROVE_LOPSIDED: u64 = 2000;
/// Up to this many codes and pegs, so does playing a good strategy against every secret.
const QUICK_TO_PLAY: (u64, usize) = (32_768, 5);

/// The chance in a hundred that a codebreaker forgets an earlier row when it makes a guess.
const fn forgetfulness(level: Level) -> u32 {
    match level {
        Level::Easy => 85,
        Level::Medium => 50,
        Level::Hard => 0,
    }
}

impl Solver {
    /// The next guess of a codebreaker of this `level`. It never repeats a guess.
    ///
    /// The lower levels err as a person does: they play a code that fits the rows which they have
    /// in mind, and forget the others. Where guesses must be consistent they forget none, and
    /// `easy` then plods through the codes in order.
    ///
    /// ```
    /// use mastermind_core::{Board, Genie, Rules, rand::SeedableRng};
    /// use mastermind_solver::{Budget, Control, Level, Solver};
    ///
    /// let solver = Solver::new(Rules::default(), Budget::default());
    /// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let mut board = Board::new(Genie::new(Rules::default(), "GKGW".parse()?)?);
    /// while !board.is_over() {
    ///     board.do_move(solver.guess(board.rows(), Level::Hard, &mut rng, Control::default())?)?;
    /// }
    /// assert!(board.rows().len() <= 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a row does not fit the rules, if the rows contradict each other, or if it is stopped.
    pub fn guess(
        &self,
        rows: &[Row],
        level: Level,
        rng: &mut (impl Rng + ?Sized),
        control: Control<'_>,
    ) -> Result<Move, SolveError> {
        let lowest = *self.candidates(rows)?.codes().first().ok_or(SolveError::Contradiction)?;
        let is_strict = self.rules().requires_consistency();
        if level == Level::Hard {
            let best = self.advise_under(rows, Strategy::Entropy, 1, control)?.best().guess();
            // With the same opening in every game, one code would always take it longest.
            return Ok(if rows.is_empty() { self.recolored(best, rng) } else { best });
        }
        if is_strict && level == Level::Easy {
            return Ok(lowest);
        }
        let mut in_mind = rows.to_vec();
        in_mind.retain(|row| {
            is_strict || Some(row) == rows.last() || rng.next_u32() % 100 >= forgetfulness(level)
        });
        let mut codes = self.candidates(&in_mind)?.codes().to_vec();
        codes.retain(|&code| rows.iter().all(|row| row.guess() != code));
        Ok(if codes.is_empty() { lowest } else { codes[rng.next_u32() as usize % codes.len()] })
    }

    /// How many guesses this game takes under best play, for a player to measure up against. In a
    /// larger game it is the analysis of a good strategy, which is not
    /// [proved](Analysis::is_proved) to be the best. There is none where that would take more than
    /// about a second.
    ///
    /// ```
    /// # use mastermind_core::Rules;
    /// # use mastermind_solver::*;
    /// let par = Solver::new(Rules::default(), Budget::default()).par().unwrap();
    /// assert_eq!((par.total(), par.is_proved()), (5625, true));
    /// assert!(Solver::new(Rules::new(10, 10)?, Budget::default()).par().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn par(&self) -> Option<Analysis> {
        let (codes, pegs) = (self.rules().code_count(), self.rules().pegs());
        let analyze =
            |strategy| self.analyze(strategy, &Constraints::default(), Control::default()).ok();
        let provable =
            self.rules().never_first().map_or(QUICK_TO_PROVE, |_| QUICK_TO_PROVE_LOPSIDED);
        let best = (codes <= provable).then(|| analyze(Strategy::Optimal)).flatten();
        let is_quick = codes <= QUICK_TO_PLAY.0 && pegs <= QUICK_TO_PLAY.1;
        best.or_else(|| is_quick.then(|| analyze(Strategy::Entropy)).flatten())
    }

    /// The code with its colors exchanged at random, but for one that the secret may not begin with.
    fn recolored(&self, code: Move, rng: &mut (impl Rng + ?Sized)) -> Move {
        let mut colors = self.rules().palette().to_vec();
        let barred = self.rules().never_first().map(|peg| colors.remove(peg.index()));
        colors.sort_by_cached_key(|_| rng.next_u32());
        if let Some(peg) = barred {
            colors.insert(peg.index(), peg);
        }
        let pegs = Vec::from_iter(code.pegs().iter().map(|peg| colors[peg.index()]));
        Move::new(&pegs).unwrap_or(code)
    }
}
