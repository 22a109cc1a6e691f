//! Forecasts: before a question is searched, a guess at whether its answer is yes, and at how many
//! nodes the proof will take.
//!
//! An estimate looks for the best move. A prover wants the move that is cheapest to prove good
//! enough, which is often a different one. So the prover has a network of its own, made by `cargo
//! xtask train`.

mod forecaster;
mod inputs;
mod logarithm;
mod network;
mod scored_move;
#[cfg(test)]
mod tests;

#[cfg(feature = "training")]
pub(crate) use self::{
    inputs::{Active, SURPLUSES},
    logarithm::log2,
    network::{Activity, BLOCK, VectorBlock, total},
    scored_move::{Forecast, nodes_spent},
};
pub(crate) use forecaster::Forecaster;
pub(crate) use inputs::HOUSES;
pub(crate) use network::ForecastNetwork;
pub(crate) use scored_move::ScoredMove;

/// The bytes of the learnt network.
pub(crate) static WEIGHTS: &[u8] = include_bytes!("../../../weights/forecast.bin");
