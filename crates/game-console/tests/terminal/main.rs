//! A small program on a real pseudo-terminal, and under real signals.
#![cfg(unix)]

mod endings;
mod program;
mod typing;
