//! The table `seats`, which has a row for each person in each game. A person's finished games are numbered in
//! order, so that no query has to read their whole history.

use sqlx::Result;

use super::game_row::select_games;
use super::game_row::{Loaded, Unreadable, read_games};
use crate::base::{ChannelId, Db, GameNumber, PlayerKey, ServerId};
use crate::game::Time;

/// The player's running games, oldest first.
pub async fn running_games_of(db: &mut Db, player: PlayerKey) -> Result<Vec<Loaded>> {
    let read = select_games!(
        "WHERE g.number IN (SELECT game FROM seats INDEXED BY seats_in_order WHERE player = ? AND nth IS NULL)
         ORDER BY g.number"
    );
    let rows = sql!(read, player).fetch_all(&mut *db).await?;
    // The seat says that the game is running, whatever a damaged row may say.
    let as_running = |loaded: Loaded| loaded.map_err(|game| Unreadable { is_running: true, ..game });
    Ok(read_games(db, rows).await?.into_iter().map(as_running).collect())
}

pub async fn count_running_games(db: &mut Db, player: PlayerKey) -> Result<u32> {
    let read = "SELECT count(*) FROM seats INDEXED BY seats_in_order WHERE player = ? AND nth IS NULL";
    sql_scalar!(read, player).fetch_one(db).await
}

pub async fn has_games(db: &mut Db, player: PlayerKey) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM seats WHERE player = ?)", player).fetch_one(db).await
}

/// Counts all of the player's finished games, or those of one server.
pub async fn count_finished_games(db: &mut Db, player: PlayerKey, only_in: Option<ServerId>) -> Result<u32> {
    let read = match only_in {
        Some(_) => "SELECT max(nth_in_server) FROM seats WHERE player = ? AND server = ?",
        None => "SELECT max(nth) FROM seats WHERE player = ?",
    };
    let count: Option<u32> = sql_scalar!(read, player, only_in).fetch_one(db).await?;
    Ok(count.unwrap_or(0))
}

/// Up to `most` of the player's finished games, or of those in one server, latest first.
pub async fn finished_games_of(
    db: &mut Db,
    player: PlayerKey,
    only_in: Option<ServerId>,
    skip: u32,
    most: u32,
) -> Result<Vec<Loaded>> {
    let last = count_finished_games(db, player, only_in).await?.saturating_sub(skip);
    let read = match only_in {
        Some(_) => select_games!(
            "JOIN seats INDEXED BY seats_by_server ON seats.game = g.number
             WHERE seats.player = ?1 AND seats.server = ?4 AND nth_in_server <= ?2 ORDER BY nth_in_server DESC LIMIT ?3"
        ),
        None => select_games!(
            "JOIN seats INDEXED BY seats_in_order ON seats.game = g.number
             WHERE seats.player = ?1 AND nth <= ?2 ORDER BY nth DESC LIMIT ?3"
        ),
    };
    let rows = sql!(read, player, last, most, only_in).fetch_all(&mut *db).await?;
    read_games(db, rows).await
}

/// A figure that changes whenever one of the player's games ends, is analysed or is voided.
pub async fn history_stamp(db: &mut Db, player: PlayerKey) -> Result<i64> {
    let read =
        "SELECT count(*) + count(voided_by) + ifnull(sum(analysed), 0) FROM seats JOIN games ON number = game
        WHERE player = ? AND nth IS NOT NULL";
    sql_scalar!(read, player).fetch_one(db).await
}

pub async fn has_played_in(db: &mut Db, player: PlayerKey, server: ServerId) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM seats WHERE player = ? AND server = ?)", player, server)
        .fetch_one(db)
        .await
}

/// Whether the player has a game in one of `channels`, or in its own thread there. A game that has moved there
/// and left a player behind does not count.
pub async fn has_played_in_channels(
    db: &mut Db,
    player: PlayerKey,
    server: Option<ServerId>,
    [one, other]: [ChannelId; 2],
) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM seats JOIN games ON number = game WHERE player = ?1 AND seats.server IS ?2
        AND unreached IS NULL AND (channel IN (?3, ?4) OR parent IN (?3, ?4)))";
    sql_scalar!(read, player, server, one, other).fetch_one(db).await
}

/// Moves the game from its players' running games to the top of their finished ones.
pub async fn end_seats(db: &mut Db, game: GameNumber, now: Time) -> Result<()> {
    let write = "UPDATE seats SET ended_at = ?2,
             nth = 1 + ifnull((SELECT max(nth) FROM seats s WHERE s.player = seats.player), 0),
             nth_in_server = 1 + ifnull(
                 (SELECT max(nth_in_server) FROM seats s WHERE s.player = seats.player AND s.server IS seats.server), 0)
         WHERE game = ?1 AND nth IS NULL AND player IN (
             SELECT x_player FROM games WHERE number = ?1 UNION SELECT o_player FROM games WHERE number = ?1)";
    sql!(write, game, now).execute(db).await.map(drop)
}

/// The player's rating before and after the game, if it was rated.
pub async fn rating_change(db: &mut Db, player: PlayerKey, game: GameNumber) -> Result<Option<(f64, f64)>> {
    let read = "SELECT rating_before, rating_after FROM seats WHERE player = ? AND game = ? AND rating_after IS NOT NULL";
    sql_as!(read, player, game).fetch_optional(db).await
}

pub async fn set_rating_change(
    db: &mut Db,
    player: PlayerKey,
    game: GameNumber,
    change: Option<(f64, f64)>,
) -> Result<()> {
    let ((before, after), write) = (
        change.unzip(),
        "UPDATE seats SET rating_before = ?, rating_after = ? WHERE player = ? AND game = ?",
    );
    sql!(write, before, after, player, game).execute(db).await.map(drop)
}

/// The player's rating before and after each of their `most` latest rated games in a server, latest first.
pub async fn rating_changes(
    db: &mut Db,
    player: PlayerKey,
    server: ServerId,
    most: u32,
) -> Result<Vec<(f64, f64)>> {
    let read = "SELECT rating_before, rating_after FROM seats INDEXED BY rated_seats
         WHERE player = ? AND server = ? AND rating_after IS NOT NULL ORDER BY nth DESC LIMIT ?";
    sql_as!(read, player, server, most).fetch_all(db).await
}

/// When the player's latest rated game in the server ended.
pub async fn last_rated_at(db: &mut Db, player: PlayerKey, server: ServerId) -> Result<Option<Time>> {
    let read = "SELECT ended_at FROM seats INDEXED BY rated_seats
        WHERE player = ? AND server = ? AND rating_after IS NOT NULL ORDER BY nth DESC LIMIT 1";
    sql_scalar!(read, player, server).fetch_optional(db).await
}

pub async fn count_rated_games_since(
    db: &mut Db,
    player: PlayerKey,
    server: ServerId,
    game: GameNumber,
) -> Result<u32> {
    let read = "SELECT count(*) FROM seats INDEXED BY rated_seats WHERE player = ?1 AND server = ?2 AND rating_after IS NOT NULL
         AND nth > (SELECT nth FROM seats WHERE player = ?1 AND game = ?3)";
    sql_scalar!(read, player, server, game).fetch_one(db).await
}

/// Takes an erased player out of the next `most` of their games.
///
/// Solo games concern nobody else, so they are deleted. Other games keep only the player's key. A game in a
/// DM also loses its channel, whose id would identify the person.
pub async fn purge_games(db: &mut Db, player: PlayerKey, most: u32) -> Result<()> {
    let write = "DELETE FROM games
         WHERE number IN (SELECT game FROM seats WHERE player = ?1 ORDER BY game LIMIT ?2)
             AND (level IS NOT NULL OR x_player = o_player);
         UPDATE games SET version = version + 1, channel = 0, board_message = NULL, board_due = NULL, can_post = 0,
             has_clock = 0, locale = ''
         WHERE number IN (SELECT game FROM seats WHERE player = ?1 ORDER BY game LIMIT ?2) AND server IS NULL;
         DELETE FROM seats WHERE player = ?1 AND game IN (SELECT game FROM seats WHERE player = ?1 ORDER BY game LIMIT ?2)";
    sql!(write, player, most).execute(db).await.map(drop)
}
