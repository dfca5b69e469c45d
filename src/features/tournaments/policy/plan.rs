//! The plan of a tournament, and how it is made from a manager's options.

use sqlx_macros::FromRow;
use strum::{Display, EnumString, VariantArray};

use super::series::Repeat;
use super::start::{Start, TIME_TO_JOIN};
use crate::base::{Language, Refusal, Zone};
use crate::features::servers::{GameOptions, ServerConfig};
use crate::game::{Clock, DAY, HOUR, MINUTE, Pace, Terms, Time};

pub const MOST_ROUNDS: u8 = 12;
pub const LONGEST_NAME: usize = 50;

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
    pub repeat: Repeat,
    /// The zone in which a series keeps its hour, if it is not the server's.
    pub zone: Option<Zone>,
}

/// The options of `/senet-admin tournament`. Any that are missing take their defaults.
#[derive(Clone, Debug, Default)]
pub struct PlanOptions {
    pub name: String,
    pub format: Option<Format>,
    pub rounds: Option<i64>,
    pub starts: Option<String>,
    pub round_length: Option<RoundLength>,
    pub game: GameOptions,
    pub repeat: Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// All of its games make one round.
    League,
    Swiss,
    Knockout,
    /// It has one round, to which games are added until the bell.
    Arena,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum RoundLength {
    #[strum(serialize = "30m")]
    HalfHour,
    #[strum(serialize = "45m")]
    Lesson,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "8h")]
    EightHours,
    #[strum(serialize = "1d")]
    Day,
    #[strum(serialize = "2d")]
    TwoDays,
    #[strum(serialize = "3d")]
    ThreeDays,
    #[strum(serialize = "7d")]
    Week,
    #[strum(serialize = "14d")]
    TwoWeeks,
    #[strum(serialize = "21d")]
    ThreeWeeks,
}

impl Format {
    pub const fn fewest_entrants(self) -> usize {
        if matches!(self, Self::League | Self::Arena) { 2 } else { 3 }
    }
}

impl RoundLength {
    pub const fn seconds(self) -> i64 {
        match self {
            Self::HalfHour => 30 * MINUTE,
            Self::Lesson => 45 * MINUTE,
            Self::Hour => HOUR,
            Self::EightHours => 8 * HOUR,
            Self::Day => DAY,
            Self::TwoDays => 2 * DAY,
            Self::ThreeDays => 3 * DAY,
            Self::Week => 7 * DAY,
            Self::TwoWeeks => 14 * DAY,
            Self::ThreeWeeks => 21 * DAY,
        }
    }

    /// The shortest that nine games in ten end within, or else the longest.
    fn fitting(terms: Terms, clock: Clock) -> Self {
        let fits = |length: &Self| length.seconds() >= terms.time_needed(clock);
        Self::VARIANTS.iter().copied().find(fits).unwrap_or(Self::ThreeWeeks)
    }
}

impl PlanOptions {
    /// Only a Swiss takes `rounds`, so giving them asks for one.
    pub fn format(&self) -> Format {
        self.format.unwrap_or(if self.rounds.is_some() { Format::Swiss } else { Format::League })
    }

    /// Checks the options, which were typed in `lang`, and returns the plan and its start time.
    pub fn settle(self, config: &ServerConfig, lang: Language, now: Time) -> Result<(Plan, Time), Refusal> {
        let (format, Self { name, rounds, starts, round_length, game, repeat, .. }) = (self.format(), self);
        if name.chars().count() > LONGEST_NAME {
            return Err(refusal!("name-too-long", most = LONGEST_NAME));
        }
        let rounds = match (rounds.map(u8::try_from), format) {
            (None, _) => None,
            (Some(Ok(rounds @ 1..=MOST_ROUNDS)), Format::Swiss) => Some(rounds),
            (Some(_), Format::Swiss) => return Err(refusal!("round-count", most = MOST_ROUNDS)),
            (Some(_), Format::League | Format::Knockout | Format::Arena) => {
                return Err(refusal!("rounds-of-a-swiss"));
            }
        };
        let Start { at: starts, zone } = match starts {
            Some(typed) => Start::read(&typed, lang, &config.zone(), now)?,
            None if format == Format::Arena => Start { at: now + TIME_TO_JOIN, zone: None },
            // Nobody can join a league late, so it waits for those who miss a day or two.
            None => Start { at: now + if format == Format::League { 3 * DAY } else { DAY }, zone: None },
        };
        let game = match format {
            Format::Arena => GameOptions {
                clock: game.clock.or(Some(Clock::FiveMinutes)),
                pace: game.pace.or(Some(Pace::Brisk)),
                ..game
            },
            _ => game,
        };
        // Someone who stays away should lose on their clock well before the round is over.
        let usual = config.clock.unwrap_or_default();
        let longest = round_length.map_or(i64::MAX, |length| length.seconds() / 2).min(usual.seconds());
        let clock = game.clock.or(Clock::VARIANTS.iter().copied().rfind(|clock| clock.seconds() <= longest));
        let (terms, clock) = config.game_for(GameOptions {
            pieces: game.pieces.or(GameOptions::quick().pieces),
            clock,
            ..game
        })?;
        let round_length = round_length.unwrap_or(match format {
            Format::League if clock.visit_every() == Some(DAY) => RoundLength::ThreeWeeks,
            Format::Arena => RoundLength::Lesson,
            _ => RoundLength::fitting(terms, clock),
        });
        Ok((
            Plan { name, format, rounds, round_length, terms, clock, rated: game.is_rated(), repeat, zone },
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
            Format::League | Format::Arena => 1,
            Format::Knockout => knockout_rounds,
            // The cap is the number of rounds after which everyone has met everyone.
            Format::Swiss => self
                .rounds
                .unwrap_or(knockout_rounds.max(FEWEST_USUAL))
                .min((players.saturating_sub(1) | 1) as u8),
        }
    }
}
