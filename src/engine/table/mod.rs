//! Exact winning chances for a few pieces a side. They are used to train and grade the nets.

mod index;
mod row;
mod solve;

use std::io::{Read, Write};

use index::Index;
pub use solve::Sweep;

use super::Evaluator;
use super::file::{self, EngineFileError};
use crate::rules::{Board, Invalid, RuleSet, Side};

const MAGIC: &str = "senet table 1";

/// This slot always holds zero. It is free for that, because it pairs a formation with itself.
const ZERO_SLOT: usize = 0;

/// The winning chance of every position with at most `pieces` a side.
///
/// The rules treat the sides alike, so a position is a pair of formations. They are kept in a
/// triangle, whose row is the higher-numbered formation.
#[derive(Debug)]
pub struct Table {
    rules: RuleSet,
    pieces: u8,
    index: Index,
    cells: Vec<Cell>,
}

/// Two chances: that of the row's formation when it is to throw, and that of the column's when it is.
type Cell = [f32; 2];

/// Why a table cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("a table for {pieces} pieces needs {:.1} GB, more than memory can hold", *.bytes as f64 / 1e9)]
    TooLarge { pieces: u8, bytes: u64 },
    #[error("{0} pieces have more positions than the solver can number")]
    TooManyPositions(u8),
    #[error(transparent)]
    File(#[from] EngineFileError),
}

impl Table {
    /// A table with every chance at 0.5, if it fits in `memory` bytes.
    fn blank(rules: RuleSet, pieces: u8, memory: u64) -> Result<Self, TableError> {
        rules.start(pieces)?;
        let formations = Index::count(pieces) as u64;
        let count = formations * (formations + 1) / 2;
        let bytes = count * size_of::<Cell>() as u64;
        if bytes <= memory && 2 * count > row::MOST_SLOTS {
            return Err(TableError::TooManyPositions(pieces));
        }
        let mut cells: Vec<Cell> = Vec::new();
        if bytes > memory || cells.try_reserve_exact(count.try_into().unwrap_or(usize::MAX)).is_err() {
            return Err(TableError::TooLarge { pieces, bytes });
        }
        cells.resize(count as usize, [0.5; 2]);
        cells.as_flattened_mut()[ZERO_SLOT] = 0.0;
        Ok(Self { rules, pieces, index: Index::new(pieces), cells })
    }

    /// The most pieces that a side may have.
    pub fn pieces(&self) -> u8 {
        self.pieces
    }

    /// Whether `board` is in the table.
    pub fn covers(&self, board: Board) -> bool {
        Side::BOTH.into_iter().all(|side| board.pieces(side).len() <= self.pieces)
    }

    pub fn write(&self, to: &mut impl Write) -> Result<(), EngineFileError> {
        file::write_header(to, MAGIC, self.rules)?;
        to.write_all(&[self.pieces])?;
        file::write_floats(to, self.cells.as_flattened())
    }

    /// Reads what [`Self::write`] wrote, if it fits in `memory` bytes.
    pub fn read(from: &mut impl Read, memory: u64) -> Result<Self, TableError> {
        let rules = file::read_header(from, MAGIC)?;
        let [pieces] = file::read_bytes(from)?;
        let mut table = Self::blank(rules, pieces, memory)?;
        file::read_floats(from, table.cells.as_flattened_mut())?;
        Ok(table)
    }
}

impl Evaluator for Table {
    fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Panics unless the table [covers](Self::covers) `board`.
    fn chance(&self, board: Board, side: Side) -> f32 {
        assert!(self.covers(board), "{board} has more than {} pieces a side", self.pieces);
        let number = |side| self.index.number(board.pieces(side));
        self.cells.as_flattened()[slot(number(side), number(side.other()))]
    }
}

/// The index, in the flattened cells, of the chance of formation `thrower` against formation `waiter`.
#[inline]
fn slot(thrower: usize, waiter: usize) -> usize {
    let (row, column) = (thrower.max(waiter), thrower.min(waiter));
    row * (row + 1) + 2 * column + usize::from(thrower < waiter)
}
