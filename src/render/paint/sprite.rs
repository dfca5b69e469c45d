//! A small drawing in full colour on a transparent background, while it is being painted.

use image::RgbaImage;
use tiny_skia::Transform;

use super::colour::mix;
use super::coverage::{Coverage, scale_alpha};
use super::{Colour, Shape, Surface};

/// A drawing's coordinates span this many units, centred on the origin.
const DRAWING_SIZE: f32 = 100.0;
/// The sprite is a little larger than that, to leave room for an outline and a shadow.
const SPRITE_SIZE: f32 = 116.0;

#[derive(Debug)]
pub(crate) struct Sprite {
    pixels: RgbaImage,
    to_pixels: Transform,
}

impl Sprite {
    /// A transparent sprite on which the drawing will be `size` pixels across.
    pub(super) fn new(size: f32) -> Self {
        let scale = size / DRAWING_SIZE;
        let width = (SPRITE_SIZE * scale).ceil();
        let to_pixels = Transform::from_scale(scale, scale).post_translate(width / 2.0, width / 2.0);
        Self { pixels: RgbaImage::new(width as u32, width as u32), to_pixels }
    }

    pub(super) fn pixels(&self) -> &RgbaImage {
        &self.pixels
    }

    /// Paints `shape` only over opaque pixels, so that highlights and shading stay inside the drawing.
    pub(crate) fn fill_inside(&mut self, shape: &Shape, colour: Colour) {
        self.paint(shape, colour, u8::MAX);
    }

    fn paint(&mut self, shape: &Shape, colour: Colour, least_alpha_under: u8) {
        let Some(coverage) = Coverage::of(shape, self.to_pixels, self.pixels.dimensions()) else { return };
        let width = self.pixels.width() as usize;
        let (pixels, _) = self.pixels.as_chunks_mut::<4>();
        coverage.for_each_run(|y, columns, amount| {
            let over = scale_alpha(colour.alpha, amount);
            for pixel in pixels[y * width..][columns].iter_mut().filter(|pixel| pixel[3] >= least_alpha_under)
            {
                *pixel = composite(*pixel, colour.rgb, over);
            }
        });
    }
}

impl Surface for Sprite {
    fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.paint(shape, colour, 0);
    }
}

/// `rgb` with the alpha `over`, laid on a pixel that may itself be translucent.
#[inline]
fn composite([red, green, blue, under]: [u8; 4], rgb: [u8; 3], over: u8) -> [u8; 4] {
    let alpha = over + scale_alpha(under, u8::MAX - over);
    let [red, green, blue] = match over {
        u8::MAX => rgb,
        _ => mix([red, green, blue], rgb, (u16::from(over) * 255 / u16::from(alpha.max(1))) as u8),
    };
    [red, green, blue, alpha]
}
