//! A series of numbers as a line across an area.

use super::paint::{Area, Point, Shape, at};

/// Longer series are thinned out, because a picture has no more pixels across than this.
const MOST_POINTS: usize = 1200;

/// Where the value at `index` goes. Values run from 0 at the bottom to 1 at the top.
pub(super) fn point(values: &[f32], index: usize, area: Area) -> Option<Point> {
    let value = *values.get(index)?;
    let height = if value.is_nan() { 0.5 } else { value.clamp(0.0, 1.0) };
    let across = if values.len() > 1 { index as f32 / (values.len() - 1) as f32 } else { 0.5 };
    Some(area.point(across, 1.0 - height))
}

/// The line from the left edge of `area` to the right. A single value gives a horizontal line.
pub(super) fn points(values: &[f32], area: Area) -> Vec<Point> {
    let Some(last) = values.len().checked_sub(1) else { return Vec::new() };
    let indices = (0..last).step_by(values.len().div_ceil(MOST_POINTS)).chain([last]);
    let points: Vec<Point> = indices.filter_map(|index| point(values, index, area)).collect();
    match points[..] {
        [only] => vec![at(area.left, only.y), at(area.right(), only.y)],
        _ => points,
    }
}

/// The region between the line through `points` and the level `y`.
pub(super) fn under(points: &[Point], y: f32) -> Shape {
    let feet = [points.last(), points.first()].into_iter().flatten().map(|end| at(end.x, y));
    Shape::polygon(points.iter().copied().chain(feet))
}
