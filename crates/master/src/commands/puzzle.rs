//! `master puzzle`.

use game_console::{Console, Exit, daily_seed, fresh_seed, next_seed, number_in};
use mastermind_core::rand::SeedableRng;
use mastermind_core::{Move, Notation};
use mastermind_solver::{Budget, Puzzle, Solver};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::args::GameArgs;
use crate::player::{Coach, Query};
use crate::view::{self, Draw, Place, exit_for};

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// Make the same puzzle as earlier with this seed
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Make today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Print one JSON object, with the secret
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Clone)]
enum Request {
    Answer(Move),
    GiveUp,
    Next,
    Leave,
    Ask(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Ask(query)
    }
}

pub fn run(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let seed = if args.daily { daily_seed() } else { args.seed.unwrap_or_else(fresh_seed) };
    if args.json {
        let puzzle = make(&notation, seed, console);
        let rows = puzzle.rows().iter().map(|&row| view::json::row(row, &notation, json!({})));
        let (rows, secret) = (Vec::from_iter(rows), notation.write(puzzle.secret()));
        return console.say_json(&json!({ "seed": seed, "rows": rows, "secret": secret }));
    }
    pose_series(&notation, seed, args.daily, console).map(drop)
}

/// Poses puzzles until the user has had enough. Returns the next seed.
pub fn pose_series(
    notation: &Notation,
    mut seed: u64,
    mut is_daily: bool,
    console: &mut Console,
) -> Result<u64, Exit> {
    console.say(view::welcome(Place::Puzzle, notation))?;
    loop {
        let puzzle = make(notation, seed, console);
        console.postpone(view::seed_of_puzzle(seed));
        let wants_more = pose(&puzzle, notation, console)?;
        seed = next_seed(seed, std::mem::take(&mut is_daily));
        if !wants_more {
            return Ok(seed);
        }
    }
}

fn make(notation: &Notation, seed: u64, console: &Console) -> Puzzle {
    let _bar = console.progress_bar_for("Making a puzzle");
    Solver::new(notation.rules(), Budget::default()).puzzle(&mut ChaCha8Rng::seed_from_u64(seed))
}

/// Takes answers until the user is done with this puzzle, and returns whether another is wanted.
fn pose(puzzle: &Puzzle, notation: &Notation, console: &mut Console) -> Result<bool, Exit> {
    let rows = puzzle.rows();
    console.say(rows.draw(notation))?;
    let (mut guesses, mut is_solved) = (0, false);
    loop {
        let ending = match read_request(notation, guesses, is_solved, console)? {
            Request::Answer(code) => {
                guesses += 1;
                if let Some((row, _)) = puzzle.contradicts(code).map_err(exit_for)? {
                    console.say(view::ruled_out(code, row, rows, notation))?;
                    continue;
                }
                view::cracked(guesses)
            }
            Request::GiveUp => view::revealed(puzzle.secret(), notation),
            Request::Ask(Query::Coach(question)) => {
                Coach { rows, notation, game: None }.answer(question, console)?;
                continue;
            }
            Request::Ask(_) => {
                console.say(rows.draw(notation))?;
                continue;
            }
            last @ (Request::Next | Request::Leave) => {
                if !is_solved {
                    console.catch_up()?;
                }
                return Ok(matches!(last, Request::Next));
            }
        };
        console.say(ending)?;
        console.catch_up()?;
        is_solved = true;
    }
}

fn read_request(
    notation: &Notation,
    guesses: usize,
    is_solved: bool,
    console: &mut Console,
) -> Result<Request, Exit> {
    let text = if is_solved { "Another puzzle? (y/n) " } else { "The code> " };
    let prompt = Query::prompt(text, Place::Puzzle, notation)
        .word("new", Request::Next)
        .word("back", Request::Leave);
    if is_solved {
        let prompt = prompt.yes_or_no(Request::Next, Request::Leave);
        return console.ask(&prompt, |_| Err("Type y for yes or n for no.".into()));
    }
    let prompt = prompt.word("give up", Request::GiveUp).word("resign", Request::GiveUp);
    console
        .ask(&prompt, |typed| view::read_code(typed, notation, guesses == 0).map(Request::Answer))
}
