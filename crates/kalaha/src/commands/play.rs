//! `kalaha` with no command: from its arguments to a game with a referee.

use game_console::{Console, Exit, KeptArgs, Seconds};
use game_dialogue::Wanted;
use kalaha_core::Player;
use kalaha_match::Who;
use kalaha_play::Sitting;

use crate::args::{GameArgs, SizeArgs, WhoParser};
use crate::referee::sit;
use crate::seats::Seats;

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    size: SizeArgs,
    /// Who plays South; a bot of your own is cmd:COMMAND or kgp:PORT [default: human]
    #[arg(long, value_name = "WHO", value_parser = WhoParser)]
    south: Option<Who>,
    /// Who plays North [default: human]
    #[arg(long, value_name = "WHO", value_parser = WhoParser)]
    north: Option<Who>,
    /// Time for `best`, a hint and a KGP bot, 0.01 to 1000000 [default: a few seconds of work]
    #[arg(long, value_name = "SECONDS")]
    think: Option<Seconds>,
    /// A bot that is silent for this long forfeits the game, 0.01 to 1000000 [default: 10]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<Seconds>,
    #[command(flatten)]
    kept: KeptArgs,
    /// Before a move that throws away the result or several seeds, say why and ask
    #[arg(long)]
    tutor: bool,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    let (earlier, saver) = args.kept.take_up(Wanted::Latest, console)?;
    let names_a_player = args.south.is_some() || args.north.is_some();
    if earlier.is_none() && !names_a_player {
        args.game.check_idle_seed(args.size)?;
    }
    let mut sheet = args.game.resume_or_start(earlier, args.size, console)?;
    if sheet.setup.is_assist() && (names_a_player || args.tutor) {
        let why = "this is a game of assist, which takes no --south, --north or --tutor";
        return Err(Exit::bad_arguments(why));
    }
    // The players, their time and the look change no rule, so they may differ from those saved.
    sheet.setup.think = args.think.or(sheet.setup.think);
    sheet.setup.look = args.game.look.or(sheet.setup.look);
    sheet.setup.has_tutor |= args.tutor;
    for (side, who) in Player::ALL.into_iter().zip([&args.south, &args.north]) {
        who.iter().for_each(|who| sheet.seat(side, who.clone(), console));
    }
    let seats = Seats::new(sheet.start(), &sheet.setup, args.timeout, console)?;
    sit(Sitting::open(sheet, saver, console), seats, console)
}
