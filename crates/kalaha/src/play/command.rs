//! `kalaha` with no command: from its arguments to a game with a referee.

use std::path::PathBuf;

use game_console::{Console, Exit, Seconds, agree, fresh_seed, one_of};
use kalaha_core::{History, Player};

use super::referee::Referee;
use crate::args::{GameArgs, SizeArgs};
use crate::record::{Record, Settings, Who};
use crate::session::Session;

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Who plays South [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of::<Who>(Who::all().map(Who::name)))]
    pub south: Option<Who>,
    /// Who plays North [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of::<Who>(Who::all().map(Who::name)))]
    pub north: Option<Who>,
    /// Time for `best` and for a hint, 0.01 to 1000000 [default: about 2 seconds of work]
    #[arg(long, value_name = "SECONDS")]
    pub think: Option<Seconds>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameArgs,
}

pub fn play(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    Referee::new(Session::new(args.record()?, args.game.look(), console)).run()
}

impl PlayArgs {
    /// The game to play: a new one, or the one to resume.
    fn record(&self) -> Result<Record, Exit> {
        let Some(path) = &self.resume else {
            let players = [self.south, self.north].map(Option::unwrap_or_default);
            let has_computer = players.iter().any(|&who| who != Who::Human);
            let seed = self.game.seed().or_else(|| has_computer.then(fresh_seed));
            let start = self.game.start(self.size, seed)?;
            return Ok(Record::new(
                History::new(start),
                Settings { players, seed, think: self.think },
            ));
        };
        let mut record = self.game.load(path, self.size)?;
        let saved = &mut record.settings;
        agree("--south", self.south, saved.who(Player::South))?;
        agree("--north", self.north, saved.who(Player::North))?;
        saved.think = saved.think.or(self.think);
        saved.think.map_or(Ok(()), |think| agree("--think", self.think, think))?;
        Ok(record)
    }
}
