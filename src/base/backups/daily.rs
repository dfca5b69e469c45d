//! A backup for each day, kept for a week.

use std::fs;
use std::path::Path;

use super::copy::{back_up, delete_abandoned_copies};
use super::folder::{BackupFile, BackupFolder};
use crate::base::{FileError, folder_of, require_intact};
use crate::game::Time;

const DAYS_KEPT: i64 = 7;

/// Makes today's backup unless an undamaged one exists, and then deletes the backups that are a week old.
pub async fn back_up_daily(database: &Path, now: Time) -> Result<(), FileError> {
    let backups = BackupFolder::of(database);
    let (unfinished, items): (Vec<_>, Vec<_>) =
        backups.items()?.into_iter().partition(BackupFile::is_unfinished);
    unfinished.iter().try_for_each(delete)?;
    delete_abandoned_copies(folder_of(database));
    if !has_backup_for_today(&items, now).await {
        back_up(database, &backups.free_path(&now.date())?).await?;
    }
    // Old backups are deleted last, so that they survive if a full disk or a damaged database stops the new
    // one.
    for item in items {
        match now.day() - item.date.day() {
            DAYS_KEPT.. => delete(&item)?,
            // A host's wrong clock has named it, and under that name it would outlive its week.
            ..-1 => {
                let dated = backups.folder.join(format!("{}.was-{}", now.date(), item.name));
                fs::rename(&item.path, dated).map_err(FileError::io(&item.path))?;
            }
            _ => {}
        }
    }
    Ok(())
}

async fn has_backup_for_today(items: &[BackupFile], now: Time) -> bool {
    for item in items.iter().filter(|item| item.is_daily() && item.date.day() == now.day()) {
        if require_intact(&item.path).await.is_ok() {
            return true;
        }
    }
    false
}

fn delete(item: &BackupFile) -> Result<(), FileError> {
    fs::remove_file(&item.path).map_err(FileError::io(&item.path))
}
