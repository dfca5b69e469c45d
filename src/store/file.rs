//! The database as a file: opening, locking, migrating and inspecting it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{Store, backup};

static MIGRATOR: Migrator = sqlx::migrate!();
const READERS: u32 = 3;
/// The size that the WAL is cut back to whenever it starts over.
const WAL_LIMIT: &str = "4194304";

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("another bot is already running on {0}; stop it first")]
    InUse(PathBuf),
    #[error(
        "{0} was written by a newer version of senet, and has been left untouched; upgrade, or restore a backup"
    )]
    Newer(PathBuf),
    #[error("{0} is another program's database, and has been left untouched; point DATABASE_URL elsewhere")]
    Foreign(PathBuf),
    #[error("there is no database at {0}; check DATABASE_URL")]
    Missing(PathBuf),
    #[error("{0} already exists; name a new file")]
    Exists(PathBuf),
    #[error("{path} is damaged ({problem}); restore a backup")]
    Damaged { path: PathBuf, problem: String },
    #[error("cannot use {path}: {cause}")]
    Io { path: PathBuf, cause: std::io::Error },
    #[error("cannot use {path}: {cause}")]
    Sql { path: PathBuf, cause: sqlx::Error },
    #[error("cannot migrate {path}: {cause}")]
    Migrate { path: PathBuf, cause: MigrateError },
}

impl FileError {
    pub(super) fn io(path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(super) fn sql(path: &Path) -> impl Fn(sqlx::Error) -> Self {
        move |cause| Self::Sql { path: path.into(), cause }
    }
}

/// What [`inspect`] finds in a sound database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    /// The next start will migrate it.
    pub outdated: bool,
    pub games: u32,
}

impl Store {
    /// Opens the database for the one bot that may use it, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, FileError> {
        Self::open_with(path, &MIGRATOR).await
    }

    async fn open_with(path: &Path, migrator: &Migrator) -> Result<Self, FileError> {
        let lock = lock(path)?;
        if path.exists() {
            let mut db = read_only(path).await?;
            let version = version(&mut db, path, migrator).await?;
            db.close().await.map_err(FileError::sql(path))?;
            if version > 0 && version < latest_version(migrator) {
                backup::before_migration(path, version).await?;
            }
        } else {
            create_private(path).map_err(FileError::io(path))?;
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
        Ok(Self { writer, readers, wal_holds_erased: Arc::new(true.into()), _lock: Arc::new(lock) })
    }
}

/// Checks the database without changing it, even while the bot runs.
pub async fn inspect(path: &Path) -> Result<Health, FileError> {
    let mut db = read_only(path).await?;
    let version = version(&mut db, path, &MIGRATOR).await?;
    let check = sqlx::query_scalar("PRAGMA quick_check(1)");
    let problem: String = check.fetch_one(&mut db).await.map_err(FileError::sql(path))?;
    if problem != "ok" {
        return Err(FileError::Damaged { path: path.into(), problem });
    }
    let count = sqlx::query_scalar("SELECT count(*) FROM games");
    let games =
        if version == 0 { 0 } else { count.fetch_one(&mut db).await.map_err(FileError::sql(path))? };
    Ok(Health { outdated: version < latest_version(&MIGRATOR), games })
}

pub(super) async fn read_only(path: &Path) -> Result<SqliteConnection, FileError> {
    if !path.exists() {
        return Err(FileError::Missing(path.into()));
    }
    let options = SqliteConnectOptions::new().filename(path).read_only(true).disable_statement_logging();
    options.connect().await.map_err(FileError::sql(path))
}

/// An empty file that only its owner can read: it will hold the seeds of running games.
pub(super) fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// `path` with `suffix` added to its name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The lock is on a file of its own, because closing any handle on the database itself would drop
/// SQLite's locks. The system releases it however the process ends.
fn lock(database: &Path) -> Result<File, FileError> {
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder).map_err(FileError::io(folder))?;
    }
    let path = beside(&fs::canonicalize(database).unwrap_or_else(|_| database.into()), ".lock");
    let file = File::options().append(true).create(true).open(&path).map_err(FileError::io(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(FileError::InUse(database.into())),
        Err(TryLockError::Error(cause)) => Err(FileError::Io { path, cause }),
    }
}

fn latest_version(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The last migration applied, or 0 in an empty database. It refuses one that is not ours to open.
async fn version(db: &mut SqliteConnection, path: &Path, migrator: &Migrator) -> Result<i64, FileError> {
    const OURS: i64 = 0x5345_4E54;
    let survey = sqlx::query_as(
        "SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations')
         FROM pragma_application_id",
    );
    match survey.fetch_one(&mut *db).await.map_err(FileError::sql(path))? {
        (0, 0) => return Ok(0),
        (OURS, _) => {}
        _ => return Err(FileError::Foreign(path.into())),
    }
    let last = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let version: i64 = last.fetch_one(db).await.map_err(FileError::sql(path))?;
    if version > latest_version(migrator) { Err(FileError::Newer(path.into())) } else { Ok(version) }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(inspect(&backups[0].path()).await.unwrap(), Health { outdated: false, games: 0 });
        assert!(matches!(inspect(&database).await, Err(FileError::Newer(_))));
    }
}
