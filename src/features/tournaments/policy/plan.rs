//! The plan of a tournament, and how it is made from a manager's options.

use sqlx_macros::FromRow;
use strum::{Display, EnumString, VariantArray};

use crate::base::{Refusal, with_ascii_digits};
use crate::features::servers::{GameOptions, ServerConfig};
use crate::game::{Clock, DAY, HOUR, MINUTE, Terms, Time};

pub const MOST_ROUNDS: u8 = 12;
pub const LONGEST_NAME: usize = 50;
pub const LATEST_START_IN_DAYS: i64 = 60;

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Plan {
    pub name: String,
    pub format: Format,
    /// `None` means as many rounds as the number of entrants needs.
    pub rounds: Option<u8>,
    pub round_length: RoundLength,
    #[sqlx(flatten)]
    pub terms: Terms,
    pub clock: Clock,
    pub rated: bool,
    pub weekly: bool,
}

/// The options of `/senet-admin tournament`. Any that are missing take their defaults.
#[derive(Clone, Debug, Default)]
pub struct PlanOptions {
    pub name: String,
    pub format: Format,
    pub rounds: Option<i64>,
    pub starts: Option<String>,
    pub round_length: RoundLength,
    pub game: GameOptions,
    pub weekly: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Swiss,
    Knockout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum RoundLength {
    #[strum(serialize = "30m")]
    HalfHour,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "8h")]
    EightHours,
    #[strum(serialize = "1d")]
    Day,
    #[default]
    #[strum(serialize = "2d")]
    TwoDays,
    #[strum(serialize = "3d")]
    ThreeDays,
    #[strum(serialize = "7d")]
    Week,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Never,
    Weekly,
}

impl RoundLength {
    pub const fn seconds(self) -> i64 {
        match self {
            Self::HalfHour => 30 * MINUTE,
            Self::Hour => HOUR,
            Self::EightHours => 8 * HOUR,
            Self::Day => DAY,
            Self::TwoDays => 2 * DAY,
            Self::ThreeDays => 3 * DAY,
            Self::Week => 7 * DAY,
        }
    }
}

impl PlanOptions {
    /// Checks the options, and returns the plan and its start time.
    pub fn settle(self, config: &ServerConfig, now: Time) -> Result<(Plan, Time), Refusal> {
        let Self { name, format, rounds, starts, round_length, game, weekly } = self;
        if name.chars().count() > LONGEST_NAME {
            return Err(refusal!("name-too-long", most = LONGEST_NAME));
        }
        let rounds = match (rounds.map(u8::try_from), format) {
            (None, _) => None,
            (Some(Ok(rounds @ 1..=MOST_ROUNDS)), Format::Swiss) => Some(rounds),
            (Some(_), Format::Swiss) => return Err(refusal!("round-count", most = MOST_ROUNDS)),
            (Some(_), Format::Knockout) => return Err(refusal!("rounds-of-a-knockout")),
        };
        let starts = starts.map_or(Some(now + DAY), |text| read_start(&text, now));
        let starts = starts
            .filter(|&at| at > now && at - now <= LATEST_START_IN_DAYS * DAY)
            .ok_or_else(|| refusal!("bad-start", days = LATEST_START_IN_DAYS))?;
        let (terms, servers_clock) =
            config.game_for(GameOptions { pieces: game.pieces.or(GameOptions::quick().pieces), ..game })?;
        // Someone who stays away should lose on their clock well before the round is over.
        let longest = servers_clock.seconds().min(round_length.seconds() / 2);
        let usual = Clock::VARIANTS.iter().copied().rfind(|clock| clock.seconds() <= longest);
        let clock = game.clock.or(usual).unwrap_or(servers_clock);
        Ok((
            Plan { name, format, rounds, round_length, terms, clock, rated: game.is_rated(), weekly },
            starts,
        ))
    }
}

impl Plan {
    /// Returns the number of rounds for a tournament that starts with `players` entrants.
    pub fn rounds_for(&self, players: usize) -> u8 {
        const FEWEST_USUAL: u8 = 3;
        let knockout_rounds = players.next_power_of_two().ilog2() as u8;
        match self.format {
            Format::Knockout => knockout_rounds,
            // The cap is the number of rounds after which everyone has met everyone.
            Format::Swiss => self
                .rounds
                .unwrap_or(knockout_rounds.max(FEWEST_USUAL))
                .min((players.saturating_sub(1) | 1) as u8),
        }
    }
}

/// Parses a start time: `90m`, `2h` or `3d` from now; `18:00` or `2027-01-15 18:00` in UTC; or a Discord
/// timestamp.
fn read_start(text: &str, now: Time) -> Option<Time> {
    let text = with_ascii_digits(text).to_lowercase();
    let text = text.trim().trim_end_matches("utc").trim_end();
    if let Some(stamp) = text.strip_prefix("<t:") {
        return stamp.split([':', '>']).next()?.parse().ok().map(Time);
    }
    let from_now = [('m', MINUTE), ('h', HOUR), ('d', DAY)].into_iter().find_map(|(unit, seconds)| {
        Some(now + seconds * i64::from(text.strip_suffix(unit)?.trim_end().parse::<u32>().ok()?))
    });
    from_now.or_else(|| {
        if let Some((date, time)) = text.split_once([' ', 't']) {
            Some(Time::from_date(date)? + time_of_day(time.trim())?)
        } else {
            let today = Time(now.day() * DAY) + time_of_day(text)?;
            Some(if today > now { today } else { today + DAY })
        }
    })
}

fn time_of_day(text: &str) -> Option<i64> {
    let time = jiff::civil::Time::strptime("%H:%M", text).ok()?;
    Some(time.duration_since(jiff::civil::Time::midnight()).as_secs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_is_a_span_a_time_of_day_a_date_or_a_timestamp() {
        // Noon on 10 January 2027.
        let now = Time(1_799_582_400);
        let cases = [
            ("90m", 90 * MINUTE),
            (" 2 H", 2 * HOUR),
            ("２ｈ", 2 * HOUR),
            ("18:30", 6 * HOUR + 30 * MINUTE),
            ("9:00 UTC", 21 * HOUR),
            ("2027-01-12 12:00", 2 * DAY),
            ("2027-01-12T13:00", 2 * DAY + HOUR),
            ("<t:1799582460:F>", MINUTE),
        ];
        for (text, seconds) in cases {
            assert_eq!(read_start(text, now), Some(now + seconds), "{text}");
        }
        for text in ["", "soon", "-2h", "24:00", "2027-02-30 12:00", "2027-01-12", "9999999999999d"] {
            assert_eq!(read_start(text, now), None, "{text}");
        }
    }
}
