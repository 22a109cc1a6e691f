//! `master puzzle`.

use game_console::{Console, Exit, Host, SheetArgs, number_in, one_of};
use game_dialogue::Series;
use mastermind_play::{Puzzles, Sitting};
use mastermind_solver::Level;

use crate::args::GameArgs;
use crate::game::sit;

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// The reasoning that it needs: one row at a time, two side by side, or a supposition
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = one_of::<Level>(Level::ALL.iter().map(|it| it.name())))]
    level: Option<Level>,
    /// Make the same puzzle as earlier with this seed
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    seed: Option<u64>,
    /// Make today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    #[command(flatten)]
    sheet: SheetArgs,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let kind = Puzzles::new(args.game.notation()?, args.level);
    let series = match args.daily {
        true => Series::daily(kind, console),
        false => Series::new(kind, args.seed.unwrap_or_else(|| console.fresh_seed())),
    };
    if args.sheet.is_wanted() {
        return args.sheet.print(series, console);
    }
    sit(Sitting::puzzles(series, console)?, console)
}
