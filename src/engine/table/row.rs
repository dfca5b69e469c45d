//! One row of the table, with the successors of each of its positions.
//!
//! Generating moves costs ten times as much as reading chances, so it is done once and reused in every sweep.

use std::ops::Range;

use super::{Cell, Table, slot};
use crate::engine::evaluator::throws;
use crate::rules::{Board, Outcome, Side};

/// One outcome of a throw: the table slot that holds its chance, with two flags in the top bits.
#[derive(Clone, Copy)]
struct Successor(u32);

impl Successor {
    /// The slot holds the opponent's chance.
    const TURN_PASSES: u32 = 1 << 30;
    /// No more outcomes follow for this throw.
    const LAST: u32 = 1 << 31;
    /// A win is encoded as the turn passing to an opponent whose chance is zero.
    const WIN: Self = Self(Self::TURN_PASSES | super::ZERO_SLOT as u32);

    fn slot(self) -> usize {
        (self.0 % Self::TURN_PASSES) as usize
    }

    fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

/// How many slots a [`Successor`] can address.
pub(super) const MOST_SLOTS: u64 = Successor::TURN_PASSES as u64;

pub(super) struct PreparedRow {
    /// The row's cells in the table.
    cells: Range<usize>,
    /// The offsets of the cells that are real boards, which is where the formations do not overlap.
    boards: Vec<u32>,
    /// The outcomes of each board, side and throw, in that order.
    successors: Vec<Successor>,
}

impl PreparedRow {
    pub(super) fn new(table: &Table, row: usize, columns: Range<usize>) -> Self {
        let first = slot(row, columns.start) / 2;
        let mut this =
            Self { cells: first..first + columns.len(), boards: Vec::new(), successors: Vec::new() };
        for (column, offset) in columns.zip(0..) {
            if let Ok(board) = Board::new(table.index.formation(row), table.index.formation(column)) {
                this.boards.push(offset);
                this.add_successors(table, board, Side::X, [row, column]);
                this.add_successors(table, board, Side::O, [column, row]);
            }
        }
        this.successors.shrink_to_fit();
        this
    }

    fn add_successors(&mut self, table: &Table, board: Board, side: Side, [own, other]: [usize; 2]) {
        for (choice, _) in throws(table.rules, board, side) {
            choice.for_each_outcome(&mut |Outcome { board: after, next }| {
                let Some(next) = next else { return self.successors.push(Successor::WIN) };
                let own = if after == board { own } else { table.index.number(after.pieces(side)) };
                let enemy = after.pieces(side.other());
                let other =
                    if enemy == board.pieces(side.other()) { other } else { table.index.number(enemy) };
                self.successors.push(if next == side {
                    Successor(slot(own, other) as u32)
                } else {
                    Successor(slot(other, own) as u32 | Successor::TURN_PASSES)
                });
            });
            if let Some(last) = self.successors.last_mut() {
                last.0 |= Successor::LAST;
            }
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        (size_of_val(&*self.boards) + size_of_val(&*self.successors)) as u64
    }

    pub(super) fn cells(&self) -> Range<usize> {
        self.cells.clone()
    }

    /// Better values for the row's cells, and the largest change among them.
    pub(super) fn improve(&self, table: &Table) -> (Vec<Cell>, f32) {
        let mut cells = table.cells[self.cells()].to_vec();
        let mut successors = self.successors.iter();
        let mut change = 0.0_f32;
        for offset in self.boards.iter().map(|&offset| offset as usize) {
            let x_slot = 2 * (self.cells.start + offset);
            let x = self.equation(table, cells.as_flattened(), x_slot, &mut successors);
            let o = self.equation(table, cells.as_flattened(), x_slot + 1, &mut successors);
            let (old, new) = (cells[offset], [x.solve(&o), o.solve(&x)]);
            change = change.max((new[0] - old[0]).abs()).max((new[1] - old[1]).abs());
            cells[offset] = new;
        }
        (cells, change)
    }

    /// Builds one side's equation from its `successors`. Chances in this row are read from `fresh`.
    #[inline]
    fn equation(
        &self,
        table: &Table,
        fresh: &[f32],
        own_slot: usize,
        successors: &mut std::slice::Iter<Successor>,
    ) -> Equation {
        let unit = 1.0 / f32::from(table.rules.total_weight());
        let mut equation = Equation::default();
        for &(_, weight) in table.rules.throws() {
            let (mut best, mut last) = (0.0, Successor::WIN);
            for &successor in successors.by_ref() {
                let stored = &table.cells.as_flattened()[successor.slot()];
                let read = *fresh.get(successor.slot().wrapping_sub(2 * self.cells.start)).unwrap_or(stored);
                let chance = (f32::from(successor.has(Successor::TURN_PASSES)) - read).abs();
                (best, last) = (if chance > best { chance } else { best }, successor);
                if successor.has(Successor::LAST) {
                    break;
                }
            }
            let probability = f32::from(weight) * unit;
            match last.has(Successor::TURN_PASSES) {
                false if last.slot() == own_slot => equation.keeps += probability,
                true if last.slot() == own_slot ^ 1 => equation.passes += probability,
                _ => equation.moving += probability * best,
            }
        }
        equation
    }
}

/// A side's chance, as `moving + keeps * own + passes * (1 - other)`, where `own` and `other` are
/// the two sides' chances on the same board.
#[derive(Default)]
struct Equation {
    moving: f32,
    /// The probability of a throw that has no move, yet earns another.
    keeps: f32,
    /// The probability of a throw that has no move and ends the turn.
    passes: f32,
}

impl Equation {
    /// Solves this equation and the other side's together. Iteration alone would need a hundred sweeps where
    /// both sides wait for an exact throw.
    #[inline]
    fn solve(&self, other: &Self) -> f32 {
        let determinant = (1.0 - self.keeps) * (1.0 - other.keeps) - self.passes * other.passes;
        if determinant < 1e-4 {
            // Neither side can ever move.
            return 0.5;
        }
        ((self.moving + self.passes) * (1.0 - other.keeps) - self.passes * (other.moving + other.passes))
            / determinant
    }
}
