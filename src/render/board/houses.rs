//! The empty board: thirty inlaid houses along a winding path.

use super::layout::{self, COLUMNS, GRID, JOINT, RAIL, ROWS};
use crate::render::art::material::Material;
use crate::render::art::{Emblem, ornament, throw};
use crate::render::paint::colour::{BONE, EBONY, FAIENCE, GOLD, INK, IVORY, NILE, WHITE};
use crate::render::paint::{Area, Canvas, Colour, Face, Point, Shape, Surface, TextStyle, at};
use crate::rules::{House, RuleSet};

pub(crate) const NUMBER: TextStyle = TextStyle::new(Face::Serif, 41.0, EBONY.light);

/// Each house has a point that juts into the next house, to show which way the path runs.
const POINTER_LENGTH: f32 = 14.0;
const POINTER_HALF_WIDTH: f32 = 16.0;
const NEEDED_THROW_SIZE: f32 = 38.0;

pub(crate) fn draw(canvas: &mut Canvas, rules: RuleSet) {
    ornament::border(canvas, GRID);
    canvas.fill_rect(GRID, INK);
    for row in 0..ROWS - 1 {
        let above = layout::row_area(row);
        canvas.fill_rect(Area { top: above.bottom(), height: RAIL, ..above }.inset(0.0, 3.0), GOLD.dark);
    }
    for house in House::all() {
        let (material, figures) = inlay(rules, house);
        let outline = outline(house);
        canvas.stroke(&outline, JOINT, INK);
        material.lay(canvas, &outline, house.number());
        NUMBER.coloured(figures).write(canvas, &house.to_string(), layout::number_corner(house));
        if let Some(needed) = rules.exact_throw(house) {
            let face = if rules.uses_sticks() { throw::stick_count } else { throw::die };
            canvas.draw_sprite(layout::mark_corner(house), NEEDED_THROW_SIZE, |sprite| face(sprite, needed));
        }
    }
}

/// What `house` is made of, and the colour of its number.
pub(crate) fn inlay(rules: RuleSet, house: House) -> (Material, Colour) {
    match Emblem::of(rules, house) {
        Some(Emblem::Ripples) => (Material::Glazed(NILE), WHITE),
        Some(_) => (Material::Glazed(FAIENCE), INK),
        None if house.number().is_multiple_of(2) => (Material::Grained(BONE), EBONY.light),
        None => (Material::Grained(IVORY), EBONY.light),
    }
}

/// The edge of `house`, notched where the path comes in and pointed where it goes on.
pub(crate) fn outline(house: House) -> Shape {
    let (begins_row, ends_row) = (house.number() % COLUMNS == 1, house.number().is_multiple_of(COLUMNS));
    let (row, heading) = (layout::row(house), layout::heading(house));
    let mut tile = layout::tile(house);
    if ends_row && row + 1 < ROWS {
        // Where the path turns into the next row, the house reaches down through the rail.
        tile.height += RAIL - JOINT;
    }
    let downward = |y: f32, way: f32| {
        kink(at(layout::mark_corner(house).x, y), at(way * POINTER_HALF_WIDTH, 0.0), at(0.0, POINTER_LENGTH))
    };
    let sideways = |x: f32, way: f32| {
        kink(
            at(x, layout::spot(house).y),
            at(0.0, way * POINTER_HALF_WIDTH),
            at(heading * POINTER_LENGTH, 0.0),
        )
    };
    let (has_left, has_right) =
        if heading > 0.0 { (!begins_row, !ends_row) } else { (!ends_row, !begins_row) };
    // Clockwise: each corner, and the kink in the edge that follows it.
    let edges = [
        (tile.point(0.0, 0.0), (begins_row && row > 0).then(|| downward(tile.top, 1.0))),
        (tile.point(1.0, 0.0), has_right.then(|| sideways(tile.right(), 1.0))),
        (tile.point(1.0, 1.0), ends_row.then(|| downward(tile.bottom(), -1.0))),
        (tile.point(0.0, 1.0), has_left.then(|| sideways(tile.left, -1.0))),
    ];
    Shape::polygon(
        edges.into_iter().flat_map(|(corner, kink)| [corner].into_iter().chain(kink.into_iter().flatten())),
    )
}

fn kink(middle: Point, along: Point, aside: Point) -> [Point; 3] {
    [middle - along, middle + aside, middle + along]
}
