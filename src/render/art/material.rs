//! Wood, ivory and faience.
//!
//! Textures decide the size of the file. Each material has only three shades, laid in long horizontal runs,
//! because deflate compresses those well.

use crate::render::paint::{Canvas, Colour, Point, Ramp, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Material {
    /// Wavering lines of grain, as in wood and tusk.
    Grained(Ramp),
    /// Glaze that has pooled unevenly.
    Glazed(Ramp),
}

impl Material {
    /// Fills `shape` with the texture. Each `cut` uses another part of it, so that neighbours look different.
    pub(crate) fn lay(self, canvas: &mut Canvas, shape: &Shape, cut: u8) {
        let offset = f32::from(cut) * 331.0;
        let mut noises = [Noise::default(); 2];
        canvas.fill_with(shape, |Point { x, y }| self.colour(x + offset, y + offset, &mut noises));
    }

    fn colour(self, x: f32, y: f32, [coarse, fine]: &mut [Noise; 2]) -> Colour {
        let (ramp, value) = match self {
            Self::Grained(ramp) => {
                let ring = y + 46.0 * coarse.at(x / 340.0, y / 120.0);
                (ramp, fine.at(x / 420.0, ring / 7.0))
            }
            Self::Glazed(ramp) => (ramp, fine.at(x / 44.0, y / 26.0)),
        };
        match value {
            ..0.3 => ramp.dark,
            ..0.7 => ramp.body,
            _ => ramp.light,
        }
    }
}

/// Smooth value noise from 0 to 1, with features one unit across. It caches the corners of the last cell,
/// because the next point is nearly always in the same one.
#[derive(Clone, Copy, Default)]
struct Noise {
    cell: Option<(u32, u32)>,
    corners: [[f32; 2]; 2],
}

impl Noise {
    /// `x` and `y` are not negative.
    #[inline]
    fn at(&mut self, x: f32, y: f32) -> f32 {
        let (column, row) = (x as u32, y as u32);
        if self.cell.replace((column, row)) != Some((column, row)) {
            self.corners = [row, row + 1].map(|row| [scatter(column, row), scatter(column + 1, row)]);
        }
        let ease = |from: f32, to: f32, t: f32| from + (to - from) * t * t * (3.0 - 2.0 * t);
        let [above, below] = self.corners.map(|[left, right]| ease(left, right, x - column as f32));
        ease(above, below, y - row as f32)
    }
}

/// A number from 0 to 1 that looks random, and is the same on every machine.
fn scatter(column: u32, row: u32) -> f32 {
    let seed = column.wrapping_mul(0x9e37_79b1) ^ row.wrapping_mul(0x85eb_ca6b);
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d);
    f32::from((mixed >> 16) as u16) / f32::from(u16::MAX)
}
