//! `--bot`. The bots that have to read are scripts for a Unix shell.

use std::process::Command;

/// The exit status, and all that was printed, for a game of 1 peg and 3 colors.
fn master(command: &[&str], bot: &str, flags: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_master"))
        .args(command)
        .args(["--pegs", "1", "--colors", "3", "--bot", bot])
        .args(flags)
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn analyze(bot: &str, flags: &[&str]) -> (Option<i32>, String) {
    master(&["analyze", "--json"], bot, flags)
}

#[cfg(unix)]
const TURNS: &[&str] = &["--protocol", "turns", "--timeout", "600"];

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
    let expected = concat!(
        r#""opening":"B","games":3,"total":6,"worst":3,"histogram":[1,1,1],"#,
        r#""worst_secrets":["C"],"steady":true,"par":{"total":6,"proved":true}}"#,
    );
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
        ("kill -TTIN 0", &["--timeout", "0.1"], "and leave the terminal alone?"),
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

#[cfg(unix)]
#[test]
fn the_bot_of_the_manual_plays_turn_by_turn() {
    let manual = include_str!("../README.md");
    let (_, section) = manual.split_once("## A strategy of your own").unwrap();
    let (bot, _) = section.split_once("```sh\n").unwrap().1.split_once("```").unwrap();
    let (status, report) = analyze(bot, TURNS);
    assert!(status == Some(0) && report.contains(r#""histogram":[1,1,1]"#), "{report}");
    let game = " 1. R  0 black, 0 white  2 codes left\n 2. W  1 black, 0 white  1 code left\n";
    assert_eq!(
        master(&["solve", "W"], bot, TURNS),
        (Some(0), format!("{game}Solved in 2 guesses.\n"))
    );
}

#[cfg(unix)]
#[test]
fn one_game_of_a_bot_is_shown() {
    let bot = "while read rows; do case $rows in start) echo G;; *) echo R;; esac; done";
    let (status, report) = master(&["solve", "R", "--json"], bot, &["--timeout", "600"]);
    assert!(
        status == Some(0) && report.starts_with(r#"{"strategy":"bot","guesses":2,"#),
        "{report}"
    );
    let (status, report) = master(&["solve", "W"], bot, &["--timeout", "600"]);
    assert!(status == Some(1) && report.ends_with("G 0 0, R 0 0, R 0 0\n"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_bot_in_turns_is_started_for_each_game_told_every_response_and_may_vary() {
    let folder = tempfile::tempdir().unwrap();
    let (log, tree) = (folder.path().join("log"), folder.path().join("tree"));
    let bot = format!(
        "log='{}'; if [ -e \"$log\" ]; then order='G W R'; else order='R W G'; fi
        for color in $order; do
            echo $color; read response; echo $color $response >> \"$log\"
            [ \"$response\" = '1 0' ] && exit
        done",
        log.display()
    );
    let (status, report) = master(&["analyze", "--tree", tree.to_str().unwrap()], &bot, TURNS);
    assert_eq!(std::fs::read_to_string(log).unwrap(), "R 1 0\nG 0 0\nW 1 0\nG 1 0\n");
    let told = ["Total:    4 guesses", "Hardest:  W\n", "guesses vary", "there is no tree"];
    assert!(told.iter().all(|text| report.contains(text)), "{report}");
    assert!(status == Some(1) && !tree.exists());
}

#[cfg(unix)]
#[test]
fn a_fault_in_turns_is_reported_with_the_rows_that_led_to_it() {
    let cases = [
        ("exit 3", "ended without an answer (exit status: 3)\nThe rows so far: start\n"),
        ("echo R; read it", "ended without an answer (exit status: 0)\nThe rows so far: R 0 0\n"),
        ("echo R; read it; echo pink; read it", "\"pink\" is not a code\nThe rows so far: R 0 0\n"),
        ("while echo R; do read it; done", "it repeats a guess\nThe rows so far: R 0 0, R 0 0\n"),
        ("printf 'Hello\\nR\\n'; read it", "it answered \"Hello\\nR\"\nThe rows so far: start\n"),
    ];
    for (bot, cause) in cases {
        let (status, report) = analyze(bot, TURNS);
        assert!(status == Some(1) && report.ends_with(cause), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_speaks_the_other_protocol_is_told_so() {
    let (_, report) = analyze("read rows", &["--protocol", "turns", "--timeout", "0.1"]);
    assert!(report.ends_with("it must write its first guess unasked.\n"), "{report}");
    let (_, report) = analyze("echo R; read it", &["--timeout", "600"]);
    assert!(report.ends_with("add --protocol turns.\n"), "{report}");
}

#[cfg(unix)]
#[test]
fn the_bots_of_the_manual_run_as_they_are_printed() {
    let cases = [
        ("python", "python3", "rows", "4", r#""total":7471"#),
        ("sh\nfor", "sh", "turns", "1", r#""total":21"#),
    ];
    for (fence, interpreter, protocol, pegs, total) in cases {
        let manual = include_str!("../README.md").replace('\r', "");
        let block = &manual[manual.find(&format!("```{fence}")).unwrap() + 3..];
        let (_, program) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::write(folder.path().join("bot"), program).unwrap();

        let mut master = Command::new(env!("CARGO_BIN_EXE_master"));
        master.current_dir(&folder).args(["analyze", "--json", "--timeout", "600", "--pegs", pegs]);
        master.args(["--protocol", protocol, "--bot", &format!("{interpreter} bot")]);
        let output = master.output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(total), "{output:?}");
    }
}
