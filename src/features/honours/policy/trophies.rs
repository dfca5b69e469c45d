//! Trophies, and who wins a month.

use sqlx_macros::FromRow;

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
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Candidate {
    pub player: PlayerKey,
    pub wins: u32,
    pub is_unlisted: bool,
}

/// A month goes to those with the most wins, of those who are neither hidden nor barred.
///
/// When it is decided again, `holders` are its champions so far, with the wins that they had. They keep their
/// claim though they have been hidden or barred since. Anyone else with as many wins was passed over, and stays so.
pub fn champions(mut candidates: Vec<Candidate>, holders: &[(PlayerKey, u32)]) -> Vec<Candidate> {
    candidates.retain(|candidate| {
        holders.iter().any(|&(holder, _)| holder == candidate.player)
            || (!candidate.is_unlisted && holders.iter().all(|&(_, wins)| candidate.wins < wins))
    });
    let most = candidates.iter().map(|candidate| candidate.wins).max();
    candidates.retain(|candidate| Some(candidate.wins) == most);
    candidates
}
