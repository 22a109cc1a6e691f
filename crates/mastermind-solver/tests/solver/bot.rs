//! A strategy that may fail.

use std::collections::HashSet;

use mastermind_core::{Move, MoveError, Row, Rules};
use mastermind_solver::{BotError, Constraints, Control, Fault, SolveError, Strategy};

use crate::{analyze, code, plain, row, rules, solver};

#[test]
fn a_bot_is_asked_once_in_each_position_but_for_a_given_opening() {
    let (rules, constraints) = (rules(3, 4), Constraints::default().with_opening(code("RWG")));
    let mut asked = HashSet::new();
    let first = |rows: &[Row]| {
        assert!(!rows.is_empty() && asked.insert(rows.to_vec()));
        Ok::<_, ()>(plain::candidates(rules, rows)[0])
    };
    let bot = solver(rules).analyze_bot(first, &constraints, Control::default()).unwrap();
    assert_eq!(bot.tree(), analyze(rules, Strategy::FirstConsistent, constraints).unwrap().tree());
    assert_eq!((asked.len(), bot.is_proved()), (63, false));
}

/// What becomes of a bot that opens with RRWW and from then on gives `answer`.
fn refusal(rules: Rules, answer: Result<Move, &'static str>) -> BotError<&'static str> {
    let bot = |rows: &[Row]| if rows.is_empty() { Ok(code("RRWW")) } else { answer };
    solver(rules).analyze_bot(bot, &Constraints::default(), Control::default()).unwrap_err()
}

#[test]
fn a_fault_comes_with_the_rows_that_led_to_it() {
    let (classic, again, short) = (rules(4, 6), code("RRWW"), code("RRW"));
    let after = |rows, fault| BotError::Fault { rows: vec![row("RRWW", "0 0"); rows], fault };
    let length = MoveError::Length { expected: 4, found: 3 };
    assert_eq!(refusal(classic, Err("it crashed")), after(1, Fault::Failed("it crashed")));
    assert_eq!(refusal(classic, Err("it crashed")).to_string(), "at guess 2, it crashed");
    assert_eq!(refusal(classic, Ok(short)), after(1, Fault::BadGuess(short, length)));
    assert_eq!(refusal(classic, Ok(again)), after(99, Fault::Endless));
    assert_eq!(
        refusal(classic.consistent_only(), Ok(again)),
        after(1, Fault::BadGuess(again, MoveError::Inconsistent { row: 0 }))
    );
    assert_eq!(refusal(rules(7, 8), Ok(again)), SolveError::TooLargeToAnalyze(1 << 21).into());
}

#[test]
fn a_steady_bot_fares_the_same_game_by_game() {
    let (rules, none) = (rules(3, 4).with_distinct_secret().unwrap(), Constraints::default());
    let first = |rows: &[Row]| Ok::<_, ()>(plain::candidates(rules, rows)[0]);
    let games = solver(rules).analyze_games(first, &none, Control::default()).unwrap();
    let whole = analyze(rules, Strategy::FirstConsistent, none).unwrap();
    assert_eq!((games.tree(), games.histogram()), (whole.tree(), whole.histogram()));
    assert_eq!((games.worst_secrets(), games.is_steady()), (whole.worst_secrets(), true));
}

#[test]
fn a_bot_that_varies_has_all_its_games_counted() {
    // It goes through the colors upwards in the odd games, and downwards in the even ones.
    let mut game = 0;
    let fickle = |rows: &[Row]| {
        game += usize::from(rows.is_empty());
        Ok::<_, ()>(code([["B", "G", "W", "R"], ["R", "W", "G", "B"]][game % 2][rows.len()]))
    };
    let analysis = solver(rules(1, 4))
        .analyze_games(fickle, &Constraints::default(), Control::default())
        .unwrap();
    assert_eq!((analysis.histogram(), analysis.games()), (&[2, 0, 2][..], 4));
    assert_eq!(
        (analysis.worst_secrets(), analysis.is_steady()),
        (&[code("W"), code("G")][..], false)
    );
}
