//! The table of games that are about to begin.

use sqlx::Result;

use crate::base::{Db, Key};
use crate::game::Seed;

pub async fn seed(db: &mut Db, key: Key) -> Result<Option<Seed>> {
    sql_scalar!("SELECT seed FROM next_games WHERE key = ?", key).fetch_optional(db).await
}

pub async fn insert(db: &mut Db, key: Key, seed: Seed) -> Result<()> {
    sql!("INSERT INTO next_games (key, seed) VALUES (?, ?)", key, seed).execute(db).await.map(drop)
}

/// Returns whether it was there.
pub async fn delete(db: &mut Db, key: Key) -> Result<bool> {
    Ok(sql!("DELETE FROM next_games WHERE key = ?", key).execute(db).await?.rows_affected() == 1)
}

pub async fn delete_all(db: &mut Db) -> Result<()> {
    sql!("DELETE FROM next_games").execute(db).await.map(drop)
}
