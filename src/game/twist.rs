//! Twists: the special events of a game, which the bot explains the first time that a player meets them.

use crate::rules::{Course, House, Landing, Play, PlayKind, RuleSet, Throw};

/// The order is stored, in [`Twists`]: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Opening,
    ThrowAgain,
    Swap,
    Water,
    Backward,
    Rebound,
    SpareSteps,
    Wall,
    Seth,
    Beauty,
    DeadThrow,
    Forfeit,
}

impl Twist {
    pub const ALL: [Self; 12] = [
        Self::Opening,
        Self::ThrowAgain,
        Self::Swap,
        Self::Water,
        Self::Backward,
        Self::Rebound,
        Self::SpareSteps,
        Self::Wall,
        Self::Seth,
        Self::Beauty,
        Self::DeadThrow,
        Self::Forfeit,
    ];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::ThrowAgain => "throw-again",
            Self::Swap => "swap",
            Self::Water => "water",
            Self::Backward => "backward",
            Self::Rebound => "rebound",
            Self::SpareSteps => "spare-steps",
            Self::Wall => "wall",
            Self::Seth => "seth",
            Self::Beauty => "beauty",
            Self::DeadThrow => "dead-throw",
            Self::Forfeit => "forfeit",
        }
    }

    pub fn happens_in(self, rules: RuleSet, play: &Play) -> bool {
        let mut moves = play.moves.iter();
        match self {
            Self::Opening => play.kind == PlayKind::Opening,
            Self::ThrowAgain => {
                play.kind == PlayKind::Thrown && rules.throws_again(play.throw) && moves.len() > 0
            }
            Self::Swap => moves.any(|mv| matches!(mv.landing, Landing::Swap(_))),
            Self::Water => moves.any(|mv| matches!(mv.landing, Landing::Water { .. })),
            Self::Backward => moves.any(|mv| mv.course == Course::Backward),
            Self::Rebound => moves.any(|mv| mv.course == Course::Rebound),
            Self::SpareSteps => moves.any(|mv| mv.spare > 0) && play.after().winner().is_none(),
            Self::Wall => {
                let walls = play.after().walls(play.side);
                moves.any(|mv| mv.rests_on().is_some_and(|house| walls.contains(house)))
            }
            Self::Seth => rules == RuleSet::Pharaohs && moves.any(|mv| mv.rests_on() == Some(House::SETH)),
            Self::Beauty => rules != RuleSet::Scarabs && moves.any(|mv| mv.rests_on() == Some(House::BEAUTY)),
            Self::DeadThrow => rules == RuleSet::Pharaohs && play.throw == Throw::Five,
            Self::Forfeit => play.kind == PlayKind::Forfeited,
        }
    }
}

/// The twists that a player has met, as stored bits. Each rule set has its own, because its rules differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(pub i64);

impl Twists {
    const BITS_PER_RULE_SET: u8 = 16;

    pub const fn contains(self, rules: RuleSet, twist: Twist) -> bool {
        self.0 & Self::bit(rules, twist) != 0
    }

    /// Adds the twists that happen in `plays`.
    pub fn after<'a>(mut self, rules: RuleSet, plays: impl IntoIterator<Item = &'a Play>) -> Self {
        for play in plays {
            for twist in Twist::ALL.into_iter().filter(|twist| twist.happens_in(rules, play)) {
                self.0 |= Self::bit(rules, twist);
            }
        }
        self
    }

    const fn bit(rules: RuleSet, twist: Twist) -> i64 {
        1 << (rules as u8 * Self::BITS_PER_RULE_SET + twist as u8)
    }
}
