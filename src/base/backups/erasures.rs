//! The list of erasures, which is kept with the backups so that restoring one brings nobody back.
//!
//! Each line has a player's key, and a number that some 1 in 65,000 Discord ids share, which tells the key from
//! the same one in another database. Neither names anyone.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::folder::BackupFolder;
use crate::base::{FileError, PlayerKey, folder_of, sync_folder};

#[derive(Debug)]
pub struct Erasures(PathBuf);

impl Erasures {
    pub fn of(database: &Path) -> Self {
        Self(BackupFolder::of(database).folder.join("erasures"))
    }

    pub fn add(&self, player: PlayerKey, bucket: i64) -> Result<(), FileError> {
        let append = || {
            fs::create_dir_all(folder_of(&self.0))?;
            let mut file = File::options().append(true).create(true).open(&self.0)?;
            // The line break comes first, in case a power cut has left the last line unfinished.
            file.write_all(format!("\n{player} {bucket}").as_bytes())?;
            file.sync_all()
        };
        append().map(|()| sync_folder(folder_of(&self.0))).map_err(FileError::io(&self.0))
    }

    pub fn all(&self) -> Result<Vec<(PlayerKey, i64)>, FileError> {
        let bytes = match fs::read(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(FileError::io(&self.0))?,
        };
        let entry = |line: &str| {
            let (player, bucket) = line.split_once(' ')?;
            Some((player.parse().ok()?, bucket.parse().ok()?))
        };
        Ok(String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect())
    }
}
