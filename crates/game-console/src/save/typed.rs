//! Reading TOML into a type, so that a value of the wrong kind is refused in a player's words.
//!
//! A type tells a deserializer which kind of value it wants. This one checks the kind, and
//! leaves the reading itself to `toml`.

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::mistakes::Mistake;

pub(super) struct Value<'i>(Spanned<DeValue<'i>>);

impl<'i> Value<'i> {
    pub(super) fn of_table(table: Spanned<DeTable<'i>>) -> Self {
        Self(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
    }

    /// A type may refuse a value after it has read it, and that mistake needs its place too.
    fn read<T: DeserializeSeed<'i>>(self, seed: T) -> Result<T::Value, Mistake> {
        let place = self.0.span();
        seed.deserialize(self).map_err(|mistake| mistake.within(place))
    }

    fn expecting(self, is_right: fn(&DeValue<'i>) -> bool, kind: &str) -> Result<Self, Mistake> {
        if is_right(self.0.get_ref()) {
            Ok(self)
        } else {
            Err(Mistake::expected(kind, self.0.span()))
        }
    }

    fn expecting_up_to(self, largest: u64) -> Result<Self, Mistake> {
        let kind = match self.0.get_ref().as_integer() {
            Some(number) => match i128::from_str_radix(number.as_str(), number.radix()) {
                Ok(..0) => "a whole number from 0 up".into(),
                Ok(number) if number <= largest.into() => return Ok(self),
                _ => format!("a whole number up to {largest}"),
            },
            None => "a whole number".into(),
        };
        Err(Mistake::expected(kind, self.0.span()))
    }
}

/// Declares methods of `Deserializer` that make a check, and then read the value.
macro_rules! checked {
    ($($method:ident: $check:ident($($argument:expr),+);)+) => {$(
        fn $method<V: Visitor<'i>>(self, visitor: V) -> Result<V::Value, Mistake> {
            self.$check($($argument),+)?.deserialize_any(visitor)
        }
    )+};
}

impl<'i> Deserializer<'i> for Value<'i> {
    type Error = Mistake;

    checked! {
        deserialize_u8: expecting_up_to(u8::MAX.into());
        deserialize_u16: expecting_up_to(u16::MAX.into());
        deserialize_u32: expecting_up_to(u32::MAX.into());
        deserialize_u64: expecting_up_to(u64::MAX);
        deserialize_f32: expecting(is_number, "a number");
        deserialize_f64: expecting(is_number, "a number");
        deserialize_bool: expecting(DeValue::is_bool, "true or false");
        deserialize_string: expecting(DeValue::is_str, "text in quotes");
        deserialize_seq: expecting(DeValue::is_array, "a list in [brackets]");
    }

    fn deserialize_any<V: Visitor<'i>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let place = self.0.span();
        match self.0.into_inner() {
            DeValue::Array(items) => visitor.visit_seq(Items(items.into_iter().map(Self))),
            DeValue::Table(table) => {
                let entries = table.into_iter().map(|(key, value)| {
                    (Self(Spanned::new(key.span(), DeValue::String(key.into_inner()))), Self(value))
                });
                visitor.visit_map(Entries { rest: entries, value: None })
            }
            single => ValueDeserializer::from(Spanned::new(place, single))
                .deserialize_any(visitor)
                .map_err(Mistake::from),
        }
    }

    fn deserialize_option<V: Visitor<'i>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'i>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'i>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        Ok(ValueDeserializer::from(self.0).deserialize_enum(name, variants, visitor)?)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'i>>
        i8 i16 i32 i64 i128 u128 char str bytes byte_buf unit unit_struct tuple tuple_struct map
        struct identifier ignored_any
    }
}

struct Items<I>(I);

impl<'i, I: Iterator<Item = Value<'i>>> SeqAccess<'i> for Items<I> {
    type Error = Mistake;

    fn next_element_seed<T: DeserializeSeed<'i>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Mistake> {
        self.0.next().map(|item| item.read(seed)).transpose()
    }
}

struct Entries<'i, I> {
    rest: I,
    /// The value of the key that was read last.
    value: Option<Value<'i>>,
}

impl<'i, I: Iterator<Item = (Value<'i>, Value<'i>)>> MapAccess<'i> for Entries<'i, I> {
    type Error = Mistake;

    fn next_key_seed<T: DeserializeSeed<'i>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Mistake> {
        let key;
        (key, self.value) = self.rest.next().unzip();
        key.map(|key| key.read(seed)).transpose()
    }

    fn next_value_seed<T: DeserializeSeed<'i>>(&mut self, seed: T) -> Result<T::Value, Mistake> {
        self.value.take().ok_or_else(|| Mistake::custom("a value has no key"))?.read(seed)
    }
}

fn is_number(value: &DeValue) -> bool {
    value.is_integer() || value.is_float()
}
