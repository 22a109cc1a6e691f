//! Every `console` block in the manuals is real output: it stands in a golden transcript.

use std::fs;

use game_dialogue::fitted;

/// A line of three dots in a block stands for any number of lines.
fn appears_in(block: &str, transcript: &str) -> bool {
    let after = |rest, excerpt| Some(str::split_once(rest, excerpt)?.1);
    block.split("...\n").try_fold(transcript, after).is_some()
}

#[test]
fn the_games_in_the_manuals_are_real() {
    let snapshots = xtask::PROGRAMS.iter().flat_map(|program| xtask::snapshots(program).unwrap());
    // A manual shows a line as it is piped, or as a terminal breaks it.
    let texts = snapshots.map(|path| fs::read_to_string(path).unwrap());
    let transcripts: Vec<_> = texts.flat_map(|text| [fitted(&text, 79), text]).collect();

    let manuals = ["master", "kalaha", "kalaha-match"].map(|it| format!("crates/{it}/README.md"));
    for manual in manuals.iter().map(String::as_str).chain(["README.md"]) {
        let text = fs::read_to_string(xtask::workspace().join(manual)).unwrap().replace('\r', "");
        assert!(text.contains("```console\n"), "{manual} shows no game");
        for after_fence in text.split("```console\n").skip(1) {
            let (block, _) = after_fence.split_once("```").unwrap();
            let is_real = transcripts.iter().any(|transcript| appears_in(block, transcript));
            assert!(is_real, "no transcript has this block of {manual}:\n{block}");
        }
    }
}

#[test]
fn excerpts_must_all_appear_in_order() {
    assert!(appears_in("a\n...\nc\n", "a\nb\nc\n"));
    assert!(!appears_in("c\n...\na\n", "a\nb\nc\n"));
    assert!(!appears_in("a\nc\n", "a\nb\nc\n"));
}
