//! The time by Discord's `Date` headers, against which the host's clock is checked.

use std::time::Instant;

use jiff::fmt::rfc2822::DateTimeParser;
use parking_lot::Mutex;
use reqwest::header::{DATE, HeaderMap};

use crate::game::{MINUTE, Time};

#[derive(Debug, Default)]
pub(super) struct DiscordClock(Mutex<Option<Reading>>);

#[derive(Clone, Copy, Debug)]
struct Reading {
    theirs: Time,
    ours: Time,
    taken: Instant,
}

impl DiscordClock {
    pub(super) fn note(&self, headers: &HeaderMap) {
        if let Some(Ok(date)) = headers.get(DATE).map(|date| DateTimeParser::new().parse_timestamp(date)) {
            let reading =
                Reading { theirs: Time(date.as_second()), ours: Time::now(), taken: Instant::now() };
            *self.0.lock() = Some(reading);
        }
    }

    /// Returns `None` if the host has slept or had its clock set since Discord last answered.
    pub(super) fn now(&self) -> Option<Time> {
        let Reading { theirs, ours, taken } = (*self.0.lock())?;
        let elapsed = taken.elapsed().as_secs() as i64;
        ((Time::now() - ours - elapsed).abs() < MINUTE).then_some(theirs + elapsed)
    }
}
