//! Decides which throws a board reports (its "news"), and which rules in them need explaining.

use crate::base::{Language, markdown};
use crate::features::play::policy::SavedGame;
use crate::game::{Entry, Twist};
use crate::rules::Side;

/// Returns the index of the first entry to report: where the player to move last acted. In a finished game it
/// goes back far enough for both players.
pub fn news_from(saved: &SavedGame) -> usize {
    let both = || saved.people().map(|(side, _)| last_say(saved, side));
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

/// Returns the index of the entry in which `side` last chose a move or pressed Throw, or 0 if it has done
/// neither.
pub fn last_say(saved: &SavedGame, side: Side) -> usize {
    let had_a_say = |entry: &Entry| entry.play.side == side && (entry.chosen || entry.by_hand);
    saved.game.entries().iter().rposition(had_a_say).unwrap_or(0)
}

/// Returns a line for each special rule that first came up in this game at entry `from` or later, unless both
/// players have met it before.
pub fn explanations(lang: Language, saved: &SavedGame, from: usize) -> Vec<String> {
    let (rules, entries) = (saved.game.terms().rules(), saved.game.entries());
    let is_new = |twist: &Twist| {
        let first = || entries.iter().position(|entry| twist.happens_in(rules, &entry.play));
        saved.people().any(|(_, person)| !person.twists_met.contains(rules, *twist))
            && first().is_some_and(|first| first >= from)
    };
    let explain = |twist: Twist| {
        markdown::small(&format!("💡 {}", say!(lang, format!("twist.{}", twist.id()), rules = rules.id())))
    };
    Twist::ALL.into_iter().filter(is_new).map(explain).collect()
}
