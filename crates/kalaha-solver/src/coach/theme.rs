//! The ideas of the game that have a name.

use kalaha_core::Rules;

/// The kind of an [`Idea`](crate::Idea).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Earning extra turns, or denying them to the other player.
    ExtraTurns,
    /// Making a capture, or setting one up.
    Capture,
    /// Keeping a house from being captured.
    Defence,
    /// Keeping seeds at home, so that the other player runs out first.
    Hoard,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 4] = [Self::ExtraTurns, Self::Capture, Self::Defence, Self::Hoard];

    /// The word for it, such as `extra-turns`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ExtraTurns => "extra-turns",
            Self::Capture => "capture",
            Self::Defence => "defence",
            Self::Hoard => "hoard",
        }
    }

    /// Whether it can come up under these rules.
    pub const fn fits(self, rules: Rules) -> bool {
        matches!(self, Self::ExtraTurns | Self::Hoard) || rules.capture().is_due(1)
    }
}
