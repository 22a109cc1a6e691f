//! `kalaha` with no command: from its arguments to a game with a referee.

use std::path::{Path, PathBuf};

use game_console::{Console, Exit, Seconds, fresh_seed};
use kalaha_core::{History, Player};

use super::occupant::{Occupant, OccupantParser};
use super::referee::Referee;
use super::seat::Seat;
use crate::args::{GameArgs, SizeArgs};
use crate::record::{Record, Settings, Who};
use crate::session::Session;

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Who plays South; a bot of your own is cmd:COMMAND or kgp:PORT [default: human]
    #[arg(long, value_name = "WHO", value_parser = OccupantParser)]
    south: Option<Occupant>,
    /// Who plays North [default: human]
    #[arg(long, value_name = "WHO", value_parser = OccupantParser)]
    north: Option<Occupant>,
    /// Time for `best`, a hint and a KGP bot, 0.01 to 1000000 [default: a few seconds of work]
    #[arg(long, value_name = "SECONDS")]
    pub think: Option<Seconds>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Go on with the last game that was played on a terminal
    #[arg(long = "continue", conflicts_with = "resume")]
    pub continues: bool,
    /// Before a move that throws away the result or several seeds, say why and ask
    #[arg(long)]
    pub tutor: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

pub fn play(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    let file = Record::file_to_resume(args.resume.as_deref(), args.continues, console)?;
    let mut record = args.record(file.as_deref())?;
    let [south, north] = Player::ALL.map(|player| args.seat(player, &mut record.settings, console));
    let seats = [south?, north?];
    let look = args.game.look.or(record.kept_look);
    let mut session = Session::new(record, look, console);
    session.has_tutor = args.tutor;
    if args.continues {
        session.start_keeping()?;
    }
    Referee::new(session, seats).run()
}

impl PlayArgs {
    /// A new game, or the one in `file`. The players and their time change no rule, so they may
    /// differ from those that were saved.
    fn record(&self, file: Option<&Path>) -> Result<Record, Exit> {
        let mut record = match file {
            Some(path) => self.game.load(path, self.size)?,
            None => {
                let seed = self.game.seed();
                let history = History::new(self.game.start(self.size, seed)?);
                Record::new(history, Settings { seed, ..Settings::default() })
            }
        };
        record.settings.think = self.think.or(record.settings.think);
        Ok(record)
    }

    /// Fills a side's seat, and notes in the settings who sits there.
    fn seat(
        &self,
        side: Player,
        settings: &mut Settings,
        console: &mut Console,
    ) -> Result<Seat, Exit> {
        let given = [&self.south, &self.north][side as usize].clone();
        let occupant = given.unwrap_or(Occupant::Named(settings.who(side)));
        let (who, seat) = match occupant {
            Occupant::Bot(bot) => (Who::Bot, Seat::Bot(bot.seat(settings.think, None, console)?)),
            Occupant::Named(Who::Human) => (Who::Human, Seat::Human),
            Occupant::Named(who @ Who::Random) => (who, Seat::Random),
            Occupant::Named(who @ Who::Engine(level)) => (who, Seat::Engine(level)),
            Occupant::Named(Who::Bot) => {
                let flag = side.name();
                console.say(format_args!(
                    "{side} was a bot. To seat it again, add --{flag} cmd:COMMAND or kgp:PORT."
                ))?;
                (Who::Human, Seat::Human)
            }
        };
        settings.players[side as usize] = who;
        if who != Who::Human {
            settings.seed.get_or_insert_with(fresh_seed);
        }
        Ok(seat)
    }
}
