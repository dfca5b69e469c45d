//! Putting a backup in the database's place.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::copy::{checked_copy, put_in_place};
use super::folder::BackupFolder;
use crate::base::{FileError, beside, lock, lock_path, resolved};

/// The suffixes of the files to move aside. The database moves first: left without its WAL, it would open and
/// silently lack the latest moves.
const PARTS: [&str; 4] = ["", "-wal", "-journal", "-shm"];

/// Replaces the database with `backup`, and returns where the old database was moved to. Changes nothing if
/// the backup is damaged or a bot is running.
pub async fn restore(database: &Path, backup: &Path) -> Result<Option<PathBuf>, FileError> {
    let (_lock, target, backups) = (lock(database)?, resolved(database), BackupFolder::of(database));
    let owner = Owner::of(&target);
    owner.give(&lock_path(database))?;
    if !backup.is_file() {
        return Err(FileError::NoBackup(backup.into()));
    }
    let copy = checked_copy(backup, &target).await?;
    owner.give(&copy)?;
    let had_a_database = target.exists();
    let kept = backups.path_for("replaced")?;
    owner.give(&backups.folder)?;
    // SQLite would replay a WAL that stayed behind into the restored file.
    for suffix in PARTS {
        let (part, aside) = (beside(&target, suffix), beside(&kept, suffix));
        if part.exists() {
            move_file(&part, &aside).map_err(FileError::io(&part))?;
        }
    }
    put_in_place(copy, &target)?;
    Ok(had_a_database.then_some(kept))
}

/// Moves away the WAL of a database over which the host has copied a backup. SQLite would replay it into the
/// backup, and so damage that.
pub fn put_stale_wal_aside(database: &Path) -> Result<(), FileError> {
    let wal = beside(&resolved(database), "-wal");
    if wal.exists() {
        let aside = beside(&BackupFolder::of(database).path_for("replaced")?, "-wal");
        move_file(&wal, &aside).map_err(FileError::io(&wal))?;
    }
    Ok(())
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    match fs::rename(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            fs::copy(from, to)?;
            fs::File::options().write(true).open(to)?.sync_all()?;
            fs::remove_file(from)
        }
        moved => moved,
    }
}

/// The user and group that the bot runs as. A restore by root gives them its files, so that the bot can open
/// them.
#[derive(Clone, Copy)]
struct Owner(Option<(u32, u32)>);

#[cfg(unix)]
impl Owner {
    /// Uses the folder's owner if the database is missing, or if an earlier restore by hand has left it owned
    /// by root.
    fn of(database: &Path) -> Self {
        use std::os::unix::fs::MetadataExt;
        let files =
            [database, crate::base::folder_of(database)].into_iter().filter_map(|path| path.metadata().ok());
        Self(files.map(|file| (file.uid(), file.gid())).find(|&(user, _)| user != 0))
    }

    fn give(self, path: &Path) -> Result<(), FileError> {
        use std::os::unix::fs::{MetadataExt, lchown};
        // Only root can give a file away. Symlinks are not followed, since the bot's user could have made
        // them.
        let is_roots = path.symlink_metadata().is_ok_and(|file| file.uid() == 0);
        match self.0.filter(|_| is_roots).map(|(user, group)| lchown(path, Some(user), Some(group))) {
            Some(Err(error)) if error.kind() != ErrorKind::PermissionDenied => {
                Err(FileError::io(path)(error))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(not(unix))]
impl Owner {
    fn of(_: &Path) -> Self {
        Self(None)
    }

    fn give(self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
