//! Estimates, for what cannot be proved within the budget.

mod lookahead;

pub(crate) use lookahead::{Lookahead, glance};
