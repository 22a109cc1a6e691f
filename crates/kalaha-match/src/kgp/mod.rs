//! The server's side of the Kalah Game Protocol.

mod command;
mod connection;
mod server;

pub use server::KgpServer;
