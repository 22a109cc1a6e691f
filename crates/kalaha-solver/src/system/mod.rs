//! What the solver asks of the machine: large blocks of memory, cache hints and threads.

pub(crate) mod busy;
pub(crate) mod memory;
mod prefetch;
pub(crate) mod threads;

pub(crate) use prefetch::prefetch;
