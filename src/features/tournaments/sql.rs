//! The tables of tournaments, each of which is read and written whole.

use sqlx::Result;
use sqlx::types::Json;
use sqlx_macros::FromRow;

use super::policy::{
    Format, Pairing, PairingState, Presence, Repeat, RoundLength, SeriesStop, Stage, Tournament,
};
use crate::base::{Db, Key, PlayerKey, ServerId};
use crate::features::people;
use crate::features::play::{self, RoundGame};
use crate::game::Seed;

stored_as_text! {
    Format => "league swiss knockout arena",
    RoundLength => "30m 45m 1h 8h 1d 2d 3d 7d 14d 21d",
    Repeat => "never weekly monthly",
    SeriesStop => "empty limit channel",
    Stage => "open running finished too-few stranded cancelled",
    Presence => "in left absent removed",
}

#[derive(FromRow)]
struct PairingRow {
    key: Key,
    round: u8,
    one: Option<PlayerKey>,
    other: Option<PlayerKey>,
    seed: Option<Seed>,
    walkover: Option<PlayerKey>,
    is_dropped: bool,
}

/// Call this in a snapshot or a transaction, so that the tournament's parts agree.
pub async fn tournament(db: &mut Db, key: Key) -> Result<Option<Tournament>> {
    let found: Option<Tournament> =
        sql_as!("SELECT * FROM tournaments WHERE key = ?", key).fetch_optional(&mut *db).await?;
    let Some(found) = found else { return Ok(None) };
    let read = concat!(
        "SELECT e.*, ",
        people::person_sql!("e.player"),
        " AS seat FROM entrants e WHERE tournament = ? ORDER BY seed"
    );
    let entrants = sql_as!(read, key).fetch_all(&mut *db).await?;
    let rows: Vec<PairingRow> =
        sql_as!("SELECT * FROM pairings WHERE tournament = ? ORDER BY round, place", key)
            .fetch_all(&mut *db)
            .await?;
    let games = play::statuses(db, &rows.iter().map(|row| row.key).collect::<Vec<_>>()).await?;
    let pairing = |PairingRow { key, round, one, other, seed, walkover, is_dropped }| {
        let game = games.iter().find(|game| game.key == key);
        let state = match (game, seed) {
            _ if is_dropped => PairingState::Dropped,
            _ if walkover.is_some() => PairingState::Unplayed(walkover),
            (Some(game), _) if game.was_played_out => PairingState::PlayedOut(game.winner),
            (Some(game), _) if game.has_ended => PairingState::Played(game.winner),
            (Some(_), _) => PairingState::Playing,
            (None, Some(seed)) => PairingState::Unsealed(seed),
            (None, None) => PairingState::Unplayed(None),
        };
        let movers = game.map_or([None; 2], |game| [game.x_mover, game.o_mover]);
        Pairing { key, round, players: [one, other], state, movers }
    };
    Ok(Some(Tournament { entrants, pairings: rows.into_iter().map(pairing).collect(), ..found }))
}

pub async fn tournament_name(db: &mut Db, key: Key) -> Result<Option<String>> {
    sql_scalar!("SELECT name FROM tournaments WHERE key = ?", key).fetch_optional(db).await
}

/// Returns `None` if the game goes on as an ordinary one, because its tournament was cancelled or ended early.
pub async fn round_of_game(db: &mut Db, game: Key) -> Result<Option<RoundGame>> {
    let read = "SELECT t.key, name, format = 'arena', round_ends FROM pairings p JOIN tournaments t ON t.key = p.tournament
         WHERE p.key = ? AND NOT is_dropped AND stage != 'cancelled'";
    let row = sql_as!(read, game).fetch_optional(db).await?;
    Ok(row.map(|(tournament, name, is_in_an_arena, ends)| RoundGame {
        tournament,
        name,
        is_in_an_arena,
        ends,
    }))
}

pub async fn count_unfinished(db: &mut Db, server: Option<ServerId>) -> Result<usize> {
    let read = "SELECT count(*) FROM tournaments WHERE server = ? AND stage IN ('open', 'running')";
    sql_scalar!(read, server).fetch_one(db).await.map(|count: u32| count as usize)
}

pub async fn has_a_series(db: &mut Db, server: Option<ServerId>) -> Result<bool> {
    let read =
        "SELECT EXISTS (SELECT 1 FROM tournaments WHERE server = ? AND stage = 'open' AND repeat != 'never')";
    sql_scalar!(read, server).fetch_one(db).await
}

/// The other tournament of the same series that has yet to start.
pub async fn next_in_series(db: &mut Db, after: &Tournament) -> Result<Option<Tournament>> {
    let read = "SELECT key FROM tournaments WHERE server = ? AND series = ? AND key != ? AND stage = 'open'";
    let keys = sql_scalar!(read, after.venue.server, after.series, after.key).fetch_all(&mut *db).await?;
    Ok(all_of(db, keys).await?.pop())
}

/// The server's running tournaments, then its open ones, the soonest first, and then the last that has ended.
pub async fn current(db: &mut Db, server: ServerId) -> Result<Vec<Tournament>> {
    let read = "SELECT key FROM tournaments WHERE server = ?1 AND (stage IN ('open', 'running') OR key = (
             SELECT key FROM tournaments WHERE server = ?1 AND stage IN ('finished', 'stranded') ORDER BY round_ends DESC LIMIT 1))
         ORDER BY stage != 'running', stage != 'open', starts_at";
    let keys = sql_scalar!(read, server).fetch_all(&mut *db).await?;
    all_of(db, keys).await
}

/// The tournaments that the player has entered: all of them, or those that are not over.
pub async fn entered_by(db: &mut Db, player: PlayerKey, with_past: bool) -> Result<Vec<Tournament>> {
    let read = "SELECT key FROM entrants JOIN tournaments ON key = tournament
         WHERE player = ? AND (? OR stage IN ('open', 'running')) ORDER BY starts_at DESC";
    let keys = sql_scalar!(read, player, with_past).fetch_all(&mut *db).await?;
    all_of(db, keys).await
}

pub async fn all_running(db: &mut Db) -> Result<Vec<Tournament>> {
    let keys = sql_scalar!("SELECT key FROM tournaments WHERE stage = 'running'").fetch_all(&mut *db).await?;
    all_of(db, keys).await
}

/// The running tournaments that the player was in before erasing their data.
pub async fn left_by_erasing(db: &mut Db, player: PlayerKey) -> Result<Vec<Key>> {
    sql_scalar!("SELECT tournament FROM former_entrants WHERE player = ?", player).fetch_all(db).await
}

/// Notes under the key `heir` each running Swiss that an erased player has results in.
pub async fn pass_on_entries(db: &mut Db, player: PlayerKey, heir: PlayerKey) -> Result<()> {
    let write = "UPDATE former_entrants SET player = ?2 WHERE player = ?1;
        INSERT OR IGNORE INTO former_entrants (player, tournament) SELECT ?2, key FROM entrants JOIN tournaments ON key = tournament
        WHERE player = ?1 AND stage = 'running' AND format = 'swiss'";
    sql!(write, player, heir).execute(db).await.map(drop)
}

pub async fn sweep_former_entrants(db: &mut Db) -> Result<()> {
    let write = "DELETE FROM former_entrants WHERE (SELECT stage FROM tournaments WHERE key = tournament) IS NOT 'running'";
    sql!(write).execute(db).await.map(drop)
}

pub async fn has_entered_any(db: &mut Db, player: PlayerKey) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM entrants WHERE player = ?)", player).fetch_one(db).await
}

pub async fn tournament_of_pairing(db: &mut Db, pairing: Key) -> Result<Option<Tournament>> {
    let keys =
        sql_scalar!("SELECT tournament FROM pairings WHERE key = ?", pairing).fetch_all(&mut *db).await?;
    Ok(all_of(db, keys).await?.pop())
}

async fn all_of(db: &mut Db, keys: Vec<Key>) -> Result<Vec<Tournament>> {
    let mut tournaments = Vec::new();
    for key in keys {
        tournaments.extend(tournament(db, key).await?);
    }
    Ok(tournaments)
}

pub async fn insert(db: &mut Db, tournament: &Tournament) -> Result<()> {
    let Tournament {
        key, plan, venue, thread_of, threads, starts_at, series, series_began, empty_runs, ..
    } = tournament;
    let query = sql!(
        "INSERT INTO tournaments (key, name, format, rounds, round_length, rules, pieces, streak_limit, pace, clock,
             rated, repeat, zone, server, channel, locale, has_bot, can_post, can_attach, thread_of, threads, starts_at,
             series, series_began, empty_runs)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        key, &plan.name, plan.format, plan.rounds, plan.round_length,
        plan.terms.rules(), plan.terms.pieces(), plan.terms.streak_limit(), plan.terms.pace(), plan.clock, plan.rated, plan.repeat, &plan.zone,
        venue.server, venue.channel, &venue.locale, venue.has_bot, venue.can_post, venue.can_attach, thread_of, threads, starts_at,
        series, series_began, empty_runs,
    );
    query.execute(db).await.map(drop)
}

/// The tournament must have been read in this transaction.
pub async fn update(db: &mut Db, tournament: &Tournament) -> Result<()> {
    let Tournament {
        key,
        stage,
        last_round,
        round_ends,
        downtime_seen,
        series_stop,
        notice,
        edition,
        is_cut_short,
        ..
    } = tournament;
    let write = "UPDATE tournaments SET stage = ?2, last_round = ?3, round_ends = ?4, downtime_seen = ?5, series_stop = ?6,
         notice = ?7, edition = ?8, is_cut_short = ?9 WHERE key = ?1";
    sql!(
        write,
        key,
        stage,
        last_round,
        round_ends,
        downtime_seen,
        series_stop,
        notice,
        edition,
        is_cut_short
    )
    .execute(&mut *db)
    .await?;

    let entrants: Vec<_> = tournament
        .entrants
        .iter()
        .map(|entrant| (entrant.player, entrant.presence.to_string(), entrant.is_champion))
        .collect();
    let pairing = |pairing: &Pairing| {
        let (seed, walkover) = match pairing.state {
            PairingState::Unsealed(seed) => (Some(hex::encode(seed.0)), None),
            PairingState::Unplayed(winner) => (None, winner),
            _ => (None, None),
        };
        (
            pairing.key.get().cast_signed(),
            pairing.round,
            pairing.players[0],
            pairing.players[1],
            seed,
            walkover,
            pairing.state == PairingState::Dropped,
        )
    };
    let pairings: Vec<_> = tournament.pairings.iter().map(pairing).collect();
    // The rows are sent as JSON, so that any number of them take one trip to SQLite's thread. This cannot be
    // joined to the query above: sqlx stops binding once the numbers that the statements skip outnumber the
    // values.
    let write = "DELETE FROM entrants WHERE tournament = ?1;
         INSERT INTO entrants (tournament, player, seed, presence, is_champion)
         SELECT ?1, value ->> 0, key, value ->> 1, value ->> 2 FROM json_each(?2);
         REPLACE INTO pairings (key, tournament, round, place, one, other, seed, walkover, is_dropped)
         SELECT value ->> 0, ?1, value ->> 1, key, value ->> 2, value ->> 3, unhex(value ->> 4), value ->> 5, value ->> 6
         FROM json_each(?3)";
    sql!(write, key, Json(entrants), Json(pairings)).execute(db).await.map(drop)
}

/// Returns the players who had entered them.
pub async fn delete_tournaments_in(db: &mut Db, server: ServerId) -> Result<Vec<PlayerKey>> {
    let write = "DELETE FROM entrants WHERE tournament IN (SELECT key FROM tournaments WHERE server = ?1) RETURNING player;
         DELETE FROM pairings WHERE tournament IN (SELECT key FROM tournaments WHERE server = ?1);
         DELETE FROM tournaments WHERE server = ?1";
    sql_scalar!(write, server).fetch_all(db).await
}
