//! The sizes that a game can have. Each is public as a constant of the type that it limits, such as
//! `Move::MAX_PEGS`.

pub const MAX_PEGS: usize = 10;
pub const MIN_COLORS: usize = 2;
pub const MAX_COLORS: usize = 10;
pub const MAX_ROWS: usize = 99;
pub const MAX_ROUNDS: usize = 99;
