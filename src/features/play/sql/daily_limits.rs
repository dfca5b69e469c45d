//! The tables behind the daily limits: the games that each pair has begun ("meetings"), and each player's
//! walkouts.

use sqlx::Result;

use crate::base::{Db, GameNumber, PlayerKey};
use crate::game::{DAY, Time};

/// Counts the games that these two players have begun in the last day, leaving out repeats and games with no
/// winner.
pub async fn count_meetings(db: &mut Db, [one, other]: [PlayerKey; 2], now: Time) -> Result<u32> {
    let read = "SELECT (SELECT count(*) FROM meetings WHERE one = ?1 AND other = ?2 AND began_at > ?3)
              + (SELECT count(*) FROM meetings WHERE one = ?2 AND other = ?1 AND began_at > ?3)";
    sql_scalar!(read, one, other, now + -DAY).fetch_one(db).await
}

pub async fn add_meeting(
    db: &mut Db,
    game: GameNumber,
    [one, other]: [PlayerKey; 2],
    now: Time,
) -> Result<()> {
    let write = "INSERT INTO meetings (game, one, other, began_at) VALUES (?, ?, ?, ?)";
    sql!(write, game, one, other, now).execute(db).await.map(drop)
}

pub async fn delete_meeting(db: &mut Db, game: GameNumber) -> Result<()> {
    sql!("DELETE FROM meetings WHERE game = ?", game).execute(db).await.map(drop)
}

/// How many games the player has walked out of in the last day.
pub async fn count_walkouts(db: &mut Db, player: Option<PlayerKey>, now: Time) -> Result<u32> {
    sql_scalar!("SELECT count(*) FROM walkouts WHERE player = ? AND at > ?", player, now + -DAY)
        .fetch_one(db)
        .await
}

pub async fn add_walkout(db: &mut Db, player: PlayerKey, now: Time) -> Result<()> {
    sql!("INSERT INTO walkouts (player, at) VALUES (?, ?)", player, now).execute(db).await.map(drop)
}

pub async fn has_daily_counts(db: &mut Db, player: PlayerKey) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM meetings WHERE one = ?1) OR EXISTS (SELECT 1 FROM meetings WHERE other = ?1)
         OR EXISTS (SELECT 1 FROM walkouts WHERE player = ?1)";
    sql_scalar!(read, player).fetch_one(db).await
}

pub async fn pass_on_daily_counts(db: &mut Db, player: PlayerKey, heir: PlayerKey) -> Result<()> {
    let write = "UPDATE meetings SET one = ?2 WHERE one = ?1;
         UPDATE meetings SET other = ?2 WHERE other = ?1;
         UPDATE walkouts SET player = ?2 WHERE player = ?1";
    sql!(write, player, heir).execute(db).await.map(drop)
}

/// The games that the player has begun in the last day, and when they walked out of one.
pub async fn daily_counts(db: &mut Db, player: PlayerKey) -> Result<(Vec<GameNumber>, Vec<Time>)> {
    let games = sql_scalar!("SELECT game FROM meetings WHERE one = ?1 OR other = ?1", player)
        .fetch_all(&mut *db)
        .await?;
    Ok((games, sql_scalar!("SELECT at FROM walkouts WHERE player = ?", player).fetch_all(db).await?))
}

pub async fn delete_running_meetings(db: &mut Db) -> Result<()> {
    sql!("DELETE FROM meetings WHERE (SELECT ended_at IS NULL FROM games WHERE number = game)")
        .execute(db)
        .await
        .map(drop)
}

/// Deletes the rows that are more than a day old.
pub async fn sweep_daily_counts(db: &mut Db, now: Time) -> Result<()> {
    let write = "DELETE FROM meetings WHERE began_at <= ?1; DELETE FROM walkouts WHERE at <= ?1";
    sql!(write, now + -DAY).execute(db).await.map(drop)
}
