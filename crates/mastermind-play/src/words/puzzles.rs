//! Puzzles, by themselves or while a game waits.

use game_dialogue::common::{self, YES_OR_NO};
use game_dialogue::{Answer, Detail, Exit, Host, Part, Reply, Saver, Series, wrapped};
use mastermind_core::{Board, Move};
use mastermind_solver::Level;

use super::{Typed, Word};
use crate::sitting::Place::{Play, Puzzle, Respond};
use crate::sitting::{self, Origin, Puzzles, Scoresheet, Sitting, Solving};
use crate::text::{commentary, refusal};

impl Sitting {
    /// Poses the first puzzle of `series`, and gives the first screen.
    ///
    /// # Errors
    /// If there is no such puzzle.
    pub fn puzzles(series: Series<Puzzles>, host: &dyn Host) -> Result<(Self, Reply), Exit> {
        let notation = series.kind().notation.clone();
        let unplayed = sitting::Play::new(notation, Origin::Seed(0), Board::DEFAULT_ROWS)?;
        let mut sitting = Self::new(Scoresheet::Play(unplayed), Saver::default());
        let screen = sitting.pose(series, false, host)?;
        Ok((sitting, screen))
    }

    pub(super) fn read_answer(&self, solving: &Solving, typed: &str) -> Result<Typed, String> {
        if solving.is_solved {
            return Err(YES_OR_NO.into());
        }
        let code = refusal::read_secret(typed, self.notation(), solving.wrong_answers == 0)?;
        Ok(Typed::deed(move |sitting, _| sitting.answer(code)))
    }

    /// Shows the secret, or that it `is_cracked`, and then how to find it.
    pub(super) fn end_puzzle(&mut self, is_cracked: bool, detail: Detail) -> Answer {
        let Solving { series, posed, wrong_answers, is_solved, .. } = self.solving()?;
        *is_solved = true;
        let result = match is_cracked {
            true => commentary::cracked(*wrong_answers + 1),
            false => commentary::revealed(posed.puzzle.secret(), &series.kind().notation),
        };
        let seed = posed.seed();
        Ok(Reply::from(result).and(self.show_solution(detail)?).and(seed))
    }

    /// From its first step on.
    pub(super) fn show_solution(&mut self, detail: Detail) -> Answer {
        self.solving()?.steps_shown = 0;
        self.show_more(detail)
    }

    fn show_more(&mut self, detail: Detail) -> Answer {
        let Solving { posed, steps_shown, .. } = self.solving()?;
        let page;
        (page, *steps_shown) = posed.solution(*steps_shown, detail);
        Ok(page)
    }

    /// With a `level`, the puzzles are of that level from now on.
    pub(super) fn next_puzzle(&mut self, level: Option<Level>, host: &dyn Host) -> Answer {
        let solving = self.solving()?;
        let (mut series, seed) = (solving.series.clone(), solving.untold_seed());
        let kind = series.kind().clone();
        let wish = level.map_or(kind.clone(), |_| Puzzles::new(kind.notation, level));
        let (posed, _, excuse) = series.make_of(wish, host)?;
        *solving = Solving::new(series, posed, solving.has_game);
        Ok(Reply::from(seed).and(excuse).and(solving.posed.task()))
    }

    pub(super) fn leave_puzzles(&mut self) -> Answer {
        let Some(solving) = self.solving.take_if(|solving| solving.has_game) else {
            return Ok(Part::Leave.into());
        };
        self.puzzle_seed = Some(solving.series.next_seed());
        let board = match self.place() {
            Respond => Reply::from(self.computers_board()).and(self.computers_guess()),
            _ => self.board().into(),
        };
        Ok(Reply::from(solving.untold_seed()).and("Back to your game.").and(board))
    }

    pub(super) fn solving(&mut self) -> Result<&mut Solving, String> {
        self.solving.as_mut().ok_or("There is no puzzle here.".into())
    }

    fn pose(
        &mut self,
        mut series: Series<Puzzles>,
        has_game: bool,
        host: &dyn Host,
    ) -> Result<Reply, Exit> {
        let (posed, _) = series.make(host)?;
        let task = posed.task();
        self.solving = Some(Solving::new(series, posed, has_game));
        Ok(self.welcome().and(task))
    }

    fn answer(&mut self, code: Move) -> Answer {
        let Some(objection) = self.coach().objection(code) else {
            return self.end_puzzle(true, Detail::Brief);
        };
        self.solving()?.wrong_answers += 1;
        Ok(wrapped(&format!("No. {objection}")).into())
    }
}

impl Solving {
    pub(super) fn untold_seed(&self) -> Option<String> {
        (!self.is_solved).then(|| self.posed.seed())
    }
}

pub fn puzzle(sitting: &Sitting) -> Word {
    Word::doing(&["puzzle"], |sitting, _, host| {
        // A puzzle with the game's own seed would have its secret.
        let unlike_the_games =
            sitting.game.play()?.origin().seed().map(|it| it.wrapping_add(1_000_000));
        let seed = sitting.puzzle_seed.or(unlike_the_games).unwrap_or_else(|| host.fresh_seed());
        let series = Series::new(Puzzles::new(sitting.notation().clone(), None), seed);
        Ok(sitting.pose(series, true, host)?)
    })
    .help_in(sitting.detail_of_play(), "find the one code that fits a few rows")
    .on_first_screen(true)
    .refused(match sitting.place() {
        Puzzle => Some("This is a puzzle. For another, type new."),
        _ => sitting.unless_at(&[Play, Respond]),
    })
}

pub fn solution(sitting: &Sitting) -> Word {
    Word::doing(&["solution", "solution all"], |sitting, typed, _| {
        match sitting.solving()?.is_solved {
            true => sitting.show_solution(common::detail(typed)),
            false => sitting.end_puzzle(false, common::detail(typed)),
        }
    })
    .help("see the secret and the steps to it; solution all has them at once")
    .refused(only_in_a_puzzle(sitting))
}

pub fn more(sitting: &Sitting) -> Word {
    let refusal = sitting.solving.as_ref().and_then(|it| match it.is_solved {
        false => Some("For another clue, type clue."),
        true => (it.steps_shown >= it.posed.steps.len()).then_some("That was the last step."),
    });
    Word::doing(&["more"], |sitting, _, _| sitting.show_more(Detail::Brief))
        .help("see the next steps of the solution")
        .on_enter(true)
        .refused(refusal.or(only_in_a_puzzle(sitting)))
}

pub fn back(sitting: &Sitting) -> Word {
    Word::doing(&["back"], |sitting, _, _| sitting.leave_puzzles())
        .help("stop solving puzzles, and return to your game if there is one")
        .refused(only_in_a_puzzle(sitting))
}

fn only_in_a_puzzle(sitting: &Sitting) -> Option<&'static str> {
    sitting.solving.is_none().then_some("That word works in a puzzle, which master puzzle starts.")
}
