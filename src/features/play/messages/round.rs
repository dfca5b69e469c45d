//! What the board of a tournament's game says of its round.

use crate::base::{Language, markdown, names};
use crate::features::play::policy::SavedGame;
use crate::game::{HOUR, MINUTE, Time};
use crate::rules::Side;

/// Gives the round's deadline, and how long each side has kept the game waiting. Returns `None` outside a
/// tournament.
pub fn line(lang: Language, saved: &SavedGame, now: Time) -> Option<String> {
    let round = saved.round.as_ref()?;
    let totals = round.totals(saved.turn.since, now);
    let [x, o] = Side::BOTH.map(|side| {
        format!("{} {}", names::mark(lang, saved.game.terms().rules(), side), duration(lang, totals[side]))
    });
    Some(say!(
        lang,
        if saved.ended.is_some() { "round.over" } else { "round" },
        name = markdown::escape(&round.name),
        round = round.round,
        time = markdown::relative(round.ends),
        x = x,
        o = o
    ))
}

/// Formats a duration to the second, since one second can decide a game.
fn duration(lang: Language, seconds: i64) -> String {
    let key = match seconds {
        HOUR.. => "duration.hours",
        MINUTE.. => "duration.minutes",
        _ => "duration",
    };
    say!(lang, key, hours = seconds / HOUR, minutes = seconds % HOUR / MINUTE, seconds = seconds % MINUTE)
}
