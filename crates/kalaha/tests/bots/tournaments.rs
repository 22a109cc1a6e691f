//! A bot in a round robin, in several jobs, under the pie rule, and in a review.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{kalaha, result};

/// Logs what it is sent. It swaps when it may, and else plays its lowest house.
const BOT: &str = r#"mine=cmd:IFS=,; while read -r line; do
    echo "$line" >>log
    case $line in *'> swap?') echo swap; continue;; esac
    house=1
    for seeds in ${line#*,*,*,}; do [ "$seeds" = 0 ] || break; house=$((house + 1)); done
    echo $house
done"#;

/// The JSON report of a command, in which the word `BOT` stands for that player.
fn run(folder: &TempDir, args: &str) -> Value {
    let args = Vec::from_iter(args.split(' ').map(|word| if word == "BOT" { BOT } else { word }));
    result(kalaha(folder, &args).arg("--json").output().unwrap()).0
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn jobs_have_a_bot_each_and_save_the_same_games() {
    let folder = TempDir::new().unwrap();
    let [one, three] = [1, 3].map(|jobs| {
        let args = format!(
            "match BOT hard random 4 3 --games 8 --rng-seed 1 --timeout 600 --jobs {jobs} --save {jobs}"
        );
        run(&folder, &args)
    });
    assert_eq!((&one["players"], &one["players"][0]["name"]), (&three["players"], &json!("hard")));
    assert_eq!(one["pairs"][1]["names"], json!(["mine", "random"]));
    for (pair, game) in (1..=3).flat_map(|pair| (1..=8).map(move |game| (pair, game))) {
        let saved = |jobs| read(&folder, &format!("{jobs}/match{pair}-game{game}.toml"));
        assert_eq!(saved(1), saved(3));
    }
}

#[test]
fn a_bot_is_offered_the_swap_once_and_then_plays_the_other_side() {
    let folder = TempDir::new().unwrap();
    let start = "--position <2,0,0,2,0,1,1> --pie move --opening 0";
    run(&folder, &format!("match easy BOT {start} --games 1 --timeout 600 --save games"));
    assert!(read(&folder, "log").starts_with("<2,0,1,1,1,0,1> swap?\n"));
    assert_eq!(read(&folder, "log").matches("swap?").count(), 1);
    let saved = read(&folder, "games/match1-game1.toml");
    assert!(saved.contains("moves = [1, \"swap\", ") && saved.contains("\"mine\"]"), "{saved}");
}

#[test]
fn a_review_counts_just_the_lines_that_the_bot_was_sent() {
    let folder = TempDir::new().unwrap();
    run(
        &folder,
        "match BOT easy 4 3 --games 10 --pie turn --rng-seed 1 --timeout 600 --save games",
    );
    let (review, log) = (run(&folder, "review games --player mine"), read(&folder, "log"));
    assert_eq!((&review["games"], &review["moves"]), (&json!(10), &json!(log.lines().count())));
    let worst = review["worst"].as_array().unwrap();
    assert_eq!(worst.len(), 10);
    for mistake in worst {
        assert!(log.lines().any(|line| mistake["position"] == line), "{mistake}");
    }
}
