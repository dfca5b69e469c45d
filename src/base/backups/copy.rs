//! Consistent copies of the database, made while games go on.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::Connection;
use tempfile::TempPath;

use super::folder::BackupFolder;
use crate::base::{FileError, folder_of, read_only, require_intact, sync_folder};
use crate::game::Time;

const UNFINISHED: &str = ".senet.partial";
/// An unfinished copy that has not been written to for this long is taken to be abandoned.
const ABANDONED_AFTER: Duration = Duration::from_mins(10);

/// Copies the database to `target`, which must not exist. The copy gets that name only once it has been
/// checked.
pub async fn back_up(database: &Path, target: &Path) -> Result<(), FileError> {
    if target.symlink_metadata().is_ok() {
        return Err(FileError::Exists(target.into()));
    }
    put_in_place(checked_copy(database, target).await?, target)
}

/// Copies `source` to a temporary file beside `target`, which only its owner can read. Dropping the path
/// deletes the file.
pub(super) async fn checked_copy(source: &Path, target: &Path) -> Result<TempPath, FileError> {
    require_intact(source).await?;
    delete_abandoned_copies(folder_of(target));
    let prefix = format!("{}.", target.file_name().unwrap_or_default().display());
    let draft = tempfile::Builder::new().prefix(&prefix).suffix(UNFINISHED).tempfile_in(folder_of(target));
    let (file, copy) = draft.map_err(FileError::io(target))?.into_parts();
    let mut db = read_only(source).await?;
    let copying = sqlx::query("VACUUM INTO ?").bind(copy.to_string_lossy());
    copying.execute(&mut db).await.map_err(FileError::sql(target))?;
    db.close().await.map_err(FileError::sql(source))?;
    let synced = tokio::task::spawn_blocking(move || file.sync_all()).await;
    synced.map_err(std::io::Error::other).flatten().map_err(FileError::io(target))?;
    require_intact(&copy).await?;
    Ok(copy)
}

pub(super) fn put_in_place(copy: TempPath, target: &Path) -> Result<(), FileError> {
    copy.persist(target).map_err(|failure| FileError::io(target)(failure.error))?;
    sync_folder(folder_of(target));
    Ok(())
}

/// Abandoned copies hold private data, and the host does not know of them. Errors are ignored, because
/// failing to delete one must not stop a backup.
pub(super) fn delete_abandoned_copies(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || {
            Some(entry.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_else(|ahead| ahead.duration()))
        };
        if entry.file_name().to_string_lossy().contains(UNFINISHED) && age() > Some(ABANDONED_AFTER) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

pub async fn back_up_before_migration(database: &Path, version: i64) -> Result<(), FileError> {
    let target = BackupFolder::of(database).path_for(&format!("schema-{version}"))?;
    tracing::info!("backing up to {} before migrating", target.display());
    back_up(database, &target).await
}

/// Returns the latest undamaged backup or, if all are damaged, the latest one.
pub async fn latest_intact_backup(folder: &BackupFolder) -> Result<Option<PathBuf>, FileError> {
    let mut backups = folder.items()?;
    backups.retain(|item| item.path.extension().is_some_and(|extension| extension == "db"));
    // A date in the future comes from a wrong clock, so such backups rank as the oldest.
    backups.sort_by_key(|item| (item.date <= Time::now(), item.date, item.is_daily()));
    for backup in backups.iter().rev() {
        if require_intact(&backup.path).await.is_ok() {
            return Ok(Some(backup.path.clone()));
        }
    }
    Ok(backups.pop().map(|item| item.path))
}
