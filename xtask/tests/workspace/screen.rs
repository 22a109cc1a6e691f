//! On a terminal of 80 by 24, the answer to any input fits above the next prompt. On one of 60
//! columns it takes more rows, but no drawing is broken, and no line twice.

use std::fs;

use game_dialogue::fitted;

/// The last line of the screen is the prompt's.
const ROWS: usize = 23;

/// What was typed, and all that was printed before the next prompt.
struct Answer<'a> {
    typed: &'a str,
    lines: Vec<&'a str>,
}

fn is_prompt(line: &str) -> bool {
    let marks = ["> ", ">␣", "? (y"];
    line.starts_with(char::is_uppercase)
        && !line.starts_with("Usage")
        && marks.iter().any(|mark| line.contains(mark))
}

/// The answers of one command, of which the first is its opening screen.
fn answers(run: &str) -> Vec<Answer<'_>> {
    let mut answers: Vec<Answer> = Vec::new();
    for line in run.lines().take_while(|line| !line.starts_with("[exit")) {
        match answers.last_mut() {
            Some(answer) if !is_prompt(line) => answer.lines.push(line),
            _ => answers.push(Answer { typed: line, lines: Vec::new() }),
        }
    }
    answers
}

/// On a terminal a Kalaha board is wiped when play goes on without a prompt.
fn without_passing_boards(text: &str) -> String {
    let paragraphs: Vec<_> = text.split("\n\n").collect();
    let goes_on = |next: &&str| {
        ["South", "North"].iter().any(|side| next.starts_with(side)) && !next.contains("resigns")
    };
    let stays = |&(index, paragraph): &(usize, &&str)| {
        !(paragraph.contains("+--") && paragraphs.get(index + 1).is_some_and(goes_on))
    };
    let mut shown = String::new();
    let mut last = None;
    for (index, paragraph) in paragraphs.iter().enumerate().filter(stays) {
        let gap = last.map_or("", |last| if last + 1 == index { "\n\n" } else { "\n" });
        shown += &format!("{gap}{paragraph}");
        last = Some(index);
    }
    shown
}

fn rows(answer: &Answer, columns: usize) -> usize {
    let text = without_passing_boards(&answer.lines.join("\n"));
    fitted(&text, columns).split('\n').count()
}

/// A larger game, a game without a person and the word `all` may fill more.
fn is_bound(command: &str, answer: &Answer) -> bool {
    let is_large = ["--pegs 10", "--guesses 99", "kalaha 9", "kalaha 16"]
        .iter()
        .any(|it| command.contains(it));
    let has_no_person = command.contains("--south") && command.contains("--north");
    // Piped, `list` is `list all`.
    let asks_for_all = answer.typed.ends_with(" all") || answer.typed.ends_with("> list");
    !(is_large || has_no_person || asks_for_all)
}

/// What `fault` finds in the answers of all transcripts.
fn faults(fault: impl Fn(&Answer) -> Option<String>) -> Vec<String> {
    let (mut checked, mut faults) = (0, Vec::new());
    for path in xtask::PROGRAMS.iter().flat_map(|program| xtask::snapshots(program).unwrap()) {
        for run in fs::read_to_string(&path).unwrap().split("\n$ ").skip(1) {
            let answers = answers(run);
            let command = answers[0].typed;
            if answers.len() == 1 && !command.ends_with(" -h") {
                continue;
            }
            for answer in answers.iter().filter(|answer| is_bound(command, answer)) {
                checked += 1;
                faults.extend(fault(answer).map(|it| format!("{command}: {}: {it}", answer.typed)));
            }
        }
    }
    assert!(checked > 500, "only {checked} answers were found");
    faults
}

#[test]
fn every_answer_fits_one_screen_or_as_much_room_on_a_narrow_one() {
    for (columns, most_rows) in [(80, ROWS), (60, 34)] {
        let rows = |answer: &Answer| Some(rows(answer, columns)).filter(|&rows| rows > most_rows);
        let faults = faults(|answer| rows(answer).map(|rows| format!("{rows} rows")));
        assert!(faults.is_empty(), "at {columns} columns: {faults:#?}");
    }
}

#[test]
fn no_drawing_is_wider_than_60_columns() {
    let is_drawn = |line: &str| ["+---", " |", "    ("].iter().any(|mark| line.contains(mark));
    let faults = faults(|answer| {
        let lines = answer.lines.iter().filter(|line| is_drawn(line));
        lines.map(ToString::to_string).find(|line| line.chars().count() > 60)
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_sentence_is_broken_before_the_width_is_known() {
    let goes_on = |pair: &&[&str]| {
        pair[0].ends_with(|c: char| c.is_alphabetic() || c == ',')
            && pair[1].starts_with(char::is_lowercase)
    };
    let faults = faults(|answer| answer.lines.windows(2).find(goes_on).map(|it| it.join(" / ")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_a_board_that_is_followed_by_a_move_is_wiped() {
    let text = "South sows.\n\n+--+\n\nNorth sows.\n\n+--+\n\nFinal score";
    assert_eq!(without_passing_boards(text), "South sows.\nNorth sows.\n\n+--+\n\nFinal score");
}
