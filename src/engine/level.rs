use std::fmt;
use std::str::FromStr;

/// How well the computer plays, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Overrates swaps and running its front piece, and hardly sees a danger.
    Novice,
    /// Has the novice's habits, but makes smaller mistakes.
    Scribe,
    /// Misjudges only close calls.
    Vizier,
    /// The best that the engine can do.
    Pharaoh,
}

/// The text names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is one of novice, scribe, vizier and pharaoh")]
#[non_exhaustive]
pub struct UnknownLevel;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Novice, Self::Scribe, Self::Vizier, Self::Pharaoh];

    /// The name in commands and records.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Scribe => "scribe",
            Self::Vizier => "vizier",
            Self::Pharaoh => "pharaoh",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        Self::ALL.iter().copied().find(|level| level.id() == text).ok_or(UnknownLevel)
    }
}
