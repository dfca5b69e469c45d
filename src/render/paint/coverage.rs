//! Which pixels a shape covers, and how much of each.

use tiny_skia::{FillRule, Mask, Transform};

use super::Shape;

/// An anti-aliased mask no larger than its shape.
#[derive(Debug)]
pub struct Coverage {
    left: usize,
    top: usize,
    mask: Mask,
}

impl Coverage {
    /// Nothing if the shape misses a raster of this size.
    pub fn of(shape: &Shape, to_pixels: Transform, (width, height): (u32, u32)) -> Option<Self> {
        let path = shape.transformed(to_pixels).0?;
        let bounds = path.bounds();
        // Casts saturate, which clips at zero.
        let (left, top) = (bounds.left() as u32, bounds.top() as u32);
        let (right, bottom) =
            (width.min(bounds.right().ceil() as u32), height.min(bounds.bottom().ceil() as u32));
        let mut mask = Mask::new(right.checked_sub(left)?, bottom.checked_sub(top)?)?;
        mask.fill_path(
            &path,
            FillRule::Winding,
            true,
            Transform::from_translate(-(left as f32), -(top as f32)),
        );
        Some(Self { left: left as usize, top: top as usize, mask })
    }

    /// Calls `visit` with x, y and the coverage in 255ths, for each pixel that has some.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize, usize, u8)) {
        // The mask of a long arrow is mostly empty, so it is skipped a block at a time.
        const BLOCK: usize = 16;
        for (y, row) in (self.top..).zip(self.mask.data().chunks_exact(self.mask.width() as usize)) {
            for (start, block) in (self.left..).step_by(BLOCK).zip(row.chunks(BLOCK)) {
                if block != [0; BLOCK] {
                    let covered = (start..).zip(block).filter(|&(_, &amount)| amount > 0);
                    covered.for_each(|(x, &amount)| visit(x, y, amount));
                }
            }
        }
    }
}

/// What is left of `alpha` where a pixel is only partly covered.
#[inline]
pub fn thinned(alpha: u8, coverage: u8) -> u8 {
    (u16::from(alpha) * u16::from(coverage) / 255) as u8
}
