//! Someone who comes back day after day: dailies, streaks, missed puzzles and lessons.

use game_dialogue::{MemoryHost, games_as_json};
use kalaha_core::{Game, Rules};
use serde_json::Value;

use crate::{host, kalaha, mastermind};

fn wait(days: usize, host: &mut MemoryHost) {
    host.today = host.today.iter_days().nth(days).unwrap();
}

/// All that is said in one sitting of this `kind`.
fn master(kind: &str, lines: &[&str], host: &MemoryHost) -> String {
    let (mut sitting, screen) = mastermind::open(kind, host).unwrap();
    let hear = |line: &&str| mastermind::hear(&mut sitting, line, host).unwrap().to_string();
    screen.to_string() + &String::from_iter(lines.iter().map(hear))
}

fn kalaha(kind: &str, lines: &[&str], host: &MemoryHost) -> String {
    let start = Game::new(4, 3, Rules::default()).unwrap();
    let (mut sitting, screen) = kalaha::open(kind, start, host).unwrap();
    let hear = |line: &&str| kalaha::hear(&mut sitting, line, host).unwrap().to_string();
    screen.to_string() + &String::from_iter(lines.iter().map(hear))
}

/// The word that follows `phrase`, without its punctuation.
fn after(phrase: &str, text: &str) -> String {
    let (_, rest) = text.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in {text}"));
    rest.chars().take_while(|c| c.is_alphanumeric()).collect()
}

/// Another person gives it up, and so learns it.
fn todays_code(host: &MemoryHost) -> String {
    let other = MemoryHost::new(host.today, 2);
    after("The secret was ", &master("play", &["daily", "give up"], &other))
}

fn record(host: &MemoryHost) -> Value {
    serde_json::to_value(games_as_json::<mastermind_play::Scoresheet>(host).unwrap()).unwrap()
}

#[test]
fn a_daily_code_says_its_date_is_taken_up_and_counts_once() {
    let host = host();
    let begun = master("play", &["easy", "daily", "RRRR"], &host);
    assert!(begun.contains("The daily code of 2026-12-26. You have 12 guesses."), "{begun}");
    let won = master("play", &["daily", &todays_code(&host)], &host);
    assert!(won.contains("Resumed after 1 guess.") && won.contains("streak is 1 day."), "{won}");
    let again = master("play", &["daily", "undo"], &host);
    assert!(again.contains("You have played it.") && again.contains("cracked it in 2"), "{again}");
    assert!(again.contains("A daily counts once"), "{again}");
    assert_eq!(record(&host)["finished"].as_array().unwrap().len(), 1);
}

#[test]
fn a_streak_lasts_until_a_day_is_left_out_and_costs_the_first_screen_no_line() {
    let mut host = host();
    let plain = master("play", &[], &host);
    for days in 1..=2 {
        master("play", &["daily", &todays_code(&host)], &host);
        assert_eq!(
            (master("play", &[], &host), &record(&host)["streak"]),
            (plain.clone(), &days.into())
        );
        wait(1, &mut host);
    }
    let reminded = master("play", &[], &host);
    assert!(reminded.contains("Type daily to keep your streak of 2 days."), "{reminded}");
    assert_eq!(reminded.lines().count(), plain.lines().count());
    master("play", &["daily", "give up"], &host);
    wait(1, &mut host);
    assert_eq!((master("play", &[], &host), &record(&host)["streak"]), (plain, &0.into()));
    assert!(master("play", &["games"], &host).contains("is 0 days; your longest was 2."));
}

#[test]
fn a_daily_puzzle_remembers_its_clues_and_its_result() {
    let host = host();
    let answer = after("Play house ", &kalaha("play", &["daily", "clue", "clue", "clue"], &host));
    let solved = kalaha("play", &["daily", &answer], &host);
    assert!(
        solved.contains("daily puzzle of 2026-12-26") && solved.contains("streak is 1"),
        "{solved}"
    );
    let again = kalaha("play", &["daily", "solution", "share"], &host);
    assert!(again.contains("You have done it: solved, with 3 hints."), "{again}");
    assert!(
        again.ends_with("--daily\nOr on any day: kalaha puzzle 4 3 --seed 20261226\n"),
        "{again}"
    );
}

#[test]
fn the_level_of_puzzles_follows_how_the_last_ones_went() {
    let host = host();
    let next = |is_solved: bool| {
        let peek = master("puzzle", &["give up"], &host.clone());
        let answer = if is_solved { after("The secret was ", &peek) } else { "give up".into() };
        after("This one is ", &master("puzzle", &[&answer], &host))
    };
    assert_eq!([true, true, false, true].map(next), ["easy", "easy", "medium", "easy"]);
}

#[test]
fn a_missed_puzzle_comes_back_after_some_days_until_it_is_solved() {
    let mut host = host();
    let secret = after("The secret was ", &master("puzzle", &["give up"], &host));
    wait(1, &mut host);
    assert!(!master("puzzle", &[], &host).contains("You missed"));
    wait(2, &mut host);
    let again = master("puzzle", &[&secret], &host);
    assert!(again.contains("You missed this puzzle on 2026-12-26"), "{again}");
    assert!(again.contains("You cracked it in 1 guess."), "{again}");
    wait(5, &mut host);
    assert!(!master("puzzle", &[], &host).contains("You missed"));
}

#[test]
fn the_lessons_go_on_where_they_were_left() {
    let mut host = host();
    kalaha("learn", &["solution", "y", "solution", "y", "solution"], &host);
    wait(1, &mut host);
    let resumed = kalaha("learn", &["learn 1"], &host);
    assert_eq!(after("Lesson ", &resumed), "2");
    assert!(resumed.contains("Lesson 1 of 7"), "{resumed}");
}

#[test]
fn reviewed_games_show_whether_play_is_getting_better() {
    let host = host();
    for guesses in [["RRRR", "RRRR"], ["RRRR", "RRRR"], ["RRWG", "RWGB"], ["RRWG", "RWGB"]] {
        master("RWGB", &[&guesses[..], &["give up"]].concat(), &host);
        master("play", &["review last"], &host);
    }
    let games = master("play", &["games"], &host);
    assert!(games.contains("in the last 2 games") && games.contains("getting better."), "{games}");
}
