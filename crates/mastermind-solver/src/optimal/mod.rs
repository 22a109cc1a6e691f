//! The strategy with the least total of guesses, by branch and bound.
//!
//! The *cost* of a set of secrets is the least total of guesses that finds each of them. A guess
//! costs one for every secret, plus the cost of each part that it leaves. Without its pruning, the
//! search is this:
//!
//! ```text
//! cost(secrets) = secrets.len() + min over guesses of (sum over parts of cost(part))
//! ```
//!
//! Nothing is pruned but by a lower bound or a symmetry. With a *width*, the minimum is taken over
//! so many guesses at most. Those depend on the set alone, so that a cost is still one fixed number,
//! whatever the threads and the table have seen before.

mod bound;
mod choice;
mod limits;
mod lower_bounds;
mod node;
mod relabeling;
mod search;
mod splitters;
mod table;
mod trials;

pub use limits::{MAX_OPTIMAL_COLORS, MAX_OPTIMAL_COLORS_NO_REPEATS, check_limits, check_size};
pub use search::Search;

#[cfg(test)]
mod tests;
