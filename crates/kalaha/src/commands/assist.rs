//! `kalaha assist`: advice beside a game that is played elsewhere.

use game_console::{Console, Exit, Prompt, Seconds, all_cores, counted, sentence, wrapped};
use kalaha_core::{Board, Column, Game, History, Player, Position, Timeline};

use crate::args::{GameArgs, SizeArgs};
use crate::player::{Query, Session};
use crate::saved::Setup;
use crate::view::{self, GAME_IS_OVER, Look, Refusal, View};

const USER: Player = Player::South;

/// Get the best turn for a game of Mancala on a phone or a real board
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalaha assist                      Mancala with captures, and you start
  kalaha assist --rules avalanche    Avalanche
  kalaha assist --first north        the other player starts
  kalaha assist --shuffled           a board with random numbers of seeds

You are South, the left column. Type help at the prompt for its words.")]
pub struct AssistArgs {
    #[command(flatten)]
    size: SizeArgs,
    /// Begin by asking for the two columns of the board
    #[arg(long, conflicts_with = "position")]
    shuffled: bool,
    /// The longest wait for a proof, 0.01 to 1000000
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    think: Seconds,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &AssistArgs, console: &mut Console) -> Result<(), Exit> {
    let seed = args.game.seed();
    let start = args.game.start(args.size, seed)?;
    let look = args.game.look.or(Look { view: View::Upright, ..Look::default() });
    console.say(view::assist_welcome(start.rules(), look))?;
    seed.map_or(Ok(()), |seed| console.say(view::seed(seed)))?;

    let setup = Setup { seed, think: Some(args.think), look, ..Setup::default() };
    let mut session = Session::new(History::new(start.clone()), setup, console);
    session.solver.set_budget(session.solver.budget().with_threads(all_cores()));
    Assistant { session, start: start.position(), earlier: Vec::new() }.run(args.shuffled)
}

struct Assistant<'a, 'io> {
    session: Session<'a, 'io>,
    /// What `new` returns to.
    start: Position,
    /// What `undo` returns to. A corrected board starts a history of its own.
    earlier: Vec<Timeline>,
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

impl Assistant<'_, '_> {
    /// A board that `is_shuffled` is asked for before any time is spent on the usual one.
    fn run(&mut self, is_shuffled: bool) -> Result<(), Exit> {
        if is_shuffled && let Some(position) = ask_columns(&mut self.session)? {
            let game = Game::from_position(position, self.session.game().rules());
            self.session.timeline = Timeline::new(History::new(game));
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
        if let Some(outcome) = game.outcome() {
            self.session.show_result(outcome)?;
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

        let Session { setup, console, .. } = &mut self.session;
        console.say(view::advised_turn(&turn, setup.look, console.is_interactive()))?;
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
            (Request::SetColumns, _) => match ask_columns(&mut self.session)? {
                Some(position) => self.set(position)?,
                None => return self.refuse("The board stays as it was."),
            },
            (Request::Undo, _) => return self.undo(),
            (Request::Query(query), _) => return query.answer(&mut self.session).and(Ok(false)),
        }
        Ok(true)
    }

    fn read_request(&mut self, has_advice: bool) -> Result<Request, Exit> {
        let Session { timeline, setup, console, .. } = &mut self.session;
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
            self.session.write_down(house)?;
        }
        self.session.console.say(view::turn_played(turn))?;
        self.session.show_board(Some(turn.start()))
    }

    fn sow(&mut self, houses: &[usize], refusal: Option<Refusal>) -> Result<bool, Exit> {
        let start = self.session.game().clone();
        for &house in houses {
            self.remember();
            let before = self.session.game().clone();
            let played = self.session.write_down(house)?;
            self.session.console.say(view::announce(played, &before, self.session.look()))?;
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
        self.session.timeline = Timeline::new(History::new(game));
        self.session.show_board(None)
    }

    fn undo(&mut self) -> Result<bool, Exit> {
        let Some(timeline) = self.earlier.pop() else {
            return self.refuse("There is nothing to take back.");
        };
        self.session.timeline = timeline;
        self.session.console.say("Taken back.")?;
        self.session.show_board(None).and(Ok(true))
    }

    fn remember(&mut self) {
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
    let prompt = Prompt::new("Left column (yours)> ", view::COLUMNS_HELP).word("cancel", None);
    let Some(left) = console.ask(&prompt, |typed| read(typed, Player::South).map(Some))? else {
        return Ok(None);
    };
    let prompt = Prompt::new("Right column (theirs)> ", view::COLUMNS_HELP).word("cancel", None);
    console.ask(&prompt, |typed| {
        left.beside(&read(typed, Player::North)?, game).map(Some).map_err(sentence)
    })
}
