//! Loading and saving games.

use futures_util::TryStreamExt;
use sqlx::Result;
use sqlx::types::Json;
use sqlx_macros::FromRow;

use super::game_row::select_games;
use super::game_row::{Loaded, read_game, read_games};
use crate::base::{ChannelId, Db, GameNumber, Key, MessageId, PlayerKey, ServerId, Threads};
use crate::features::play::policy::{GameThread, SavedGame, Warning};
use crate::game::{Time, Verdict};

/// How far a game has come, for a feature that needs its result and not its moves.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct GameStatus {
    pub key: Key,
    pub number: GameNumber,
    pub has_ended: bool,
    /// This is also `None` if the game has been voided.
    pub winner: Option<PlayerKey>,
    pub was_played_out: bool,
    /// Each side's player, if they have chosen a move or pressed Throw.
    pub x_mover: Option<PlayerKey>,
    pub o_mover: Option<PlayerKey>,
}

pub async fn game(db: &mut Db, key: Key) -> Result<Option<Loaded>> {
    let rows = sql!(select_games!("WHERE g.key = ?"), key).fetch_all(&mut *db).await?;
    Ok(read_games(db, rows).await?.pop())
}

pub async fn game_numbered(db: &mut Db, number: GameNumber) -> Result<Option<Loaded>> {
    let rows = sql!(select_games!("WHERE g.number = ?"), number).fetch_all(&mut *db).await?;
    Ok(read_games(db, rows).await?.pop())
}

pub async fn exists(db: &mut Db, number: GameNumber) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM games WHERE number = ?)", number).fetch_one(db).await
}

pub async fn count_games(db: &mut Db) -> Result<u32> {
    sql_scalar!("SELECT count(*) FROM games").fetch_one(db).await
}

/// Returns the status of each game in `keys`, skipping any that has not begun.
pub async fn statuses(db: &mut Db, keys: &[Key]) -> Result<Vec<GameStatus>> {
    // In a log, `t` and `c` come only as a throw's flags for a press and a choice, after any `f`.
    let read = "SELECT key, number, ended_at IS NOT NULL AS has_ended, ending IS 'played-out' AS was_played_out,
             iif(log GLOB '*x[1-6][tc]*' OR log GLOB '*x[1-6]ft*', x_player, NULL) AS x_mover,
             iif(log GLOB '*o[1-6][tc]*' OR log GLOB '*o[1-6]ft*', o_player, NULL) AS o_mover,
             CASE WHEN voided_by IS NULL THEN CASE winner WHEN 'x' THEN x_player WHEN 'o' THEN o_player END END AS winner
         FROM games WHERE key IN (SELECT value FROM json_each(?))";
    sql_as!(read, as_json(keys)).fetch_all(db).await
}

/// The running games between two people in `channels`, or in their own threads there, the latest first.
pub async fn games_going_on(
    db: &mut Db,
    server: ServerId,
    channels: [ChannelId; 2],
    most: u32,
) -> Result<Vec<SavedGame>> {
    let read = select_games!(
        "WHERE g.number IN (
             SELECT number FROM games INDEXED BY running_games_by_server WHERE server = ?1 AND ended_at IS NULL
             AND x_player != o_player AND (channel IN (?2, ?3) OR parent IN (?2, ?3)) ORDER BY number DESC LIMIT ?4)
         ORDER BY g.number DESC"
    );
    let rows = sql!(read, server, channels[0], channels[1], most).fetch_all(&mut *db).await?;
    Ok(read_games(db, rows).await?.into_iter().flatten().collect())
}

/// Whether a move has been made after `since` in any of the server's running games.
pub async fn has_moves_since(db: &mut Db, server: ServerId, since: Time) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM games INDEXED BY running_games_by_server
         WHERE server = ? AND ended_at IS NULL AND revision > 0 AND waiting_since > ?)";
    sql_scalar!(read, server, since).fetch_one(db).await
}

/// How many of the games in `keys` the whole server has won, and lost, of those that count.
pub async fn crowd_score(db: &mut Db, keys: &[Key]) -> Result<(u32, u32)> {
    let read =
        "SELECT count(*) FILTER (WHERE winner = crowd), count(*) FILTER (WHERE winner != crowd) FROM games
         WHERE key IN (SELECT value FROM json_each(?)) AND voided_by IS NULL AND stakes != 'exposed'";
    sql_as!(read, as_json(keys)).fetch_one(db).await
}

fn as_json(keys: &[Key]) -> Json<Vec<i64>> {
    Json(keys.iter().map(|key| key.get().cast_signed()).collect())
}

/// The rematch of a game, while it is running.
pub async fn running_rematch(db: &mut Db, of: GameNumber) -> Result<Option<GameNumber>> {
    sql_scalar!("SELECT number FROM games WHERE rematch_of = ? AND ended_at IS NULL", of)
        .fetch_optional(db)
        .await
}

/// Every running game, and whether a tournament began it.
pub async fn all_running(db: &mut Db) -> Result<Vec<(Key, bool)>> {
    let read = "SELECT key, tournament IS NOT NULL FROM games INDEXED BY running_games_by_server WHERE ended_at IS NULL";
    sql_as!(read).fetch_all(db).await
}

/// The running games whose player to move has been warned.
pub async fn warned_games(db: &mut Db) -> Result<Vec<Key>> {
    let read =
        "SELECT key FROM games INDEXED BY running_games_by_server WHERE ended_at IS NULL AND warning = ?";
    sql_scalar!(read, Warning::Delivered).fetch_all(db).await
}

/// Reads every game, and says what is wrong with each that cannot be read.
pub async fn unreadable_games(db: &mut Db) -> Result<Vec<String>> {
    let rows = sql!(select_games!("ORDER BY g.number")).fetch(db);
    rows.try_filter_map(async |row| Ok(read_game(&row, None)?.err().map(|game| game.to_string())))
        .try_collect()
        .await
}

/// Inserts the game with its seats, and gives it its number.
pub async fn insert(db: &mut Db, saved: &mut SavedGame) -> Result<()> {
    let (game, terms, venue, round) =
        (&saved.game, saved.game.terms(), &saved.place.venue, saved.round.as_ref());
    let wins = saved.match_score.map(|score| score.wins).unwrap_or_default();
    let query = sql_scalar!(
        "INSERT INTO games (key, rules_revision, rules, pieces, streak_limit, clock, has_clock, rated, stakes, seed, salt,
             x_player, o_player, level, server, has_bot, rematch_of, began_at, crowd, given, first_to, x_wins, o_wins,
             tournament, revision, channel, locale, can_post, can_attach, waiting_since)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, '', 0, 0, 0) RETURNING number",
        saved.key, terms.revision(), terms.rules(), terms.pieces(), terms.streak_limit(), saved.clock, saved.has_clock,
        saved.asked_rated, saved.stakes, game.sealed_seed(), MessageId::new(game.salt()), saved.seats.x.player(),
        saved.seats.o.player(), saved.level(), venue.server, venue.has_bot, saved.rematch_of, game.began(),
        saved.crowd(), game.given() as u32, saved.match_score.map(|score| score.first_to), wins.x, wins.o,
        round.map(|round| round.tournament),
    );
    saved.number = query.fetch_one(&mut *db).await?;
    // Someone who plays both sides has one seat.
    for (_, person) in saved.people() {
        let write = "INSERT OR IGNORE INTO seats (player, game, server) VALUES (?, ?, ?)";
        sql!(write, person.key, saved.number, venue.server).execute(&mut *db).await?;
    }
    // `update` fills in the columns that change during a game, so that they are listed in one place only.
    update(db, saved, true).await.map(drop)
}

/// Writes the game as its next version. Returns false, and writes nothing, if the row has changed since the
/// game was loaded.
pub async fn update(db: &mut Db, saved: &mut SavedGame, log_has_changed: bool) -> Result<bool> {
    let (game, verdict, place, turn, round) =
        (&saved.game, saved.game.verdict(), &saved.place, saved.turn, saved.round.as_ref());
    let thread = match place.thread {
        GameThread::None | GameThread::Of(_) => None,
        GameThread::Due => Some(Threads::Possible),
        GameThread::Denied(why) => Some(why),
    };
    let query = sql!(
        "UPDATE games SET version = version + 1, revision = ?, log = ifnull(?, log), mover = ?, call_off_by = ?,
             pace = ?, speed_up = ?, ended_at = ?, winner = ?, ending = ?, analysed = ?,
             waiting_since = ?, deadline = ?, warning = ?, extended = ?, downtime_seen = ?,
             sealed_in = ?, channel = ?, locale = ?, can_post = ?, can_attach = ?, board_message = ?, edition = ?,
             board_due = ?, x_ping_due = ?, o_ping_due = ?, fallback_channel = ?, fallback_asked_by = ?,
             thread = ?, parent = ?, has_moved = ?, voided_by = ?, voided_own = ?,
             round_ends = ?, stakes = ?, fallback_is_shared = ?, unreached = ?, last_seen_in = ?, x_manages = ?, o_manages = ?
         WHERE number = ? AND version = ?",
        saved.revision, log_has_changed.then(|| game.log()), game.mover(), saved.call_off_by,
        game.terms().pace(), saved.pace_offer, saved.ended, verdict.and_then(Verdict::winner), verdict.map(Verdict::id), saved.analysed,
        turn.since, turn.deadline, turn.warning, turn.extended, saved.downtime_seen,
        Some(saved.sealed_in).filter(|&channel| channel != place.venue.channel),
        place.venue.channel, &place.venue.locale, place.venue.can_post, place.venue.can_attach, place.board, place.edition,
        place.board_due, place.pings_due.x, place.pings_due.o,
        place.fallback.map(|fallback| fallback.channel), place.fallback.map(|fallback| fallback.asked_by),
        thread, place.parent(), place.has_moved, saved.voided.map(|voided| voided.by), saved.voided.is_some_and(|voided| voided.is_own),
        round.map(|round| round.ends), saved.stakes, place.fallback.is_some_and(|fallback| fallback.is_shared),
        place.unreached.map(|it| it.side), place.unreached.map(|it| it.last_seen_in), place.managers.x, place.managers.o,
        saved.number, saved.version,
    );
    let is_written = query.execute(db).await?.rows_affected() == 1;
    saved.version += 1;
    Ok(is_written)
}

/// Marks a game that cannot be read as void, and leaves the rest of its row for the host to look at.
pub async fn mark_void(db: &mut Db, number: GameNumber, now: Time) -> Result<()> {
    let write =
        "UPDATE games SET version = version + 1, ended_at = ?, ending = 'void', winner = NULL, mover = NULL
         WHERE number = ? AND ended_at IS NULL";
    sql!(write, now, number).execute(db).await.map(drop)
}
