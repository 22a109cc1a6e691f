//! What the words at the prompt do.

use std::path::PathBuf;

use game_console::{Exit, Prompt, SIGNPOSTS, counted, sentence};
use kalaha_core::{Game, History};

use super::coach::Detail;
use super::session::Session;
use crate::commands::games;
use crate::saved::RECORD;
use crate::view::{self, GAME_IS_OVER, Look, Place};

/// More would not fit on one screen with the record.
const MOST_GAMES_LISTED: usize = 10;

/// A word that leaves the game as it is. Every prompt of a game knows these.
#[derive(Clone, Debug)]
pub enum Query {
    Position,
    Board,
    Moves,
    Hint,
    Why(Option<usize>),
    Try(Box<History>),
    Review(Detail),
    Retry,
    Games,
    Save(PathBuf),
}

impl Query {
    /// A prompt that knows these words, and those that only explain.
    pub fn prompt<T: Clone + From<Self>>(
        text: String,
        place: Place,
        game: &Game,
        look: Look,
    ) -> Prompt<'_, T> {
        let is_a_game = matches!(place, Place::Play | Place::Assist);
        // Where houses are letters, a word can also be read as moves.
        let starts_with_a_move = move |typed: &str| {
            let moves = look.numbering.split_in(game, typed);
            is_a_game && moves.first().is_some_and(|it| look.read_move(game, it).is_ok())
        };
        let prompt = look
            .prompt(game, text, &view::help(place, game, look, Detail::Brief))
            .word_that_shows("help all", view::help(place, game, look, Detail::All))
            .word_that_shows("rules", view::rules(game))
            .word("position", Self::Position.into())
            .word("board", Self::Board.into())
            .word("moves", Self::Moves.into())
            .word("hint", Self::Hint.into())
            .word_with_text("why", move |typed| read_why(game, look, typed).map(T::from))
            .word_with_text("try", move |typed| read_try(game, look, typed).map(T::from))
            .word("review", Self::Review(Detail::Brief).into())
            .word("review all", Self::Review(Detail::All).into())
            .word("games", Self::Games.into())
            .word_with_file("save", |path| Self::Save(path).into())
            .giving_way(firm_words(place), starts_with_a_move)
            .signposts(view::signposts(place))
            .signposts(view::SIGNPOSTS)
            .signposts(SIGNPOSTS);
        if is_a_game { prompt.word("retry", Self::Retry.into()) } else { prompt }
    }

    /// A search that fails must not cost the game.
    pub fn answer(self, session: &mut Session) -> Result<(), Exit> {
        let answered = match self {
            Self::Position => session.console.say(view::position(session.game())),
            Self::Board => session.show_board(None),
            Self::Moves => {
                session.console.say(view::moves(session.timeline.history(), session.look()))
            }
            Self::Hint => session.hint(),
            Self::Why(house) => session.why(house),
            Self::Try(line) => session.try_line(&line),
            Self::Review(detail) => session.review(detail),
            Self::Retry => session.retry(),
            Self::Games => session.show_games(),
            Self::Save(path) => session.save(&path),
        };
        match answered {
            Err(Exit::Failure(cause)) => session.console.say(sentence(cause)),
            ended => ended,
        }
    }
}

/// The words that scripts may rely on even where they could be read as moves.
fn firm_words(place: Place) -> &'static [&'static str] {
    match place {
        Place::Assist => &[
            "position", "board", "moves", "hint", "why", "try", "review", "save", "undo", "ok",
            "set", "new",
        ],
        Place::Play | Place::Puzzle | Place::Lesson => &[
            "position", "board", "moves", "hint", "why", "try", "review", "save", "undo", "redo",
            "goto",
        ],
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

impl Session<'_, '_> {
    fn show_games(&mut self) -> Result<(), Exit> {
        let games = games::unfinished(&self.saver)?;
        self.console.say(view::unfinished(&games, self.saver.name(), MOST_GAMES_LISTED))?;
        self.console.say(view::record(&self.saver.finished(RECORD)?))
    }

    /// Whether there was a move to take back.
    pub(super) fn undo(&mut self) -> Result<bool, Exit> {
        if self.timeline.withdraw_resignation() {
            return self.console.say("Took back the resignation.").and(Ok(true));
        }
        self.setup.forfeit = None;
        let moves = self.timeline.undo(|player| self.setup.is_person(player));
        self.console.say(view::taken_back(&moves, self.timeline.game(), self.setup.look))?;
        Ok(!moves.is_empty())
    }

    /// Whether there was a move to play again.
    pub(super) fn redo(&mut self) -> Result<bool, Exit> {
        let steps = self.timeline.redo();
        for (before, played) in &steps {
            self.console.say(view::announce(*played, before, self.setup.look))?;
        }
        if steps.is_empty() {
            self.console.say("There is no later move to play again.")?;
        }
        Ok(!steps.is_empty())
    }

    pub(super) fn goto(&mut self, number: usize) -> Result<(), Exit> {
        self.timeline.goto(number);
        match self.timeline.history().later_moves().len() {
            0 => self.console.say("This is where the game stands."),
            later => self.console.say(format_args!(
                "Type redo to step on, or goto {} to return. Another move drops the {}.",
                number + later,
                counted(later, "later move"),
            )),
        }
    }
}
