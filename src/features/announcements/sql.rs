//! The table of announcements that have yet to arrive.

use sqlx::Result;

use super::policy::Announcement;
use crate::base::{Db, Key, Month, ServerId, readable};
use crate::game::Time;

/// An announcement that has yet to arrive.
pub struct Queued {
    pub server: ServerId,
    pub announcement: Announcement,
    pub due_at: Option<Time>,
}

/// Returns `None` if the row is missing or damaged.
pub async fn announcement(db: &mut Db, key: Key) -> Result<Option<Queued>> {
    let rows = sql!("SELECT server, kind, subject, round, due_at FROM announcements WHERE key = ?", key)
        .fetch_all(db)
        .await?;
    Ok(readable(&rows).pop().and_then(
        |(server, kind, subject, round, due_at): (_, String, i64, Option<u8>, _)| {
            let key = Key::new(subject.cast_unsigned());
            let announcement = match &*kind {
                "welcome" => Announcement::Welcome,
                "morning" => Announcement::Morning(subject),
                "soon" => Announcement::StartingSoon(key),
                "champions" | "restored-champions" => Announcement::Champions {
                    month: Month::from_number(subject)?,
                    is_restored: kind != "champions",
                },
                "new-champions" => Announcement::NewChampions(Month::from_number(subject)?),
                "moved" => Announcement::GameMoved(key),
                "round" => Announcement::Round(key, round?),
                "tournament" => Announcement::TournamentOver(key),
                "result" => Announcement::GameOver(key),
                _ => return None,
            };
            Some(Queued { server, announcement, due_at })
        },
    ))
}

pub async fn insert(
    db: &mut Db,
    server: ServerId,
    announcement: Announcement,
    due_at: Option<Time>,
) -> Result<Key> {
    let (kind, subject, round) = match announcement {
        Announcement::Welcome => ("welcome", 0, None),
        Announcement::Morning(day) => ("morning", day, None),
        Announcement::StartingSoon(key) => ("soon", key.get().cast_signed(), None),
        Announcement::Champions { month, is_restored: false } => ("champions", month.number(), None),
        Announcement::Champions { month, is_restored: true } => ("restored-champions", month.number(), None),
        Announcement::NewChampions(month) => ("new-champions", month.number(), None),
        Announcement::GameMoved(key) => ("moved", key.get().cast_signed(), None),
        Announcement::Round(key, round) => ("round", key.get().cast_signed(), Some(round)),
        Announcement::TournamentOver(key) => ("tournament", key.get().cast_signed(), None),
        Announcement::GameOver(key) => ("result", key.get().cast_signed(), None),
    };
    let write = "INSERT INTO announcements (key, server, kind, subject, round, due_at) VALUES (random(), ?, ?, ?, ?, ?) RETURNING key";
    sql_scalar!(write, server, kind, subject, round, due_at).fetch_one(db).await
}

pub async fn has_yet_to_name_champions(db: &mut Db, server: ServerId, month: Month) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM announcements
         WHERE server = ? AND kind IN ('champions', 'restored-champions') AND subject = ?)";
    sql_scalar!(read, server, month).fetch_one(db).await
}

/// Notes that a channel has refused the announcement, and returns when that first happened.
pub async fn note_refusal(db: &mut Db, key: Key, now: Time) -> Result<Option<Time>> {
    let write = "UPDATE announcements SET refused_since = ifnull(refused_since, ?) WHERE key = ? RETURNING refused_since";
    sql_scalar!(write, now, key).fetch_optional(db).await
}

pub async fn delete(db: &mut Db, key: Key) -> Result<()> {
    sql!("DELETE FROM announcements WHERE key = ?", key).execute(db).await.map(drop)
}

pub async fn delete_all_due(db: &mut Db, now: Time) -> Result<()> {
    sql!("DELETE FROM announcements WHERE ifnull(due_at, 0) <= ?", now).execute(db).await.map(drop)
}

pub async fn delete_all_for(db: &mut Db, server: ServerId) -> Result<()> {
    sql!("DELETE FROM announcements WHERE server = ?", server).execute(db).await.map(drop)
}
