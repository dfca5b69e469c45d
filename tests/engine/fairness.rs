use senet::engine::{Fairness, dice, fairness};
use senet::rules::RuleSet::{self, Kendall, Pharaohs};
use senet::rules::{Board, Play, PlayKind, Side, Throw};

use super::{assert_near, board, choice_in, random_games};

/// Plays with these throws. Fairness does not look at the moves.
fn plays(before: Board, throws: &[(Side, u8)]) -> Vec<Play> {
    let play = |&(side, number)| Play {
        side,
        throw: Throw::new(number).unwrap(),
        kind: PlayKind::Thrown,
        before,
        moves: arrayvec::ArrayVec::new(),
    };
    throws.iter().map(play).collect()
}

#[test]
fn two_sixes_are_as_unusual_as_two_ones() {
    let Fairness { throws, mean, .. } = fairness(Pharaohs, &plays(board(&[1], &[2]), &[(Side::X, 6); 2])).x;
    assert_eq!(throws, 2);
    assert_near(mean.seen, 6.0, 1e-9);
    assert_near(mean.expected, 3.5, 1e-9);
    assert_near(mean.usual, 2.0 / 36.0, 1e-9);
}

#[test]
fn lost_throws_are_expected_where_only_one_throw_moves() {
    // A piece on 30 needs a 1, so three throws in four are lost.
    let lost = fairness(Kendall, &plays(board(&[30], &[2]), &[(Side::X, 2), (Side::X, 1)])).x.lost;
    assert_near(lost.seen, 1.0, 0.0);
    assert_near(lost.expected, 1.5, 1e-9);
    assert_near(lost.usual, 1.0, 1e-9);
    let lucky = fairness(Kendall, &plays(board(&[30], &[2]), &[(Side::X, 1); 2])).x.lost;
    assert_near(lucky.usual, 1.0 / 16.0, 1e-9);
}

#[test]
fn a_streak_counts_forfeited_throws_and_not_opening_moves() {
    let (x, o) = (Side::X, Side::O);
    let mut plays = plays(board(&[1], &[2]), &[(x, 1), (x, 2), (o, 3), (x, 4), (x, 1), (x, 1)]);
    (plays[0].kind, plays[5].kind) = (PlayKind::Opening, PlayKind::Forfeited);
    let sides = fairness(Pharaohs, &plays);
    assert_eq!((sides.x.throws, sides.x.streak.longest, sides.o.streak.longest), (4, 3, 1));
    // One turn in nine begins with two throws that each earn another.
    assert_near(sides.x.streak.usual, 1.0 - (8.0 / 9.0) * (8.0 / 9.0), 1e-9);
    assert_near(sides.o.streak.usual, 1.0, 0.0);
}

#[test]
fn with_no_throws_nothing_is_unusual() {
    let Fairness { throws, mean, lost, streak, .. } = fairness(Kendall, &[]).o;
    assert_eq!((throws, streak.longest), (0, 0));
    assert_near(mean.seen, 37.0 / 16.0, 1e-9);
    assert_near(mean.usual * lost.usual * streak.usual, 1.0, 1e-9);
}

#[test]
fn how_usual_a_game_was_matches_throwing_it_again() {
    const TRIALS: u32 = 2000;
    for &rules in RuleSet::ALL {
        let game = random_games(rules, 3, 1).next().unwrap();
        let Fairness { mean, lost, streak, .. } = fairness(rules, &game).x;
        let own: Vec<&Play> = game.iter().filter(|play| play.side == Side::X).collect();
        let turns = game.chunk_by(|a, b| a.side == b.side).filter(|turn| turn[0].side == Side::X).count();

        let mut rng = dice::seeded(7, 0);
        let mut throw = || dice::throw(rules, &mut rng);
        let mut as_unusual = [0_u32; 3];
        for _ in 0..TRIALS {
            let again: Vec<Play> = own
                .iter()
                .map(|play| Play { throw: throw(), moves: arrayvec::ArrayVec::new(), ..**play })
                .collect();
            let total: f64 = again.iter().map(|play| f64::from(play.throw.number())).sum();
            let stuck = again.iter().filter(|play| choice_in(rules, play).moves().is_empty()).count();
            let lengths = (0..turns).map(|_| 1 + (0..99).take_while(|_| rules.throws_again(throw())).count());
            let as_far =
                |value: f64, seen: f64, from: f64| (value - from).abs() >= (seen - from).abs() - 1e-9;
            as_unusual[0] += u32::from(as_far(total / own.len() as f64, mean.seen, mean.expected));
            as_unusual[1] += u32::from(as_far(stuck as f64, lost.seen, lost.expected));
            as_unusual[2] += u32::from(lengths.max().unwrap() >= streak.longest as usize);
        }
        for (count, usual) in as_unusual.into_iter().zip([mean.usual, lost.usual, streak.usual]) {
            assert_near(f64::from(count) / f64::from(TRIALS), usual, 0.035);
        }
    }
}
