//! Choices that are written and read by name.

use alloc::vec::Vec;

use crate::ParseError;

/// Declares a choice among named variants, of which the first is the default. A new variant goes
/// last, since files store a variant by its place in the list. After `or` may come a list of other
/// names that are read as the default.
macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident {
        $(#[$default_doc:meta])* $default:ident = $default_name:literal $(or $other_names:expr)?,
        $($(#[$other_doc:meta])* $other:ident = $other_name:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $choice {
            $(#[$default_doc])* #[default] $default,
            $($(#[$other_doc])* $other,)+
        }

        impl $choice {
            /// Every choice, the default first.
            pub const ALL: &[Self] = &[Self::$default, $(Self::$other),+];

            /// The word that `Display` writes and `FromStr` reads.
            pub const fn name(self) -> &'static str {
                match self {
                    Self::$default => $default_name,
                    $(Self::$other => $other_name,)+
                }
            }

            /// The place in [`Self::ALL`]. It is the same in every release, so a file may hold it.
            pub const fn code(self) -> u8 {
                self as u8
            }
        }

        impl core::fmt::Display for $choice {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $choice {
            type Err = crate::ParseError;

            fn from_str(text: &str) -> Result<Self, crate::ParseError> {
                $(if $other_names.iter().any(|name| name.eq_ignore_ascii_case(text.trim())) {
                    return Ok(Self::$default);
                })?
                crate::choice::parse_name(text, Self::ALL, Self::name)
            }
        }
    };
}
pub(crate) use choice;

/// The one of `all` that `text` names, in any letter case.
pub(crate) fn parse_name<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, ParseError> {
    let text = text.trim();
    let named = |choice: &T| name(*choice).eq_ignore_ascii_case(text);
    all.iter().copied().find(named).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name).collect();
        ParseError::UnknownName { found: text.into(), choices: names.join(", ") }
    })
}
