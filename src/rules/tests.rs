//! Why a piece cannot move. Where pieces can go is checked against `tests/vectors`.

use super::Obstacle::*;
use super::RuleSet::{Kendall, Pharaohs, Scarabs};
use super::*;

fn house(number: u8) -> House {
    House::new(number).unwrap()
}

fn choice(rules: RuleSet, x: &[u8], o: &[u8], throw: u8) -> Choice {
    let houses = |numbers: &[u8]| numbers.iter().copied().map(house).collect();
    Choice::new(rules, Board::new(houses(x), houses(o)).unwrap(), Side::X, Throw::new(throw).unwrap())
}

/// What stops the first piece of `x`.
fn obstacle(rules: RuleSet, x: &[u8], o: &[u8], throw: u8) -> Obstacle {
    choice(rules, x, o, throw).judge(house(x[0])).unwrap_err()
}

#[test]
fn only_ones_own_pieces_move() {
    assert_eq!(choice(Kendall, &[1], &[2], 3).judge(house(9)), Err(NoPiece));
    assert_eq!(choice(Kendall, &[1], &[2], 3).judge(house(2)), Err(EnemyPiece));
}

#[test]
fn other_pieces_stand_in_the_way() {
    assert_eq!(obstacle(Pharaohs, &[3, 5], &[1], 2), OwnPiece(house(5)));
    assert_eq!(obstacle(Pharaohs, &[8], &[10, 11], 2), Protected(house(10)));
    assert_eq!(obstacle(Pharaohs, &[8], &[9, 10, 11], 4), Wall { first: house(9) });
    assert_eq!(obstacle(Pharaohs, &[24], &[26], 2), SafeHouse(house(26)));
}

#[test]
fn special_houses_hold_pieces_in_pharaohs() {
    assert_eq!(obstacle(Pharaohs, &[3], &[1], 5), DeadThrow);
    assert_eq!(obstacle(Pharaohs, &[21], &[1], 3), HeldBySeth);
    assert_eq!(obstacle(Pharaohs, &[25], &[1], 3), MustStopOnBeauty);
    assert_eq!(obstacle(Pharaohs, &[28], &[1], 4), NeedsExactly(Throw::Three));
    assert_eq!(obstacle(Pharaohs, &[30, 10], &[1], 1), Straggler(house(10)));
}

#[test]
fn a_rebound_needs_an_empty_house() {
    assert_eq!(obstacle(Scarabs, &[25, 3], &[26], 1), NoRoomToRebound { safe: house(26) });
}

#[test]
fn spare_steps_are_for_another_piece() {
    let whole = choice(Scarabs, &[23, 3], &[26], 3);
    let Progress::Spare(rest) = whole.play(whole.judge(house(23)).unwrap()) else {
        panic!("the rebound leaves a step");
    };
    assert_eq!((rest.steps(), rest.is_spare()), (1, true));
    assert_eq!(rest.judge(house(25)), Err(JustMoved));
}

#[test]
fn in_a_retreat_the_reason_is_about_going_back() {
    assert_eq!(obstacle(Kendall, &[1, 25], &[3, 4], 2), BeforeStart);
    assert_eq!(obstacle(Kendall, &[30, 25], &[3], 2), NeedsExactly(Throw::One));
}

#[test]
fn the_sides_start_on_alternate_houses() {
    assert_eq!(Pharaohs.start(5).unwrap().to_string(), "xoxoxoxoxo....................");
    assert_eq!(Scarabs.start(2).unwrap().to_string(), "oxox..........................");
    assert_eq!(Scarabs.start(6), Err(Invalid::PieceCount(Scarabs)));
    assert_eq!(Kendall.start(0), Err(Invalid::PieceCount(Kendall)));
}
