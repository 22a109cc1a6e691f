//! The `freeplay` mode: we send a state, and the client sends moves until it is told to stop.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError};

use super::command::Command;
use super::connection::Connection;
use super::refusal::Refusal;
use crate::seat::{Fault, Limits, NoMove, POLL, Remark, Seat, as_south, beginning, read_house};

const GREETING: &str = "kgp 1 1 0";
const THINK: Duration = Duration::from_secs(2);
/// Longer limits are cut to this, so that a clock can add them.
const A_YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// The seat of one client of the Kalah Game Protocol. The crate's front page has the details.
#[derive(Debug)]
pub struct KgpServer {
    listener: TcpListener,
    port: u16,
    think: Duration,
    timeout: Duration,
    client: Client,
    report_refusal: fn(Refusal),
    has_answered: bool,
    remark: Option<Remark>,
}

#[derive(Debug)]
enum Client {
    /// None has come yet. The first is waited for as long as it takes.
    Awaited,
    Connected(Connection),
    /// It is waited for until then.
    Gone(Instant),
}

/// What a client sent for one state.
enum Reply {
    /// The last of its moves.
    Move(Command),
    /// A `yield`, and no move before it.
    Yield,
    Nothing,
}

impl KgpServer {
    /// Listens on `port` of 127.0.0.1, or on any free one for 0. A client will have `think` for
    /// each move, and `timeout` for anything else that it must answer.
    ///
    /// # Errors
    /// If the port cannot be had.
    pub fn bind(port: u16, think: Duration, timeout: Duration) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let (think, timeout) = (think.min(A_YEAR), timeout.min(A_YEAR));
        Ok(Self {
            listener,
            port,
            think,
            timeout,
            client: Client::Awaited,
            report_refusal: drop,
            has_answered: false,
            remark: None,
        })
    }

    /// As [`Self::bind`], with the times of these `limits`.
    ///
    /// # Errors
    /// If the port cannot be had. The message names it.
    pub fn within(port: u16, limits: Limits) -> io::Result<Self> {
        Self::bind(port, limits.think.unwrap_or(THINK), limits.timeout()).map_err(|cause| {
            let message = format!("cannot listen on port {port} of 127.0.0.1: {cause}");
            io::Error::new(cause.kind(), message)
        })
    }

    /// Has it call `report` for each client that it turns away.
    pub fn on_refusal(&mut self, report: fn(Refusal)) {
        self.report_refusal = report;
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// A client that is waiting to connect right now, and asks for `freeplay`.
    fn admit(&self, stop: &AtomicBool) -> Option<Connection> {
        let mut client = Connection::new(self.listener.accept().ok()?.0, self.timeout).ok()?;
        client.announce(GREETING).ok()?;
        let deadline = Instant::now() + self.timeout;
        let (id, refusal) = if client.opens_web_socket(deadline, stop).ok()? {
            (None, Refusal::WebSocket)
        } else {
            match client.receive(deadline, stop).ok()? {
                Some(Command { id, name, argument, .. }) if name == "mode" => {
                    if argument == "freeplay" {
                        return Some(client);
                    }
                    (id, Refusal::OtherMode(beginning(&argument)))
                }
                other => (other.and_then(|command| command.id), Refusal::NoMode),
            }
        };
        (self.report_refusal)(refusal);
        let _ = client.send(id, "error \"Unsupported activity: ask for mode freeplay\"");
        None
    }

    /// The client's move, or `None` if it is alive and sent none.
    fn request_move(&mut self, game: &Game, stop: &AtomicBool) -> Result<Option<usize>, NoMove> {
        let Client::Connected(client) = &mut self.client else {
            return Err(Fault::Disconnected.into());
        };
        // Moves that came after the last `stop` must not pass for answers to this state.
        let now = Instant::now();
        while client.receive(now, stop)?.is_some() {}

        let state = client.send(None, format_args!("state {}", as_south(game)))?;
        let reply = read_reply(client, state, Instant::now() + self.think, stop);
        client.send(Some(state), "stop")?;
        match reply? {
            Reply::Move(Command { id, argument, .. }) => {
                let house = read_house(game, &argument);
                if house.is_err() {
                    client.send(id, "error \"Illegal move\"")?;
                }
                return Ok(Some(house?));
            }
            Reply::Yield => self.remark = Some(Remark::Yielded),
            Reply::Nothing => {
                ping(client, self.timeout, stop)?;
                self.remark = Some(Remark::Missed);
            }
        }
        Ok(None)
    }
}

/// Reads until the client yields `state`, or until the deadline.
fn read_reply(
    client: &mut Connection,
    state: u64,
    deadline: Instant,
    stop: &AtomicBool,
) -> Result<Reply, NoMove> {
    let mut last_move = None;
    while let Some(command) = client.receive(deadline, stop)? {
        match command.name.as_str() {
            _ if command.reference.is_some_and(|reference| reference != state) => {}
            "move" => last_move = Some(command),
            "yield" => return Ok(last_move.map_or(Reply::Yield, Reply::Move)),
            "mode" => drop(client.send(command.id, "error \"The mode cannot be changed\"")?),
            _ => {}
        }
    }
    Ok(last_move.map_or(Reply::Nothing, Reply::Move))
}

/// Waits for the pong, so that no game goes on for a client that has hung.
fn ping(client: &mut Connection, timeout: Duration, stop: &AtomicBool) -> Result<(), NoMove> {
    let ping = client.send(None, "ping")?;
    let deadline = Instant::now() + timeout;
    while let Some(command) = client.receive(deadline, stop)? {
        if command.name == "pong" {
            return Ok(());
        }
    }
    client.send(Some(ping), "error \"No pong in time\"")?;
    Err(Fault::Silent(timeout).into())
}

impl Seat for KgpServer {
    fn choose(
        &mut self,
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove> {
        self.remark = None;
        self.get_ready(stop);
        if stop.load(Ordering::Relaxed) {
            return Err(NoMove::Stopped);
        }
        let requested = self.request_move(game, stop);
        if let Client::Connected(client) = &self.client {
            self.has_answered |= client.has_answered();
            if matches!(requested, Err(NoMove::Forfeit(Fault::Disconnected | Fault::Silent(_)))) {
                self.client = Client::Gone(Instant::now() + self.timeout);
            }
        }
        let random = || game.random_move(rng);
        requested?.or_else(random).ok_or(Fault::Illegal(MoveError::GameOver).into())
    }

    /// Waits for a client, if there is none.
    fn get_ready(&mut self, stop: &AtomicBool) {
        while !matches!(self.client, Client::Connected(_)) && !stop.load(Ordering::Relaxed) {
            match (self.admit(stop), &self.client) {
                (Some(client), _) => self.client = Client::Connected(client),
                (None, Client::Gone(awaited_until)) if Instant::now() > *awaited_until => break,
                (None, _) => thread::sleep(POLL),
            }
        }
    }

    fn remark(&self) -> Option<Remark> {
        self.remark
    }

    fn has_answered(&self) -> bool {
        self.has_answered
    }
}
