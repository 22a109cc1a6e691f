//! The dialogue: the board, the advice, and what happened on the other board.

use game_console::{Exit, counted};
use kalaha_core::{Game, History, Player, Position};

use super::set;
use crate::look::{GAME_IS_OVER, Refusal};
use crate::session::{Query, Session};
use crate::view;

const USER: Player = Player::South;

pub struct Assistant<'a, 'io> {
    session: Session<'a, 'io>,
    /// What `new` returns to.
    start: Position,
    /// What `undo` returns to. A corrected board starts a history of its own.
    earlier: Vec<History>,
}

#[derive(Clone, Debug)]
enum Request {
    PlayAdvice,
    /// The valid moves of a line, and where it broke off.
    Sow(Vec<usize>, Option<Refusal>),
    Set(Box<Position>),
    SetColumns,
    Undo,
    Query(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Query(query)
    }
}

impl<'a, 'io> Assistant<'a, 'io> {
    pub fn new(session: Session<'a, 'io>) -> Self {
        Self { start: session.game().position(), session, earlier: Vec::new() }
    }

    /// A board that `is_shuffled` is asked for before any time is spent on the usual one.
    pub fn run(&mut self, is_shuffled: bool) -> Result<(), Exit> {
        if is_shuffled && let Some(position) = set::ask_columns(&mut self.session)? {
            let game = Game::from_position(position, self.session.game().rules());
            self.session.record.history = History::new(game);
        }
        self.session.show_board(None)?;
        loop {
            let advice = self.advise()?;
            while !self.carry_out_request(advice.as_ref())? {}
        }
    }

    /// Says the result if the game is over, and the whole turn if it is the user's.
    fn advise(&mut self) -> Result<Option<History>, Exit> {
        let game = self.session.game().clone();
        if game.is_over() {
            let outcome = self.session.end_game()?;
            self.session.console.say(view::result(outcome))?;
            self.session.console.say("\nNow you can type new, set, review, undo or quit.")?;
        }
        if game.is_over() || game.active_player() != USER {
            return Ok(None);
        }
        let solution = self.session.solve(&game)?;
        let line = History::replay(game.clone(), solution.line().iter().copied());
        let mut turn = line.map_err(Exit::failure)?;
        let length = turn.turns().next().map_or(0, <[_]>::len);
        turn.goto(length);

        let console = &mut self.session.console;
        console.say(view::advised_turn(&turn, self.session.look, console.is_interactive()))?;
        console.say(view::prospect(&game, &solution))?;
        Ok(Some(turn))
    }

    /// Whether the request has changed the board.
    fn carry_out_request(&mut self, advice: Option<&History>) -> Result<bool, Exit> {
        match (self.read_request(advice.is_some())?, advice) {
            (Request::PlayAdvice, Some(turn)) => self.play_turn(turn)?,
            (Request::PlayAdvice, None) if self.session.game().is_over() => {
                return self.refuse(GAME_IS_OVER);
            }
            (Request::PlayAdvice, None) => {
                return self.refuse("It is North's move. Type the house that they played.");
            }
            (Request::Sow(houses, refusal), _) => return self.sow(&houses, refusal),
            (Request::Set(position), _) => self.set(*position)?,
            (Request::SetColumns, _) => match set::ask_columns(&mut self.session)? {
                Some(position) => self.set(position)?,
                None => return self.refuse("The board stays as it was."),
            },
            (Request::Undo, _) => return self.undo(),
            (Request::Query(query), _) => return query.answer(&mut self.session).and(Ok(false)),
        }
        Ok(true)
    }

    fn read_request(&mut self, has_advice: bool) -> Result<Request, Exit> {
        let Session { record, look, console, .. } = &mut self.session;
        let (game, look) = (record.history.game(), *look);
        let text = match game.active_player() {
            _ if game.is_over() => "Game over> ",
            Player::South => "South (you)> ",
            Player::North => "North (them)> ",
        };
        let read_set = |typed: &str| match typed {
            "" => Ok(Request::SetColumns),
            _ => set::read_position(game, typed).map(|position| Request::Set(Box::new(position))),
        };
        let help = view::assist_help(game, look);
        let prompt = Query::add_to(look.prompt(game, text.into(), &help), game, look)
            .word("ok", Request::PlayAdvice)
            .word("new", Request::Set(Box::new(self.start)))
            .word("undo", Request::Undo)
            .word_with_text("set", read_set);
        let prompt = if has_advice { prompt.on_enter(Request::PlayAdvice) } else { prompt };

        // A line is read whole, so that it gets one board and one search, at its end.
        console.ask(&prompt, |typed| match look.read_moves(game.clone(), typed) {
            (line, Some(refusal)) if line.moves().is_empty() && refusal.rest.is_empty() => {
                Err(refusal.why)
            }
            (line, refusal) => Ok(Request::Sow(line.houses().collect(), refusal)),
        })
    }

    fn play_turn(&mut self, turn: &History) -> Result<(), Exit> {
        self.remember();
        for house in turn.houses() {
            self.session.play(house)?;
        }
        self.session.console.say(view::turn_played(turn))?;
        self.session.show_board(Some(turn.start()))
    }

    fn sow(&mut self, houses: &[usize], refusal: Option<Refusal>) -> Result<bool, Exit> {
        let start = self.session.game().clone();
        for &house in houses {
            self.remember();
            let before = self.session.game().clone();
            let played = self.session.play(house)?;
            self.session.console.say(view::announce(played, &before, self.session.look))?;
        }
        if let Some(Refusal { why, rest }) = refusal {
            self.session.console.say(why)?;
            if !rest.is_empty() {
                let rest = rest.join(" ");
                self.session
                    .console
                    .say(format_args!("The rest of the line is dropped: {rest}"))?;
            }
        }
        if !houses.is_empty() {
            self.session.show_board(Some(&start))?;
        }
        Ok(!houses.is_empty())
    }

    fn set(&mut self, position: Position) -> Result<(), Exit> {
        self.remember();
        let before = self.session.game().clone();
        let game = Game::from_position(position, before.rules());
        // No move changes the total, so in a game under way this points to a miscount.
        if game.num_seeds() != before.num_seeds() {
            let (now, then) = (counted(game.num_seeds(), "seed"), before.num_seeds());
            self.session.console.say(format_args!("This board has {now}; the last had {then}."))?;
        }
        self.session.record.history = History::new(game);
        self.session.show_board(None)
    }

    fn undo(&mut self) -> Result<bool, Exit> {
        let Some(history) = self.earlier.pop() else {
            return self.refuse("There is nothing to take back.");
        };
        self.session.record.history = history;
        self.session.console.say("Taken back.")?;
        self.session.show_board(None).and(Ok(true))
    }

    fn remember(&mut self) {
        self.earlier.push(self.session.record.history.clone());
    }

    fn refuse(&mut self, why: &str) -> Result<bool, Exit> {
        self.session.console.say(why).and(Ok(false))
    }
}
