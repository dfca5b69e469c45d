//! Who is ahead, and who is champion.

use std::cmp::Reverse;

use super::plan::Format;
use super::tournament::{Entrant, Pairing, Presence, Tournament};
use crate::base::PlayerKey;

#[derive(Clone, Copy, Debug)]
pub struct TableRow<'a> {
    pub entrant: &'a Entrant,
    /// Players whom nothing sets apart share a rank.
    pub rank: u32,
    pub points: u32,
    pub played: u32,
}

/// What made the champions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Decider {
    Final,
    /// Everyone else is out of a knockout whose final had no winner, or was not reached.
    LastLeft,
    Points,
    /// The games between those who were level on points.
    HeadToHead,
    Shared,
}

impl Tournament {
    /// A win, a bye and a walkover are each worth one point.
    pub fn points(&self, player: PlayerKey) -> u32 {
        self.pairings.iter().filter(|pairing| pairing.winner() == Some(player)).count() as u32
    }

    /// Whether the player has made a move in any of the tournament's games.
    pub fn has_moved(&self, player: PlayerKey) -> bool {
        self.pairings.iter().any(|pairing| pairing.movers.contains(&Some(player)))
    }

    /// Returns the rows, best first.
    pub fn standings(&self) -> Vec<TableRow<'_>> {
        let mut rows = Vec::new();
        for level in self.ranked(self.entrants.iter().collect()) {
            let rank = rows.len() as u32 + 1;
            rows.extend(level.into_iter().map(|entrant| {
                let games = self.pairings.iter().filter(|it| it.has(entrant.player) && it.has_been_played());
                TableRow { entrant, rank, points: self.points(entrant.player), played: games.count() as u32 }
            }));
        }
        rows
    }

    /// Returns the champions of a tournament that is over. The `unfit` have been barred or erased. They keep a
    /// title that they hold and would still win, but gain none and stand in nobody's way.
    pub fn decide_champions(&mut self, unfit: &[PlayerKey]) -> Vec<PlayerKey> {
        let mut champions = self.champions();
        let most_points = self.entrants.iter().map(|entrant| self.points(entrant.player)).max();
        if self.keeps_its_tie_break && champions.iter().any(|&it| Some(self.points(it)) == most_points) {
            return champions;
        }
        for _ in 0..2 {
            for entrant in self
                .entrants
                .iter_mut()
                .filter(|it| unfit.contains(&it.player) && !champions.contains(&it.player))
            {
                entrant.presence = Presence::Removed;
            }
            champions = self.title().map(|(champions, _)| champions).unwrap_or_default();
        }
        champions
    }

    /// Returns the champions if the tournament ended as it stands, or `None` if there would be none.
    pub fn title(&self) -> Option<(Vec<PlayerKey>, Decider)> {
        let is_knockout = self.plan.format == Format::Knockout;
        let has_a_claim = |entrant: &&Entrant| {
            entrant.presence != Presence::Removed
                && self.has_moved(entrant.player)
                && if is_knockout {
                    self.is_unbeaten(entrant.player)
                } else {
                    self.points(entrant.player) > 0
                }
        };
        let claimants: Vec<_> = self.entrants.iter().filter(has_a_claim).collect();
        let best = self.ranked(claimants.clone()).into_iter().next()?;
        let points = self.points(best[0].player);
        let level = claimants.iter().filter(|entrant| self.points(entrant.player) == points).count();
        let has_won_the_final = self
            .pairings_of(self.last_round)
            .any(|it| it.has_been_played() && it.winner() == Some(best[0].player));
        let decider = match (claimants.len(), best.len()) {
            (1, _) if is_knockout && has_won_the_final => Decider::Final,
            (1, _) if is_knockout => Decider::LastLeft,
            // If a void final were shared, a manager could turn a loss in it into a title.
            _ if is_knockout && !self.is_cut_short => return None,
            (_, 2..) => Decider::Shared,
            _ if level > 1 => Decider::HeadToHead,
            _ => Decider::Points,
        };
        Some((best.iter().map(|entrant| entrant.player).collect(), decider))
    }

    /// Whether the player is still in a knockout's latest round, or has come through it.
    fn is_unbeaten(&self, player: PlayerKey) -> bool {
        self.pairings_of(self.round()).filter(|pairing| pairing.has(player)).any(|pairing| {
            match pairing.winner() {
                // A champion keeps the title after leaving the series.
                _ if pairing.deserved_winner() == Some(player) => true,
                Some(_) => self.advancing(pairing) == Some(player),
                None => self.is_in(player),
            }
        })
    }

    /// Groups the players by rank, best first.
    fn ranked<'a>(&self, mut players: Vec<&'a Entrant>) -> Vec<Vec<&'a Entrant>> {
        players.sort_by_cached_key(|entrant| Reverse(self.points(entrant.player)));
        let levels = players.chunk_by(|a, b| self.points(a.player) == self.points(b.player));
        levels.flat_map(|level| self.break_tie(level)).collect()
    }

    /// Ranks players by their losses to each other, and again among any who are still level. Counting losses
    /// and not wins means that a bye, or not having been paired, costs nothing.
    fn break_tie<'a>(&self, tied: &[&'a Entrant]) -> Vec<Vec<&'a Entrant>> {
        let is_tied = |player| tied.iter().any(|entrant| entrant.player == player);
        let losses = |player| {
            let winners = self.pairings.iter().filter(|it| it.has(player)).filter_map(Pairing::winner);
            winners.filter(|&winner| winner != player && is_tied(winner)).count()
        };
        let mut counted: Vec<_> = tied.iter().map(|&entrant| (losses(entrant.player), entrant)).collect();
        counted.sort_by_key(|&(losses, _)| losses);
        let levels: Vec<Vec<_>> =
            counted.chunk_by(|a, b| a.0 == b.0).map(|level| level.iter().map(|it| it.1).collect()).collect();
        if levels.len() == 1 {
            levels
        } else {
            levels.iter().flat_map(|level| self.break_tie(level)).collect()
        }
    }
}
