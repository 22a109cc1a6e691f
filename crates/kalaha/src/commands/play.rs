//! `kalaha` with no command: from its arguments to a game with a referee.

use std::path::PathBuf;

use game_console::{Console, Exit, Saver, Seconds, fresh_seed};
use kalaha_core::{History, Player};
use kalaha_match::Who;

use crate::args::{GameArgs, SizeArgs, WhoParser, seat};
use crate::player::Session;
use crate::referee::Referee;
use crate::saved::{FORMAT, Setup};
use crate::view;

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Who plays South; a bot of your own is cmd:COMMAND or kgp:PORT [default: human]
    #[arg(long, value_name = "WHO", value_parser = WhoParser)]
    south: Option<Who>,
    /// Who plays North [default: human]
    #[arg(long, value_name = "WHO", value_parser = WhoParser)]
    north: Option<Who>,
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

pub fn run(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    let mut saver = Saver::default();
    let (history, mut setup) =
        match saver.game_to_resume(FORMAT, args.resume.as_deref(), args.continues)? {
            Some(path) => args.game.load(&path, args.size)?,
            None => {
                let seed = args.game.seed();
                (
                    History::new(args.game.start(args.size, seed)?),
                    Setup { seed, ..Setup::default() },
                )
            }
        };
    // The players, their time and the look change no rule, so they may differ from those saved.
    setup.think = args.think.or(setup.think);
    setup.look = args.game.look.or(setup.look);
    let mut seats = [None, None];
    for (side, given) in Player::ALL.into_iter().zip([&args.south, &args.north]) {
        let (limits, who) = (setup.limits(None), &mut setup.players[side.index()]);
        given.iter().for_each(|given| who.clone_from(given));
        if *who == Who::AbsentBot {
            let flag = side.name();
            console.say(format_args!(
                "{side} was a bot. To seat it again, add --{flag} cmd:COMMAND or kgp:PORT."
            ))?;
            *who = Who::Human;
        }
        seats[side.index()] = seat(who, history.start().rules(), limits, console)?;
    }
    if seats.iter().any(Option::is_some) {
        setup.seed.get_or_insert_with(fresh_seed);
    }

    let welcome = view::welcome(&history, &setup);
    let session = Session::new(history, setup, console);
    let mut session = Session { saver, has_tutor: args.tutor, is_kept: args.continues, ..session };
    session.keep()?;
    session.console.say(welcome)?;
    Referee { session, seats }.run()
}
