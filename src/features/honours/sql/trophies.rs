//! The tables of trophies, and of the last month that has been crowned.

use sqlx::Result;
use sqlx::types::Json;
use sqlx_macros::FromRow;

use crate::app;
use crate::base::{Db, Key, Month, PlayerKey, ServerId, invalid_column};
use crate::features::honours::policy::{Candidate, Title, Trophy};
use crate::features::people::{self, Person};
use crate::game::Time;

/// A trophy, before the name of its tournament has been looked up.
#[derive(Debug, FromRow)]
pub struct TrophyRow {
    server: ServerId,
    pub holder: Person,
    pub month: Option<Month>,
    wins: Option<u32>,
    tournament: Option<Key>,
    won_at: Time,
}

macro_rules! select_trophies {
    ($condition:literal) => {
        concat!(
            "SELECT t.*, ",
            people::person_sql!("t.player"),
            " AS holder FROM trophies t WHERE ",
            $condition,
            " ORDER BY won_at DESC, t.player"
        )
    };
}

/// Returns the player's trophies, latest first.
pub async fn trophies_of(db: &mut Db, player: PlayerKey) -> Result<Vec<Trophy>> {
    let rows = sql_as!(select_trophies!("t.player = ?"), player).fetch_all(&mut *db).await?;
    with_titles(db, rows).await
}

/// Returns the server's trophies, latest first.
pub async fn trophies_in(db: &mut Db, server: ServerId) -> Result<Vec<TrophyRow>> {
    sql_as!(select_trophies!("t.server = ?"), server).fetch_all(db).await
}

pub async fn with_titles(db: &mut Db, rows: Vec<TrophyRow>) -> Result<Vec<Trophy>> {
    let mut trophies = Vec::new();
    for TrophyRow { server, holder, month, wins, tournament, won_at } in rows {
        let title = match (month.zip(wins), tournament) {
            (Some((month, wins)), _) => Title::Month { month, wins },
            (None, Some(key)) => Title::Tournament(app::tournament_name(db, key).await?.unwrap_or_default()),
            (None, None) => return Err(invalid_column("tournament")),
        };
        trophies.push(Trophy { server, holder, title, won: won_at });
    }
    Ok(trophies)
}

/// The server, month and wins of each month that the player has won.
pub async fn months_won(db: &mut Db, player: PlayerKey) -> Result<Vec<(ServerId, Month, u32)>> {
    sql_as!("SELECT server, month, wins FROM trophies WHERE player = ? AND month IS NOT NULL", player)
        .fetch_all(db)
        .await
}

/// Deletes the month's trophies, and returns the players who held them, with their wins.
pub async fn take_month_trophies(
    db: &mut Db,
    server: ServerId,
    month: Month,
) -> Result<Vec<(PlayerKey, u32)>> {
    sql_as!("DELETE FROM trophies WHERE server = ? AND month = ? RETURNING player, wins", server, month)
        .fetch_all(db)
        .await
}

pub async fn add_month_trophy(
    db: &mut Db,
    server: ServerId,
    month: Month,
    champion: Candidate,
) -> Result<()> {
    let write = "INSERT INTO trophies (server, player, month, wins, won_at) VALUES (?, ?, ?, ?, ?)";
    sql!(write, server, champion.player, month, champion.wins, month.next().begins())
        .execute(db)
        .await
        .map(drop)
}

/// Gives the tournament's trophy to each of `champions`, and takes it from anyone else. Someone who has it
/// already keeps its date.
pub async fn set_tournament_trophies(
    db: &mut Db,
    server: ServerId,
    tournament: Key,
    champions: &[PlayerKey],
    now: Time,
) -> Result<()> {
    let write = "DELETE FROM trophies WHERE server = ?1 AND tournament = ?2 AND player NOT IN (SELECT value FROM json_each(?3));
         INSERT INTO trophies (server, tournament, player, won_at) SELECT ?1, ?2, value, ?4 FROM json_each(?3)
         WHERE value NOT IN (SELECT player FROM trophies WHERE server = ?1 AND tournament = ?2)";
    sql!(write, server, tournament, Json(champions), now).execute(db).await.map(drop)
}

/// The number of the last month that has been crowned, or 0.
pub async fn last_crowned(db: &mut Db) -> Result<i64> {
    sql_scalar!("SELECT month FROM crowned").fetch_one(db).await
}

pub async fn set_last_crowned(db: &mut Db, month: Month) -> Result<()> {
    sql!("UPDATE crowned SET month = ?", month).execute(db).await.map(drop)
}
