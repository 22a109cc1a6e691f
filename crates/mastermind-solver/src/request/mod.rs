//! What every search is given, and how it can fail.

mod budget;
mod checkpoint;
mod control;
mod error;
mod level;
mod progress;
mod pruning;
mod strategy;
mod threads;

pub use budget::{Budget, MAX_ANALYZE_CODES};
pub use checkpoint::{Checkpoint, CheckpointError, Record};
pub use control::{Control, Progress};
pub use error::SolveError;
pub use level::{Level, ParseLevelError};
pub use progress::{Meter, Steps};
pub use pruning::Pruning;
pub use strategy::{ParseStrategyError, Strategy};
pub use threads::Threads;

use mastermind_core::Rules;

/// The rules, the budget and the control that hold for one call to the solver.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub rules: Rules,
    pub budget: Budget,
    pub control: Control<'a>,
}
