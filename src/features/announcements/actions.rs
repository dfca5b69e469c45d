//! Queueing an announcement, and the job that posts it.

use super::policy::Announcement;
use super::sql;
use crate::app::{self, Job};
use crate::base::{
    Context, Courier, Db, Key, Language, Message, Nonce, Result, ServerId, Venue, ignore_permanent_failure,
    jobs,
};
use crate::features::servers;
use crate::game::Time;

/// An announcement's message and where to post it, or `None` if there is nothing to post.
pub type AnnouncementPost = Option<(Venue, Message)>;

pub async fn announce(db: &mut Db, server: ServerId, announcement: Announcement, now: Time) -> Result {
    let key = sql::insert(db, server, announcement).await?;
    Ok(jobs::schedule(db, Job::Announcement(key), announcement.due(now)).await?)
}

/// Returns the server's home channel and its language, or `None` if the server wants no announcements.
pub async fn home(cx: &Context, server: ServerId) -> Result<Option<(Venue, Language)>> {
    let config = servers::config(&mut *cx.read().await?, Some(server)).await?;
    let venue = config.announcing_home().map(|home| home.venue(server));
    Ok(venue.map(|venue| (venue.clone(), Language::public(config.language.as_deref(), &venue))))
}

/// Posts the announcement, if it still has something to say and somewhere to say it.
pub async fn post(cx: &Context, courier: &dyn Courier, key: Key) -> Result {
    let (found, now) = (sql::announcement(&mut *cx.read().await?, key).await?, cx.now());
    if let Some((server, announcement)) = found {
        // Every job is made due when the clock is set back, so this one may be early.
        if announcement.due(now) > now {
            return Ok(jobs::schedule_alone(cx, Job::Announcement(key), Some(announcement.due(now))).await?);
        }
        if let Some((venue, message)) = app::announcement_post(cx, server, announcement).await? {
            ignore_permanent_failure(courier.post(&venue, &message, Nonce(key.get())).await)?;
        }
    }
    let mut db = cx.write().await?;
    sql::delete(&mut db, key).await?;
    jobs::remove(&mut db, Job::Announcement(key)).await?;
    Ok(db.commit().await?)
}
