//! Explains why one move is better than another, for hints, reviews, puzzles and lessons.

use super::moves;
use crate::base::Language;
use crate::engine::{Advice, CLEAR_LEAD, Contrast, Figure, Line, Reason};
use crate::rules::{Choice, Move};

/// This emoji begins each line that gives a figure as a reason.
pub const MARK: char = '💡';

/// Returns a line for each reason why `better` beats `worse`. `gap` is the difference in their chances of
/// winning.
pub fn lines(lang: Language, choice: Choice, [better, worse]: [Move; 2], gap: f64) -> Vec<String> {
    let contrast = Contrast::of(choice, better, worse);
    let other = label(lang, &contrast.worse);
    if contrast.wins() && contrast.worse.board.winner().is_none() {
        return vec![say!(lang, "reason.wins")];
    }
    if gap < CLEAR_LEAD {
        return vec![say!(lang, "reason.close", other = other, gap = lang.gap(gap))];
    }
    if contrast.reasons.is_empty() {
        return vec![say!(lang, "reason.subtle", other = other)];
    }
    let whole = label(lang, &contrast.better);
    let spare = (contrast.better.moves.len() > 1).then(|| say!(lang, "reason.spare", line = whole));
    let reasons = contrast.reasons.iter().map(|&reason| format!("{MARK} {}", sentence(lang, reason, &other)));
    spare.into_iter().chain(reasons).collect()
}

/// Compares the best move with the second best and, if those two are close, also with the first move that is
/// clearly worse.
pub fn why_the_best(lang: Language, choice: Choice, advice: &[Advice]) -> Vec<String> {
    let Some((best, others)) = advice.split_first() else { return Vec::new() };
    let is_clear = |other: &&Advice| best.chance - other.chance >= CLEAR_LEAD;
    let close = others.first().filter(|second| !is_clear(second));
    let rivals = close.into_iter().chain(others.iter().find(is_clear));
    let mut all: Vec<_> = rivals
        .flat_map(|other| lines(lang, choice, [best.mv, other.mv], best.chance - other.chance))
        .collect();
    all.dedup();
    all
}

fn label(lang: Language, line: &Line) -> String {
    let labels = line.moves.iter().map(|&mv| moves::arrow(lang, mv));
    labels.reduce(|first, then| say!(lang, "reason.then", first = first, then = then)).unwrap_or_default()
}

fn sentence(lang: Language, Reason { figure, better, worse }: Reason, other: &str) -> String {
    let (id, is_a_chance) = match figure {
        Figure::Lead => return say!(lang, "reason.lead", houses = (better - worse) as u32, other = other),
        Figure::Exposure => ("exposure", true),
        Figure::Threat => ("threat", true),
        Figure::Targets => ("targets", false),
        Figure::Water => ("water", true),
        Figure::EnemyWater => ("enemy-water", true),
        Figure::Stuck => ("stuck", true),
        Figure::EnemyStuck => ("enemy-stuck", true),
        Figure::ShutOut => ("shut-out", true),
        Figure::Blocked => ("blocked", true),
        Figure::Options => ("options", true),
        Figure::InPlay => ("in-play", false),
        Figure::BeforeBeauty => ("before-beauty", false),
        Figure::ReachBeauty => ("reach-beauty", true),
        Figure::TakeOff => ("take-off", true),
        Figure::Sheltered => ("sheltered", false),
        Figure::ReachShelter => ("reach-shelter", true),
        Figure::BeforeWater => ("before-water", false),
        Figure::Protected => ("protected", false),
        Figure::Walled => ("walled", false),
        Figure::Straggler => ("straggler", false),
        Figure::Anchor => ("anchor", false),
    };
    let [better, worse] =
        [better, worse].map(|value| if is_a_chance { lang.percent(value.into()) } else { value.to_string() });
    let claim = say!(lang, format!("figure.{id}"), value = format!("**{better}**"));
    say!(lang, "reason.against", claim = claim, value = worse, other = other)
}
