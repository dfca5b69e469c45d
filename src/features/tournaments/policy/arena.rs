//! The arena: whoever is free is paired, until the bell.

use super::plan::Format;
use super::rounds::Pair;
use super::tournament::{Pairing, PairingState, Stage, Tournament};
use crate::base::PlayerKey;
use crate::game::Time;

impl Tournament {
    pub fn is_a_running_arena(&self) -> bool {
        self.plan.format == Format::Arena && self.stage == Stage::Running
    }

    /// Whether it is an arena whose first games have been paired, and whose bell has not rung.
    pub fn is_before_the_bell(&self, now: Time) -> bool {
        self.is_a_running_arena() && self.round() > 0 && now < self.round_ends
    }

    /// Pairs the free players, those whose last game began earliest first. Nobody meets the same opponent
    /// twice running, unless there is nobody else.
    pub fn arena_pairs(&self) -> Vec<Pair> {
        let latest = |player| {
            self.pairings.iter().rposition(|it| it.has(player) && it.state != PairingState::Unplayed(None))
        };
        let last_opponent = |player| self.pairings[latest(player)?].opponent_of(player);
        let present: Vec<_> =
            self.entrants.iter().map(|it| it.player).filter(|&player| self.is_in(player)).collect();
        let may_meet = |one: PlayerKey, other: PlayerKey| {
            present.len() == 2 || (last_opponent(one) != Some(other) && last_opponent(other) != Some(one))
        };
        let mut free = present.clone();
        free.retain(|&player| self.pairings.iter().filter(|it| it.has(player)).all(Pairing::is_settled));
        free.sort_by_key(|&player| latest(player));
        let mut pairs = Vec::new();
        while !free.is_empty() {
            let one = free.remove(0);
            if let Some(other) = free.iter().position(|&other| may_meet(one, other)) {
                pairs.push([Some(one), Some(free.remove(other))]);
            }
        }
        pairs
    }
}
