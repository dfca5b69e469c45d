//! A member of the simulated server: when they look in, and what they do then.

use std::collections::HashSet;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use rand::RngExt;
use rand::rngs::StdRng;
use senet::engine::{self, Level};
use senet::game::{DAY, HOUR, Time};
use senet::internals::{Button, Posted};
use senet::rules::Choice;

use crate::world::{Actor, person, scene};

/// Where each member lives, and the local hour at which they usually look in.
pub const HABITS: [(&str, i8); 6] = [
    ("Europe/London", 20),
    ("America/Los_Angeles", 20),
    ("Asia/Tokyo", 21),
    ("America/New_York", 8),
    ("Europe/Berlin", 19),
    ("Australia/Sydney", 13),
];
const LOOKS_IN: f64 = 0.9;
const HOLIDAY: i64 = 7 * DAY;
/// Each member takes one holiday in this time.
const HALF_A_YEAR: i64 = 182 * DAY;

pub struct Member {
    pub actor: Actor,
    holiday_begins: Time,
    /// The ids of the buttons that are worth pressing only once, such as Join.
    pub pressed: HashSet<String>,
}

impl Member {
    pub fn new(index: usize, start: Time, rng: &mut StdRng) -> Self {
        let holiday_begins = start + rng.random_range(0..HALF_A_YEAR);
        Self { actor: person(index as u64 + 1), holiday_begins, pressed: HashSet::new() }
    }

    pub fn is_on_holiday(&self, now: Time) -> bool {
        (now - self.holiday_begins).rem_euclid(HALF_A_YEAR) < HOLIDAY
    }

    /// A visit comes on nine days in ten, within an hour and a half of the usual time.
    pub fn visits(&self, (zone, hour): (&str, i8), start: Time, days: i64, rng: &mut StdRng) -> Vec<Time> {
        let zone = TimeZone::get(zone).unwrap();
        let first = zone.to_datetime(Timestamp::from_second(start.0).unwrap()).date().at(hour, 0, 0, 0);
        let usual = first.series(1.day()).take(days as usize).map(|at| zone.to_timestamp(at).unwrap());
        let planned = usual.filter_map(|at| {
            let at = Time(at.as_second()) + rng.random_range(-3 * HOUR / 2..3 * HOUR / 2);
            rng.random_bool(LOOKS_IN).then_some(at)
        });
        planned.filter(|&at| at > start && !self.is_on_holiday(at)).collect()
    }

    pub fn is_named_in(&self, posted: &Posted) -> bool {
        posted.message.text.contains(&self.actor.mention())
    }

    /// A board's last mention is of the player to move.
    pub fn is_to_move_on(&self, board: &Posted) -> bool {
        let text = &board.message.text;
        text.rfind("<@").is_some_and(|last| text[last..].starts_with(&self.actor.mention()))
    }
}

/// The first button with this verb in its `custom_id`.
pub fn with_verb<'a>(posted: &'a Posted, verb: &str) -> Option<&'a Button> {
    posted.message.buttons().find(|button| button.custom_id.split(':').nth(1) == Some(verb))
}

/// The button of the move that `scribe` makes in the message's picture.
pub fn scribes_move<'a>(posted: &'a Posted, rng: &mut StdRng) -> &'a Button {
    let shown = scene(posted);
    let choice = Choice::new(shown.rules, shown.board, shown.turn.unwrap(), shown.throw.unwrap().throw);
    let house = format!(":{}", engine::choose(Level::Scribe, choice, rng).unwrap().from.number());
    posted.message.rows[0].iter().find(|button| button.custom_id.ends_with(&house)).unwrap()
}
