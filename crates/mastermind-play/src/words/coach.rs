//! The words that ask the solver.

use game_dialogue::{Answer, Detail, Host, common, sentence};

use super::Word;
use crate::sitting::Place::{Assist, Play, Puzzle, Respond};
use crate::sitting::{Awaited, Sitting, Stage};
use crate::text::coach::Coach;
use crate::text::{against, clues, facts, refusal, review};

impl Sitting {
    pub(super) fn coach(&self) -> Coach<'_> {
        match self.solving {
            Some(_) => Coach { rows: self.rows(), notation: self.notation(), game: None },
            None => Coach::of(&self.game),
        }
    }

    /// Only help with a game that still goes on counts.
    pub(super) fn count_hint(&mut self) {
        let is_open = self.is_in_play() && !self.is_over();
        if let (Ok(play), true) = (self.game.play_mut(), is_open) {
            play.aids.hints = play.aids.hints.saturating_add(1);
        }
    }

    /// There is no `answer` if its search was stopped.
    fn help_with(&mut self, answer: Option<String>) -> Answer {
        let answer = answer.ok_or("Stopped.")?;
        self.count_hint();
        Ok(answer.into())
    }

    fn give_clue(&mut self) -> Answer {
        if self.is_at(&[Play]) && self.is_over() {
            return Err(clues::NO_CLUE_AFTER_THE_GAME.into());
        }
        let (solver, rows) = (self.coach().solver(), self.rows().to_vec());
        let clues = self.solving.as_mut().map_or(&mut self.clues, |solving| &mut solving.clues);
        let nudge = clues.next(&solver, &rows).map_err(sentence)?;
        self.help_with(Some(self.coach().narrator().nudge(&nudge)))
    }

    fn explain(&mut self, typed: &str, host: &dyn Host) -> Answer {
        let code = match (&self.solving, &self.stage) {
            (None, &Stage::Responding(guess)) => {
                return Ok(against::response_of_code(typed, guess, self.notation()).into());
            }
            _ if !typed.is_empty() => Some(refusal::read_code(typed, self.notation(), false)?),
            (Some(solving), _) if solving.is_solved => return Ok(solving.posed.solution().into()),
            // The best guess would be the answer.
            (Some(_), _) => return self.give_clue(),
            (_, &(Stage::Doubting(guess) | Stage::Assisting(Awaited::ResponseTo(guess)))) => {
                Some(guess)
            }
            _ => None,
        };
        self.help_with(self.coach().why(code, host)?)
    }

    /// Neither `hint` nor `why` has anything to add to the call for the user's code.
    fn unless_advisable(&self) -> Option<&'static str> {
        match self.stage {
            Stage::Revealing(_) => self.unless_at(&[Puzzle]),
            _ => self.unless_fair_at(&[Play, Respond, Puzzle, Assist]),
        }
    }
}

pub fn clue(sitting: &Sitting) -> Word {
    common::clue(|sitting: &mut Sitting, _, _| sitting.give_clue())
        .on_first_screen(true)
        .refused(sitting.unless_fair_at(&[Play, Puzzle, Assist]))
}

pub fn notes(sitting: &Sitting) -> Word {
    Word::doing(&["notes"], |sitting, _, _| {
        let (solver, rules) = (sitting.coach().solver(), sitting.notation().rules());
        let Some(solving) = &mut sitting.solving else {
            return sitting.help_with(Some(sitting.coach().notes()?));
        };
        // All that can be known is the answer itself.
        let notes =
            solving.clues.notes(&solver, rules, solving.posed.puzzle.rows()).map_err(sentence)?;
        Ok(facts::notes_so_far(&notes, sitting.notation()).into())
    })
    .help(match sitting.place() {
        Puzzle => "see what the clues have shown about each color and place",
        _ => "see what is known about each color and place",
    })
    .on_first_screen(sitting.is_at(&[Puzzle]))
    .refused(sitting.unless_fair_at(&[Play, Puzzle, Assist]))
}

pub fn hint(sitting: &Sitting) -> Word {
    let word = common::hint(|sitting: &mut Sitting, _, host| match sitting.place() {
        Puzzle => sitting.give_clue(),
        Assist => Ok(sitting.advise_again()),
        Respond => Ok(against::how_to_respond(sitting.notation()).into()),
        _ => sitting.help_with(sitting.coach().hint(host)?),
    });
    let word = match sitting.place() {
        Puzzle => word.help_in(Detail::All, "the same as clue"),
        Assist => word.help("see the rows and the suggestion again"),
        Respond => word.help("see how a response is counted"),
        _ => word.help("see what to play, and how many codes are left").on_first_screen(true),
    };
    word.firm(!sitting.is_at(&[Puzzle])).refused(sitting.unless_advisable())
}

pub fn why(sitting: &Sitting) -> Word {
    common::why("CODE", Sitting::explain)
        .help(match sitting.place() {
            Respond => "have the response counted for your code; I will not peek",
            _ => "see whether it can be the secret, and how good a guess it is",
        })
        .on_first_screen(sitting.is_at(&[Assist]))
        .firm(sitting.is_at(&[Play, Respond]))
        .tried_as(&["try"], "To test a code without playing it, type why and the code.")
        .refused(sitting.unless_advisable())
}

pub fn list(sitting: &Sitting) -> Word {
    let is_assist = sitting.is_at(&[Assist]);
    Word::doing(&["list", "list all"], |sitting, typed, host| {
        sitting.help_with(Some(sitting.coach().list(common::detail(typed), host)?))
    })
    .help_in(if is_assist { Detail::Brief } else { Detail::All }, "see the codes that are left")
    .on_first_screen(is_assist)
    .firm(is_assist)
    .tried_as(&["left", "remaining", "what is left"], "To see the codes that are left, type list.")
    .refused(sitting.unless_fair_at(&[Play, Assist]))
}

pub fn review(sitting: &Sitting) -> Word {
    Word::doing(&["review", "review all"], |sitting, typed, host| {
        let (coach, detail) = (sitting.coach(), common::detail(typed));
        if coach.rows.is_empty() {
            return Err(review::NOTHING_TO_REVIEW.into());
        }
        sitting.help_with(coach.reviews(host)?.map(|it| review::review(coach, &it, detail)))
    })
    .help("see your poor guesses; review all shows every guess")
    .firm(sitting.is_at(&[Play, Respond]))
    .refused(sitting.unless_fair_at(&[Play, Respond, Assist]))
}

pub fn tutor(sitting: &Sitting) -> Word {
    common::tutor(|sitting: &mut Sitting, typed, _| {
        Ok(common::switch_tutor(&mut sitting.game.play_mut()?.has_tutor, typed, "guess").into())
    })
    .help_in(sitting.detail_of_play(), "be asked before a bad guess; tutor off stops that")
    .refused(sitting.unless_fair_at(&[Play, Respond]))
}
