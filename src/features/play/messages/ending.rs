//! How a game ended, and what it earned.

use super::{medals, names, round};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Button, Message};
use crate::chat::press::{OnGame, Press};
use crate::domain::{FREE_WALKOUTS_A_DAY, SavedGame};
use crate::game::Verdict;
use crate::honours::{COUNTED_GAMES_A_DAY, FEWEST_PIECES_FOR_A_CHOICE, Stakes, ended_early};
use crate::rules::Side;
use crate::service::BoardFacts;

/// Beyond this many, medals are announced by name alone.
const MOST_MEDALS_EXPLAINED: usize = 5;

/// The result in a few words, for a picture.
pub(crate) fn caption(lang: Language, saved: &SavedGame) -> String {
    let Some(winner) = saved.winner() else { return say!(lang, "caption.void") };
    say!(lang, "caption.won", side = names::side(lang, saved.game.terms().rules(), winner))
}

pub(crate) fn result(lang: Language, saved: &SavedGame) -> String {
    if saved.voided.is_some() {
        return say!(lang, "result.voided");
    }
    let Some(verdict @ Verdict::Won { winner, .. }) = saved.game.verdict() else {
        let is_agreed = saved.call_off_by.is_some() && saved.game.is_under_way();
        return say!(
            lang,
            match (is_agreed, saved.game.is_under_way()) {
                _ if saved.is_together() => "result.put-away",
                (true, _) => "result.called-off",
                (false, true) => "result.abandoned",
                (false, false) => "result.never-began",
            }
        );
    };
    say!(
        lang,
        format!("result.{}", if saved.is_together() { "together" } else { verdict.id() }),
        side = names::side(lang, saved.game.terms().rules(), winner),
        winner = names::seat(lang, &saved.seats[winner]),
        loser = names::seat(lang, &saved.seats[winner.other()]),
    )
}

/// The seed, and what to compare it with.
pub(crate) fn proof(lang: Language, saved: &SavedGame) -> String {
    say!(
        lang,
        "proof",
        seed = saved.game.revealed_seed().unwrap_or_default(),
        commitment = saved.game.commitment(),
        salt = saved.game.salt().to_string(),
        link = names::seal_link(saved),
    )
}

/// The result and what it earned, and apart from those, the small print.
pub(crate) fn lines(lang: Language, saved: &SavedGame, facts: &BoardFacts) -> [Vec<String>; 2] {
    let player = |side| names::seat(lang, &saved.seats[side]);
    let (mut lines, mut notes) = (vec![result(lang, saved)], Vec::new());
    if let Some((voided, manager)) = saved.voided.zip(facts.voided_by.as_ref()) {
        lines.push(say!(
            lang,
            "voided-by",
            manager = names::seat(lang, manager),
            own = yes_no(voided.is_own)
        ));
    }
    lines.extend(round::line(lang, saved, facts.now));
    let changes: Vec<_> = Side::BOTH
        .into_iter()
        .filter_map(|side| {
            let (before, after) = facts.awards[side].rating?;
            Some(
                format!("{} {before} → **{after}** ({:+})", player(side), after - before).replace("(-", "(−"),
            )
        })
        .collect();
    lines.extend((!changes.is_empty()).then(|| say!(lang, "rating-changes", changes = changes.join(" · "))));
    if saved.stakes == Stakes::Repeat {
        notes.push(say!(lang, "stakes-repeat.note", games = COUNTED_GAMES_A_DAY));
    } else if ended_early(&saved.game) {
        notes.push(say!(lang, "ended-early"));
    } else if saved.stakes != Stakes::Rated && saved.game.terms().pieces() < FEWEST_PIECES_FOR_A_CHOICE {
        notes.push(say!(lang, "one-piece"));
    }
    let was_given_up = saved.game.verdict() != Some(Verdict::Void) && saved.game.board().winner().is_none();
    if was_given_up && !saved.game.is_under_way() && saved.round.is_none() {
        notes.push(say!(lang, "walkouts", most = FREE_WALKOUTS_A_DAY));
    }
    let explain = facts.awards.x.medals.len() + facts.awards.o.medals.len() <= MOST_MEDALS_EXPLAINED;
    for side in Side::BOTH {
        let earned = &facts.awards[side].medals;
        if explain {
            lines.extend(earned.iter().map(|medal| medals::announcement(lang, &player(side), medal)));
        } else if !earned.is_empty() {
            let names: Vec<_> =
                earned.iter().map(|medal| format!("**{}**", medals::name(lang, medal))).collect();
            lines.push(say!(lang, "medals-earned", player = player(side), names = names.join(", ")));
        }
    }
    if let Some(next) = facts.next_level {
        let key = if Some(next) > saved.level() { "try-stronger" } else { "try-gentler" };
        lines.push(say!(lang, key, level = names::level(lang, next)));
    }
    notes.extend(saved.game.revealed_seed().map(|seed| say!(lang, "seed-revealed", seed = seed)));
    [lines, notes.iter().map(|note| markdown::small(note)).collect()]
}

pub(crate) fn with_buttons(
    message: Message,
    lang: Language,
    saved: &SavedGame,
    facts: &BoardFacts,
    for_players: bool,
) -> Message {
    let game = OnGame::of(saved);
    let button = |key: &str, press| Button::grey(say!(lang, key), press);
    let rematch = for_players.then(|| button("button.rematch", Press::Rematch(game, None)));
    let next_level = facts.next_level.filter(|_| for_players).map(|level| {
        Button::grey(
            say!(lang, "button.try-level", level = names::level(lang, level)),
            Press::Rematch(game, Some(level)),
        )
    });
    let looks = [
        button("button.review", Press::Review(game)),
        button("button.highlights", Press::Highlights(game)),
        button("button.replay", Press::Replay(game)),
        button("button.record", Press::Record(game)),
    ];
    message.row(rematch.into_iter().chain(next_level)).row(looks)
}
