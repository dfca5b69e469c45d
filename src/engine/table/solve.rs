//! Solves a table by value iteration.
//!
//! Pieces never come back on the board, so each pair of piece counts is solved before the next. A sweep runs
//! from the end of the game to its start, and uses each new value at once. One sweep would be enough if there
//! were no swaps, retreats or water.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::row::PreparedRow;
use super::{Index, Table, TableError};
use crate::rules::RuleSet;

/// Sweeps end when none changes any chance by more than this.
const TOLERANCE: f32 = 5e-6;

/// A progress report, made after each sweep.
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
            let mut subgame =
                Subgame { more, fewer, cached_rows: HashMap::new(), cache_bytes: spare_memory / 2 };
            for number in 1.. {
                let change = subgame.sweep(&mut table);
                // The change shrinks geometrically, so its logarithm is a linear measure of progress.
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
struct Subgame {
    more: u8,
    fewer: u8,
    /// Rows whose successors are kept from one sweep to the next.
    cached_rows: HashMap<usize, Arc<PreparedRow>>,
    /// How many more bytes `cached_rows` may take.
    cache_bytes: u64,
}

impl Subgame {
    /// Improves every position, and returns the largest change.
    fn sweep(&mut self, table: &mut Table) -> f32 {
        let mut largest = 0.0_f32;
        for run in table.index.runs(self.more).collect::<Vec<_>>() {
            let improve = |number| {
                let row = match self.cached_rows.get(&number) {
                    Some(cached) => Arc::clone(cached),
                    None => Arc::new(PreparedRow::new(table, number, columns(number, self.fewer))),
                };
                (number, row.improve(table), row)
            };
            // Threads only read the table, so their timing cannot change the result.
            let improved: Vec<_> = run.into_par_iter().map(improve).collect();
            for (number, (cells, change), row) in improved {
                table.cells[row.cells()].copy_from_slice(&cells);
                largest = largest.max(change);
                if row.bytes() <= self.cache_bytes && !self.cached_rows.contains_key(&number) {
                    self.cache_bytes -= row.bytes();
                    self.cached_rows.insert(number, row);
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
