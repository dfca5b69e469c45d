//! The rasteriser: which pixels a shape covers, and how much of each.
//!
//! Each edge records how it changes the coverage to its right, and a running sum along the row gives each
//! pixel's coverage. The result is runs of equal coverage, which a canvas fills at once. Using a
//! `tiny_skia::Mask` instead costs more than all the rest of drawing a board.

use std::ops::Range;

use tiny_skia::{Path, PathSegment, Point, Transform};

use super::{Shape, at};

/// The coverage of a whole pixel.
const FULL: f32 = 256.0;
/// Anti-aliasing uses this many levels. The eye sees no more, and fewer levels compress better.
const STEPS: u32 = 6;
/// How far, in pixels, the straight pieces of a curve may stray from it.
const TOLERANCE: f32 = 0.1;

#[derive(Debug)]
pub(super) struct Coverage {
    columns: Range<usize>,
    rows: Range<usize>,
    /// For each pixel, its coverage less that of the pixel to its left.
    changes: Vec<i16>,
}

impl Coverage {
    /// Returns `None` if the shape lies outside a raster of this size.
    pub(super) fn of(shape: &Shape, to_pixels: Transform, (width, height): (u32, u32)) -> Option<Self> {
        let path = shape.transformed(to_pixels).0?;
        let bounds = path.bounds();
        // Casts saturate, which clips at zero.
        let columns = bounds.left() as usize..(bounds.right().ceil() as usize).min(width as usize);
        let rows = bounds.top() as usize..(bounds.bottom().ceil() as usize).min(height as usize);
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let mut coverage = Self { changes: vec![0; columns.len() * rows.len()], columns, rows };
        let corner = at(coverage.columns.start as f32, coverage.rows.start as f32);
        for_each_edge(&path, |from, to| coverage.add_edge(from - corner, to - corner));
        Some(coverage)
    }

    /// Calls `visit` with the row, the columns and the coverage (1 to 255) of each run that the shape
    /// touches.
    #[inline]
    pub(super) fn for_each_run(&self, mut visit: impl FnMut(usize, Range<usize>, u8)) {
        for (y, mut changes) in self.rows.clone().zip(self.changes.chunks_exact(self.columns.len())) {
            let (mut x, mut sum) = (self.columns.start, 0_i16);
            while let [change, rest @ ..] = changes {
                sum = sum.wrapping_add(*change);
                let length = 1 + leading_zeros(rest);
                // This is the nonzero winding rule: the sign is ignored, and overlapping loops are capped at
                // full.
                let step =
                    ((u32::from(sum.unsigned_abs()) * STEPS + FULL as u32 / 2) / FULL as u32).min(STEPS);
                if step > 0 {
                    visit(y, x..x + length, (step * 255 / STEPS) as u8);
                }
                (x, changes) = (x + length, &changes[length..]);
            }
        }
    }

    fn add_edge(&mut self, from: Point, to: Point) {
        let (sign, upper, lower) = if from.y < to.y { (1, from, to) } else { (-1, to, from) };
        let slope = (lower.x - upper.x) / (lower.y - upper.y);
        let width = self.columns.len();
        for row in upper.y as usize..self.rows.len() {
            let (top, bottom) = (upper.y.max(row as f32), lower.y.min(row as f32 + 1.0));
            if top >= bottom {
                break;
            }
            // Rounding the ends, not the difference, makes a closed loop cancel exactly.
            let rise = ((bottom * FULL) as i32 - (top * FULL) as i32) as f32;
            let (a, b) = (upper.x + (top - upper.y) * slope, upper.x + (bottom - upper.y) * slope);
            let (left, right) = (a.min(b), a.max(b));
            let mut so_far = 0;
            for column in left as usize..width {
                let change = &mut self.changes[row * width + column];
                let covered = (rise * share_right_of(left - column as f32, right - column as f32)) as i16;
                *change = change.wrapping_add(sign * (covered - so_far));
                so_far = covered;
                if column as f32 >= right {
                    break;
                }
            }
        }
    }
}

/// The share of a pixel that is to the right of an edge which crosses its row between `left` and
/// `right`, both measured from the pixel's left side.
#[inline]
fn share_right_of(left: f32, right: f32) -> f32 {
    // The area between the edge and the pixel's left side, from x = 0 up to this x.
    let swept = |x: f32| x.clamp(0.0, 1.0).powi(2) / 2.0 + (x - 1.0).max(0.0);
    if right - left < 0.01 {
        1.0 - right.clamp(0.0, 1.0)
    } else {
        1.0 - (swept(right) - swept(left)) / (right - left)
    }
}

#[inline]
fn leading_zeros(changes: &[i16]) -> usize {
    const BLOCK: usize = 8;
    let skipped =
        changes.as_chunks::<BLOCK>().0.iter().take_while(|&&block| block == [0; BLOCK]).count() * BLOCK;
    skipped + changes[skipped..].iter().take_while(|&&change| change == 0).count()
}

/// Calls `visit` with the ends of each straight piece of `path`, closing any open loop.
fn for_each_edge(path: &Path, mut visit: impl FnMut(Point, Point)) {
    let (mut start, mut pen) = (Point::zero(), Point::zero());
    for segment in path.segments() {
        let end = match segment {
            PathSegment::MoveTo(to) => {
                visit(pen, start);
                (start, pen) = (to, to);
                continue;
            }
            PathSegment::LineTo(to) => to,
            PathSegment::Close => start,
            PathSegment::QuadTo(via, to) => flatten([pen, via, to], &mut pen, &mut visit),
            PathSegment::CubicTo(first, second, to) => {
                flatten([pen, first, second, to], &mut pen, &mut visit)
            }
        };
        visit(pen, end);
        pen = end;
    }
    visit(pen, start);
}

/// Moves `pen` along all but the last piece of a Bézier curve, and gives the curve's end.
fn flatten<const N: usize>(
    controls: [Point; N],
    pen: &mut Point,
    visit: &mut impl FnMut(Point, Point),
) -> Point {
    // Wang's bound on the number of pieces needed.
    let bend = controls.windows(3).map(|p| (p[0] + p[2] - p[1] - p[1]).length()).fold(0.0, f32::max);
    let pieces = (bend * ((N - 1) * (N - 2)) as f32 / (8.0 * TOLERANCE)).sqrt().ceil() as u8;
    for piece in 1..pieces {
        let next = on_curve(controls, f32::from(piece) / f32::from(pieces));
        visit(std::mem::replace(pen, next), next);
    }
    controls[N - 1]
}

/// The point at `t`, from 0 to 1, of the Bézier curve with these control points.
pub(crate) fn on_curve<const N: usize>(mut controls: [Point; N], t: f32) -> Point {
    for level in (1..N).rev() {
        for i in 0..level {
            controls[i] = controls[i] + super::scaled(controls[i + 1] - controls[i], t);
        }
    }
    controls[0]
}

/// The opacity of paint with `alpha` on a pixel that it only partly covers.
#[inline]
pub(super) fn scale_alpha(alpha: u8, coverage: u8) -> u8 {
    (u16::from(alpha) * u16::from(coverage) / 255) as u8
}

#[cfg(test)]
mod tests {
    use tiny_skia::{FillRule, Mask};

    use super::super::{Area, Face};
    use super::*;

    #[test]
    fn coverage_agrees_with_tiny_skia_also_where_a_shape_is_clipped() {
        const SIDE: u32 = 64;
        let shapes = [
            Shape::circle(at(30.3, 31.7), 25.0),
            Shape::star(at(3.0, 60.0), 7, 50.0, 20.0),
            Shape::star(at(61.0, -2.0), 5, 90.0, 30.0),
            Shape::curve([at(-9.0, 5.0), at(90.0, 9.0), at(0.0, 70.0), at(70.0, 50.0)]).stroked(7.0),
            Face::Serif.outline('Ж').fitted(Area::new(2.0, 2.0, 60.0, 60.0)),
        ];
        for shape in shapes {
            let mut expected = Mask::new(SIDE, SIDE).unwrap();
            expected.fill_path(shape.0.as_ref().unwrap(), FillRule::Winding, true, Transform::identity());
            let mut ours = [[0; SIDE as usize]; SIDE as usize];
            let coverage = Coverage::of(&shape, Transform::identity(), (SIDE, SIDE)).unwrap();
            coverage.for_each_run(|y, columns, amount| ours[y][columns].fill(amount));

            let worst = ours.as_flattened().iter().zip(expected.data()).map(|(a, &b)| a.abs_diff(b)).max();
            assert!(worst < Some(96), "a pixel is out by {worst:?} in {shape:?}");
        }
    }
}
