//! Numbers the formations. A formation is the set of houses that one side's pieces stand on.

use std::cmp::Reverse;
use std::ops::Range;

use crate::rules::{House, Houses};

/// A piece can rest on every house but the water.
const PLACES: usize = 29;

/// The binomial coefficients: `CHOOSE[n][k]` is the number of ways to pick `k` of `n`.
const CHOOSE: [[u32; 8]; 32] = {
    let mut choose = [[1, 0, 0, 0, 0, 0, 0, 0]; 32];
    let mut cell = 8;
    while cell < 32 * 8 {
        let (n, k) = (cell / 8, cell % 8);
        if k > 0 {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
        }
        cell += 1;
    }
    choose
};

/// One side's formations, fewest pieces first and then furthest along first, so that a forward
/// move always leads to a lower number.
#[derive(Debug)]
pub(super) struct Index {
    formations: Vec<Houses>,
    /// The number of each formation, found by its [`code`].
    numbers: Vec<u32>,
}

impl Index {
    pub(super) fn new(pieces: u8) -> Self {
        let mut formations: Vec<Houses> = Vec::new();
        let mut smaller = vec![Houses::default()];
        for _ in 0..pieces {
            smaller = smaller.into_iter().flat_map(with_one_more_in_front).collect();
            formations.extend(&smaller);
        }
        formations.sort_by_key(|&formation| (formation.len(), Reverse(progress(formation)), formation));

        let codes = formations.iter().map(|&formation| code(formation));
        let mut numbers = vec![0; codes.clone().max().map_or(0, |highest| highest + 1)];
        for (code, number) in codes.zip(0..) {
            numbers[code] = number;
        }
        Self { formations, numbers }
    }

    /// The numbers of the formations of exactly `pieces`.
    pub(super) fn numbers_with(pieces: u8) -> Range<usize> {
        Self::count(pieces - 1)..Self::count(pieces)
    }

    /// How many formations have from one to `pieces` pieces.
    pub(super) fn count(pieces: u8) -> usize {
        CHOOSE[PLACES][1..=pieces.into()].iter().sum::<u32>() as usize
    }

    #[inline]
    pub(super) fn number(&self, formation: Houses) -> usize {
        self.numbers[code(formation)] as usize
    }

    #[inline]
    pub(super) fn formation(&self, number: usize) -> Houses {
        self.formations[number]
    }

    /// The formations of `pieces`, in groups with the same sum of house numbers. No forward move stays within
    /// a group, so its formations can be solved in parallel.
    pub(super) fn runs(&self, pieces: u8) -> impl Iterator<Item = Range<usize>> {
        let numbers = Self::numbers_with(pieces);
        let mut next = numbers.start;
        self.formations[numbers].chunk_by(|&a, &b| progress(a) == progress(b)).map(move |run| {
            next += run.len();
            next - run.len()..next
        })
    }
}

fn with_one_more_in_front(formation: Houses) -> impl Iterator<Item = Houses> {
    let ahead = House::all().filter(move |&house| house != House::WATER && Some(house) > formation.highest());
    ahead.map(move |house| formation.iter().chain([house]).collect())
}

fn progress(formation: Houses) -> u32 {
    formation.iter().map(|house| u32::from(house.number())).sum()
}

/// A unique index: the formation's rank in the combinatorial number system, with its size in the low bits.
#[inline]
fn code(formation: Houses) -> usize {
    let (mut bits, mut size, mut rank) = (formation.bits(), 0, 0);
    while bits != 0 {
        size = (size + 1) % 8;
        rank += CHOOSE[bits.trailing_zeros() as usize][size];
        bits &= bits - 1;
    }
    rank as usize * 8 + size
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_formation_has_a_number_of_its_own() {
        let index = Index::new(3);
        assert_eq!(Index::count(3), 29 + 29 * 28 / 2 + 29 * 28 * 27 / 6);
        assert_eq!(index.formations.len(), Index::count(3));
        assert!((0..Index::count(3)).all(|number| index.number(index.formation(number)) == number));
    }
}
