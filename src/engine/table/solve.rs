//! Value iteration.
//!
//! Pieces never come back on the board, so each pair of piece counts is settled before the next.
//! Within one, a sweep runs from the end of the game to its start and uses each new value at once:
//! only swaps, retreats and the water make it take more than one.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::row::Row;
use super::{Index, Table, TableError};
use crate::rules::RuleSet;

/// Sweeps end when none changes any chance by more than this.
const TOLERANCE: f32 = 5e-6;

/// How far solving has come.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    /// The piece counts being settled, the larger first.
    pub pieces: (u8, u8),
    /// Counted from 1 for each pair of counts.
    pub number: u32,
    /// The largest change that the sweep made.
    pub change: f32,
    /// An estimate of the share of all the work that is done.
    pub done: f64,
}

impl Table {
    /// Solves `rules` for up to `pieces` a side on all cores, in at most `memory` bytes. The result
    /// does not depend on the number of cores.
    pub fn solve(
        rules: RuleSet,
        pieces: u8,
        memory: u64,
        mut report: impl FnMut(Sweep),
    ) -> Result<Self, TableError> {
        let mut table = Self::blank(rules, pieces, memory)?;
        let spare_memory = memory - size_of_val(&*table.cells) as u64;
        let mut settled = 0.0;
        for (more, fewer) in (1..=pieces).flat_map(|more| (1..=more).map(move |fewer| (more, fewer))) {
            let cells: usize = Index::numbers_with(more).map(|row| columns(row, fewer).len()).sum();
            let share = cells as f64 / table.cells.len() as f64;
            let mut stage = Stage { more, fewer, kept: HashMap::new(), room: spare_memory / 2 };
            for number in 1.. {
                let change = stage.sweep(&mut table);
                // The change shrinks geometrically, so its logarithm measures the way to the end.
                let converged = f64::from(change.log(TOLERANCE).clamp(0.0, 1.0));
                report(Sweep { pieces: (more, fewer), number, change, done: settled + share * converged });
                if change <= TOLERANCE {
                    break;
                }
            }
            settled += share;
        }
        Ok(table)
    }
}

/// The positions of `more` pieces against `fewer`.
struct Stage {
    more: u8,
    fewer: u8,
    /// Rows that need not be made again.
    kept: HashMap<usize, Arc<Row>>,
    /// The bytes left for keeping more.
    room: u64,
}

impl Stage {
    /// Improves every position, and returns the largest change.
    fn sweep(&mut self, table: &mut Table) -> f32 {
        let mut largest = 0.0_f32;
        for run in table.index.runs(self.more).collect::<Vec<_>>() {
            let improve = |number| {
                let row = match self.kept.get(&number) {
                    Some(kept) => Arc::clone(kept),
                    None => Arc::new(Row::new(table, number, columns(number, self.fewer))),
                };
                (number, row.improve(table), row)
            };
            // Threads only read the table, so their timing cannot change the result.
            let improved: Vec<_> = run.into_par_iter().map(improve).collect();
            for (number, (cells, change), row) in improved {
                table.cells[row.cells()].copy_from_slice(&cells);
                largest = largest.max(change);
                if row.bytes() <= self.room && !self.kept.contains_key(&number) {
                    self.room -= row.bytes();
                    self.kept.insert(number, row);
                }
            }
        }
        largest
    }
}

/// The part of `row` where the other side has `pieces`.
fn columns(row: usize, pieces: u8) -> Range<usize> {
    let numbers = Index::numbers_with(pieces);
    numbers.start..numbers.end.min(row + 1)
}
