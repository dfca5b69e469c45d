//! The computer player, in quick seeded versions of the measures in `docs/engine.md`.

mod advice;
mod coach;
mod fairness;
mod lab;
mod play;
mod protocol;
mod puzzles;
mod review;
mod tables;

use std::sync::OnceLock;

use senet::engine::duel::{Contestant, Duel};
use senet::engine::table::Table;
use senet::rules::{Board, Choice, House, Play, RuleSet, Side, Throw};

const MEMORY: u64 = 1 << 28;

/// The exact chances for up to two pieces, solved once for all tests.
fn two_pieces(rules: RuleSet) -> &'static Table {
    static TABLES: [OnceLock<Table>; RuleSet::ALL.len()] = [const { OnceLock::new() }; _];
    TABLES[rules as usize].get_or_init(|| Table::solve(rules, 2, MEMORY, |_| ()).unwrap())
}

fn duel(rules: RuleSet, pieces: u8, player: Contestant, opponent: Contestant) -> Duel {
    Duel { rules, start: rules.start(pieces).unwrap(), player, opponent, seed: 1 }
}

/// Whole games of random moves.
fn random_games(rules: RuleSet, pieces: u8, count: u64) -> impl Iterator<Item = Vec<Play>> {
    let duel = duel(rules, pieces, Contestant::Random, Contestant::Random);
    (0..count).map(move |number| duel.game(number, Side::X))
}

fn house(number: u8) -> House {
    House::new(number).unwrap()
}

fn board(x: &[u8], o: &[u8]) -> Board {
    let houses = |numbers: &[u8]| numbers.iter().copied().map(house).collect();
    Board::new(houses(x), houses(o)).unwrap()
}

/// `x` has thrown `throw`.
fn choice(rules: RuleSet, x: &[u8], o: &[u8], throw: u8) -> Choice {
    Choice::new(rules, board(x, o), Side::X, Throw::new(throw).unwrap())
}

fn choice_in(rules: RuleSet, play: &Play) -> Choice {
    Choice::new(rules, play.before, play.side, play.throw)
}

#[track_caller]
fn assert_near(actual: impl Into<f64>, expected: impl Into<f64>, tolerance: f64) {
    let (actual, expected) = (actual.into(), expected.into());
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
