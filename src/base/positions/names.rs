//! What things and people are called.

use crate::chat::language::Language;
use crate::chat::markdown;
use crate::domain::{ChannelId, MessageId, SavedGame, Seat, Threads};
use crate::engine::Level;
use crate::game::Clock;
use crate::render::Name;
use crate::rules::{BySide, House, RuleSet, Side};

pub(crate) fn rules(lang: Language, rules: RuleSet) -> String {
    say!(lang, format!("rules-{rules}"))
}

pub(crate) fn level(lang: Language, level: Level) -> String {
    say!(lang, format!("level-{level}"))
}

pub(crate) fn computer(lang: Language, of: Level) -> String {
    say!(lang, "computer", level = level(lang, of))
}

pub(crate) fn clock(lang: Language, clock: Clock) -> String {
    say!(lang, format!("clock-{}", clock.id()))
}

/// Its number, and its name if the rule set gives it one.
pub(crate) fn house(lang: Language, rules: RuleSet, house: House) -> String {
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

pub(crate) fn channels(channels: &[ChannelId]) -> String {
    channels.iter().copied().map(markdown::channel).collect::<Vec<_>>().join(", ")
}

/// The link to the challenge that sealed the game's dice.
pub(crate) fn seal_link(saved: &SavedGame) -> String {
    markdown::link(saved.place.venue.server, saved.sealed_in, MessageId::new(saved.game.salt()))
}

const fn side_key(rules: RuleSet, side: Side) -> (&'static str, &'static str) {
    match (rules, side) {
        (RuleSet::Scarabs, Side::X) => ("side.scarabs", "🪲"),
        (RuleSet::Scarabs, Side::O) => ("side.suns", "☀️"),
        (_, Side::X) => ("side.red", "🔴"),
        (_, Side::O) => ("side.blue", "🔵"),
    }
}

pub(crate) fn side(lang: Language, rules: RuleSet, side: Side) -> String {
    say!(lang, side_key(rules, side).0)
}

/// The shortest thing that stands for a side: its emoji, unless that would be read out.
pub(crate) fn mark(lang: Language, rules: RuleSet, of: Side) -> String {
    if lang.is_spoken() { side(lang, rules, of) } else { side_key(rules, of).1.into() }
}

pub(crate) fn side_with_mark(lang: Language, rules: RuleSet, of: Side) -> String {
    format!("{} {}", side_key(rules, of).1, side(lang, rules, of))
}

/// For a message's text, where a person is a mention.
pub(crate) fn seat(lang: Language, seat: &Seat) -> String {
    match seat {
        Seat::Person(person) => markdown::mention(person.id),
        Seat::Computer(level) => computer(lang, *level),
        Seat::Former => say!(lang, "former-player"),
    }
}

/// The label of the button that gives the game up.
pub(crate) fn giving_up(lang: Language, saved: &SavedGame) -> String {
    say!(lang, if saved.is_together() { "button.end-game" } else { "button.resign" })
}

/// For labels and suggestions, which show neither mentions nor markup.
pub(crate) fn unmarked(lang: Language, saved: &SavedGame, side: Side) -> String {
    match &saved.seats[side] {
        _ if saved.is_together() => say!(lang, "stakes-together.name"),
        Seat::Person(person) => markdown::plain(person.name_in(saved.place.venue.server)),
        other => seat(lang, other),
    }
}

/// A thread's name shows no markup, and Discord allows it 100 characters.
pub(crate) fn thread(lang: Language, saved: &SavedGame) -> String {
    let [x, o] = Side::BOTH.map(|side| unmarked(lang, saved, side));
    let key = if saved.is_together() { "thread-name.together" } else { "thread-name" };
    markdown::cut(&say!(lang, key, game = saved.number.to_string(), x = x, o = o), 100)
}

/// Why a game has no thread of its own, and what a manager can do about it.
pub(crate) fn no_thread(lang: Language, why: Threads) -> Option<String> {
    (!matches!(why, Threads::Possible | Threads::Needless))
        .then(|| say!(lang, format!("no-thread.{}", why.id())))
}

/// For pictures: the font may lack the letters of the first choices.
pub(crate) fn drawn(lang: Language, saved: &SavedGame) -> BySide<Name> {
    BySide::from_fn(|of| {
        let mut candidates = match &saved.seats[of] {
            _ if saved.is_together() => Vec::new(),
            Seat::Person(person) => {
                vec![person.name_in(saved.place.venue.server).into(), person.username.clone()]
            }
            other => vec![seat(lang, other)],
        };
        candidates.push(side(lang, saved.game.terms().rules(), of));
        Name(candidates)
    })
}
