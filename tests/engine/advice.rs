use senet::engine::{Evaluator, advise, best};
use senet::rules::RuleSet::{self, Scarabs};

use super::{assert_near, choice_in, random_games, two_pieces};

#[test]
fn advice_ranks_every_legal_move_and_agrees_with_the_pharaoh() {
    for &rules in RuleSet::ALL {
        for choice in random_games(rules, 5, 1).flatten().map(|play| choice_in(rules, &play)) {
            let advice = advise(choice);
            if rules != Scarabs
                && let Some(chosen) = best(choice)
                && let Some(played) = advice.iter().find(|it| it.mv == chosen)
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
