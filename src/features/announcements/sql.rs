//! The table of announcements that have yet to arrive.

use sqlx::Result;

use super::policy::Announcement;
use crate::base::{Db, Key, Month, ServerId, readable};

/// Returns `None` if the row is missing or damaged.
pub async fn announcement(db: &mut Db, key: Key) -> Result<Option<(ServerId, Announcement)>> {
    let rows = sql!("SELECT server, kind, subject, round FROM announcements WHERE key = ?", key)
        .fetch_all(db)
        .await?;
    Ok(readable(&rows).pop().and_then(|(server, kind, subject, round): (_, String, i64, Option<u8>)| {
        let key = Key::new(subject.cast_unsigned());
        let announcement = match &*kind {
            "digest" => Announcement::Digest(subject),
            "champions" => Announcement::Champions(Month::from_number(subject)?),
            "round" => Announcement::Round(key, round?),
            "tournament" => Announcement::TournamentOver(key),
            "result" => Announcement::GameOver(key),
            _ => return None,
        };
        Some((server, announcement))
    }))
}

pub async fn insert(db: &mut Db, server: ServerId, announcement: Announcement) -> Result<Key> {
    let (kind, subject, round) = match announcement {
        Announcement::Digest(day) => ("digest", day, None),
        Announcement::Champions(month) => ("champions", month.number(), None),
        Announcement::Round(key, round) => ("round", key.get().cast_signed(), Some(round)),
        Announcement::TournamentOver(key) => ("tournament", key.get().cast_signed(), None),
        Announcement::GameOver(key) => ("result", key.get().cast_signed(), None),
    };
    let write = "INSERT INTO announcements (key, server, kind, subject, round) VALUES (random(), ?, ?, ?, ?) RETURNING key";
    sql_scalar!(write, server, kind, subject, round).fetch_one(db).await
}

pub async fn delete(db: &mut Db, key: Key) -> Result<()> {
    sql!("DELETE FROM announcements WHERE key = ?", key).execute(db).await.map(drop)
}

pub async fn delete_all_for(db: &mut Db, server: ServerId) -> Result<()> {
    sql!("DELETE FROM announcements WHERE server = ?", server).execute(db).await.map(drop)
}
