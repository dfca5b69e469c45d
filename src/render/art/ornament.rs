//! Borders, cartouches and wings.

use super::material::Material;
use crate::render::paint::colour::{CEDAR, EBONY, FAIENCE, GOLD, GOLD_LEAF, INK, IVORY, LAPIS, RED};
use crate::render::paint::{Area, Canvas, Colour, Point, Shape, Surface, Transform, at};

/// The width of every picture but a lone medal, in layout units.
pub(crate) const WIDTH: f32 = 1200.0;
/// The thickness of [`border`].
pub(crate) const BORDER: f32 = 18.0;

const ROPE: f32 = 8.0;
/// The width of the bar at the end of a cartouche.
const KNOT: f32 = 8.0;

/// A new canvas, covered with the texture of ebony.
pub(crate) fn background(width: f32, height: f32, scale: f32) -> Canvas {
    let mut canvas = Canvas::new(width, height, scale);
    let whole = Shape::rectangle(canvas.area());
    Material::Grained(EBONY).lay(&mut canvas, &whole, 0);
    canvas
}

/// A sheet of ivory inside a border.
pub(crate) fn panel(canvas: &mut Canvas, area: Area) {
    border(canvas, area);
    Material::Grained(IVORY).lay(canvas, &Shape::rectangle(area), 1);
}

/// The band of coloured blocks that frames a tomb painting, around the outside of `area`.
pub(crate) fn border(canvas: &mut Canvas, area: Area) {
    const WIRE: f32 = 2.0;
    const INLAY: f32 = 10.0;
    let outer = area.inset(-BORDER, -BORDER);
    canvas.fill_rect(outer, INK);
    canvas.fill_rect(outer.inset(WIRE, WIRE), GOLD.dark);
    let band = outer.inset(2.0 * WIRE, 2.0 * WIRE);
    canvas.fill_rect(band, GOLD.body);
    for top in [band.top, band.bottom() - INLAY] {
        for (start, length, colour) in blocks(band.width - 2.0 * INLAY) {
            canvas.fill_rect(Area::new(band.left + INLAY + start, top, length, INLAY), colour);
        }
    }
    for left in [band.left, band.right() - INLAY] {
        for (start, length, colour) in blocks(band.height - 2.0 * INLAY) {
            canvas.fill_rect(Area::new(left, band.top + INLAY + start, INLAY, length), colour);
        }
    }
    canvas.fill_rect(band.inset(INLAY, INLAY), GOLD.dark);
    canvas.fill_rect(area.inset(-WIRE, -WIRE), INK);
}

/// The start, length and colour of each block along one side of a border.
fn blocks(side: f32) -> impl Iterator<Item = (f32, f32, Colour)> {
    const ABOUT: f32 = 40.0;
    const GAP: f32 = 6.0;
    let count = (side / ABOUT).round();
    let colours = [LAPIS.body, RED.dark, FAIENCE.dark, RED.dark].into_iter().cycle();
    let pitch = (side + GAP) / count;
    (0..count as u16).zip(colours).map(move |(block, colour)| (f32::from(block) * pitch, pitch - GAP, colour))
}

/// The loop of rope in which a royal name is written: gilded if `lit`, and otherwise dark.
pub(crate) fn cartouche(canvas: &mut Canvas, area: Area, lit: bool) {
    let (rope, twist) = if lit { (GOLD.light, GOLD.dark) } else { (CEDAR.light, EBONY.dark) };
    let (oval, knot) = area.split_right(KNOT);
    let (oval, knot) = (oval.inset(ROPE / 2.0, ROPE / 2.0), knot.shifted(-2.0, 0.0));
    if lit {
        Material::Grained(GOLD_LEAF).lay(canvas, &Shape::pill(oval), 2);
    } else {
        canvas.fill(&Shape::pill(oval), INK);
    }
    for cord in [Shape::pill(oval), Shape::line([knot.point(0.5, 0.1), knot.point(0.5, 0.9)])] {
        canvas.stroke(&cord, ROPE, twist);
        canvas.stroke(&cord.dashed(7.0, ROPE - 1.0), ROPE - 3.0, rope);
    }
}

/// The room for writing in the [`cartouche`] at `area`.
pub(crate) fn inside_cartouche(area: Area) -> Area {
    area.split_right(KNOT).0.inset(area.height / 4.0, ROPE - 1.0)
}

/// The outspread wings that guard a temple door, each `length` long, with `gap` between them.
///
/// The numbers are the drawing itself: the right wing, 100 long.
pub(crate) fn wings(canvas: &mut Canvas, centre: Point, length: f32, gap: f32) {
    const FEATHERS: u8 = 12;
    let scale = length / 100.0;
    for way in [-1.0, 1.0] {
        let place =
            Transform::from_scale(way * scale, scale).post_translate(centre.x + way * gap / 2.0, centre.y);
        // Draw the long feathers first, so that each shorter tier covers the roots of the one before.
        for (reach, colour) in [(1.0, LAPIS.body), (0.68, FAIENCE.body), (0.38, RED.body)] {
            for feather in (0..FEATHERS).rev() {
                let inward = f32::from(feather) / f32::from(FEATHERS - 1);
                let root = at(46.0 - 42.0 * inward.sqrt(), -9.0);
                let tip = at(100.0 - 90.0 * inward.powf(1.25), -10.0 + 23.5 * inward.powf(0.55));
                let quill = feather_shape(
                    root,
                    at(root.x + (tip.x - root.x) * reach, root.y + (tip.y - root.y) * reach),
                );
                let quill = quill.transformed(place);
                canvas.fill(&quill, colour);
                canvas.stroke(&quill, 0.6 * scale, GOLD.body);
            }
        }
        let shoulder = Shape::traced(|pen| {
            pen.move_to(0.0, -11.0);
            pen.cubic_to(20.0, -15.0, 50.0, -12.0, 84.0, -12.5);
            pen.cubic_to(60.0, -8.0, 24.0, -8.5, 0.0, -5.0);
            pen.close();
        });
        canvas.outlined(&shoulder.transformed(place), 0.3 * scale, GOLD.body);
    }
}

fn feather_shape(root: Point, tip: Point) -> Shape {
    const HALF_WIDTH: f32 = 2.7;
    let (length, along) = (root.distance(tip), tip - root);
    let blade = Shape::traced(|pen| {
        pen.move_to(0.0, -HALF_WIDTH / 2.0);
        pen.cubic_to(length - 6.0, -HALF_WIDTH, length - 2.0, -HALF_WIDTH * 1.4, length, 0.0);
        pen.cubic_to(length - 2.0, HALF_WIDTH * 1.4, length - 6.0, HALF_WIDTH, 0.0, HALF_WIDTH / 2.0);
        pen.close();
    });
    blade.transformed(
        Transform::from_rotate(along.y.atan2(along.x).to_degrees()).post_translate(root.x, root.y),
    )
}
