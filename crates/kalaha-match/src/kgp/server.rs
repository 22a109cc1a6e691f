//! The `freeplay` mode: we send a state, and the client sends moves until it is told to stop.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError};

use super::command::Command;
use super::connection::Connection;
use crate::seat::{Fault, NoMove, POLL, Seat, as_south, read_house};

const GREETING: &str = "kgp 1 1 0";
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
    missed_moves: u64,
}

#[derive(Debug)]
enum Client {
    /// None has come yet. The first is waited for as long as it takes.
    Awaited,
    Connected(Connection),
    /// It is waited for until then.
    Gone(Instant),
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
        Ok(Self { listener, port, think, timeout, client: Client::Awaited, missed_moves: 0 })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// A client that is waiting to connect right now, and asks for `freeplay`.
    fn admit(&self, stop: &AtomicBool) -> Option<Connection> {
        let mut client = Connection::new(self.listener.accept().ok()?.0, self.timeout).ok()?;
        client.announce(GREETING).ok()?;
        let request = client.receive(Instant::now() + self.timeout, stop).ok()?;
        if let Some(Command { name, argument, .. }) = &request
            && (name.as_str(), argument.as_str()) == ("mode", "freeplay")
        {
            return Some(client);
        }
        let refusal = "error \"Unsupported activity: ask for mode freeplay\"";
        let _ = client.send(request.and_then(|request| request.id), refusal);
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
        let last_move = last_move(client, state, Instant::now() + self.think, stop);
        client.send(Some(state), "stop")?;
        let Some(Command { id, argument, .. }) = last_move? else {
            let is_silent = client.ping()? > self.timeout;
            return if is_silent { Err(Fault::Silent(self.timeout).into()) } else { Ok(None) };
        };
        let house = read_house(game, &argument);
        if house.is_err() {
            client.send(id, "error \"Illegal move\"")?;
        }
        Ok(Some(house?))
    }
}

/// The last `move` for `state` before a `yield` or the deadline.
fn last_move(
    client: &mut Connection,
    state: u64,
    deadline: Instant,
    stop: &AtomicBool,
) -> Result<Option<Command>, NoMove> {
    let mut last = None;
    while let Some(command) = client.receive(deadline, stop)? {
        match command.name.as_str() {
            _ if command.reference.is_some_and(|reference| reference != state) => {}
            "move" => last = Some(command),
            "yield" => break,
            _ => drop(client.send(command.id, "error \"The mode cannot be changed\"")?),
        }
    }
    Ok(last)
}

impl Seat for KgpServer {
    fn choose(
        &mut self,
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove> {
        self.get_ready(stop);
        if stop.load(Ordering::Relaxed) {
            return Err(NoMove::Stopped);
        }
        let requested = self.request_move(game, stop);
        if let (
            Err(NoMove::Forfeit(Fault::Disconnected | Fault::Silent(_))),
            Client::Connected(_),
        ) = (&requested, &self.client)
        {
            self.client = Client::Gone(Instant::now() + self.timeout);
        }
        let random = || {
            self.missed_moves += 1;
            game.random_move(rng)
        };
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

    fn listens_on(&self) -> Option<u16> {
        Some(self.port)
    }

    fn missed_moves(&self) -> u64 {
        self.missed_moves
    }
}
