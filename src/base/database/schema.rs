//! Checks whether a file is our database, which schema version it has, and whether it is damaged.

use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::{Connection, SqliteConnection};

use super::file::{FileError, read_only};

pub static MIGRATOR: Migrator = sqlx_macros::migrate!("./migrations");

pub fn latest_version(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// Returns the last migration applied, or 0 for an empty database. Fails if the database belongs to another
/// program or to a newer version.
pub async fn version(db: &mut SqliteConnection, path: &Path, migrator: &Migrator) -> Result<i64, FileError> {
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

/// Runs SQLite's `quick_check`, which reads every page.
pub async fn check_pages(db: &mut SqliteConnection, path: &Path) -> Result<(), FileError> {
    let check = sqlx::query_scalar("PRAGMA quick_check(1)");
    let problem: String = check.fetch_one(db).await.map_err(FileError::sql(path))?;
    if problem == "ok" {
        return Ok(());
    }
    Err(FileError::Damaged { path: path.into(), problem: problem.lines().last().unwrap_or_default().into() })
}

/// Fails if the database is damaged, empty, another program's, or too new for this version.
pub async fn require_intact(path: &Path) -> Result<(), FileError> {
    let mut db = read_only(path).await?;
    if version(&mut db, path, &MIGRATOR).await? == 0 {
        return Err(FileError::Empty(path.into()));
    }
    check_pages(&mut db, path).await?;
    db.close().await.map_err(FileError::sql(path))
}
