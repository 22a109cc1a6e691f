//! Whole dialogues, without a process.

use std::path::Path;

use clap::{CommandFactory, Parser};
use game_console::{Console, Exit, Host};
use game_dialogue::{Date, Detail, Kept, MemoryHost, Saver, daily_seed, games_as_text};
use kalaha_core::{Game, History, Numbering, Rules};
use kalaha_play::{Scoresheet, Sitting};
use proptest::prelude::*;
use proptest::{collection::vec, sample::select, test_runner::RngSeed};
use tempfile::TempDir;

use crate::args::Args;

fn run(args: &[&str], input: &[u8]) -> String {
    run_at(&TempDir::new().unwrap(), args, input)
}

/// `home` is the state folder.
fn run_at(home: &TempDir, args: &[&str], input: &[u8]) -> String {
    let args = Args::try_parse_from(["kalaha"].iter().chain(args)).unwrap();
    let mut output = Vec::new();
    let ended = crate::dispatch(
        args,
        &mut Console::scripted(input, &mut output).with_state_folder(home.path()),
    );
    assert!(matches!(ended, Ok(()) | Err(Exit::Quit)), "{ended:?}");
    String::from_utf8(output).unwrap()
}

fn words(args: &str) -> Vec<&str> {
    args.split(' ').collect()
}

/// Flags for a game small enough that every search in it is instant.
fn games() -> impl Strategy<Value = String> {
    let rules = select(Rules::all().collect::<Vec<_>>());
    let who = select(&["human", "random", "easy", "medium", "hard", "best"]);
    let pie = select(&["none", "none", "turn", "move"]);
    (1..=4, 1..=2, rules, pie, who, any::<u64>()).prop_map(
        |(houses, seeds, rules, pie, north, seed)| {
            let (capture, end, sowing) = (rules.capture(), rules.end(), rules.sowing());
            format!(
                "{houses} {seeds} --capture {capture} --end {end} --sowing {sowing} --pie {pie} \
             --north {north} --first random --rng-seed {seed}"
            )
        },
    )
}

fn turns() -> impl Strategy<Value = String> {
    let typed = select(&[
        "1\n",
        "2\n",
        "3\n",
        "4\n",
        "4 3 2 1\n",
        "swap\n",
        "undo\n",
        "hint\n",
        "review\n",
    ]);
    vec(typed, 0..12).prop_map(|lines| lines.concat())
}

/// The lines that tell the moves and what is proved of them. An estimate, and which of two best
/// lines a search shows, may depend on what the game's solver has been asked before.
fn moves_and_proofs(output: &str) -> Vec<&str> {
    let is_move = |line: &str| line.contains(" sows ") && line.contains(" from house ");
    let counts = |line: &&str| {
        is_move(line) || line.starts_with("With best play") || line.contains("proved it")
    };
    let mut lines: Vec<_> = output.lines().filter_map(|line| line.split(';').next()).collect();
    lines.retain(counts);
    lines
}

fn pieces() -> impl Strategy<Value = &'static str> {
    let pieces = "1|2|3|0|-| |,|\n|\n|\n|\r|#|undo|swap|hint|review|position|redo|goto |try |why|why |\
        y\n|n\n|moves|retry\n|clue|next|back|new|resign|easy|human|tutor|rules|steps| all|ok|set |/|?|\
        é|\u{1b}|99999999999999999999";
    select(Vec::from_iter(pieces.split('|')))
}

fn save_after(flags: &str, turns: &str, path: &Path) {
    run(&words(flags), format!("{turns}save {}\n", path.display()).as_bytes());
}

#[test]
fn the_arguments_are_sound() {
    Args::command().debug_assert();
}

#[test]
fn a_seed_keeps_its_toss_and_its_random_moves() {
    let output = run(&words("4 2 --south random --north random --first random --rng-seed 42"), b"");
    let moves = output.lines().filter_map(|line| line.split_once(" from house "));
    let moves: Vec<_> = moves.map(|(who, house)| format!("{}{}", &who[..1], &house[..1])).collect();
    assert_eq!(moves.join(" "), "N1 S4 N2 N3 S3 S4 S1 N4");
}

#[test]
fn whoever_follows_the_advice_gets_at_least_what_was_proved() {
    // North tries its houses in turn; one that is empty, or an ok out of turn, costs nothing.
    let output = run(&words("assist 4 3"), "ok\n1\nok\n2\nok\n3\nok\n4\n".repeat(12).as_bytes());
    assert!(output.contains("With best play, South wins by 6 seeds."));
    assert!(output.contains("\nSouth wins.\n"), "{output}");
}

#[test]
fn a_puzzle_can_be_played_out_to_a_win() {
    for level in ["easy", "medium", "hard"] {
        let flags = format!("puzzle --level {level} --rng-seed 1");
        // A house that is empty or does not win costs nothing, so trying them all in turn must win.
        let output = run(&words(&flags), "1\n2\n3\n4\n5\n6\n".repeat(20).as_bytes());
        assert!(output.contains("\nRight!\n") && output.contains("\nYou have won"), "{output}");
    }
}

#[test]
fn the_lessons_lead_to_a_game_against_easy() {
    let answers = ("1\n2\n3\n4\n5\n6\n".repeat(8) + "y\n").repeat(14);
    let output = run(&words("learn --rng-seed 1"), (answers + "1\ny\n").as_bytes());
    let (lessons, game) = output.split_once("Now play a whole game").unwrap();
    assert_eq!(lessons.matches("\nRight!\n").count(), 14);
    assert!(game.contains("\nNorth sows "));
}

#[test]
fn no_estimate_changes_a_move_of_the_levels_up_to_hard() {
    for level in ["easy", "medium", "hard"] {
        let flags = format!("9 9 --north {level} --think 0.01 --rng-seed 1");
        let moves = |args: &[&str], input: &str| {
            let output = run(args, format!("{input}3 4\nmoves\n").as_bytes());
            output.split_once("In one line:").unwrap().1.to_owned()
        };
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.toml");
        save_after(&flags, "2\n", &path);

        let unbroken = moves(&words(&flags), "2\n");
        assert_eq!(moves(&words(&flags), "hint\n2\nhint\nundo\n2\n"), unbroken);
        assert_eq!(moves(&["--resume", path.to_str().unwrap()], "hint\n"), unbroken);
    }
}

#[test]
fn a_limit_of_work_gives_an_estimate_within_its_bounds() {
    let report: serde_json::Value =
        serde_json::from_str(&run(&words("solve 6 6 --nodes 1000 --all --json"), b"")).unwrap();
    let [lower, value, upper] = [&report["bounds"][0], &report["value"], &report["bounds"][1]]
        .map(|number| number.as_i64().unwrap());
    assert!(lower <= value && value <= upper && lower < upper);
    assert_eq!((&report["exact"], &report["proved"][0]), (&false.into(), &false.into()));
    assert!(
        run(&words("solve 6 6 --nodes 1000"), b"")
            .contains("is an estimate.\nProved so far: at least")
    );
}

fn finished(home: &TempDir) -> usize {
    let games: serde_json::Value = run_at(home, &["games", "--json"], b"").parse().unwrap();
    games["finished"].as_array().unwrap().len()
}

#[test]
fn a_win_against_a_level_names_the_next_one() {
    let home = TempDir::new().unwrap();
    let names_one = |position: &str, level: &str| {
        let arguments = format!("--position {position} --name a --north {level}");
        run_at(&home, &words(&arguments), b"1\n").contains("For a stronger opponent, type medium.")
    };
    assert!(names_one("1,5,0,1,1", "easy"));
    assert!(!names_one("1,0,5,1,1", "easy") && !names_one("1,5,0,1,1", "best"));
}

#[test]
fn a_game_that_is_taken_back_and_finished_again_is_recorded_once() {
    let home = TempDir::new().unwrap();
    run_at(&home, &["--name", "a"], b"3\nresign\nundo\n");
    assert_eq!(finished(&home), 0);
    run_at(&home, &["--name", "a"], b"resign\nundo\nresign\n");
    assert_eq!(finished(&home), 1);
}

#[test]
fn a_game_is_in_the_record_before_its_result_is_told() {
    let host = MemoryHost::new(Date::default(), 1);
    let sheet = Scoresheet::new(History::new(Game::new(1, 1, Rules::default()).unwrap()));
    let (mut sitting, _) = Sitting::open(sheet, Saver::default(), &host);
    let _ = sitting.do_move(1, &host).unwrap();
    assert!(
        games_as_text::<Scoresheet>(Detail::Brief, false, &host)
            .unwrap()
            .contains("1 finished game")
    );
}

#[test]
fn a_forfeited_game_is_finished() {
    let home = TempDir::new().unwrap();
    let output = run_at(&home, &["--name", "a", "--north", "cmd:echo 1"], b"1\n2\n6\n");
    assert!(output.contains("Against bots: 1 won"), "{output}");
    assert!(run_at(&home, &["games"], b"").starts_with("No unfinished game"));
}

#[test]
fn a_disk_that_fails_is_not_said_to_keep_the_game() {
    let home = TempDir::new().unwrap();
    run_at(&home, &["--name", "a"], b"3\n");
    let file = home.path().join("kalaha/kept-a.toml");
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(file, permissions).unwrap();
    let output = run_at(&home, &["--name", "a"], b"1\n2\nnew\n");
    assert!(output.contains("kept only as it was earlier") && !output.contains("game is kept"));
}

#[test]
fn a_save_tells_games_apart_by_their_rules_their_players_and_new() {
    let home = TempDir::new().unwrap();
    let save = format!("save {}\n", home.path().join("b").display());
    let replaces = |flags: &str, input: &str| {
        run(&words("6 4"), save.as_bytes());
        run(&words(flags), format!("{input}{save}").as_bytes()).contains("Replaced")
    };
    assert!(!replaces("6 4", "3\n") && !replaces("6 4", &format!("3\n{save}undo\neasy\n")));
    assert!(replaces("--pie turn", "") && replaces("--north easy", ""));
    assert!(replaces("6 4", &format!("3 6 1\n{save}new\nnew\n1\n")));
    assert!(replaces("assist --first north --think 0.01", &format!("3\n{save}new\n")));
}

#[test]
fn undo_in_assist_takes_back_a_resumed_move_and_returns_to_the_game_before() {
    let home = TempDir::new().unwrap();
    let assist = |input: &[u8]| run_at(&home, &words("assist 4 3 --name a"), input);
    assist(b"1\n1\n");
    assert_eq!(assist(b"undo\nnew\nundo\n2\n").matches("Taken back.").count(), 2);
    let games: serde_json::Value = run_at(&home, &["games", "--json"], b"").parse().unwrap();
    assert_eq!((&games["unfinished"][0]["moves"], games["unfinished"].get(1)), (&2.into(), None));
}

#[test]
fn a_puzzle_in_a_game_leaves_the_games_seed_to_be_told() {
    let output = run(&words("4 3 --north easy --rng-seed 7"), b"puzzle\nback\nresign\n");
    assert!(output.split_once("> resign").unwrap().1.contains("--rng-seed 7"), "{output}");
}

#[test]
fn games_that_finish_at_once_all_get_into_the_record() {
    let (home, input) = (&TempDir::new().unwrap(), &"resign\nnew\n".repeat(5));
    std::thread::scope(|scope| {
        for name in ["a", "b", "c", "d", "e", "f", "g", "h"] {
            scope.spawn(move || run_at(home, &["--name", name], input.as_bytes()));
        }
    });
    assert_eq!(finished(home), 40);
}

#[test]
fn the_daily_puzzle_is_that_of_todays_date_and_the_next_is_not_tomorrows() {
    let today = || daily_seed(Console::scripted(&b""[..], Vec::new()).today());
    let (before, output) = (today(), run(&words("puzzle 4 3 --daily"), b"new\nnew\n"));
    let seeds = output.lines().filter_map(|line| line.split_once("--rng-seed ")?.1.parse().ok());
    let [first, second]: [u64; 2] = Vec::from_iter(seeds).try_into().unwrap();
    assert!([before, today()].contains(&first) && second > 99_999_999);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: std::env::var("PROPTEST_CASES").map_or(96, |cases| cases.parse().unwrap()),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_resumed_game_has_the_moves_and_proofs_of_the_unbroken_one(flags in games(), early in turns(), late in turns()) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.toml");
        save_after(&flags, &early, &path);

        // The help marks the break in both outputs.
        let rest = |output: &str| moves_and_proofs(output.split_once("> help\n").unwrap().1).join("\n");
        let unbroken = run(&words(&flags), format!("{early}help\n{late}").as_bytes());
        let resumed = run(&["--resume", path.to_str().unwrap()], format!("help\n{late}").as_bytes());
        prop_assert_eq!(rest(&resumed), rest(&unbroken));
    }

    #[test]
    fn a_hint_changes_no_move(flags in games(), turns in turns()) {
        let moves = |input: String| {
            let output = run(&words(&flags), input.as_bytes());
            output.lines().filter(|line| line.contains(" sows ")).collect::<String>()
        };
        prop_assert_eq!(moves(turns.replace("hint\n", "")), moves(format!("hint\n{turns}")));
    }

    #[test]
    fn fuzz_the_dialogue(flags in games(), tutor in select(&["", " --tutor"]), pieces in vec(pieces(), 0..80), noise in vec(0..b's', 0..20)) {
        let flags = flags + tutor;
        let output = run(&words(&flags), &[pieces.concat().as_bytes(), &noise].concat());
        prop_assert!(output.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    }

    #[test]
    fn fuzz_assist(pieces in vec(pieces(), 0..40), numbering in select(Numbering::ALL)) {
        let output = run(&["assist", "2", "2", "--numbering", numbering.name()], pieces.concat().as_bytes());
        prop_assert!(output.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    }

    #[test]
    fn looking_around_changes_no_move(flags in games(), turns in turns(), place in 0..3) {
        let moves = |detour: &str| {
            let output = run(&words(&flags), format!("{turns}{detour}moves\n").as_bytes());
            output.lines().rfind(|line| line.starts_with("In one line:")).map(String::from)
        };
        prop_assert_eq!(moves(&format!("goto {place}\ntry 1\nredo\nboard\n")), moves(""));
    }

    #[test]
    fn fuzz_saved_games(flags in games(), edits in vec(any::<(prop::sample::Index, u8)>(), 1..3)) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.toml");
        save_after(&flags, "1 2 3 4\n", &path);
        let mut bytes = std::fs::read(&path).unwrap();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        std::fs::write(&path, bytes).unwrap();

        let console = Console::scripted(&b""[..], Vec::new());
        match Scoresheet::FORMAT.read::<Scoresheet>(&path, &console) {
            Ok(game) => {
                let again = Scoresheet::FORMAT.parse(&Scoresheet::FORMAT.to_text(&game).unwrap());
                prop_assert!(again.is_ok_and(|it| game.starts_as(&it) && game.moves() == it.moves()));
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
