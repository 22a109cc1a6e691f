//! A puzzle: its task, its clues, what is wrong with an answer, and a sheet of them.

use game_console::{counted, wrapped};
use kalaha_core::{Game, Player};
use kalaha_solver::{Difficulty, Explanation, Idea, Puzzle, Theme};

use super::advice::{verdict, verdict_in};
use super::board::BoardView;
use super::look::{Look, capitalized};
use super::reasons::{claim, line, worked_solution};
use super::welcome::unusual;

pub const PLAY_IT_OUT: &str = "Now win it against best play, or type solution.";
pub const SAME_MISTAKE: &str = "That is the move that was played in the game. Try another.";

pub fn puzzle_task(puzzle: &Puzzle) -> String {
    format!(
        "{} to move. Which is the one house that wins? This puzzle is {}.\n\
         Also: clue, try HOUSE, solution, easy, medium, hard, rules, help, quit.",
        puzzle.game().active_player(),
        puzzle.difficulty().name(),
    )
}

/// `why` is about the mistake, which was the game's move of this `number`.
pub fn retry_task(
    why: &Explanation,
    number: usize,
    [place, all]: [usize; 2],
    look: Look,
) -> String {
    let game = why.line().start();
    wrapped(&format!(
        "Mistake {place} of {all}: in move {number}, {} played {}. Find a better move.\n\
         Also: clue, try HOUSE, solution, next, back, help, quit.",
        game.active_player(),
        look.name(game, why.review().house()),
    ))
}

pub fn seed_of_puzzle(seed: u64, level: Option<Difficulty>, theme: Option<Theme>) -> String {
    let level = level.map_or(String::new(), |level| format!(" --level {}", level.name()));
    let theme = theme.map_or(String::new(), |theme| format!(" --theme {}", theme.name()));
    wrapped(&format!("To get this puzzle again: --rng-seed {seed}{level}{theme}"))
}

/// The first clue names the idea, the second what is at stake, and the third the move.
pub fn clue(why: &Explanation, number: usize, look: Look) -> String {
    let (game, review) = (why.line().start(), why.review());
    let worse = if review.loss() > 0 { Some(why.line()) } else { why.other_line() };
    let Some(worse) = worse.and_then(|line| line.houses().next()) else {
        return "Any house will do here.".into();
    };
    let best = why.line_from(review.best());
    let ends_at_once = best.is_some_and(|line| line.game().is_over() && line.turns().count() == 1);
    let clue = match (number, why.idea()) {
        (1, _) if ends_at_once => "You can end the game in this turn.".into(),
        (1, None) if why.turns_on_swap() && game.may_swap() => {
            "Which side would you rather have?".into()
        }
        (1, None) if why.turns_on_swap() => "The other player will take the better side.".into(),
        (1, None) => {
            "No simple idea decides this. Play each house in your head, with the reply.".into()
        }
        (1, Some(idea)) => what_to_look_for(idea, game),
        (2, Some(idea)) if !ends_at_once => what_is_at_stake(idea, game, look),
        // Of a mistake that is tried again, the user knows that already.
        (2, None) if review.loss() == 0 => {
            format!("{} is not the best.", capitalized(&look.name(game, worse)))
        }
        _ if review.best() == Game::SWAP => return "Type swap.".into(),
        _ => return format!("Play {}.", look.name(game, review.best())),
    };
    wrapped(&format!("{clue} Type clue again for more."))
}

fn what_to_look_for(idea: Idea, game: &Game) -> String {
    let other = game.active_player().opponent();
    match (idea.theme, idea.reason.turn) {
        (Theme::ExtraTurns, Some(0)) => {
            "Look for a house whose last seed falls in your store.".into()
        }
        (Theme::ExtraTurns, _) => format!("{other} could get a chain of extra turns. Spoil it."),
        (Theme::Capture, Some(0)) => "You can capture in this turn.".into(),
        (Theme::Capture, _) => "You can set up a capture for your next turn.".into(),
        (Theme::Defence, Some(1)) => format!("Look at what {other} could capture in reply."),
        (Theme::Defence, _) => format!("{other} could set up a capture."),
        (Theme::Hoard, _) if idea.reason.player == other => {
            "Think of the end, and take care not to run out of seeds too soon.".into()
        }
        (Theme::Hoard, _) => format!("Think of the end: let {other} run out of seeds first."),
    }
}

fn what_is_at_stake(idea: Idea, game: &Game, look: Look) -> String {
    let (stake, reason) = (look.pit(game, idea.stake), idea.reason);
    let is_own = reason.player == game.active_player();
    match idea.theme {
        Theme::ExtraTurns if is_own => {
            format!("You can earn {}.", counted(reason.count, "extra turn"))
        }
        Theme::ExtraTurns => format!("The chain would begin at {stake}."),
        Theme::Capture => format!("The capture is at {stake}, and takes {} seeds.", reason.count),
        Theme::Defence => format!("{stake} is in danger."),
        Theme::Hoard => {
            let worse = look.house(game, if is_own { reason.other_house } else { reason.house });
            let fault = if idea.passed_over > 0 { "gives seeds away" } else { "is too hasty" };
            format!("{} seeds will be left in the end, and house {worse} {fault}.", reason.count)
        }
    }
}

/// How a wrong answer fails, without a word of the right one.
pub fn refutation(why: &Explanation, look: Look) -> String {
    let review = why.review();
    format!("No, then {}.{}", verdict(review.player(), review.value()), consequence(why, look))
}

pub fn still_poor(why: &Explanation, look: Look) -> String {
    let gives = if why.review().is_exact() { "gives" } else { "seems to give" };
    let seeds = counted(why.review().loss(), "seed");
    format!("No, that {gives} away {seeds}.{}", consequence(why, look))
}

/// What the other player gains by it, or else its first turns.
fn consequence(why: &Explanation, look: Look) -> String {
    let allowed = why.idea().filter(|idea| idea.reason.house == why.review().house());
    let shown = allowed.and_then(|idea| claim(idea, why, look));
    let shown = shown.unwrap_or_else(|| line(why.line(), Explanation::NEAR_TURNS, look));
    format!("\n{}\nTry another house, or type clue.", wrapped(&shown))
}

pub fn improved(why: &Explanation, look: Look) -> String {
    let (game, review) = (why.line().start(), why.review());
    wrapped(&match review.loss() {
        0 => format!(
            "Right! Then {}. Here is what went wrong in the game:",
            verdict_in(game, review.value())
        ),
        loss => format!(
            "Better, although {} gains {} more. Here is what went wrong in the game:",
            look.name(game, review.best()),
            counted(loss, "seed")
        ),
    })
}

pub fn won(game: &Game) -> String {
    match game.outcome() {
        Some(end) => {
            let [south, north] = Player::ALL.map(|player| end.score(player));
            format!("You have won, {} to {}.", south.max(north), south.min(north))
        }
        None => "You have won: more than half of the seeds are in your store.".into(),
    }
}

/// Each puzzle comes with its seed.
pub fn sheet(start: &Game, puzzles: &[(Puzzle, u64)], look: Look) -> String {
    let mut lines = vec![
        "In each puzzle, find the one house with which South wins against best play.".to_owned(),
    ];
    lines.extend(unusual(start.rules()));
    for (number, (puzzle, _)) in (1..).zip(puzzles) {
        let board = BoardView::new(puzzle.game(), look).to_string();
        lines.push(format!(
            "\nPuzzle {number} ({}){}",
            puzzle.difficulty().name(),
            board.trim_end()
        ));
    }
    lines.push("\n\nSolutions".into());
    for (number, (puzzle, seed)) in (1..).zip(puzzles) {
        let solution = worked_solution(puzzle.solution(), look);
        lines.push(format!("\nPuzzle {number} (--rng-seed {seed})\n{solution}"));
    }
    lines.join("\n")
}
