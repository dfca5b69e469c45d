//! Help with the move at hand: why a piece is stuck, and which move is best.

use super::labels;
use crate::base::{Language, Message, markdown, moves, names, obstacles, reasons};
use crate::engine::Advice;
use crate::features::play::policy::SavedGame;
use crate::rules::{Choice, House, Obstacle};

/// Explains, piece by piece, which can move and what stops the rest. `tried` is a move that was just refused.
pub fn explain(lang: Language, saved: &SavedGame, choice: Choice, tried: Option<House>) -> Message {
    let pieces = choice.board().pieces(choice.side());
    let side = names::side_with_mark(lang, choice.rules(), choice.side());
    let mut lines: Vec<_> =
        tried.map(|from| format!("**{}**", obstacles::line(lang, choice, from))).into_iter().collect();
    lines.push(say!(
        lang,
        match (choice.is_spare(), choice.moves().is_empty()) {
            (true, _) => "why-not.spare",
            (false, true) => "why-not.no-move",
            (false, false) => "why-not",
        },
        side = side,
        number = choice.steps()
    ));
    lines.extend(choice.must_retreat().then(|| say!(lang, "why-not.retreat")));
    if pieces.iter().all(|from| choice.judge(from) == Err(Obstacle::DeadThrow)) {
        lines.extend(tried.is_none().then(|| say!(lang, "twist.dead-throw")));
    } else {
        lines.extend(
            pieces.iter().filter(|&from| Some(from) != tried).map(|from| obstacles::line(lang, choice, from)),
        );
    }
    let mut position = labels::position_of_choice(lang, saved, choice);
    obstacles::mark(&mut position.scene, choice, tried.map_or(pieces, |from| [from].into_iter().collect()));
    if choice.moves().is_empty() {
        position.scene.caption = say!(lang, "caption.no-move");
    }
    Message::lines(lines).with(position.attachment())
}

pub fn hint(lang: Language, saved: &SavedGame, choice: Choice, advice: &[Advice]) -> Message {
    let mut position = labels::position_of_choice(lang, saved, choice);
    position.scene.best = advice.first().map(|best| best.mv);
    position.scene.caption = say!(lang, "caption.hint");
    let note = say!(lang, if saved.is_solo() { "hint.note-computer" } else { "hint.note" });
    let lines = [say!(lang, "hint")]
        .into_iter()
        .chain(chances(lang, choice, advice))
        .chain(reasons::why_the_best(lang, choice, advice))
        .chain((!saved.is_together()).then(|| markdown::small(&note)));
    Message::lines(lines).with(position.attachment())
}

fn chances(lang: Language, choice: Choice, advice: &[Advice]) -> impl Iterator<Item = String> {
    advice.iter().enumerate().map(move |(place, advice)| {
        say!(
            lang,
            if place == 0 { "hint.best" } else { "hint.other" },
            label = moves::label(lang, choice.rules(), advice.mv),
            chance = lang.points(advice.chance),
        )
    })
}
