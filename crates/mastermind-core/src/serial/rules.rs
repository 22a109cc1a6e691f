//! How [`Rules`] are stored. `repeats` and `consistent` may be left out, and the limits on the
//! secret are written only where there are any.
//!
//! Fields of other names are passed over, but not if one of those two is missing: a misspelt
//! `"repeat": false` must not turn into the default unnoticed. A derived reader cannot say that.

use alloc::string::String;
use core::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::{Peg, Rules, RulesError};

const NAMES: &[&str] =
    &["pegs", "colors", "repeats", "consistent", "distinct_secret", "never_first"];
/// A compact format stores so many values in order, without their names. It cannot tell whether
/// more follow, so it has no room for the limits on the secret.
const COMPACT: usize = 4;

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Name {
    Pegs,
    Colors,
    Repeats,
    Consistent,
    DistinctSecret,
    NeverFirst,
    Unknown(String),
}

#[derive(Deserialize, Serialize)]
struct RulesFields {
    pegs: usize,
    colors: usize,
    repeats: bool,
    consistent: bool,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    distinct_secret: Option<bool>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    never_first: Option<Peg>,
}

impl RulesFields {
    fn build(self) -> Result<Rules, RulesError> {
        let mut rules = Rules::new(self.pegs, self.colors)?;
        if !self.repeats {
            rules = rules.without_repeats()?;
        }
        if self.consistent {
            rules = rules.consistent_only();
        }
        if self.distinct_secret == Some(true) {
            rules = rules.with_distinct_secret()?;
        }
        self.never_first.map_or(Ok(rules), |peg| rules.with_never_first(peg))
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() && *self != self.with_any_secret() {
            return Err(ser::Error::custom("limits on the secret need a human-readable format"));
        }
        let (pegs, colors, never_first) = (self.pegs(), self.colors(), self.never_first());
        let (repeats, consistent) = (self.allows_repeats(), self.requires_consistency());
        let distinct_secret = self.has_distinct_secret().then_some(true);
        RulesFields { pegs, colors, repeats, consistent, distinct_secret, never_first }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let names = if deserializer.is_human_readable() { NAMES } else { &NAMES[..COMPACT] };
        deserializer
            .deserialize_struct("RulesFields", names, Reader)?
            .build()
            .map_err(Error::custom)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = RulesFields;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rules with `pegs` and `colors`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<RulesFields, A::Error> {
        RulesFields::deserialize(SeqAccessDeserializer::new(values))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<RulesFields, A::Error> {
        let (mut pegs, mut colors, mut repeats, mut consistent) = (None, None, None, None);
        let (mut distinct_secret, mut never_first, mut unknown) = (None, None, None);
        while let Some(name) = map.next_key()? {
            match name {
                Name::Pegs => set_once(&mut pegs, "pegs", map.next_value()?)?,
                Name::Colors => set_once(&mut colors, "colors", map.next_value()?)?,
                Name::Repeats => set_once(&mut repeats, "repeats", map.next_value()?)?,
                Name::Consistent => set_once(&mut consistent, "consistent", map.next_value()?)?,
                Name::DistinctSecret => {
                    set_once(&mut distinct_secret, "distinct_secret", map.next_value()?)?
                }
                Name::NeverFirst => set_once(&mut never_first, "never_first", map.next_value()?)?,
                Name::Unknown(name) => {
                    map.next_value::<IgnoredAny>()?;
                    unknown = Some(name);
                }
            }
        }
        if let Some(name) = unknown.filter(|_| repeats.is_none() || consistent.is_none()) {
            return Err(Error::unknown_field(&name, NAMES));
        }
        Ok(RulesFields {
            pegs: pegs.ok_or_else(|| Error::missing_field("pegs"))?,
            colors: colors.ok_or_else(|| Error::missing_field("colors"))?,
            repeats: repeats.unwrap_or(Rules::default().allows_repeats()),
            consistent: consistent.unwrap_or(Rules::default().requires_consistency()),
            distinct_secret,
            never_first: never_first.flatten(),
        })
    }
}

fn set_once<T, E: Error>(field: &mut Option<T>, name: &'static str, value: T) -> Result<(), E> {
    field.replace(value).map_or(Ok(()), |_| Err(E::duplicate_field(name)))
}
