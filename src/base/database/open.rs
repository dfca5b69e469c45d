//! Opening and migrating the database.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use super::connection::{Database, Db};
use super::file::{FileError, create_private, lock, read_only};
use super::group_commit::GroupCommit;
use super::schema::{MIGRATOR, check_pages, latest_version, version};
use crate::base::{BackupFolder, Erasures, Mark, back_up_before_migration, latest_intact_backup};

const READERS: u32 = 3;
/// The size in bytes to which SQLite truncates the WAL when it resets it.
const WAL_LIMIT: &str = "4194304";

impl Database {
    /// Opens the database for the one bot that may use it, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, FileError> {
        Self::open_with(path, &MIGRATOR).await
    }

    async fn open_with(path: &Path, migrator: &Migrator) -> Result<Self, FileError> {
        let (lock, mark) = (lock(path)?, Mark::of(path).await?);
        match version_unless_lost(path, migrator).await? {
            0 if !path.exists() => drop(create_private(path).map_err(FileError::io(path))?),
            0 => {}
            old if old < latest_version(migrator) => back_up_before_migration(path, old).await?,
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
        let (group_commit, is_damaged) = (GroupCommit::start(writer.clone()), AtomicBool::default());
        Ok(Self {
            writer,
            readers,
            group_commit,
            mark,
            erasures: Erasures::of(path),
            wal_holds_erased: true.into(),
            is_damaged,
            _lock: lock,
        })
    }
}

/// Checks the file's pages without changing it. Returns a read-only connection, and whether the next start
/// will migrate the database. Returns `None` if the database has not been created yet.
pub async fn open_to_inspect(path: &Path) -> Result<Option<(Db, bool)>, FileError> {
    let version = version_unless_lost(path, &MIGRATOR).await?;
    if version == 0 {
        return Ok(None);
    }
    let mut db = read_only(path).await?;
    check_pages(&mut db, path).await?;
    Ok(Some((db, version < latest_version(&MIGRATOR))))
}

/// Returns the schema version, or 0 for a new database. Fails if the database is missing or empty but has
/// backups, since that means it has been lost.
async fn version_unless_lost(path: &Path, migrator: &Migrator) -> Result<i64, FileError> {
    if fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        let mut db = read_only(path).await?;
        let version = version(&mut db, path, migrator).await?;
        db.close().await.map_err(FileError::sql(path))?;
        if version > 0 {
            return Ok(version);
        }
    }
    let backups = BackupFolder::of(path);
    match latest_intact_backup(&backups).await? {
        Some(backup) => Err(FileError::Lost { path: path.into(), backup, folder: backups.folder }),
        None => Ok(0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::beside;

    #[tokio::test]
    async fn a_backup_is_taken_before_a_migration() {
        let folder = tempfile::tempdir().unwrap();
        let (database, later) = (folder.path().join("senet.db"), folder.path().join("migrations"));
        Database::open(&database).await.unwrap().close().await;
        fs::create_dir(&later).unwrap();
        for released in
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap().map(Result::unwrap)
        {
            fs::copy(released.path(), later.join(released.file_name())).unwrap();
        }
        fs::write(later.join("9999_later.sql"), "CREATE TABLE later (x)").unwrap();

        Database::open_with(&database, &Migrator::new(later).await.unwrap()).await.unwrap().close().await;
        let backups: Vec<_> =
            fs::read_dir(beside(&database, ".backups")).unwrap().map(Result::unwrap).collect();
        assert_eq!(backups.len(), 1);
        assert!(matches!(open_to_inspect(&backups[0].path()).await, Ok(Some((_, false)))));
        assert!(matches!(open_to_inspect(&database).await, Err(FileError::Newer(_))));
    }
}
