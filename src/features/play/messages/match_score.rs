//! A match's score, on each of its boards.

use crate::base::{Language, names};
use crate::features::people;
use crate::features::play::policy::SavedGame;
use crate::rules::Side;

pub fn line(lang: Language, saved: &SavedGame) -> Option<String> {
    let score = saved.match_so_far()?;
    let [x, o] = Side::BOTH
        .map(|side| format!("{} {}", names::mark(lang, saved.game.terms().rules(), side), score.wins[side]));
    let standing = say!(lang, "match-score", first_to = score.first_to, x = x, o = o);
    let outcome = match saved.winner().filter(|_| saved.counts()) {
        _ if saved.ended.is_none() || saved.match_goes_on() => return Some(standing),
        Some(winner) => say!(lang, "match-score.won", player = people::mention(lang, &saved.seats[winner])),
        None => say!(lang, "match-score.void"),
    };
    Some(format!("{standing}. {outcome}"))
}
