//! `master puzzle`.

use game_console::{Console, Exit, fresh_seed};
use mastermind_core::rand::SeedableRng;
use mastermind_core::{Move, Notation};
use mastermind_solver::{Budget, Puzzle, Solver};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::json::{self, PlainRow};
use crate::args::PuzzleArgs;
use crate::thinking::exit_for;
use crate::view::{self, Draw};

#[derive(Serialize)]
struct Report {
    seed: u64,
    rows: Vec<PlainRow>,
    secret: String,
}

pub fn puzzle(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let solver = Solver::new(notation.rules(), Budget::default());
    let make = |seed, console: &Console| {
        let _bar = console.progress_bar_for("Making a puzzle");
        solver.puzzle(&mut ChaCha8Rng::seed_from_u64(seed))
    };
    let mut seed = args.seed.unwrap_or_else(fresh_seed);
    if args.json {
        let puzzle = make(seed, console);
        let rows = puzzle.rows().iter().map(|&row| PlainRow::of(row, &notation)).collect();
        return json::say(&Report { seed, rows, secret: notation.write(puzzle.secret()) }, console);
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
