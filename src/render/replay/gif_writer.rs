//! Writes a GIF in which each frame holds only the pixels that have changed.

use std::borrow::Cow;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame};
use image::GrayImage;

use crate::render::paint::Canvas;
use crate::render::paint::palette::{PALETTE, UNPAINTED};

/// Pixels are compared this many at a time, since most have not changed.
const BLOCK: usize = 16;
/// Changes with this many unchanged rows between them go into separate frames.
const LEAST_GAP: usize = 8;
/// Browsers slow any shorter frame down to a tenth of a second.
const SHORTEST_DELAY: u16 = 2;
/// A frame cannot be empty, so one that changes nothing is a single transparent pixel.
const NO_CHANGE: Band = Band { columns: 0..1, rows: 0..1 };

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    /// What a viewer sees after the frames so far.
    shown: GrayImage,
}

impl GifWriter {
    /// Starts a GIF the size of `canvas`. It plays once, and then stays on its last frame.
    pub(super) fn like(canvas: &Canvas) -> Result<Self, EncodingError> {
        let (width, height) = canvas.indices().dimensions();
        let encoder = Encoder::new(Vec::new(), width as u16, height as u16, PALETTE.bytes())?;
        Ok(Self { encoder, shown: GrayImage::from_pixel(width, height, [UNPAINTED].into()) })
    }

    /// Shows `canvas` for this many hundredths of a second.
    ///
    /// The encoder spends as long on a transparent pixel as on any other. So changes that are far apart go
    /// into separate small frames, which follow each other too quickly for a viewer to notice.
    pub(super) fn show(&mut self, canvas: &Canvas, delay: u16) -> Result<(), EncodingError> {
        let next = canvas.indices();
        let mut bands = changed_bands(&self.shown, next);
        let last = bands.pop().unwrap_or(NO_CHANGE);
        bands.into_iter().try_for_each(|band| self.write(next, &band, SHORTEST_DELAY))?;
        self.write(next, &last, delay)
    }

    /// Like [`Self::show`], but in one frame, so that it takes exactly `delay`.
    pub(super) fn show_at_once(&mut self, canvas: &Canvas, delay: u16) -> Result<(), EncodingError> {
        let whole = changed_bands(&self.shown, canvas.indices()).into_iter().reduce(|upper, lower| Band {
            columns: upper.columns.start.min(lower.columns.start)..upper.columns.end.max(lower.columns.end),
            rows: upper.rows.start..lower.rows.end,
        });
        self.write(canvas.indices(), &whole.unwrap_or(NO_CHANGE), delay)
    }

    fn write(
        &mut self,
        next: &GrayImage,
        Band { columns, rows }: &Band,
        delay: u16,
    ) -> Result<(), EncodingError> {
        let width = next.width() as usize;
        let mut changes = Vec::with_capacity(columns.len() * rows.len());
        let pairs = self.shown.chunks_exact_mut(width).zip(next.chunks_exact(width));
        for (old, new) in pairs.take(rows.end).skip(rows.start) {
            let (old, new) = (&mut old[columns.clone()], &new[columns.clone()]);
            changes.extend(old.iter().zip(new).map(|(old, &new)| if *old == new { UNPAINTED } else { new }));
            old.copy_from_slice(new);
        }
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNPAINTED),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: Cow::Owned(changes),
            ..Frame::default()
        })
    }

    /// The bytes written so far.
    pub(super) fn size(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// A rectangle of pixels.
struct Band {
    columns: Range<usize>,
    rows: Range<usize>,
}

/// Rectangles, from top to bottom, that together cover every pixel that differs.
fn changed_bands(old: &GrayImage, new: &GrayImage) -> Vec<Band> {
    let width = old.width() as usize;
    let mut bands: Vec<Band> = Vec::new();
    for (y, (old, new)) in old.chunks_exact(width).zip(new.chunks_exact(width)).enumerate() {
        let Some(columns) = changed_columns(old, new) else { continue };
        match bands.last_mut() {
            Some(band) if y < band.rows.end + LEAST_GAP => {
                band.columns = band.columns.start.min(columns.start)..band.columns.end.max(columns.end);
                band.rows.end = y + 1;
            }
            _ => bands.push(Band { columns, rows: y..y + 1 }),
        }
    }
    bands
}

fn changed_columns(old: &[u8], new: &[u8]) -> Option<Range<usize>> {
    if old == new {
        return None;
    }
    let blocks = || old.chunks(BLOCK).zip(new.chunks(BLOCK));
    let first = blocks().position(|(old, new)| old != new)?;
    let last = blocks().rposition(|(old, new)| old != new)?;
    Some(first * BLOCK..old.len().min((last + 1) * BLOCK))
}
