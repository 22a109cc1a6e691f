//! From the arguments to an assistant.

use game_console::{Console, Exit, Seconds, all_cores};
use kalaha_core::History;

use super::assistant::Assistant;
use crate::args::{GameArgs, SizeArgs};
use crate::look::{Look, View};
use crate::record::{Record, Settings};
use crate::session::Session;
use crate::view;

/// Get the best turn for a game of Mancala on a phone or a real board
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalaha assist                      Mancala with captures, and you start
  kalaha assist --rules avalanche    Avalanche
  kalaha assist --first north        the other player starts
  kalaha assist --shuffled           a board with random numbers of seeds

You are South, the left column. Type help at the prompt for its words.")]
pub struct AssistArgs {
    #[command(flatten)]
    size: SizeArgs,
    /// Begin by asking for the two columns of the board
    #[arg(long, conflicts_with = "position")]
    shuffled: bool,
    /// The longest wait for a proof, 0.01 to 1000000
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    think: Seconds,
    #[command(flatten)]
    game: GameArgs,
}

pub fn assist(args: &AssistArgs, console: &mut Console) -> Result<(), Exit> {
    let seed = args.game.seed();
    let start = args.game.start(args.size, seed)?;
    let look = args.game.look.or(Look { view: View::Upright, ..Look::default() });
    console.say(view::assist_welcome(start.rules(), look))?;
    seed.map_or(Ok(()), |seed| console.say(view::seed(seed)))?;

    let settings = Settings { seed, think: Some(args.think), ..Settings::default() };
    let mut session = Session::new(Record::new(History::new(start), settings), look, console);
    session.solver.set_budget(settings.budget().with_threads(all_cores()));
    Assistant::new(session).run(args.shuffled)
}
