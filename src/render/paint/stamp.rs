//! A finished sprite, in the form that is quickest to copy onto a canvas.

use image::{GrayImage, Luma, Rgba};

use super::palette::{PALETTE, UNPAINTED};
use super::{Colour, Sprite};

#[derive(Debug)]
pub(crate) struct Stamp {
    /// Palette indices where the sprite is opaque, and `UNPAINTED` elsewhere.
    pub(super) solid: GrayImage,
    /// The x, y and colour of each pixel of the edge and the shadow. Only these need blending.
    pub(super) translucent: Vec<(u16, u16, Colour)>,
}

impl Stamp {
    /// What `draw` paints between -50 and 50 on both axes, scaled to `size` pixels.
    pub(crate) fn new(size: f32, draw: impl FnOnce(&mut Sprite)) -> Self {
        let mut sprite = Sprite::new(size);
        draw(&mut sprite);
        let pixels = sprite.pixels();
        let mut solid = GrayImage::from_pixel(pixels.width(), pixels.height(), Luma([UNPAINTED]));
        let mut translucent = Vec::new();
        for (x, y, &Rgba([red, green, blue, alpha])) in pixels.enumerate_pixels() {
            let rgb = [red, green, blue];
            match alpha {
                0 => {}
                u8::MAX => solid.put_pixel(x, y, Luma([PALETTE.index(rgb)])),
                _ => translucent.push((x as u16, y as u16, Colour { rgb, alpha })),
            }
        }
        Self { solid, translucent }
    }
}
