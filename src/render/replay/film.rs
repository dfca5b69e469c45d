//! A GIF in which each frame holds only what has changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame};
use image::GrayImage;

use crate::render::paint::Canvas;
use crate::render::paint::palette::{PALETTE, UNPAINTED};

/// Pixels are compared this many at a time, since most have not changed.
const BLOCK: usize = 16;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    /// What a viewer sees after the frames so far.
    shown: GrayImage,
}

impl Film {
    /// A film the size of `canvas` that plays once, and so rests on its last frame.
    pub fn like(canvas: &Canvas) -> Result<Self, EncodingError> {
        let (width, height) = canvas.indices().dimensions();
        let encoder = Encoder::new(Vec::new(), width as u16, height as u16, PALETTE.bytes())?;
        Ok(Self { encoder, shown: GrayImage::from_pixel(width, height, [UNPAINTED].into()) })
    }

    /// Shows `canvas` for this many hundredths of a second.
    pub fn show(&mut self, canvas: &Canvas, delay: u16) -> Result<(), EncodingError> {
        let width = self.shown.width() as usize;
        let next = canvas.indices();
        // A frame cannot be empty, so one that changes nothing is a single clear pixel.
        let [left, top, right, bottom] = changed_bounds(&self.shown, next, width).unwrap_or([0, 0, 1, 1]);
        let mut changes = Vec::with_capacity((right - left) * (bottom - top));
        for (old, new) in
            self.shown.chunks_exact_mut(width).zip(next.chunks_exact(width)).take(bottom).skip(top)
        {
            let (old, new) = (&mut old[left..right], &new[left..right]);
            changes.extend(old.iter().zip(new).map(|(old, &new)| if *old == new { UNPAINTED } else { new }));
            old.copy_from_slice(new);
        }
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNPAINTED),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            buffer: Cow::Owned(changes),
            ..Frame::default()
        })
    }

    /// The bytes written so far.
    pub fn size(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// Left, top, right and bottom of a rectangle around every difference.
fn changed_bounds(old: &[u8], new: &[u8], width: usize) -> Option<[usize; 4]> {
    let rows = old.chunks_exact(width).zip(new.chunks_exact(width)).enumerate();
    rows.filter(|(_, (old, new))| old != new)
        .filter_map(|(y, (old, new))| {
            let blocks = || old.chunks(BLOCK).zip(new.chunks(BLOCK));
            let first = blocks().position(|(old, new)| old != new)?;
            let last = blocks().rposition(|(old, new)| old != new)?;
            Some([first * BLOCK, y, ((last + 1) * BLOCK).min(width), y + 1])
        })
        .reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]])
}
