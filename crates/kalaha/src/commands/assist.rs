//! `kalaha assist`: advice beside a game that is played elsewhere.

use game_console::{Console, Exit, KeptArgs, Seconds};
use game_dialogue::Wanted;
use kalaha_play::{Scoresheet, Sitting};

use crate::args::{GameArgs, SizeArgs};
use crate::referee::sit;
use crate::seats::Seats;

const THINK: Seconds = Seconds::whole(10);

/// Get the best turn for a game of Mancala on a phone or a real board
#[derive(Debug, clap::Args)]
#[command(after_long_help = "\
Examples:
  kalaha assist                      Mancala with captures, and you start
  kalaha assist --rules avalanche    Avalanche
  kalaha assist --first north        the other player starts
  kalaha assist --shuffled           a board with random numbers of seeds
  kalaha assist --name phone         one of several games that go on at once

You are South, the left column. Type help at the prompt for its words.")]
pub struct AssistArgs {
    #[command(flatten)]
    size: SizeArgs,
    /// Begin by asking for the two columns of the board
    #[arg(long, conflicts_with = "position")]
    shuffled: bool,
    /// The longest wait for a proof, 0.01 to 1000000 [default: 10]
    #[arg(long, value_name = "SECONDS")]
    think: Option<Seconds>,
    #[command(flatten)]
    kept: KeptArgs,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &AssistArgs, console: &mut Console) -> Result<(), Exit> {
    let (earlier, saver) = args.kept.take_up::<Scoresheet>(Wanted::LatestAssist, console)?;
    if earlier.as_ref().is_some_and(|it| !it.setup.is_assist()) && args.kept.resume.is_none() {
        return Err(Exit::bad_arguments(
            "that is not a game of assist; to go on with it, leave out assist",
        ));
    }
    let mut sheet = args.game.resume_or_start(earlier, args.size, console)?;
    sheet.assist(args.shuffled);
    sheet.setup.look = args.game.look.or(sheet.setup.look);
    sheet.setup.think = args.think.or(sheet.setup.think).or(Some(THINK));
    sit(Sitting::open(sheet, saver, console), Seats::default(), console)
}
