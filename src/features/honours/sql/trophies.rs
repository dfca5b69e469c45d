//! The champions of months and of tournaments.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::connection::{Connection, Rows, Writer};
use super::error::{Error, Result};
use super::people::{join_person, person_columns, read_person};
use crate::domain::{Key, Month, PlayerKey, ServerId, Title, Trophy};
use crate::game::Time;

macro_rules! select_trophies {
    ($($rest:expr),*) => {
        concat!(
            "SELECT t.*, (SELECT name FROM tournaments WHERE key = t.tournament) AS tournament_name, ",
            person_columns!("p"),
            " FROM trophies t",
            join_person!("p", "t.player"),
            $($rest),*
        )
    };
}

macro_rules! in_the_hall {
    () => {
        "WHERE t.server = ?1 AND NOT EXISTS (SELECT 1 FROM hidden_members h WHERE h.player = t.player AND h.server = ?1) "
    };
}

impl<C: Connection> Rows<C> {
    /// Latest first.
    pub(crate) async fn trophies(&mut self, player: PlayerKey) -> Result<Vec<Trophy>> {
        let query = sqlx::query(select_trophies!("WHERE t.player = ? ORDER BY won_at DESC")).bind(player);
        query.fetch_all(self.db()).await?.iter().map(read_trophy).collect()
    }

    pub(crate) async fn count_hall_of_fame(&mut self, server: ServerId) -> Result<u32> {
        let query = sqlx::query_scalar(concat!("SELECT count(*) FROM trophies t ", in_the_hall!()));
        Ok(query.bind(server).fetch_one(self.db()).await?)
    }

    /// Latest first, without those of hidden members.
    pub(crate) async fn hall_of_fame(
        &mut self,
        server: ServerId,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Trophy>> {
        let query = sqlx::query(select_trophies!(
            in_the_hall!(),
            "ORDER BY won_at DESC, t.player LIMIT ?2 OFFSET ?3"
        ));
        query.bind(server).bind(most).bind(skip).fetch_all(self.db()).await?.iter().map(read_trophy).collect()
    }

    pub(crate) async fn champions_of(&mut self, server: ServerId, month: Month) -> Result<Vec<Trophy>> {
        let query = sqlx::query(select_trophies!(in_the_hall!(), "AND month = ?2 ORDER BY t.player"));
        query.bind(server).bind(month.number()).fetch_all(self.db()).await?.iter().map(read_trophy).collect()
    }

    /// The number of the last month that has been crowned, or 0.
    pub(crate) async fn last_crowned(&mut self) -> Result<i64> {
        Ok(sqlx::query_scalar("SELECT month FROM crowned").fetch_one(self.db()).await?)
    }

    /// Each server's boards of wins for the months after the one numbered `after` and before `before`.
    pub(crate) async fn monthly_boards(
        &mut self,
        after: i64,
        before: Month,
    ) -> Result<Vec<(ServerId, Month)>> {
        let query = sqlx::query_as(
            "SELECT DISTINCT server, CAST(board AS INTEGER) FROM standings
             WHERE CAST(board AS INTEGER) > ? AND CAST(board AS INTEGER) < ?",
        );
        let boards: Vec<(ServerId, i64)> =
            query.bind(after).bind(before.number()).fetch_all(self.db()).await?;
        Ok(boards
            .into_iter()
            .filter_map(|(server, month)| Some((server, Month::from_number(month)?)))
            .collect())
    }
}

impl Writer {
    /// Gives the month to those with the most wins, of those who hold it already or are neither hidden nor barred.
    pub(crate) async fn crown(&mut self, server: ServerId, month: Month) -> Result<()> {
        let holders = sqlx::query_scalar(
            "SELECT json_group_array(player) FROM trophies WHERE server = ? AND month = ?",
        );
        let holders: String = holders.bind(server).bind(month.number()).fetch_one(self.db()).await?;
        let query = sqlx::query(
            "DELETE FROM trophies WHERE server = ?1 AND month = ?2;
             WITH eligible AS (
                 SELECT player, score FROM standings s WHERE server = ?1 AND board = CAST(?2 AS TEXT)
                 AND (player IN (SELECT value FROM json_each(?4))
                     OR hidden = 0 AND NOT EXISTS (SELECT 1 FROM bars WHERE player = s.player AND server = ?1)))
             INSERT INTO trophies (server, player, month, wins, won_at)
             SELECT ?1, player, ?2, score, ?3 FROM eligible WHERE score = (SELECT max(score) FROM eligible)",
        );
        query
            .bind(server)
            .bind(month.number())
            .bind(month.next().begins())
            .bind(holders)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn set_last_crowned(&mut self, month: Month) -> Result<()> {
        sqlx::query("UPDATE crowned SET month = ?").bind(month.number()).execute(self.db()).await?;
        Ok(())
    }

    /// Gives the tournament's trophy to `player`, or to nobody.
    pub(crate) async fn set_trophy(
        &mut self,
        server: ServerId,
        tournament: Key,
        player: Option<PlayerKey>,
        now: Time,
    ) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM trophies WHERE server = ?1 AND tournament = ?2;
             INSERT INTO trophies (server, tournament, player, won_at) SELECT ?1, ?2, player, ?4 FROM people WHERE player = ?3",
        );
        query.bind(server).bind(tournament).bind(player).bind(now).execute(self.db()).await?;
        Ok(())
    }
}

fn read_trophy(row: &SqliteRow) -> Result<Trophy> {
    let title = match row.try_get::<Option<i64>, _>("month")?.and_then(Month::from_number) {
        Some(month) => Title::Month { month, wins: row.try_get("wins")? },
        None => Title::Tournament(row.try_get("tournament_name")?),
    };
    let holder = read_person(row, "p")?.ok_or(Error::Nonsense("trophies"))?;
    Ok(Trophy { server: row.try_get("server")?, holder, title, won: row.try_get("won_at")? })
}
