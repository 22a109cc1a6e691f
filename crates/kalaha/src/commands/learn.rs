//! `kalaha learn`.

use game_console::{Console, Exit, Saver, fresh_seed, number_in};
use kalaha_core::{Game, History, Rules, Timeline};
use kalaha_match::{Seed, Who};
use kalaha_solver::{Lesson, Level};

use crate::args::{DEFAULT_HOUSES, DEFAULT_SEEDS};
use crate::player::{Exercise, Goal, Next, Session};
use crate::referee::Referee;
use crate::saved::{FORMAT, Setup};
use crate::view::{self, Look, Place};

const POSITIONS_A_LESSON: usize = 2;

/// Learn the game in ten minutes, from the first sowing to a game against easy
#[derive(Debug, clap::Args)]
pub struct LearnArgs {
    /// Make the positions that belong to this number
    #[arg(long, visible_alias = "seed", value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub rng_seed: Option<u64>,
}

pub fn run(args: &LearnArgs, console: &mut Console) -> Result<(), Exit> {
    let seed = args.rng_seed.unwrap_or_else(fresh_seed);
    if !teach(seed, console)? {
        return Ok(());
    }
    console.say(view::GRADUATION)?;
    let start =
        Game::new(DEFAULT_HOUSES, DEFAULT_SEEDS, Rules::default()).map_err(Exit::failure)?;
    let players = [Who::Human, Who::Engine(Level::Easy)];
    let setup = Setup { players, seed: Some(seed), has_tutor: true, ..Setup::default() };
    let session =
        Session::new(Timeline::new(History::new(start)), setup, Saver::new(FORMAT), console);
    let mut referee = Referee::new(session, None)?;
    referee.session.open()?;
    referee.run()
}

/// Goes through the lessons, and returns whether the user stayed to their end.
pub fn teach(seed: u64, console: &mut Console) -> Result<bool, Exit> {
    let rng = &mut Seed(seed).for_start();
    for (number, lesson) in (1..).zip(Lesson::ALL) {
        console.say(view::lesson(number, lesson))?;
        for _ in 0..POSITIONS_A_LESSON {
            let puzzle = lesson.puzzle(rng).map_err(Exit::failure)?;
            let puzzle = puzzle.ok_or(Exit::failure("no position was found for this lesson"))?;
            let goal = match lesson {
                Lesson::Sowing | Lesson::ExtraTurn | Lesson::Capture => Goal::Sowing,
                Lesson::Chain | Lesson::Defence | Lesson::SetUp => Goal::Turn,
                Lesson::Hoard => Goal::Win,
            };
            let exercise =
                Exercise { solution: puzzle.solution(), goal, task: view::lesson_task(lesson) };
            if let Next::Leave = exercise.pose(Place::Lesson, Look::default(), console)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
