//! How long a game will take, in words.

use crate::base::Language;
use crate::features::challenges::policy::Challenge;
use crate::game::{Clock, Pace, Terms};

/// A guess at people's speed, with the throws and the forced moves in between.
const SECONDS_A_CHOICE: f64 = 10.0;
/// The extra time for the start, and for the throws at the finish.
const MINUTES_BESIDES: f64 = 1.0;
/// In one visit by each player, the choice passes from one to the other twice.
const HAND_OVERS_A_VISIT: f64 = 2.0;
const MOST_DAYS_IN_DAYS: f64 = 20.0;

pub fn line(lang: Language, challenge: &Challenge) -> String {
    let (proposal, length) = (&challenge.proposal, challenge.proposal.terms.usual_length());
    let own_share = if proposal.level().is_some() { 0.5 } else { 1.0 };
    let minutes = length
        .choices
        .map(|choices| f64::from(choices) * own_share * SECONDS_A_CHOICE / 60.0 + MINUTES_BESIDES);
    let sitting = span(lang, "span.minutes", minutes);
    let visits_a_day: u8 = match proposal.clock {
        _ if proposal.is_solo() => 0,
        _ if !challenge.venue.can_post => 1,
        Clock::FiveMinutes => 0,
        Clock::Hour => 24,
        Clock::EightHours => 3,
        Clock::Day | Clock::Week => 1,
    };
    let visits = length.hand_overs.map(|hand_overs| f64::from(hand_overs) / HAND_OVERS_A_VISIT + 1.0);
    let days = visits.map(|visits| (visits / f64::from(visits_a_day)).max(1.0));
    let daily = match visits_a_day {
        0 => return say!(lang, "challenge-length", sitting = sitting),
        24 => span(lang, "span.hours", visits),
        _ if days[1] <= MOST_DAYS_IN_DAYS => span(lang, "span.days", days),
        _ => span(lang, "span.weeks", days.map(|days| days / 7.0)),
    };
    say!(lang, "challenge-length.daily", sitting = sitting, daily = daily, visits = visits_a_day)
}

/// Formats an estimate as one figure if its two ends are close, and otherwise as a range.
fn span(lang: Language, key: &str, [least, most]: [f64; 2]) -> String {
    let rounded = |figure: f64| {
        (if figure > 12.0 && key == "span.minutes" { (figure / 5.0).round() * 5.0 } else { figure.round() })
            as u32
    };
    let is_range = most > least * 1.25 && rounded(least) < rounded(most);
    let count = rounded(if is_range { most } else { least.midpoint(most) });
    say!(
        lang,
        key,
        from = if is_range { format!("{}–", rounded(least)) } else { String::new() },
        count = count
    )
}

/// The label of the button that offers `quicker` in place of `terms`.
pub fn offer(lang: Language, terms: Terms, quicker: Terms) -> String {
    let key = match (terms.pace(), terms.pieces() == quicker.pieces()) {
        (_, true) => "button.quicker-pace",
        (Pace::Full, false) => "button.quicker-both",
        (Pace::Brisk, false) => "button.quicker-pieces",
    };
    say!(lang, key, pieces = quicker.pieces())
}
