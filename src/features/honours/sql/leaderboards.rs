//! A server's rankings.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns;
use super::connection::{Connection, Rows, Writer};
use super::error::{Error, Result};
use super::people::{join_person, person_columns, read_person};
use crate::domain::{Leaderboard, PAGE_SIZE, Page, PlayerKey, Ranked, Ranking, ScoreChange, ServerId};
use crate::game::Time;

/// A query for the rows that [`read_ranked`] takes, from `s`, some of the standings of server `?1`.
macro_rules! select_ranked {
    ($standings:literal) => {
        concat!(
            "SELECT s.score, ifnull(r.wins, 0) AS wins, ifnull(r.losses, 0) AS losses, ",
            person_columns!("p"),
            " FROM (SELECT player, score FROM standings WHERE server = ?1 AND board = ?2 AND hidden = 0 ",
            $standings,
            ") s",
            join_person!("p", "s.player"),
            "LEFT JOIN ratings r ON r.player = s.player AND r.server = ?1 ORDER BY s.score DESC, s.player"
        )
    };
}

/// Each month has a board of its own.
fn board(ranking: Ranking, now: Time) -> String {
    match ranking {
        Ranking::Month => now.month().to_string(),
        Ranking::Daily => format!("daily-{}", now.month()),
        _ => ranking.id().into(),
    }
}

impl<C: Connection> Rows<C> {
    /// Ties share a rank, and among them whoever has been known to the bot longer comes first.
    pub(crate) async fn leaderboard(
        &mut self,
        server: ServerId,
        ranking: Ranking,
        page: i64,
        now: Time,
    ) -> Result<Leaderboard> {
        let board = board(ranking, now);
        let page = Page::nearest(page, self.count_above(server, &board, i64::MIN).await?, PAGE_SIZE);
        let skipped = (page.number - 1) * PAGE_SIZE;
        let query = sqlx::query(select_ranked!("ORDER BY score DESC, player LIMIT ?3 OFFSET ?4"));
        let found =
            query.bind(server).bind(&board).bind(PAGE_SIZE).bind(skipped).fetch_all(self.db()).await?;
        let mut rows: Vec<Ranked> = Vec::with_capacity(found.len());
        for (row, place) in found.iter().zip(skipped + 1..) {
            let score = row.try_get("score")?;
            let rank = match rows.last() {
                None => self.count_above(server, &board, score).await? + 1,
                Some(above) if above.score == score => above.rank,
                Some(_) => place,
            };
            rows.push(read_ranked(row, rank)?);
        }
        Ok(Leaderboard { page, rows })
    }

    /// The player's own row, unless they are not on the board or are hidden from it.
    pub(crate) async fn ranked(
        &mut self,
        server: ServerId,
        ranking: Ranking,
        player: PlayerKey,
        now: Time,
    ) -> Result<Option<Ranked>> {
        let board = board(ranking, now);
        let query = sqlx::query(select_ranked!("AND player = ?3")).bind(server).bind(&board).bind(player);
        let Some(row) = query.fetch_optional(self.db()).await? else { return Ok(None) };
        let rank = self.count_above(server, &board, row.try_get("score")?).await? + 1;
        read_ranked(&row, rank).map(Some)
    }

    /// Hidden members too.
    pub(crate) async fn count_rated(&mut self, server: ServerId) -> Result<u32> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM standings WHERE server = ? AND board = 'rating'");
        Ok(query.bind(server).fetch_one(self.db()).await?)
    }

    async fn count_above(&mut self, server: ServerId, board: &str, score: i64) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM standings WHERE server = ? AND board = ? AND hidden = 0 AND score > ?",
        );
        Ok(query.bind(server).bind(board).bind(score).fetch_one(self.db()).await?)
    }
}

impl Writer {
    pub(crate) async fn change_score(
        &mut self,
        player: PlayerKey,
        server: ServerId,
        (ranking, change): (Ranking, ScoreChange),
        now: Time,
    ) -> Result<()> {
        macro_rules! upsert {
            ($score:literal) => {
                concat!(
                    "INSERT INTO standings (player, server, board, score, hidden)
                     VALUES (?1, ?2, ?3, ?4, EXISTS (SELECT 1 FROM hidden_members WHERE player = ?1 AND server = ?2))
                     ON CONFLICT DO UPDATE SET score = ",
                    $score
                )
            };
        }
        let (sql, value) = match change {
            ScoreChange::To(value) => (upsert!("?4"), value),
            ScoreChange::AtLeast(value) => (upsert!("max(score, ?4)"), value),
            ScoreChange::AtMost(value) => (upsert!("min(score, ?4)"), value),
            ScoreChange::Add(value) => (upsert!("score + ?4"), value),
        };
        sqlx::query(sql)
            .bind(player)
            .bind(server)
            .bind(board(ranking, now))
            .bind(value)
            .execute(self.db())
            .await?;
        Ok(())
    }
}

fn read_ranked(row: &SqliteRow, rank: u32) -> Result<Ranked> {
    let person = read_person(row, "p")?.ok_or(Error::Nonsense("standings"))?;
    Ok(Ranked { rank, person, score: row.try_get("score")?, rated: columns::score(row)? })
}
