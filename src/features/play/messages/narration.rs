//! Decides which throws a board reports (its "news").

use crate::features::play::policy::SavedGame;
use crate::game::Entry;
use crate::rules::Side;

/// Returns the index of the first entry to report: where the player to move last acted. In a finished game it
/// goes back far enough for both players.
pub fn news_from(saved: &SavedGame) -> usize {
    let both = || {
        Side::BOTH
            .into_iter()
            .filter(|&side| saved.seats[side].level().is_none())
            .map(|side| last_say(saved, side))
    };
    match saved.game.mover() {
        // Unless the players finished the race, the board reports no throws.
        None if saved.game.board().winner().is_none() || saved.game.was_played_out() => {
            saved.game.entries().len()
        }
        // At one phone, both have seen every board.
        _ if saved.is_together() => both().max().unwrap_or(0),
        Some(side) => last_say(saved, side),
        None => both().min().unwrap_or(0),
    }
}

/// The throws that the board reports. The one that is waiting for its move is left to the prompt.
pub fn news(saved: &SavedGame) -> &[Entry] {
    match &saved.game.entries()[news_from(saved)..] {
        [told @ .., waiting] if !waiting.finished && waiting.play.moves.is_empty() => told,
        all => all,
    }
}

/// Returns the index of the entry in which `side` last chose a move or pressed Throw, or 0 if it has done
/// neither.
pub fn last_say(saved: &SavedGame, side: Side) -> usize {
    let had_a_say = |entry: &Entry| entry.play.side == side && (entry.chosen || entry.by_hand);
    saved.game.entries().iter().rposition(had_a_say).unwrap_or(0)
}
