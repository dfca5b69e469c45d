//! Calendar months, in UTC.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};

use crate::game::Time;

/// A month, held as its first day. It is written as `2026-12`, and stored as 202612.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(Date);

impl Month {
    pub fn of(time: Time) -> Self {
        let moment = Timestamp::from_second(time.0).unwrap_or_default();
        Self(Offset::UTC.to_datetime(moment).date().first_of_month())
    }

    fn new(year: i16, month: i8) -> Option<Self> {
        Date::new(year, month, 1).ok().filter(|_| (1970..=9998).contains(&year)).map(Self)
    }

    pub fn from_number(number: i64) -> Option<Self> {
        Self::new((number / 100).try_into().ok()?, (number % 100) as i8)
    }

    pub fn number(self) -> i64 {
        i64::from(self.0.year()) * 100 + i64::from(self.0.month())
    }

    pub const fn first_day(self) -> Date {
        self.0
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1.month()))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1.month()))
    }

    pub fn begins(self) -> Time {
        Time(Offset::UTC.to_timestamp(self.0.into()).unwrap_or_default().as_second())
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime("%Y-%m").fmt(f)
    }
}

impl FromStr for Month {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (year, month) = text.trim().split_once('-').ok_or(())?;
        Self::new(year.parse().map_err(drop)?, month.parse().map_err(drop)?).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn january_follows_december() {
        let december: Month = "2026-12".parse().unwrap();
        assert_eq!((december.next().to_string(), december.next().previous()), ("2027-01".into(), december));
        assert_eq!(december.next().begins(), Time(1_798_761_600));
        assert!(["2026-13", "2026-101", "2026", "12-2026"].iter().all(|text| text.parse::<Month>().is_err()));
    }
}
