//! What Discord's answers show about whether people can be served.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// A single failure is everyday: a press can arrive too late to be answered.
const FAILURES_IN_A_ROW: u32 = 3;
/// Failures are forgotten after this long, since on a quiet bot no success may come to clear them.
const REMEMBERED_FOR: Duration = Duration::from_mins(10);

#[derive(Debug, Default)]
pub(crate) struct Health {
    banned_until: Mutex<Option<Instant>>,
    /// How many first responses have failed in a row, and when the last did.
    failures: Mutex<Option<(u32, Instant)>>,
}

impl Health {
    pub(super) fn note_ban(&self, length: Duration) {
        if !self.is_banned() {
            tracing::error!(
                "Discord has banned this machine's address for now; clocks stand still until that ends"
            );
        }
        *self.banned_until.lock() = Some(Instant::now() + length);
    }

    pub(crate) fn is_banned(&self) -> bool {
        self.banned_until.lock().is_some_and(|until| Instant::now() < until)
    }

    pub(super) fn note_first_response(&self, has_arrived: bool) {
        let failures = self.recent_failures() + 1;
        *self.failures.lock() = (!has_arrived).then(|| (failures, Instant::now()));
    }

    pub(crate) fn are_answers_failing(&self) -> bool {
        self.recent_failures() >= FAILURES_IN_A_ROW
    }

    fn recent_failures(&self) -> u32 {
        self.failures.lock().filter(|(_, last)| last.elapsed() < REMEMBERED_FOR).map_or(0, |(count, _)| count)
    }
}
