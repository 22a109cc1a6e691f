//! Who plays: the one description of a player, and the seat that it leads to.

use std::str::FromStr;
use std::{fmt, io};

use kalaha_solver::Level;

use crate::engine::{EngineSeat, RandomSeat};
use crate::kgp::KgpServer;
use crate::line_bot::{LineBot, Link};
use crate::seat::{Limits, Seat};

/// Who plays a side.
///
/// ```
/// use kalaha_match::Who;
/// use kalaha_solver::Level;
///
/// assert_eq!("Hard".parse(), Ok(Who::Engine(Level::Hard)));
/// let bot: Who = "cmd:python3 bot.py".parse()?;
/// assert_eq!((bot.to_string().as_str(), bot.name()), ("cmd:python3 bot.py", "bot"));
/// # Ok::<(), kalaha_match::ParseWhoError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Who {
    /// A person, whom the front end asks: `human`.
    #[default]
    Human,
    /// Any valid move, each equally likely: `random`.
    Random,
    /// Our engine at a level, such as `easy`.
    Engine(Level),
    /// A program behind a pipe: `cmd:COMMAND`.
    Command(String),
    /// A client of the Kalah Game Protocol on this port: `kgp:PORT`.
    Kgp(u16),
    /// A bot of which only the [name](Self::name) is known, as in a saved game: `bot`.
    AbsentBot,
}

/// Why a text describes no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseWhoError {
    /// It has no colon, and is nobody's name.
    #[error("expected human, random, easy, medium, hard, best, cmd:COMMAND or kgp:PORT")]
    Name,
    /// Something other than `cmd` or `kgp` stands before the colon.
    #[error("a bot is cmd:COMMAND or kgp:PORT")]
    Kind,
    /// Nothing follows `cmd:`.
    #[error("cmd: needs a command, as in \"cmd:python3 bot.py\"")]
    Command,
    /// No port follows `kgp:`.
    #[error("kgp: needs a port, as in kgp:2671; expected a number from 0 to 65535")]
    Port,
}

impl Who {
    /// The players whom a name alone can seat: a person, and then ours, the weakest first.
    pub fn named() -> impl Iterator<Item = Self> {
        [Self::Human, Self::Random].into_iter().chain(Level::ALL.iter().copied().map(Self::Engine))
    }

    /// The next of our own players in strength, if this is one of them and not the strongest.
    pub fn stronger(&self) -> Option<Self> {
        Self::named().skip(1).skip_while(|who| who != self).nth(1)
    }

    /// What a saved game calls this player. Every bot is `bot`, since a file that held a command
    /// would run it when opened.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
            Self::Engine(level) => level.name(),
            Self::Command(_) | Self::Kgp(_) | Self::AbsentBot => "bot",
        }
    }

    /// Whether this is somebody else's program.
    pub fn is_bot(&self) -> bool {
        matches!(self, Self::Command(_) | Self::Kgp(_) | Self::AbsentBot)
    }

    /// The seat that picks this player's moves. A person and an absent bot have none.
    /// `connect` makes the link to a command; nothing is started or waited for yet.
    ///
    /// # Errors
    /// If a port cannot be listened on.
    pub fn seat<L: Link + 'static>(
        &self,
        limits: Limits,
        connect: impl FnOnce(&str) -> L,
    ) -> io::Result<Option<Box<dyn Seat>>> {
        Ok(match self {
            Self::Command(command) => Some(Box::new(LineBot(connect(command)))),
            Self::Kgp(port) => Some(Box::new(KgpServer::within(*port, limits)?)),
            _ => self.own_seat(limits),
        })
    }

    /// The seat of one of our own players, who need no link and no port.
    pub fn own_seat(&self, limits: Limits) -> Option<Box<dyn Seat>> {
        match *self {
            Self::Random => Some(Box::new(RandomSeat)),
            Self::Engine(level) => Some(Box::new(EngineSeat::new(level, limits))),
            _ => None,
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(command) => write!(f, "cmd:{}", command.replace(char::is_control, " ")),
            Self::Kgp(port) => write!(f, "kgp:{port}"),
            named => f.pad(named.name()),
        }
    }
}

impl FromStr for Who {
    type Err = ParseWhoError;

    fn from_str(text: &str) -> Result<Self, ParseWhoError> {
        let text = text.trim();
        let Some((kind, rest)) = text.split_once(':') else {
            let mut names = Self::named().chain([Self::AbsentBot]);
            return names
                .find(|who| who.name().eq_ignore_ascii_case(text))
                .ok_or(ParseWhoError::Name);
        };
        match (kind.to_lowercase().as_str(), rest.trim()) {
            ("cmd", "") => Err(ParseWhoError::Command),
            ("cmd", command) => Ok(Self::Command(command.into())),
            ("kgp", port) => port.parse().map(Self::Kgp).or(Err(ParseWhoError::Port)),
            _ => Err(ParseWhoError::Kind),
        }
    }
}
