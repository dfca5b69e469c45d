//! A picture being painted, as palette indices.

use std::ops::Range;

use image::{GrayImage, Luma};
use tiny_skia::{Point, Transform};

use super::colour::INK;
use super::coverage::{Coverage, thinned};
use super::palette::PALETTE;
use super::{Area, Colour, Shape, Sprite, Surface, at};

/// Higher levels take far longer and save little on art made of long runs.
const DEFLATE_LEVEL: u8 = 2;

#[derive(Clone, Debug)]
pub struct Canvas {
    indices: GrayImage,
    /// Pixels to a layout unit.
    scale: f32,
}

/// A rectangle cut from a canvas, which remembers where it was.
#[derive(Debug)]
pub struct Patch {
    area: Area,
    rows: Vec<Box<[u8]>>,
}

impl Canvas {
    /// A canvas of this size in layout units.
    pub fn new(width: f32, height: f32, scale: f32) -> Self {
        let pixels = |length: f32| (length * scale).round() as u32;
        let ink = Luma([PALETTE.index(INK.rgb)]);
        Self { indices: GrayImage::from_pixel(pixels(width), pixels(height), ink), scale }
    }

    pub fn indices(&self) -> &GrayImage {
        &self.indices
    }

    /// The whole canvas, in layout units.
    pub fn area(&self) -> Area {
        let (width, height) = self.indices.dimensions();
        Area::new(0.0, 0.0, width as f32 / self.scale, height as f32 / self.scale)
    }

    /// Fills whole pixels only, which is crisper and much faster than filling a shape.
    pub fn block(&mut self, area: Area, colour: Colour) {
        let palette = &*PALETTE;
        for (_, _, row) in self.rows(area) {
            if colour.alpha == u8::MAX {
                row.fill(palette.index(colour.rgb));
            } else {
                for pixel in row {
                    *pixel = palette.blend(*pixel, colour.rgb, colour.alpha);
                }
            }
        }
    }

    /// Fills `shape` with the colour that `texture` gives each point.
    pub fn fill_with(&mut self, shape: &Shape, texture: impl Fn(Point) -> Colour) {
        let to_pixels = Transform::from_scale(self.scale, self.scale);
        let Some(coverage) = Coverage::of(shape, to_pixels, self.indices.dimensions()) else { return };
        let (palette, width, unit) = (&*PALETTE, self.indices.width() as usize, self.scale.recip());
        let pixels: &mut [u8] = &mut self.indices;
        coverage.for_each(|x, y, amount| {
            let colour = texture(at(x as f32 * unit, y as f32 * unit));
            let pixel = &mut pixels[y * width + x];
            *pixel = palette.blend(*pixel, colour.rgb, thinned(colour.alpha, amount));
        });
    }

    /// Copies `sprite`, which must have been drawn for this canvas's scale.
    pub fn stamp(&mut self, sprite: &Sprite, centre: Point) {
        let (palette, side) = (&*PALETTE, sprite.pixels().width() as usize);
        let corner = |middle: f32| (middle * self.scale - side as f32 / 2.0).round();
        let (left, top) = (corner(centre.x), corner(centre.y));
        let length = side as f32 / self.scale;
        let (source, _) = sprite.pixels().as_chunks::<4>();
        for (x, y, row) in self.rows(Area::new(left / self.scale, top / self.scale, length, length)) {
            let skipped = (y as f32 - top) as usize * side + (x as f32 - left) as usize;
            for (pixel, &[red, green, blue, alpha]) in row.iter_mut().zip(source.iter().skip(skipped)) {
                *pixel = palette.blend(*pixel, [red, green, blue], alpha);
            }
        }
    }

    pub fn copy(&self, area: Area) -> Patch {
        let (columns, rows) = self.pixels_in(area);
        let all_rows = self.indices.chunks_exact(self.indices.width() as usize);
        let rows = all_rows.take(rows.end).skip(rows.start).map(|row| row[columns.clone()].into());
        Patch { area, rows: rows.collect() }
    }

    /// Puts `patch`, from a canvas of this width and scale, where it was cut from.
    pub fn paste(&mut self, patch: &Patch) {
        for ((_, _, row), source) in self.rows(patch.area).zip(&patch.rows) {
            row.copy_from_slice(source);
        }
    }

    /// Draws a figure that is needed only once. See [`Sprite::new`].
    pub fn figure(&mut self, centre: Point, size: f32, draw: impl FnOnce(&mut Sprite)) {
        self.stamp(&Sprite::new(size * self.scale, draw), centre);
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.indices.width(), self.indices.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.bytes());
        // Differences between indices mean nothing, so filters only break up the runs.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.indices)?;
        writer.finish()?;
        Ok(file)
    }

    /// The part of each row of pixels that lies in `area`, with the x and y at which it starts.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = (usize, usize, &mut [u8])> {
        let (width, (columns, rows)) = (self.indices.width() as usize, self.pixels_in(area));
        let rows = self.indices.chunks_exact_mut(width).enumerate().take(rows.end).skip(rows.start);
        rows.map(move |(y, row)| (columns.start, y, &mut row[columns.clone()]))
    }

    /// The columns of `area` that are on the canvas, and its rows.
    fn pixels_in(&self, area: Area) -> (Range<usize>, Range<usize>) {
        // Casts saturate, which clips at zero.
        let pixel = |length: f32| (length * self.scale).round() as usize;
        let right = pixel(area.right()).min(self.indices.width() as usize);
        (pixel(area.left).min(right)..right, pixel(area.top)..pixel(area.bottom()))
    }
}

impl Surface for Canvas {
    fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.fill_with(shape, |_| colour);
    }
}
