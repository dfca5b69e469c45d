//! The page of a review that says whether the dice were fair.

use super::pages;
use crate::base::{Language, Message, markdown};
use crate::engine::Fairness;
use crate::features::play::{self, SavedGame};
use crate::rules::{BySide, Side};

/// A figure with a chance below `UNUSUAL` is called unusual, and one below `RARE` is called rare.
const UNUSUAL: f64 = 0.1;
const RARE: f64 = 0.01;

pub fn page(lang: Language, saved: &SavedGame, fairness: &BySide<Fairness>) -> Message {
    let usual = |chance: f64| {
        let key = if chance < RARE {
            "usual.rare"
        } else if chance < UNUSUAL {
            "usual.unusual"
        } else {
            "usual"
        };
        say!(lang, key, games = (1.0 / chance.max(1e-9)).round() as u64)
    };
    let mut lines = vec![say!(lang, "dice", game = saved.number.to_string())];
    for side in Side::BOTH {
        let Fairness { throws, mean, lost, streak, .. } = &fairness[side];
        lines.extend([
            pages::player(lang, saved, side),
            say!(
                lang,
                "dice.throws",
                throws = *throws,
                seen = lang.decimal(mean.seen, 2),
                expected = lang.decimal(mean.expected, 2),
                usual = usual(mean.usual)
            ),
            say!(
                lang,
                "dice.lost",
                seen = lost.seen as u32,
                expected = lang.decimal(lost.expected, 1),
                usual = usual(lost.usual)
            ),
            say!(lang, "dice.streak", longest = streak.longest, usual = usual(streak.usual)),
        ]);
    }
    lines.extend([
        markdown::small(&say!(lang, "dice.note")),
        play::proof(lang, saved),
        say!(lang, "dice.check", game = saved.number.to_string()),
    ]);
    Message::lines(lines)
}
