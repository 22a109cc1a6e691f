//! `kalaha assist`: advice beside a game that is played elsewhere.

use std::path::Path;

use game_console::{
    Console, Exit, GameName, KeptArgs, Prompt, Saver, Seconds, counted, sentence, wrapped,
};
use kalaha_core::{Board, Column, Game, History, Pie, Player, Position, Timeline};

use crate::args::{GameArgs, SizeArgs};
use crate::player::{Query, Session, while_pondering};
use crate::saved::{self, FORMAT};
use crate::view::{self, GAME_IS_OVER, Place, Refusal, View};

const THINK: Seconds = Seconds::whole(10);
const USER: Player = Player::South;

/// Get the best turn for a game of Mancala on a phone or a real board
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalaha assist                      Mancala with captures, and you start
  kalaha assist --rules avalanche    Avalanche
  kalaha assist --first north        the other player starts
  kalaha assist --shuffled           a board with random numbers of seeds
  kalaha assist --name phone         one of several games that go on at once

You are South, the left column. Type help at the prompt for its words.")]
pub struct AssistArgs {
    #[command(flatten)]
    size: SizeArgs,
    /// Begin by asking for the two columns of the board
    #[arg(long, conflicts_with = "position")]
    shuffled: bool,
    /// The longest wait for a proof, 0.01 to 1000000 [default: 10]
    #[arg(long, value_name = "SECONDS")]
    think: Option<Seconds>,
    #[command(flatten)]
    kept: KeptArgs,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &AssistArgs, console: &mut Console) -> Result<(), Exit> {
    let mut saver = Saver::new(FORMAT);
    let is_assist = |path: &Path| saved::load(path).map_or(true, |(_, setup)| setup.is_assist);
    let path = saver.take_up(&args.kept, is_assist)?;
    let (timeline, mut setup) = args.game.load_or_start(path.as_deref(), args.size)?;
    if !setup.is_assist {
        if path.is_some() && args.kept.resume.is_none() {
            return Err(Exit::bad_arguments(
                "that is not a game of assist; to go on with it, leave out assist",
            ));
        }
        (setup.is_assist, setup.players) = (true, Default::default());
        (setup.look.view, setup.next_pie) = (View::Upright, timeline.history().start().pie());
    }
    setup.look = args.game.look.or(setup.look);
    setup.think = args.think.or(setup.think).or(Some(THINK));
    setup.is_shuffled |= args.shuffled;

    let session = Session::new(timeline, setup, saver, console);
    if path.is_some() {
        return resume(session);
    }
    let start = session.game().position();
    let mut assistant = Assistant::greet(session, start)?;
    // A shuffled board is asked for before any time is spent on the usual one.
    assistant.deal()?;
    assistant.run()
}

pub fn resume(session: Session) -> Result<(), Exit> {
    let start = even_start(session.game());
    Assistant::greet(session, start)?.run()
}

/// The usual start of a game with these houses and seeds. A kept game may begin in the middle.
fn even_start(game: &Game) -> Position {
    let seeds = usize::from(game.num_seeds()) / (2 * game.num_houses());
    let board =
        u16::try_from(seeds).ok().and_then(|seeds| Board::new(game.num_houses(), seeds).ok());
    Position::new(board.unwrap_or(*game.board()), USER)
}

struct Assistant<'a, 'io> {
    session: Session<'a, 'io>,
    /// What `new` returns to.
    start: Position,
    /// What `undo` returns to. A corrected or turned board starts a history of its own.
    earlier: Vec<Timeline>,
}

#[derive(Clone, Debug)]
enum Request {
    PlayAdvice,
    /// The valid moves of a line, and where it broke off.
    Sow(Vec<usize>, Option<Refusal>),
    Set(Box<Position>),
    SetColumns,
    Steps,
    New,
    Continue(Option<GameName>),
    Undo,
    Query(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Query(query)
    }
}

impl<'a, 'io> Assistant<'a, 'io> {
    fn greet(mut session: Session<'a, 'io>, start: Position) -> Result<Self, Exit> {
        session.console.say(view::assist_welcome(session.game(), session.look()))?;
        session.open()?;
        Ok(Self { session, start, earlier: Vec::new() })
    }

    /// Sets up the board of a new game.
    fn deal(&mut self) -> Result<(), Exit> {
        let pie = self.session.setup.next_pie;
        self.start_at(self.start, pie);
        if self.session.setup.is_shuffled
            && let Some(position) = ask_columns(&mut self.session)?
        {
            self.start_at(position, pie);
            self.session.saver.start_keeping();
        }
        self.session.keep()
    }

    fn start_at(&mut self, position: Position, pie: Pie) {
        let game = Game::from_position(position, self.session.game().rules());
        self.session.timeline = Timeline::new(History::new(game.with_pie(pie)));
    }

    fn run(&mut self) -> Result<(), Exit> {
        self.session.show_board(None)?;
        loop {
            let advice = self.advise()?;
            while !self.carry_out_request(advice.as_ref())? {}
        }
    }

    /// Says the result if the game is over, and the whole turn if it is the user's.
    fn advise(&mut self) -> Result<Option<History>, Exit> {
        let game = self.session.game().clone();
        if let Some(outcome) = game.outcome() {
            self.session.show_result(outcome)?;
            self.session.console.catch_up()?;
            self.session.console.say("Now you can type new, set, review, undo or quit.")?;
        }
        if game.is_over() || game.active_player() != USER {
            return Ok(None);
        }
        let solution = self.session.solve(&game)?;
        let line = History::replay(game.clone(), solution.line().iter().copied());
        let mut turn = line.map_err(Exit::failure)?;
        let length = turn.turns().next().map_or(0, <[_]>::len);
        turn.goto(length);

        let Session { setup, console, .. } = &mut self.session;
        console.say(view::advised_turn(&turn, setup.look, console.is_interactive()))?;
        console.say(view::prospect(&game, &solution))?;
        Ok(Some(turn))
    }

    /// Whether the request has changed the board.
    fn carry_out_request(&mut self, advice: Option<&History>) -> Result<bool, Exit> {
        match (self.read_request(advice.is_some())?, advice) {
            (Request::PlayAdvice, Some(turn)) => self.play_turn(turn)?,
            (Request::Steps, Some(turn)) if turn.houses().eq([Game::SWAP]) => {
                return self.refuse("A swap is one step, and moves no seeds.");
            }
            (Request::Steps, Some(turn)) => {
                return self
                    .session
                    .console
                    .say(view::steps(turn, self.session.look()))
                    .and(Ok(false));
            }
            (Request::PlayAdvice | Request::Steps, None) if self.session.game().is_over() => {
                return self.refuse(GAME_IS_OVER);
            }
            (Request::PlayAdvice | Request::Steps, None) => {
                return self.refuse("It is North's move. Type the house that they played.");
            }
            (Request::Sow(houses, refusal), _) => return self.sow(&houses, refusal),
            (Request::Set(position), _) => self.set(*position)?,
            (Request::SetColumns, _) => match ask_columns(&mut self.session)? {
                Some(position) => self.set(position)?,
                None => return self.refuse("The board stays as it was."),
            },
            (Request::New, _) => {
                self.earlier.push(self.session.timeline.clone());
                self.session.saver.next_game(self.session.console)?;
                self.deal()?;
                self.session.show_board(None)?;
            }
            (Request::Continue(name), _) => {
                if !self.session.take_up(name)? {
                    return Ok(false);
                }
                (self.start, self.earlier) = (even_start(self.session.game()), Vec::new());
                self.session.show_board(None)?;
            }
            (Request::Undo, _) => return self.undo(),
            (Request::Query(query), _) => return query.answer(&mut self.session).and(Ok(false)),
        }
        Ok(true)
    }

    fn read_request(&mut self, has_advice: bool) -> Result<Request, Exit> {
        let Session { timeline, setup, solver, console, .. } = &mut self.session;
        let (game, look) = (timeline.game(), setup.look);
        let text = match game.active_player() {
            _ if game.is_over() => "Game over> ",
            Player::South => "South (you)> ",
            Player::North => "North (them)> ",
        };
        let read_set = |typed: &str| match typed {
            "" => Ok(Request::SetColumns),
            _ => read_position(game, typed).map(|position| Request::Set(Box::new(position))),
        };
        let prompt = Query::prompt(text.into(), Place::Assist, game, look)
            .word("ok", Request::PlayAdvice)
            .word("steps", Request::Steps)
            .word("new", Request::New)
            .word_with_text("continue", |typed| GameName::read(typed).map(Request::Continue))
            .word("undo", Request::Undo)
            .word_with_text("set", read_set);
        let prompt = if has_advice { prompt.on_enter(Request::PlayAdvice) } else { prompt };

        // A line is read whole, so that it gets one board and one search, at its end.
        let read = |typed: &str| match look.read_moves(game.clone(), typed) {
            (line, Some(refusal)) if line.moves().is_empty() && refusal.rest.is_empty() => {
                Err(refusal.why)
            }
            (line, refusal) => Ok(Request::Sow(line.houses().collect(), refusal)),
        };
        while_pondering(solver, game, console, |console| console.ask(&prompt, read))
    }

    fn play_turn(&mut self, turn: &History) -> Result<(), Exit> {
        self.remember();
        for house in turn.houses() {
            self.session.write_down(house)?;
        }
        self.session.console.say(view::turn_played(turn))?;
        self.show_moves_since(turn.start())
    }

    /// After a swap the board is turned, so that the user is still South.
    fn show_moves_since(&mut self, before: &Game) -> Result<(), Exit> {
        if self.session.game().is_swapped() == before.is_swapped() {
            return self.session.show_board(Some(before));
        }
        self.start_at(self.session.game().position().turned(), Pie::None);
        self.session.keep()?;
        self.session.console.say(view::BOARD_IS_TURNED)?;
        self.session.show_board(None)
    }

    fn sow(&mut self, houses: &[usize], refusal: Option<Refusal>) -> Result<bool, Exit> {
        let start = self.session.game().clone();
        for &house in houses {
            self.remember();
            let before = self.session.game().clone();
            let played = self.session.write_down(house)?;
            self.session.console.say(view::move_played(played, &before, self.session.look()))?;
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
            self.show_moves_since(&start)?;
        }
        Ok(!houses.is_empty())
    }

    fn set(&mut self, position: Position) -> Result<(), Exit> {
        self.remember();
        let before = self.session.game().clone();
        self.start_at(position, if before.is_first_turn() { before.pie() } else { Pie::None });
        if before.may_swap() {
            self.session.console.say(view::SWAP_IS_GONE)?;
        }
        let seeds = self.session.game().num_seeds();
        // No move changes the total, so in a game under way this points to a miscount.
        if seeds != before.num_seeds() {
            let (now, then) = (counted(seeds, "seed"), before.num_seeds());
            self.session.console.say(format_args!("This board has {now}; the last had {then}."))?;
        }
        self.session.keep()?;
        self.session.show_board(None)
    }

    fn undo(&mut self) -> Result<bool, Exit> {
        let Some(timeline) = self.earlier.pop() else {
            return self.refuse("There is nothing to take back.");
        };
        self.session.timeline = timeline;
        self.session.keep()?;
        self.session.console.say("Taken back.")?;
        self.session.show_board(None).and(Ok(true))
    }

    /// Comes before each change that the user makes.
    fn remember(&mut self) {
        self.session.saver.start_keeping();
        self.earlier.push(self.session.timeline.clone());
    }

    fn refuse(&mut self, why: &str) -> Result<bool, Exit> {
        self.session.console.say(why).and(Ok(false))
    }
}

/// A position, or only who is to move. Unless the text says so, the turn does not change.
fn read_position(game: &Game, typed: &str) -> Result<Position, String> {
    let (board, player) = match typed.parse() {
        Ok(player) => (*game.board(), Some(player)),
        Err(_) => Board::read(typed, game.num_houses())
            .map_err(|cause| format!("{}\n{}", wrapped(&sentence(cause)), view::POSITION_FORMS))?,
    };
    Ok(player.map_or(game.corrected(board), |player| Position::new(board, player)))
}

/// Asks for the two columns; `None` if the user thinks better of it.
fn ask_columns(session: &mut Session) -> Result<Option<Position>, Exit> {
    let (game, console) = (session.timeline.game(), &mut *session.console);
    let read = |typed: &str, owner| Column::read(typed, owner, game).map_err(view::refused_column);
    console.say(view::CALL_FOR_COLUMNS)?;
    let prompt = column_prompt("Left column (yours)> ", game);
    let Some(left) = console.ask(&prompt, |typed| read(typed, Player::South).map(Some))? else {
        return Ok(None);
    };
    let prompt = column_prompt("Right column (theirs)> ", game);
    console.ask(&prompt, |typed| {
        left.beside(&read(typed, Player::North)?, game).map(Some).map_err(sentence)
    })
}

fn column_prompt<'a, T: Clone>(text: &str, game: &Game) -> Prompt<'a, Option<T>> {
    Prompt::new(text, view::COLUMNS_HELP)
        .word("cancel", None)
        .word_that_shows("rules", view::rules(game))
        .signposts(&[(
            &["board", "hint", "new", "undo", "why"],
            "First type this column, or cancel.",
        )])
}
