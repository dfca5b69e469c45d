//! A penalty on moves that make the game longer.
//!
//! In `scarabs` it often pays to drown a piece on purpose, to come round again behind the enemy.
//! With five pieces, two players who always do so take some 500 throws. So the computer does it only
//! for a clear gain, and its net is trained on games played that way.

use crate::rules::{Board, Choice, RuleSet, Side};

/// The winning chance that the computer gives up rather than lengthen the race by one house.
const PENALTY_A_HOUSE: f32 = 0.0012;
/// With this many pieces a side or fewer there is no penalty, because such games are short anyway.
const FEW_PIECES: u8 = 3;

/// The winning chance to subtract from a way of playing `choice` that leaves the board `after`.
pub(super) fn delay_penalty(choice: Choice, after: Board) -> f32 {
    let before = choice.board();
    let crowded = Side::BOTH.into_iter().any(|side| before.pieces(side).len() > FEW_PIECES);
    if choice.rules() != RuleSet::Scarabs || !crowded {
        return 0.0;
    }
    match houses_to_go(after).saturating_sub(houses_to_go(before)) {
        lost if lost > 0 && !choice.must_retreat() => PENALTY_A_HOUSE * f32::from(lost),
        _ => 0.0,
    }
}

/// The steps that both sides still need. A swap leaves this sum unchanged, so it is never penalised.
fn houses_to_go(board: Board) -> u16 {
    board.houses_to_go(Side::X) + board.houses_to_go(Side::O)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Throw;

    /// The penalties of the moves of `x`, rearmost first, in houses.
    fn penalties(rules: RuleSet, board: &str) -> Vec<u8> {
        let choice = Choice::new(rules, board.parse().unwrap(), Side::X, Throw::One);
        let houses =
            |&mv| (delay_penalty(choice, choice.board().after(Side::X, mv)) / PENALTY_A_HOUSE).round() as u8;
        choice.moves().iter().map(houses).collect()
    }

    #[test]
    fn only_drowning_in_a_crowded_game_of_scarabs_is_penalised() {
        assert_eq!(penalties(RuleSet::Scarabs, "xo.x.x...................x...."), [0, 0, 0, 11]);
        assert_eq!(penalties(RuleSet::Scarabs, "xo.x.....................x...."), [0, 0, 0]);
        assert_eq!(penalties(RuleSet::Kendall, "xo.x.x...................x...."), [0, 0, 0, 0]);
    }
}
