//! Telling what a file is: ours, of which version, and whether it is whole.

use std::path::Path;
use std::sync::LazyLock;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{Connection, SqlSafeStr, SqliteConnection};

use super::file::{FileError, read_only};

const MIGRATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

pub(super) static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migrations = MIGRATIONS.iter().map(|&(stem, sql)| {
        let numbered = stem.split_once('_').and_then(|(number, name)| Some((number.parse().ok()?, name)));
        let (version, name) = numbered.expect("a migration is named like 0001_name.sql");
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
});

pub(super) fn latest_version(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The last migration applied, or 0 in an empty database. It refuses one that is not ours to open.
pub(super) async fn version(
    db: &mut SqliteConnection,
    path: &Path,
    migrator: &Migrator,
) -> Result<i64, FileError> {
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

/// Reads every page.
pub(super) async fn check_pages(db: &mut SqliteConnection, path: &Path) -> Result<(), FileError> {
    let check = sqlx::query_scalar("PRAGMA quick_check(1)");
    let problem: String = check.fetch_one(db).await.map_err(FileError::sql(path))?;
    if problem == "ok" {
        return Ok(());
    }
    Err(FileError::Damaged { path: path.into(), problem: problem.lines().last().unwrap_or_default().into() })
}

/// Fails unless the file is a whole database that this version can open, and not an empty one.
pub(super) async fn require_whole(path: &Path) -> Result<(), FileError> {
    let mut db = read_only(path).await?;
    if version(&mut db, path, &MIGRATOR).await? == 0 {
        return Err(FileError::Empty(path.into()));
    }
    check_pages(&mut db, path).await?;
    db.close().await.map_err(FileError::sql(path))
}
