//! The genie, who keeps the secret and answers each guess.

use core::fmt;

use rand::Rng;

use crate::{Move, MoveError, Response, Rules};

/// Holds the solution and evaluates guesses against it. `Debug` does not show the solution.
///
/// ```
/// use mastermind_core::{Genie, Rules};
///
/// let genie = Genie::new(Rules::default(), "RBKR".parse()?)?;
/// assert_eq!(genie.evaluate("RRWK".parse()?)?.to_string(), "1 black, 2 white");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Genie {
    rules: Rules,
    solution: Move,
}

impl Genie {
    /// A genie who keeps this solution.
    ///
    /// # Errors
    /// If the solution does not fit the rules.
    pub fn new(rules: Rules, solution: Move) -> Result<Self, MoveError> {
        rules.check_secret(solution)?;
        Ok(Self { rules, solution })
    }

    /// A genie who draws the solution, every secret being equally likely.
    ///
    /// A generator that puts out the same numbers gives the same solution in every release of this
    /// crate, so a fixed seed keeps its secret. Pass `rand::rng()` for a new secret on each run.
    ///
    /// ```
    /// use mastermind_core::{Genie, Rules, rand::SeedableRng};
    ///
    /// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(42);
    /// assert_eq!(Genie::random(Rules::default(), &mut rng).solution().to_string(), "BBYR");
    /// ```
    pub fn random(rules: Rules, rng: &mut (impl Rng + ?Sized)) -> Self {
        let solution = rules.secret_set().build(|choices| draw_below(choices, rng));
        Self { rules, solution }
    }

    /// The size of the game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The secret itself.
    pub const fn solution(&self) -> Move {
        self.solution
    }

    /// The response to a guess. Each peg, of the guess and of the solution, earns at most one
    /// chit, and black goes before white.
    ///
    /// # Errors
    /// If the guess does not fit the rules.
    pub fn evaluate(&self, guess: Move) -> Result<Response, MoveError> {
        self.rules.check_move(guess)?;
        Ok(Self::compare(guess, self.solution))
    }

    /// The two passes: first the black chits, then the white ones from the pegs that are left.
    pub(crate) fn compare(guess: Move, solution: Move) -> Response {
        let (guess, solution) = (guess.pegs(), solution.pegs());
        let mut used_in_guess = [false; Move::MAX_PEGS];
        let mut used_in_solution = [false; Move::MAX_PEGS];
        let mut response = Response { black: 0, white: 0 };

        for place in 0..guess.len().min(solution.len()) {
            if guess[place] == solution[place] {
                used_in_guess[place] = true;
                used_in_solution[place] = true;
                response.black += 1;
            }
        }

        for place in (0..guess.len()).filter(|&place| !used_in_guess[place]) {
            let matches =
                |&other: &usize| !used_in_solution[other] && solution[other] == guess[place];
            if let Some(other) = (0..solution.len()).find(matches) {
                used_in_solution[other] = true;
                response.white += 1;
            }
        }
        response
    }
}

impl fmt::Debug for Genie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Genie").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// A number below `count`, each equally likely. `rand` could draw one, but its way of doing so may
/// change between its versions, and a seed would then give another secret.
fn draw_below(count: u32, rng: &mut (impl Rng + ?Sized)) -> usize {
    // Draws past the last whole multiple of `count` would favor the first colors.
    let fair_draws = u32::MAX / count * count;
    loop {
        let draw = rng.next_u32();
        if draw < fair_draws {
            return (draw % count) as usize;
        }
    }
}
