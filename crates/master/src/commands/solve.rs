//! `master solve`.

use game_console::{Console, Exit, counted};
use mastermind_core::{Board, Genie, Move, Notation, Outcome, Row};
use mastermind_solver::{Solver, Strategy};
use serde_json::{Value, json};

use crate::args::{BotArgs, BreakerArgs, read_secret_argument};
use crate::bot::Bot;
use crate::view::{self, exit_for, stopped, think};

#[derive(Debug, clap::Args)]
pub struct SolveArgs {
    /// The code to crack
    pub code: String,
    #[command(flatten)]
    pub bot: BotArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub breaker: BreakerArgs,
}

pub fn run(args: &SolveArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = &args.breaker.game.notation()?;
    let (strategy, budget) = args.breaker.plan()?;
    let secret = read_secret_argument("CODE", &args.code, notation)?;
    let solver = Solver::new(notation.rules(), budget);
    let mut game = Demonstration { solver, notation, is_json: args.json, rows: Vec::new() };
    let name = match args.bot.bot(notation) {
        Some(bot) => game.play_bot(bot, secret, console).and(Ok("bot"))?,
        None => game.play(strategy, secret, console).and(Ok(strategy.name()))?,
    };
    let rows = game.rows;
    if args.json {
        return console.say_json(&json!({ "strategy": name, "guesses": rows.len(), "rows": rows }));
    }
    console.say(format_args!("Solved in {}.", counted(rows.len(), "guess")))
}

struct Demonstration<'a> {
    solver: Solver,
    notation: &'a Notation,
    is_json: bool,
    rows: Vec<Value>,
}

impl Demonstration<'_> {
    fn play(
        &mut self,
        strategy: Strategy,
        secret: Move,
        console: &mut Console,
    ) -> Result<(), Exit> {
        let genie = Genie::new(self.notation.rules(), secret).map_err(Exit::bad_arguments)?;
        let mut board = Board::with_rows(genie, Board::MAX_ROWS).map_err(Exit::failure)?;
        while board.outcome() != Some(Outcome::Won) {
            let advice = think(console, |control| {
                self.solver.advise_under(board.rows(), strategy, 1, control)
            })?;
            let advice = advice.ok_or_else(stopped)?;
            board.do_move(advice.best().guess()).map_err(Exit::failure)?;
            self.show_last(board.rows(), Some(advice.is_exact()), console)?;
        }
        Ok(())
    }

    fn play_bot(&mut self, mut bot: Bot, secret: Move, console: &mut Console) -> Result<(), Exit> {
        let stop = console.stop_signal(None)?;
        let outcome = self.solver.play_bot(|rows| bot.guess(rows, stop.flag()), secret);
        drop(stop);
        let rows = bot.judge(outcome)?;
        (1..=rows.len()).try_for_each(|played| self.show_last(&rows[..played], None, console))
    }

    /// Only of our own strategies is it known whether a choice was `exact`.
    fn show_last(
        &mut self,
        rows: &[Row],
        exact: Option<bool>,
        console: &mut Console,
    ) -> Result<(), Exit> {
        let Some(&row) = rows.last() else { return Ok(()) };
        let after = self.solver.candidates(rows).map_err(exit_for)?.count();
        self.rows.push(view::json::row(
            row,
            self.notation,
            json!({ "after": after, "exact": exact }),
        ));
        if self.is_json {
            return Ok(());
        }
        console.say(format_args!(
            "{:>2}. {}  {}  {} left{}",
            rows.len(),
            self.notation.write(row.guess()),
            view::chits(row.response(), self.notation),
            counted(after, "code"),
            if exact == Some(false) { " (guess chosen by estimate)" } else { "" },
        ))
    }
}
