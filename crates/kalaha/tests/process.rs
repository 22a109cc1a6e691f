//! What a transcript cannot show: closed pipes, full disks, endless files, memory and the clock.
#![cfg(target_os = "linux")]

use std::process::Command;

/// Runs a shell script in which `$0` is the program; returns the status and all that was said.
fn run(script: &str) -> (Option<i32>, String) {
    let folder = tempfile::TempDir::new().unwrap();
    let mut shell = Command::new("sh");
    xtask::isolate(&mut shell, folder.path()).args(["-c", script, env!("CARGO_BIN_EXE_kalaha")]);
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn assert_ends(script: &str, status: i32, saying: &str) {
    let (ended, said) = run(script);
    assert!(ended == Some(status) && said.contains(saying), "{ended:?}: {said}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    assert_eq!(run("yes position | { $0; echo $? >&2; } | true").1, "0\n");
}

#[test]
fn closed_input_is_the_end_of_input() {
    assert_ends("$0 <&-", 0, "South> \n");
}

#[test]
fn a_full_disk_is_a_failure() {
    for args in ["", "--help", "solve 2 2 --json", "completions bash"] {
        assert_ends(&format!("$0 {args} >/dev/full"), 1, "cannot write the output: No space");
    }
    assert_ends("$0 tables /dev/full --up-to 3", 1, "cannot write /dev/full: No space");
}

#[test]
fn tables_are_refused_at_once_where_they_cannot_be_written() {
    let script = "echo precious > log; $0 tables /dev/stdout --up-to 1 >> log; echo $?; cat log";
    assert!(run(script).1.starts_with("1\nprecious\nerror: cannot write /dev/stdout"));
    assert_ends("mkfifo pipe; $0 tables pipe --up-to 1", 1, "this needs a file");
}

#[test]
fn tables_are_written_through_a_dangling_link() {
    assert_ends(
        "ln -s real link; $0 tables link --up-to 2 && test -L link && head -c 8 real",
        0,
        "KALAHATB",
    );
}

#[test]
fn a_signal_leaves_no_draft_of_the_tables() {
    for signal in ["TERM", "HUP"] {
        let script = format!(
            "mkdir d; $0 tables d/t --up-to 24 >/dev/null &
             until [ -n \"$(find d -type f -size +0)\" ]; do sleep 0.05; done
             kill -{signal} $!; wait $! 2>/dev/null; ls -A d"
        );
        assert_eq!(run(&script).1, "");
    }
}

/// A script that has `solve --positions` answer one line with the checkpoint `kept`, and runs
/// `meanwhile` during its wait for the next. There `$$` is the waiting program. It is not in the
/// background, where it would ignore Ctrl-C.
fn while_it_waits(meanwhile: &str) -> String {
    format!(
        r#"mkfifo in out; sh -c '
            {{ exec 3<out 4>in; echo "<4,0,0,3,3,3,3,3,3,3,3>" >&4; read answer <&3
               {meanwhile}; cat <&3; }} &
            exec $0 solve --positions in --checkpoint kept >out' $0"#
    )
}

#[test]
fn ctrl_c_during_the_wait_for_a_position_keeps_the_proofs() {
    let script = while_it_waits("kill -INT $$");
    assert_eq!(
        run(&format!("{script}; echo $?; head -c 8 kept")).1,
        "1\nKALAHACPerror: stopped by Ctrl-C\n"
    );
}

#[test]
fn an_ignored_ctrl_c_stops_no_search() {
    let script = while_it_waits("kill -INT $$; echo \"<4,0,0,4,4,4,4,4,4,4,4>\" >&4; exec 4>&-");
    assert_ends(&format!("trap '' INT; {script}"), 0, r#"{"value":2,"exact":true"#);
}

#[test]
fn a_checkpoint_serves_one_run_at_a_time() {
    let script = while_it_waits("$0 solve 2 2 --checkpoint kept; exec 4>&-");
    let again = "$0 solve 4 3 --checkpoint kept >/dev/null";
    assert_ends(&format!("{script}; {again}"), 0, "cannot write kept: another run is using it");
}

#[test]
fn no_lock_outlasts_its_run() {
    let script = while_it_waits("kill -TERM $$");
    assert!(run(&format!("{script}; ls -A; echo end")).1.starts_with("in\nout\nend"));
    let (script, again) = (while_it_waits("kill -KILL $$"), "$0 solve --checkpoint kept 2 2");
    let said = run(&format!("{script}; {again} >/dev/null; ls -A; echo end")).1;
    assert!(said.starts_with("in\nkept\nout\nend"), "{said}");
}

#[test]
fn a_tilde_is_the_home_folder_in_every_path() {
    let script = "mkdir elsewhere; cd elsewhere; echo '<2,0,0,1,1,1,1>' > ~/p
                  $0 tables '~/t' --houses 2 --up-to 2 >/dev/null
                  $0 solve --positions '~/p' --tables '~/t' --checkpoint '~/c' >/dev/null; ls -A ~";
    assert_eq!(run(script), (Some(0), "c\nelsewhere\np\nt\n".into()));
    assert_ends("$0 solve --checkpoint '~/new/'", 1, "/new/: it names a folder");
}

#[test]
fn piped_play_keeps_nothing() {
    assert_eq!(run("echo 3 | $0 >/dev/null; ls -A").1, "");
}

#[test]
fn moves_and_saved_games_may_be_utf_16() {
    assert_ends(r"printf '\377\3763\0\r\0\n\0' | $0", 0, "from house 3");
    let convert = "echo 3 save g | $0 >/dev/null; iconv -t UTF-16 g > wide";
    assert_ends(&format!("{convert}; $0 --resume wide"), 0, "Resumed after 1 move.");
}

#[test]
fn huge_input_is_refused_in_little_memory() {
    let capped = |script| format!("ulimit -v 200000; {script}");
    assert_ends(&capped("{ head -c 300000000 /dev/zero; echo; echo 3; } | $0"), 0, "from house 3");
    assert_ends(&capped("$0 --resume /dev/zero"), 1, "at most 1 MiB");
    assert_ends(&capped("$0 solve --tables /dev/zero"), 1, "does not hold Kalaha tables");
}

#[test]
fn memory_that_cannot_be_had_is_an_error() {
    assert_ends(
        "ulimit -v 200000; $0 tables t --up-to 24",
        1,
        "cannot build the tables: this machine cannot give",
    );
}

#[test]
fn short_memory_does_not_end_a_game() {
    let game = "ulimit -v 80000; echo 1 hint position | $0 --north best --think 0.5";
    assert_ends(game, 0, "Position: ");
}

#[test]
fn the_clock_ends_a_search_that_would_take_for_ever() {
    assert_ends("$0 solve 16 99 --all --time 0.1 --json", 0, r#""exact":false"#);
    assert_ends("echo hint | $0 16 99 --south best --think 0.1 --rng-seed 1", 0, "estimated");
}

#[test]
fn completions_know_the_flags_and_their_values() {
    assert_ends("$0 completions bash", 0, "nonempty always never");
}

#[test]
fn the_example_of_completions_works_as_it_stands() {
    let example = "$($0 completions --help | sed -n 's/^  bash  *//p')";
    let script = format!("PATH=$(dirname $0):$PATH bash -c \"{example}; complete -p kalaha\"");
    assert_ends(&script, 0, "-F _kalaha kalaha");
}

#[test]
fn a_damaged_table_file_is_refused() {
    let build = "$0 tables t --up-to 6 >/dev/null";
    assert_ends(&format!("{build}; head -c 999 t > cut; $0 solve --tables cut"), 1, "truncated");
    let damage = "printf X | dd of=t bs=1 seek=999 conv=notrunc 2>/dev/null";
    assert_ends(&format!("{build}; {damage}; $0 solve --tables t"), 1, "damaged");
}

#[test]
fn control_characters_in_arguments_are_not_passed_on() {
    for flag in ["--resume", "--position", "--north", ""] {
        let (status, said) = run(&format!("$0 {flag} 'é\x1b]0;x\x07\r\u{9b}'"));
        assert_eq!(status, Some(if flag == "--resume" { 1 } else { 2 }), "{said:?}");
        assert!(said.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')), "{said:?}");
    }
}
