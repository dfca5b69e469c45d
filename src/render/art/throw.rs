//! The die and the casting sticks.
//!
//! The numbers in this file are the drawings' coordinates, which run from -50 to 50.

use crate::render::paint::colour::{BONE, CEDAR, GOLD, INK, IVORY, LAPIS, RED, WHITE};
use crate::render::paint::{Area, Shape, Sprite, Surface, Transform, at};
use crate::rules::{RuleSet, Throw};

/// The die is drawn upright, so that it can also mark a house that needs an exact throw.
pub(crate) fn die(sprite: &mut Sprite, throw: Throw) {
    const PIP_SPACING: f32 = 24.0;
    let face = Area::around(at(0.0, 0.0), 94.0, 94.0);
    sprite.outlined(&Shape::rounded(face, 18.0), 4.0, BONE.dark);
    sprite.fill(&Shape::rounded(face.inset(3.0, 3.0).shifted(-2.0, -2.0), 15.0), WHITE);
    // A die's pips come in opposite pairs, with one in the middle for an odd number.
    let pairs = [at(1.0, -1.0), at(1.0, 1.0), at(1.0, 0.0)].into_iter().take(usize::from(throw.number() / 2));
    let middle = (throw.number() % 2 == 1).then_some(at(0.0, 0.0));
    for pip in pairs.flat_map(|pip| [pip, -pip]).chain(middle) {
        let (radius, colour) = if throw == Throw::One { (15.0, RED.dark) } else { (10.0, INK) };
        sprite.fill(&Shape::circle(at(pip.x * PIP_SPACING - 1.0, pip.y * PIP_SPACING - 1.0), radius), colour);
    }
}

/// One stick, lying at `tilt` degrees.
pub(crate) fn stick(sprite: &mut Sprite, rules: RuleSet, light: bool, tilt: f32) {
    let (face, marks) = match (rules, light) {
        (RuleSet::Scarabs, true) => (GOLD.body, GOLD.dark),
        (RuleSet::Scarabs, false) => (LAPIS.body, LAPIS.light),
        (_, true) => (IVORY.light, RED.body),
        (_, false) => (CEDAR.dark, CEDAR.light),
    };
    let turned = |shape: Shape| shape.transformed(Transform::from_rotate(tilt));
    let body = turned(Shape::rounded(Area::around(at(0.0, 0.0), 25.0, 100.0), 11.0));
    let bands = [-35.0, -27.0, 27.0, 35.0].map(|y| Shape::rectangle(Area::around(at(0.0, y), 26.0, 3.5)));
    sprite.fill(&body, face);
    sprite.fill_inside(&turned(Shape::joined(bands)), marks);
    // A dark face needs a light edge to show on dark wood.
    sprite.stroke(&body, 3.0, if light { INK } else { marks });
}

/// Marks a house that needs `throw` in a game with sticks: a plaque with that many light sticks.
pub(crate) fn stick_count(sprite: &mut Sprite, throw: Throw) {
    const SPACING: f32 = 28.0;
    sprite.outlined(&Shape::rounded(Area::around(at(0.0, 0.0), 98.0, 94.0), 16.0), 4.0, INK);
    for stick in 0..throw.number() {
        let x = (f32::from(stick) - f32::from(throw.number() - 1) / 2.0) * SPACING;
        sprite.fill(&Shape::pill(Area::around(at(x, 0.0), 17.0, 74.0)), WHITE);
    }
}
