//! Queueing an announcement, and the job that posts it.

use super::policy::Announcement;
use super::sql::{self, Queued};
use crate::app::{self, Job};
use crate::base::{
    Context, Courier, Db, Delivered, Key, Language, Message, Nonce, Result, ServerId, Undelivered, Venue,
    ignore_permanent_failure, jobs,
};
use crate::features::servers;
use crate::game::{DAY, HOUR, Time};

/// News that keeps is tried again every hour for this long, in case its channel is opened.
const WAITS_FOR: i64 = 7 * DAY;

/// An announcement's message and where to post it, or `None` if there is nothing to post.
pub type AnnouncementPost = Option<(Venue, Message)>;

/// Queues the announcement for the time `due_at` or, if that is `None`, for at once.
pub async fn announce(
    db: &mut Db,
    server: ServerId,
    announcement: Announcement,
    due_at: Option<Time>,
) -> Result {
    let key = sql::insert(db, server, announcement, due_at).await?;
    Ok(jobs::schedule(db, Job::Announcement(key), due_at.unwrap_or_default()).await?)
}

/// Returns the server's home channel and its language, or `None` if the server wants no announcements.
pub async fn home(cx: &Context, server: ServerId) -> Result<Option<(Venue, Language)>> {
    let config = servers::config(&mut *cx.read().await?, Some(server)).await?;
    let venue = config.announcing_venue(server);
    Ok(venue.map(|venue| (venue.clone(), Language::public(config.language.as_deref(), &venue))))
}

/// Posts the announcement, if it still has something to say and somewhere to say it.
pub async fn post(cx: &Context, courier: &dyn Courier, key: Key) -> Result {
    let (found, now) = (sql::announcement(&mut *cx.read().await?, key).await?, cx.now());
    let mut may_wait = false;
    if let Some(queued) = found {
        // Any job may be woken early.
        if queued.due_at.is_some_and(|due| due > now) {
            return Ok(jobs::schedule_alone(cx, Job::Announcement(key), queued.due_at).await?);
        }
        may_wait = is_refused(cx, courier, key, &queued).await? && queued.announcement.is_worth_waiting_for();
    }
    let mut db = cx.write().await?;
    if may_wait && sql::note_refusal(&mut db, key, now).await?.is_some_and(|since| now - since < WAITS_FOR) {
        jobs::schedule(&mut db, Job::Announcement(key), now + HOUR).await?;
    } else {
        sql::delete(&mut db, key).await?;
        jobs::remove(&mut db, Job::Announcement(key)).await?;
    }
    Ok(db.commit().await?)
}

/// Tries to post. Returns whether there was something to say, and no channel would take it.
async fn is_refused(cx: &Context, courier: &dyn Courier, key: Key, queued: &Queued) -> Result<bool> {
    let Queued { server, announcement, .. } = *queued;
    let Some((venue, message)) = app::announcement_post(cx, server, announcement).await? else {
        return Ok(false);
    };
    cx.require_bot_in(&venue)?;
    // Entrants must learn how their tournament ended, even if its channel is gone.
    let home = servers::config_in(cx, &venue).await?.panel_venue(server);
    let fallback = home.filter(|home| {
        matches!(announcement, Announcement::TournamentOver(_)) && home.channel != venue.channel
    });
    for venue in [venue].into_iter().chain(fallback) {
        let delivered = courier.post(&venue, &message, Nonce(key.get())).await;
        if announcement == Announcement::Welcome {
            log_welcome(server, delivered);
        }
        if ignore_permanent_failure(delivered)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The welcome is a new host's first proof that the bot works, so they are told how it went.
fn log_welcome(server: ServerId, delivered: Delivered) {
    match delivered {
        Ok(_) => {
            tracing::info!(
                "the welcome has arrived in server {server}, so the bot works. Press Set up on it"
            );
        }
        Err(Undelivered::HeldBack) => {}
        Err(why) if why.is_worth_retrying() => tracing::warn!(
            "the welcome has not arrived in server {server}, and will be tried again. If it never does, report the \
             line above this one, with what `senet --version` and `senet doctor` print"
        ),
        Err(_) => tracing::warn!(
            "the bot may not post its welcome in server {server}. Give it View Channel and Send Messages in a \
             channel, and type /senet-admin setup there"
        ),
    }
}
