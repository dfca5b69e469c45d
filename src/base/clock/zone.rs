//! Time zones, as people type them and as the bot reckons days and mornings in them.

use std::fmt;

use jiff::civil::{Date, DateTime, date};
use jiff::tz::{Offset, TimeZone, TimeZoneDatabase};
use jiff::{Span, Timestamp, ZonedDateTime};

use crate::base::{Refusal, folded};
use crate::game::{DAY, HOUR, MINUTE, Time};

/// The local hour at which the bot makes its announcements.
const MORNING: i8 = 9;
const FIRST_DAY: Date = date(1970, 1, 1);
/// The database's other names are old aliases, or have the sign of their offset reversed.
const REGIONS: [&str; 8] =
    ["Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"];

/// The zones that a menu has room for, from west to east.
#[rustfmt::skip]
const COMMON: [&str; 25] = [
    "Pacific/Honolulu", "America/Los_Angeles", "America/Denver", "America/Mexico_City", "America/Chicago",
    "America/Bogota", "America/New_York", "America/Santiago", "America/Sao_Paulo", "Europe/London", "Africa/Lagos",
    "Europe/Paris", "Africa/Johannesburg", "Africa/Cairo", "Europe/Athens", "Europe/Moscow", "Asia/Dubai",
    "Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo", "Australia/Brisbane",
    "Australia/Sydney", "Pacific/Auckland",
];

/// A named zone such as `Europe/London`, or a fixed offset. The default is UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

/// The name of one of the zones in Set up's menu. It is `Copy`, so that a button can carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommonZone(&'static str);

stored_as!(Zone, String, ToString::to_string, |name| Self::read(&name));

/// The built-in zones are used even where the system has its own, so that a database opens on any host.
fn database() -> TimeZoneDatabase {
    TimeZoneDatabase::bundled()
}

/// Makes `São Paulo` and `Sao_Paulo` the same.
fn comparable(name: &str) -> String {
    folded(name).replace(['_', '-'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_listed(name: &str) -> bool {
    name.split_once('/').is_some_and(|(region, _)| REGIONS.contains(&region))
}

impl Zone {
    /// Reads a zone's name, its city, `UTC`, or an offset such as `UTC+2`. An abbreviation is not read,
    /// because `CST` and `IST` each stand for three zones.
    pub fn read(text: &str) -> Option<Self> {
        let text = folded(text).trim().replace('−', "-");
        let unprefixed = text.strip_prefix("utc").or_else(|| text.strip_prefix("gmt"));
        if unprefixed == Some("") {
            return Some(Self::default());
        }
        if let Some(offset) = read_offset(&unprefixed.unwrap_or(&text).replace(' ', "")) {
            return Some(Self(TimeZone::fixed(offset)));
        }
        if let Some(zone) = text.contains('/').then(|| database().get(&text.replace(' ', "_")).ok()).flatten()
        {
            return Some(Self(zone));
        }
        let is_its_city = |name: &str| name.rsplit('/').next().map(comparable) == Some(comparable(&text));
        let name = Self::names().into_iter().find(|name| is_its_city(name))?;
        database().get(&name).ok().map(Self)
    }

    pub fn require(text: &str) -> Result<Self, Refusal> {
        Self::read(text).ok_or_else(|| refusal!("bad-zone"))
    }

    /// The zones that fit what has been typed so far, the likeliest first.
    pub fn suggested_for(typed: &str, most: usize) -> Vec<Self> {
        let (part, mut zones) = (comparable(typed), Vec::from_iter(Self::read(typed)));
        let names = COMMON.map(String::from).into_iter().chain(Self::names());
        for zone in names.filter(|name| comparable(name).contains(&part)).filter_map(|name| Self::read(&name))
        {
            if zones.len() == most {
                break;
            }
            if !zones.contains(&zone) {
                zones.push(zone);
            }
        }
        zones
    }

    fn names() -> Vec<String> {
        let mut names: Vec<_> = database().available().map(|name| name.to_string()).collect();
        names.retain(|name| is_listed(name));
        names
    }

    pub fn local(&self, time: Time) -> ZonedDateTime {
        ZonedDateTime::new(Timestamp::from_second(time.0).unwrap_or_default(), self.0.clone())
    }

    /// The zone's name with the time that it is there, by which people recognise their own.
    pub fn with_time(&self, now: Time) -> String {
        format!("{} · {}", self.to_string().replace('_', " "), self.local(now).strftime("%H:%M"))
    }

    /// Whether the clocks skip this local time, or show it twice.
    pub fn is_ambiguous(&self, local: DateTime) -> bool {
        self.0.to_ambiguous_timestamp(local).is_ambiguous()
    }

    /// The local date, in days since 1970.
    pub fn day(&self, time: Time) -> i64 {
        self.local(time).date().duration_since(FIRST_DAY).as_secs() / DAY
    }

    pub fn midnight(&self, day: i64) -> Time {
        self.at(day, 0)
    }

    pub fn morning(&self, day: i64) -> Time {
        self.at(day, MORNING)
    }

    /// The day of the latest morning that has come by `time`.
    pub fn last_morning(&self, time: Time) -> i64 {
        let today = self.day(time);
        today - i64::from(time < self.morning(today))
    }

    /// `span` after `time` by the calendar, so that the local hour stays the same.
    pub fn after(&self, time: Time, span: Span) -> Option<Time> {
        Some(Time(self.local(time).checked_add(span).ok()?.timestamp().as_second()))
    }

    fn at(&self, day: i64, hour: i8) -> Time {
        let local = Self::default().local(Time(day.saturating_mul(DAY))).date().at(hour, 0, 0, 0);
        Time(self.0.to_timestamp(local).unwrap_or_default().as_second())
    }
}

/// Reads `+2`, `-05:30` or `+0100`.
fn read_offset(text: &str) -> Option<Offset> {
    let (sign, digits) = text.split_at_checked(1).filter(|(sign, _)| ["+", "-"].contains(sign))?;
    let without_colon = || digits.split_at_checked(2).filter(|_| digits.len() == 4);
    let (hours, minutes) = digits.split_once(':').or_else(without_colon).unwrap_or((digits, "0"));
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    let seconds =
        (hours <= 14 && minutes < 60).then(|| i64::from(hours) * HOUR + i64::from(minutes) * MINUTE)?;
    Offset::from_seconds(if sign == "-" { -seconds } else { seconds } as i32).ok()
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.iana_name() {
            Some(name) => f.write_str(name),
            None => self.local(Time(0)).strftime("UTC%:z").fmt(f),
        }
    }
}

impl CommonZone {
    pub fn all() -> impl Iterator<Item = Self> {
        COMMON.into_iter().map(Self)
    }

    pub fn zone(self) -> Zone {
        Zone::read(self.0).unwrap_or_default()
    }
}

impl fmt::Display for CommonZone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::str::FromStr for CommonZone {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::all().find(|zone| zone.0 == name).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_its_name_its_city_or_an_offset_and_is_read_back_as_it_is_written() {
        let cases = [
            ("Asia/Tokyo", "Asia/Tokyo"),
            (" europe/london ", "Europe/London"),
            ("america/new york", "America/New_York"),
            ("São Paulo", "America/Sao_Paulo"),
            ("port-au-prince", "America/Port-au-Prince"),
            ("GMT", "UTC"),
            ("utc+2", "UTC+02:00"),
            ("UTC −3", "UTC-03:00"),
            ("+0530", "UTC+05:30"),
        ];
        for (typed, name) in cases.into_iter().chain(COMMON.map(|name| (name, name))) {
            let zone = Zone::read(typed).expect(typed);
            assert_eq!((zone.to_string(), Zone::read(name)), (name.into(), Some(zone)));
        }
        for typed in ["", "EST", "CET", "ist", "Atlantis", "+25", "2", "../../etc/passwd"] {
            assert_eq!(Zone::read(typed), None, "{typed}");
        }
    }

    #[test]
    fn days_and_mornings_are_local() {
        // 23:00 UTC on 10 January 2027, which is day 20,828.
        let (now, [tokyo, california]) =
            (Time(1_799_622_000), ["Tokyo", "Los Angeles"].map(|city| Zone::read(city).unwrap()));
        assert_eq!([&tokyo, &california].map(|zone| zone.day(now)), [20_829, 20_828]);
        assert_eq!([&tokyo, &california].map(|zone| zone.last_morning(now)), [20_828, 20_828]);
        assert_eq!([tokyo.morning(20_829) - now, california.midnight(20_829) - now], [HOUR, 9 * HOUR]);
    }
}
