//! The database as a file: its errors, its lock and the files beside it.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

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
    #[error("there is no file at {0}")]
    NoBackup(PathBuf),
    #[error("{0} is empty")]
    Empty(PathBuf),
    #[error(
        "{path} is missing or empty, though it has backups. To go on from the latest, run `senet restore {backup}`. \
         To start anew, move the folder {folder} away"
    )]
    Lost { path: PathBuf, backup: PathBuf, folder: PathBuf },
    #[error("{0} already exists; name a new file")]
    Exists(PathBuf),
    #[error("{path} is damaged ({problem}); use `senet restore` with a backup from before that")]
    Damaged { path: PathBuf, problem: String },
    #[error("cannot use {path}: {cause}")]
    Io { path: PathBuf, cause: std::io::Error },
    #[error("cannot use {path}: {cause}")]
    Sql { path: PathBuf, cause: sqlx::Error },
    #[error("cannot migrate {path}: {cause}")]
    Migrate { path: PathBuf, cause: MigrateError },
}

impl FileError {
    pub fn io(path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub fn sql(path: &Path) -> impl Fn(sqlx::Error) -> Self {
        move |cause| match primary_code(&cause) {
            Some(CORRUPT) => Self::Damaged { path: path.into(), problem: cause.to_string() },
            _ => Self::Sql { path: path.into(), cause },
        }
    }
}

const CORRUPT: u32 = 11;
const NOT_A_DATABASE: u32 = 26;

fn primary_code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xff)
}

pub fn is_corruption(error: &sqlx::Error) -> bool {
    matches!(primary_code(error), Some(CORRUPT | NOT_A_DATABASE))
}

pub async fn read_only(path: &Path) -> Result<SqliteConnection, FileError> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(FileError::Missing(path.into())),
        // Opening an empty database would delete its WAL, which may hold the only data left.
        Ok(file) if file.len() == 0 => return Err(FileError::Empty(path.into())),
        _ => {}
    }
    let options = SqliteConnectOptions::new().filename(path).disable_statement_logging();
    // A crash during the switch to WAL leaves a journal, which only a writable connection can roll back.
    if beside(&resolved(path), "-journal").exists() {
        let undo = async {
            let mut db = options.connect().await?;
            sqlx::query("SELECT 1 FROM sqlite_schema").execute(&mut db).await?;
            db.close().await
        };
        undo.await.map_err(FileError::sql(path))?;
    }
    // A backup inherits `secure_delete`, and without it could hold stale copies of rows.
    let options = options.read_only(true).pragma("secure_delete", "ON");
    // The cache is small because these connections read each page once, and the allocator would keep a full
    // cache's memory.
    options.pragma("cache_size", "64").connect().await.map_err(FileError::sql(path))
}

/// Creates an empty file that only its owner can read, because it will hold the seeds of running games.
pub fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Returns `path` with `suffix` added to its file name.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename last through a power cut, on systems that allow it.
pub fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// Follows symlinks, because SQLite keeps its other files beside the real database, not beside a link to it.
pub fn resolved(database: &Path) -> PathBuf {
    fs::canonicalize(database).unwrap_or_else(|_| database.into())
}

pub fn lock_path(database: &Path) -> PathBuf {
    beside(&resolved(database), ".lock")
}

/// The lock is on a file of its own, because closing any handle on the database itself would drop
/// SQLite's locks. The system releases it however the process ends.
pub fn lock(database: &Path) -> Result<File, FileError> {
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder).map_err(FileError::io(folder))?;
    }
    let path = lock_path(database);
    // Windows cannot lock a file that is open only for appending.
    let file =
        File::options().read(true).append(true).create(true).open(&path).map_err(FileError::io(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(FileError::InUse(database.into())),
        Err(TryLockError::Error(cause)) => Err(FileError::Io { path, cause }),
    }
}
