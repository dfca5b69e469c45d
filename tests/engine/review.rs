use senet::engine::duel::{Contestant, Duel};
use senet::engine::{Evaluator, Grade, Level, Remainder, Review};
use senet::rules::RuleSet::{self, Kendall, Scarabs};
use senet::rules::{Board, Choice, Play, PlayKind, Side, Throw};

use super::{assert_near, board, choice_in, duel, house, random_games, two_pieces};

fn review(rules: RuleSet, plays: &[Play]) -> Review {
    senet::engine::review(rules, plays, |_, _| true)
}

fn review_by(evaluator: &impl Evaluator, plays: &[Play]) -> Review {
    Review::by(evaluator, plays, |_, _| true)
}

/// The chance of `x` at the end, from the start and the two sides' tallies alone.
fn explained(review: &Review) -> f64 {
    let (x, o) = (review.sides.x, review.sides.o);
    review.start + (x.luck - x.mistakes) - (o.luck - o.mistakes)
}

/// A play that moves the piece on `from`, or none.
fn play(rules: RuleSet, before: Board, side: Side, kind: PlayKind, throw: Throw, from: Option<u8>) -> Play {
    let mv = from.map(|from| Choice::new(rules, before, side, throw).judge(house(from)).unwrap());
    Play { side, throw, kind, before, moves: mv.into_iter().collect() }
}

#[test]
fn by_the_exact_table_start_luck_and_mistakes_add_up_to_the_result() {
    for &rules in RuleSet::ALL {
        for plays in random_games(rules, 2, 30) {
            let review = review_by(two_pieces(rules), &plays);
            let x_won = plays.last().unwrap().side == Side::X;
            assert_near(explained(&review), x_won, 1e-4);
            assert_near(review.end(), x_won, 0.0);
            assert_eq!(review.chances.len(), plays.len());
        }
    }
}

#[test]
fn the_net_splits_a_game_as_the_exact_table_does_and_owns_up_to_the_rest() {
    for &rules in RuleSet::ALL {
        for plays in random_games(rules, 2, 8) {
            let (guessed, exact) = (review(rules, &plays), review_by(two_pieces(rules), &plays));
            let Remainder { openings, forfeits, net_error } = guessed.remainder;
            assert_near(explained(&guessed) + openings + forfeits + net_error, exact.end(), 1e-6);
            assert_near(guessed.remainder.net_error, 0.0, 0.04);
            for side in Side::BOTH {
                assert_near(guessed.sides[side].luck, exact.sides[side].luck, 0.04);
                assert_near(guessed.sides[side].mistakes, exact.sides[side].mistakes, 0.04);
            }
        }
    }
}

#[test]
fn luck_is_worked_out_by_hand_in_a_race_for_exact_throws() {
    // In turn x needs a 1 and o a 2, so x has 8/17 when it is to throw and 5/17 when o is.
    let missed = play(Kendall, board(&[30], &[29]), Side::X, PlayKind::Thrown, Throw::Two, None);
    let hit = play(Kendall, missed.before, Side::O, PlayKind::Thrown, Throw::Two, Some(29));
    let review = review_by(two_pieces(Kendall), &[missed, hit]);
    assert_near(review.start, 8.0 / 17.0, 1e-6);
    assert_near(review.sides.x.luck, -3.0 / 17.0, 1e-6);
    assert_near(review.sides.o.luck, 5.0 / 17.0, 1e-6);
    assert_eq!((review.sides.x.decisions, review.sides.o.decisions), (0, 0));
}

#[test]
fn the_costliest_moves_are_real_mistakes_in_order() {
    for &rules in RuleSet::ALL {
        let (table, mut shown) = (two_pieces(rules), 0);
        for plays in random_games(rules, 2, 8) {
            let review = review(rules, &plays);
            for side in Side::BOTH {
                let mistakes = &review.costliest[side];
                assert!(mistakes.len() <= 3 && mistakes.is_sorted_by(|a, b| a.gap >= b.gap));
                for mistake in mistakes {
                    let play = &plays[mistake.play];
                    assert!(play.side == side && play.moves.contains(&mistake.worse));
                    let exact = |mv| table.chance_of_move(mistake.choice, mv);
                    assert!(exact(mistake.better) > exact(mistake.worse), "{mistake:?}");
                    assert_near(mistake.gap, exact(mistake.better) - exact(mistake.worse), 0.015);
                    shown += 1;
                }
            }
        }
        assert!(shown > 20, "{rules}: random moves made only {shown} mistakes");
    }
}

#[test]
fn a_decision_is_a_throw_with_more_than_one_legal_move() {
    let plays = random_games(Kendall, 2, 1).next().unwrap();
    let choices =
        plays.iter().filter(|play| play.side == Side::O && choice_in(Kendall, play).moves().len() > 1);
    assert_eq!(review(Kendall, &plays).sides.o.decisions as usize, choices.count());
}

#[test]
fn an_opening_move_is_neither_luck_nor_skill() {
    let (table, start) = (two_pieces(Scarabs), Scarabs.start(2).unwrap());
    let opening = play(Scarabs, start, Side::X, PlayKind::Opening, Throw::One, Some(4));
    let gain = table.chance(opening.after(), Side::X) - table.chance(start, Side::X);
    let review = review_by(table, &[opening]);
    assert_near(review.remainder.openings, gain, 1e-6);
    assert_near(explained(&review), 0.542, 2e-5);
}

#[test]
fn a_forfeited_throw_costs_the_turn_and_is_neither_luck_nor_skill() {
    let forfeited = play(Kendall, board(&[30], &[29]), Side::X, PlayKind::Forfeited, Throw::One, None);
    let review = review_by(two_pieces(Kendall), &[forfeited]);
    assert_near(review.remainder.forfeits, -3.0 / 17.0, 1e-6);
    assert_near(explained(&review), review.start, 0.0);
}

#[test]
fn a_game_that_stops_early_adds_up_to_the_chance_that_was_left() {
    let (table, plays) = (two_pieces(Kendall), random_games(Kendall, 2, 1).next().unwrap());
    let (played, next) = (&plays[..20], &plays[20]);
    let left = table.chance(next.before, next.side);
    assert_near(
        explained(&review_by(table, played)),
        if next.side == Side::X { left } else { 1.0 - left },
        1e-4,
    );
}

#[test]
fn a_game_with_no_plays_is_even() {
    assert_eq!(review(Kendall, &[]), Review { start: 0.5, ..Review::default() });
}

#[test]
fn moves_that_were_not_a_sides_own_are_neither_its_decisions_nor_its_mistakes() {
    let (rules, player) = (RuleSet::Kendall, Contestant::Random);
    let plays =
        Duel { rules, start: rules.start(5).unwrap(), player, opponent: player, seed: 1 }.game(0, Side::X);
    let (all, of_x) =
        (review(rules, &plays), senet::engine::review(rules, &plays, |play, _| plays[play].side == Side::X));
    assert!(all.sides.o.mistakes > 0.1 && !all.costliest.o.is_empty());
    assert_eq!((of_x.sides.o.decisions, of_x.sides.o.mistakes, of_x.costliest.o.len()), (0, 0.0, 0));
    assert_eq!((of_x.sides.x, &of_x.chances), (all.sides.x, &all.chances));
}

#[test]
fn accuracy_rises_with_the_level_from_wild_or_loose_to_superb() {
    for &rules in RuleSet::ALL {
        let players =
            [Contestant::Random, Contestant::Computer(Level::Vizier), Contestant::Computer(Level::Pharaoh)];
        let grades = players.map(|player| {
            let games =
                (0..4).map(|number| review(rules, &duel(rules, 3, player, player).game(number, Side::X)));
            Grade::of(games.map(|review| review.sides.x.accuracy().unwrap()).sum::<f64>() / 4.0)
        });
        assert!(
            grades[0] <= Grade::Loose && grades[1] > Grade::Loose && grades[2] == Grade::Superb,
            "{rules}: {grades:?}"
        );
    }
}

#[test]
fn a_move_that_is_praised_was_played_and_is_the_best_by_the_exact_table() {
    let (table, mut praised) = (two_pieces(Scarabs), 0);
    for plays in random_games(Scarabs, 2, 300) {
        for fine in review(Scarabs, &plays).finest.x {
            assert!(plays[fine.play].moves.contains(&fine.better));
            assert!(
                table.chance_of_move(fine.choice, fine.better)
                    > table.chance_of_move(fine.choice, fine.worse)
            );
            praised += 1;
        }
    }
    assert!(praised >= 3, "{praised}");
}
