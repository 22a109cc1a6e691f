//! The words that leave the game as it is. Every prompt of a game knows them.

use std::path::{Path, PathBuf};

use game_console::{Exit, Prompt, sentence};
use kalaha_core::{Game, History};
use kalaha_solver::Budget;

use super::state::Session;
use crate::look::{GAME_IS_OVER, Look};
use crate::tools;
use crate::view::{self, BoardView};
use crate::watch::watch;

#[derive(Clone, Debug)]
pub enum Query {
    Position,
    Board,
    Moves,
    Hint,
    Why(Option<usize>),
    Try(Box<History>),
    Review,
    Save(PathBuf),
}

impl Query {
    pub fn add_to<'a, T: Clone + From<Self>>(
        prompt: Prompt<'a, T>,
        game: &'a Game,
        look: Look,
    ) -> Prompt<'a, T> {
        prompt
            .word("position", Self::Position.into())
            .word("board", Self::Board.into())
            .word("moves", Self::Moves.into())
            .word("hint", Self::Hint.into())
            .word_with_text("why", move |typed| read_why(game, look, typed).map(T::from))
            .word_with_text("try", move |typed| read_try(game, look, typed).map(T::from))
            .word("review", Self::Review.into())
            .word_with_file("save", |path| Self::Save(path).into())
    }

    /// A search that fails must not cost the game.
    pub fn answer(self, session: &mut Session) -> Result<(), Exit> {
        let answered = match self {
            Self::Position => session.console.say(view::position(session.game())),
            Self::Board => session.show_board(None),
            Self::Moves => session.console.say(view::moves(&session.record.history, session.look)),
            Self::Hint => hint(session),
            Self::Why(house) => why(session, house),
            Self::Try(line) => try_line(session, &line),
            Self::Review => review(session),
            Self::Save(path) => save(session, &path),
        };
        match answered {
            Err(Exit::Failure(cause)) => session.console.say(sentence(cause)),
            ended => ended,
        }
    }
}

fn read_why(game: &Game, look: Look, typed: &str) -> Result<Query, String> {
    let is_plain = typed.is_empty() && !game.is_over();
    (!is_plain).then(|| look.read_move(game, typed)).transpose().map(Query::Why)
}

fn read_try(game: &Game, look: Look, typed: &str) -> Result<Query, String> {
    match look.read_moves(game.clone(), typed) {
        (line, Some(refusal)) if line.moves().is_empty() => Err(refusal.why),
        (line, Some(refusal)) => {
            Err(format!("After {}: {}", look.moves(game, line.moves()), refusal.why))
        }
        (line, None) if line.moves().is_empty() => Err(match game.valid_moves().next() {
            Some(house) => {
                format!("Which moves? Type, for example: try {}", look.house(game, house))
            }
            None => GAME_IS_OVER.into(),
        }),
        (line, None) => Ok(Query::Try(Box::new(line))),
    }
}

fn hint(session: &mut Session) -> Result<(), Exit> {
    let Session { record, look, solver, console, .. } = session;
    let game = record.history.game();
    if game.is_over() {
        return console.say(GAME_IS_OVER);
    }
    let stop = console.stop_signal(record.settings.think)?;
    let solution = watch(console, &stop, |control| solver.solve_all(game, control));
    console.say(view::ranking(game, &solution.map_err(Exit::failure)?, *look))
}

fn why(session: &mut Session, house: Option<usize>) -> Result<(), Exit> {
    let Session { record, look, solver, console, .. } = session;
    tools::why(record.history.game(), house, solver, record.settings.think, *look, console)
}

fn try_line(session: &mut Session, line: &History) -> Result<(), Exit> {
    for (before, &played) in line.games().zip(line.moves()) {
        session.console.say(view::announce(played, &before, session.look))?;
    }
    session.console.say(BoardView::new(line.game(), session.look).since(Some(line.start())))?;
    let solution = session.solve(line.game())?;
    session.console.say(view::prospect(line.game(), &solution))?;
    session.console.say("Nothing was played; board shows the game as it stands.")
}

fn review(session: &mut Session) -> Result<(), Exit> {
    let history = session.record.whole_game();
    // The clock of `--think` is for one position, and does not bound a review.
    let budget = session.solver.budget();
    session.solver.set_budget(Budget::quick());
    let reviewed = tools::review(&history, &mut session.solver, session.look, session.console);
    session.solver.set_budget(budget);
    reviewed
}

fn save(session: &mut Session, path: &Path) -> Result<(), Exit> {
    if session.record.is_looking_back() {
        session.console.say("A save holds the whole game, with the later moves.")?;
    }
    session.record.save_for_user(path, session.look, session.console)
}
