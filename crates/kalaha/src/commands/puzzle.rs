//! `kalaha puzzle`.

use game_console::{Console, Exit, Saver, daily_seed, fresh_seed, next_seed, number_in};
use kalaha_core::{Game, History, Player, Position, Timeline};
use kalaha_match::Seed;
use kalaha_solver::{Control, Puzzle};
use serde_json::json;

use crate::args::{LookArgs, RulesArgs, SizeArgs};
use crate::player::{Query, Session};
use crate::saved::{FORMAT, Setup};
use crate::view::{self, Look, Place};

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
    #[arg(long, visible_alias = "seed", value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub rng_seed: Option<u64>,
    /// Make today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "rng_seed")]
    pub daily: bool,
    /// Print one puzzle with its answer, as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Clone)]
enum Request {
    Sow(usize),
    GiveUp,
    Next,
    Leave,
    Query(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Query(query)
    }
}

pub fn run(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let position = Position::new(args.size.board()?, Player::South);
    let start = Game::from_position(position, args.rules.rules()?);
    let seed = if args.daily { daily_seed() } else { args.rng_seed.unwrap_or_else(fresh_seed) };
    if args.json {
        let puzzle = find(&start, seed, console)?;
        return console.say_json(&json!({
            "position": puzzle.game().to_string(),
            "best": puzzle.best(),
            "value": puzzle.value(),
            "seed": seed,
        }));
    }
    pose_series(&start, seed, args.daily, args.look.or(Look::default()), console).map(drop)
}

/// Poses puzzles from games like `start` until the user has had enough. Returns the next seed.
pub fn pose_series(
    start: &Game,
    mut seed: u64,
    mut is_daily: bool,
    look: Look,
    console: &mut Console,
) -> Result<u64, Exit> {
    let start = Game::from_position(Position::new(*start.board(), Player::South), start.rules());
    loop {
        let puzzle = find(&start, seed, console)?;
        console.postpone(view::seed_of_puzzle(seed));
        let timeline = Timeline::new(History::new(puzzle.game().clone()));
        let setup = Setup { look, ..Setup::default() };
        let wants_more =
            pose(&puzzle, &mut Session::new(timeline, setup, Saver::new(FORMAT), console))?;
        seed = next_seed(seed, std::mem::take(&mut is_daily));
        if !wants_more {
            return Ok(seed);
        }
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

/// Takes answers until the user is done with this puzzle, and returns whether another is wanted.
fn pose(puzzle: &Puzzle, session: &mut Session) -> Result<bool, Exit> {
    let (game, look) = (puzzle.game(), session.look());
    let explain = |house, session: &mut Session| {
        session.solver.explain(game, Some(house), Control::default()).map_err(Exit::failure)
    };
    session.console.say(view::puzzle(game, look))?;
    let mut is_solved = false;
    loop {
        match read_request(game, is_solved, session)? {
            Request::Query(query) => query.answer(session)?,
            Request::Sow(house) if house != puzzle.best() => {
                let why = explain(house, session)?;
                session.console.say(view::refutation(&why, look))?;
            }
            answer @ (Request::Sow(_) | Request::GiveUp) => {
                if matches!(answer, Request::Sow(_)) {
                    session.console.say("Right!")?;
                }
                let why = explain(puzzle.best(), session)?;
                session.console.say(view::explanation(&why, look))?;
                session.console.catch_up()?;
                is_solved = true;
            }
            last @ (Request::Next | Request::Leave) => {
                if !is_solved {
                    session.console.catch_up()?;
                }
                return Ok(matches!(last, Request::Next));
            }
        }
    }
}

fn read_request(game: &Game, is_solved: bool, session: &mut Session) -> Result<Request, Exit> {
    let look = session.look();
    let text =
        if is_solved { "Another? (y/n) ".into() } else { format!("{}> ", game.active_player()) };
    let prompt = Query::prompt(text, Place::Puzzle, game, look)
        .word("new", Request::Next)
        .word("back", Request::Leave);
    if is_solved {
        let prompt = prompt.yes_or_no(Request::Next, Request::Leave);
        return session.console.ask(&prompt, |_| Err("Type y for yes or n for no.".into()));
    }
    let prompt = prompt.word("give up", Request::GiveUp).word("resign", Request::GiveUp);
    session.console.ask(&prompt, |typed| look.read_move(game, typed).map(Request::Sow))
}
