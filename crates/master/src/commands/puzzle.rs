//! `master puzzle`.

use game_console::{Console, Exit, fresh_seed, number_in};
use mastermind_core::rand::SeedableRng;
use mastermind_core::{Move, Notation};
use mastermind_solver::{Budget, Puzzle, Solver};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::args::GameArgs;
use crate::view::{self, Draw, exit_for};

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// Make the same puzzle as earlier with this seed
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Print one JSON object, with the secret
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

pub fn run(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let solver = Solver::new(notation.rules(), Budget::default());
    let make = |seed, console: &Console| {
        let _bar = console.progress_bar_for("Making a puzzle");
        solver.puzzle(&mut ChaCha8Rng::seed_from_u64(seed))
    };
    let mut seed = args.seed.unwrap_or_else(fresh_seed);
    if args.json {
        let puzzle = make(seed, console);
        let rows = puzzle.rows().iter().map(|&row| view::json::row(row, &notation, json!({})));
        let (rows, secret) = (Vec::from_iter(rows), notation.write(puzzle.secret()));
        return console.say_json(&json!({ "seed": seed, "rows": rows, "secret": secret }));
    }
    console.say(view::puzzle_welcome(&notation))?;
    loop {
        let puzzle = make(seed, console);
        console.say(format_args!("\nTo see this puzzle again: --seed {seed}"))?;
        console.say(puzzle.rows().draw(&notation))?;
        pose(&puzzle, &notation, console)?;
        if !console.confirm("Another puzzle?")? {
            return Ok(());
        }
        seed = seed.wrapping_add(1);
    }
}

/// Takes answers until one is right, or the user gives up.
fn pose(puzzle: &Puzzle, notation: &Notation, console: &mut Console) -> Result<(), Exit> {
    let help = view::puzzle_help(notation);
    let prompt = view::code_prompt("The code> ", &help, notation).word("give up", None::<Move>);
    let mut guesses = 0;
    while let Some(answer) =
        console.ask(&prompt, |typed| view::read_code(typed, notation).map(Some))?
    {
        guesses += 1;
        match puzzle.contradicts(answer).map_err(exit_for)? {
            Some((row, _)) => console.say(view::ruled_out(answer, row, puzzle.rows(), notation))?,
            None => return console.say(view::cracked(guesses)),
        }
    }
    console.say(view::revealed(puzzle.secret(), notation))
}
