//! One exercise after another: puzzles, lessons, and mistakes that are tried again.

use game_dialogue::{Answer, Detail, Exit, Host, Part, Reply, Saver, Series, Spelled, sentence};
use kalaha_core::{Game, History, Player, Rules};
use kalaha_match::{Seed, Who};
use kalaha_solver::{Difficulty, Explanation, Lesson, Level, MoveReview, Puzzle, Theme};

use super::{EXERCISES, GAMES, Word};
use crate::sitting::{
    Look, POSITIONS_A_LESSON, Place, Puzzles, Scoresheet, Sitting, Solving, Syllabus,
};
use crate::text::commentary::BACK_TO_THE_GAME;
use crate::text::review::explain_move;
use crate::text::{lessons, puzzle};

impl Sitting {
    /// Poses the first puzzle of `series`, and gives the first screen.
    ///
    /// # Errors
    /// If there is no such puzzle.
    pub fn puzzles(series: Series<Puzzles>, host: &dyn Host) -> Result<(Self, Reply), Exit> {
        let unplayed = Scoresheet::new(History::new(series.kind().start.clone()));
        let mut sitting = Self::new(unplayed, Saver::default());
        let screen = sitting.first_puzzle(series, host)?;
        sitting.solving()?.has_game = false;
        Ok((sitting, screen))
    }

    /// Starts the lessons of this `seed`, and gives the first screen. A game follows them.
    ///
    /// # Errors
    /// If memory is not to be had.
    pub fn lessons(seed: u64, host: &dyn Host) -> Result<(Self, Reply), Exit> {
        let mut sheet = Scoresheet::new(History::new(Game::default()));
        (sheet.setup.seed, sheet.setup.has_tutor) = (Some(seed), true);
        sheet.seat(Player::North, Who::Engine(Level::Easy), host);
        let mut sitting = Self::new(sheet, Saver::default());
        let screen = sitting.teach(seed, 0, 0, host)?;
        sitting.solving()?.has_game = false;
        Ok((sitting, screen))
    }

    pub(super) fn next_exercise(&mut self, host: &dyn Host) -> Answer {
        match self.solving()?.syllabus.clone() {
            Syllabus::Puzzles { .. } => self.next_puzzle(None, None, host),
            Syllabus::Lessons { seed, drawn, index } => {
                Ok(self.teach(seed, drawn, index.saturating_add(1), host)?)
            }
            Syllabus::Mistakes { places, index, reviews } => {
                self.try_again(places, index.saturating_add(1), reviews, host)
            }
        }
    }

    /// With a `level` or a `theme`, the puzzles have that from now on.
    pub(super) fn next_puzzle(
        &mut self,
        level: Option<Difficulty>,
        theme: Option<Theme>,
        host: &dyn Host,
    ) -> Answer {
        let solving = self.solving()?;
        let Syllabus::Puzzles { mut series, .. } = solving.syllabus.clone() else {
            return Err("There is no puzzle here.".into());
        };
        let mut wish = series.kind().clone();
        (wish.level, wish.theme) =
            (level.map(Spelled).or(wish.level), theme.map(Spelled).or(wish.theme));
        let (puzzle, seed, excuse) = series.make_of(wish, host)?;
        Ok(Reply::from(solving.untold_seed()).and(excuse).and(self.pose(series, &puzzle, seed)))
    }

    pub(super) fn leave_exercises(&mut self, host: &dyn Host) -> Answer {
        let Some(solving) = self.solving.take_if(|solving| solving.has_game) else {
            return Ok(Part::Leave.into());
        };
        if let Syllabus::Puzzles { series, .. } = &solving.syllabus {
            self.puzzle_seed = Some(series.next_seed());
        }
        let board = match solving.syllabus {
            Syllabus::Mistakes { .. } => self.board(None),
            _ => self.arrive(host),
        };
        Ok(Reply::from(solving.untold_seed()).and(BACK_TO_THE_GAME).and(board))
    }

    fn first_puzzle(
        &mut self,
        mut series: Series<Puzzles>,
        host: &dyn Host,
    ) -> Result<Reply, Exit> {
        let (puzzle, seed) = series.make(host)?;
        Ok(self.pose(series, &puzzle, seed))
    }

    fn pose(&mut self, series: Series<Puzzles>, puzzle: &Puzzle, seed: u64) -> Reply {
        let (look, task) = (series.kind().look, puzzle::puzzle_task(puzzle));
        self.set(Syllabus::Puzzles { series, seed }, puzzle.solution().clone(), look, &task)
    }

    /// Sets the position with this `index`, or after the last one goes on to the game.
    fn teach(
        &mut self,
        seed: u64,
        drawn: u64,
        index: usize,
        host: &dyn Host,
    ) -> Result<Reply, Exit> {
        let number = index / POSITIONS_A_LESSON;
        let Some(&lesson) = Lesson::ALL.get(number) else { return Ok(self.graduate(host)) };
        let mut rng = Seed(seed).for_start();
        rng.set_word_pos(drawn.into());
        let puzzle = lesson.puzzle(&mut rng).map_err(Exit::failure)?;
        let puzzle = puzzle.ok_or(Exit::failure("no position was found for this lesson"))?;

        let syllabus = Syllabus::Lessons { seed, drawn: rng.get_word_pos() as u64, index };
        let text =
            index.is_multiple_of(POSITIONS_A_LESSON).then(|| lessons::lesson(number + 1, lesson));
        let task = lessons::lesson_task(lesson);
        Ok(Reply::from(text).and(self.set(
            syllabus,
            puzzle.solution().clone(),
            Look::default(),
            task,
        )))
    }

    fn graduate(&mut self, host: &dyn Host) -> Reply {
        let news = match self.solving.take().is_some_and(|solving| solving.has_game) {
            true => Reply::from(BACK_TO_THE_GAME),
            false => Reply::from(lessons::GRADUATION).and(self.prompt().also()).and(self.begin()),
        };
        news.and(self.arrive(host))
    }

    fn try_again(
        &mut self,
        places: Vec<usize>,
        index: usize,
        reviews: Vec<MoveReview>,
        host: &dyn Host,
    ) -> Answer {
        let Some(&place) = places.get(index) else { return self.leave_exercises(host) };
        let solution = explain_move(&self.sheet.timeline.whole_game(), &reviews, place)?;
        let task = puzzle::retry_task(&solution, place + 1, [index + 1, places.len()], self.look());
        Ok(self.set(Syllabus::Mistakes { places, index, reviews }, solution, self.look(), &task))
    }

    fn set(&mut self, syllabus: Syllabus, solution: Explanation, look: Look, task: &str) -> Reply {
        let has_game = self.solving.as_ref().is_none_or(|solving| solving.has_game);
        self.solving = Some(Solving::new(syllabus, solution, look, has_game));
        self.board(None).and(task).and(self.prompt().also())
    }

    fn puzzles_like_the_game(&self) -> Puzzles {
        Puzzles::new(self.sheet.start(), None, None, self.look())
    }
}

impl Solving {
    pub(super) fn untold_seed(&self) -> Option<String> {
        let Syllabus::Puzzles { series, seed } = &self.syllabus else { return None };
        (!self.is_solved).then(|| puzzle::seed_of_puzzle(*seed, series.kind()))
    }
}

pub fn puzzle(sitting: &Sitting) -> Word {
    Word::doing(&["puzzle"], |sitting, _, host| {
        let seed = sitting.puzzle_seed.or(sitting.sheet.setup.seed).unwrap_or(host.fresh_seed());
        Ok(sitting.first_puzzle(Series::new(sitting.puzzles_like_the_game(), seed), host)?)
    })
    .help("find the one move that wins; daily is today's puzzle")
    .on_first_screen(true)
    .refused(match sitting.place() {
        Place::Puzzle => Some("This is a puzzle. For another, type new."),
        _ => sitting.unless_at(&[Place::Play]),
    })
}

/// The help of `puzzle` names it.
pub fn daily(sitting: &Sitting) -> Word {
    Word::doing(&["daily"], |sitting, _, host| {
        Ok(sitting.first_puzzle(Series::daily(sitting.puzzles_like_the_game(), host), host)?)
    })
    .refused(sitting.unless_at(&[Place::Play]))
}

pub fn theme(sitting: &Sitting) -> Word {
    Word::doing(&Theme::ALL.map(Theme::name), |sitting, typed, host| {
        sitting.next_puzzle(None, Some(typed.parse().map_err(sentence)?), host)
    })
    .help_for("capture", Detail::Brief, "go on to that theme; also extra-turns, defence and hoard")
    .tried_as(&["defense"], "That theme is spelt defence.")
    .refused(sitting.unless_at(&[Place::Puzzle]))
}

pub fn learn(sitting: &Sitting) -> Word {
    Word::doing(&["learn"], |sitting, _, host| {
        let is_usual =
            (sitting.look(), sitting.game().rules()) == (Look::default(), Rules::default());
        let note = "The lessons have the standard rules and board. Your game keeps its own.";
        let seed = sitting.sheet.setup.seed.unwrap_or(host.fresh_seed());
        Ok(Reply::from((!is_usual).then_some(note)).and(sitting.teach(seed, 0, 0, host)?))
    })
    .help("take ten minutes of lessons for a beginner")
    .on_first_screen(true)
    .refused(sitting.unless_at(&[Place::Play]))
}

pub fn retry(sitting: &Sitting) -> Word {
    Word::doing(&["retry"], |sitting, _, host| match sitting.reviewed(host)? {
        review if review.mistakes.is_empty() => Err("There is no big mistake to try again.".into()),
        review => sitting.try_again(review.mistakes, 0, review.moves, host),
    })
    .help("try to do better where you made those mistakes")
    .refused(sitting.unless_at(GAMES))
}

pub fn back(sitting: &Sitting) -> Word {
    Word::doing(&["back"], |sitting, _, host| sitting.leave_exercises(host))
        .help("stop solving, and return to your game if there is one")
        .on_first_screen(sitting.is_at(&[Place::Retry]))
        .refused(sitting.unless_at(EXERCISES))
}
