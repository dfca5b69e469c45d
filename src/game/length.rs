//! How long a game usually takes. `cargo bench --bench pace` prints the tables.

use super::{Clock, DAY, HOUR, MINUTE, Pace, Terms};
use crate::rules::RuleSet;

/// A game with at most this many hand-overs ends in ten days if each player looks in once a day.
const FEW_HAND_OVERS: u16 = 20;

/// A guess at people's speed, with the throws and the forced moves in between.
const SECONDS_A_CHOICE: f64 = 10.0;
/// The extra time for the start, and for the throws at the finish.
const SECONDS_BESIDES: f64 = MINUTE as f64;
/// When each player looks in once, the choice passes from one to the other twice.
const HAND_OVERS_A_VISIT: f64 = 2.0;
/// The share of days on which a game gets its two hand-overs, with missed visits and holidays. It is set so
/// that the estimate is the median of `cargo bench --bench rhythm`.
const VISITS_MADE: f64 = 0.7;
/// In that benchmark, about nine games in ten end within this many times the median.
const LONG_GAME: f64 = 1.6;

/// Each figure is a range, `[low, high]`, between the mean for casual players and that for strong ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    /// How many choices the two sides make in all.
    pub choices: [u16; 2],
    /// How often the next choice passes to the other player.
    pub hand_overs: [u16; 2],
}

/// Row n is for n + 1 pieces a side. It holds the range of choices, and then the range of hand-overs.
#[rustfmt::skip]
const fn table(rules: RuleSet, pace: Pace) -> &'static [[u16; 4]] {
    match (rules, pace) {
        (RuleSet::Pharaohs, Pace::Full | Pace::Adaptive) => &[
            [0, 0, 0, 0], [27, 27, 12, 13], [54, 54, 26, 26], [82, 82, 40, 41], [115, 119, 58, 59], [152, 163, 78, 82], [194, 200, 100, 101],
        ],
        (RuleSet::Pharaohs, Pace::Brisk) => &[
            [0, 0, 0, 0], [19, 19, 8, 8], [32, 33, 13, 14], [39, 40, 15, 16], [37, 39, 14, 15], [44, 46, 16, 17], [53, 58, 18, 18],
        ],
        (RuleSet::Scarabs, Pace::Full | Pace::Adaptive) => &[
            [0, 0, 0, 0], [41, 43, 22, 24], [76, 78, 42, 43], [120, 142, 68, 81], [176, 241, 100, 139],
        ],
        (RuleSet::Scarabs, Pace::Brisk) => &[
            [0, 0, 0, 0], [28, 31, 15, 17], [46, 48, 24, 24], [71, 89, 36, 44], [95, 142, 45, 68],
        ],
        (RuleSet::Kendall, Pace::Full | Pace::Adaptive) => &[
            [0, 0, 0, 0], [35, 35, 17, 18], [67, 67, 35, 36], [97, 97, 52, 54], [130, 131, 71, 74], [159, 162, 91, 91], [187, 196, 107, 111],
        ],
        (RuleSet::Kendall, Pace::Brisk) => &[
            [0, 0, 0, 0], [16, 17, 7, 8], [33, 35, 13, 15], [39, 41, 15, 16], [40, 41, 15, 16], [45, 49, 17, 18], [50, 53, 17, 19],
        ],
    }
}

impl Clock {
    /// The seconds between the visits that this clock asks of a player, or `None` if both have to stay.
    pub const fn visit_every(self) -> Option<i64> {
        match self {
            Self::FiveMinutes => None,
            Self::Hour => Some(HOUR),
            Self::EightHours => Some(8 * HOUR),
            Self::Day | Self::ThreeDays | Self::Week => Some(DAY),
        }
    }
}

impl Terms {
    pub fn usual_length(self) -> Length {
        let [fewest, most, least_often, most_often] =
            table(self.rules(), self.pace())[usize::from(self.pieces()) - 1];
        Length { choices: [fewest, most], hand_overs: [least_often, most_often] }
    }

    /// The seconds that a game takes in one sitting, if people make `share` of its choices.
    pub fn sitting(self, share: f64) -> [f64; 2] {
        self.usual_length()
            .choices
            .map(|choices| f64::from(choices) * share * SECONDS_A_CHOICE + SECONDS_BESIDES)
    }

    /// How many times each player has to look in.
    pub fn visits(self) -> [f64; 2] {
        let visits = |hand_overs: u16| (f64::from(hand_overs) / HAND_OVERS_A_VISIT + 1.0) / VISITS_MADE;
        // Players who come and go turn an adaptive game brisk.
        let terms = if self.pace() == Pace::Adaptive { self.with_pace(Pace::Brisk) } else { self };
        terms.usual_length().hand_overs.map(visits)
    }

    /// The seconds within which nine games in ten end.
    pub fn time_needed(self, clock: Clock) -> i64 {
        let usual = clock.visit_every().map_or(self.sitting(1.0)[1], |every| self.visits()[1] * every as f64);
        (usual * LONG_GAME) as i64
    }

    /// Brisk terms with as many pieces as still make a short game, or `None` if there is nothing to gain.
    pub fn quicker(self) -> Option<Self> {
        let is_short = |terms: &Self| terms.usual_length().hand_overs[1] <= FEW_HAND_OVERS;
        let brisk = (Self::QUICK_PIECES..=self.pieces()).rev().filter_map(|pieces| {
            Some(
                Self::new(self.rules(), pieces)
                    .ok()?
                    .with_streak_limit(self.streak_limit())
                    .with_pace(Pace::Brisk),
            )
        });
        let quickest = brisk.clone().next_back();
        brisk.into_iter().find(is_short).or(quickest).filter(|&quicker| quicker != self && !is_short(&self))
    }
}
