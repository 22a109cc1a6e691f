//! The server's side of the Kalah Game Protocol.

mod command;
mod connection;
mod refusal;
mod server;

pub use refusal::Refusal;
pub use server::KgpServer;
