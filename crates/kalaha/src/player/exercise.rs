//! One position to solve: a puzzle, a part of a lesson, or a mistake that is tried again.

use game_console::{Console, Exit, Prompt, Saver};
use kalaha_core::{History, Timeline};
use kalaha_solver::{Control, Difficulty, Explanation, Grade, Theme};

use super::session::Session;
use super::words::Query;
use crate::saved::{FORMAT, Setup};
use crate::view::{self, BoardView, Look, Place};

pub struct Exercise<'a> {
    /// Of the position. It names the best house.
    pub solution: &'a Explanation,
    pub goal: Goal,
    /// What stands under the board.
    pub task: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Win against best play.
    Win,
    /// Keep the win for one whole turn.
    Turn,
    /// Find the one sowing that ends where a lesson wants it.
    Sowing,
    /// Do better than the move that the solution is about.
    Improve,
}

/// What the user wants after an exercise.
#[derive(Clone, Copy)]
pub enum Next {
    Another,
    Level(Difficulty),
    Theme(Theme),
    Leave,
}

#[derive(Clone)]
enum Request {
    Sow(usize),
    Solution,
    Next(Next),
    Query(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Query(query)
    }
}

impl Exercise<'_> {
    /// Takes answers until the user is done with it.
    pub fn pose(&self, place: Place, look: Look, console: &mut Console) -> Result<Next, Exit> {
        let start = Timeline::new(History::new(self.solution.line().start().clone()));
        let setup = Setup { look, ..Setup::default() };
        let session = &mut Session::new(start.clone(), setup, Saver::new(FORMAT), console);
        session.show_board(None)?;
        session.console.say(&self.task)?;

        let mut clues = 0;
        loop {
            match read_request(place, false, session)? {
                Request::Sow(house) if self.accepts(house, session)? => {
                    if self.play(house, session)? {
                        break;
                    }
                    clues = 0;
                }
                Request::Sow(_) => (),
                Request::Solution => break,
                // These would give the answer away.
                Request::Query(Query::Hint | Query::Why(None)) => {
                    clues += 1;
                    let clue = self.clue(clues, session)?;
                    session.console.say(clue)?;
                }
                Request::Query(Query::Why(Some(house))) => {
                    if self.accepts(house, session)? {
                        session.console.say("That is the one to play.")?;
                    }
                }
                Request::Query(query) => query.answer(session)?,
                Request::Next(next) => return Ok(next),
            }
        }
        session.timeline = start;
        self.conclude(place, session)
    }

    /// Shows the solution, and lets the user look around in the position.
    fn conclude(&self, place: Place, session: &mut Session) -> Result<Next, Exit> {
        let (why, look) = (self.solution, session.look());
        let solution = match self.goal {
            Goal::Sowing => view::landing(why.line().start(), why.review().best(), look),
            Goal::Turn => view::warning(why, look),
            Goal::Win | Goal::Improve => view::worked_solution(why, look),
        };
        session.console.say(&solution)?;
        if place == Place::Puzzle {
            session.console.catch_up()?;
        }
        loop {
            match read_request(place, true, session)? {
                Request::Next(next) => return Ok(next),
                Request::Query(query) => query.answer(session)?,
                Request::Sow(_) | Request::Solution => session.console.say(&solution)?,
            }
        }
    }

    /// Whether this house will do. If not, the user is told why.
    fn accepts(&self, house: usize, session: &mut Session) -> Result<bool, Exit> {
        let (why, look) = (explain(Some(house), session)?, session.look());
        let objection = match self.goal {
            Goal::Improve if house == self.solution.review().house() => view::SAME_MISTAKE.into(),
            Goal::Improve if why.review().grade() == Grade::Poor => view::still_poor(&why, look),
            Goal::Improve => return Ok(true),
            _ if why.review().value() > 0 => return Ok(true),
            Goal::Sowing => view::missed(session.game(), house, look),
            Goal::Win | Goal::Turn => view::refutation(&why, look),
        };
        session.console.say(objection).and(Ok(false))
    }

    /// Plays a good house, and any reply to it. Returns whether the goal is reached.
    fn play(&self, house: usize, session: &mut Session) -> Result<bool, Exit> {
        let before = session.game().clone();
        let is_first = session.timeline.history().moves().is_empty();
        if self.goal == Goal::Improve {
            let (why, look) = (explain(Some(house), session)?, session.look());
            return session.console.say(view::improved(&why, look)).and(Ok(true));
        } else if is_first {
            session.console.say("Right!")?;
        }
        sow(house, session)?;
        let is_own_turn =
            |session: &Session| session.game().active_player() == before.active_player();
        while self.goal == Goal::Win && !is_own_turn(session) {
            let Some(reply) = session.solve(&session.game().clone())?.best() else { break };
            sow(reply, session)?;
        }

        let game = session.timeline.game();
        let is_won = game.is_over() || game.settled_winner().is_some();
        let is_reached = is_won || self.goal == Goal::Sowing || !is_own_turn(session);
        session.console.say(BoardView::new(game, session.setup.look).since(Some(&before)))?;
        match self.goal {
            Goal::Win if is_won => session.console.say(view::won(game))?,
            Goal::Win if is_first => session.console.say(view::PLAY_IT_OUT)?,
            Goal::Turn if !is_reached => session.console.say("It is still your turn.")?,
            _ => (),
        }
        Ok(is_reached)
    }

    fn clue(&self, number: usize, session: &mut Session) -> Result<String, Exit> {
        let look = session.look();
        Ok(match self.goal {
            Goal::Sowing => view::counting_clue(self.solution, number, look),
            _ if session.timeline.history().moves().is_empty() => {
                view::clue(self.solution, number, look)
            }
            _ => view::clue(&explain(None, session)?, number, look),
        })
    }
}

fn explain(house: Option<usize>, session: &mut Session) -> Result<Explanation, Exit> {
    let why = session.solver.explain(session.timeline.game(), house, Control::default());
    why.map_err(Exit::failure)
}

fn sow(house: usize, session: &mut Session) -> Result<(), Exit> {
    let before = session.game().clone();
    let played = session.timeline.play(house).map_err(Exit::failure)?;
    session.console.say(view::announce(played, &before, session.look()))
}

fn read_request(place: Place, is_solved: bool, session: &mut Session) -> Result<Request, Exit> {
    let (game, look) = (session.timeline.game(), session.setup.look);
    let text = match place {
        _ if !is_solved => format!("{}> ", game.active_player()),
        Place::Puzzle => "Another? (y/n) ".into(),
        _ => "Go on? (y/n) ".into(),
    };
    let (another, leave) = (Request::Next(Next::Another), Request::Next(Next::Leave));
    let mut prompt = Query::prompt(text, place, game, look)
        .word("clue", Query::Hint.into())
        .word("solution", Request::Solution)
        .word("new", another.clone())
        .word("next", another.clone())
        .word("skip", another.clone())
        .word("back", leave.clone());
    if place == Place::Puzzle {
        let levels = Difficulty::ALL.map(|level| (level.name(), Next::Level(level)));
        let themes = Theme::ALL.map(|theme| (theme.name(), Next::Theme(theme)));
        for (word, next) in levels.into_iter().chain(themes) {
            prompt = prompt.word(word, Request::Next(next));
        }
    } else {
        prompt = ["moves", "review", "review all"].into_iter().fold(prompt, Prompt::without_word);
    }
    if is_solved {
        let prompt = prompt.on_enter(another.clone()).yes_or_no(another, leave);
        return session.console.ask(&prompt, |_| Err("Type y for yes or n for no.".into()));
    }
    let prompt = prompt.word("give up", Request::Solution).word("resign", Request::Solution);
    session.console.ask(&prompt, |typed| look.read_move(game, typed).map(Request::Sow))
}
