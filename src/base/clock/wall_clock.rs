//! The bot's clock, which tests and the playground can move forward.

use std::path::PathBuf;
use std::sync::atomic::{AtomicI64, Ordering};

use crate::game::Time;

#[derive(Debug, Default)]
pub struct WallClock {
    /// If set, this is used instead of the system's time.
    stopped_at: Option<Time>,
    /// `SENET_TIME_FILE`, which holds the seconds to add.
    file: Option<PathBuf>,
    skipped: AtomicI64,
}

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub now: Time,
    /// How many seconds have been skipped. `now` includes them.
    pub skipped: i64,
}

impl WallClock {
    pub fn system(time_file: Option<PathBuf>) -> Self {
        Self { file: time_file, ..Self::default() }
    }

    /// A clock that moves only by [`Self::skip`].
    pub fn stopped_at(time: Time) -> Self {
        Self { stopped_at: Some(time), ..Self::default() }
    }

    /// Moves the clock forward. The skipped time does not count as downtime.
    pub fn skip(&self, seconds: i64) {
        self.skipped.fetch_add(seconds, Ordering::Relaxed);
    }

    pub fn read(&self) -> Reading {
        // A file that is missing or half written leaves the time as it was.
        let written =
            self.file.as_ref().and_then(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
        if let Some(seconds) = written {
            self.skipped.store(seconds, Ordering::Relaxed);
        }
        let skipped = self.skipped.load(Ordering::Relaxed);
        Reading { now: self.stopped_at.unwrap_or_else(Time::now) + skipped, skipped }
    }
}
