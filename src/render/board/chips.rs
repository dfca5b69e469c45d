//! Chips: small counters that mark each recent swap and drowning, on the house where it happened.
//!
//! A long stretch of play has too many of these events to show as trails, but chips can be stacked.

use super::layout;
use crate::render::BoardScene;
use crate::render::art::Piece;
use crate::render::paint::colour::WHITE;
use crate::render::paint::{Area, Canvas, Point, Shape, Surface, at};
use crate::rules::{House, Houses, Landing, Move, RuleSet, Side};

const SIZE: f32 = 42.0;
const RIM: f32 = 3.0;
/// How much of each older chip shows under the next, unless the pile would grow too tall.
const PILE_STEP: f32 = 15.0;
const TALLEST_PILE: f32 = 75.0;

/// The houses that have a chip.
pub(super) fn houses(scene: &BoardScene) -> Houses {
    scene.recent.iter().filter_map(|&(_, mv)| chip_house(mv)).collect()
}

fn chip_house(mv: Move) -> Option<House> {
    match mv.landing {
        Landing::Swap(house) => Some(house),
        Landing::Water { .. } => Some(House::WATER),
        Landing::Step(_) | Landing::Off => None,
    }
}

/// Draws all but the newest chip of each pile. Call it before the pieces are drawn.
pub(super) fn draw_older(canvas: &mut Canvas, scene: &BoardScene) {
    for house in houses(scene).iter() {
        let (pile, top) = (pile(scene, house), top_of_pile(scene.rules, house));
        let step = PILE_STEP.min(TALLEST_PILE / pile.len() as f32);
        for (age, &side) in pile.iter().enumerate().skip(1).rev() {
            plain_chip(canvas, top + at(0.0, age as f32 * step), scene.rules, side);
        }
    }
}

pub(super) fn draw_newest(canvas: &mut Canvas, scene: &BoardScene) {
    for house in houses(scene).iter() {
        let Some(&side) = pile(scene, house).first() else { continue };
        let top = top_of_pile(scene.rules, house);
        plain_chip(canvas, top, scene.rules, side);
        canvas.fill(&if house == House::WATER { ripples(top) } else { exchange(top) }, WHITE);
    }
}

/// Where the newest chip on `house` lies.
pub(super) fn area(rules: RuleSet, house: House) -> Area {
    Area::around(top_of_pile(rules, house), SIZE, SIZE)
}

/// The side that made each move which has a chip on `house`, newest first.
fn pile(scene: &BoardScene, house: House) -> Vec<Side> {
    scene
        .recent
        .iter()
        .rev()
        .filter(|&&(_, mv)| chip_house(mv) == Some(house))
        .map(|&(side, _)| side)
        .collect()
}

/// A pile lies in the house's corner, unless the corner shows the exact throw that the house needs.
fn top_of_pile(rules: RuleSet, house: House) -> Point {
    match rules.exact_throw(house) {
        None => layout::mark_corner(house),
        Some(_) => layout::spot(house) + at(-33.0, -20.0),
    }
}

/// Draws a chip with no symbol. It is round for one side and square for the other, so colour is not needed.
fn plain_chip(canvas: &mut Canvas, centre: Point, rules: RuleSet, side: Side) {
    let corner = if side == Side::X { SIZE } else { SIZE / 8.0 };
    let face = Area::around(centre, SIZE, SIZE);
    canvas.fill(&Shape::rounded(face.inset(-RIM, -RIM), corner + RIM), WHITE);
    canvas.fill(&Shape::rounded(face, corner), Piece::of(rules, side).ramp().body);
}

/// The symbol for a swap: two half arrows that pass each other.
fn exchange(centre: Point) -> Shape {
    let half = [(-15.0, -2.0), (17.0, -2.0), (2.0, -16.0), (2.0, -8.0), (-15.0, -8.0)];
    Shape::joined([1.0, -1.0].map(|way| Shape::polygon(half.map(|(x, y)| centre + at(way * x, way * y)))))
}

fn ripples(centre: Point) -> Shape {
    let wave = [(-13.0, 3.0), (-6.5, -3.0), (0.0, 3.0), (6.5, -3.0), (13.0, 3.0)];
    Shape::joined([-7.0, 7.0].map(|level| Shape::line(wave.map(|(x, y)| centre + at(x, level + y)))))
        .stroked(5.0)
}
