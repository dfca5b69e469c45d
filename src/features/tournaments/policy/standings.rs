//! The standings of a Swiss, and their tie-breaks.

use std::cmp::Reverse;

use super::tournament::{Entrant, Tournament};
use crate::base::PlayerKey;

#[derive(Clone, Copy, Debug)]
pub struct TableRow<'a> {
    pub entrant: &'a Entrant,
    pub points: u32,
    /// The first tie-break: the points of everyone whom they were paired with.
    pub opponents_points: u32,
    /// The second tie-break: the points of the opponents whom they beat.
    beaten_points: u32,
}

impl Tournament {
    /// A win, a bye and a walkover are each worth one point.
    pub fn points(&self, player: PlayerKey) -> u32 {
        self.pairings.iter().filter(|pairing| pairing.winner() == Some(player)).count() as u32
    }

    /// Returns the rows, best first. Players who are level on points and both tie-breaks are ranked by who
    /// joined first.
    pub fn standings(&self) -> Vec<TableRow<'_>> {
        let row = |entrant| {
            let &Entrant { player, .. } = entrant;
            let mut row =
                TableRow { entrant, points: self.points(player), opponents_points: 0, beaten_points: 0 };
            for pairing in &self.pairings {
                let points = pairing.opponent_of(player).map_or(0, |opponent| self.points(opponent));
                row.opponents_points += points;
                row.beaten_points += if pairing.winner() == Some(player) { points } else { 0 };
            }
            row
        };
        let mut rows: Vec<_> = self.entrants.iter().map(row).collect();
        rows.sort_by_key(|row| Reverse((row.points, row.opponents_points, row.beaten_points)));
        rows
    }
}
