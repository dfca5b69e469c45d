//! The bot's one idea of the time.
//!
//! It is Discord's time, counted on by a stopwatch that nobody can set, so the host's clock decides nothing.
//! Only the playground, and a test's Discord that tells no time, go by the host's clock. They can skip ahead.

use std::path::PathBuf;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

use parking_lot::Mutex;

use crate::game::Time;

/// An answer from Discord may have been on its way for this many seconds since it was dated.
const LONGEST_JOURNEY: i64 = 30;

#[derive(Debug, Default)]
pub struct WallClock {
    /// The time that Discord has told, and when it did.
    told: Mutex<Option<(Time, Instant)>>,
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

    /// Follows the date on an answer that has just come from Discord.
    pub fn set_by_discord(&self, date: Time) {
        let mut told = self.told.lock();
        if told.is_none_or(|told| !(0..=LONGEST_JOURNEY).contains(&(counted_on(told) - date))) {
            *told = Some((date, Instant::now()));
        }
    }

    pub fn read(&self) -> Reading {
        if let Some(told) = *self.told.lock() {
            return Reading { now: counted_on(told), skipped: 0 };
        }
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

fn counted_on((time, since): (Time, Instant)) -> Time {
    time + since.elapsed().as_secs() as i64
}
