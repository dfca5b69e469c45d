//! The one message that a server gets each morning, for as long as somebody plays there.

use super::daily;
use crate::app::Job;
use crate::base::{Context, Db, Result, ServerId, jobs};
use crate::features::announcements::{self, Announcement, AnnouncementPost};
use crate::features::puzzles::messages::morning::{self, Morning};
use crate::features::puzzles::policy::{Daily, days_in_a_row};
use crate::features::puzzles::sql;
use crate::features::{play, servers};
use crate::game::Time;

/// The messages stop after this many days on which nobody played.
const QUIET_DAYS: i64 = 7;

/// Gives the server its messages for another week, from the next morning on.
pub async fn keep_awake(db: &mut Db, server: ServerId, now: Time) -> Result {
    let config = servers::config(db, Some(server)).await?;
    if config.announcements.is_some() {
        let today = config.zone().last_morning(now);
        sql::extend_mornings(db, server, today, today + QUIET_DAYS).await?;
        // The zone may have changed, so the job works out again when it is due.
        jobs::schedule(db, Job::Morning(server), now).await?;
    }
    Ok(())
}

/// Takes each server's latest morning as dealt with, since its message may have been posted.
pub async fn skip_to_today(db: &mut Db, now: Time) -> Result {
    for server in sql::servers_with_mornings(db).await? {
        let today = servers::config(db, Some(server)).await?.zone().last_morning(now);
        sql::set_last_morning(db, server, today).await?;
    }
    Ok(())
}

/// Queues this morning's message, and waits for the next morning.
pub async fn greet_the_morning(cx: &Context, server: ServerId) -> Result {
    let (mut db, now) = (cx.write().await?, cx.now());
    let (zone, days) =
        (servers::config(&mut db, Some(server)).await?.zone(), sql::mornings(&mut db, server).await?);
    let today = zone.last_morning(now);
    let has_moves = play::has_moves_since(&mut db, server, zone.morning(today - QUIET_DAYS)).await?;
    if let Some((last_day, _)) = days.filter(|&(_, awake_until)| today <= awake_until || has_moves) {
        if today > last_day {
            announcements::announce(&mut db, server, Announcement::Morning(today - 1), None).await?;
        }
        // After a change to a zone further west, tomorrow's message has been posted already.
        let last = if last_day == today + 1 { last_day } else { today };
        sql::set_last_morning(&mut db, server, last).await?;
        jobs::schedule(&mut db, Job::Morning(server), zone.morning(last + 1)).await?;
    } else {
        sql::delete_mornings(&mut db, server).await?;
        jobs::remove(&mut db, Job::Morning(server)).await?;
    }
    Ok(db.commit().await?)
}

/// Writes the message for the morning after `yesterday`, unless that day has passed too.
pub async fn morning_post(cx: &Context, server: ServerId, yesterday: i64) -> Result<AnnouncementPost> {
    let Some((venue, lang)) = announcements::home(cx, server).await? else { return Ok(None) };
    let config = servers::config_in(cx, &venue).await?;
    let today = Daily { day: config.zone().day(cx.now()), rules: config.rules.unwrap_or_default() };
    if today.day != yesterday + 1 {
        return Ok(None);
    }
    let [first, ..] = daily::puzzles_of(cx, today).await?;
    let mut db = cx.snapshot().await?;
    let (mut scores, unlisted) =
        (sql::entries(&mut db, server, yesterday).await?, servers::unlisted(&mut db, server).await?);
    scores.retain(|(person, _)| !unlisted.contains(&person.key));
    let streak = days_in_a_row(&sql::server_days(&mut db, server).await?, yesterday);
    Ok(Some((venue, morning::message(lang, server, &Morning { first, scores, streak }))))
}
