//! What is said when a game begins and ends.

use game_dialogue::{LOUD, counted, listed};
use mastermind_core::{Contestant, Move, Notation, Outcome, Response, Row};

use super::draw::Draw;
use super::terms::spoken;
use crate::sitting::{Aids, Company, Play, Players};

pub fn beginning(play: &Play) -> String {
    let board = play.board();
    let room = counted(board.num_rows(), "guess");
    match (board.rows().len(), &play.company) {
        (played, _) if played > 0 || play.history.is_over() => {
            let rival = play.against().map(|it| format!(", in a match against {}", it.level));
            format!("\nResumed after {}{}.", counted(played, "guess"), rival.unwrap_or_default())
        }
        (_, Company::Alone) => {
            format!("\nYou have {room}. For a match against the computer, type easy.")
        }
        (_, Company::Friends(players)) => format!("\n{} has {room}.", players.guesser()),
        (_, Company::Computer(against)) => {
            let (round, rounds) = (against.score.round(), against.score.rounds());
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
pub fn company(play: &Play) -> String {
    match play.against() {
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

pub fn result(play: &Play) -> String {
    let board = play.board();
    let secret = revealed(board.solution(), &play.notation);
    match board.outcome() {
        Some(Outcome::Won) => cracked(board.rows().len()) + &owning_up(play.aids),
        Some(Outcome::Lost) => format!("You are out of guesses.\n{secret}"),
        None => secret,
    }
}

pub fn after_the_game(play: &Play) -> Option<&'static str> {
    let has_guessed = !play.board().rows().is_empty();
    match play.origin().seed() {
        Some(_) => has_guessed.then_some("Type review to see how good your guesses were."),
        None => {
            Some("Type new for another game, review to see how good your guesses were, or quit.")
        }
    }
}

pub fn seed_of_game(seed: u64) -> String {
    format!("To replay this game from its start: --seed {seed}")
}

pub fn cracked(guesses: usize) -> String {
    format!("{LOUD}You cracked it in {}.{LOUD:#}", counted(guesses, "guess"))
}

pub fn revealed(secret: Move, notation: &Notation) -> String {
    format!("{LOUD}The secret was {}.{LOUD:#}", notation.write(secret))
}

pub fn call_to_set(players: &Players) -> String {
    let (round, rounds) = (players.score.round(), players.score.rounds());
    let (setter, guesser) = (players.setter(), players.guesser());
    format!("\nRound {round} of {rounds}: {setter} sets a code, and {guesser} looks away.")
}

/// The score after a game of a match.
pub fn standing(players: &Players) -> String {
    let score = &players.score;
    let points = |contestant| format!("{} {}", players.name(contestant), score.score(contestant));
    let scores = format!("{}, {}", points(Contestant::First), points(Contestant::Second));
    // The two have changed places already.
    let earned = counted(score.points().last().unwrap_or(&0), "point");
    let earned = format!("{} gets {earned}.", players.guesser());
    if !score.is_over() {
        return format!("{earned} So far: {scores}.");
    }
    let verdict =
        score.leader().map_or("It's a tie.".into(), |it| format!("{} wins.", players.name(it)));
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
