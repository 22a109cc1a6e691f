//! What is said when a game begins and ends.

use anstyle::Style;
use game_console::{counted, listed};
use mastermind_core::{Contestant, Move, Notation, Outcome};

use crate::player::{Aids, Origin, Players, Session};

const LOUD: Style = Style::new().bold();

pub fn beginning(session: &Session) -> String {
    let board = session.board();
    let room = counted(board.num_rows(), "guess");
    let state = match (board.rows().len(), &session.players) {
        (0, None) if !session.is_over() => format!("You have {room}."),
        (0, Some(players)) if !session.is_over() => format!("{} has {room}.", players.guesser()),
        (played, _) => format!("Resumed after {}.", counted(played, "guess")),
    };
    match session.origin() {
        Origin::Seed(seed) => format!("\n{state} To play this game again: --seed {seed}"),
        Origin::Given(_) => format!("\n{state}"),
    }
}

pub fn result(session: &Session) -> String {
    let board = session.board();
    let secret = revealed(board.solution(), &session.notation);
    let verdict = match board.outcome() {
        Some(Outcome::Won) => cracked(board.rows().len()) + &owning_up(session.aids),
        Some(Outcome::Lost) => format!("You are out of guesses.\n{secret}"),
        None => secret,
    };
    let offers_review = !board.rows().is_empty() && session.players.is_none();
    verdict + if offers_review { "\nType review to see how good each guess was." } else { "" }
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
