//! The program on a real pseudo-terminal.
#![cfg(unix)]

use std::ops::{Deref, DerefMut};
use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use tempfile::TempDir;

/// A terminal, and the folder that is home and state folder to what runs in it.
struct Terminal {
    session: PtySession,
    home: TempDir,
}

impl Terminal {
    /// Closes this terminal, as its window's button does, and runs `script` in the same home.
    fn reopen(mut self, script: &str) -> Self {
        self.session.process_mut().kill(rexpect::process::Signal::SIGHUP).unwrap();
        start_in(self.home, script)
    }
}

impl Deref for Terminal {
    type Target = PtySession;

    fn deref(&self) -> &PtySession {
        &self.session
    }
}

impl DerefMut for Terminal {
    fn deref_mut(&mut self) -> &mut PtySession {
        &mut self.session
    }
}

/// Runs a shell script in which `$0` is the program.
fn start(script: &str) -> Terminal {
    start_in(TempDir::new().unwrap(), script)
}

fn start_in(home: TempDir, script: &str) -> Terminal {
    let mut shell = Command::new("sh");
    xtask::isolate(&mut shell, home.path())
        .args(["-c", script, env!("CARGO_BIN_EXE_kalaha")])
        .env("TERM", "xterm")
        .env_remove("NO_COLOR");
    Terminal { session: spawn_command(shell, Some(60_000)).unwrap(), home }
}

fn answer(session: &mut PtySession, prompt: &str, keys: &str) {
    session.exp_string(prompt).unwrap();
    session.send(keys).unwrap();
    session.flush().unwrap();
}

#[test]
fn the_last_move_its_seeds_and_the_turn_stand_out() {
    let mut session = start("$0");
    answer(&mut session, "South> ", "3\r");
    for marked in ["\x1b[35m  0*", "\x1b[7m[3]", "\x1b[32m< to move"] {
        session.exp_string(marked).unwrap();
    }
}

#[test]
fn later_moves_of_a_line_are_shown_after_their_prompts() {
    let mut session = start("$0");
    answer(&mut session, "South> ", "3 6 1\r");
    let first = session.exp_string("from house 3").unwrap();
    assert!(!first.contains("South> 3\r\n"), "{first:?}");
    session.exp_string("South> 6\r\n").unwrap();
    session.exp_string("North> 1\r\n").unwrap();
}

#[test]
fn lines_typed_ahead_are_not_lost() {
    let mut session = start("$0");
    answer(&mut session, "South> ", "3\r6\r1\rposition\r");
    session.exp_string("Position: <6,2,0,4,4,0,5,5,0,0,6,6,6,5,5> south").unwrap();
}

#[test]
fn tab_completes_words_and_leaves_room_for_a_file() {
    let mut session = start("$0");
    answer(&mut session, "South> ", "po\t\r");
    session.exp_string("Position: <6,0,0,4,").unwrap();
    answer(&mut session, "South> ", "sa\t/\r");
    session.exp_string("Not saved: cannot write /").unwrap();
    answer(&mut session, "South> ", "q\t");
    session.exp_string("it").unwrap();
}

#[test]
fn leaving_restores_the_terminal() {
    for keys in ["\x03", "\x04", "quit\r"] {
        let mut session =
            start(r#"s=$(stty -g); $0; e=$?; [ "$s" = "$(stty -g)" ] && echo "same, status $e""#);
        answer(&mut session, "South> ", keys);
        session.exp_string("same, status 0").unwrap();
    }
}

#[test]
fn bytes_that_are_not_text_cost_no_turn() {
    use std::io::Write;

    let mut session = start("$0");
    session.exp_string("South> ").unwrap();
    session.process().get_file_handle().unwrap().write_all(b"\xff").unwrap();
    session.exp_string("not UTF-8").unwrap();
    session.exp_string("South> ").unwrap();
}

#[test]
fn a_long_solve_shows_progress_and_ctrl_c_gives_an_estimate() {
    let mut session = start("exec $0 solve 8 8 --memory 64");
    answer(&mut session, "Searched ", "\x03");
    session.exp_string("is an estimate.").unwrap();
}

#[test]
fn ctrl_c_during_a_hint_or_a_move_keeps_the_game() {
    let mut session = start("exec $0 8 8 --north best --think 1000");
    answer(&mut session, "South> ", "hint\r");
    answer(&mut session, "Searched ", "\x03");
    session.exp_string("estimated").unwrap();
    answer(&mut session, "South> ", "2\r");
    answer(&mut session, "Searched ", "\x03");
    session.exp_string("North sows").unwrap();
}

#[test]
fn redirected_output_has_prompts_but_no_echo() {
    let mut session = start("$0 | cat");
    answer(&mut session, "South> ", "3\n");
    assert_eq!(session.exp_string("South sows").unwrap(), "");
}

#[test]
fn computers_do_not_wait_at_a_prompt_that_nobody_sees() {
    start("$0 --south random --north random | grep Final; echo ended").exp_string("ended").unwrap();
    start("$0 2 1 --south random --north random").exp_string("Game over> ").unwrap();
}

#[test]
fn a_refused_move_drops_the_rest_of_its_line() {
    let mut session = start("$0");
    answer(&mut session, "South> ", "3 3 6 1\r");
    session.exp_string("The rest of the line is dropped: 6 1").unwrap();
    answer(&mut session, "South> ", "position\r");
    session.exp_string("Position: <6,1,0,4,4,0,5,5,5,4,4,4,4,4,4> south").unwrap();
}

#[test]
fn ctrl_c_clears_a_half_typed_line_and_then_leaves_the_game_kept() {
    let mut session = start("$0 --numbering letters; $0 --continue");
    answer(&mut session, "South> ", "c\r");
    session.exp_string("from house C").unwrap();
    answer(&mut session, "South> ", "xy");
    answer(&mut session, "y", "\x03");
    answer(&mut session, "South> ", "f\r");
    answer(&mut session, "North> ", "\x03");
    session.exp_string("The game is kept. To go on: kalaha --name 1").unwrap();
    session.exp_string("Resumed after 2 moves.").unwrap();
    answer(&mut session, "North> ", "g\r");
    session.exp_string("from house G").unwrap();
}

#[test]
fn a_closed_terminal_loses_no_move_even_while_looking_back() {
    let mut session = start("exec $0");
    answer(&mut session, "South> ", "3 6 1 goto 1\r");
    session.exp_string("after move 1 of 3> ").unwrap();
    session.reopen("$0 --continue").exp_string("Resumed after 3 moves.").unwrap();
}

#[test]
fn a_game_is_kept_only_once_the_user_has_moved() {
    let mut session = start("exec $0");
    answer(&mut session, "South> ", "3 6\r");
    session.exp_string("North> ").unwrap();

    let mut session = session.reopen("exec $0 --south random");
    session.exp_string("North> ").unwrap();
    let mut session = session.reopen("exec $0 --continue");
    answer(&mut session, "Resumed after 2 moves.", "undo\r");
    session.exp_string("South> ").unwrap();
    session.reopen("$0 --continue").exp_string("Resumed after 1 move.").unwrap();
}

#[test]
fn a_state_folder_that_cannot_be_written_costs_one_warning() {
    let mut session = start("touch kalaha; $0");
    answer(&mut session, "South> ", "3 6 1\r");
    session.exp_string("not kept").unwrap();
    assert!(!session.exp_string("from house 1").unwrap().contains("not kept"));
}

#[test]
fn another_saved_game_is_replaced_only_with_a_yes() {
    let mut session = start("echo 1 save g | $0 >/dev/null; $0; cat g");
    answer(&mut session, "South> ", "3 save g\r");
    answer(&mut session, "Replace it? (y/n) ", "n\r");
    answer(&mut session, "South> ", "quit\r");
    session.exp_string("moves = [1]").unwrap();
}

#[test]
fn enter_plays_the_turn_that_assist_advises() {
    let mut session = start("$0 assist 4 --position '3 3 3 3 / 3 4 2 3'");
    session.exp_string("Play 2 4.").unwrap();
    answer(&mut session, "South (you)> ", "\r");
    answer(&mut session, "North (them)> ", "position\r");
    session.exp_string("Position: <4,2,0,3,0,4,0,4,5,3,3> north").unwrap();
}

#[test]
fn each_board_of_the_computers_turn_makes_way_for_the_next() {
    let mut session = start("$0 4 3 --north hard --rng-seed 1");
    answer(&mut session, "South> ", "4\r");
    let turn = session.exp_string("In all, North played").unwrap();
    assert_eq!(turn.matches("A\x1b[J").count(), turn.matches("North sows").count(), "{turn:?}");
}

#[test]
fn a_key_that_skips_the_pauses_is_left_for_the_prompt() {
    // At the usual pace this game would outlast the minute for which a test waits.
    let mut session = start("$0 12 9 --south random --north random --rng-seed 1");
    answer(&mut session, "South sows", "moves\r");
    let game = session.exp_string("In one line:").unwrap();
    assert!(game.matches(" sows ").count() > 60);
}

#[test]
fn the_end_of_a_turn_against_the_computer_drops_the_rest_of_its_line() {
    let mut session = start("$0 --north easy");
    answer(&mut session, "South> ", "2 6\r");
    session.exp_string("The rest of the line is dropped: 6").unwrap();
}

#[test]
fn a_line_is_broken_between_words() {
    let mut session = start("stty cols 30 rows 24; $0");
    session.exp_string("Kalaha for two people. To play\r\nthe computer,").unwrap();
}

#[test]
fn a_new_start_mentions_the_game_that_was_left() {
    let mut session = start("$0; $0 --north easy");
    answer(&mut session, "South> ", "2\rquit\r");
    answer(&mut session, "type continue.", "continue\r");
    assert!(!session.exp_string("Resumed after 1 move.").unwrap().contains("--rng-seed"));
}
