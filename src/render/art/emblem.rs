//! What is painted on the special houses.
//!
//! The numbers in this file are the drawings' coordinates, which run from -50 to 50.

use super::sign;
use crate::render::paint::colour::{GOLD, IVORY, TEAL, WHITE};
use crate::render::paint::{Area, Shape, Sprite, Surface, at};
use crate::rules::{House, RuleSet};

const SETH_ANIMAL: char = '\u{130e9}';
const BA_BIRDS: char = '\u{13162}';
const SEATED_GOD: char = '\u{1302d}';
const FALCON: char = '\u{13143}';

const FIELD: Area = Area::around(at(0.0, 0.0), 92.0, 100.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emblem {
    Ankh,
    Seth,
    Nefer,
    Ripples,
    ThreeSpirits,
    TwoGods,
    Falcon,
}

impl Emblem {
    /// Returns `None` if `house` is an ordinary one under `rules`.
    pub(crate) fn of(rules: RuleSet, house: House) -> Option<Self> {
        match house.number() {
            15 => Some(Self::Ankh),
            21 if rules == RuleSet::Pharaohs => Some(Self::Seth),
            26 => Some(Self::Nefer),
            27 => Some(Self::Ripples),
            28 => Some(Self::ThreeSpirits),
            29 => Some(Self::TwoGods),
            30 if rules.exact_throw(house).is_some() => Some(Self::Falcon),
            _ => None,
        }
    }

    pub(crate) fn draw(self, sprite: &mut Sprite) {
        let mut paint = |glyph, area| sign::paint(sprite, glyph, area, IVORY.light, TEAL);
        match self {
            Self::Seth => paint(SETH_ANIMAL, FIELD),
            Self::Falcon => paint(FALCON, FIELD),
            Self::TwoGods => [25.0, -23.0]
                .into_iter()
                .for_each(|x| paint(SEATED_GOD, FIELD.inset(0.0, 8.0).shifted(x, 0.0))),
            Self::ThreeSpirits => paint(BA_BIRDS, FIELD.inset(-5.0, 0.0).shifted(-2.0, 14.0)),
            Self::Ankh => sprite.outlined(&ankh().fitted(FIELD), 2.5, GOLD.body),
            Self::Nefer => [-31.0, 0.0, 31.0].into_iter().for_each(|x| nefer(sprite, x)),
            Self::Ripples => sprite.fill(&ripples().fitted(FIELD), WHITE),
        }
    }
}

// These three signs are drawn here, because the font's versions are too thin to show on a phone.

fn ankh() -> Shape {
    let handle = Shape::curve([at(0.0, 0.0), at(-56.0, -56.0), at(56.0, -56.0), at(0.0, 0.0)]);
    let right = [at(28.0, -5.0), at(28.0, 11.0), at(4.0, 7.0), at(9.0, 54.0)];
    let left = right.into_iter().rev().map(|corner| at(-corner.x, corner.y));
    let cross = Shape::polygon([at(0.0, -1.0)].into_iter().chain(right).chain(left));
    Shape::joined([handle.stroked(9.0), cross])
}

fn nefer(sprite: &mut Sprite, x: f32) {
    let outline = Shape::joined([
        Shape::pill(Area::around(at(x, -14.0), 7.0, 66.0)),
        Shape::pill(Area::around(at(x, -32.0), 23.0, 7.0)),
        Shape::ellipse(at(x, 28.0), 12.5, 18.0),
    ]);
    sprite.outlined(&outline, 2.0, GOLD.body);
    sprite.fill(&Shape::ellipse(at(x, 32.0), 4.5, 7.0), TEAL);
}

fn ripples() -> Shape {
    let ripple = |row: u8| {
        Shape::line((0..9u8).map(move |bend| at(f32::from(bend) * 10.0, f32::from(row * 26 + bend % 2 * 11))))
    };
    Shape::joined((0..3).map(ripple)).stroked(6.0)
}
