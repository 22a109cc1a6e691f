//! `kalaha` with no command: from its arguments to a game with a referee.

use game_console::{Console, Exit, KeptArgs, Saver, Seconds};
use kalaha_core::Player;
use kalaha_match::Who;

use super::assist;
use crate::args::{GameArgs, SizeArgs, WhoParser};
use crate::player::Session;
use crate::referee::Referee;
use crate::saved::FORMAT;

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
    /// A bot that is silent for this long forfeits the game, 0.01 to 1000000 [default: 10]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<Seconds>,
    #[command(flatten)]
    kept: KeptArgs,
    /// Before a move that throws away the result or several seeds, say why and ask
    #[arg(long)]
    pub tutor: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

pub fn run(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    let mut saver = Saver::new(FORMAT);
    let path = saver.take_up(&args.kept, |_| true)?;
    if path.is_none() && args.south.is_none() && args.north.is_none() {
        args.game.check_idle_seed(args.size)?;
    }
    let (timeline, mut setup) = args.game.load_or_start(path.as_deref(), args.size)?;
    // The players, their time and the look change no rule, so they may differ from those saved.
    setup.think = args.think.or(setup.think);
    setup.look = args.game.look.or(setup.look);
    if setup.is_assist {
        if args.south.is_some() || args.north.is_some() || args.tutor {
            let why = "this is a game of assist, which takes no --south, --north or --tutor";
            return Err(Exit::bad_arguments(why));
        }
        return assist::resume(Session::new(timeline, setup, saver, console));
    }
    setup.has_tutor |= args.tutor;

    let mut session = Session::new(timeline, setup, saver, console);
    for (side, who) in Player::ALL.into_iter().zip([&args.south, &args.north]) {
        who.iter().for_each(|who| session.seat(side, who.clone()));
    }
    let mut referee = Referee::new(session, args.timeout)?;
    referee.session.begin()?;
    referee.run()
}
