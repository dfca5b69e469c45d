//! The table of members who want a ping when someone looks for a game.

use sqlx::Result;

use crate::base::{ChannelId, Db, PlayerKey, ServerId};
use crate::game::Time;

pub async fn alerts_of(db: &mut Db, player: PlayerKey) -> Result<Vec<(ServerId, ChannelId)>> {
    sql_as!("SELECT server, channel FROM alerts WHERE player = ?", player).fetch_all(db).await
}

/// Returns the members who asked for alerts in `channel` and have had none since `since`, the longest without
/// one first. `None` matches every channel of the server.
pub async fn due_an_alert(
    db: &mut Db,
    server: ServerId,
    channel: Option<ChannelId>,
    since: Time,
) -> Result<Vec<PlayerKey>> {
    let read = "SELECT player FROM alerts WHERE server = ? AND channel = coalesce(?, channel) AND pinged_at <= ? ORDER BY pinged_at";
    sql_scalar!(read, server, channel, since).fetch_all(db).await
}

/// Turns the player's alerts on for `channel`, or off if it is `None`.
pub async fn set_alert(
    db: &mut Db,
    server: ServerId,
    player: PlayerKey,
    channel: Option<ChannelId>,
) -> Result<()> {
    let write = if channel.is_some() {
        "INSERT INTO alerts (server, player, channel) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET channel = excluded.channel"
    } else {
        "DELETE FROM alerts WHERE server = ? AND player = ?"
    };
    sql!(write, server, player, channel).execute(db).await.map(drop)
}

pub async fn set_alerted(db: &mut Db, server: ServerId, player: PlayerKey, now: Time) -> Result<()> {
    sql!("UPDATE alerts SET pinged_at = ? WHERE server = ? AND player = ?", now, server, player)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete_alerts_of(db: &mut Db, player: PlayerKey) -> Result<()> {
    sql!("DELETE FROM alerts WHERE player = ?", player).execute(db).await.map(drop)
}

/// Returns the players who had them.
pub async fn delete_alerts_in(db: &mut Db, server: ServerId) -> Result<Vec<PlayerKey>> {
    sql_scalar!("DELETE FROM alerts WHERE server = ? RETURNING player", server).fetch_all(db).await
}
