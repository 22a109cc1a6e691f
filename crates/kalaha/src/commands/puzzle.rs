//! `kalaha puzzle`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use game_console::{
    Console, Exit, daily_seed, fresh_seed, next_seed, number_in, sentence, wrapped,
};
use kalaha_core::{Game, Player, Position};
use kalaha_match::Seed;
use kalaha_solver::{Difficulty, Puzzle, Theme};
use serde_json::{Value, json};

use crate::args::{LookArgs, RulesArgs, SizeArgs};
use crate::player::{Exercise, Goal, Next};
use crate::view::{self, Look, Place};

/// Find the one move that wins
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalaha puzzle
  kalaha puzzle --level easy --theme capture
  kalaha puzzle 4 3 --count 10 > sheet.txt

A puzzle needs at least 3 houses a side.")]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// How far you must look ahead: up to 3 sowings, up to 6, or further
    #[arg(long, ignore_case = true, value_parser = named(Difficulty::ALL, Difficulty::name))]
    pub level: Option<Difficulty>,
    /// The idea that wins
    #[arg(long, ignore_case = true, value_parser = named(Theme::ALL, Theme::name))]
    pub theme: Option<Theme>,
    /// Print a sheet of so many puzzles, with the solutions last, 1 to 1000
    #[arg(long, value_name = "N", value_parser = number_in(1..=1000_usize))]
    pub count: Option<usize>,
    /// Make the puzzle that belongs to this number
    #[arg(long, visible_alias = "seed", value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub rng_seed: Option<u64>,
    /// Make today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "rng_seed")]
    pub daily: bool,
    /// Print a line of JSON for each puzzle, with its answer
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub rules: RulesArgs,
}

/// One puzzle after another, each with a seed of its own.
pub struct Series {
    /// Gives the houses, the number of seeds and the rules.
    start: Game,
    level: Option<Difficulty>,
    theme: Option<Theme>,
    /// That of the next puzzle.
    pub seed: u64,
    is_daily: bool,
}

pub fn run(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let position = Position::new(args.size.board()?, Player::South);
    let start = Game::from_position(position, args.rules.rules()?);
    let seed = if args.daily { daily_seed() } else { args.rng_seed.unwrap_or_else(fresh_seed) };
    let mut series =
        Series { level: args.level, theme: args.theme, ..Series::new(&start, seed, args.daily) };
    let look = args.look.or(Look::default());
    match args.count {
        count if args.json => (0..count.unwrap_or(1)).try_for_each(|_| {
            let (puzzle, seed) = series.make(console)?;
            console.say_json(&report(&puzzle, seed))
        }),
        Some(count) => {
            let sheet = (0..count).map(|_| series.make(console)).collect::<Result<Vec<_>, _>>()?;
            console.say(view::sheet(&start, &sheet, look))
        }
        None => series.pose(look, console),
    }
}

impl Series {
    pub fn new(like: &Game, seed: u64, is_daily: bool) -> Self {
        let start = Game::from_position(Position::new(*like.board(), Player::South), like.rules());
        Self { start, level: None, theme: None, seed, is_daily }
    }

    /// Poses puzzles until the user has had enough.
    pub fn pose(&mut self, look: Look, console: &mut Console) -> Result<(), Exit> {
        let (mut puzzle, mut seed) = self.make(console)?;
        loop {
            console.postpone(view::seed_of_puzzle(seed, self.level, self.theme));
            let (solution, task) = (puzzle.solution(), view::puzzle_task(&puzzle));
            let exercise = Exercise { solution, goal: Goal::Win, task };
            let (next, wish) =
                (exercise.pose(Place::Puzzle, look, console)?, (self.level, self.theme));
            console.catch_up()?;
            match next {
                Next::Another => (),
                Next::Level(level) => self.level = Some(level),
                Next::Theme(theme) => self.theme = Some(theme),
                Next::Leave => return Ok(()),
            }
            (puzzle, seed) = match self.make(console) {
                // A wish that cannot be met must not end the series.
                Err(Exit::Failure(cause) | Exit::BadArguments(cause)) => {
                    console.say(wrapped(&sentence(cause)))?;
                    (self.level, self.theme) = wish;
                    self.make(console)?
                }
                made => made?,
            };
        }
    }

    /// The next puzzle, and its seed.
    fn make(&mut self, console: &Console) -> Result<(Puzzle, u64), Exit> {
        const LEAST: usize = Puzzle::MIN_MOVES;
        if self.start.num_houses() < LEAST {
            return Err(Exit::BadArguments(format!(
                "a puzzle has at least {LEAST} moves to choose from, so HOUSES must be {LEAST} or more"
            )));
        } else if let Some(theme) = self.theme.filter(|theme| !theme.fits(self.start.rules())) {
            let why = format!("these rules have no captures, and so no {} puzzle", theme.name());
            return Err(Exit::BadArguments(why));
        }
        let (_bar, seed) = (console.progress_bar_for("Making a puzzle"), self.seed);
        self.seed = next_seed(seed, std::mem::take(&mut self.is_daily));
        let rng = &mut Seed(seed).for_start();
        let (found, advice) = match (self.level, self.theme) {
            (None, None) => (Puzzle::find(&self.start, rng), "puzzle; try"),
            (level, theme) => (
                Puzzle::compose(&self.start, level, theme, rng),
                "such puzzle; try another level or theme, or",
            ),
        };
        let none =
            format!("games of this size and these rules gave no {advice} a size nearer to 6 4");
        Ok((found.map_err(Exit::failure)?.ok_or(Exit::Failure(none))?, seed))
    }
}

fn report(puzzle: &Puzzle, seed: u64) -> Value {
    json!({
        "position": puzzle.game().to_string(),
        "best": puzzle.best(),
        "value": puzzle.value(),
        "seed": seed,
        "level": puzzle.difficulty().name(),
        "theme": puzzle.theme().map(Theme::name),
        "line": Vec::from_iter(puzzle.solution().line().houses()),
    })
}

/// A parser that takes the name of one of `all`.
fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find =
        move |typed: String| all.into_iter().find(|&it| name(it).eq_ignore_ascii_case(&typed));
    PossibleValuesParser::new(all.map(name)).try_map(move |typed| find(typed).ok_or("no such name"))
}
