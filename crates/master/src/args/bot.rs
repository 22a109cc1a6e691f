//! The flags that name another program as the codebreaker.

use game_console::{Seconds, Subprocess};
use mastermind_core::Notation;

use crate::bot::{Bot, Protocol};

#[derive(Debug, clap::Args)]
pub struct BotArgs {
    /// Let this program guess. It reads a line, `start` or the rows so far (`RRWW 1 1, RRGB 0 2`),
    /// and writes its guess; or see --protocol in --help
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["strategy", "width"])]
    pub bot: Option<String>,
    /// How that program talks. With turns it is started for each game, writes a guess, reads the
    /// response (`1 2`), and so on
    #[arg(long, value_name = "P", value_enum, default_value_t, ignore_case = true)]
    #[arg(requires = "bot", help_heading = "More options")]
    pub protocol: Protocol,
    /// How long that program may take for a guess
    #[arg(long, value_name = "SECONDS", default_value_t = Seconds::whole(10), requires = "bot")]
    #[arg(help_heading = "More options")]
    pub timeout: Seconds,
}

impl BotArgs {
    pub fn bot<'a>(&self, notation: &'a Notation) -> Option<Bot<'a>> {
        let process = Subprocess::new(self.bot.as_ref()?);
        Some(Bot::new(process, self.protocol, self.timeout, notation))
    }
}
