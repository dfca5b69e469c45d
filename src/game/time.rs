use std::ops::{Add, Sub};

#[cfg(feature = "bot")]
use jiff::{Timestamp, civil::Date, tz::Offset};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// Seconds since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    /// Days since 1970 began.
    pub const fn day(self) -> i64 {
        self.0.div_euclid(DAY)
    }
}

#[cfg(feature = "bot")]
impl Time {
    /// The system's time. The game itself never calls this: it is given the time.
    pub fn now() -> Self {
        Self(Timestamp::now().as_second())
    }

    /// The date, as `2026-12-25`.
    pub fn date(self) -> String {
        Offset::UTC.to_datetime(Timestamp::from_second(self.0).unwrap_or_default()).date().to_string()
    }

    /// Midnight at the start of `date`, which must be written exactly as [`Self::date`] writes it.
    pub(crate) fn from_date(date: &str) -> Option<Self> {
        let midnight = Offset::UTC.to_timestamp(date.parse::<Date>().ok()?.into()).ok()?;
        Some(Self(midnight.as_second())).filter(|time| time.date() == date)
    }
}

impl Add<i64> for Time {
    type Output = Self;

    fn add(self, seconds: i64) -> Self {
        Self(self.0.saturating_add(seconds))
    }
}

impl Sub for Time {
    type Output = i64;

    fn sub(self, earlier: Self) -> i64 {
        self.0.saturating_sub(earlier.0)
    }
}
