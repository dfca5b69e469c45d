//! A move in words: short for a button, in full for the story of the game.

use super::names;
use crate::base::Language;
use crate::rules::{Course, House, Landing, Move, RuleSet, Side};

/// Returns a button's label for a move. It starts with the piece's house number, which the board also shows.
pub fn label(lang: Language, rules: RuleSet, mv: Move) -> String {
    let mut notes = Vec::new();
    let mut note = |id: &str| notes.push(say!(lang, format!("move-label.{id}")));
    match mv.course {
        Course::Forward => {}
        Course::Rebound => note("rebound"),
        Course::Backward => note("back"),
    }
    match mv.landing {
        Landing::Swap(_) => note("swap"),
        Landing::Water { .. } => note("water"),
        Landing::Step(house) if rules.is_safe(house) => note("safe"),
        Landing::Step(_) | Landing::Off => {}
    }
    // In brackets, the notes cannot be taken for part of a sentence around the label.
    if notes.is_empty() { arrow(lang, mv) } else { format!("{} ({})", arrow(lang, mv), notes.join(", ")) }
}

/// Labels a move that may be illegal, by where `steps` would take the piece on `from` if nothing stopped it.
pub fn attempt(lang: Language, from: House, steps: u8) -> String {
    between(lang, from, House::new(from.number() + steps).map(|to| to.to_string()))
}

pub fn told(lang: Language, rules: RuleSet, side: Side, mv: Move) -> String {
    let path = between(lang, mv.from, target(mv).map(|to| names::house(lang, rules, to)));
    let path = match mv.course {
        Course::Forward => path,
        Course::Rebound => say!(lang, "move-told.rebound", path = path),
        Course::Backward => say!(lang, "move-told.back", path = path),
    };
    match mv.landing {
        Landing::Swap(_) => say!(
            lang,
            "move-told.swap",
            path = path,
            enemy = names::side(lang, rules, side.other()),
            from = mv.from.number()
        ),
        Landing::Water { reborn } => {
            say!(lang, "move-told.water", path = path, reborn = names::house(lang, rules, reborn))
        }
        Landing::Step(_) | Landing::Off => path,
    }
}

pub fn arrow(lang: Language, mv: Move) -> String {
    between(lang, mv.from, target(mv).map(|to| to.to_string()))
}

fn target(mv: Move) -> Option<House> {
    if let Landing::Water { .. } = mv.landing { Some(House::WATER) } else { mv.rests_on() }
}

fn between(lang: Language, from: House, to: Option<String>) -> String {
    match to {
        Some(to) if lang.is_spoken() => say!(lang, "spoken.move", from = from.number(), to = to),
        None if lang.is_spoken() => say!(lang, "spoken.off", from = from.number()),
        to => format!("{from} → {}", to.unwrap_or_else(|| say!(lang, "move-label.off"))),
    }
}
