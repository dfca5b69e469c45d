use senet::engine::Reason::{self, *};
use senet::engine::{Evaluator, advise, best};
use senet::rules::RuleSet::{self, Kendall, Pharaohs, Scarabs};

use crate::{assert_near, choice, choice_in, house, random_games, two_pieces};

/// The reason for moving the first piece of `x`.
fn reason(rules: RuleSet, x: &[u8], o: &[u8], throw: u8) -> Reason {
    let advice = advise(choice(rules, x, o, throw));
    advice.iter().find(|advice| advice.mv.from == house(x[0])).unwrap().reason
}

#[test]
fn advice_ranks_every_legal_move_and_agrees_with_the_pharaoh() {
    for &rules in RuleSet::ALL {
        for choice in random_games(rules, 5, 1).flatten().map(|play| choice_in(rules, &play)) {
            let advice = advise(choice);
            if let Some(played) = advice.iter().find(|it| Some(it.mv) == best(choice))
                && rules != Scarabs
            {
                assert_near(played.chance, advice[0].chance, 0.002);
            }
            assert!(advice.is_sorted_by(|a, b| a.chance >= b.chance));
            assert!(advice.iter().all(|it| (0.0..=1.0).contains(&it.chance)));
            let mut moves: Vec<_> = advice.iter().map(|it| it.mv).collect();
            moves.sort_by_key(|mv| mv.from);
            assert_eq!(moves, *choice.moves());
        }
    }
}

#[test]
fn the_chances_are_the_movers_and_near_the_exact_ones() {
    for &rules in RuleSet::ALL {
        for choice in random_games(rules, 2, 3).flatten().map(|play| choice_in(rules, &play)) {
            for advice in advise(choice) {
                assert_near(advice.chance, two_pieces(rules).chance_of_move(choice, advice.mv), 0.04);
            }
        }
    }
}

#[test]
fn how_a_move_ends_comes_first() {
    assert_eq!(reason(Kendall, &[30], &[5], 1), Wins);
    assert_eq!(reason(Kendall, &[30, 2], &[5], 1), TakesOff);
    assert_eq!(reason(Pharaohs, &[21], &[5], 6), Drowns);
    assert_eq!(reason(Pharaohs, &[3], &[9], 6), SendsBack(6));
    assert_eq!(reason(Kendall, &[25], &[22], 3), SendsForward(3));
}

#[test]
fn formations_are_made_and_broken() {
    assert_eq!(reason(Kendall, &[3, 6, 7], &[20], 2), MakesWall);
    assert_eq!(reason(Kendall, &[7, 5, 6], &[20], 2), BreaksWall);
    assert_eq!(reason(Kendall, &[3, 6], &[20], 2), MakesPair);
    assert_eq!(reason(Kendall, &[6, 5], &[20], 2), BreaksPair);
    // From one side of a friend to the other, the pair is neither new nor lost.
    assert_eq!(reason(Kendall, &[5, 6], &[20], 2), Advances);
}

#[test]
fn the_special_houses_follow_the_rule_set() {
    assert_eq!(reason(Scarabs, &[24], &[5], 2), ReachesSafety);
    // In `kendall` 26 is not safe, and a 1 from there is the water.
    assert_eq!(reason(Kendall, &[24], &[5], 2), RisksWater);
    assert_eq!(reason(Kendall, &[24, 10], &[5], 2), Advances);
    assert_eq!(reason(Pharaohs, &[9, 15], &[20], 2), LeavesFirstRow);
    assert_eq!(reason(Pharaohs, &[9, 3], &[20], 2), Advances);
    assert_eq!(reason(Kendall, &[9, 15], &[20], 2), Advances);
}

#[test]
fn danger_is_a_swap_that_one_throw_allows() {
    assert_eq!(reason(Kendall, &[8], &[5], 3), Escapes);
    assert_eq!(reason(Kendall, &[4], &[5], 3), Exposes);
    // A 5 moves nothing in `pharaohs`.
    assert_eq!(reason(Pharaohs, &[14], &[12], 3), Escapes);
    assert_eq!(reason(Kendall, &[25], &[5], 3), Retreats);
}
