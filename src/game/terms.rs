use super::{DAY, MINUTE};
use crate::rules::{Board, Invalid, RuleSet};

/// What the players agreed to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    rules: RuleSet,
    start: Board,
    streak_limit: bool,
}

impl Terms {
    pub const USUAL_PIECES: u8 = 5;
    pub const QUICK_PIECES: u8 = 3;

    pub fn new(rules: RuleSet, pieces: u8) -> Result<Self, Invalid> {
        Ok(Self { rules, start: rules.start(pieces)?, streak_limit: false })
    }

    pub const fn with_streak_limit(self, streak_limit: bool) -> Self {
        Self { streak_limit, ..self }
    }

    pub const fn rules(self) -> RuleSet {
        self.rules
    }

    pub const fn start(self) -> Board {
        self.start
    }

    pub fn pieces(self) -> u8 {
        self.start.pieces(crate::rules::Side::X).len()
    }

    pub const fn streak_limit(self) -> bool {
        self.streak_limit
    }
}

/// The time allowed for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    FiveMinutes,
    #[default]
    Day,
    Week,
}

impl Clock {
    pub const ALL: [Self; 3] = [Self::FiveMinutes, Self::Day, Self::Week];

    pub const fn id(self) -> &'static str {
        match self {
            Self::FiveMinutes => "5m",
            Self::Day => "1d",
            Self::Week => "7d",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|clock| clock.id() == id)
    }

    pub const fn seconds(self) -> i64 {
        match self {
            Self::FiveMinutes => 5 * MINUTE,
            Self::Day => DAY,
            Self::Week => 7 * DAY,
        }
    }
}
