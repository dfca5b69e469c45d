//! A picture being painted, as palette indices.

use std::ops::Range;

use image::{GrayImage, Luma};
use tiny_skia::{Point, Transform};

use super::colour::INK;
use super::coverage::{Coverage, scale_alpha};
use super::palette::{PALETTE, UNPAINTED};
use super::{Area, Colour, Shape, Sprite, Stamp, Surface, at, deflate, shape_cache};

/// The PNG filter byte that begins each row. Filters do not help with palette indices, and break up runs.
const NO_FILTER: u8 = 0;
/// The palette and the headers fit in this many bytes.
const REST_OF_A_PNG: usize = 1024;

/// A texture keeps one colour over this many pixels, so that its rows repeat and compress well.
const TEXEL_WIDTH: usize = 4;
const TEXEL_HEIGHT: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Canvas {
    indices: GrayImage,
    /// The number of pixels in a layout unit.
    scale: f32,
    uses_shape_cache: bool,
}

/// A rectangle cut from a canvas, which remembers where it was.
#[derive(Debug)]
pub(crate) struct Patch {
    area: Area,
    rows: Vec<Box<[u8]>>,
}

impl Canvas {
    /// A canvas of this size in layout units.
    pub(crate) fn new(width: f32, height: f32, scale: f32) -> Self {
        let pixels = |length: f32| (length * scale).round() as u32;
        let ink = Luma([PALETTE.index(INK.rgb)]);
        Self {
            indices: GrayImage::from_pixel(pixels(width), pixels(height), ink),
            scale,
            uses_shape_cache: false,
        }
    }

    /// Turns on the cache of rasterised shapes, for a picture whose shapes recur in later pictures.
    pub(crate) fn with_shape_cache(self) -> Self {
        Self { uses_shape_cache: true, ..self }
    }

    pub(crate) fn indices(&self) -> &GrayImage {
        &self.indices
    }

    /// The whole canvas, in layout units.
    pub(crate) fn area(&self) -> Area {
        let (width, height) = self.indices.dimensions();
        Area::new(0.0, 0.0, width as f32 / self.scale, height as f32 / self.scale)
    }

    /// Fills a rectangle without anti-aliasing, which is crisper and much faster than filling a shape.
    pub(crate) fn fill_rect(&mut self, area: Area, colour: Colour) {
        self.rows(area).for_each(|(_, _, row)| PALETTE.paint(row, colour));
    }

    /// Fills `shape` with the colours that `texture` gives. It is called once for each texel.
    pub(crate) fn fill_with(&mut self, shape: &Shape, mut texture: impl FnMut(Point) -> Colour) {
        let unit = self.scale.recip();
        self.for_each_run(shape, |x, y, run, amount| {
            let y = (y - y % TEXEL_HEIGHT) as f32 * unit;
            let (first, rest) = run.split_at_mut((TEXEL_WIDTH - x % TEXEL_WIDTH).min(run.len()));
            for (column, texel) in
                (x / TEXEL_WIDTH..).zip([first].into_iter().chain(rest.chunks_mut(TEXEL_WIDTH)))
            {
                PALETTE.paint(texel, texture(at((column * TEXEL_WIDTH) as f32 * unit, y)).with_alpha(amount));
            }
        });
    }

    /// Copies `stamp`, which must have been made for this canvas's scale.
    pub(crate) fn stamp(&mut self, stamp: &Stamp, centre: Point) {
        let side = stamp.solid.width() as usize;
        let corner = |middle: f32| (middle * self.scale - side as f32 / 2.0).round();
        let (left, top) = (corner(centre.x), corner(centre.y));
        let length = side as f32 / self.scale;
        for (x, y, row) in self.rows(Area::new(left / self.scale, top / self.scale, length, length)) {
            let skipped = (y as f32 - top) as usize * side + (x as f32 - left) as usize;
            for (pixel, &index) in row.iter_mut().zip(stamp.solid.as_raw().iter().skip(skipped)) {
                *pixel = if index == UNPAINTED { *pixel } else { index };
            }
        }
        let palette = &*PALETTE;
        for &(x, y, colour) in &stamp.translucent {
            // A negative coordinate wraps round to a huge one, which the bounds check then rejects.
            let (x, y) = ((left as i32 + i32::from(x)) as u32, (top as i32 + i32::from(y)) as u32);
            if let Some(Luma([pixel])) = self.indices.get_pixel_mut_checked(x, y) {
                *pixel = palette.blend(*pixel, colour);
            }
        }
    }

    pub(crate) fn copy(&self, area: Area) -> Patch {
        let (columns, rows) = self.pixels_in(area);
        let all_rows = self.indices.chunks_exact(self.indices.width() as usize);
        let rows = all_rows.take(rows.end).skip(rows.start).map(|row| row[columns.clone()].into());
        Patch { area, rows: rows.collect() }
    }

    /// Puts `patch`, from a canvas of this width and scale, where it was cut from.
    pub(crate) fn paste(&mut self, patch: &Patch) {
        for ((_, _, row), source) in self.rows(patch.area).zip(&patch.rows) {
            row.copy_from_slice(source);
        }
    }

    /// A length in layout units, as pixels.
    pub(crate) fn pixels(&self, length: f32) -> f32 {
        length * self.scale
    }

    /// Draws a sprite that is needed only once. See [`Stamp::new`].
    pub(crate) fn draw_sprite(&mut self, centre: Point, size: f32, draw: impl FnOnce(&mut Sprite)) {
        self.stamp(&Stamp::new(self.pixels(size), draw), centre);
    }

    pub(crate) fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let stride = self.indices.width() as usize + 1;
        let mut rows = Vec::with_capacity(stride * self.indices.height() as usize);
        for row in self.indices.chunks_exact(stride - 1) {
            rows.push(NO_FILTER);
            rows.extend_from_slice(row);
        }
        let packed = deflate::compress(&rows, stride);
        // The file stays in memory until it is uploaded, so allocate no more than it needs.
        let mut file = Vec::with_capacity(packed.len() + REST_OF_A_PNG);
        let mut encoder = png::Encoder::new(&mut file, self.indices.width(), self.indices.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &packed)?;
        writer.finish()?;
        Ok(file)
    }

    /// Calls `visit` with the x, y, pixels and coverage of each run of `shape`.
    fn for_each_run(&mut self, shape: &Shape, mut visit: impl FnMut(usize, usize, &mut [u8], u8)) {
        let (size, to_pixels) = (self.indices.dimensions(), Transform::from_scale(self.scale, self.scale));
        let pixels: &mut [u8] = &mut self.indices;
        let mut visit = |y: usize, columns: Range<usize>, amount| {
            visit(columns.start, y, &mut pixels[y * size.0 as usize..][columns], amount);
        };
        if self.uses_shape_cache {
            for run in shape_cache::runs(shape, self.scale, size).iter() {
                visit(run.y.into(), run.x.into()..usize::from(run.x + run.length), run.amount);
            }
        } else if let Some(coverage) = Coverage::of(shape, to_pixels, size) {
            coverage.for_each_run(visit);
        }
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
        let palette = &*PALETTE;
        self.for_each_run(shape, |_, _, run, amount| {
            palette.paint(run, colour.with_alpha(scale_alpha(colour.alpha, amount)));
        });
    }
}
