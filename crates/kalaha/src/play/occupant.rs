//! The value of `--south` and `--north`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use game_console::listed;

use crate::bot::Bot;
use crate::record::Who;

#[derive(Clone, Debug)]
pub enum Occupant {
    Named(Who),
    Bot(Bot),
}

/// Takes a bot too, and still offers the names to help and completions.
#[derive(Clone)]
pub struct OccupantParser;

impl TypedValueParser for OccupantParser {
    type Value = Occupant;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Occupant, clap::Error> {
        parse.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Who::all().map(|who| who.name().into())))
    }
}

fn parse(text: &str) -> Result<Occupant, String> {
    if text.contains(':') {
        return text.parse().map(Occupant::Bot);
    }
    let named = text.parse().ok().filter(|&who| who != Who::Bot).map(Occupant::Named);
    named.ok_or_else(|| {
        format!("expected {}", listed(Who::all().map(Who::name).chain(Bot::FORMS), "or"))
    })
}
