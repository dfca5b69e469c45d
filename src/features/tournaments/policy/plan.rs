//! What a manager asks of a tournament.

use crate::domain::config::{ServerConfig, Wishes};
use crate::domain::refusal::Refusal;
use crate::domain::typed::with_ascii_digits;
use crate::game::{Clock, DAY, HOUR, MINUTE, Terms, Time};

pub(crate) const MOST_ROUNDS: u8 = 12;
pub(crate) const LONGEST_NAME: usize = 50;
pub(crate) const LATEST_START_IN_DAYS: i64 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub name: String,
    pub format: Format,
    /// With none, as many as the field needs.
    pub rounds: Option<u8>,
    pub round_length: RoundLength,
    pub terms: Terms,
    pub clock: Clock,
    pub rated: bool,
    pub weekly: bool,
}

/// The options of the command. The rest is the server's usual.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlanWishes {
    pub name: String,
    pub format: Format,
    pub rounds: Option<i64>,
    pub starts: Option<String>,
    pub round_length: RoundLength,
    pub game: Wishes,
    pub weekly: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Swiss,
    Knockout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RoundLength {
    HalfHour,
    Hour,
    EightHours,
    Day,
    #[default]
    TwoDays,
    ThreeDays,
    Week,
}

impl Format {
    pub(crate) const ALL: [Self; 2] = [Self::Swiss, Self::Knockout];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::Knockout => "knockout",
        }
    }
}

impl RoundLength {
    pub(crate) const ALL: [Self; 7] =
        [Self::HalfHour, Self::Hour, Self::EightHours, Self::Day, Self::TwoDays, Self::ThreeDays, Self::Week];

    pub(crate) const fn id(self) -> &'static str {
        ["30m", "1h", "8h", "1d", "2d", "3d", "7d"][self as usize]
    }

    pub(crate) const fn seconds(self) -> i64 {
        [30 * MINUTE, HOUR, 8 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY][self as usize]
    }
}

impl PlanWishes {
    /// The plan, and when it starts.
    pub(crate) fn settle(self, config: &ServerConfig, now: Time) -> Result<(Plan, Time), Refusal> {
        let Self { name, format, rounds, starts, round_length, game, weekly } = self;
        if name.chars().count() > LONGEST_NAME {
            return Err(Refusal::NameTooLong);
        }
        let rounds = match (rounds.map(u8::try_from), format) {
            (None, _) => None,
            (Some(Ok(rounds @ 1..=MOST_ROUNDS)), Format::Swiss) => Some(rounds),
            (Some(_), Format::Swiss) => return Err(Refusal::RoundCount),
            (Some(_), Format::Knockout) => return Err(Refusal::RoundsOfAKnockout),
        };
        let starts = starts.map_or(Some(now + DAY), |text| read_start(&text, now));
        let starts = starts
            .filter(|&at| at > now && at - now <= LATEST_START_IN_DAYS * DAY)
            .ok_or(Refusal::BadStart)?;
        let proposal =
            config.proposal(Wishes { pieces: game.pieces.or(Some(Terms::QUICK_PIECES.into())), ..game })?;
        // Someone who stays away should lose on their clock well before the round is over.
        let longest = proposal.clock.seconds().min(round_length.seconds() / 2);
        let usual = Clock::ALL.into_iter().rfind(|clock| clock.seconds() <= longest);
        let clock = game.clock.or(usual).unwrap_or(proposal.clock);
        Ok((
            Plan {
                name,
                format,
                rounds,
                round_length,
                terms: proposal.terms,
                clock,
                rated: proposal.rated,
                weekly,
            },
            starts,
        ))
    }
}

impl Plan {
    /// For a field of so many at the start.
    pub(crate) fn rounds_for(&self, players: usize) -> u8 {
        const FEWEST_USUAL: u8 = 3;
        let to_leave_one = players.next_power_of_two().ilog2() as u8;
        match self.format {
            Format::Knockout => to_leave_one,
            // After that, everyone has met everyone.
            Format::Swiss => self
                .rounds
                .unwrap_or(to_leave_one.max(FEWEST_USUAL))
                .min((players.saturating_sub(1) | 1) as u8),
        }
    }
}

/// `90m`, `2h` or `3d` from now; `18:00` or `2027-01-15 18:00` in UTC; or a timestamp as Discord writes it.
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
    let (hour, minute) = text.split_once(':')?;
    let (hour, minute): (u8, u8) = (hour.parse().ok()?, minute.parse().ok()?);
    (hour < 24 && minute < 60).then(|| i64::from(hour) * HOUR + i64::from(minute) * MINUTE)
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
