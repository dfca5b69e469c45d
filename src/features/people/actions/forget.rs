//! Removing a person from the database.
//!
//! Erasing must not lift a bar, a block or a daily limit. So those pass to a *reserved key*, which has no
//! name, and which only the same Discord id can claim.

use std::collections::BTreeSet;

use crate::app::{self, Event, Held};
use crate::base::{Context, Db, PlayerKey, Result};
use crate::features::people::policy::{Person, Seat};
use crate::features::people::sql;
use crate::game::{DAY, Time};

/// A key with no restriction on it is reserved for this long, which covers every daily limit.
const RESERVED_FOR: i64 = DAY;

/// Erases the person from every feature. A long history is deleted later, in steps, by [`Event::Purge`].
pub async fn erase(cx: &Context, db: &mut Db, person: &Person) -> Result {
    let heir = sql::new_key(db).await?;
    app::raise(cx, db, Event::Erased { player: person.key, heir }).await?;
    sql::release_key(db, person.key).await?;
    sql::delete(db, person.key).await?;
    if app::holds(db, heir, Held::Restriction).await? || app::holds(db, heir, Held::Data).await? {
        Ok(sql::reserve_key(db, heir, person.id, cx.now()).await?)
    } else {
        Ok(sql::delete_unused_key(db, heir).await?)
    }
}

/// Forgets someone who was only ever named by others, once nothing needs their name.
pub async fn forget_if_unused(db: &mut Db, player: PlayerKey) -> Result {
    let Seat::Person(person) = sql::seat(db, player).await? else { return Ok(()) };
    if person.has_own_settings() || app::holds(db, player, Held::Data).await? {
        return Ok(());
    }
    // A restriction must stay linked to the Discord id, so a restricted person is deleted only if a reserved
    // key keeps that link.
    if !app::holds(db, player, Held::Restriction).await? || sql::reserved_key(db, person.id).await?.is_some()
    {
        sql::delete(db, player).await?;
    }
    Ok(())
}

pub async fn forget_any_unused(db: &mut Db, players: Vec<PlayerKey>) -> Result {
    for player in players.into_iter().collect::<BTreeSet<_>>() {
        forget_if_unused(db, player).await?;
    }
    Ok(())
}

/// The keys that have been reserved for longer than any daily limit lasts.
pub async fn long_reserved_keys(db: &mut Db, now: Time) -> Result<Vec<PlayerKey>> {
    Ok(sql::keys_reserved_by(db, now + -RESERVED_FOR).await?)
}

/// Releases the long-reserved keys that no longer carry a restriction.
pub async fn release_keys(db: &mut Db, now: Time) -> Result {
    for key in long_reserved_keys(db, now).await? {
        if !app::holds(db, key, Held::Restriction).await? {
            sql::release_key(db, key).await?;
        }
    }
    Ok(())
}
