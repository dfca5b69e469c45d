//! Which throws are news to a player, and the rules that they meet in them for the first time.

use crate::base::{Language, markdown};
use crate::features::play::policy::SavedGame;
use crate::game::{Entry, Twist};
use crate::rules::Side;

/// Where the news begins: at the last say of the player to move, or at the end, of either player.
pub fn news_from(saved: &SavedGame) -> usize {
    let both = || saved.people().map(|(side, _)| last_say(saved, side));
    match saved.game.mover() {
        // A resignation or a timeout is the only news that it brings.
        None if saved.game.board().winner().is_none() => saved.game.entries().len(),
        // At one phone, both have seen every board.
        _ if saved.is_together() => both().max().unwrap_or(0),
        Some(side) => last_say(saved, side),
        None => both().min().unwrap_or(0),
    }
}

/// The entry in which `side` last chose or threw.
pub fn last_say(saved: &SavedGame, side: Side) -> usize {
    let had_a_say = |entry: &Entry| entry.play.side == side && (entry.chosen || entry.by_hand);
    saved.game.entries().iter().rposition(had_a_say).unwrap_or(0)
}

/// A line on each special event in the news that is new to this game and to one of its players.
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
