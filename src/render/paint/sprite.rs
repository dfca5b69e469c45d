//! A small figure with a clear background, drawn once and stamped many times.

use image::{Rgba, RgbaImage};
use tiny_skia::Transform;

use super::colour::mix;
use super::coverage::{Coverage, thinned};
use super::{Colour, Shape, Surface};

/// A figure is designed 100 units across, around the origin.
const FIGURE: f32 = 100.0;
/// With room for its outline and shadow.
const SHEET: f32 = 116.0;

#[derive(Debug)]
pub struct Sprite {
    pixels: RgbaImage,
    to_pixels: Transform,
}

impl Sprite {
    /// What `draw` paints between -50 and 50 on both axes, scaled to `size` pixels.
    pub fn new(size: f32, draw: impl FnOnce(&mut Self)) -> Self {
        let scale = size / FIGURE;
        let side = (SHEET * scale).ceil();
        let to_pixels = Transform::from_scale(scale, scale).post_translate(side / 2.0, side / 2.0);
        let mut sprite = Self { pixels: RgbaImage::new(side as u32, side as u32), to_pixels };
        draw(&mut sprite);
        sprite
    }

    pub(super) fn pixels(&self) -> &RgbaImage {
        &self.pixels
    }

    /// Paints `shape` only where there is solid paint already: light and shade that stay inside.
    pub fn glaze(&mut self, shape: &Shape, colour: Colour) {
        self.paint(shape, colour, u8::MAX);
    }

    fn paint(&mut self, shape: &Shape, colour: Colour, least_alpha_under: u8) {
        let Some(coverage) = Coverage::of(shape, self.to_pixels, self.pixels.dimensions()) else { return };
        coverage.for_each(|x, y, amount| {
            let pixel = self.pixels.get_pixel_mut(x as u32, y as u32);
            let Rgba([red, green, blue, under]) = *pixel;
            let over = thinned(colour.alpha, amount);
            if over > 0 && under >= least_alpha_under {
                let alpha = over + thinned(under, u8::MAX - over);
                let share = u16::from(over) * 255 / u16::from(alpha);
                let [red, green, blue] = mix([red, green, blue], colour.rgb, share as u8);
                *pixel = Rgba([red, green, blue, alpha]);
            }
        });
    }
}

impl Surface for Sprite {
    fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.paint(shape, colour, 0);
    }
}
