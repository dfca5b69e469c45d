//! Opening, migrating and inspecting the database.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use futures_util::TryStreamExt;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::connection::Store;
use super::file::{FileError, create_private, lock, read_only};
use super::game_row::{read_game, select_games};
use super::people::{join_person, person_columns};
use super::shelf::Shelf;
use super::survey::{MIGRATOR, check_pages, latest_version, version};
use super::{backup, group_commit};

const READERS: u32 = 3;
/// The size that the WAL is cut back to whenever it starts over.
const WAL_LIMIT: &str = "4194304";

/// What [`inspect`] finds in a database whose file is sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Health {
    /// The next start will migrate it.
    pub outdated: bool,
    pub games: u32,
    /// What is wrong with each game that cannot be read.
    pub unreadable: Vec<String>,
}

impl Store {
    /// Opens the database for the one bot that may use it, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, FileError> {
        Self::open_with(path, &MIGRATOR).await
    }

    async fn open_with(path: &Path, migrator: &Migrator) -> Result<Self, FileError> {
        let lock = lock(path)?;
        match version_unless_lost(path, migrator).await? {
            0 if !path.exists() => drop(create_private(path).map_err(FileError::io(path))?),
            0 => {}
            old if old < latest_version(migrator) => backup::before_migration(path, old).await?,
            _ => {}
        }
        let options = SqliteConnectOptions::new().filename(path).disable_statement_logging();
        let for_writing = options
            .clone()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON")
            .pragma("temp_store", "MEMORY")
            .pragma("journal_size_limit", WAL_LIMIT);
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .idle_timeout(None)
                .max_lifetime(None)
                .test_before_acquire(false)
        };
        let writer = pool(1).connect_with(for_writing).await.map_err(FileError::sql(path))?;
        migrator.run(&writer).await.map_err(|cause| FileError::Migrate { path: path.into(), cause })?;
        let readers = pool(READERS).connect_lazy_with(options.read_only(true));
        let (saves, queue) = tokio::sync::mpsc::unbounded_channel();
        tokio::spawn(group_commit::run(writer.clone(), queue));
        Ok(Self {
            writer,
            readers,
            saves,
            wal_holds_erased: Arc::new(true.into()),
            is_damaged: Arc::default(),
            _lock: Arc::new(lock),
        })
    }
}

/// Checks the database without changing it, even while the bot runs. With nothing, it is still to be made.
pub async fn inspect(path: &Path) -> Result<Option<Health>, FileError> {
    let version = version_unless_lost(path, &MIGRATOR).await?;
    if version == 0 {
        return Ok(None);
    }
    let mut db = read_only(path).await?;
    check_pages(&mut db, path).await?;
    let count = sqlx::query_scalar("SELECT count(*) FROM games");
    let games = count.fetch_one(&mut db).await.map_err(FileError::sql(path))?;
    let outdated = version < latest_version(&MIGRATOR);
    let unreadable =
        if outdated { Vec::new() } else { unreadable_games(&mut db).await.map_err(FileError::sql(path))? };
    db.close().await.map_err(FileError::sql(path))?;
    Ok(Some(Health { outdated, games, unreadable }))
}

/// 0 for a database that is still to be made. One that is missing or empty beside its backups has been lost.
async fn version_unless_lost(path: &Path, migrator: &Migrator) -> Result<i64, FileError> {
    if fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        let mut db = read_only(path).await?;
        let version = version(&mut db, path, migrator).await?;
        db.close().await.map_err(FileError::sql(path))?;
        if version > 0 {
            return Ok(version);
        }
    }
    let shelf = Shelf::of(path);
    match backup::latest_whole(&shelf).await? {
        Some(backup) => Err(FileError::Lost { path: path.into(), backup, folder: shelf.folder }),
        None => Ok(0),
    }
}

async fn unreadable_games(db: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    let rows = sqlx::query(select_games!("ORDER BY g.number")).fetch(db);
    rows.try_filter_map(async |row| Ok(read_game(&row).err().map(|error| error.to_string())))
        .try_collect()
        .await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::file::beside;

    #[tokio::test]
    async fn a_backup_is_taken_before_a_migration() {
        let folder = tempfile::tempdir().unwrap();
        let (database, later) = (folder.path().join("senet.db"), folder.path().join("migrations"));
        Store::open(&database).await.unwrap().close().await;
        fs::create_dir(&later).unwrap();
        for released in
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap().map(Result::unwrap)
        {
            fs::copy(released.path(), later.join(released.file_name())).unwrap();
        }
        fs::write(later.join("9999_later.sql"), "CREATE TABLE later (x)").unwrap();

        Store::open_with(&database, &Migrator::new(later).await.unwrap()).await.unwrap().close().await;
        let backups: Vec<_> =
            fs::read_dir(beside(&database, ".backups")).unwrap().map(Result::unwrap).collect();
        assert_eq!(backups.len(), 1);
        assert_eq!(
            inspect(&backups[0].path()).await.unwrap(),
            Some(Health { outdated: false, games: 0, unreadable: Vec::new() })
        );
        assert!(matches!(inspect(&database).await, Err(FileError::Newer(_))));
    }
}
