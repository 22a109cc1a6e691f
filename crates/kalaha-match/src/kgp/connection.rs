//! Commands to and from one client, in bounded time and memory.

use std::fmt::Display;
use std::io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
use std::io::{self, Read, Write};
use std::mem;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::command::Command;
use crate::seat::{Fault, NoMove, POLL};

/// A longer line is ignored.
const MAX_LINE: usize = 16_384;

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
    /// When the client was pinged, if it has said nothing since.
    unanswered_ping: Option<Instant>,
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
            unanswered_ping: None,
        })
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

    /// Asks for a sign of life, and gives the time for which one has been awaited.
    pub(super) fn ping(&mut self) -> Result<Duration, NoMove> {
        if self.unanswered_ping.is_none() {
            self.send(None, "ping")?;
        }
        Ok(self.unanswered_ping.get_or_insert_with(Instant::now).elapsed())
    }

    /// The next `mode`, `move` or `yield` that has arrived by `deadline`. The commands that mean
    /// the same at any time are dealt with here.
    pub(super) fn receive(
        &mut self,
        deadline: Instant,
        stop: &AtomicBool,
    ) -> Result<Option<Command>, NoMove> {
        while let Some(command) = self.next_command(deadline, stop)? {
            self.unanswered_ping = None;
            match command.name.as_str() {
                "mode" | "move" | "yield" => return Ok(Some(command)),
                "set" | "pong" | "ok" | "error" => {}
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
            } else if stop.load(Ordering::Relaxed) {
                return Err(NoMove::Stopped);
            } else if self.last_read >= deadline {
                return Ok(None);
            }
            self.last_read = Instant::now();
            self.read(deadline.saturating_duration_since(self.last_read).min(POLL))
                .map_err(lost)?;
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

    /// Takes what has arrived, waiting at most `patience` for something to.
    fn read(&mut self, patience: Duration) -> io::Result<()> {
        let mut bytes = [0; MAX_LINE];
        self.stream.set_read_timeout(Some(patience).filter(|patience| !patience.is_zero()))?;
        self.stream.set_nonblocking(patience.is_zero())?;
        let read = self.stream.read(&mut bytes);
        self.stream.set_nonblocking(false)?;
        match read {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(count) => self.received.extend(&bytes[..count]),
            Err(error) if matches!(error.kind(), WouldBlock | TimedOut | Interrupted) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Closing with bytes unread would reset the connection, and could lose the last word.
        let _ = self.read(Duration::ZERO);
        let _ = self.stream.set_nonblocking(true);
        let _ = self.announce("goodbye");
    }
}

fn lost(_: io::Error) -> NoMove {
    Fault::Disconnected.into()
}
