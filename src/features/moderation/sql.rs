//! Bars, blocks, and the log of what managers have done.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{one_of, required};
use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use super::people::{join_person, person_columns, read_seat};
use crate::domain::{Deed, LogEntry, Object, PlayerKey, Seat, ServerId};
use crate::game::Time;

macro_rules! select_deeds {
    ($rest:literal) => {
        concat!(
            "SELECT d.*, ",
            person_columns!("doer"),
            ", ",
            person_columns!("subject"),
            " FROM deeds d",
            join_person!("doer", "d.manager"),
            join_person!("subject", "d.member"),
            $rest
        )
    };
}

impl<C: Connection> Rows<C> {
    /// The servers that have barred the player.
    pub(crate) async fn bars(&mut self, player: PlayerKey) -> Result<Vec<ServerId>> {
        Ok(sqlx::query_scalar("SELECT server FROM bars WHERE player = ?")
            .bind(player)
            .fetch_all(self.db())
            .await?)
    }

    pub(crate) async fn is_barred(&mut self, player: PlayerKey, server: Option<ServerId>) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM bars WHERE player = ? AND server = ?)");
        Ok(query.bind(player).bind(server).fetch_one(self.db()).await?)
    }

    pub(crate) async fn has_blocked(&mut self, player: PlayerKey, other: PlayerKey) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM blocks WHERE player = ? AND blocked = ?)");
        Ok(query.bind(player).bind(other).fetch_one(self.db()).await?)
    }

    /// Those whom the player has blocked.
    pub(crate) async fn blocks(&mut self, player: PlayerKey) -> Result<Vec<(PlayerKey, Seat)>> {
        let query = sqlx::query(concat!(
            "SELECT blocked, ",
            person_columns!("p"),
            " FROM blocks b",
            join_person!("p", "b.blocked"),
            "WHERE b.player = ? ORDER BY blocked"
        ));
        let rows = query.bind(player).fetch_all(self.db()).await?;
        rows.iter().map(|row| Ok((row.try_get("blocked")?, read_seat(row, "p")?))).collect()
    }

    pub(crate) async fn count_deeds(&mut self, server: ServerId) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT count(*) FROM deeds WHERE server = ?");
        Ok(query.bind(server).fetch_one(self.db()).await?)
    }

    /// Latest first.
    pub(crate) async fn deeds(&mut self, server: ServerId, skip: u32, most: u32) -> Result<Vec<LogEntry>> {
        let query = sqlx::query(select_deeds!("WHERE server = ? ORDER BY id DESC LIMIT ? OFFSET ?"));
        query.bind(server).bind(most).bind(skip).fetch_all(self.db()).await?.iter().map(read_deed).collect()
    }

    /// What the player has done as a manager, and what has been done to them.
    pub(crate) async fn deeds_about(&mut self, player: PlayerKey) -> Result<Vec<(ServerId, LogEntry)>> {
        let query = sqlx::query(select_deeds!("WHERE manager = ?1 OR member = ?1 ORDER BY id DESC"));
        let rows = query.bind(player).fetch_all(self.db()).await?;
        rows.iter().map(|row| Ok((row.try_get("server")?, read_deed(row)?))).collect()
    }
}

impl Writer {
    /// Whether that is news.
    pub(crate) async fn set_barred(
        &mut self,
        server: ServerId,
        player: PlayerKey,
        barred: bool,
    ) -> Result<bool> {
        let sql = if barred {
            "INSERT OR IGNORE INTO bars (player, server) VALUES (?, ?)"
        } else {
            "DELETE FROM bars WHERE player = ? AND server = ?"
        };
        Ok(sqlx::query(sql).bind(player).bind(server).execute(self.db()).await?.rows_affected() == 1)
    }

    pub(crate) async fn set_blocked(
        &mut self,
        player: PlayerKey,
        other: PlayerKey,
        blocked: bool,
    ) -> Result<()> {
        let sql = if blocked {
            "INSERT OR IGNORE INTO blocks (player, blocked) VALUES (?, ?)"
        } else {
            "DELETE FROM blocks WHERE player = ? AND blocked = ?"
        };
        sqlx::query(sql).bind(player).bind(other).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn log(
        &mut self,
        server: ServerId,
        manager: PlayerKey,
        deed: Deed,
        object: Object<PlayerKey>,
        now: Time,
    ) -> Result<()> {
        let (member, game, tournament) = match object {
            Object::Server => (None, None, None),
            Object::Member(member) => (Some(member), None, None),
            Object::Game(game) => (None, Some(game), None),
            Object::Tournament(name) => (None, None, Some(name)),
        };
        let query = sqlx::query(
            "INSERT INTO deeds (server, at, manager, deed, member, game, tournament) VALUES (?, ?, ?, ?, ?, ?, ?)",
        );
        let query = query.bind(server).bind(now).bind(manager).bind(deed.id());
        query.bind(member).bind(game).bind(tournament).execute(self.db()).await?;
        Ok(())
    }

    /// Also forgets whoever was kept only for the log.
    pub(crate) async fn delete_deeds(&mut self, until: Time) -> Result<()> {
        let query = sqlx::query_as("DELETE FROM deeds WHERE at <= ? RETURNING manager, member").bind(until);
        let named: Vec<(PlayerKey, Option<PlayerKey>)> = query.fetch_all(self.db()).await?;
        for (manager, member) in named {
            for player in [manager].into_iter().chain(member) {
                self.drop_if_unused(player).await?;
            }
        }
        Ok(())
    }
}

fn read_deed(row: &SqliteRow) -> Result<LogEntry> {
    let member: Option<PlayerKey> = row.try_get("member")?;
    let object = match (member, row.try_get("game")?, row.try_get("tournament")?) {
        (Some(_), ..) => Object::Member(read_seat(row, "subject")?),
        (_, Some(game), _) => Object::Game(game),
        (.., Some(name)) => Object::Tournament(name),
        _ => Object::Server,
    };
    let deed = required(row, "deed", one_of(Deed::ALL, Deed::id))?;
    Ok(LogEntry { at: row.try_get("at")?, manager: read_seat(row, "doer")?, deed, object })
}
