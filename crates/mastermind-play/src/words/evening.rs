//! An evening's play: how a game begins, what follows its end, and which game comes next.

use game_dialogue::{Answer, Exit, Host, Reply, common};

use super::Word;
use crate::sitting::Place::{Assist, Play, Puzzle, Respond};
use crate::sitting::{Clues, Company, Origin, Sitting, Stage};
use crate::text::commentary::{after_the_game, beginning, seed_of_game};

impl Sitting {
    /// Shows where a new or resumed game stands, and holds its seed back until its end.
    pub(super) fn begin(&mut self) -> Result<Reply, Exit> {
        self.untold_seed = self.game.play()?.origin().seed();
        self.begin_round()
    }

    pub(super) fn begin_round(&mut self) -> Result<Reply, Exit> {
        let play = self.game.play()?;
        let (stage, board) = match self.computers_board() {
            None => (Stage::Guessing, self.board()),
            rows => (Stage::ComputersTurn, rows),
        };
        (self.stage, self.clues) = (stage, Clues::default());
        Ok(Reply::from(beginning(play)).and(board))
    }

    /// What follows the result: the record, the seed, and what can be typed now.
    pub(super) fn wrap_up(&mut self, host: &dyn Host) -> Result<Reply, Exit> {
        self.stage = Stage::Over;
        let record = self.saver.keep_result(&mut self.game, host);
        Ok(record.and(self.tell_seed()).and(after_the_game(self.game.play()?)))
    }

    pub(super) fn tell_seed(&mut self) -> Option<String> {
        self.untold_seed.take().map(seed_of_game)
    }

    pub(super) fn start_another(&mut self, host: &dyn Host) -> Answer {
        let play = self.game.play()?;
        self.start(play.origin().next(host), play.rematch(), host)
    }

    pub(super) fn start(&mut self, origin: Origin, company: Company, host: &dyn Host) -> Answer {
        let seed = self.tell_seed();
        let parting = self.saver.next_game(seed, host);
        if let Company::Friends(players) = company {
            return Ok(parting.and(self.call_to_set(players)));
        }
        let play = self.game.play_mut()?;
        *play = play.next(origin, company)?;
        Ok(parting.and(self.begin()?))
    }
}

pub fn new(sitting: &Sitting) -> Word {
    let is_after_a_game = sitting.is_at(&[Play]) && sitting.is_over();
    common::new(|sitting: &mut Sitting, _, host| match sitting.place() {
        Puzzle => sitting.next_puzzle(None, host),
        Assist => sitting.next_code(host),
        _ => sitting.start_another(host),
    })
    .also_named(if is_after_a_game { &["again", "rematch"] } else { &[] })
    .help(match sitting.place() {
        Puzzle | Assist => "go on to another code",
        _ => "start another game",
    })
    .on_first_screen(sitting.is_at(&[Assist]))
}

pub fn daily(sitting: &Sitting) -> Word {
    Word::doing(&["daily"], |sitting, _, host| {
        sitting.start(Origin::daily(host), sitting.game.play()?.rematch(), host)
    })
    .help_in(sitting.detail_of_play(), "play today's code, which is the same for everyone")
    .refused(sitting.unless_at(&[Play, Respond]))
}
