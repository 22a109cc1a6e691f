//! The transcripts in `fixtures/kalaha`.

#[test]
fn transcripts_are_unchanged() {
    xtask::check_transcripts("kalaha", env!("CARGO_BIN_EXE_kalaha"));
}
