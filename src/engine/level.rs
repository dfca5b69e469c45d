use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How well the computer plays, weakest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str, parse_err_ty = UnknownLevel, parse_err_fn = unknown)]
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

const fn unknown(_: &str) -> UnknownLevel {
    UnknownLevel
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in commands and records.
    pub const fn id(self) -> &'static str {
        self.into_str()
    }
}
