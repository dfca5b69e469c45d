//! The tables of servers' settings, bars and hidden members.

use sqlx::Result;
use sqlx::types::Json;

use super::policy::ServerConfig;
use crate::base::{Db, PlayerKey, ServerId};
use crate::features::people::{self, Person};

/// SQL for the language that the server `$server` has set. Other features put it into their own queries.
macro_rules! language_sql {
    ($server:literal) => {
        concat!("(SELECT language FROM servers WHERE servers.server = ", $server, ")")
    };
}
pub(crate) use language_sql;

/// Returns the defaults outside a server, and in a server that has set nothing.
pub async fn config(db: &mut Db, server: Option<ServerId>) -> Result<ServerConfig> {
    Ok(sql_as!("SELECT * FROM servers WHERE server = ?", server)
        .fetch_optional(db)
        .await?
        .unwrap_or_default())
}

pub async fn write_config(db: &mut Db, server: ServerId, config: &ServerConfig) -> Result<()> {
    let query = sql!(
        "REPLACE INTO servers (server, rules, pieces, clock, pace, language, timezone, channels, streak_limit, threads,
            panel, announcements, locale)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        server, config.rules, config.pieces, config.clock, config.pace, &config.language, &config.timezone,
        Json(&config.channels), config.streak_limit, config.threads, config.panel, config.announcements, &config.locale,
    );
    query.execute(db).await.map(drop)
}

pub async fn is_barred(db: &mut Db, player: PlayerKey, server: Option<ServerId>) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM bars WHERE player = ? AND server = ?)", player, server)
        .fetch_one(db)
        .await
}

pub async fn barred_in(db: &mut Db, player: PlayerKey) -> Result<Vec<ServerId>> {
    sql_scalar!("SELECT server FROM bars WHERE player = ?", player).fetch_all(db).await
}

/// Returns whether that changed anything.
pub async fn set_barred(db: &mut Db, server: ServerId, player: PlayerKey, barred: bool) -> Result<bool> {
    let write = if barred {
        "INSERT OR IGNORE INTO bars (player, server) VALUES (?, ?)"
    } else {
        "DELETE FROM bars WHERE player = ? AND server = ?"
    };
    Ok(sql!(write, player, server).execute(db).await?.rows_affected() == 1)
}

/// Whether the player is hidden or barred, and so left out of the server's leaderboards and announcements.
pub async fn is_unlisted(db: &mut Db, server: ServerId, player: PlayerKey) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM hidden_members WHERE player = ?1 AND server = ?2)
        OR EXISTS (SELECT 1 FROM bars WHERE player = ?1 AND server = ?2)";
    sql_scalar!(read, player, server).fetch_one(db).await
}

pub async fn unlisted(db: &mut Db, server: ServerId) -> Result<Vec<PlayerKey>> {
    let read =
        "SELECT player FROM hidden_members WHERE server = ?1 UNION SELECT player FROM bars WHERE server = ?1";
    sql_scalar!(read, server).fetch_all(db).await
}

pub async fn hidden_in(db: &mut Db, player: PlayerKey) -> Result<Vec<ServerId>> {
    sql_scalar!("SELECT server FROM hidden_members WHERE player = ?", player).fetch_all(db).await
}

/// The hidden members who have not erased their data, the longest known first.
pub async fn hidden_members(db: &mut Db, server: ServerId) -> Result<Vec<Person>> {
    let read = concat!(
        "SELECT ",
        people::person_sql!("h.player"),
        " FROM hidden_members h WHERE server = ? ORDER BY h.player"
    );
    let members: Vec<Option<Person>> = sql_scalar!(read, server).fetch_all(db).await?;
    Ok(members.into_iter().flatten().collect())
}

/// Returns whether that changed anything.
pub async fn set_hidden(db: &mut Db, server: ServerId, player: PlayerKey, hidden: bool) -> Result<bool> {
    let write = if hidden {
        "INSERT OR IGNORE INTO hidden_members (player, server) VALUES (?, ?)"
    } else {
        "DELETE FROM hidden_members WHERE player = ? AND server = ?"
    };
    Ok(sql!(write, player, server).execute(db).await?.rows_affected() == 1)
}

pub async fn is_barred_or_hidden_anywhere(db: &mut Db, player: PlayerKey) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM bars WHERE player = ?1) OR EXISTS (SELECT 1 FROM hidden_members WHERE player = ?1)";
    sql_scalar!(read, player).fetch_one(db).await
}

pub async fn pass_on_restrictions(db: &mut Db, player: PlayerKey, heir: PlayerKey) -> Result<()> {
    let write = "UPDATE hidden_members SET player = ?2 WHERE player = ?1; UPDATE bars SET player = ?2 WHERE player = ?1";
    sql!(write, player, heir).execute(db).await.map(drop)
}

/// Deletes the server's settings, bars and hidden members. Returns the players whom those named.
pub async fn delete_server(db: &mut Db, server: ServerId) -> Result<Vec<PlayerKey>> {
    let write = "DELETE FROM servers WHERE server = ?1;
         DELETE FROM bars WHERE server = ?1 RETURNING player;
         DELETE FROM hidden_members WHERE server = ?1 RETURNING player";
    sql_scalar!(write, server).fetch_all(db).await
}
