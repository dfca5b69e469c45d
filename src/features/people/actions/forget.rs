//! Removing a person from the database.
//!
//! Erasing must not lift a bar, a block or a daily limit. So those pass to a *reserved key*, which has no
//! name, and which only the same Discord id can claim.

use std::collections::BTreeSet;

use crate::app::{self, Event, Held};
use crate::base::{Context, Db, PlayerKey, Result};
use crate::features::people::policy::{Person, Seat};
use crate::features::people::sql;

/// Erases the person from every feature. A long history is deleted later, in steps, by [`Event::Purge`].
pub async fn erase(cx: &Context, db: &mut Db, person: &Person) -> Result {
    let fingerprint = sql::fingerprint(db, person.id).await?;
    retire(cx, db, person.key, &fingerprint).await?;
    Ok(cx.database.erasures.add(person.key, sql::bucket(person.id)).map_err(anyhow::Error::from)?)
}

/// Takes a key out of use for good, and reserves another for whatever restricts its player.
async fn retire(cx: &Context, db: &mut Db, player: PlayerKey, fingerprint: &[u8]) -> Result {
    let heir = sql::new_key(db).await?;
    app::raise(cx, db, Event::Erased { player, heir }).await?;
    sql::release_key(db, player).await?;
    sql::delete(db, player).await?;
    if app::holds(db, heir, Held::Restriction).await? {
        sql::reserve_key(db, heir, fingerprint).await?;
    }
    Ok(sql::delete_key_if_unused(db, heir).await?)
}

/// Returns the erased people whom a backup has brought back. It also sees to it that no erased key is given
/// out again, since its next owner could be taken for them.
pub async fn returned_from_erasure(cx: &Context) -> Result<Vec<Person>> {
    let erasures = cx.database.erasures.all().map_err(anyhow::Error::from)?;
    let (mut db, mut returned) = (cx.write().await?, Vec::new());
    if let Some(&(highest, _)) = erasures.iter().max() {
        sql::skip_keys_up_to(&mut db, highest).await?;
    }
    for (player, bucket) in erasures.into_iter().collect::<BTreeSet<_>>() {
        if let Seat::Person(person) = sql::seat(&mut db, player).await? {
            returned.extend((sql::bucket(person.id) == bucket).then_some(person));
        } else if let Some(fingerprint) = sql::fingerprint_reserving(&mut db, player).await? {
            retire(cx, &mut db, player, &fingerprint).await?;
        }
    }
    db.commit().await?;
    Ok(returned)
}

/// Forgets someone who was only ever named by others, once nothing needs their name.
pub async fn forget_if_unused(db: &mut Db, player: PlayerKey) -> Result {
    if let Seat::Person(person) = sql::seat(db, player).await? {
        if person.has_own_settings() || app::holds(db, player, Held::Data).await? {
            return Ok(());
        }
        // A restriction must stay linked to the Discord id, so a restricted person is deleted only if a
        // reserved key keeps that link.
        if !app::holds(db, player, Held::Restriction).await?
            || sql::reserved_key(db, person.id).await?.is_some()
        {
            sql::delete(db, player).await?;
        }
    }
    Ok(sql::delete_key_if_unused(db, player).await?)
}

pub async fn forget_any_unused(db: &mut Db, players: Vec<PlayerKey>) -> Result {
    for player in players.into_iter().collect::<BTreeSet<_>>() {
        forget_if_unused(db, player).await?;
    }
    Ok(())
}

/// Releases the reserved keys that no longer carry a restriction.
pub async fn release_keys(db: &mut Db) -> Result {
    for key in sql::reserved_keys(db).await? {
        if !app::holds(db, key, Held::Restriction).await? {
            sql::release_key(db, key).await?;
            sql::delete_key_if_unused(db, key).await?;
        }
    }
    Ok(())
}
