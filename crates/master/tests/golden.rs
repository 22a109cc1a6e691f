//! The transcripts in `fixtures/master`.

#[test]
fn transcripts_are_unchanged() {
    xtask::check_transcripts("master", env!("CARGO_BIN_EXE_master"));
}
