//! Keeping the game, and the words that list, take up and save games.

use game_dialogue::{Answer, Detail, Host, Kept, Reply, common};

use super::{GAMES, Word};
use crate::sitting::Sitting;
use crate::text::welcome;

impl Sitting {
    /// Ends whatever may have changed the game.
    pub(super) fn keep(&mut self, host: &dyn Host) -> Reply {
        self.saver.keep(&mut self.sheet, host)
    }

    fn take_up(&mut self, typed: &str, host: &dyn Host) -> Answer {
        let parting;
        (self.sheet, parting) = self.saver.switch(typed, &self.sheet, self.untold_seed(), host)?;
        self.solver(host.cores()).set_budget(self.sheet.setup.budget(host.cores()));
        if self.sheet.is_assist() {
            return Ok(parting.and(self.begin()).and(self.resume_assist()));
        }
        let players = self.excuse_absent_bots(host).and(welcome::players(&self.sheet.seated()));
        Ok(parting.and(players).and(self.begin()).and(self.arrive(host)))
    }

    /// The file does not hold the look, so the user is told the flags that ask for it.
    fn save(&mut self, path: &str, host: &dyn Host) -> Answer {
        let sheet = self.shown();
        let note = "A save holds the whole game, with the later moves.";
        let note = sheet.timeline.is_looking_back().then_some(note);
        let command = sheet.is_assist().then_some("assist");
        let flags = Vec::from_iter(command.into_iter().chain(self.look().flags()));
        // An exercise is not the game that waits, and must not pass for it.
        let game = sheet.to_save();
        let saved = match self.solving {
            Some(_) => self.saver.save_aside(game, path, &flags, host),
            None => self.saver.save(game, path, &flags, host),
        };
        Ok(Reply::from(note).and(saved))
    }
}

pub fn games(_: &Sitting) -> Word {
    common::games(|sitting: &mut Sitting, _, host| Ok(sitting.saver.games(host)))
}

pub fn continue_game(sitting: &Sitting) -> Word {
    common::continue_game(Sitting::take_up).refused(sitting.unless_at(GAMES))
}

pub fn save(_: &Sitting) -> Word {
    Word::doing(&["save"], Sitting::save)
        .taking_a_file()
        .help_in(Detail::All, "save the game, for --resume and kalaha review")
        .firm(true)
}
