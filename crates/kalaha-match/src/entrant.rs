//! The players of a match, and their names.

use std::str::FromStr;

use crate::who::{ParseWhoError, Who};

/// A player as a user enters it for a match: `WHO`, or `NAME=WHO`.
///
/// ```
/// use kalaha_match::Entrant;
///
/// let entrants: [Entrant; 3] = ["v2=cmd:bot --depth=3".parse()?, "easy".parse()?, "easy".parse()?];
/// assert_eq!(Entrant::names(&entrants)?, ["v2", "easy-1", "easy-2"]);
/// # Ok::<(), kalaha_match::EntrantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    name: Option<String>,
    who: Who,
}

/// Why players cannot be entered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntrantError {
    /// What stands before `=` is no name.
    #[error("a name has 1 to {} letters, digits, - _ or . and nothing else", Entrant::LONGEST_NAME)]
    Name,
    /// Two players were given this name.
    #[error("two players are named {0}")]
    Taken(String),
    /// The rest describes no player.
    #[error(transparent)]
    Who(#[from] ParseWhoError),
}

impl Entrant {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 16;

    /// The name that it was given.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Who plays.
    pub fn who(&self) -> &Who {
        &self.who
    }

    /// A name for each, and no two alike in any letter case. One that was given none has
    /// [that of its kind](Who::name), with a number if that is needed.
    ///
    /// # Errors
    /// If two were given the same name.
    pub fn names(entrants: &[Self]) -> Result<Vec<String>, EntrantError> {
        let wishes = Vec::from_iter(entrants.iter().map(|it| it.name().unwrap_or(it.who.name())));
        let wished = |name: &str| wishes.iter().filter(|it| it.eq_ignore_ascii_case(name)).count();
        let mut names: Vec<String> = Vec::new();
        for (entrant, &wish) in entrants.iter().zip(&wishes) {
            let is_free = |name: &str| !names.iter().any(|taken| taken.eq_ignore_ascii_case(name));
            let name = if entrant.name.is_some() || wished(wish) == 1 {
                Some(wish.to_owned()).filter(|name| is_free(name))
            } else {
                let mut numbered = (1..).map(|number| format!("{wish}-{number}"));
                numbered.find(|name| is_free(name) && wished(name) == 0)
            };
            names.push(name.ok_or_else(|| EntrantError::Taken(wish.into()))?);
        }
        Ok(names)
    }
}

impl FromStr for Entrant {
    type Err = EntrantError;

    fn from_str(text: &str) -> Result<Self, EntrantError> {
        // After a colon, a `=` is part of a command.
        let Some((name, who)) = text.split_once('=').filter(|(name, _)| !name.contains(':')) else {
            return Ok(Self { name: None, who: text.parse()? });
        };
        let (name, is_plain) = (name.trim(), |c: char| c.is_alphanumeric() || "-_.".contains(c));
        if !(1..=Self::LONGEST_NAME).contains(&name.chars().count()) || !name.chars().all(is_plain)
        {
            return Err(EntrantError::Name);
        }
        Ok(Self { name: Some(name.into()), who: who.parse()? })
    }
}
