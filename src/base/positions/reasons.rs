//! Explains why one move is better than another, for hints, reviews, puzzles and lessons.

use super::moves;
use crate::base::Language;
use crate::engine::{Advice, CLEAR_LEAD, Contrast, Figure, Line, Reason};
use crate::rules::{Choice, House, Landing, Move};

/// This emoji begins each line that gives a reason.
pub const MARK: char = '💡';
const MOST_REASONS: usize = 2;

/// Returns a line for each reason why `better` beats `worse`. `gap` is the difference in their chances of
/// winning.
pub fn lines(lang: Language, choice: Choice, [better, worse]: [Move; 2], gap: f64) -> Vec<String> {
    let contrast = Contrast::of(choice, better, worse);
    let other = label(lang, &contrast.worse);
    if contrast.wins() && contrast.worse.board.winner().is_none() {
        return vec![say!(lang, "reason.wins")];
    }
    let drowning =
        reborn_on(&contrast.worse).filter(|_| reborn_on(&contrast.better).is_none()).map(|house| {
            format!("{MARK} {}", say!(lang, "reason.drowns", other = &other, reborn = house.number()))
        });
    if gap < CLEAR_LEAD {
        return [say!(lang, "reason.close", other = other, gap = lang.gap(gap))]
            .into_iter()
            .chain(drowning)
            .collect();
    }
    let figures = contrast.reasons.iter().map(|&reason| format!("{MARK} {}", sentence(lang, reason, &other)));
    let reasons: Vec<_> = drowning.into_iter().chain(figures).take(MOST_REASONS).collect();
    if reasons.is_empty() {
        return vec![say!(lang, "reason.subtle", other = other)];
    }
    let whole = label(lang, &contrast.better);
    let spare = (contrast.better.moves.len() > 1).then(|| say!(lang, "reason.spare", line = whole));
    spare.into_iter().chain(reasons).collect()
}

/// Where the line's piece is put back, if it goes into the water.
fn reborn_on(line: &Line) -> Option<House> {
    line.moves
        .iter()
        .find_map(|mv| if let Landing::Water { reborn } = mv.landing { Some(reborn) } else { None })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{RuleSet, Side, Throw};

    #[test]
    fn the_first_reason_against_a_needless_move_into_the_water_is_that_the_piece_drowns() {
        let board = "....o....o.........x.....x....".parse().unwrap();
        let choice = Choice::new(RuleSet::Pharaohs, board, Side::X, Throw::One);
        let [dry, wet] = choice.moves()[..] else { panic!("two moves") };
        let reasons = lines(Language::english(), choice, [dry, wet], 0.1);
        assert!(reasons[0].ends_with("with 26 → 27 the piece drowns, and goes back to 15."), "{reasons:?}");
    }
}
