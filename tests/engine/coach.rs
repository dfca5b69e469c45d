//! Every figure that the coach gives is worked out again here, from the board's text and the legal moves.

use std::collections::HashSet;

use senet::engine::duel::choices;
use senet::engine::net::Net;
use senet::engine::{CLEAR_LEAD, Contrast, Figure, weigh};
use senet::rules::RuleSet::{self, Kendall, Pharaohs, Scarabs};
use senet::rules::{Board, Choice, Course, Landing, Move, Progress, Side, Throw};

use super::{assert_near, board, choice, house};

/// From the rules as the docs give them.
fn odds(rules: RuleSet) -> Vec<(u8, f64)> {
    let sticks = |none| vec![(1, 0.25), (2, 0.375), (3, 0.25), (4, 0.0625), (none, 0.0625)];
    match rules {
        Scarabs => sticks(6),
        Kendall => sticks(5),
        _ => (1..=6).map(|throw| (throw, 1.0 / 6.0)).collect(),
    }
}

fn houses(board: Board, side: Side) -> Vec<u8> {
    (1..)
        .zip(board.to_string().chars())
        .filter(|(_, mark)| side.id().contains(*mark))
        .map(|(at, _)| at)
        .collect()
}

fn is_wet(mv: Move) -> bool {
    matches!(mv.landing, Landing::Water { .. })
}

/// The least chance of a drowning, over `choice` and so many more throws.
fn drowning(choice: Choice, more: u8) -> f64 {
    let next = |board| later_drowning(choice.rules(), board, choice.side(), more);
    let each = |&mv: &Move| match choice.play(mv) {
        _ if is_wet(mv) => 1.0,
        Progress::Spare(rest) => drowning(rest, more),
        Progress::Done(outcome) => next(outcome.board),
    };
    choice.moves().iter().map(each).reduce(f64::min).unwrap_or_else(|| next(choice.board()))
}

fn later_drowning(rules: RuleSet, board: Board, side: Side, throws: u8) -> f64 {
    let throws = throws.checked_sub(1).filter(|_| !houses(board, side).is_empty());
    let weighed = |more, (throw, share)| {
        share * drowning(Choice::new(rules, board, side, Throw::new(throw).unwrap()), more)
    };
    throws.map_or(0.0, |more| odds(rules).into_iter().map(|odds| weighed(more, odds)).sum())
}

/// Whether a piece could go forward but for an enemy pair, wall or safe house.
fn is_hindered(choice: Choice, from: u8) -> bool {
    let (rules, side) = (choice.rules(), choice.side());
    let own: Vec<_> = houses(choice.board(), side);
    let enemy = houses(choice.board(), side.other());
    let to = from + choice.steps();
    let alone = Choice::new(rules, board(&[from], &[]), Side::X, choice.throw());
    let can_start = alone.moves().first().is_some_and(|mv| mv.course == Course::Forward)
        || (to > 30 && from <= 26 && rules == Scarabs);
    let goes = choice.moves().iter().any(|mv| mv.from == house(from) && mv.course != Course::Backward);
    let passes_a_wall =
        (from + 1..to.saturating_sub(2)).any(|first| (first..first + 3).all(|at| enemy.contains(&at)));
    can_start && !goes && (passes_a_wall || (enemy.contains(&to) && !own.contains(&to)))
}

fn recount(figure: Figure, rules: RuleSet, board: Board, side: Side) -> f64 {
    let (own, enemy) = (houses(board, side), houses(board, side.other()));
    let chance = |side, holds: &dyn Fn(Choice) -> bool| -> f64 {
        let holds =
            |&(throw, _): &(u8, f64)| holds(Choice::new(rules, board, side, Throw::new(throw).unwrap()));
        odds(rules).into_iter().filter(holds).map(|(_, share)| share).sum()
    };
    let can =
        |side, wanted: &dyn Fn(Move) -> bool| chance(side, &|it| it.moves().iter().any(|&mv| wanted(mv)));
    let count = |holds: &dyn Fn(u8) -> bool| own.iter().filter(|&&at| holds(at)).count() as f64;
    let is_safe = |at: u8| rules != Kendall && [26, 28, 29].contains(&at);
    let ends = |mv: Move| mv.rests_on().map_or(31, senet::rules::House::number);
    let swaps = |mv: Move| matches!(mv.landing, Landing::Swap(to) if to > mv.from);
    let forward = |mv: Move| mv.course != Course::Backward;
    let hindered =
        |side| chance(side, &|it| houses(board, side).into_iter().any(|from| is_hindered(it, from)));
    let to_go = |houses: &[u8]| houses.iter().map(|&at| 31.0 - f64::from(at)).sum::<f64>();
    match figure {
        Figure::Lead => to_go(&enemy) - to_go(&own),
        Figure::Exposure => can(side.other(), &swaps),
        Figure::Threat => can(side, &swaps),
        Figure::Targets => enemy.iter().filter(|&&at| at > own[0] && !is_safe(at)).count() as f64,
        Figure::Water => later_drowning(rules, board, side, 3),
        Figure::EnemyWater => later_drowning(rules, board, side.other(), 3),
        Figure::Stuck => 1.0 - can(side, &forward),
        Figure::EnemyStuck => 1.0 - can(side.other(), &forward),
        Figure::ShutOut => hindered(side.other()),
        Figure::Blocked => hindered(side),
        Figure::Options => {
            chance(side, &|it| it.moves().iter().filter(|&&mv| forward(mv) && !is_wet(mv)).count() >= 2)
        }
        Figure::InPlay => own.len() as f64,
        Figure::BeforeBeauty => count(&|at| at < 26),
        Figure::BeforeWater => count(&|at| at < 27),
        Figure::ReachBeauty => can(side, &|mv| ends(mv) == 26),
        Figure::TakeOff => can(side, &|mv| ends(mv) == 31),
        Figure::Sheltered => count(&is_safe),
        Figure::ReachShelter => can(side, &|mv| is_safe(ends(mv)) && !is_safe(mv.from.number())),
        Figure::Protected => count(&|at| own.contains(&(at - 1)) || own.contains(&(at + 1))),
        Figure::Walled => count(&|at| {
            (at.saturating_sub(2)..=at).any(|first| (first..first + 3).all(|it| own.contains(&it)))
        }),
        Figure::Straggler | Figure::Anchor => own[0].into(),
    }
}

#[test]
fn a_clear_best_move_nearly_always_has_a_reason_and_every_figure_is_true() {
    let mut figures = HashSet::new();
    for (&rules, pieces) in RuleSet::ALL.iter().flat_map(|rules| [(rules, 3), (rules, 5)]) {
        let (mut clear, mut unexplained) = (0, 0);
        for choice in choices(rules, pieces, 20, 3) {
            let advice = weigh(Net::embedded(rules), choice);
            if advice[0].chance - advice[1].chance < CLEAR_LEAD {
                continue;
            }
            let contrast = Contrast::of(choice, advice[0].mv, advice[1].mv);
            (clear, unexplained) = (clear + 1, unexplained + usize::from(contrast.theme().is_none()));
            for reason in &contrast.reasons {
                for (line, given) in [(&contrast.better, reason.better), (&contrast.worse, reason.worse)] {
                    let after =
                        line.moves.iter().fold(choice.board(), |board, &mv| board.after(choice.side(), mv));
                    let counted = recount(reason.figure, rules, after, choice.side());
                    assert!(
                        (counted - f64::from(given)).abs() < 1e-5,
                        "{choice:?} {after} {reason:?}: {counted}"
                    );
                }
                figures.insert(reason.figure);
            }
        }
        assert!(clear > 200 && unexplained * 20 <= clear, "{rules} {pieces}: {unexplained} of {clear}");
    }
    assert_eq!(figures.len(), 22, "{figures:?}");
}

/// The first reason why `x` should move from `better` and not from `worse`.
fn reason(choice: Choice, better: u8, worse: u8) -> (Figure, f32, f32) {
    let [better, worse] = [better, worse].map(|from| choice.judge(house(from)).unwrap());
    let reason = Contrast::of(choice, better, worse).reasons[0];
    (reason.figure, reason.better, reason.worse)
}

#[test]
fn a_reason_is_what_sets_the_move_apart() {
    // From 5, the enemy reaches 7 with a 2; 11 is out of its reach.
    assert_eq!(reason(choice(Kendall, &[7, 17], &[5], 4), 7, 17), (Figure::Exposure, 0.0, 0.375));
    // A swap over three houses gains three and costs the enemy three.
    let (figure, swap, step) = reason(choice(Kendall, &[3, 12], &[15, 25], 3), 12, 3);
    assert_eq!((figure, swap - step), (Figure::Lead, 3.0));
    assert_eq!(reason(choice(Pharaohs, &[12, 22], &[2], 4), 22, 12), (Figure::BeforeBeauty, 1.0, 2.0));
}

#[test]
fn a_lone_piece_on_26_drowns_by_its_first_1() {
    // Any other throw of `kendall` takes it past the water for good.
    assert_near(Figure::Water.of(Kendall, board(&[26], &[2]), Side::X), 0.25, 1e-6);
    // A 5 of `pharaohs` leaves it there for another throw.
    assert_near(
        Figure::Water.of(Pharaohs, board(&[26], &[2]), Side::X),
        (1.0 + 1.0 / 6.0 + 1.0 / 36.0) / 6.0,
        1e-6,
    );
}
