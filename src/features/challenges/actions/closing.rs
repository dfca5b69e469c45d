//! The end of a challenge: closing it, saying so on its message, and deleting it once it has expired.

use crate::app::Job;
use crate::base::{
    Context, Courier, Db, Effect, Key, Language, Message, MessageId, Result, Venue, ignore_permanent_failure,
    is_decode_error, jobs,
};
use crate::features::challenges::messages::challenge;
use crate::features::challenges::policy::{Challenge, CloseReason};
use crate::features::challenges::sql;
use crate::features::{people, play, servers};

/// Closes the challenge, whose job then says so on its message. Returns whether it was still open.
pub async fn close(cx: &Context, db: &mut Db, key: Key, reason: CloseReason) -> Result<bool> {
    jobs::schedule(db, Job::Challenge(key), cx.now()).await?;
    Ok(sql::close(db, key, reason).await?)
}

/// A challenge to the computer or for one phone uses the challenger's own language. Any other uses the public
/// one.
pub(super) async fn language_of(cx: &Context, challenge: &Challenge) -> Result<Language> {
    let lang = servers::public_language(cx, &challenge.venue).await?;
    let player = challenge.challenger.person().filter(|_| challenge.proposal.is_solo());
    Ok(player.map_or(lang, |player| player.own_language(lang)))
}

/// Records that a closed challenge's message has been updated, or can never be.
pub(super) async fn note_told(cx: &Context, key: Key) -> Result {
    let mut db = cx.write().await?;
    sql::set_reason_told(&mut db, key).await?;
    Ok(db.commit().await?)
}

/// Takes a challenge one step toward its deletion.
pub async fn run_job(cx: &Context, courier: &dyn Courier, key: Key) -> Result {
    let (mut db, now) = (cx.write().await?, cx.now());
    let found = match sql::challenge(&mut db, key).await {
        Err(error) if is_decode_error(&error) => {
            tracing::error!("deleting a damaged challenge: {error}");
            sql::delete(&mut db, key).await?;
            jobs::remove(&mut db, Job::Challenge(key)).await?;
            return Ok(db.commit().await?);
        }
        found => found?,
    };
    let Some(found) = found else {
        // The challenge has been accepted, and has become a game.
        drop(db);
        let saved = play::load(cx, key).await?;
        let (venue, id) = (
            Venue { channel: saved.sealed_in, ..saved.place.venue.clone() },
            MessageId::new(saved.game.salt()),
        );
        edit(courier, &venue, Some(id), &challenge::accepted(saved.public_language(), &saved)).await?;
        return Ok(jobs::schedule_alone(cx, Job::Challenge(key), None).await?);
    };
    if let Some(reason) = found.untold_reason {
        drop(db);
        edit(
            courier,
            &found.venue,
            found.message,
            &challenge::closed(language_of(cx, &found).await?, &found, reason),
        )
        .await?;
        return note_told(cx, key).await;
    }
    // A closed challenge is also kept until it expires, so that repeating it does not ping the opponent
    // again.
    let expires = found.expiry(cx.downtime());
    if expires > now && !found.is_orphaned() {
        jobs::schedule(&mut db, Job::Challenge(key), expires).await?;
    } else if found.open {
        close(cx, &mut db, key, CloseReason::Expired).await?;
    } else {
        let parties = sql::parties(&mut db, key).await?;
        sql::delete(&mut db, key).await?;
        people::forget_any_unused(&mut db, parties).await?;
        jobs::remove(&mut db, Job::Challenge(key)).await?;
    }
    Ok(db.commit().await?)
}

/// Rewrites a challenge's message without its buttons. If the edit is impossible the buttons stay, and
/// pressing one says what happened.
async fn edit(courier: &dyn Courier, venue: &Venue, id: Option<MessageId>, message: &Message) -> Result {
    match id.filter(|_| venue.has_bot) {
        Some(id) => ignore_permanent_failure(courier.deliver(Effect::Edit(venue.channel, id, message)).await)
            .map(drop),
        None => Ok(()),
    }
}
