//! Borders, cartouches and wings.

use super::material::Material;
use crate::render::paint::colour::{CEDAR, EBONY, FAIENCE, GOLD, INK, IVORY, LAPIS, RED};
use crate::render::paint::{Area, Canvas, Colour, Point, Shape, Surface, Transform, at};

/// The width of every picture but a lone medal, in layout units.
pub const WIDTH: f32 = 1200.0;
/// The thickness of [`border`].
pub const BORDER: f32 = 18.0;

/// A plank of ebony to paint a picture on.
pub fn plank(width: f32, height: f32, scale: f32) -> Canvas {
    let mut canvas = Canvas::new(width, height, scale);
    let whole = Shape::rectangle(canvas.area());
    Material::Grained(EBONY).lay(&mut canvas, &whole, 0);
    canvas
}

/// A sheet of ivory inside a border.
pub fn panel(canvas: &mut Canvas, area: Area) {
    border(canvas, area);
    Material::Grained(IVORY).lay(canvas, &Shape::rectangle(area), 1);
}

/// The band of coloured blocks that frames a tomb painting, around the outside of `area`.
pub fn border(canvas: &mut Canvas, area: Area) {
    const WIRE: f32 = 2.0;
    const INLAY: f32 = 10.0;
    let outer = area.inset(-BORDER, -BORDER);
    canvas.block(outer, INK);
    canvas.block(outer.inset(WIRE, WIRE), GOLD.dark);
    let band = outer.inset(2.0 * WIRE, 2.0 * WIRE);
    canvas.block(band, GOLD.body);
    for top in [band.top, band.bottom() - INLAY] {
        for (start, length, colour) in blocks(band.width - 2.0 * INLAY) {
            canvas.block(Area::new(band.left + INLAY + start, top, length, INLAY), colour);
        }
    }
    for left in [band.left, band.right() - INLAY] {
        for (start, length, colour) in blocks(band.height - 2.0 * INLAY) {
            canvas.block(Area::new(left, band.top + INLAY + start, INLAY, length), colour);
        }
    }
    canvas.block(band.inset(INLAY, INLAY), GOLD.dark);
    canvas.block(area.inset(-WIRE, -WIRE), INK);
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

/// The loop of rope in which a royal name is written. Gives the room inside it.
pub fn cartouche(canvas: &mut Canvas, area: Area, lit: bool) -> Area {
    const KNOT: f32 = 11.0;
    const ROPE: f32 = 4.0;
    let (rope, field) = if lit { (GOLD.light, GOLD.body) } else { (CEDAR.light, INK) };
    let (oval, knot) = area.split_right(KNOT);
    canvas.fill(&Shape::pill(oval), rope);
    canvas.fill(&Shape::pill(knot.inset(0.0, 3.0).shifted(-1.0, 0.0)), rope);
    if lit {
        canvas.fill(&Shape::pill(oval.inset(ROPE, ROPE)), GOLD.dark);
    }
    let margin = if lit { ROPE + 2.0 } else { ROPE };
    canvas.fill(&Shape::pill(oval.inset(margin, margin)), field);
    oval.inset(area.height / 4.0, ROPE)
}

/// The outspread wings that guard a temple door, `span` from tip to tip.
///
/// The numbers are the drawing itself: the right wing, 100 long.
pub fn wings(canvas: &mut Canvas, centre: Point, span: f32) {
    const FEATHERS: u8 = 11;
    let scale = span / 200.0;
    let place = Transform::from_scale(scale, scale).post_translate(centre.x, centre.y);
    // Long feathers first; each shorter tier lies over the roots of the last.
    for (reach, colour) in [(1.0, LAPIS.body), (0.7, FAIENCE.body), (0.42, RED.body)] {
        for feather in (0..FEATHERS).rev() {
            let inward = f32::from(feather) / f32::from(FEATHERS - 1);
            let root = at(46.0 - 40.0 * inward.sqrt(), -8.5);
            let tip = at(97.0 - 84.0 * inward.powf(1.25), -8.5 + 19.0 * inward.powf(0.6));
            let end = at(root.x + (tip.x - root.x) * reach, root.y + (tip.y - root.y) * reach);
            let quill = Shape::line([root, end]).with_mirror_image().transformed(place);
            canvas.stroke(&quill, 5.6 * scale, GOLD.body);
            canvas.stroke(&quill, 4.2 * scale, colour);
        }
    }
    let shoulder = Shape::pill(Area::around(at(0.0, -10.0), 140.0, 3.6)).transformed(place);
    canvas.inked(&shoulder, 2.0, GOLD.body);
}
