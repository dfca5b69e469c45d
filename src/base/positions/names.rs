//! The names of rule sets, levels, clocks, houses and sides, in the reader's language.

use crate::base::{ChannelId, Identity, Language, Threads, markdown};
use crate::engine::Level;
use crate::game::{Clock, DAY, HOUR, MINUTE};
use crate::render::Name;
use crate::rules::{House, RuleSet, Side};

pub fn rules(lang: Language, rules: RuleSet) -> String {
    say!(lang, format!("rules-{rules}"))
}

pub fn level(lang: Language, level: Level) -> String {
    say!(lang, format!("level-{level}"))
}

pub fn computer(lang: Language, of: Level) -> String {
    say!(lang, "computer", level = level(lang, of))
}

pub fn clock(lang: Language, clock: Clock) -> String {
    say!(lang, format!("clock-{clock}"))
}

/// A length of time in the largest unit that suits it, rounded up.
pub fn duration(lang: Language, seconds: i64) -> String {
    let units = [("weeks", 7 * DAY), ("days", DAY), ("hours", HOUR)];
    let suits = |&(_, unit): &(&str, i64)| seconds % unit == 0 || seconds > 4 * unit;
    let (name, unit) = units.into_iter().find(suits).unwrap_or(("minutes", MINUTE));
    say!(lang, format!("span.{name}"), from = "", count = (seconds + unit - 1) / unit)
}

/// Returns the house's number, with its name if the rule set gives it one.
pub fn house(lang: Language, rules: RuleSet, house: House) -> String {
    let id = match (rules, house.number()) {
        (RuleSet::Pharaohs | RuleSet::Kendall, 15) => "rebirth",
        (RuleSet::Pharaohs, 21) => "seth",
        (RuleSet::Pharaohs, 26) => "happiness",
        (RuleSet::Pharaohs, 27) => "nile",
        (RuleSet::Pharaohs, 28) => "spirits",
        (RuleSet::Pharaohs, 29) => "double",
        (RuleSet::Kendall, 26) => "beauty",
        (RuleSet::Kendall, 27) => "water",
        (RuleSet::Kendall, 28) => "three-truths",
        (RuleSet::Kendall, 29) => "re-atoum",
        (RuleSet::Kendall, 30) => "horus",
        _ => return house.to_string(),
    };
    say!(lang, "house", house = house.number(), name = say!(lang, format!("house.{id}")))
}

pub fn channels(channels: &[ChannelId]) -> String {
    channels.iter().copied().map(markdown::channel).collect::<Vec<_>>().join(", ")
}

const fn side_key(rules: RuleSet, side: Side) -> (&'static str, &'static str) {
    match (rules, side) {
        (RuleSet::Scarabs, Side::X) => ("side.scarabs", "🪲"),
        (RuleSet::Scarabs, Side::O) => ("side.suns", "☀️"),
        (_, Side::X) => ("side.red", "🔴"),
        (_, Side::O) => ("side.blue", "🔵"),
    }
}

pub fn side(lang: Language, rules: RuleSet, side: Side) -> String {
    say!(lang, side_key(rules, side).0)
}

/// Returns the side's emoji or, for a screen reader, its name.
pub fn mark(lang: Language, rules: RuleSet, of: Side) -> String {
    if lang.is_spoken() { side(lang, rules, of) } else { side_key(rules, of).1.into() }
}

pub fn side_with_mark(lang: Language, rules: RuleSet, of: Side) -> String {
    format!("{} {}", side_key(rules, of).1, side(lang, rules, of))
}

/// Explains why a game has no thread, and what a manager can do about it. Returns `None` if nothing is wrong.
pub fn no_thread(lang: Language, why: Threads) -> Option<String> {
    (!matches!(why, Threads::Possible | Threads::Needless)).then(|| say!(lang, format!("no-thread.{why}")))
}

/// Returns a person's name for a picture, with fallbacks in case the font lacks its letters.
pub fn drawn(lang: Language, person: &Identity) -> Name {
    Name::new(person.nickname.iter().chain([&person.name, &person.username, &say!(lang, "some-player")]))
}
