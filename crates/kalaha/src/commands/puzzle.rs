//! `kalaha puzzle`.

use game_console::{Console, Exit, fresh_seed, number_in};
use kalaha_core::{Game, Player, Position};
use kalaha_match::Seed;
use kalaha_solver::{Budget, Control, Puzzle, Solver};
use serde_json::json;

use crate::args::{LookArgs, RulesArgs, SizeArgs};
use crate::view::{self, Look};

/// Find the one move that wins
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalaha puzzle
  kalaha puzzle 4 3 --rng-seed 7

A puzzle needs at least 3 houses a side.")]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Make the puzzle that belongs to this number
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub rng_seed: Option<u64>,
    /// Print one puzzle with its answer, as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Clone, Copy)]
enum Reply {
    Sow(usize),
    GiveUp,
    Position,
}

pub fn run(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let position = Position::new(args.size.board()?, Player::South);
    let start = Game::from_position(position, args.rules.rules()?);
    let (mut seed, look) =
        (args.rng_seed.unwrap_or_else(fresh_seed), args.look.or(Look::default()));
    loop {
        let puzzle = find(&start, seed, console)?;
        if args.json {
            return console.say_json(&json!({
                "position": puzzle.game().to_string(),
                "best": puzzle.best(),
                "value": puzzle.value(),
                "seed": seed,
            }));
        }
        console.say(view::puzzle(puzzle.game(), seed, look))?;
        pose(&puzzle, look, console)?;
        if !console.confirm("Another?")? {
            return Ok(());
        }
        console.say("")?;
        seed = seed.wrapping_add(1);
    }
}

fn find(start: &Game, seed: u64, console: &Console) -> Result<Puzzle, Exit> {
    const LEAST: usize = Puzzle::MIN_MOVES;
    if start.num_houses() < LEAST {
        return Err(Exit::BadArguments(format!(
            "a puzzle has at least {LEAST} moves to choose from, so HOUSES must be {LEAST} or more"
        )));
    }
    let _bar = console.progress_bar_for("Making a puzzle");
    let found = Puzzle::find(start, &mut Seed(seed).for_start());
    found.map_err(Exit::failure)?.ok_or(Exit::failure(
        "games of this size and these rules gave no puzzle; try a size nearer to 6 4",
    ))
}

/// Takes answers until the right one comes, or the user gives up.
fn pose(puzzle: &Puzzle, look: Look, console: &mut Console) -> Result<(), Exit> {
    let (game, mut solver) = (puzzle.game(), Solver::new(Budget::default()));
    let mut explain =
        |house| solver.explain(game, Some(house), Control::default()).map_err(Exit::failure);
    let help = view::puzzle_help(game.rules());
    let prompt = look
        .prompt(game, format!("{}> ", game.active_player()), &help)
        .word("give up", Reply::GiveUp)
        .word("position", Reply::Position);
    loop {
        match console.ask(&prompt, |typed| look.read_move(game, typed).map(Reply::Sow))? {
            Reply::Position => console.say(view::position(game))?,
            Reply::Sow(house) if house != puzzle.best() => {
                console.say(view::refutation(&explain(house)?, look))?;
            }
            Reply::Sow(_) => break console.say("Right!")?,
            Reply::GiveUp => break,
        }
    }
    console.say(view::explanation(&explain(puzzle.best())?, look))
}
