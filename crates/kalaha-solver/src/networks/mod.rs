//! The two kinds of neural network. One guesses what a position is worth, for estimates. The other
//! guesses how a proof will go, so that the prover can try the best move first.

pub(crate) mod evaluation;
pub(crate) mod forecast;
