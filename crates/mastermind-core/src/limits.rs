//! The sizes that a game can have. The types that they belong to make them public.

pub const MAX_PEGS: usize = 10;
pub const MIN_COLORS: usize = 2;
pub const MAX_COLORS: usize = 10;
pub const MAX_ROWS: usize = 99;
pub const MAX_ROUNDS: usize = 99;
