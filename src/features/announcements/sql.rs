//! What is yet to be said unasked.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use crate::domain::{Job, Key, Month, News, ServerId};
use crate::game::Time;

impl<C: Connection> Rows<C> {
    /// One that makes no sense counts as none.
    pub(crate) async fn announcement(&mut self, key: Key) -> Result<Option<(ServerId, News)>> {
        let query = sqlx::query("SELECT * FROM announcements WHERE key = ?").bind(key);
        Ok(query.fetch_optional(self.db()).await?.as_ref().and_then(read_announcement))
    }
}

impl Writer {
    /// Adds it together with its job.
    pub(crate) async fn announce(&mut self, server: ServerId, news: News, now: Time) -> Result<()> {
        let (kind, subject, round) = match news {
            News::Digest(day) => ("digest", day, None),
            News::Champions(month) => ("champions", month.number(), None),
            News::Round(key, round) => ("round", key.get().cast_signed(), Some(round)),
            News::TournamentOver(key) => ("tournament", key.get().cast_signed(), None),
            News::Result(key) => ("result", key.get().cast_signed(), None),
        };
        let query = sqlx::query_scalar(
            "INSERT INTO announcements (key, server, kind, subject, round) VALUES (random(), ?, ?, ?, ?) RETURNING key",
        );
        let key = query.bind(server).bind(kind).bind(subject).bind(round).fetch_one(self.db()).await?;
        self.schedule(&[(Job::Announcement(key), Some(news.due(now)))]).await
    }

    pub(crate) async fn delete_announcement(&mut self, key: Key) -> Result<()> {
        sqlx::query("DELETE FROM announcements WHERE key = ?").bind(key).execute(self.db()).await?;
        self.schedule(&[(Job::Announcement(key), None)]).await
    }
}

fn read_announcement(row: &SqliteRow) -> Option<(ServerId, News)> {
    let (subject, key): (i64, Key) = (row.try_get("subject").ok()?, row.try_get("subject").ok()?);
    let news = match row.try_get("kind").ok()? {
        "digest" => News::Digest(subject),
        "champions" => News::Champions(Month::from_number(subject)?),
        "round" => News::Round(key, row.try_get("round").ok()?),
        "tournament" => News::TournamentOver(key),
        "result" => News::Result(key),
        _ => return None,
    };
    Some((row.try_get("server").ok()?, news))
}
