//! Trophies, and who wins a month.

use crate::base::{Month, PlayerKey, ServerId};
use crate::features::people::Person;
use crate::game::Time;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trophy {
    pub server: ServerId,
    pub holder: Person,
    pub title: Title,
    pub won: Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Month {
        month: Month,
        wins: u32,
    },
    /// The tournament's name.
    Tournament(String),
}

/// Somebody who has won a rated game in a month.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub player: PlayerKey,
    pub wins: u32,
    pub holds_the_title: bool,
    pub is_hidden_or_barred: bool,
}

/// A month goes to those with the most wins. Hidden and barred members are passed over, but they do not
/// lose a title that they already hold when the month is decided again.
pub fn champions(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.retain(|candidate| candidate.holds_the_title || !candidate.is_hidden_or_barred);
    let most = candidates.iter().map(|candidate| candidate.wins).max();
    candidates.retain(|candidate| Some(candidate.wins) == most);
    candidates
}
