//! The table of who has blocked whom.

use sqlx::Result;

use crate::base::{Db, PlayerKey};
use crate::features::people::{self, Seat};

pub async fn has_blocked(db: &mut Db, player: PlayerKey, other: PlayerKey) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM blocks WHERE player = ? AND blocked = ?)", player, other)
        .fetch_one(db)
        .await
}

pub async fn either_has_blocked(db: &mut Db, one: PlayerKey, other: PlayerKey) -> Result<bool> {
    Ok(has_blocked(db, one, other).await? || has_blocked(db, other, one).await?)
}

pub async fn is_blocked_by_anyone(db: &mut Db, player: PlayerKey) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM blocks WHERE blocked = ?)", player).fetch_one(db).await
}

/// Returns the people whom the player has blocked.
pub async fn blocks_of(db: &mut Db, player: PlayerKey) -> Result<Vec<(PlayerKey, Seat)>> {
    let read = concat!(
        "SELECT blocked, ",
        people::person_sql!("b.blocked"),
        " FROM blocks b WHERE b.player = ? ORDER BY blocked"
    );
    sql_as!(read, player).fetch_all(db).await
}

pub async fn set_blocked(db: &mut Db, player: PlayerKey, other: PlayerKey, blocked: bool) -> Result<()> {
    let write = if blocked {
        "INSERT OR IGNORE INTO blocks (player, blocked) VALUES (?, ?)"
    } else {
        "DELETE FROM blocks WHERE player = ? AND blocked = ?"
    };
    sql!(write, player, other).execute(db).await.map(drop)
}

/// Makes other people's blocks of `player` apply to `heir`.
pub async fn pass_on_blocks(db: &mut Db, player: PlayerKey, heir: PlayerKey) -> Result<()> {
    sql!("UPDATE blocks SET blocked = ? WHERE blocked = ?", heir, player).execute(db).await.map(drop)
}
