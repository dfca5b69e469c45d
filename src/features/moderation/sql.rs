//! The log of what managers have done.

use sqlx::sqlite::SqliteRow;
use sqlx::{Result, Row};

use super::policy::{Deed, LogEntry, Target};
use crate::base::{Db, Key, PlayerKey, ServerId};
use crate::features::people;
use crate::game::Time;

macro_rules! select_deeds {
    ($rest:literal) => {
        concat!(
            "SELECT d.*, ",
            people::person_sql!("d.manager"),
            " AS manager_seat, ",
            people::person_sql!("d.member"),
            " AS member_seat FROM deeds d ",
            $rest
        )
    };
}

stored_as_text!(Deed => "void void-own bar unbar hide unhide reset-ratings start-tournament end-tournament cancel-tournament");

impl sqlx::FromRow<'_, SqliteRow> for LogEntry {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let target = match (
            row.try_get::<Option<PlayerKey>, _>("member")?,
            row.try_get("game")?,
            row.try_get("tournament")?,
        ) {
            (Some(_), ..) => Target::Member(row.try_get("member_seat")?),
            (_, Some(game), _) => Target::Game(game),
            (.., Some(name)) => Target::Tournament(name),
            _ => Target::Server,
        };
        let (server, at) = (row.try_get("server")?, row.try_get("at")?);
        Ok(Self { server, at, manager: row.try_get("manager_seat")?, deed: row.try_get("deed")?, target })
    }
}

pub async fn count(db: &mut Db, server: ServerId) -> Result<u32> {
    sql_scalar!("SELECT count(*) FROM deeds WHERE server = ?", server).fetch_one(db).await
}

pub async fn entry(db: &mut Db, id: Key) -> Result<Option<LogEntry>> {
    sql_as!(select_deeds!("WHERE id = ?"), id).fetch_optional(db).await
}

/// Returns the server's entries, latest first.
pub async fn entries(db: &mut Db, server: ServerId, skip: u32, most: u32) -> Result<Vec<LogEntry>> {
    sql_as!(select_deeds!("WHERE server = ? ORDER BY id DESC LIMIT ? OFFSET ?"), server, most, skip)
        .fetch_all(db)
        .await
}

/// What the player has done as a manager, and what has been done to them.
pub async fn entries_about(db: &mut Db, player: PlayerKey) -> Result<Vec<LogEntry>> {
    sql_as!(select_deeds!("WHERE manager = ?1 OR member = ?1 ORDER BY id DESC"), player).fetch_all(db).await
}

pub async fn insert(
    db: &mut Db,
    server: ServerId,
    manager: PlayerKey,
    deed: Deed,
    target: Target<PlayerKey>,
    now: Time,
) -> Result<Key> {
    let (member, game, tournament) = match target {
        Target::Server => (None, None, None),
        Target::Member(member) => (Some(member), None, None),
        Target::Game(game) => (None, Some(game), None),
        Target::Tournament(name) => (None, None, Some(name)),
    };
    let write = "INSERT INTO deeds (server, at, manager, deed, member, game, tournament) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id";
    sql_scalar!(write, server, now, manager, deed, member, game, tournament).fetch_one(db).await
}

/// Deletes the entries up to `until`. Returns the players whom they named.
pub async fn delete_until(db: &mut Db, until: Time) -> Result<Vec<PlayerKey>> {
    sql_as!("DELETE FROM deeds WHERE at <= ? RETURNING manager, member", until).fetch_all(db).await.map(named)
}

/// Returns the players whom the log named.
pub async fn delete_log_of(db: &mut Db, server: ServerId) -> Result<Vec<PlayerKey>> {
    sql_as!("DELETE FROM deeds WHERE server = ? RETURNING manager, member", server)
        .fetch_all(db)
        .await
        .map(named)
}

fn named(entries: Vec<(PlayerKey, Option<PlayerKey>)>) -> Vec<PlayerKey> {
    entries.into_iter().flat_map(|(manager, member)| [Some(manager), member]).flatten().collect()
}
