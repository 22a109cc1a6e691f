//! What passes between a caller and any search: the budget, the stop signal, progress, checkpoints
//! and errors. The meter that counts work against the budget is here too.

mod bounds;
mod budget;
mod checkpoint;
mod control;
mod error;
mod meter;

pub(crate) use bounds::Bounds;
pub use budget::Budget;
pub(crate) use budget::Work;
pub use checkpoint::Checkpoint;
pub(crate) use checkpoint::{Fact, Record};
pub(crate) use control::Stopped;
pub use control::{Control, Progress};
pub use error::{CheckpointError, MemoryError, SolveError, TablesError};
pub(crate) use meter::{Meter, TICKS_PER_NODE, Tally};
