//! Values on the command line.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};

use crate::Exit;
use crate::file::expand_home;

/// A parser for clap that takes a number in `range`, and names the range otherwise.
pub fn number_in<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone + Send + Sync
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

/// A parser for clap that takes one of `names`, and lists them in help and completions.
pub fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Display> + Clone + Send + Sync + 'static,
{
    let parse = |name: String| name.parse().map_err(|cause: T::Err| cause.to_string());
    PossibleValuesParser::new(names).try_map(parse)
}

/// A parser for clap that takes a path, and puts the home folder in place of a leading `~`.
/// A shell does not do that for `--save=~/games`, or within quotes.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| expand_home(&path))
}

/// A parser for clap that takes a number of threads, 1 to 256.
pub fn threads() -> impl TypedValueParser<Value = NonZeroUsize> {
    number_in(NonZeroUsize::MIN..=NonZeroUsize::MIN.saturating_add(255))
}

/// Checks that a flag, if it was given, says the same as the saved game.
///
/// # Errors
/// [`Exit::BadArguments`] with both values.
pub fn agree<T: PartialEq + Display>(flag: &str, given: Option<T>, saved: T) -> Result<(), Exit> {
    match given {
        Some(given) if given != saved => Err(Exit::BadArguments(format!(
            "{flag} {given} contradicts the saved game, which has {saved}"
        ))),
        _ => Ok(()),
    }
}
