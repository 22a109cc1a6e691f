//! `analyze --bot`. The bots that have to read are scripts for a Unix shell.

use std::process::Command;

/// The exit status, and all that was printed, for a game of 1 peg and 3 colors.
fn analyze(bot: &str, flags: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_master"))
        .args(["analyze", "--pegs", "1", "--colors", "3", "--json", "--bot", bot])
        .args(flags)
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_bot_that_ends_is_reported_with_its_status_whatever_that_is() {
    let (status, report) = analyze("exit 127", &["--timeout", "600"]);
    assert!(status == Some(1) && report.contains("the bot ended without an answer"), "{report}");
    assert!(report.ends_with("127)\nThe rows so far: start\n"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_bot_is_sent_the_rows_in_the_symbols_of_the_game() {
    let bot = "while read rows; do case $rows in
        start) echo b;; 'B 0 0') echo a;; 'B 0 0, A 0 0') echo c;; *) exit;;
    esac; done";
    let (status, report) = analyze(bot, &["--palette", "ABC", "--timeout", "600"]);
    let expected = r#""opening":"B","games":3,"total":6,"worst":3,"histogram":[1,1,1]}"#;
    assert_eq!((status, report.trim()), (Some(0), &*format!(r#"{{"strategy":"bot",{expected}"#)));
}

#[cfg(unix)]
#[test]
fn a_fault_is_reported_with_the_rows_that_led_to_it() {
    let always_red = "while read rows; do echo R; done";
    let cases: [(&str, &[&str], &str); 5] = [
        (
            "read rows; echo R; read rows; echo pink; read rows",
            &["--timeout", "600"],
            "\"pink\" is not a code\nThe rows so far: R 0 0\n",
        ),
        (always_red, &["--timeout", "600"], "it repeats a guess\nThe rows so far: R 0 0, R 0 0\n"),
        (
            "while read rows; do echo R; sleep 0.01; echo W; done",
            &["--timeout", "600"],
            "belongs on stderr); it answered \"R\\nW\"\nThe rows so far: start\n",
        ),
        ("kill -TTIN 0", &["--timeout", "600"], "stopped for using the terminal"),
        (
            always_red,
            &["--timeout", "600", "--consistent"],
            "guessed R, but the response in row 1 rules this code out\nThe rows so far: R 0 0\n",
        ),
    ];
    for (bot, flags, cause) in cases {
        let (status, report) = analyze(bot, flags);
        assert!(status == Some(1) && report.contains(cause), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_may_repeat_a_guess_if_it_then_goes_on() {
    let bot = "while read rows; do case $rows in
        start | 'R 0 0') echo R;; *'W 0 0') echo G;; *) echo W;;
    esac; done";
    let (status, report) = analyze(bot, &["--timeout", "600"]);
    assert!(status == Some(0) && report.contains(r#""histogram":[1,0,1,1]"#), "{report}");
}

#[cfg(unix)]
#[test]
fn a_silent_bot_is_reminded_to_flush() {
    let (status, report) = analyze("cat > /dev/null", &["--timeout", "0.1"]);
    assert!(status == Some(1) && report.contains("flush"), "{report}");
}
