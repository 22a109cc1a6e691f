//! Clients that are turned away.

/// Why a client got no seat. The message goes on from a subject such as "the client".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It began with HTTP or TLS, as for an address with `ws://` or `wss://`.
    #[error("speaks WebSocket, and this server takes plain TCP only")]
    WebSocket,
    /// It asked for another mode. This is how the name began.
    #[error("asked for the mode {0:?}, and this server has only freeplay")]
    OtherMode(String),
    /// It moved or stayed silent instead.
    #[error("did not begin by asking for the mode freeplay")]
    NoMode,
}
