//! `master assist`.

use game_console::{Console, Exit, KeptArgs};
use game_dialogue::Wanted;
use mastermind_play::{Assist, Scoresheet, Sitting};

use crate::args::BreakerArgs;
use crate::game::sit;

#[derive(Debug, clap::Args)]
pub struct AssistArgs {
    #[command(flatten)]
    kept: KeptArgs,
    #[command(flatten)]
    breaker: BreakerArgs,
}

pub fn run(AssistArgs { kept, breaker }: &AssistArgs, console: &mut Console) -> Result<(), Exit> {
    let (strategy, _) = breaker.plan()?;
    let (earlier, saver) = kept.take_up(Wanted::LatestAssist, console)?;
    let mut game = match earlier {
        Some(Scoresheet::Play(_)) => {
            return Err(Exit::bad_arguments(
                "that is not a game of assist; to go on with it, leave out assist",
            ));
        }
        Some(game) => breaker.game.resume(game)?,
        None => Scoresheet::Assist(Assist::new(breaker.game.notation()?)),
    };
    // The strategy changes no rule, so it may differ from the one that was saved.
    if let Scoresheet::Assist(assist) = &mut game
        && (breaker.strategy.is_some() || breaker.width.is_some())
    {
        (assist.strategy, assist.width) = (strategy, breaker.width);
    }
    sit(Sitting::open(game, saver, console)?, console)
}
