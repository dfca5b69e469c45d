//! How long a game will take, in words.

use crate::base::Language;
use crate::features::challenges::policy::Challenge;
use crate::game::{DAY, HOUR, MINUTE, Pace, Terms};

const MOST_DAYS_IN_DAYS: f64 = 20.0;

pub fn line(lang: Language, challenge: &Challenge) -> String {
    let (proposal, terms) = (&challenge.proposal, challenge.proposal.terms);
    let own_share = if proposal.level().is_some() { 0.5 } else { 1.0 };
    let sitting = span(lang, "span.minutes", terms.sitting(own_share).map(|seconds| seconds / MINUTE as f64));
    let every = if challenge.venue.can_post { proposal.clock.visit_every() } else { Some(DAY) };
    let Some(every) = every.filter(|_| !proposal.is_solo()) else {
        return say!(lang, "challenge-length", sitting = sitting);
    };
    let days = terms.visits().map(|visits| (visits * every as f64 / DAY as f64).max(1.0));
    let daily = match every {
        HOUR => span(lang, "span.hours", terms.visits()),
        _ if days[1] <= MOST_DAYS_IN_DAYS => span(lang, "span.days", days),
        _ => span(lang, "span.weeks", days.map(|days| days / 7.0)),
    };
    say!(lang, "challenge-length.daily", sitting = sitting, daily = daily, visits = DAY / every)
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
        (Pace::Full | Pace::Adaptive, false) => "button.quicker-both",
        (Pace::Brisk, false) => "button.quicker-pieces",
    };
    say!(lang, key, pieces = quicker.pieces())
}
