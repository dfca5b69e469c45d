//! `/senet block`: the list of people whose challenges a user refuses.

use super::closing;
use crate::base::{Call, Db, Identity, PlayerKey, Result};
use crate::features::challenges::messages::block_list;
use crate::features::challenges::policy::{CloseReason, MOST_BLOCKS};
use crate::features::challenges::sql;
use crate::features::people;

/// Blocks `other`, and closes any open challenge between the two. If `other` is `None`, this only shows the list.
pub async fn block(call: &Call<'_>, other: Option<Identity>) -> Result {
    let Some(other) = other else { return list(call).await };
    if other.id == call.user() {
        return Err(refusal!("block-yourself").into());
    }
    let mut db = call.cx.write().await?;
    let player = people::enrol_caller(&mut db, call).await?.key;
    let other = people::enrol(&mut db, &other, call.venue().server).await?.key;
    sql::set_blocked(&mut db, player, other, true).await?;
    if sql::blocks_of(&mut db, player).await?.len() > MOST_BLOCKS {
        return Err(refusal!("too-many-blocks", most = MOST_BLOCKS).into());
    }
    for (from, to, reason) in
        [(other, player, CloseReason::Declined), (player, other, CloseReason::Cancelled)]
    {
        for open in sql::open_challenges_by(&mut db, from).await? {
            if open.proposal.invited().is_some_and(|invited| invited.key == to) {
                closing::close(call.cx, &mut db, open.key, reason).await?;
            }
        }
    }
    db.commit().await?;
    list(call).await
}

pub async fn unblock(call: &Call<'_>, other: PlayerKey) -> Result {
    let mut db = call.cx.write().await?;
    if let Some(person) = people::person(&mut db, call.user()).await? {
        remove(&mut db, person.key, other).await?;
    }
    db.commit().await?;
    list(call).await
}

pub async fn remove(db: &mut Db, player: PlayerKey, other: PlayerKey) -> Result {
    sql::set_blocked(db, player, other, false).await?;
    people::forget_if_unused(db, other).await
}

async fn list(call: &Call<'_>) -> Result {
    let blocks = match people::find(call.cx, call.user()).await? {
        Some(person) => sql::blocks_of(&mut *call.cx.read().await?, person.key).await?,
        None => Vec::new(),
    };
    call.update_or_whisper(block_list::message(call.lang, &blocks)).await
}
