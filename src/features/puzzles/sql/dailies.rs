//! The tables of the daily: its puzzles, people's runs through them, and the runs that count in a server.

use sqlx::Result;
use sqlx::types::Json;
use sqlx_macros::FromRow;

use crate::base::{ChannelId, Db, PlayerKey, ServerId, StoredPuzzle, invalid_column, readable};
use crate::engine::{IN_A_SET, Puzzle};
use crate::features::people::{self, Person};
use crate::features::puzzles::policy::{Daily, DailyRun};
use crate::rules::House;

/// A run without its puzzles.
#[derive(Debug, FromRow)]
pub struct RunSummary {
    #[sqlx(flatten)]
    pub daily: Daily,
    pub answers: Vec<u8>,
    pub solved: Option<u32>,
    pub shared_in: Option<ChannelId>,
}

pub async fn daily_set(db: &mut Db, daily: Daily) -> Result<Option<[Puzzle; IN_A_SET]>> {
    let read = |stored: Json<Vec<StoredPuzzle>>| {
        stored.iter().map(StoredPuzzle::read).collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    let found =
        sql_scalar!("SELECT puzzles FROM daily_sets WHERE day = ? AND rules = ?", daily.day, daily.rules)
            .fetch_optional(db)
            .await?;
    found.map(|stored| read(stored).ok_or_else(|| invalid_column("puzzles"))).transpose()
}

/// Does nothing if the day already has a set for these rules.
pub async fn add_daily_set(db: &mut Db, daily: Daily, puzzles: &[Puzzle]) -> Result<()> {
    let stored: Vec<_> = puzzles.iter().map(StoredPuzzle::of).collect();
    let write = "INSERT OR IGNORE INTO daily_sets (day, rules, puzzles) VALUES (?, ?, ?)";
    sql!(write, daily.day, daily.rules, Json(stored)).execute(db).await.map(drop)
}

pub async fn run(db: &mut Db, player: PlayerKey, daily: Daily) -> Result<Option<DailyRun>> {
    let read = "SELECT answers FROM daily_runs WHERE player = ? AND day = ? AND rules = ?";
    let found: Option<Vec<u8>> =
        sql_scalar!(read, player, daily.day, daily.rules).fetch_optional(&mut *db).await?;
    let Some(answers) = found else { return Ok(None) };
    let answers = answers
        .into_iter()
        .map(House::new)
        .collect::<Option<_>>()
        .ok_or_else(|| invalid_column("answers"))?;
    Ok(Some(DailyRun {
        daily,
        puzzles: daily_set(db, daily).await?.ok_or_else(|| invalid_column("day"))?,
        answers,
    }))
}

/// Returns the player's runs, latest first.
pub async fn runs(db: &mut Db, player: PlayerKey) -> Result<Vec<RunSummary>> {
    sql_as!("SELECT * FROM daily_runs WHERE player = ? ORDER BY day DESC", player).fetch_all(db).await
}

/// The dailies in which the player has answered some puzzles but not all, latest first.
pub async fn half_done(db: &mut Db, player: PlayerKey) -> Result<Vec<Daily>> {
    let read = "SELECT * FROM daily_runs WHERE player = ? AND solved IS NULL AND length(answers) > 0 ORDER BY day DESC";
    sql_as!(read, player).fetch_all(db).await
}

pub async fn write_run(db: &mut Db, player: PlayerKey, run: &DailyRun) -> Result<()> {
    let answers: Vec<u8> = run.answers.iter().map(|house| house.number()).collect();
    let write = "REPLACE INTO daily_runs (player, day, rules, answers, solved) VALUES (?, ?, ?, ?, ?)";
    sql!(write, player, run.daily.day, run.daily.rules, answers, run.score()).execute(db).await.map(drop)
}

/// Notes the channel where the run was last shared. Returns whether that changed anything.
pub async fn set_run_shared(
    db: &mut Db,
    player: PlayerKey,
    daily: Daily,
    channel: Option<ChannelId>,
) -> Result<bool> {
    let write = "UPDATE daily_runs SET shared_in = ?4 WHERE player = ?1 AND day = ?2 AND rules = ?3 AND shared_in IS NOT ?4";
    Ok(sql!(write, player, daily.day, daily.rules, channel).execute(db).await?.rows_affected() == 1)
}

/// The days whose daily the player has finished, latest first.
pub async fn days_finished(db: &mut Db, player: PlayerKey) -> Result<Vec<i64>> {
    let read =
        "SELECT DISTINCT day FROM daily_runs WHERE player = ? AND solved IS NOT NULL ORDER BY day DESC";
    sql_scalar!(read, player).fetch_all(db).await
}

/// The days on which somebody in the server finished the daily, latest first.
pub async fn server_days(db: &mut Db, server: ServerId) -> Result<Vec<i64>> {
    sql_scalar!("SELECT day FROM daily_days WHERE server = ? ORDER BY day DESC", server).fetch_all(db).await
}

pub async fn add_server_day(db: &mut Db, server: ServerId, day: i64) -> Result<()> {
    sql!("INSERT OR IGNORE INTO daily_days (server, day) VALUES (?, ?)", server, day)
        .execute(db)
        .await
        .map(drop)
}

/// Who finished that day's daily in the server, with their scores, the best first.
pub async fn entries(db: &mut Db, server: ServerId, day: i64) -> Result<Vec<(Person, u32)>> {
    let read = concat!(
        "SELECT ",
        people::person_sql!("e.player"),
        ", solved FROM daily_entries e WHERE server = ? AND day = ? ORDER BY solved DESC, e.player"
    );
    Ok(readable(&sql!(read, server, day).fetch_all(db).await?))
}

/// Returns whether it is the player's first entry of that day in that server.
pub async fn add_entry(
    db: &mut Db,
    server: ServerId,
    day: i64,
    player: PlayerKey,
    solved: u32,
) -> Result<bool> {
    let write = "INSERT OR IGNORE INTO daily_entries (server, day, player, solved) VALUES (?, ?, ?, ?)";
    Ok(sql!(write, server, day, player, solved).execute(db).await?.rows_affected() == 1)
}

/// The server, day and score of each of the player's entries.
pub async fn entries_of(db: &mut Db, player: PlayerKey) -> Result<Vec<(ServerId, i64, u32)>> {
    sql_as!("SELECT server, day, solved FROM daily_entries WHERE player = ?", player).fetch_all(db).await
}

/// Deletes what ties the runs from before `day` to a server or a channel.
pub async fn sweep_dailies_before(db: &mut Db, day: i64) -> Result<()> {
    let write = "DELETE FROM daily_entries WHERE day < ?1;
        UPDATE daily_runs SET shared_in = NULL WHERE day < ?1 AND shared_in IS NOT NULL";
    sql!(write, day).execute(db).await.map(drop)
}

pub async fn delete_dailies(db: &mut Db, player: PlayerKey) -> Result<()> {
    sql!("DELETE FROM daily_runs WHERE player = ?1; DELETE FROM daily_entries WHERE player = ?1", player)
        .execute(db)
        .await
        .map(drop)
}

/// Deletes what the server's scores and streak are made from. The runs belong to their players.
pub async fn delete_dailies_in(db: &mut Db, server: ServerId) -> Result<()> {
    let write = "DELETE FROM daily_entries WHERE server = ?1; DELETE FROM daily_days WHERE server = ?1";
    sql!(write, server).execute(db).await.map(drop)
}
