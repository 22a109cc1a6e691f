//! Commands to and from one client, in bounded time and memory.

use std::fmt::Display;
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::command::Command;
use crate::seat::{Fault, NoMove, POLL};

/// A longer line is ignored.
const MAX_LINE: usize = 16_384;
/// The pause between two reads that find nothing. A read cannot wait with a timeout instead, since
/// Windows leaves a connection in an unknown state once one has run out.
const PAUSE: Duration = Duration::from_millis(1);
/// How a request of HTTP begins, and a handshake of TLS.
const WEB_OPENINGS: [&[u8]; 2] = [b"GET /", b"\x16\x03"];

#[derive(Debug)]
pub(super) struct Connection {
    stream: TcpStream,
    /// Bytes that are not yet a command.
    received: Vec<u8>,
    /// Whether `received` begins inside a line that is too long.
    is_skipping: bool,
    /// When the socket was last read. Whatever had arrived by then has been received.
    last_read: Instant,
    last_id: u64,
    has_answered: bool,
}

impl Connection {
    /// A client that does not read for `timeout` counts as gone.
    pub(super) fn new(stream: TcpStream, timeout: Duration) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(timeout.max(POLL)))?;
        Ok(Self {
            stream,
            received: Vec::new(),
            is_skipping: false,
            last_read: Instant::now(),
            last_id: 0,
            has_answered: false,
        })
    }

    /// Whether a `move` or `yield` has been received, in time or not.
    pub(super) fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// Sends a command with no id.
    pub(super) fn announce(&mut self, command: impl Display) -> Result<(), NoMove> {
        self.stream.write_all(format!("{command}\r\n").as_bytes()).map_err(lost)
    }

    /// Sends a command, and gives its id. Ours are even, since clients commonly take the odd ones.
    pub(super) fn send(
        &mut self,
        reference: Option<u64>,
        command: impl Display,
    ) -> Result<u64, NoMove> {
        self.last_id += 2;
        let (id, reference) = (self.last_id, reference.map(|id| format!("@{id}")));
        self.announce(format_args!("{id}{} {command}", reference.unwrap_or_default())).map(|()| id)
    }

    /// Whether the client's first bytes, if they come by `deadline`, are those of a WebSocket.
    pub(super) fn opens_web_socket(
        &mut self,
        deadline: Instant,
        stop: &AtomicBool,
    ) -> Result<bool, NoMove> {
        while self.received.is_empty() && self.read_by(deadline, stop)? {}
        Ok(WEB_OPENINGS.iter().any(|opening| self.received.starts_with(opening)))
    }

    /// The next `mode`, `move`, `yield` or `pong` that has arrived by `deadline`. The commands that
    /// mean the same at any time are dealt with here.
    pub(super) fn receive(
        &mut self,
        deadline: Instant,
        stop: &AtomicBool,
    ) -> Result<Option<Command>, NoMove> {
        while let Some(command) = self.next_command(deadline, stop)? {
            self.has_answered |= matches!(command.name.as_str(), "move" | "yield");
            match command.name.as_str() {
                "mode" | "move" | "yield" | "pong" => return Ok(Some(command)),
                "set" | "ok" | "error" => {}
                "ping" => drop(self.send(command.id, "pong")?),
                "goodbye" => return Err(Fault::Disconnected.into()),
                _ => drop(self.send(command.id, "error \"Unknown command\"")?),
            }
        }
        Ok(None)
    }

    fn next_command(
        &mut self,
        deadline: Instant,
        stop: &AtomicBool,
    ) -> Result<Option<Command>, NoMove> {
        loop {
            if let Some(command) = self.take_command() {
                return Ok(Some(command));
            } else if !self.read_by(deadline, stop)? {
                return Ok(None);
            }
        }
    }

    fn take_command(&mut self) -> Option<Command> {
        while let Some(end) = self.received.iter().position(|&byte| byte == b'\n') {
            let line: Vec<_> = self.received.drain(..=end).collect();
            let line = String::from_utf8_lossy(&line);
            let is_too_long = line.trim_end_matches(['\r', '\n']).len() > MAX_LINE;
            if !mem::take(&mut self.is_skipping)
                && !is_too_long
                && let Some(command) = Command::parse(&line)
            {
                return Some(command);
            }
        }
        if self.received.len() > MAX_LINE + "\r".len() {
            self.received.clear();
            self.is_skipping = true;
        }
        None
    }

    /// Reads once more, or gives `false` if all that had arrived by `deadline` has been read.
    fn read_by(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<bool, NoMove> {
        if stop.load(Ordering::Relaxed) {
            return Err(NoMove::Stopped);
        } else if self.last_read >= deadline {
            return Ok(false);
        }
        self.last_read = Instant::now();
        if self.read().map_err(lost)? == 0 && self.last_read < deadline {
            thread::sleep(PAUSE);
        }
        Ok(true)
    }

    /// Takes the bytes that have arrived, without waiting, and counts them.
    fn read(&mut self) -> io::Result<usize> {
        let mut bytes = [0; MAX_LINE];
        self.stream.set_nonblocking(true)?;
        let read = self.stream.read(&mut bytes);
        self.stream.set_nonblocking(false)?;
        let count = match read {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Err(error) if matches!(error.kind(), WouldBlock | Interrupted) => 0,
            read => read?,
        };
        self.received.extend(&bytes[..count]);
        Ok(count)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Closing with bytes unread would reset the connection, and could lose the last word.
        let _ = self.read();
        let _ = self.stream.set_nonblocking(true);
        let _ = self.announce("goodbye");
    }
}

fn lost(_: io::Error) -> NoMove {
    Fault::Disconnected.into()
}
