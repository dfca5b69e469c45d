//! The folder of backups beside the database, and how its files are named.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::base::{FileError, beside};
use crate::game::Time;

#[derive(Debug)]
pub struct BackupFolder {
    pub folder: PathBuf,
}

/// A file whose name begins with a date and a dot. Any other file belongs to the host, and is left alone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BackupFile {
    pub date: Time,
    pub name: String,
    pub path: PathBuf,
}

impl BackupFolder {
    pub fn of(database: &Path) -> Self {
        Self { folder: beside(database, ".backups") }
    }

    /// Lists the backups, oldest first.
    pub(super) fn items(&self) -> Result<Vec<BackupFile>, FileError> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(FileError::io(&self.folder))?,
        };
        let ours = entries.flatten().filter(|entry| !entry.path().is_dir()).filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            Some(BackupFile { date: Time::from_date(name.split_once('.')?.0)?, name, path: entry.path() })
        });
        let mut items: Vec<_> = ours.collect();
        items.sort();
        Ok(items)
    }

    /// Like [`Self::free_path`], for a `kind` of copy that is made before Discord has told the time. A host's
    /// clock that is behind must not make it look older than the latest backup.
    pub(super) fn path_for(&self, kind: &str) -> Result<PathBuf, FileError> {
        let date = self.items()?.iter().map(|item| item.date).fold(Time::now(), Time::max);
        self.free_path(&format!("{}.{kind}", date.date()))
    }

    /// Creates the folder, and returns the first unused path among `STEM.db`, `STEM.2.db` and so on.
    pub(super) fn free_path(&self, stem: &str) -> Result<PathBuf, FileError> {
        fs::create_dir_all(&self.folder).map_err(FileError::io(&self.folder))?;
        let (mut path, mut nth) = (self.folder.join(format!("{stem}.db")), 1);
        while path.exists() || beside(&path, "-wal").exists() {
            nth += 1;
            path = self.folder.join(format!("{stem}.{nth}.db"));
        }
        Ok(path)
    }
}

impl BackupFile {
    /// False for a backup that was made before a migration, or put aside by a restore.
    pub(super) fn is_daily(&self) -> bool {
        let stem = self.name.strip_suffix(".db");
        stem.is_some_and(|stem| stem.bytes().all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte)))
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.name.contains(".partial")
    }
}
