//! Noticing that the file has been damaged while the bot uses it.

use std::path::Path;
use std::sync::atomic::Ordering;

use super::connection::Store;
use super::error::Error;
use super::file::{FileError, is_corruption};
use super::survey::require_whole;

impl Store {
    pub(crate) fn is_damaged(&self) -> bool {
        self.is_damaged.load(Ordering::Relaxed)
    }

    pub(crate) fn note_failure(&self, error: &Error) {
        if matches!(error, Error::Sql(cause) if is_corruption(cause))
            && !self.is_damaged.swap(true, Ordering::Relaxed)
        {
            tracing::error!(
                "the database is damaged; stop the bot, and use `senet restore` with a backup from before that"
            );
        }
    }

    /// Reads the whole file, past the caches of the connections in use.
    pub(crate) async fn look_for_damage(&self, path: &Path) {
        let damage = match require_whole(path).await {
            Ok(()) => None,
            // Such as too many open files, which says nothing either way.
            Err(FileError::Sql { cause, .. }) if !is_corruption(&cause) => return,
            Err(damage) => Some(damage),
        };
        if let (false, Some(damage)) = (self.is_damaged.swap(damage.is_some(), Ordering::Relaxed), damage) {
            tracing::error!("{damage}");
        }
    }
}
