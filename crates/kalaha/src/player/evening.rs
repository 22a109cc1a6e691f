//! An evening's play: who plays, how a game begins and ends, and which game comes next.

use game_console::{Exit, GameName, daily_seed, fresh_seed, next_seed, sentence};
use kalaha_core::{Player, Rules};
use kalaha_match::Who;

use super::session::Session;
use crate::commands::learn;
use crate::commands::puzzle::Series;
use crate::saved::{self, Finished, RECORD};
use crate::view::{self, Look};

impl Session<'_, '_> {
    /// The first screen of a run.
    pub fn begin(&mut self) -> Result<(), Exit> {
        self.excuse_absent_bots()?;
        self.console.say(view::welcome(self.timeline.history(), &self.seated()))?;
        self.saver.mention_kept_games(self.console)?;
        self.open()
    }

    /// Says that the game is resumed, if it is, and holds its seed back until its end.
    pub fn open(&mut self) -> Result<(), Exit> {
        let resumed = view::resumed(self.timeline.history(), &self.setup);
        resumed.map_or(Ok(()), |resumed| self.console.say(resumed))?;
        self.postpone_seed();
        self.keep()
    }

    /// What follows the result: the record, the seed, and what can be typed now.
    pub fn wrap_up(&mut self) -> Result<(), Exit> {
        self.console.say("")?;
        if self.timeline.is_over() && self.setup.has_person() && !self.setup.is_off_record {
            self.setup.is_off_record = true;
            let finished = Finished::new(&self.timeline, &self.setup);
            let record = self.saver.record(RECORD, finished, self.console)?;
            view::latest_results(&record).map_or(Ok(()), |line| self.console.say(line))?;
        }
        self.console.catch_up()?;
        self.console.say(view::AFTER_THE_GAME)
    }

    /// A result says little about a level if another player made some of its moves. The `side` is
    /// the one on which that player began.
    pub fn seat(&mut self, side: Player, who: Who) {
        let seated = &self.setup.players[side.index()];
        self.setup.is_off_record |= self.has_moved(side) && seated.name() != who.name();
        if who != Who::Human {
            self.setup.seed.get_or_insert_with(fresh_seed);
        }
        self.setup.players[side.index()] = who;
    }

    /// After a finished game, this starts the next one.
    pub(super) fn change_player(&mut self, side: Option<Player>, who: Who) -> Result<(), Exit> {
        let seat = self.game().starting_side(side.unwrap_or(self.other_side()));
        if self.timeline.is_over() && !self.timeline.is_looking_back() {
            // A side that is named is one of the next game, whatever was swapped in this one.
            return self.rematch(Some((side.unwrap_or(seat), who)));
        }
        let (had_seed, was_off_record) = (self.setup.seed.is_some(), self.setup.is_off_record);
        self.seat(seat, who);
        if !had_seed {
            self.postpone_seed();
        }
        self.console.say(view::players(&self.seated()))?;
        if self.setup.is_off_record && !was_off_record {
            self.console.say("With this change, the game will not count in your record.")?;
        }
        Ok(())
    }

    /// The next game, perhaps with a `newcomer` on one side.
    pub(super) fn rematch(&mut self, newcomer: Option<(Player, Who)>) -> Result<(), Exit> {
        self.saver.next_game(self.console)?;
        self.timeline = self.timeline.rematch();
        self.setup.seed = self.setup.seed.map(|seed| next_seed(seed, false));
        (self.setup.forfeit, self.setup.is_off_record) = (None, false);
        newcomer.into_iter().for_each(|(side, who)| self.seat(side, who));
        self.console.say(view::rematch(self.timeline.game(), &self.setup))?;
        self.open()
    }

    /// Returns who has resigned: the only person, or else the player to move.
    pub(super) fn resign(&mut self) -> Result<Player, Exit> {
        let loser = self.seated().lone_person().unwrap_or(self.game().active_player());
        self.timeline.resign(loser);
        self.keep().and(Ok(loser))
    }

    pub(super) fn set_tutor(&mut self, wish: Option<bool>) -> Result<(), Exit> {
        self.setup.has_tutor = wish.unwrap_or(!self.setup.has_tutor);
        self.console.say(view::tutor(self.setup.has_tutor))?;
        self.keep()
    }

    /// The game waits meanwhile.
    pub(super) fn pose_puzzles(&mut self, is_daily: bool) -> Result<(), Exit> {
        let seed = self.puzzle_seed.or(self.setup.seed).unwrap_or_else(fresh_seed);
        let seed = if is_daily { daily_seed() } else { seed };
        let mut series = Series::new(self.timeline.history().start(), seed, is_daily);
        let ended = series.pose(self.setup.look, self.console);
        self.puzzle_seed = Some(series.seed);
        self.come_back(ended)
    }

    /// The game waits meanwhile.
    pub(super) fn take_lessons(&mut self) -> Result<(), Exit> {
        if self.look() != Look::default() || self.game().rules() != Rules::default() {
            self.console
                .say("The lessons have the standard rules and board. Your game keeps its own.")?;
        }
        let ended = learn::teach(self.setup.seed.unwrap_or_else(fresh_seed), self.console);
        self.come_back(ended.map(drop))
    }

    /// What went wrong on the side must not cost the game.
    fn come_back(&mut self, ended: Result<(), Exit>) -> Result<(), Exit> {
        match ended {
            Err(Exit::Failure(cause) | Exit::BadArguments(cause)) => {
                self.console.say(sentence(cause))?;
            }
            ended => ended?,
        }
        self.console.say(view::BACK_TO_THE_GAME)
    }

    /// Goes on with another kept game: the one of this name, or else the latest. Returns whether
    /// it did.
    pub fn take_up(&mut self, name: Option<GameName>) -> Result<bool, Exit> {
        let is_assist = self.setup.is_assist;
        let open = |path: &_| Ok(Some(saved::load(path)?).filter(|it| it.1.is_assist == is_assist));
        let Some(game) = self.saver.switch(name, open, self.console)? else { return Ok(false) };
        (self.timeline, self.setup) = game;
        self.solver.set_budget(self.setup.budget());
        self.excuse_absent_bots()?;
        if !is_assist {
            self.console.say(view::players(&self.seated()))?;
        }
        self.open().and(Ok(true))
    }

    /// The side that a level's name gives to the computer. Between two people, that is the one
    /// that has not moved yet, or else the one that is not to move.
    fn other_side(&self) -> Player {
        let mover = self.game().active_player();
        let has_moved = |side| self.has_moved(self.game().starting_side(side));
        match self.seated().lone_person() {
            Some(person) => person.opponent(),
            None if self.timeline.is_over() => self.game().present_side(Player::North),
            None if !has_moved(mover) && has_moved(mover.opponent()) => mover,
            None => mover.opponent(),
        }
    }

    fn has_moved(&self, starting_side: Player) -> bool {
        let mut steps = self.timeline.history().steps();
        steps.any(|(game, played)| game.starting_side(played.player()) == starting_side)
    }

    /// A saved game does not hold a bot's command, so a person takes its side.
    fn excuse_absent_bots(&mut self) -> Result<(), Exit> {
        for side in Player::ALL {
            if self.setup.players[side.index()] == Who::AbsentBot {
                self.seat(side, Who::Human);
                self.console.say(view::absent_bot(side))?;
            }
        }
        Ok(())
    }

    fn postpone_seed(&mut self) {
        if let Some(seed) = self.setup.seed {
            self.console.postpone(view::seed_of_game(seed, self.timeline.history().start()));
        }
    }
}
