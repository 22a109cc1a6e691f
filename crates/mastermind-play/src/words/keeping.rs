//! Keeping the game, and the words that list, take up and save games.

use game_dialogue::{Detail, Host, Kept, Reply, common};

use super::Word;
use crate::sitting::Place::{self, Assist, Friends, Play, Respond};
use crate::sitting::{Clues, Scoresheet, Sitting, Stage};
use crate::text::commentary::seed_of_game;

const WITH_A_GAME: &[Place] = &[Play, Friends, Respond, Assist];

impl Sitting {
    /// Ends whatever may have changed the game.
    pub(super) fn keep(&mut self, host: &dyn Host) -> Reply {
        match self.stage {
            // The next game has yet to get its secret.
            Stage::Setting { .. } => Reply::default(),
            _ => self.saver.keep(&mut self.game, host),
        }
    }
}

pub fn games(sitting: &Sitting) -> Word {
    common::games(|sitting: &mut Sitting, _, host| Ok(sitting.saver.games(host)))
        .refused(sitting.unless_at(WITH_A_GAME))
}

pub fn continue_game(sitting: &Sitting) -> Word {
    common::continue_game(|sitting: &mut Sitting, typed, host| {
        let seed = sitting.untold_seed.map(seed_of_game);
        let parting;
        (sitting.game, parting) = sitting.saver.switch(typed, &sitting.game, seed, host)?;
        (sitting.clues, sitting.played) = (Clues::default(), None);
        Ok(parting.and(if sitting.game.is_assist() {
            sitting.advise_again()
        } else {
            sitting.begin()?
        }))
    })
    .refused(sitting.unless_at(WITH_A_GAME))
}

pub fn save(sitting: &Sitting) -> Word {
    Word::doing(&["save"], |sitting, path, host| {
        // A file of one's own has the game, and not how one likes to play it.
        let mut game = sitting.game.clone();
        if let Scoresheet::Play(play) = &mut game {
            (play.has_tutor, play.is_off_record) = (false, false);
        }
        Ok(sitting.saver.save(game, path, &[], host))
    })
    .taking_a_file()
    .help_in(Detail::All, "save the game, for --resume and master review")
    .firm(!sitting.is_at(&[Assist]))
    .refused(sitting.unless_at(WITH_A_GAME))
}
