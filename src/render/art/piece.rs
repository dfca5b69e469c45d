//! The four kinds of piece. Opponents differ in outline, so that colour is never needed.
//!
//! The numbers in this file are the drawings' coordinates, which run from -50 to 50.

use crate::render::paint::colour::{FAIENCE, GOLD, INK, LAPIS, PALE_BLUE, PALE_RED, RED, SHADOW};
use crate::render::paint::{Colour, Ramp, Shape, Sprite, Surface, at};
use crate::rules::{RuleSet, Side};

const OUTLINE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Cone,
    Spool,
    Scarab,
    Sun,
}

impl Piece {
    pub(crate) const fn of(rules: RuleSet, side: Side) -> Self {
        match (rules, side) {
            (RuleSet::Scarabs, Side::X) => Self::Scarab,
            (RuleSet::Scarabs, Side::O) => Self::Sun,
            (_, Side::X) => Self::Cone,
            (_, Side::O) => Self::Spool,
        }
    }

    /// The colours of everything that belongs to this side.
    pub(crate) const fn ramp(self) -> Ramp {
        match self {
            Self::Cone | Self::Sun => RED,
            Self::Spool | Self::Scarab => LAPIS,
        }
    }

    /// A tint against which the piece itself still stands out.
    pub(crate) const fn pale(self) -> Colour {
        match self {
            Self::Cone | Self::Sun => PALE_RED,
            Self::Spool | Self::Scarab => PALE_BLUE,
        }
    }

    pub(crate) fn draw(self, sprite: &mut Sprite) {
        match self {
            Self::Cone => cone(sprite),
            Self::Spool => spool(sprite),
            Self::Scarab => scarab(sprite),
            Self::Sun => sun(sprite),
        }
    }
}

fn cone(sprite: &mut Sprite) {
    let body = Shape::traced(|pen| {
        pen.move_to(-7.0, -30.0);
        pen.cubic_to(-14.0, -8.0, -30.0, 18.0, -37.0, 36.0);
        pen.cubic_to(-36.0, 51.0, 36.0, 51.0, 37.0, 36.0);
        pen.cubic_to(30.0, 18.0, 14.0, -8.0, 7.0, -30.0);
        pen.close();
    });
    sprite.fill(&Shape::ellipse(at(7.0, 42.0), 43.0, 13.0), SHADOW);
    sprite.fill(&body, RED.body);
    sprite.fill_inside(
        &Shape::polygon([at(2.0, -32.0), at(50.0, -32.0), at(50.0, 52.0), at(17.0, 52.0)]),
        RED.dark,
    );
    sprite.fill_inside(&Shape::polygon([at(-3.0, -28.0), at(-12.0, 50.0), at(-28.0, 50.0)]), RED.light);
    sprite.fill_inside(&hoop(34.0, 20.0).stroked(9.0), INK);
    sprite.fill_inside(&hoop(34.0, 20.0).stroked(5.5), GOLD.body);
    sprite.stroke(&body, OUTLINE, INK);
    sprite.outlined(&Shape::circle(at(0.0, -36.0), 10.5), OUTLINE - 0.5, RED.body);
    sprite.fill(&Shape::circle(at(-3.0, -39.0), 4.5), RED.light);
}

fn spool(sprite: &mut Sprite) {
    let body = Shape::traced(|pen| {
        pen.move_to(-35.0, -31.0);
        pen.line_to(-35.0, -22.0);
        pen.cubic_to(-11.0, -8.0, -11.0, 14.0, -36.0, 28.0);
        pen.line_to(-36.0, 37.0);
        pen.cubic_to(-34.0, 51.0, 34.0, 51.0, 36.0, 37.0);
        pen.line_to(36.0, 28.0);
        pen.cubic_to(11.0, 14.0, 11.0, -8.0, 35.0, -22.0);
        pen.line_to(35.0, -31.0);
        pen.close();
    });
    let flank = |outer: f32, waist: f32| {
        Shape::curve([at(outer, -24.0), at(waist, -8.0), at(waist, 16.0), at(outer, 34.0)])
    };
    sprite.fill(&Shape::ellipse(at(7.0, 42.0), 43.0, 13.0), SHADOW);
    sprite.fill(&body, LAPIS.body);
    sprite.fill_inside(&flank(32.0, 10.0).stroked(18.0), LAPIS.dark);
    sprite.fill_inside(&flank(-19.0, -4.0).stroked(6.0), LAPIS.light);
    sprite.fill_inside(&hoop(37.0, 28.0).stroked(3.0), LAPIS.dark);
    sprite.fill_inside(&hoop(19.0, 1.0).stroked(9.0), INK);
    sprite.fill_inside(&hoop(19.0, 1.0).stroked(5.5), FAIENCE.light);
    sprite.stroke(&body, OUTLINE, INK);
    sprite.outlined(&Shape::ellipse(at(0.0, -32.0), 33.5, 9.5), OUTLINE - 0.5, LAPIS.light);
    sprite.fill(&Shape::ellipse(at(0.0, -32.0), 15.0, 4.0), LAPIS.body);
}

/// The front half of a band around a round piece, seen a little from above.
fn hoop(radius: f32, y: f32) -> Shape {
    let sag = y + radius * 0.3;
    Shape::curve([at(-radius, y), at(-radius * 0.6, sag), at(radius * 0.6, sag), at(radius, y)])
}

fn scarab(sprite: &mut Sprite) {
    let legs = Shape::joined([
        Shape::line([at(16.0, -18.0), at(34.0, -29.0), at(25.0, -46.0)]),
        Shape::line([at(22.0, 0.0), at(39.0, 0.0), at(43.0, 14.0)]),
        Shape::line([at(20.0, 22.0), at(36.0, 31.0), at(31.0, 47.0)]),
    ]);
    let seams = Shape::joined([hoop(25.0, -6.0), Shape::line([at(0.0, 1.0), at(0.0, 45.0)])]);
    let shell = Shape::ellipse(at(0.0, 10.0), 28.0, 37.0);
    sprite.fill(&Shape::ellipse(at(6.0, 16.0), 33.0, 39.0), SHADOW);
    sprite.stroke(&legs.with_mirror_image(), 7.5, INK);
    sprite.outlined(&Shape::ellipse(at(0.0, -29.0), 13.0, 11.0), OUTLINE - 0.5, FAIENCE.dark);
    sprite.outlined(&shell, OUTLINE - 0.5, LAPIS.dark);
    sprite.fill(&Shape::ellipse(at(-3.0, 8.0), 24.0, 34.0), LAPIS.body);
    sprite.fill(&Shape::ellipse(at(-13.0, 17.0), 5.0, 13.0), LAPIS.light);
    sprite.fill(&Shape::ellipse(at(-6.0, -15.0), 10.0, 5.0), LAPIS.light);
    sprite.stroke(&seams, 4.0, GOLD.body);
}

fn sun(sprite: &mut Sprite) {
    const RAYS: u8 = 12;
    let centre = at(0.0, 1.0);
    let rays = (0..RAYS).map(|ray| {
        let turns = f32::from(ray) / f32::from(RAYS);
        let reach = if ray % 2 == 0 { 45.0 } else { 41.0 };
        Shape::line([centre + Shape::on_dial(turns, 30.0), centre + Shape::on_dial(turns, reach)])
    });
    let rays = Shape::joined(rays);
    sprite.fill(&Shape::circle(at(5.0, 8.0), 39.0), SHADOW);
    sprite.stroke(&rays, 12.0, INK);
    sprite.stroke(&rays, 6.0, GOLD.body);
    sprite.outlined(&Shape::circle(centre, 32.0), OUTLINE - 0.5, GOLD.body);
    sprite.outlined(&Shape::circle(centre, 26.0), 1.5, RED.dark);
    sprite.fill(&Shape::circle(at(-2.0, -1.0), 23.0), RED.body);
    sprite.fill(&Shape::ellipse(at(-9.0, -9.0), 8.5, 7.5), RED.light);
}
