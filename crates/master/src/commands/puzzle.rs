//! `master puzzle`.

use game_console::{
    Console, Exit, daily_seed, fresh_seed, next_seed, number_in, one_of, sentence, wrapped,
};
use mastermind_core::rand::SeedableRng;
use mastermind_core::{Move, Notation};
use mastermind_solver::{Budget, Guide, Level, Solver};
use rand_chacha::ChaCha8Rng;

use crate::args::GameArgs;
use crate::player::{Coach, Query, Question};
use crate::view::{self, Draw, Place, Posed, exit_for};

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// The reasoning that it needs: one row at a time, two side by side, or a supposition
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = one_of::<Level>(Level::ALL.iter().map(|it| it.name())))]
    pub level: Option<Level>,
    /// Print a sheet of so many puzzles, with the solutions last, 1 to 1000
    #[arg(long, value_name = "N", value_parser = number_in(1..=1000_usize))]
    pub count: Option<usize>,
    /// Make the same puzzle as earlier with this seed
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Make today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Print a line of JSON for each puzzle, with the secret and the steps
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

/// One puzzle after another, each with a seed of its own.
pub struct Series<'a> {
    pub notation: &'a Notation,
    pub level: Option<Level>,
    /// That of the next puzzle.
    pub seed: u64,
    pub is_daily: bool,
}

#[derive(Clone)]
enum Request {
    Answer(Move),
    GiveUp,
    Solution,
    /// With a level, the puzzles are of that level from now on.
    Next(Option<Level>),
    Leave,
    Ask(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Ask(query)
    }
}

pub fn run(args: &PuzzleArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = &args.game.notation()?;
    let seed = if args.daily { daily_seed() } else { args.seed.unwrap_or_else(fresh_seed) };
    let mut series = Series { notation, level: args.level, seed, is_daily: args.daily };
    match args.count {
        count if args.json => (0..count.unwrap_or(1))
            .try_for_each(|_| series.make(console).and_then(|it| console.say_json(&it.json()))),
        Some(count) => series.print_sheet(count, console),
        None => series.pose(console),
    }
}

impl<'a> Series<'a> {
    /// Poses puzzles until the user has had enough.
    pub fn pose(&mut self, console: &mut Console) -> Result<(), Exit> {
        let mut posed = self.make(console)?;
        console.say(view::welcome(Place::Puzzle, self.notation))?;
        loop {
            console.postpone(view::seed_of_puzzle(posed.seed, self.level));
            let Request::Next(level) = converse(&posed, console)? else { return Ok(()) };
            self.level = level.or(self.level);
            posed = self.make(console).or_else(|exit| {
                // The size is fixed for this run, so a level that it lacks must not end the evening.
                let Exit::Failure(cause) = exit else { return Err(exit) };
                console.say(wrapped(&format!("{} Here is any puzzle.", sentence(cause))))?;
                self.level = None;
                self.make(console)
            })?;
        }
    }

    fn print_sheet(&mut self, count: usize, console: &mut Console) -> Result<(), Exit> {
        let sheet = (0..count).map(|_| self.make(console)).collect::<Result<Vec<_>, _>>()?;
        console.say(view::sheet_heading(self.notation))?;
        (1..).zip(&sheet).try_for_each(|(number, it)| console.say(it.on_a_sheet(number)))?;
        console.say("\n\nSolutions")?;
        (1..).zip(&sheet).try_for_each(|(number, it)| console.say(it.solution_on_a_sheet(number)))
    }

    fn make(&mut self, console: &Console) -> Result<Posed<'a>, Exit> {
        let _bar = console.progress_bar_for("Making a puzzle");
        let (notation, seed) = (self.notation, self.seed);
        self.seed = next_seed(seed, std::mem::take(&mut self.is_daily));
        let solver = Solver::new(notation.rules(), Budget::default());
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let puzzle = match self.level {
            None => solver.puzzle(rng),
            Some(level) => solver.puzzle_of(level, rng).ok_or(Exit::Failure(format!(
                "a game of this size gave no {level} puzzle; try another level, or a size nearer \
                 to 4 pegs and 6 colors"
            )))?,
        };
        let (level, steps) = puzzle.solution();
        Ok(Posed { puzzle, seed, level, steps, notation })
    }
}

/// Takes answers until the user is done with this puzzle, and returns what they want next.
fn converse(posed: &Posed, console: &mut Console) -> Result<Request, Exit> {
    let Posed { puzzle, notation, .. } = posed;
    let (coach, mut guide) =
        (Coach { rows: puzzle.rows(), notation, game: None }, Guide::default());
    console.say(posed.task())?;
    let (mut guesses, mut is_solved) = (0, false);
    loop {
        let answer = match read_request(notation, guesses, is_solved, console)? {
            Request::Answer(code) if code != puzzle.secret() => {
                guesses += 1;
                wrapped(&format!("No. {}", coach.objection(code).unwrap_or_default()))
            }
            end @ (Request::Answer(_) | Request::GiveUp) => {
                console.say(match end {
                    Request::GiveUp => view::revealed(puzzle.secret(), notation),
                    _ => view::cracked(guesses + 1),
                })?;
                console.say(posed.afterword())?;
                console.catch_up()?;
                is_solved = true;
                continue;
            }
            Request::Solution => posed.solution(),
            Request::Ask(Query::Coach(Question::Why(None))) if is_solved => posed.solution(),
            // All that can be known is the answer itself.
            Request::Ask(Query::Coach(Question::Notes)) => {
                view::notes_so_far(&guide.notes(notation.rules(), puzzle.rows()), notation)
            }
            Request::Ask(Query::Coach(question @ Question::Why(Some(_)))) => {
                coach.answer(question, &mut guide, console)?;
                continue;
            }
            Request::Ask(Query::Coach(_)) => {
                let nudge = coach.solver().nudge(puzzle.rows(), &mut guide).map_err(exit_for)?;
                coach.narrator().nudge(&nudge)
            }
            Request::Ask(_) => puzzle.rows().draw(notation),
            last @ (Request::Next(_) | Request::Leave) => {
                return if is_solved { Ok(last) } else { console.catch_up().and(Ok(last)) };
            }
        };
        console.say(answer)?;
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
        .word("new", Request::Next(None))
        .word("back", Request::Leave);
    let prompt = (Level::ALL.iter())
        .fold(prompt, |prompt, &level| prompt.word(level.name(), Request::Next(Some(level))));
    if is_solved {
        let prompt = prompt.word("solution", Request::Solution);
        let prompt = prompt.yes_or_no(Request::Next(None), Request::Leave);
        return console.ask(&prompt, |_| Err("Type y for yes or n for no.".into()));
    }
    let words = ["give up", "resign", "solution"];
    let prompt = words.into_iter().fold(prompt, |prompt, word| prompt.word(word, Request::GiveUp));
    console
        .ask(&prompt, |typed| view::read_secret(typed, notation, guesses == 0).map(Request::Answer))
}
