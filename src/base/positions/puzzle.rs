//! A position to solve and its answer, for the daily, practice, reviews and lessons alike.

use super::position::Position;
use super::{moves, names, reasons};
use crate::base::{Button, ButtonId, Language, Message, Style, markdown};
use crate::engine::Puzzle;
use crate::rules::{Choice, House};

/// Builds the question, below the lines `above`, with a blue button for each move. The message gives nothing
/// of the answer away.
pub fn question<P: ButtonId>(
    lang: Language,
    choice: Choice,
    pieces: u8,
    above: Vec<String>,
    press: impl Fn(House) -> P,
) -> Message {
    let mut position = position(lang, choice, pieces);
    position.scene.moves = choice.moves().to_vec();
    position.scene.caption = say!(lang, "caption.puzzle");
    let task = say!(
        lang,
        if choice.is_spare() { "puzzle.spare" } else { "puzzle" },
        side = names::side_with_mark(lang, choice.rules(), choice.side()),
        number = choice.steps()
    );
    let retreat = choice.must_retreat().then(|| say!(lang, "why-not.retreat"));
    let button = |&mv| Button::new(Style::Blue, moves::label(lang, choice.rules(), mv), press(mv.from));
    Message::lines(above.into_iter().chain([task]).chain(retreat))
        .with(position.attachment())
        .row(choice.moves().iter().map(button))
}

/// Builds the answer: the best move, what the move from `from` cost, and why. It goes between the lines
/// `above` and `below`.
pub fn answer(
    lang: Language,
    puzzle: &Puzzle,
    from: House,
    above: Vec<String>,
    below: Vec<String>,
) -> Message {
    let (choice, best) = (puzzle.choice, puzzle.answer());
    let label = |mv| moves::label(lang, choice.rules(), mv);
    let played = puzzle.attempt(from).map(|advice| advice.mv).filter(|&mv| mv != best);
    let mut lines = above;
    if let Some(played) = played {
        let (cost, is_as_good) = (puzzle.cost(from), puzzle.is_solved_by(from));
        let key = if is_as_good { "puzzle.as-good" } else { "puzzle.wrong" };
        lines.push(say!(lang, key, played = label(played), best = label(best), cost = lang.gap(cost)));
        if !is_as_good {
            lines.extend(reasons::lines(lang, choice, [best, played], cost));
        }
    } else {
        lines.push(say!(lang, "puzzle.right", best = label(best), lead = lang.gap(puzzle.lead())));
        lines.extend(reasons::why_the_best(lang, choice, puzzle.advice()));
    }
    lines.extend(below);
    let chances = puzzle.advice().iter().map(|advice| {
        say!(
            lang,
            "puzzle.chance",
            label = moves::arrow(lang, advice.mv),
            chance = lang.points(advice.chance)
        )
    });
    lines.push(markdown::small(&say!(lang, "puzzle.chances", list = lang.set_apart(chances))));

    let mut position = position(lang, choice, puzzle.pieces);
    (position.scene.best, position.scene.played) = (Some(best), played);
    position.scene.caption = say!(lang, "caption.best", label = label(best));
    Message::lines(lines).with(position.attachment())
}

pub fn next(lang: Language, press: impl ButtonId) -> [Button; 1] {
    [Button::new(Style::Green, say!(lang, "button.next"), press)]
}

fn position(lang: Language, choice: Choice, pieces: u8) -> Position {
    let mut position = Position::new(lang, choice.rules(), pieces, choice.board());
    position.scene.names[choice.side()].0.insert(0, say!(lang, "lesson-you"));
    position.scene.turn = Some(choice.side());
    position.scene.throw = Some(Position::thrown(choice));
    position
}
