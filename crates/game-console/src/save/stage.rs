//! Telling one saved game from another, with no knowledge of its rules.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Which game a saved file holds, and the moves that had been made in it.
#[derive(Clone, PartialEq)]
pub(super) struct Stage {
    identity: Vec<Vec<String>>,
    moves: Vec<String>,
}

impl Stage {
    pub(super) fn of(text: &str, identity: &[&str]) -> Option<Self> {
        let table = DeTable::parse(text).ok()?.into_inner();
        let words_of = |key: &str| table.get(key).map_or(Vec::new(), |value| words(text, value));
        let identity = identity.iter().map(|key| words_of(key)).collect();
        Some(Self { identity, moves: [words_of("moves"), words_of("rows")].concat() })
    }

    pub(super) fn has_identity_of(&self, other: &Self) -> bool {
        self.identity == other.identity
    }

    /// Whether `later` is this stage, or this game further on.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        self.has_identity_of(later) && later.moves.starts_with(&self.moves)
    }
}

/// A value, or each item of a list, without its quotes, comments and letter case.
pub(super) fn words(text: &str, value: &Spanned<DeValue>) -> Vec<String> {
    match value.get_ref() {
        DeValue::Array(items) => items.iter().flat_map(|item| words(text, item)).collect(),
        DeValue::String(word) => vec![word.to_lowercase()],
        _ => text.get(value.span()).map(String::from).into_iter().collect(),
    }
}
