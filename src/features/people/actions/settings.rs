//! `/senet settings`.

use super::enrol;
use crate::base::{Call, Language, Result};
use crate::features::people::policy::{Person, Preference};
use crate::features::people::{messages, sql};

/// Shows the settings, after setting the language if one is `chosen`. `Some(None)` means to follow the user's
/// Discord language.
#[expect(clippy::option_option, reason = "the inner one is the setting, which can be unset")]
pub async fn settings(call: &Call<'_>, chosen: Option<Option<Language>>) -> Result {
    match chosen {
        Some(lang) => change(call, |person| person.language = lang.map(|lang| lang.id().into())).await,
        None => show(call, enrol::find(call.cx, call.user()).await?.as_ref()).await,
    }
}

pub async fn set_preference(call: &Call<'_>, preference: Preference, on: bool) -> Result {
    change(call, |person| person.preferences[preference] = on).await
}

async fn change(call: &Call<'_>, change: impl FnOnce(&mut Person)) -> Result {
    let mut db = call.cx.write().await?;
    let mut person = enrol::enrol_caller(&mut db, call).await?;
    change(&mut person);
    sql::write_settings(&mut db, &person).await?;
    db.commit().await?;
    show(call, Some(&person)).await
}

/// The page is in the language that the settings now ask for.
async fn show(call: &Call<'_>, person: Option<&Person>) -> Result {
    let discords = Language::for_locale(&call.request.locale);
    let lang = person.map_or(discords, |person| person.own_language(discords));
    let has_chosen = person.and_then(Person::chosen_language).is_some();
    let preferences = person.map(|person| person.preferences).unwrap_or_default();
    call.speaking(lang).update_or_whisper(messages::settings_page(lang, has_chosen, preferences)).await
}
