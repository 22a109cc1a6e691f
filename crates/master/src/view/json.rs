//! What the commands' `--json` has in common.

use mastermind_core::{Notation, Row};
use mastermind_solver::Tree;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Value, json};

/// How a file with a tree starts, by which it is known.
pub const TREE_OPENING: &str = r#"{"guess":"#;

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

/// `{"guess": "RRWW", "next": {"1 2": …}}`. It is written as it goes, since a tree can be large.
pub struct Guess<'a>(pub &'a Tree, pub &'a Notation);

struct Next<'a>(&'a Tree, &'a Notation);

impl Serialize for Guess<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(tree, notation) = self;
        let mut keys = serializer.serialize_struct("Guess", 2)?;
        keys.serialize_field("guess", &notation.write(tree.guess()))?;
        keys.serialize_field("next", &Next(tree, notation))?;
        keys.end()
    }
}

impl Serialize for Next<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(tree, notation) = self;
        serializer.collect_map(tree.branches().map(|(response, next)| {
            (format!("{} {}", response.black(), response.white()), Guess(next, notation))
        }))
    }
}
