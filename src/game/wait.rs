//! What happens, and when, while a game waits for a person.

use super::{Clock, DAY, MINUTE, Time};

const NUDGE_AFTER: i64 = 2 * MINUTE;
const ABANDONED_AFTER: i64 = 30 * DAY;

/// The present wait for a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// Moved forward by any time that the bot was away.
    pub since: Time,
    pub reminded: Reminded,
}

/// How far the reminders have got. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminded {
    Not = 0,
    Pinged = 1,
    Warned = 2,
    /// The warning did not arrive, so the clock runs a second time.
    Extended = 3,
    WarnedAfterExtension = 4,
    /// The move that began this wait could not be shown, so no clock runs.
    Unseen = 5,
}

/// How a game treats a player who does not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    Timed(Clock),
    /// The throw at the finish needs nobody in particular, so the bot soon makes it.
    ThrowsOn,
    Untimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Ping,
    Warn,
    TimeOut,
    ThrowOn,
    Abandon,
}

impl Reminded {
    pub fn from_number(number: u8) -> Option<Self> {
        let all =
            [Self::Not, Self::Pinged, Self::Warned, Self::Extended, Self::WarnedAfterExtension, Self::Unseen];
        all.into_iter().find(|&stage| stage as u8 == number)
    }
}

impl Wait {
    pub const fn new(now: Time) -> Self {
        Self { since: now, reminded: Reminded::Not }
    }

    pub fn deadline(self, clock: Clock) -> Time {
        let extended = matches!(self.reminded, Reminded::Extended | Reminded::WarnedAfterExtension);
        self.since + clock.seconds() * if extended { 2 } else { 1 }
    }

    pub fn next_alarm(self, patience: Patience) -> (Time, Alarm) {
        let clock = match patience {
            Patience::Timed(clock) => clock,
            Patience::ThrowsOn => return (self.since + NUDGE_AFTER, Alarm::ThrowOn),
            Patience::Untimed => return (self.since + ABANDONED_AFTER, Alarm::Abandon),
        };
        match self.reminded {
            Reminded::Unseen => (self.since + ABANDONED_AFTER, Alarm::Abandon),
            Reminded::Not => (self.since + NUDGE_AFTER, Alarm::Ping),
            Reminded::Pinged | Reminded::Extended => {
                (self.deadline(clock) + -clock.seconds() / 4, Alarm::Warn)
            }
            Reminded::Warned | Reminded::WarnedAfterExtension => (self.deadline(clock), Alarm::TimeOut),
        }
    }

    /// The wait after a warning has been sent, or has failed to arrive.
    pub const fn after_warning(self, delivered: bool) -> Self {
        let reminded = match self.reminded {
            Reminded::Extended | Reminded::WarnedAfterExtension => Reminded::WarnedAfterExtension,
            _ if delivered => Reminded::Warned,
            _ => Reminded::Extended,
        };
        Self { reminded, ..self }
    }
}
