//! What the commands' `--json` has in common.

use mastermind_core::{Notation, Row};
use serde_json::{Value, json};

/// The guess and its response, followed by the keys of `more`.
pub fn row(row: Row, notation: &Notation, more: Value) -> Value {
    let response = row.response();
    let mut keys = json!({
        "guess": notation.write(row.guess()),
        "black": response.black(),
        "white": response.white(),
    });
    for (key, value) in more.as_object().into_iter().flatten() {
        keys[key] = value.clone();
    }
    keys
}
