//! How a player is named in a message, and the page of their settings.

use strum::VariantArray;

use super::policy::{Preference, Preferences, Seat};
use crate::app::Press;
use crate::base::{Button, Language, Message, Refusal, markdown, names, yes_no};

/// Names a person by a mention, and the computer or an erased player in words.
pub fn mention(lang: Language, seat: &Seat) -> String {
    match seat {
        Seat::Person(person) => markdown::mention(person.id),
        Seat::Computer(level) => names::computer(lang, *level),
        Seat::Crowd => say!(lang, "crowd-name"),
        Seat::Former => say!(lang, "former-player"),
    }
}

/// A refusal whose text `key` names a player.
pub fn refusal_naming(key: &'static str, seat: &Seat) -> Refusal {
    let seat = seat.clone();
    Refusal::new(move |lang| Message::text(say!(lang, key, player = mention(lang, &seat))))
}

pub fn settings_page(lang: Language, has_chosen_language: bool, preferences: Preferences) -> Message {
    let text = |preference: Preference, part: &str| {
        say!(lang, format!("setting-{preference}{part}"), on = yes_no(preferences[preference]))
    };
    let lines = Preference::VARIANTS.iter().map(|&preference| text(preference, ""));
    let buttons = Preference::VARIANTS.iter().map(|&preference| {
        Button::grey(text(preference, ".button"), Press::Set(preference, !preferences[preference]))
    });
    let name = say!(lang, if has_chosen_language { "language-name" } else { "language-auto.personal" });
    let language = say!(lang, "setting-language", language = name);
    Message::lines([say!(lang, "settings-title")].into_iter().chain(lines).chain([language])).row(buttons)
}
