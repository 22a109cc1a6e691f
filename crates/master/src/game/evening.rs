//! An evening's play: how a game begins and ends, and which game comes next.

use game_console::{Exit, GameName, daily_seed, fresh_seed, sentence};
use mastermind_core::{Match, Notebook};
use mastermind_solver::Level;

use super::Game;
use crate::commands::{matches, puzzle::Series};
use crate::player::{Against, Change, Company, Origin, Players, Session};
use crate::saved::{self, Finished, Loaded, RECORD};
use crate::view;

impl Game<'_, '_> {
    /// Shows where a new or resumed game stands, and holds its seed back until its end.
    pub(super) fn begin(&mut self) -> Result<(), Exit> {
        if let Some(seed) = self.session.origin().seed() {
            self.console.postpone(view::seed_of_game(seed));
        }
        self.show_beginning()
    }

    fn show_beginning(&mut self) -> Result<(), Exit> {
        (self.player, self.guide) = Default::default();
        self.keep()?;
        self.console.say(view::beginning(&self.session))?;
        if self.session.against().is_some_and(|against| !against.notebook.rows().is_empty()) {
            self.show_computers_board()?;
            return self.go_on_with_computer();
        }
        self.show_board()?;
        self.go_on()
    }

    /// What follows if the guessing is over: the result, and the rest of a match.
    pub(super) fn go_on(&mut self) -> Result<(), Exit> {
        if !self.session.history.is_over() {
            return Ok(());
        }
        self.console.say(view::result(&self.session))?;
        match (self.session.company.clone(), self.session.sheet_after()) {
            (Company::Computer(_), _) => {
                self.console.say(view::call_to_think(&self.session))?;
                self.let_computer_guess()
            }
            (Company::Friends(Players { names, .. }), Some(sheet)) => {
                let players = Players { names, sheet };
                self.console.say(view::standing(&players))?;
                if players.sheet.is_over() {
                    return Err(Exit::Quit);
                }
                self.set_up_for(players)
            }
            _ => self.wrap_up(),
        }
    }

    /// The computer's next guess, or else the end of the round.
    pub(super) fn go_on_with_computer(&mut self) -> Result<(), Exit> {
        let (Some(against), Some(sheet)) = (self.session.against(), self.session.sheet_after())
        else {
            return self.let_computer_guess();
        };
        self.console.say(view::end_of_round(&against.notebook, &sheet))?;
        if sheet.is_over() {
            return self.wrap_up();
        }
        let (company, is_off_record) =
            (self.computer(against.level, sheet), self.session.is_off_record);
        self.session =
            self.session.next(self.session.origin().next(), company).map_err(Exit::failure)?;
        self.session.is_off_record = is_off_record;
        self.show_beginning()
    }

    /// What follows the result: the record, the seed, and what can be typed now.
    fn wrap_up(&mut self) -> Result<(), Exit> {
        if !std::mem::replace(&mut self.session.is_off_record, true) {
            let record = self.saver.record(RECORD, Finished::new(&self.session), self.console)?;
            if let Some(last) = record.last() {
                let par = last.level().is_none().then(|| self.solver().par()).flatten();
                self.console.say(view::latest_results(&record, last, par))?;
            }
        }
        self.console.catch_up()?;
        view::after_the_game(&self.session).map_or(Ok(()), |line| self.console.say(line))
    }

    pub(super) fn change(&mut self, change: Change) -> Result<(), Exit> {
        match change {
            Change::New => self.start(self.session.origin().next(), self.rematch()),
            Change::Daily => self.start(Origin::Daily(daily_seed()), self.rematch()),
            Change::Opponent(level) => self.change_opponent(level),
            Change::Tutor(wish) => {
                self.session.has_tutor = wish.unwrap_or(!self.session.has_tutor);
                self.console.say(view::tutor(self.session.has_tutor))?;
                self.keep()
            }
            Change::Puzzle => self.pose_puzzles(),
            Change::Continue(name) => self.take_up(name),
        }
    }

    /// The same company, with an empty score sheet.
    fn rematch(&self) -> Company {
        match &self.session.company {
            Company::Alone => Company::Alone,
            Company::Friends(Players { names, sheet }) => {
                Company::Friends(Players { names: names.clone(), sheet: sheet.rematch() })
            }
            Company::Computer(against) => self.computer(against.level, against.sheet.rematch()),
        }
    }

    fn computer(&self, level: Level, sheet: Match) -> Company {
        Company::Computer(Against {
            level,
            sheet,
            notebook: Notebook::new(self.session.notation.rules()),
        })
    }

    /// A game in progress goes on in the new company. Otherwise this starts the next one.
    fn change_opponent(&mut self, level: Option<Level>) -> Result<(), Exit> {
        let against = self.session.against().cloned();
        let sheet = against.as_ref().map_or_else(Match::default, |it| it.sheet.rematch());
        let company = level.map_or(Company::Alone, |level| self.computer(level, sheet));
        match (against, level) {
            _ if self.session.is_finished() => self.start(self.session.origin().next(), company),
            (Some(against), Some(level)) => {
                // A result says little about a level if another made some of its guesses.
                let has_guessed = !against.notebook.rows().is_empty() || against.sheet.round() > 1;
                self.session.is_off_record |= has_guessed && level != against.level;
                self.session.company = Company::Computer(Against { level, ..against });
                self.keep()?;
                self.console.say(format_args!("I now play at the level {level}."))?;
                self.let_computer_guess()
            }
            (Some(_), None) => self.start(self.session.origin().next(), company),
            (None, _) => {
                self.session.company = company;
                self.keep()?;
                self.console.say(view::company(&self.session))
            }
        }
    }

    fn start(&mut self, origin: Origin, company: Company) -> Result<(), Exit> {
        self.saver.next_game(self.console)?;
        if let Company::Friends(players) = company {
            return self.set_up_for(players);
        }
        self.session = self.session.next(origin, company).map_err(Exit::failure)?;
        self.begin()
    }

    fn set_up_for(&mut self, players: Players) -> Result<(), Exit> {
        let (notation, rows) = (self.session.notation.clone(), self.session.board().num_rows());
        self.session = matches::set_up(players, notation, rows, self.console)?;
        self.saver.start_keeping();
        self.begin()
    }

    /// The game waits meanwhile. A puzzle with the game's own seed would have its secret.
    fn pose_puzzles(&mut self) -> Result<(), Exit> {
        let unlike_the_games =
            self.session.origin().seed().map(|seed| seed.wrapping_add(1_000_000));
        let seed = self.puzzle_seed.or(unlike_the_games).unwrap_or_else(fresh_seed);
        let notation = &self.session.notation;
        let mut series = Series { notation, level: None, seed, is_daily: false };
        match series.pose(self.console) {
            Err(Exit::Failure(cause)) => self.console.say(sentence(cause))?,
            ended => ended?,
        }
        self.puzzle_seed = Some(series.seed);
        self.console.say("Back to your game.")?;
        match self.session.computer_at_work() {
            Some(_) => self.show_computers_board(),
            None => self.show_board(),
        }
    }

    fn take_up(&mut self, name: Option<GameName>) -> Result<(), Exit> {
        let open = |path: &_| -> Result<Option<Session>, _> {
            saved::load(path)
                .map(|loaded| if let Loaded::Play(it) = loaded { Some(it) } else { None })
        };
        let Some(session) = self.saver.switch(name, open, self.console)? else { return Ok(()) };
        self.session = session;
        self.begin()
    }
}
