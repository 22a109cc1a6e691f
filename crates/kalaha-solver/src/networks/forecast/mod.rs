//! What a proof seems to hold before it is begun: whether it will succeed, and at what cost.
//!
//! An estimate seeks the best move. A prover wants the one that is soonest shown to be good enough,
//! which is often another. So it has a network of its own, made by `cargo xtask train`.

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
