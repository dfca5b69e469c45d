//! Putting shapes and words on a raster. Nothing here knows about Senet.

mod area;
mod canvas;
pub(super) mod colour;
mod coverage;
mod deflate;
mod font;
pub(super) mod palette;
mod shape;
mod shape_cache;
mod sprite;
mod stamp;
mod text;

pub(super) use area::{Area, at, scaled};
pub(super) use canvas::{Canvas, Patch};
pub(super) use colour::{Colour, Ramp};
pub(super) use coverage::on_curve;
pub(super) use font::Face;
pub use font::can_write;
pub(super) use shape::Shape;
pub(super) use sprite::Sprite;
pub(super) use stamp::Stamp;
pub(super) use text::{Align, TextStyle, drawable_name};
pub(super) use tiny_skia::{Point, Transform};

/// Something to paint on.
pub(super) trait Surface {
    /// Paints the inside of `shape`.
    fn fill(&mut self, shape: &Shape, colour: Colour);

    /// Paints a line along `shape`.
    fn stroke(&mut self, shape: &Shape, width: f32, colour: Colour) {
        self.fill(&shape.stroked(width), colour);
    }

    /// Fills `shape` and draws a dark outline of this width around it.
    fn outlined(&mut self, shape: &Shape, outline: f32, colour: Colour) {
        self.stroke(shape, 2.0 * outline, colour::INK);
        self.fill(shape, colour);
    }
}
