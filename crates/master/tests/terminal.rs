//! The program on a real pseudo-terminal.
#![cfg(unix)]

use tempfile::TempDir;
use xtask::Terminal;

fn home() -> TempDir {
    TempDir::new().unwrap()
}

fn start(home: &TempDir, script: &str) -> Terminal {
    Terminal::start(env!("CARGO_BIN_EXE_master"), home, script)
}

#[test]
fn pegs_have_their_letters_on_their_true_colors() {
    let home = home();
    let mut terminal = start(&home, "COLORTERM=truecolor $0 --palette white,pink,blank");
    let welcome = terminal.answer("Guess 1", "q\r");
    assert!(welcome.contains("48;2;228;228;228m W \x1b[0m white"), "{welcome:?}");
    assert!(welcome.contains("48;2;255;175;215m P \x1b[0m pink  B  blank"), "{welcome:?}");
}

#[test]
fn no_color_is_honoured() {
    let home = home();
    let welcome = start(&home, "NO_COLOR=1 $0 --secret RBKR").answer("Guess 1", "q\r");
    assert!(welcome.contains(" W  white"), "{welcome:?}");
}

#[test]
fn a_line_can_be_edited_recalled_and_completed() {
    let home = home();
    let mut terminal = start(&home, "exec $0 --secret RBKR");
    let (left, up, backspace) = ("\x1b[D", "\x1b[A", "\x7f");
    terminal.answer("Guess 1", format!("RRK{left}W\r"));
    terminal.see("1 black, 2 white");
    terminal.answer("Guess 2", format!("{up}{backspace}R\r"));
    terminal.see("2 black, 0 white");
    terminal.answer("Guess 3", "Gi\t\r");
    terminal.see("The secret was RBKR.");
}

#[test]
fn each_game_is_kept_from_its_first_move_and_the_latest_is_continued() {
    let home = home();
    for (secret, name) in [("GGGG", 1), ("RBKR", 2)] {
        let mut game = start(&home, &format!("exec $0 --secret {secret}"));
        game.answer("Guess 1", "RRWK\r");
        game.answer("Guess 2", "\x03");
        game.see(&format!("master --name {name}"));
    }

    let mut idle = start(&home, "exec $0 --secret YYYY");
    idle.answer("Guess 1", "hint\r");
    idle.answer("Guess 1", "q\r");
    assert!(!idle.rest().contains("is kept"));

    for secret in ["RBKR\r", "GGGG\r"] {
        let mut resumed = start(&home, "exec $0 --continue");
        resumed.answer("Guess 2", secret);
        resumed.answer("You cracked it in 2 guesses.", "quit\r");
        resumed.rest();
    }
}

#[test]
fn two_terminals_in_one_game_lose_no_move() {
    let home = home();
    let mut first = start(&home, "exec $0 --secret RBKR --name both");
    first.answer("Guess 1", "RRWK\r");
    first.see("Guess 2");
    let mut second = start(&home, "exec $0 --name both");
    second.answer("Guess 2", "GGGG\r");
    second.see("Guess 3");

    first.answer("> ", "hint\r");
    first.answer("Guess 2", "YYYY\r");
    first.see("Another program has moved");
    first.see("Guess 3");
    for (name, guess) in [("both", "GGGG"), ("1", "YYYY")] {
        let kept = home.path().join(format!("mastermind/kept-{name}.toml"));
        assert!(std::fs::read_to_string(kept).unwrap().contains(guess));
    }
}

#[test]
fn ctrl_c_in_a_long_search_returns_to_the_prompt() {
    let home = home();
    let mut terminal = start(&home, "exec $0 assist --pegs 6 --colors 9 --width 1000");
    terminal.answer("Thinking", "\x03");
    terminal.see("Stopped.");
    terminal.answer("Guess and response>", "list\r");
    terminal.see("A sample of the 531441 codes");
}

#[test]
fn a_code_is_set_twice_and_is_neither_shown_nor_recalled() {
    let home = home();
    let mut terminal = start(&home, "exec $0 --players Left,Right");
    terminal.answer("your code", "RBKR\r");
    let mut shown = terminal.answer("again>", "RBKK\r");
    shown += &terminal.see("The two differ.");
    shown += &terminal.answer("your code", "RBKR\r");
    shown += &terminal.answer("again>", "RBKR\r");
    shown += &terminal.answer("Right, guess 1", "\x1b[AGGGG\r");
    shown += &terminal.see("0 black, 0 white");
    assert!(!shown.contains("RBK"), "{shown:?}");
    terminal.answer("Right, guess 2", "RBKR\r");
    terminal.answer("Right, your code", "q\r");
    terminal.see("master --name 1");

    let mut resumed = start(&home, "exec $0 --continue");
    resumed.see("So far: Left 2, Right 0.");
    resumed.answer("Right, your code", "q\r");
}
