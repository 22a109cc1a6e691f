//! The program on a real pseudo-terminal.
#![cfg(unix)]

use tempfile::TempDir;
use xtask::{Signal, Terminal};

fn home() -> TempDir {
    TempDir::new().unwrap()
}

fn start(home: &TempDir, script: &str) -> Terminal {
    Terminal::start(env!("CARGO_BIN_EXE_kalaha"), home, script)
}

/// Closes the terminal, as its window's button does.
fn close(mut terminal: Terminal) {
    terminal.signal(Signal::SIGHUP);
    terminal.rest();
}

#[test]
fn the_last_move_its_seeds_and_the_turn_stand_out() {
    let home = home();
    let mut terminal = start(&home, "$0");
    terminal.answer("South> ", "3\r");
    for marked in ["\x1b[35m  0*", "\x1b[7m[3]", "\x1b[32m< to move"] {
        terminal.see(marked);
    }
}

#[test]
fn later_moves_of_a_line_are_shown_after_their_prompts() {
    let home = home();
    let mut terminal = start(&home, "$0");
    terminal.answer("South> ", "3 6 1\r");
    let first = terminal.see("from house 3");
    assert!(!first.contains("South> 3\r\n"), "{first:?}");
    terminal.see("South> 6\r\n");
    terminal.see("North> 1\r\n");
}

#[test]
fn lines_typed_ahead_are_not_lost() {
    let home = home();
    let mut terminal = start(&home, "$0");
    terminal.answer("South> ", "3\r6\r1\rposition\r");
    terminal.see("Position: <6,2,0,4,4,0,5,5,0,0,6,6,6,5,5> south");
}

#[test]
fn tab_completes_words_and_leaves_room_for_a_file() {
    let home = home();
    let mut terminal = start(&home, "$0");
    terminal.answer("South> ", "po\t\r");
    terminal.see("Position: <6,0,0,4,");
    terminal.answer("South> ", "sa\t/\r");
    terminal.see("Not saved: cannot write /");
    terminal.answer("South> ", "q\t");
    terminal.see("it");
}

#[test]
fn leaving_restores_the_terminal() {
    for keys in ["\x03", "\x04", "quit\r"] {
        let home = home();
        let mut terminal = start(
            &home,
            r#"s=$(stty -g); $0; e=$?; [ "$s" = "$(stty -g)" ] && echo "same, status $e""#,
        );
        terminal.answer("South> ", keys);
        terminal.see("same, status 0");
    }
}

#[test]
fn bytes_that_are_not_text_cost_no_turn() {
    let home = home();
    let mut terminal = start(&home, "$0");
    terminal.answer("South> ", b"\xff");
    terminal.see("not UTF-8");
    terminal.see("South> ");
}

#[test]
fn a_long_solve_shows_progress_and_ctrl_c_gives_an_estimate() {
    let home = home();
    let mut terminal = start(&home, "exec $0 solve 8 8 --memory 64");
    terminal.answer("Searched ", "\x03");
    terminal.see("is an estimate.");
}

#[test]
fn ctrl_c_during_a_hint_or_a_move_keeps_the_game() {
    let home = home();
    let mut terminal = start(&home, "exec $0 8 8 --north best --think 1000");
    terminal.answer("South> ", "hint\r");
    terminal.answer("Searched ", "\x03");
    terminal.see("estimated");
    terminal.answer("South> ", "2\r");
    terminal.answer("Searched ", "\x03");
    terminal.see("North sows");
}

#[test]
fn redirected_output_has_prompts_but_no_echo() {
    let home = home();
    let mut terminal = start(&home, "stty -echo; $0 | cat");
    terminal.answer("South> ", "3\n");
    assert_eq!(terminal.see("South sows"), "");
}

#[test]
fn computers_do_not_wait_at_a_prompt_that_nobody_sees() {
    let home = home();
    start(&home, "$0 --south random --north random | grep Final; echo ended").see("ended");
    start(&home, "$0 2 1 --south random --north random").see("Game over> ");
}

#[test]
fn a_refused_move_drops_the_rest_of_its_line() {
    let home = home();
    let mut terminal = start(&home, "$0");
    terminal.answer("South> ", "3 3 6 1\r");
    terminal.see("The rest of the line is dropped: 6 1");
    terminal.answer("South> ", "position\r");
    terminal.see("Position: <6,1,0,4,4,0,5,5,5,4,4,4,4,4,4> south");
}

#[test]
fn ctrl_c_clears_a_half_typed_line_and_then_leaves_the_game_kept() {
    let home = home();
    let mut terminal = start(&home, "$0 --numbering letters; $0 --continue");
    terminal.answer("South> ", "c\r");
    terminal.see("from house C");
    terminal.answer("South> ", "xy");
    terminal.answer("y", "\x03");
    terminal.answer("South> ", "f\r");
    terminal.answer("North> ", "\x03");
    terminal.see("The game is kept. To go on: kalaha --name 1");
    terminal.see("Resumed after 2 moves.");
    terminal.answer("North> ", "g\r");
    terminal.see("from house G");
}

#[test]
fn a_closed_terminal_loses_no_move_even_while_looking_back() {
    let home = home();
    let mut terminal = start(&home, "exec $0");
    terminal.answer("South> ", "3 6 1 goto 1\r");
    terminal.see("after move 1 of 3> ");
    close(terminal);
    start(&home, "$0 --continue").see("Resumed after 3 moves.");
}

#[test]
fn a_game_is_kept_only_once_the_user_has_moved() {
    let home = home();
    let mut terminal = start(&home, "exec $0");
    terminal.answer("South> ", "3 6\r");
    terminal.see("North> ");

    close(terminal);
    let mut terminal = start(&home, "exec $0 --south random");
    terminal.see("North> ");
    close(terminal);
    let mut terminal = start(&home, "exec $0 --continue");
    terminal.answer("Resumed after 2 moves.", "undo\r");
    terminal.see("South> ");
    close(terminal);
    start(&home, "$0 --continue").see("Resumed after 1 move.");
}

#[test]
fn a_state_folder_that_cannot_be_written_costs_one_warning() {
    let home = home();
    let mut terminal = start(&home, "touch kalaha; $0");
    terminal.answer("South> ", "3 6 1\r");
    terminal.see("not kept");
    assert!(!terminal.see("from house 1").contains("not kept"));
}

#[test]
fn another_saved_game_is_replaced_only_with_a_yes() {
    let home = home();
    let mut terminal = start(&home, "echo 1 save g | $0 >/dev/null; $0; cat g");
    terminal.answer("South> ", "3 save g\r");
    terminal.answer("Replace it? (y/n) ", "n\r");
    terminal.answer("South> ", "quit\r");
    terminal.see("moves = [1]");
}

#[test]
fn enter_plays_the_turn_that_assist_advises() {
    let home = home();
    let mut terminal = start(&home, "$0 assist 4 --position '3 3 3 3 / 3 4 2 3'");
    terminal.see("Play 2 4.");
    terminal.answer("South (you)> ", "\r");
    terminal.answer("North (them)> ", "position\r");
    terminal.see("Position: <4,2,0,3,0,4,0,4,5,3,3> north");
}

#[test]
fn each_board_of_the_computers_turn_makes_way_for_the_next() {
    let home = home();
    let mut terminal = start(&home, "$0 4 3 --north hard --rng-seed 1");
    terminal.answer("South> ", "4\r");
    let turn = terminal.see("In all, North played");
    assert_eq!(turn.matches("A\x1b[J").count(), turn.matches("North sows").count(), "{turn:?}");
}

#[test]
fn a_key_that_skips_the_pauses_is_left_for_the_prompt() {
    let home = home();
    // At the usual pace this game would outlast the minute for which a test waits.
    let mut terminal = start(&home, "$0 12 9 --south random --north random --rng-seed 1");
    terminal.answer("South sows", "moves\r");
    let game = terminal.see("In one line:");
    assert!(game.matches(" sows ").count() > 60);
}

#[test]
fn the_end_of_a_turn_against_the_computer_drops_the_rest_of_its_line() {
    let home = home();
    let mut terminal = start(&home, "$0 --north easy");
    terminal.answer("South> ", "2 6\r");
    terminal.see("The rest of the line is dropped: 6");
}

#[test]
fn a_line_is_broken_between_words() {
    let home = home();
    let mut terminal = start(&home, "stty cols 30 rows 24; $0");
    terminal.see("Kalaha for two people. To play\r\nthe computer,");
}

#[test]
fn a_new_start_mentions_the_game_that_was_left() {
    let home = home();
    let mut terminal = start(&home, "$0; $0 --north easy");
    terminal.answer("South> ", "2\rquit\r");
    terminal.answer("type continue.", "continue\r");
    assert!(!terminal.see("Resumed after 1 move.").contains("--rng-seed"));
}
