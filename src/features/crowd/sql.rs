//! The tables of crowds and of their votes.

use sqlx::Result;
use sqlx::types::Json;

use super::policy::{Count, Crowd, OpenVote, VoteLength};
use crate::base::{Db, Key, PlayerKey, ServerId};
use crate::features::play::OnGame;
use crate::game::Time;

stored_as_text!(VoteLength => "30s 5m 1h 8h 1d");

pub async fn crowd(db: &mut Db, game: Key) -> Result<Option<Crowd>> {
    sql_as!("SELECT * FROM crowds WHERE game = ?", game).fetch_optional(db).await
}

pub async fn latest_in(db: &mut Db, server: ServerId) -> Result<Option<Crowd>> {
    sql_as!("SELECT * FROM crowds WHERE server = ? ORDER BY id DESC LIMIT 1", server).fetch_optional(db).await
}

/// The server's games, up to and with `last`.
pub async fn games_until(db: &mut Db, last: &Crowd) -> Result<Vec<Key>> {
    let read = "SELECT game FROM crowds WHERE server = ? AND id <= (SELECT id FROM crowds WHERE game = ?)";
    sql_scalar!(read, last.server, last.game).fetch_all(db).await
}

pub async fn insert(db: &mut Db, game: Key, server: ServerId, length: VoteLength) -> Result<()> {
    sql!("INSERT INTO crowds (game, server, vote_length) VALUES (?, ?, ?)", game, server, length)
        .execute(db)
        .await
        .map(drop)
}

pub async fn open_vote(db: &mut Db, on: OnGame) -> Result<Option<OpenVote>> {
    let read = "SELECT count(*) AS votes, min(cast_at) AS opened_at, min(downtime_seen) AS downtime_seen
         FROM votes WHERE game = ? AND revision = ? GROUP BY game";
    sql_as!(read, on.key, on.revision).fetch_optional(db).await
}

pub async fn note_shown(db: &mut Db, game: Key, now: Time) -> Result<()> {
    sql!("UPDATE crowds SET shown_at = ? WHERE game = ?", now, game).execute(db).await.map(drop)
}

/// Keeps the count, and marks the votes that were for one of the `best` houses.
pub async fn close_vote(db: &mut Db, on: OnGame, count: Count, best: &[u8]) -> Result<()> {
    let write = "UPDATE crowds SET last_count = ?3 WHERE game = ?1;
         UPDATE votes SET was_best = house IN (SELECT value FROM json_each(?4)) WHERE game = ?1 AND revision = ?2";
    sql!(write, on.key, on.revision, Json(count), Json(best)).execute(db).await.map(drop)
}

/// A changed vote keeps its time, so that changing it cannot put the count off.
pub async fn set_vote(
    db: &mut Db,
    on: OnGame,
    player: PlayerKey,
    house: u8,
    now: Time,
    downtime: i64,
) -> Result<()> {
    let write =
        "INSERT INTO votes (game, revision, player, house, cast_at, downtime_seen) VALUES (?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET house = excluded.house";
    sql!(write, on.key, on.revision, player, house, now, downtime).execute(db).await.map(drop)
}

/// The house of each vote on the choice.
pub async fn votes(db: &mut Db, on: OnGame) -> Result<Vec<u8>> {
    sql_scalar!("SELECT house FROM votes WHERE game = ? AND revision = ?", on.key, on.revision)
        .fetch_all(db)
        .await
}

/// How often each voter was for a best move, the most first. Those who never were are left out.
pub async fn best_votes(db: &mut Db, game: Key) -> Result<Vec<(PlayerKey, u32)>> {
    sql_as!(
        "SELECT player, count(*) FROM votes WHERE game = ? AND was_best GROUP BY player ORDER BY 2 DESC, 1",
        game
    )
    .fetch_all(db)
    .await
}

/// The server, the time and the house of each of the player's votes, and whether that was a best move.
pub async fn votes_of(db: &mut Db, player: PlayerKey) -> Result<Vec<(ServerId, Time, u8, Option<bool>)>> {
    sql_as!(
        "SELECT server, cast_at, house, was_best FROM votes JOIN crowds USING (game) WHERE player = ?",
        player
    )
    .fetch_all(db)
    .await
}

pub async fn has_voted(db: &mut Db, player: PlayerKey) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM votes WHERE player = ?)", player).fetch_one(db).await
}

pub async fn delete_uncounted_votes(db: &mut Db, game: Key, player: PlayerKey) -> Result<()> {
    sql!("DELETE FROM votes WHERE game = ? AND player = ? AND was_best IS NULL", game, player)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete_votes_of(db: &mut Db, player: PlayerKey) -> Result<()> {
    sql!("DELETE FROM votes WHERE player = ?", player).execute(db).await.map(drop)
}

/// Returns whoever had voted there.
pub async fn delete_crowds_in(db: &mut Db, server: ServerId) -> Result<Vec<PlayerKey>> {
    let write = "SELECT DISTINCT player FROM votes WHERE game IN (SELECT game FROM crowds WHERE server = ?1);
         DELETE FROM votes WHERE game IN (SELECT game FROM crowds WHERE server = ?1);
         DELETE FROM crowds WHERE server = ?1";
    sql_scalar!(write, server).fetch_all(db).await
}
