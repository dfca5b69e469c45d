//! `/senet profile`.

use super::messages;
use super::messages::{Profile, Rated};
use crate::base::{Call, Identity, Month, Result, UserId};
use crate::features::honours::{self, Ranking, Table, Totals};
use crate::features::servers::{self, Audience};
use crate::features::{people, play, puzzles, review};

/// How many of a player's latest rated games their curve shows.
const CURVE_LENGTH: u32 = 100;

/// A profile that is asked for by a button is private.
pub async fn show_profile(call: &Call<'_>, subject: &Identity) -> Result {
    let profile = gather(call, subject.id).await?;
    if call.pressed().is_some() {
        return call.whisper(messages::card(call.lang, subject, &profile, &call.request.user)).await;
    }
    let audience = Audience::of(call).await?;
    audience.show(call, messages::card(audience.lang, subject, &profile, &call.request.user)).await
}

async fn gather(call: &Call<'_>, of: UserId) -> Result<Profile> {
    let (db, server, now) = (&mut *call.cx.snapshot().await?, call.venue().joined_server(), call.cx.now());
    let player = honours::visible_player(db, call, of).await?;
    let today = servers::config(db, server).await?.zone().day(now);
    let mut profile = Profile {
        totals: Totals::of(db, player).await?,
        rated: None,
        against_reader: None,
        form: review::form_of(db, player).await?,
        puzzle_rating: puzzles::puzzle_rating(db, player).await?,
        daily_streak: puzzles::daily_streak(db, player, today).await?,
        trophies: honours::trophies_of(db, player).await?,
    };
    profile.trophies.retain(|trophy| Some(trophy.server) == server);
    if let Some(server) = server
        && let Some(rating) = honours::server_rating(db, player, server).await?
    {
        let rank = honours::ranked(
            db,
            Table { server, ranking: Ranking::Rating, month: Month::of(now), now },
            player,
        )
        .await?
        .map(|ranked| ranked.rank);
        // The curve covers only the games that the rating rests on, so it begins again after a reset.
        let changes =
            play::rating_changes(db, player, server, rating.score.games().min(CURVE_LENGTH)).await?;
        let start = changes.last().map(|&(before, _)| before);
        let curve = start.into_iter().chain(changes.iter().rev().map(|&(_, after)| after)).collect();
        profile.rated = Some(Rated { rating, rank, curve });
    }
    if let Some(reader) = people::person(db, call.user()).await?.filter(|reader| reader.key != player) {
        profile.against_reader = Some(honours::score_against(db, player, reader.key).await?);
    }
    Ok(profile)
}
