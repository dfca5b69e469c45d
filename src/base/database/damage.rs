//! Noticing that the file has been damaged while the bot uses it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::connection::Database;
use super::file::{FileError, is_corruption};
use super::schema::require_intact;

impl Database {
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Ordering::Relaxed)
    }

    /// Marks the database as damaged if the error of a failed request or job reports corruption.
    pub fn note_fault(&self, fault: &anyhow::Error) {
        let shared = fault.downcast_ref::<Arc<sqlx::Error>>().map(Arc::as_ref);
        if shared.or(fault.downcast_ref()).is_some_and(is_corruption)
            && !self.is_damaged.swap(true, Ordering::Relaxed)
        {
            tracing::error!(
                "the database is damaged; stop the bot, and use `senet restore` with a backup from before that"
            );
        }
    }

    /// Checks the whole file on a fresh connection, since the open ones may answer from their caches.
    pub async fn look_for_damage(&self, path: &Path) {
        let damage = match require_intact(path).await {
            Ok(()) => None,
            // An error such as too many open files does not show whether the database is damaged.
            Err(FileError::Sql { cause, .. }) if !is_corruption(&cause) => return,
            Err(damage) => Some(damage),
        };
        if let (false, Some(damage)) = (self.is_damaged.swap(damage.is_some(), Ordering::Relaxed), damage) {
            tracing::error!("{damage}");
        }
    }
}
