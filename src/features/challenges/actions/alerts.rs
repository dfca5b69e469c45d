//! Telling those who have asked for it that somebody wants a game.

use crate::domain::{ALERT_EVERY, PlayerKey, UserId, Visitor};
use crate::game::Time;
use crate::service::error::Result;
use crate::store::Writer;

const MOST_AT_ONCE: u32 = 20;

/// Who is due a ping, which they are then taken to have had.
pub(super) async fn alert(
    db: &mut Writer,
    visitor: Visitor<'_>,
    challenger: PlayerKey,
    now: Time,
) -> Result<Vec<UserId>> {
    // A mention would pull them into a thread, even a private one.
    let Some(server) = visitor.venue.home_server().filter(|_| visitor.thread_of.is_none()) else {
        return Ok(Vec::new());
    };
    let here = visitor.venue.channel;
    let only_from = (!db.config(Some(server)).await?.is_open_to_all(here)).then_some(here);
    let people = db.due_an_alert(server, only_from, challenger, now + -ALERT_EVERY, MOST_AT_ONCE).await?;
    for person in &people {
        db.set_alerted(server, person.key, now).await?;
    }
    Ok(people.iter().map(|person| person.id).collect())
}
