//! `/senet help`, and its further pages.

use super::messages::{self, Home};
use crate::base::{Call, Language, Result};
use crate::features::servers::{self, Audience};
use crate::features::{crowd, play, puzzles, tournaments};

pub async fn show_home(call: &Call<'_>) -> Result {
    let home = Home {
        games: play::running_games(call.cx, call.user()).await?,
        has_done_the_daily: puzzles::has_done_todays_daily(call).await?,
        ..for_anyone(call, call.lang).await?
    };
    call.update_or_whisper(messages::home(call.lang, &home, call.request)).await
}

/// Shows the channel a home screen that has nothing of the user's own on it.
pub async fn share_home(call: &Call<'_>) -> Result {
    let audience = Audience::of(call).await?;
    let home = Home { tournament: Vec::new(), ..for_anyone(call, audience.lang).await? };
    audience.show(call, messages::home(audience.lang, &home, call.request)).await
}

async fn for_anyone(call: &Call<'_>, lang: Language) -> Result<Home> {
    let links = [("help-support", &call.cx.support), ("help-privacy", &call.cx.privacy_policy)];
    Ok(Home {
        games: Vec::new(),
        has_done_the_daily: false,
        tournament: tournaments::headline(call, lang).await?,
        crowd: crowd::running_game(call).await?,
        rules: servers::rules_or_usual(call, None).await?,
        links: links
            .into_iter()
            .filter_map(|(key, link)| Some(say!(lang, key, link = link.get()?)))
            .collect(),
    })
}

pub async fn show_more(call: &Call<'_>) -> Result {
    call.update_or_whisper(messages::more(
        call.lang,
        servers::rules_or_usual(call, None).await?,
        call.request,
    ))
    .await
}

pub async fn show_commands(call: &Call<'_>) -> Result {
    call.update_or_whisper(messages::commands(call.lang)).await
}
