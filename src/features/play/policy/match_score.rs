//! A game's part in a match, which goes to whoever first has a number of wins.

use std::ops::RangeInclusive;

use super::saved_game::SavedGame;
use crate::rules::BySide;

pub const FIRST_TO: RangeInclusive<u8> = 2..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchScore {
    pub first_to: u8,
    /// The wins of this game's sides before it.
    pub wins: BySide<u8>,
}

impl MatchScore {
    pub fn at_the_start(first_to: u8) -> Self {
        Self { first_to, wins: BySide::default() }
    }

    pub const fn has_begun(self) -> bool {
        self.wins.x + self.wins.o > 0
    }
}

impl SavedGame {
    /// Whether it is a match's second game, or a later one.
    pub fn continues_a_match(&self) -> bool {
        self.match_score.is_some_and(MatchScore::has_begun)
    }

    /// The match's score, with this game's race if that has been won.
    pub fn match_so_far(&self) -> Option<MatchScore> {
        let mut score = self.match_score?;
        if let Some(winner) = self.game.board().winner() {
            score.wins[winner] += 1;
        }
        Some(score)
    }

    /// Whether this game is over and another follows. Any ending but a race ends the match too, so that
    /// nobody has to wait out several clocks for someone who has gone.
    pub fn match_goes_on(&self) -> bool {
        let is_undecided = |score: MatchScore| score.wins.x.max(score.wins.o) < score.first_to;
        self.game.board().winner().is_some() && self.counts() && self.match_so_far().is_some_and(is_undecided)
    }
}
