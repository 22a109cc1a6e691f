//! The public interface, held to a plain minimax over the core's rules.

mod budgets;
mod checkpoints;
mod exact;
mod explanations;
mod ideas;
mod opponents;
mod performance;
mod pie;
mod puzzles;
mod reference;
mod review;
mod table_files;
