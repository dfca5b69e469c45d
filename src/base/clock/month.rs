//! Calendar months, in UTC.

use std::fmt;
use std::str::FromStr;

use crate::game::Time;

/// It is written as `2026-12`, and stored as 202612.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Month(i64);

impl Month {
    pub(crate) fn of(time: Time) -> Self {
        Self(time.month())
    }

    pub(crate) fn from_number(number: i64) -> Option<Self> {
        ((1970..=9998).contains(&(number / 100)) && (1..=12).contains(&(number % 100)))
            .then_some(Self(number))
    }

    pub(crate) const fn number(self) -> i64 {
        self.0
    }

    pub(crate) const fn next(self) -> Self {
        Self(self.0 + if self.0 % 100 == 12 { 89 } else { 1 })
    }

    pub(crate) const fn previous(self) -> Self {
        Self(self.0 - if self.0 % 100 == 1 { 89 } else { 1 })
    }

    pub(crate) fn begins(self) -> Time {
        Time::from_date(&format!("{self}-01")).unwrap_or_default()
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}", self.0 / 100, self.0 % 100)
    }
}

impl FromStr for Month {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (year, month) = text.trim().split_once('-').ok_or(())?;
        let (year, month) = year.parse::<u16>().ok().zip(month.parse::<u8>().ok()).ok_or(())?;
        Self::from_number(i64::from(year) * 100 + i64::from(month)).filter(|_| month <= 12).ok_or(())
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
