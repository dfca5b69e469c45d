//! Twists: the special events of a game, which the bot explains the first time that a player meets them.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::{Course, House, Landing, Play, PlayKind, RuleSet, Throw};

/// Each number is the twist's bit in the stored [`Twists`]. It must never change, and must be below 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Twist {
    Opening = 0,
    ThrowAgain = 1,
    Swap = 2,
    Water = 3,
    Backward = 4,
    Rebound = 5,
    SpareSteps = 6,
    Wall = 7,
    Seth = 8,
    Beauty = 9,
    DeadThrow = 10,
    Forfeit = 11,
}

impl Twist {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub const fn id(self) -> &'static str {
        self.into_str()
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

/// The twists that a player has been told of, as stored bits. Each rule set has its own, because its rules differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(pub i64);

impl Twists {
    pub const fn contains(self, rules: RuleSet, twist: Twist) -> bool {
        self.0 & Self::bit(rules, twist) != 0
    }

    pub const fn with(self, rules: RuleSet, twist: Twist) -> Self {
        Self(self.0 | Self::bit(rules, twist))
    }

    const fn bit(rules: RuleSet, twist: Twist) -> i64 {
        let first_bit = match rules {
            RuleSet::Pharaohs => 0,
            RuleSet::Scarabs => 16,
            RuleSet::Kendall => 32,
        };
        1 << (first_bit + twist as u8)
    }
}
