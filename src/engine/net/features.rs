//! The net's inputs. They are binary, and come in planes of 32 with one bit for each house.

use super::kernel::Term;
use crate::rules::{Board, RuleSet, Side};

const PATTERN_PLANES: usize = 9;
/// `kendall` has one more plane for each of its five throws, which marks a forced move.
const FORCED_MOVE_PLANES: usize = 5;

/// The number of inputs: each side's planes, and one plane for both sides' numbers of pieces.
pub(super) const fn inputs(rules: RuleSet) -> usize {
    let forced = if matches!(rules, RuleSet::Kendall) { FORCED_MOVE_PLANES } else { 0 };
    (2 * (PATTERN_PLANES + forced) + 1) * 32
}

/// Lists in `terms` the inputs that are on, as seen by `side`, which is about to throw. Returns
/// how many there are.
#[inline]
pub(super) fn list(rules: RuleSet, board: Board, side: Side, terms: &mut [Term]) -> usize {
    // Each side has 16 bits of this plane. The cap is for boards with more pieces than any game has.
    let count_of = |side| 1 << board.pieces(side).len().min(15);
    let counts = count_of(side) | count_of(side.other()) << 16;
    let (own, enemy) = (patterns(rules, board, side), patterns(rules, board, side.other()));
    let (mut count, mut first_row) = (0, 0);
    for planes in [&own[..], &enemy[..], &[counts]] {
        for mut plane in planes.iter().copied() {
            while plane != 0 {
                terms[count] = Term { row: first_row + plane.trailing_zeros(), scale: 1.0 };
                count += 1;
                plane &= plane - 1;
            }
            first_row += 32;
        }
    }
    if rules == RuleSet::Kendall {
        for free in [side, side.other()].map(|side| free_to_advance(board, side)).into_iter().flatten() {
            // If the throw leaves no choice, mark the one piece that can advance, or bit 0 if none can.
            terms[count] = Term { row: first_row + free.trailing_zeros() % 32, scale: 1.0 };
            count += usize::from(free.count_ones() <= 1);
            first_row += 32;
        }
    }
    count
}

/// One plane for each pattern, marking the pieces of `side` that fit it. A net could derive the others from
/// the first plane, but a small one has better uses for its units.
#[inline]
fn patterns(rules: RuleSet, board: Board, side: Side) -> [u32; PATTERN_PLANES] {
    let own = board.pieces(side).bits();
    let targets = board.pieces(side.other()).bits() & !board.protected(side.other()).bits();
    let longest_throw = if rules == RuleSet::Kendall { 5 } else { 6 };
    [
        own,
        // Pairs, walls, and pieces two apart.
        own & own >> 1,
        own & own >> 1 & own >> 2,
        own & own >> 2,
        // An unprotected enemy is one throw ahead.
        own & targets >> 1,
        own & targets >> 2,
        own & targets >> 3,
        own & targets >> 4,
        own & targets >> longest_throw,
    ]
}

/// For each throw of `kendall`, the pieces of `side` that can go forward. Much of that game is about being
/// forced backward or into the water. This repeats the rules in bits, because calling them is too slow.
#[inline]
fn free_to_advance(board: Board, side: Side) -> [u32; FORCED_MOVE_PLANES] {
    let (own, enemy) = (board.pieces(side).bits(), board.pieces(side.other()).bits());
    let taken = own | board.protected(side.other()).bits();
    let walls = enemy & enemy >> 1 & enemy >> 2;
    let free = |steps: u32, walled: u32| {
        let leaves = if steps <= 3 { 1 << (31 - steps) } else { 0 };
        let may_start = ((1 << (27 - steps)) - 1) | 1 << 26 | leaves;
        own & may_start & !(taken >> steps) & !walled
    };
    [free(1, 0), free(2, 0), free(3, 0), free(4, walls >> 1), free(5, walls >> 1 | walls >> 2)]
}

#[cfg(all(test, feature = "bot"))]
mod tests {
    use super::*;
    use crate::engine::duel::{Contestant, Duel};
    use crate::rules::{Choice, Course, Houses, Throw};

    #[test]
    fn the_pieces_that_are_free_to_advance_are_those_that_the_rules_allow() {
        let (rules, player) = (RuleSet::Kendall, Contestant::Random);
        let duel = Duel { rules, start: rules.start(7).unwrap(), player, opponent: player, seed: 1 };
        for play in (0..20).flat_map(|number| duel.game(number, Side::X)) {
            for (free, throw) in free_to_advance(play.before, play.side).into_iter().zip(Throw::ALL) {
                let moves = Choice::new(rules, play.before, play.side, throw).moves();
                let forward = moves.iter().filter(|mv| mv.course == Course::Forward);
                assert_eq!(free, forward.map(|mv| mv.from).collect::<Houses>().bits(), "{play:?} {throw}");
            }
        }
    }
}
