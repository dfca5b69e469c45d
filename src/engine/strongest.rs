//! The strongest level: its move and its odds.

use super::net::Net;
use super::search::Search;
use super::{Evaluator, delay};
use crate::rules::{Board, Choice, Move, RuleSet, Side};

/// The throws that the strongest level looks ahead, after its own move.
const DEPTH: u8 = 2;

/// The chance that `side`, about to throw on `board`, wins against the best play that the engine
/// knows. On a board where the game is over it is 1 or 0.
///
/// With more pieces than [`RuleSet::check_board`] allows, it is from 0 to 1 but means little.
pub fn odds(rules: RuleSet, board: Board, side: Side) -> f64 {
    match board.winner() {
        Some(winner) => f64::from(winner == side),
        None => full_search(rules).chance(board, side).into(),
    }
}

/// The move of [`Level::Pharaoh`](super::Level::Pharaoh), or `None` if there is no legal move. Call it again
/// for any spare steps that the move leaves.
pub fn best(choice: Choice) -> Option<Move> {
    full_search(choice.rules()).best(choice, |mv| delay_penalty(choice, mv))
}

pub(super) fn full_search(rules: RuleSet) -> Search<'static, Net> {
    Search::new(Net::embedded(rules), DEPTH)
}

pub(super) fn delay_penalty(choice: Choice, mv: Move) -> f32 {
    delay::delay_penalty(choice, choice.board().after(choice.side(), mv))
}
