//! The empty board: thirty inlaid houses along a winding path.

use super::layout::{self, COLUMNS, GRID, RAIL};
use crate::render::art::material::Material;
use crate::render::art::{ornament, sign, throw};
use crate::render::paint::colour::{BONE, CEDAR, FAIENCE, GOLD, INK, IVORY, NILE, TEAL, WHITE};
use crate::render::paint::{Area, Canvas, Colour, Face, Lettering, Shape, Surface, at};
use crate::rules::{House, RuleSet};

pub const NUMBER: Lettering = Lettering::new(Face::Sans, 40.0, CEDAR.dark);

const JOINT: f32 = 4.0;
/// Each house points into the next, which shows the way without a mark of its own.
const POINTER_LENGTH: f32 = 15.0;
const POINTER_HALF_WIDTH: f32 = 17.0;
const SIGN_SIZE: f32 = 90.0;
const NEEDED_THROW_SIZE: f32 = 38.0;

/// What is painted on a special house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Ankh,
    Ripples,
    /// A hieroglyph, this many times side by side.
    Signs(char, u8),
}

impl Emblem {
    /// Nothing if `house` is an ordinary one under `rules`.
    pub fn of(rules: RuleSet, house: House) -> Option<Self> {
        const SETH_ANIMAL: char = '\u{130e9}';
        const NEFER: char = '\u{13124}';
        const BA_BIRDS: char = '\u{13162}';
        const SEATED_GOD: char = '\u{1302d}';
        const FALCON: char = '\u{13143}';
        match house.number() {
            15 => Some(Self::Ankh),
            21 if rules == RuleSet::Pharaohs => Some(Self::Signs(SETH_ANIMAL, 1)),
            26 => Some(Self::Signs(NEFER, 3)),
            27 => Some(Self::Ripples),
            28 => Some(Self::Signs(BA_BIRDS, 1)),
            29 => Some(Self::Signs(SEATED_GOD, 2)),
            30 if rules.exact_throw(house).is_some() => Some(Self::Signs(FALCON, 1)),
            _ => None,
        }
    }

    pub fn paint(self, canvas: &mut Canvas, area: Area) {
        match self {
            Self::Ankh => canvas.inked(&ankh().fitted(area), 2.0, GOLD.body),
            Self::Ripples => canvas.fill(&ripples().fitted(area), WHITE),
            Self::Signs(glyph, count) => {
                let first = Area { width: area.width / f32::from(count), ..area };
                for copy in 0..count.into() {
                    sign::paint(
                        canvas,
                        glyph,
                        first.cell(copy, count.into()).inset(1.0, 0.0),
                        IVORY.light,
                        TEAL,
                    );
                }
            }
        }
    }
}

pub fn material(rules: RuleSet, house: House) -> Material {
    match Emblem::of(rules, house) {
        Some(Emblem::Ripples) => Material::Glazed(NILE),
        Some(_) => Material::Glazed(FAIENCE),
        None if house.number().is_multiple_of(2) => Material::Grained(BONE),
        None => Material::Grained(IVORY),
    }
}

pub fn number_colour(rules: RuleSet, house: House) -> Colour {
    match Emblem::of(rules, house) {
        Some(Emblem::Ripples) => WHITE,
        Some(_) => INK,
        None => CEDAR.dark,
    }
}

pub fn draw(canvas: &mut Canvas, rules: RuleSet) {
    ornament::border(canvas, GRID);
    for row in 0..layout::ROWS - 1 {
        let above = layout::row_area(row);
        let rail = Area { top: above.bottom(), height: RAIL, ..above };
        canvas.block(rail.inset(0.0, 3.0), GOLD.dark);
    }
    // Backward, so that each pointer lies over the house after it.
    for house in House::all().rev() {
        lay_tile(canvas, rules, house);
        let lettering = NUMBER.coloured(number_colour(rules, house));
        lettering.write(canvas, &house.to_string(), layout::number_corner(house));
        if let Some(emblem) = Emblem::of(rules, house) {
            emblem
                .paint(canvas, Area::around(layout::spot(house) + at(3.0, 10.0), SIGN_SIZE - 6.0, SIGN_SIZE));
        }
        if let Some(needed) = rules.exact_throw(house) {
            let face = if rules.uses_sticks() { throw::tally } else { throw::die };
            canvas.figure(layout::mark_corner(house), NEEDED_THROW_SIZE, |sprite| face(sprite, needed));
        }
    }
}

fn lay_tile(canvas: &mut Canvas, rules: RuleSet, house: House) {
    let mut tile = layout::tile(house);
    let turns_down = house.number().is_multiple_of(COLUMNS);
    let pointer = if turns_down {
        if layout::row(house) + 1 < layout::ROWS {
            tile.height += RAIL - JOINT;
        }
        let base = at(layout::mark_corner(house).x, tile.bottom());
        [at(-POINTER_HALF_WIDTH, 0.0), at(0.0, POINTER_LENGTH), at(POINTER_HALF_WIDTH, 0.0)]
            .map(|to| base + to)
    } else {
        let heading = layout::heading(house);
        let base = at(tile.centre().x + heading * tile.width / 2.0, layout::spot(house).y);
        let tip = at(heading * POINTER_LENGTH, 0.0);
        [at(0.0, -POINTER_HALF_WIDTH), tip, at(0.0, POINTER_HALF_WIDTH)].map(|to| base + to)
    };
    canvas.block(tile.inset(-JOINT / 2.0, 0.0), INK);
    canvas.stroke(&Shape::line(pointer), 2.0 * JOINT, INK);
    for part in [Shape::rectangle(tile), Shape::polygon(pointer)] {
        material(rules, house).lay(canvas, &part, house.number());
    }
}

/// The font's ankh is a hairline whose loop would be filled in, so this one is drawn.
fn ankh() -> Shape {
    let handle = Shape::traced(|pen| {
        pen.move_to(0.0, 0.0);
        pen.cubic_to(-27.0, -26.0, -14.0, -42.0, 0.0, -42.0);
        pen.cubic_to(14.0, -42.0, 27.0, -26.0, 0.0, 0.0);
    });
    let right = [at(28.0, -5.0), at(28.0, 11.0), at(4.0, 7.0), at(9.0, 54.0)];
    let left = right.into_iter().rev().map(|corner| at(-corner.x, corner.y));
    let cross = Shape::polygon([at(0.0, -1.0)].into_iter().chain(right).chain(left));
    Shape::joined([handle.stroked(9.0), cross])
}

fn ripples() -> Shape {
    let ripple = |row: u8| {
        Shape::line((0..9u8).map(move |bend| at(f32::from(bend) * 10.0, f32::from(row * 26 + bend % 2 * 11))))
    };
    Shape::joined((0..3).map(ripple)).stroked(6.0)
}
