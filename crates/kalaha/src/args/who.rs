//! Other people's programs as players: how they are named, and how they are seated.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use game_console::{Console, Exit, Seconds, Subprocess, SubprocessError, number_in};
use kalaha_match::{Fault, KgpServer, LineBot, Link, NoMove, Seat};

const DEFAULT_THINK: Seconds = Seconds::whole(2);
const DEFAULT_TIMEOUT: Seconds = Seconds::whole(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bot {
    Command(String),
    Kgp { port: u16 },
}

impl Bot {
    /// The forms that [`FromStr`] takes, for help and for errors.
    pub const FORMS: [&str; 2] = ["cmd:COMMAND", "kgp:PORT"];

    /// Starts nothing and waits for nobody: a seat does that when it is first needed.
    pub fn seat(
        &self,
        think: Option<Seconds>,
        timeout: Option<Seconds>,
        console: &Console,
    ) -> Result<Box<dyn Seat>, Exit> {
        let timeout = timeout.unwrap_or(DEFAULT_TIMEOUT);
        match self {
            Self::Command(command) => {
                let (process, name) = (Subprocess::new(command), self.to_string());
                Ok(Box::new(LineBot(Pipe { process, name, timeout })))
            }
            Self::Kgp { port } => {
                let think = think.unwrap_or(DEFAULT_THINK);
                let server = KgpServer::bind(*port, think.duration(), timeout.duration());
                let server = server.map_err(|cause| {
                    Exit::Failure(format!("cannot listen on port {port} of 127.0.0.1: {cause}"))
                })?;
                let port = server.port();
                console.note(format_args!("waiting for a KGP client on 127.0.0.1:{port}"));
                Ok(Box::new(server))
            }
        }
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (kind, rest) = text.trim().split_once(':').unwrap_or_default();
        match (kind.to_lowercase().as_str(), rest.trim()) {
            ("cmd", "") => Err("cmd: needs a command, as in \"cmd:python3 bot.py\"".into()),
            ("cmd", command) => Ok(Self::Command(command.into())),
            ("kgp", port) => match number_in(0..=u16::MAX)(port) {
                Ok(port) => Ok(Self::Kgp { port }),
                Err(why) => Err(format!("kgp: needs a port, as in kgp:2671; {why}")),
            },
            _ => Err(format!("a bot is {}", Self::FORMS.join(" or "))),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(command) => write!(f, "cmd:{}", command.replace(char::is_control, " ")),
            Self::Kgp { port } => write!(f, "kgp:{port}"),
        }
    }
}

struct Pipe {
    process: Subprocess,
    name: String,
    timeout: Seconds,
}

impl Link for Pipe {
    fn ask(&mut self, line: &str, stop: &AtomicBool) -> Result<String, NoMove> {
        use SubprocessError::{CannotStart, Ended, Flooded, Stopped, TimedOut};

        self.process.ask(line, self.timeout, stop).map_err(|error| match error {
            Stopped => NoMove::Stopped,
            CannotStart(_) => NoMove::Failed(format!("{} {error}", self.name)),
            Ended(_) | TimedOut(_) | Flooded => Fault::Link(error.to_string()).into(),
        })
    }

    fn restart(&mut self) {
        self.process.restart();
    }
}
