//! How [`Rules`] are stored. `repeats` and `consistent` may be left out.
//!
//! Fields of other names are passed over, but not if one of those two is missing: a misspelt
//! `"repeat": false` must not turn into the default unnoticed. A derived reader cannot say that.

use alloc::string::String;
use core::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Rules;

const NAMES: &[&str] = &["pegs", "colors", "repeats", "consistent"];

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Name {
    Pegs,
    Colors,
    Repeats,
    Consistent,
    Unknown(String),
}

#[derive(Deserialize, Serialize)]
struct RulesFields {
    pegs: usize,
    colors: usize,
    repeats: bool,
    consistent: bool,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (pegs, colors) = (self.pegs(), self.colors());
        let (repeats, consistent) = (self.allows_repeats(), self.requires_consistency());
        RulesFields { pegs, colors, repeats, consistent }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = deserializer.deserialize_struct("RulesFields", NAMES, Reader)?;
        let rules = Self::new(fields.pegs, fields.colors).map_err(Error::custom)?;
        let rules = if fields.consistent { rules.consistent_only() } else { rules };
        if fields.repeats { Ok(rules) } else { rules.without_repeats().map_err(Error::custom) }
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = RulesFields;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rules with `pegs` and `colors`")
    }

    /// Compact formats store all four values in order, without their names.
    fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<RulesFields, A::Error> {
        RulesFields::deserialize(SeqAccessDeserializer::new(values))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<RulesFields, A::Error> {
        let (mut pegs, mut colors, mut repeats, mut consistent) = (None, None, None, None);
        let mut unknown = None;
        while let Some(name) = map.next_key()? {
            match name {
                Name::Pegs => set_once(&mut pegs, "pegs", map.next_value()?)?,
                Name::Colors => set_once(&mut colors, "colors", map.next_value()?)?,
                Name::Repeats => set_once(&mut repeats, "repeats", map.next_value()?)?,
                Name::Consistent => set_once(&mut consistent, "consistent", map.next_value()?)?,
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
        })
    }
}

fn set_once<T, E: Error>(field: &mut Option<T>, name: &'static str, value: T) -> Result<(), E> {
    field.replace(value).map_or(Ok(()), |_| Err(E::duplicate_field(name)))
}
