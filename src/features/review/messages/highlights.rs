//! A finished game as an animation: all of it, or its turning points.

use super::{pages, verdict};
use crate::base::{Attachment, Language, Message, names};
use crate::engine::Review;
use crate::features::play::{self, SavedGame};
use crate::render::{HighlightsScene, MOST_MOMENTS, Picture, ReplayScene, TurningPoint};
use crate::rules::Side;

fn whole_game(lang: Language, saved: &SavedGame) -> ReplayScene {
    let (game, terms) = (&saved.game, saved.game.terms());
    ReplayScene {
        rules: terms.rules(),
        pieces: terms.pieces(),
        names: play::drawn_names(lang, saved),
        start: terms.start(),
        plays: game.plays().cloned().collect(),
        winner: saved.winner(),
        caption: play::caption(lang, saved),
    }
}

pub fn replay(lang: Language, saved: &SavedGame) -> Message {
    let (scene, game) = (whole_game(lang, saved), saved.number.to_string());
    let text = say!(lang, "replay", game = &game, throws = scene.plays.len());
    let alt = say!(lang, "replay-alt", game = game, result = &scene.caption);
    Message::lines([text, play::result(lang, saved)]).with(Attachment::picture(
        lang,
        "replay",
        Picture::Replay(scene),
        &alt,
    ))
}

pub fn message(lang: Language, saved: &SavedGame, review: &Review) -> Message {
    let (game, number) = (whole_game(lang, saved), saved.number.to_string());
    let winning = saved.game.board().winner().and(game.plays.len().checked_sub(1));
    let has_a_move = |play: usize| !game.plays[play].moves.is_empty() && Some(play) != winning;
    let turning = review.turning_points(MOST_MOMENTS - usize::from(winning.is_some()), has_a_move);
    let moments: Vec<_> =
        turning.into_iter().chain(winning).map(|play| moment(lang, &game, review, play)).collect();
    let tallies = Side::BOTH.map(|side| {
        let (tally, side) = (review.sides[side], names::side(lang, game.rules, side));
        let accuracy = tally.accuracy().map_or_else(|| "–".into(), |share| lang.percent(share));
        say!(
            lang,
            "highlights.tally",
            side = side,
            luck = pages::signed(lang, tally.luck),
            accuracy = accuracy
        )
    });
    let terms =
        say!(lang, "highlights.game", rules = names::rules(lang, game.rules), throws = game.plays.len());
    let told: Vec<_> =
        moments.iter().map(|moment| moment.caption.as_str()).chain([game.caption.as_str()]).collect();
    let alt = say!(lang, "highlights.alt", game = &number, moments = told.join(". "));
    let lines = [
        say!(lang, "highlights", game = &number),
        play::result(lang, saved),
        verdict::sentence(lang, saved, review),
    ];
    let scene = HighlightsScene { game, moments, card: [terms].into_iter().chain(tallies).collect() };
    Message::lines(lines).with(Attachment::picture(lang, "highlights", Picture::Highlights(scene), &alt))
}

/// Builds a turning point, whose caption gives the chances of the side that gained by it.
fn moment(lang: Language, game: &ReplayScene, review: &Review, play: usize) -> TurningPoint {
    let (before, after, winner) =
        (review.before(play), review.chances[play], game.plays[play].after().winner());
    let side = winner.unwrap_or(if after > before { Side::X } else { Side::O });
    let percent = |of_x: f64| (if side == Side::X { of_x } else { 1.0 - of_x } * 100.0).round() as u8;
    let caption = say!(
        lang,
        if winner.is_some() { "highlights.winning" } else { "highlights.moment" },
        throw = play + 1,
        side = names::side(lang, game.rules, side),
        before = percent(before),
        after = percent(after)
    );
    TurningPoint { play, caption, chance: after as f32 }
}
