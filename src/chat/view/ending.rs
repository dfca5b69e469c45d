//! How a game ended, and what it earned.

use super::board::press;
use super::{medals, names};
use crate::chat::press::Action;
use crate::chat::{Button, Language, Message, markdown};
use crate::engine::Level;
use crate::game::{Game, Verdict};
use crate::honours::{COUNTED_GAMES_A_DAY, Stakes, ended_early};
use crate::rules::{BySide, Side};
use crate::store::{Awards, MessageId, SavedGame};

/// Beyond this many, medals are announced by name alone.
const MOST_MEDALS_EXPLAINED: usize = 5;

#[derive(Debug, Default)]
pub struct Honours {
    pub awards: BySide<Awards>,
    /// The level to try next, after a run of wins or losses against the computer.
    pub next_level: Option<Level>,
}

/// The result in a few words, for a picture.
pub fn caption(lang: Language, game: &Game) -> String {
    let Some(winner) = game.verdict().and_then(Verdict::winner) else { return say!(lang, "caption.void") };
    say!(lang, "caption.won", side = names::side(lang, game.terms().rules(), winner))
}

pub fn result(lang: Language, saved: &SavedGame) -> String {
    let Some(verdict @ Verdict::Won { winner, .. }) = saved.game.verdict() else {
        let is_agreed = saved.call_off_by.is_some() && saved.game.is_under_way();
        return say!(
            lang,
            match (is_agreed, saved.game.is_under_way()) {
                (true, _) => "result.called-off",
                (false, true) => "result.abandoned",
                (false, false) => "result.never-began",
            }
        );
    };
    say!(
        lang,
        format!("result.{}", verdict.id()),
        side = names::side(lang, saved.game.terms().rules(), winner),
        winner = names::seat(lang, &saved.seats[winner]),
        loser = names::seat(lang, &saved.seats[winner.other()]),
    )
}

/// The seed, and what to compare it with.
pub fn proof(lang: Language, saved: &SavedGame) -> String {
    say!(
        lang,
        "proof",
        seed = saved.game.revealed_seed().unwrap_or_default(),
        commitment = saved.game.commitment(),
        salt = saved.game.salt().to_string(),
        link = markdown::link(&saved.venue, MessageId::new(saved.game.salt())),
    )
}

pub fn lines(lang: Language, saved: &SavedGame, honours: &Honours) -> Vec<String> {
    let player = |side| names::seat(lang, &saved.seats[side]);
    let mut lines = vec![result(lang, saved)];
    let changes: Vec<_> = Side::BOTH
        .into_iter()
        .filter_map(|side| {
            let (before, after) = honours.awards[side].rating?;
            Some(
                format!("{} {before} → **{after}** ({:+})", player(side), after - before).replace("(-", "(−"),
            )
        })
        .collect();
    lines.extend((!changes.is_empty()).then(|| say!(lang, "rating-changes", changes = changes.join(" · "))));
    if saved.stakes == Stakes::Repeat {
        lines.push(markdown::small(&say!(lang, "stakes-repeat.note", games = COUNTED_GAMES_A_DAY)));
    } else if ended_early(&saved.game) {
        lines.push(markdown::small(&say!(lang, "ended-early")));
    }
    let explain = honours.awards.x.medals.len() + honours.awards.o.medals.len() <= MOST_MEDALS_EXPLAINED;
    for side in Side::BOTH {
        let earned = &honours.awards[side].medals;
        if explain {
            lines.extend(earned.iter().map(|medal| medals::announcement(lang, &player(side), medal)));
        } else if !earned.is_empty() {
            let names: Vec<_> =
                earned.iter().map(|medal| format!("**{}**", medals::name(lang, medal))).collect();
            lines.push(say!(lang, "medals-earned", player = player(side), names = names.join(", ")));
        }
    }
    if let Some(next) = honours.next_level {
        let key = if Some(next) > saved.level() { "try-stronger" } else { "try-gentler" };
        lines.push(say!(lang, key, level = names::level(lang, next)));
    }
    lines.extend(
        saved.game.revealed_seed().map(|seed| markdown::small(&say!(lang, "seed-revealed", seed = seed))),
    );
    lines
}

pub fn with_buttons(
    message: Message,
    lang: Language,
    saved: &SavedGame,
    honours: &Honours,
    for_players: bool,
) -> Message {
    let button = |key: &str, action| Button::grey(say!(lang, key), press(saved, action));
    let rematch = for_players.then(|| button("button.rematch", Action::Rematch(None)));
    let next_level = honours.next_level.filter(|_| for_players).map(|level| {
        Button::grey(
            say!(lang, "button.try-level", level = names::level(lang, level)),
            press(saved, Action::Rematch(Some(level))),
        )
    });
    let looks = [
        button("button.review", Action::Review),
        button("button.replay", Action::Replay),
        button("button.record", Action::Record),
    ];
    message.row(rematch.into_iter().chain(next_level).chain(looks))
}
