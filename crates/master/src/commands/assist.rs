//! `master assist`.

use std::path::Path;

use game_console::{Console, Exit, GameName, KeptArgs, Saver};
use mastermind_core::{Move, Notebook, RowError, TypedRow};
use mastermind_solver::{Budget, Guide, Solver};

use crate::args::BreakerArgs;
use crate::commands::games;
use crate::player::{Coach, Query, Question};
use crate::saved::{self, Assisted, FORMAT, Loaded, SavedGame};
use crate::view::{self, Draw, Place, exit_for, think};

#[derive(Debug, clap::Args)]
pub struct AssistArgs {
    #[command(flatten)]
    kept: KeptArgs,
    #[command(flatten)]
    breaker: BreakerArgs,
}

pub fn run(AssistArgs { kept, breaker }: &AssistArgs, console: &mut Console) -> Result<(), Exit> {
    let (mut saver, (strategy, _)) = (Saver::new(FORMAT), breaker.plan()?);
    let is_assist = |path: &Path| !matches!(saved::load(path), Ok(Loaded::Play(_)));
    let game = match saver.take_up(kept, is_assist)?.map(|path| saved::load(&path)).transpose()? {
        Some(Loaded::Play(_)) => {
            return Err(Exit::bad_arguments(
                "that is not a game of assist; to go on with it, leave out assist",
            ));
        }
        Some(Loaded::Assist(mut game)) => {
            breaker.game.agree_with(&game.notation)?;
            // The strategy and the look change no rule.
            if breaker.strategy.is_some() || breaker.width.is_some() {
                (game.strategy, game.width) = (strategy, breaker.width);
            }
            if breaker.game.digits {
                game.notation = game.notation.in_digits();
            }
            game
        }
        None => {
            let notation = breaker.game.notation()?;
            Assisted {
                notebook: Notebook::new(notation.rules()),
                notation,
                strategy,
                width: breaker.width,
            }
        }
    };
    follow(game, saver, console)
}

/// Follows the game until the user leaves.
pub fn follow(game: Assisted, saver: Saver, console: &mut Console) -> Result<(), Exit> {
    let mut assistant = Assistant { game, saver, next: Next::OwnGuess, guide: Guide::default() };
    // Asked first, so that a game too large for the strategy is refused before any greeting.
    let report = assistant.report(console)?;
    console.say(view::assist_welcome(&assistant.game.notation))?;
    console.say(format_args!("\n{}", report.trim_start_matches('\n')))?;
    loop {
        assistant.keep(console)?;
        let request = assistant.ask(console)?;
        assistant.serve(request, console)?;
    }
}

struct Assistant {
    game: Assisted,
    saver: Saver,
    next: Next,
    guide: Guide,
}

/// What the user is asked for.
#[derive(Clone, Copy)]
enum Next {
    ResponseTo(Move),
    /// As above, and this guess is sure to be the secret.
    Confirmation(Move),
    /// The search was stopped, so nothing is suggested.
    OwnGuess,
    Correction,
}

#[derive(Clone)]
enum Request {
    Add(TypedRow),
    Correct(usize, TypedRow),
    Undo,
    New,
    Continue(Option<GameName>),
    Ask(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Ask(query)
    }
}

impl Assistant {
    fn ask(&self, console: &mut Console) -> Result<Request, Exit> {
        let Assisted { notation, notebook, .. } = &self.game;
        let is_cracked = self.is_cracked();
        let (text, suggested) = match self.next {
            _ if is_cracked => ("Cracked> ".into(), None),
            Next::ResponseTo(guess) | Next::Confirmation(guess) => {
                (format!("Response to {}> ", notation.write(guess)), Some(guess))
            }
            Next::OwnGuess => ("Guess and response> ".into(), None),
            Next::Correction => ("Fix or undo> ".into(), None),
        };
        let prompt = Query::prompt(&text, Place::Assist, notation)
            .word("undo", Request::Undo)
            .word("new", Request::New)
            .word_with_text("continue", |typed| GameName::read(typed).map(Request::Continue))
            .word_with_text("fix", |typed| self.read_correction(typed));
        console.ask(&prompt, |typed| match (notation.read_row(typed, suggested), self.next) {
            _ if is_cracked => {
                Err("The code is cracked. Type new for the next, or undo or fix if a row is wrong."
                    .into())
            }
            (Ok(row), _) => Ok(Request::Add(row)),
            (Err(RowError::NoGuess), Next::Correction) => {
                Err(format!("First correct a row: type {}, or undo.", view::fix(notation)))
            }
            (Err(why), _) => {
                Err(view::refused_row(&why, typed, notation, notebook.rows().is_empty()))
            }
        })
    }

    /// Reads a row's number, and then its new response with or without a new guess.
    fn read_correction(&self, typed: &str) -> Result<Request, String> {
        let (rows, notation) = (self.game.notebook.rows(), &self.game.notation);
        let (number, rest) = typed.split_once([' ', ':', ',']).unwrap_or((typed, ""));
        let index = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
        let index = index.filter(|&index| index < rows.len());
        match index.map(|index| (index, notation.read_row(rest, Some(rows[index].guess())))) {
            None if rows.is_empty() => Err("There is no row to fix yet.".into()),
            None | Some((_, Err(RowError::Unreadable))) => {
                let fix = view::fix(notation);
                Err(format!("Type {fix}, with a row from 1 to {}.", rows.len()))
            }
            Some((index, Ok(row))) => Ok(Request::Correct(index, row)),
            Some((_, Err(why))) => Err(view::refused_row(&why, rest, notation, false)),
        }
    }

    fn serve(&mut self, request: Request, console: &mut Console) -> Result<(), Exit> {
        let Assisted { notation, notebook, .. } = &mut self.game;
        let (typed, written) = match request {
            Request::Add(typed) => (typed, notebook.add(typed.row())),
            Request::Correct(index, typed) => (typed, notebook.correct(index, typed.row())),
            Request::Undo if notebook.undo() => return self.show(console),
            Request::Undo => return console.say("There is nothing to take back."),
            Request::New => return self.start_anew(console),
            Request::Continue(name) => return self.take_up(name, console),
            Request::Ask(query) => return self.answer(query, console),
        };
        if let Err(why) = written {
            return console.say(view::refused_entry(
                why,
                typed.row().guess(),
                notebook.rows(),
                notation,
            ));
        }
        view::remark(typed, notation).map_or(Ok(()), |remark| console.say(remark))?;
        self.saver.start_keeping();
        self.show(console)
    }

    fn answer(&mut self, query: Query, console: &mut Console) -> Result<(), Exit> {
        let coach =
            Coach { rows: self.game.notebook.rows(), notation: &self.game.notation, game: None };
        match (query, self.next) {
            (Query::Board | Query::Coach(Question::Hint), _) => self.show(console),
            (Query::Games, _) => games::show_at_prompt(&self.saver, console),
            (Query::Save(path), _) => {
                SavedGame::of_assist(&self.game).save(&path, &mut self.saver, console)
            }
            (Query::Coach(Question::Why(None)), Next::ResponseTo(guess)) => {
                coach.answer(Question::Why(Some(guess)), &mut self.guide, console).map(drop)
            }
            (Query::Coach(question), _) => {
                coach.answer(question, &mut self.guide, console).map(drop)
            }
        }
    }

    /// Whoever goes on to the next code once this one is known is done with it.
    fn start_anew(&mut self, console: &mut Console) -> Result<(), Exit> {
        if matches!(self.next, Next::Confirmation(_)) {
            SavedGame::of_assist(&self.game).keep(true, &mut self.saver, console)?;
        }
        self.saver.next_game(console)?;
        self.game.notebook = Notebook::new(self.game.notation.rules());
        self.guide = Guide::default();
        self.show(console)
    }

    fn take_up(&mut self, name: Option<GameName>, console: &mut Console) -> Result<(), Exit> {
        let open = |path: &_| {
            saved::load(path)
                .map(|loaded| if let Loaded::Assist(it) = loaded { Some(it) } else { None })
        };
        let Some(game) = self.saver.switch(name, open, console)? else { return Ok(()) };
        (self.game, self.guide) = (game, Guide::default());
        self.show(console)
    }

    fn is_cracked(&self) -> bool {
        self.game.notebook.is_won() && !matches!(self.next, Next::Correction)
    }

    fn keep(&mut self, console: &mut Console) -> Result<(), Exit> {
        SavedGame::of_assist(&self.game).keep(self.is_cracked(), &mut self.saver, console)
    }

    /// The rows are kept before the search, which may take long.
    fn show(&mut self, console: &mut Console) -> Result<(), Exit> {
        self.next = Next::Correction;
        self.keep(console)?;
        let report = self.report(console)?;
        console.say(report)
    }

    /// Settles what to ask for next, and returns the rows with what there is to say about them.
    fn report(&mut self, console: &Console) -> Result<String, Exit> {
        let Assisted { notation, notebook, strategy, width } = &self.game;
        let budget = width.map_or(Budget::default(), |width| Budget::default().with_width(width));
        let (solver, rows) = (Solver::new(notation.rules(), budget), notebook.rows());
        let left = solver.candidates(rows).map_err(exit_for)?;
        let outlook;
        (self.next, outlook) = if left.count() == 0 {
            let blame = think(console, |control| solver.blame(rows, control))?;
            (Next::Correction, view::contradiction(blame.as_ref(), notation))
        } else {
            match think(console, |control| solver.advise_under(rows, *strategy, 1, control))? {
                Some(advice) => {
                    let next =
                        if left.count() == 1 { Next::Confirmation } else { Next::ResponseTo };
                    (next(advice.best().guess()), view::suggestion(&advice, notation))
                }
                None => (Next::OwnGuess, "Stopped. Play a guess of your own, or type hint.".into()),
            }
        };
        let board = if rows.is_empty() { String::new() } else { rows.draw(notation) + "\n" };
        Ok(format!("{board}{}\n{outlook}", view::codes_possible(&left)))
    }
}
