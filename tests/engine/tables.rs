use senet::engine::table::{Table, TableError};
use senet::engine::{Evaluator, Search};
use senet::rules::RuleSet::{Kendall, Pharaohs, Scarabs};
use senet::rules::{RuleSet, Side};

use super::{MEMORY, assert_near, board, random_games, two_pieces};

#[test]
fn the_starting_chances_match_an_independent_solver() {
    let figures =
        [(Pharaohs, [0.50893, 0.50464]), (Scarabs, [0.54591, 0.54200]), (Kendall, [0.51077, 0.51198])];
    for (rules, chances) in figures {
        for (pieces, expected) in (1..).zip(chances) {
            assert_near(two_pieces(rules).chance(rules.start(pieces).unwrap(), Side::X), expected, 2e-5);
        }
    }
}

#[test]
fn a_race_for_exact_throws_is_a_geometric_series() {
    // In turn, x needs a 1 and o needs a 2.
    let (one, two) = (4.0 / 16.0, 6.0 / 16.0);
    let expected = one / (1.0 - (1.0 - one) * (1.0 - two));
    assert_near(two_pieces(Kendall).chance(board(&[30], &[29]), Side::X), expected, 1e-6);
}

#[test]
fn looking_a_throw_ahead_changes_no_exact_chance() {
    for &rules in RuleSet::ALL {
        let table = two_pieces(rules);
        for play in random_games(rules, 2, 20).flatten() {
            let ahead = Search::new(table, 1).chance(play.before, play.side);
            assert_near(ahead, table.chance(play.before, play.side), 1e-5);
        }
    }
}

#[test]
fn neither_cores_nor_spare_memory_change_a_table() {
    let bytes = |threads, memory| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut bytes = Vec::new();
        pool.install(|| Table::solve(Kendall, 1, memory, |_| ())).unwrap().write(&mut bytes).unwrap();
        bytes
    };
    assert_eq!(bytes(1, MEMORY), bytes(3, 4000));
}

#[test]
fn a_table_that_memory_cannot_hold_is_refused_before_any_work() {
    let refusal = Table::solve(Kendall, 3, 1_000_000, |_| panic!("it began to solve")).unwrap_err();
    assert!(matches!(refusal, TableError::TooLarge { pieces: 3, .. }), "{refusal}");
}
