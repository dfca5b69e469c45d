//! Checking a database without changing it, even while the bot runs.

use std::path::Path;

use sqlx::Connection;

use crate::app::listed::play;
use crate::base::{FileError, open_to_inspect};

/// What [`inspect`] finds in a database whose file is sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Health {
    /// The next start will migrate it.
    pub outdated: bool,
    pub games: u32,
    /// What is wrong with each game that cannot be read.
    pub unreadable: Vec<String>,
}

/// Returns `None` if the database has not been created yet.
pub async fn inspect(path: &Path) -> Result<Option<Health>, FileError> {
    let Some((mut db, outdated)) = open_to_inspect(path).await? else { return Ok(None) };
    let reading = async {
        let games = play::count_games(&mut db).await?;
        let unreadable = if outdated { Vec::new() } else { play::unreadable_games(&mut db).await? };
        db.close().await?;
        Ok(Some(Health { outdated, games, unreadable }))
    };
    reading.await.map_err(FileError::sql(path))
}
