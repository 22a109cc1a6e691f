//! What is said when a game begins and ends.

use anstyle::Style;
use game_console::{counted, listed};
use mastermind_core::{Contestant, Move, Notation, Outcome, Response, Row};
use mastermind_solver::Level;

use super::draw::Draw;
use super::words::spoken;
use crate::player::{Aids, Company, Players, Session};

pub(super) const LOUD: Style = Style::new().bold();

pub fn beginning(session: &Session) -> String {
    let board = session.board();
    let room = counted(board.num_rows(), "guess");
    match (board.rows().len(), &session.company) {
        (played, _) if played > 0 || session.history.is_over() => {
            let rival = session.against().map(|it| format!(", in a match against {}", it.level));
            format!("\nResumed after {}{}.", counted(played, "guess"), rival.unwrap_or_default())
        }
        (_, Company::Alone) => {
            format!("\nYou have {room}. For a match against the computer, type easy.")
        }
        (_, Company::Friends(players)) => format!("\n{} has {room}.", players.guesser()),
        (_, Company::Computer(against)) => {
            let (round, rounds) = (against.sheet.round(), against.sheet.rounds());
            let round =
                if rounds == 1 { "A match".into() } else { format!("Round {round} of {rounds}") };
            format!(
                "\n{round} against {}: crack my code in fewer guesses than I need for yours.",
                against.level
            )
        }
    }
}

/// What a level's name, or `alone`, has made of the game in progress.
pub fn company(session: &Session) -> String {
    match session.against() {
        Some(against) => format!(
            "This is now a match against {}. First you crack my code. Then you think of\n\
             one, and I crack it. Whoever needs fewer guesses wins.",
            against.level
        ),
        None => {
            "You play alone. For a match against the computer, type easy, medium or hard.".into()
        }
    }
}

pub fn tutor(is_on: bool) -> &'static str {
    if is_on {
        "The tutor is on, and will ask before a bad guess. To stop that, type tutor off."
    } else {
        "The tutor is off."
    }
}

/// Scripts read the first line, so it says black and white in every game.
pub fn response(response: Response, notation: &Notation) -> String {
    if notation.is_digits() {
        format!("{response}\nThat is {}.", spoken(response, notation))
    } else {
        response.to_string()
    }
}

pub fn board(rows: &[Row], notation: &Notation) -> String {
    if rows.is_empty() {
        "The board is empty: there has been no guess yet.".into()
    } else {
        rows.draw(notation)
    }
}

pub fn result(session: &Session) -> String {
    let board = session.board();
    let secret = revealed(board.solution(), &session.notation);
    match board.outcome() {
        Some(Outcome::Won) => cracked(board.rows().len()) + &owning_up(session.aids),
        Some(Outcome::Lost) => format!("You are out of guesses.\n{secret}"),
        None => secret,
    }
}

pub fn after_the_game(session: &Session) -> Option<&'static str> {
    let has_guessed = !session.board().rows().is_empty();
    match session.origin().seed() {
        Some(_) => has_guessed.then_some("Type review to see how good your guesses were."),
        None => {
            Some("Type new for another game, review to see how good your guesses were, or quit.")
        }
    }
}

pub fn seed_of_game(seed: u64) -> String {
    format!("To replay this game from its start: --seed {seed}")
}

pub fn seed_of_puzzle(seed: u64, level: Option<Level>) -> String {
    let level = level.map_or(String::new(), |level| format!(" --level {level}"));
    format!("To see this puzzle again: --seed {seed}{level}")
}

pub fn cracked(guesses: usize) -> String {
    format!("{LOUD}You cracked it in {}.{LOUD:#}", counted(guesses, "guess"))
}

pub fn revealed(secret: Move, notation: &Notation) -> String {
    format!("{LOUD}The secret was {}.{LOUD:#}", notation.write(secret))
}

pub fn call_to_set(players: &Players) -> String {
    let (round, rounds) = (players.sheet.round(), players.sheet.rounds());
    let (setter, guesser) = (players.setter(), players.guesser());
    format!("\nRound {round} of {rounds}: {setter} sets a code, and {guesser} looks away.")
}

/// The score after a game of a match.
pub fn standing(players: &Players) -> String {
    let sheet = &players.sheet;
    let score = |contestant| format!("{} {}", players.name(contestant), sheet.score(contestant));
    let scores = format!("{}, {}", score(Contestant::First), score(Contestant::Second));
    // The two have changed places already.
    let earned = counted(sheet.points().last().unwrap_or(&0), "point");
    let earned = format!("{} gets {earned}.", players.guesser());
    if !sheet.is_over() {
        return format!("{earned} So far: {scores}.");
    }
    let verdict =
        sheet.leader().map_or("It's a tie.".into(), |it| format!("{} wins.", players.name(it)));
    format!("{earned}\n\nFinal score: {scores}.\n{LOUD}{verdict}{LOUD:#}")
}

fn owning_up(aids: Aids) -> String {
    let used =
        [(aids.hints, "hint"), (aids.undos, "undo")].into_iter().filter(|&(count, _)| count > 0);
    match listed(used.map(|(count, aid)| counted(count, aid)), "and").as_str() {
        "" => String::new(),
        used => format!("\nThat was with {used}."),
    }
}
