//! A player's preferences.

use crate::chat::call::{Call, Handled};
use crate::chat::language::{Language, yes_no};
use crate::chat::message::{Button, Message};
use crate::chat::press::Press;
use crate::domain::{Preference, Preferences};

/// It is in the language that the settings now ask for.
pub(crate) async fn show(call: &Call<'_>) -> Handled {
    let (person, usual) =
        (call.service.person(call.user()).await?, Language::for_locale(&call.request.locale));
    let lang = person.as_ref().map_or(usual, |person| usual.for_person(person));
    let chosen = person.as_ref().and_then(|person| Language::from_id(person.language.as_deref()?));
    let preferences = person.map(|person| person.preferences).unwrap_or_default();
    call.speaking(lang).turn_page(message(lang, chosen, preferences)).await;
    Ok(())
}

pub(crate) async fn set_language(call: &Call<'_>, chosen: Option<Language>) -> Handled {
    call.service.set_language(call.visitor(), chosen.map(Language::id)).await?;
    show(call).await
}

pub(crate) async fn set(call: &Call<'_>, preference: Preference, on: bool) -> Handled {
    call.service.set_preference(call.visitor(), preference, on).await?;
    show(call).await
}

fn message(lang: Language, chosen: Option<Language>, preferences: Preferences) -> Message {
    let text = |preference: Preference, part: &str| {
        say!(lang, format!("setting-{}{part}", preference.id()), on = yes_no(preferences.get(preference)))
    };
    let lines = Preference::ALL.map(|preference| text(preference, ""));
    let buttons = Preference::ALL.map(|preference| {
        Button::grey(text(preference, ".button"), Press::Set(preference, !preferences.get(preference)))
    });
    let name = say!(lang, if chosen.is_some() { "language-name" } else { "language-auto.personal" });
    let language = say!(lang, "setting-language", language = name);
    Message::lines([say!(lang, "settings-title")].into_iter().chain(lines).chain([language])).row(buttons)
}
