//! Marks that draw attention to a house. Each has a shape of its own as well as a colour.

use super::houses::NUMBER;
use super::layout;
use crate::render::paint::colour::{GREEN, INK, RED, SHADOW, WHITE};
use crate::render::paint::{Area, Canvas, Colour, Shape, Surface, at};
use crate::rules::{House, Houses};

const MARK_RADIUS: f32 = 21.0;
const FRAME: f32 = 8.0;
const OUTLINE: f32 = 3.0;

/// Writes the number of `house` afresh, on a plate.
pub(crate) fn number_plate(canvas: &mut Canvas, house: House, plate: Colour, figures: Colour) {
    let corner = layout::number_corner(house);
    canvas.fill_rect(corner.inset(-1.0, -1.0).shifted(1.0, 1.0), INK);
    canvas.fill_rect(corner, plate);
    NUMBER.coloured(figures).write(canvas, &house.to_string(), corner);
}

/// Marks the best move.
pub(crate) fn star(canvas: &mut Canvas, house: House) {
    let centre = layout::mark_corner(house);
    canvas.outlined(&Shape::circle(centre, MARK_RADIUS + 2.0), OUTLINE, GREEN.dark);
    canvas.fill(&Shape::star(centre, 5, MARK_RADIUS, MARK_RADIUS * 0.45), WHITE);
}

/// Marks a move that should not have been played, or a house that is in the way.
pub(crate) fn cross(canvas: &mut Canvas, house: House) {
    const ARM: f32 = 9.0;
    let centre = layout::mark_corner(house);
    canvas.outlined(&Shape::circle(centre, MARK_RADIUS), OUTLINE, RED.body);
    for slant in [at(ARM, ARM), at(ARM, -ARM)] {
        canvas.stroke(&Shape::line([centre - slant, centre + slant]), 7.0, WHITE);
    }
}

/// Marks a piece that cannot move.
pub(crate) fn no_entry(canvas: &mut Canvas, house: House) {
    let centre = layout::mark_corner(house);
    canvas.fill(&Shape::circle(centre, MARK_RADIUS + OUTLINE), INK);
    canvas.fill_rect(Area::around(centre, MARK_RADIUS * 1.4, 9.0), WHITE);
}

pub(crate) fn obstacle(canvas: &mut Canvas, house: House) {
    frame(canvas, house, RED.body);
    cross(canvas, house);
}

/// Darkens every house but those in `lit`. Call it before the pieces are drawn.
pub(crate) fn spotlight(canvas: &mut Canvas, lit: Houses) {
    if lit.is_empty() {
        return;
    }
    for house in House::all().filter(|&house| !lit.contains(house)) {
        canvas.fill_rect(layout::cell(house), SHADOW);
    }
}

pub(crate) fn frame(canvas: &mut Canvas, house: House, colour: Colour) {
    let edge = Shape::rounded(layout::cell(house).inset(0.0, -FRAME / 2.0), FRAME);
    canvas.stroke(&edge, FRAME + OUTLINE, INK);
    canvas.stroke(&edge, FRAME, colour);
}
