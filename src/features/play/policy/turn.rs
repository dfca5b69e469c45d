//! The clock of one turn. `docs/time.md` gives the rules that it keeps.

use crate::game::{Clock, DAY, MINUTE, Time};

/// How long a turn waits before its player is pinged, or the bot makes a throw at the finish.
pub(super) const NUDGE_AFTER: i64 = 2 * MINUTE;
const ABANDONED_AFTER: i64 = 30 * DAY;

/// The timing of the current turn, which lasts until the next press that plays something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// When the turn began or, once its clock runs, when it was shown.
    pub since: Time,
    /// This is `None` until the turn has been shown.
    pub deadline: Option<Time>,
    pub warning: Warning,
    /// The warning could not be delivered, so the player has been given one more full clock instead.
    pub extended: bool,
}

/// The state of the warning that comes before a loss on time. The numbers are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Warning {
    NotDue = 0,
    /// The warning is due. The player cannot lose on time until it has been delivered.
    Owed = 1,
    Delivered = 2,
    /// The channel was still closed after the extra clock, so the player can lose without a warning.
    Waived = 3,
}

/// What happens when the player to move does not act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Timed(Clock),
    /// The throw at the finish needs nobody in particular, so the bot soon makes it.
    ThrowsOn,
    Untimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Warn,
    TimeOut,
    ThrowOn,
    Abandon,
}

const fn quarter(clock: Clock) -> i64 {
    clock.seconds() / 4
}

/// How long before the deadline the player is warned.
const fn notice(clock: Clock) -> i64 {
    // Someone who looks in once a day, and may miss a day, needs two days' notice.
    if matches!(clock, Clock::ThreeDays) { 2 * DAY } else { quarter(clock) }
}

impl Turn {
    pub const fn new(now: Time) -> Self {
        Self { since: now, deadline: None, warning: Warning::NotDue, extended: false }
    }

    pub fn next_alarm(self, timing: Timing) -> (Time, Alarm) {
        match (timing, self.deadline) {
            (Timing::ThrowsOn, _) => (self.since + NUDGE_AFTER, Alarm::ThrowOn),
            (Timing::Untimed, _) | (Timing::Timed(_), None) => (self.since + ABANDONED_AFTER, Alarm::Abandon),
            (Timing::Timed(clock), Some(deadline)) => match self.warning {
                Warning::NotDue => (deadline + -notice(clock), Alarm::Warn),
                Warning::Owed => (self.since, Alarm::Warn),
                // Times are rounded down to the second, so the player gets the whole of the deadline's
                // second.
                Warning::Delivered | Warning::Waived => (deadline + 1, Alarm::TimeOut),
            },
        }
    }

    pub fn alarm_at(self, timing: Timing, now: Time) -> Option<Alarm> {
        match (self.next_alarm(timing), self.deadline) {
            ((at, _), _) if at > now => None,
            // If the warning has failed for a month, the turn cannot be shown anywhere, and the game is
            // abandoned.
            (_, Some(deadline)) if self.warning == Warning::Owed && now - deadline >= ABANDONED_AFTER => {
                Some(Alarm::Abandon)
            }
            ((_, alarm), _) => Some(alarm),
        }
    }

    /// Returns the deadline to print on a board that is drawn at `now`. The real deadline is never earlier.
    pub fn deadline_to_show(self, clock: Clock, now: Time) -> Time {
        match (self.deadline, self.warning) {
            (None, _) => now + clock.seconds(),
            (Some(deadline), Warning::Owed) => deadline.max(now + quarter(clock)),
            (Some(deadline), _) => deadline,
        }
    }

    pub(super) fn start_clock(&mut self, clock: Clock, now: Time) {
        (self.since, self.deadline) = (now, Some(now + clock.seconds()));
    }

    pub(super) fn warning_delivered(&mut self, clock: Clock, now: Time) {
        self.deadline = Some(self.deadline_to_show(clock, now));
        self.warning = Warning::Delivered;
    }

    pub(super) fn warning_undeliverable(&mut self, clock: Clock, now: Time) {
        if self.extended {
            self.warning = Warning::Waived;
        } else {
            self.deadline = self.deadline.map(|deadline| deadline.max(now) + clock.seconds());
            (self.warning, self.extended) = (Warning::NotDue, true);
        }
    }

    /// The channel takes posts again, so the warning that was waived can be given after all.
    pub(super) fn channel_opened(&mut self) {
        if self.warning == Warning::Waived {
            self.warning = Warning::NotDue;
        }
    }

    pub(super) fn give_back(&mut self, seconds: i64) {
        self.since = self.since + seconds;
        self.deadline = self.deadline.map(|deadline| deadline + seconds);
        if self.warning == Warning::Delivered {
            self.warning = Warning::Owed;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Checks rule 2 of `docs/time.md` against random sequences of downtime, warnings and closed channels.
    #[test]
    fn a_loss_needs_a_whole_clock_and_a_quarter_since_the_warning_or_else_two_clocks() {
        let mut rng = StdRng::seed_from_u64(1);
        let (clock, whole) = (Clock::FiveMinutes, 300);
        for _ in 0..5000 {
            let (mut turn, mut now) = (Turn::new(Time(0)), Time(rng.random_range(0..1000)));
            turn.start_clock(clock, now);
            // These two counts leave out downtime.
            let (mut since_shown, mut since_warned) = (0, None);
            loop {
                let step = rng.random_range(1..60);
                (now, since_shown) = (now + step, since_shown + step);
                since_warned = since_warned.map(|seconds| seconds + step);
                match (turn.next_alarm(Timing::Timed(clock)), rng.random_range(0..8)) {
                    (_, 0) => {
                        let away = rng.random_range(31..10_000);
                        (now, since_warned) = (now + away, None);
                        turn.give_back(away);
                    }
                    (_, 1) => turn.channel_opened(),
                    ((at, _), _) if at > now => {}
                    ((_, Alarm::TimeOut), _) => break,
                    (_, luck) => {
                        turn.warning = Warning::Owed;
                        if luck == 2 {
                            turn.warning_undeliverable(clock, now);
                        } else if luck < 5 {
                            turn.warning_delivered(clock, now);
                            since_warned = Some(0);
                        }
                    }
                }
            }
            match since_warned {
                Some(seconds) => assert!(since_shown > whole && seconds > whole / 4),
                None => assert!(since_shown > 2 * whole),
            }
        }
    }
}
