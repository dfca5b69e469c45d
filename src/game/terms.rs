use strum::{Display, EnumString, VariantArray};

use super::{DAY, HOUR, MINUTE, RULES_REVISION};
use crate::rules::{Board, Choice, Invalid, RuleSet, Side, Throw};

/// What the players agreed to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    rules: RuleSet,
    start: Board,
    streak_limit: bool,
    pace: Pace,
    revision: u32,
}

/// A game was played under rules that this program does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game needs revision {0} of the rules, and this program knows 1 up to {RULES_REVISION}")]
pub struct UnknownRevision(u32);

impl Terms {
    pub const USUAL_PIECES: u8 = 5;
    pub const QUICK_PIECES: u8 = 3;

    pub fn new(rules: RuleSet, pieces: u8) -> Result<Self, Invalid> {
        Ok(Self {
            rules,
            start: rules.start(pieces)?,
            streak_limit: false,
            pace: Pace::Full,
            revision: RULES_REVISION,
        })
    }

    pub const fn with_streak_limit(self, streak_limit: bool) -> Self {
        Self { streak_limit, ..self }
    }

    pub const fn with_pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    /// For a game in which no turn can wait an hour, so that an adaptive pace would never turn brisk.
    pub const fn without_adapting(self) -> Self {
        if matches!(self.pace, Pace::Adaptive) { self.with_pace(Pace::Full) } else { self }
    }

    /// The terms of a game that began under `revision` of the rules, and keeps it to its end.
    pub fn with_revision(self, revision: u32) -> Result<Self, UnknownRevision> {
        let is_known = (1..=RULES_REVISION).contains(&revision);
        is_known.then_some(Self { revision, ..self }).ok_or(UnknownRevision(revision))
    }

    pub const fn revision(self) -> u32 {
        self.revision
    }

    /// Playing, restoring and verifying all build their choices here. When a rule for moves is corrected,
    /// check `self.revision` here and give older games the older rule.
    pub(super) const fn choice(self, board: Board, side: Side, throw: Throw) -> Choice {
        Choice::new(self.rules, board, side, throw)
    }

    pub const fn rules(self) -> RuleSet {
        self.rules
    }

    pub const fn start(self) -> Board {
        self.start
    }

    pub fn pieces(self) -> u8 {
        self.start.pieces(Side::X).len()
    }

    pub const fn streak_limit(self) -> bool {
        self.streak_limit
    }

    pub const fn pace(self) -> Pace {
        self.pace
    }
}

/// Which choices the players are asked to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    /// Every choice at first. The bot turns the game brisk once a turn has waited an hour.
    #[default]
    Adaptive,
    Full,
    /// The players make only the choices that matter, and the bot plays the best move in the rest.
    Brisk,
}

/// The time allowed for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Clock {
    #[strum(serialize = "5m")]
    FiveMinutes,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "8h")]
    EightHours,
    #[strum(serialize = "1d")]
    Day,
    #[default]
    #[strum(serialize = "3d")]
    ThreeDays,
    #[strum(serialize = "7d")]
    Week,
}

impl Clock {
    pub const fn seconds(self) -> i64 {
        match self {
            Self::FiveMinutes => 5 * MINUTE,
            Self::Hour => HOUR,
            Self::EightHours => 8 * HOUR,
            Self::Day => DAY,
            Self::ThreeDays => 3 * DAY,
            Self::Week => 7 * DAY,
        }
    }
}
