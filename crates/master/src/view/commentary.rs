//! What is said when a game begins and ends.

use anstyle::Style;
use game_console::{counted, listed};
use mastermind_core::Outcome;

use crate::record::{Aids, Origin, Record};

const LOUD: Style = Style::new().bold();

pub fn beginning(record: &Record) -> String {
    let board = record.board();
    let state = match board.rows().len() {
        0 if !record.is_over() => format!("You have {}.", counted(board.num_rows(), "guess")),
        played => format!("Resumed after {}.", counted(played, "guess")),
    };
    match record.origin() {
        Origin::Seed(seed) => format!("\n{state} To play this game again: --seed {seed}"),
        Origin::Given(_) => format!("\n{state}"),
    }
}

pub fn result(record: &Record) -> String {
    let board = record.board();
    let secret =
        format!("{LOUD}The secret was {}.{LOUD:#}", record.notation.write(board.solution()));
    let verdict = match board.outcome() {
        Some(Outcome::Won) => {
            let guesses = counted(board.rows().len(), "guess");
            format!("{LOUD}You cracked it in {guesses}.{LOUD:#}{}", owning_up(record.aids))
        }
        Some(Outcome::Lost) => format!("You are out of guesses.\n{secret}"),
        None => secret,
    };
    let offer =
        if board.rows().is_empty() { "" } else { "\nType review to see how good each guess was." };
    verdict + offer
}

fn owning_up(aids: Aids) -> String {
    let used =
        [(aids.hints, "hint"), (aids.undos, "undo")].into_iter().filter(|&(count, _)| count > 0);
    match listed(used.map(|(count, aid)| counted(count, aid)), "and").as_str() {
        "" => String::new(),
        used => format!("\nThat was with {used}."),
    }
}
