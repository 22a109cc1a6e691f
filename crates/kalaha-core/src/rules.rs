//! The variants, as values.

use core::{fmt, str::FromStr};

use crate::{ParseError, error::parse_name};

/// Declares a choice among named variants, of which the first is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident {
        $(#[$default_doc:meta])* $default:ident = $default_name:literal,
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
        }

        impl fmt::Display for $choice {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $choice {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                parse_name(text, Self::ALL, Self::name)
            }
        }
    };
}

choice! {
    /// When a last seed that falls in an empty house of the mover captures.
    Capture {
        /// Only if the house opposite holds seeds.
        NonEmpty = "nonempty",
        /// Even if the house opposite is empty: the last seed alone goes to the store.
        Always = "always",
        /// Never.
        Never = "never",
    }
}

choice! {
    /// When the game is over.
    End {
        /// As soon as either player's houses are all empty.
        Either = "either",
        /// Only when the houses of the player to move are all empty.
        Mover = "mover",
    }
}

choice! {
    /// How far a move goes.
    Sowing {
        /// One house is sown.
        Single = "single",
        /// A last seed that falls in a house that held seeds lifts that house and sows on.
        Relay = "relay",
    }
}

/// A combination of variants. The default is the game as it is usually played.
///
/// ```
/// use kalaha_core::{Capture, Rules, Sowing};
///
/// let avalanche = Rules::default().with_capture(Capture::Never).with_sowing(Sowing::Relay);
/// assert_eq!(avalanche.capture().to_string(), "never");
/// assert_eq!(Rules::all().count(), 12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    capture: Capture,
    end: End,
    sowing: Sowing,
}

impl Rules {
    /// Every combination of variants.
    pub fn all() -> impl Iterator<Item = Self> {
        Capture::ALL.iter().flat_map(|&capture| {
            End::ALL.iter().flat_map(move |&end| {
                Sowing::ALL.iter().map(move |&sowing| Self { capture, end, sowing })
            })
        })
    }

    /// These rules with another way to capture.
    #[must_use]
    pub const fn with_capture(self, capture: Capture) -> Self {
        Self { capture, ..self }
    }

    /// These rules with another end.
    #[must_use]
    pub const fn with_end(self, end: End) -> Self {
        Self { end, ..self }
    }

    /// These rules with another way to sow.
    #[must_use]
    pub const fn with_sowing(self, sowing: Sowing) -> Self {
        Self { sowing, ..self }
    }

    /// When a move captures.
    pub const fn capture(self) -> Capture {
        self.capture
    }

    /// When the game is over.
    pub const fn end(self) -> End {
        self.end
    }

    /// How far a move goes.
    pub const fn sowing(self) -> Sowing {
        self.sowing
    }
}
