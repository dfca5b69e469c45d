//! Outlines to fill or stroke.

use std::f32::consts::TAU;

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, PathSegment, Point, Stroke, StrokeDash, Transform};

use super::{Area, at};

/// How far along its tangents a cubic's handles go to make a quarter circle.
const QUARTER_CIRCLE: f32 = 0.5523;

/// A path, or `None` if the path came out empty or not finite. Painting `None` does nothing, so odd scenes
/// need no error handling.
#[derive(Clone, Debug)]
pub(crate) struct Shape(pub(super) Option<Path>);

impl Shape {
    /// The path that `draw` builds.
    pub(crate) fn traced(draw: impl FnOnce(&mut PathBuilder)) -> Self {
        let mut pen = PathBuilder::new();
        draw(&mut pen);
        Self(pen.finish())
    }

    pub(crate) fn rectangle(area: Area) -> Self {
        Self::polygon([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| area.point(x, y)))
    }

    pub(crate) fn rounded(area: Area, radius: f32) -> Self {
        let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
        let (x, y) = (radius.min(area.width / 2.0), radius.min(area.height / 2.0));
        let (handle_x, handle_y) = (x * (1.0 - QUARTER_CIRCLE), y * (1.0 - QUARTER_CIRCLE));
        Self::traced(|pen| {
            pen.move_to(left + x, top);
            pen.line_to(right - x, top);
            pen.cubic_to(right - handle_x, top, right, top + handle_y, right, top + y);
            pen.line_to(right, bottom - y);
            pen.cubic_to(right, bottom - handle_y, right - handle_x, bottom, right - x, bottom);
            pen.line_to(left + x, bottom);
            pen.cubic_to(left + handle_x, bottom, left, bottom - handle_y, left, bottom - y);
            pen.line_to(left, top + y);
            pen.cubic_to(left, top + handle_y, left + handle_x, top, left + x, top);
            pen.close();
        })
    }

    /// A rectangle with half circles for its shorter sides.
    pub(crate) fn pill(area: Area) -> Self {
        Self::rounded(area, area.width.min(area.height) / 2.0)
    }

    pub(crate) fn ellipse(centre: Point, radius_x: f32, radius_y: f32) -> Self {
        Self::rounded(Area::around(centre, 2.0 * radius_x, 2.0 * radius_y), f32::INFINITY)
    }

    pub(crate) fn circle(centre: Point, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    /// An open line through `points`.
    pub(crate) fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self::traced(|pen| trace_through(pen, points))
    }

    pub(crate) fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::traced(|pen| {
            trace_through(pen, points);
            pen.close();
        })
    }

    /// A cubic Bézier curve.
    pub(crate) fn curve([start, first, second, end]: [Point; 4]) -> Self {
        Self::traced(|pen| {
            pen.move_to(start.x, start.y);
            pen.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        })
    }

    /// A star with one of its `points` straight up.
    pub(crate) fn star(centre: Point, points: u8, outer: f32, inner: f32) -> Self {
        Self::polygon((0..2 * points).map(|corner| {
            let radius = if corner % 2 == 0 { outer } else { inner };
            centre + Self::on_dial(f32::from(corner) / f32::from(2 * points), radius)
        }))
    }

    /// The point `radius` from the origin, this many `turns` clockwise from straight up.
    pub(crate) fn on_dial(turns: f32, radius: f32) -> Point {
        let (sin, cos) = (turns * TAU).sin_cos();
        at(radius * sin, -radius * cos)
    }

    /// All of `shapes`, to be painted in one go.
    pub(crate) fn joined(shapes: impl IntoIterator<Item = Self>) -> Self {
        Self::traced(|pen| {
            shapes.into_iter().filter_map(|shape| shape.0).for_each(|path| pen.push_path(&path));
        })
    }

    /// The area covered by a round pen of this width.
    pub(crate) fn stroked(&self, width: f32) -> Self {
        let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        Self(self.0.as_ref().and_then(|path| path.stroke(&pen, 1.0)))
    }

    pub(crate) fn dashed(&self, dash: f32, gap: f32) -> Self {
        Self(self.0.as_ref().and_then(|path| path.dash(&StrokeDash::new(vec![dash, gap], 0.0)?, 1.0)))
    }

    pub(crate) fn transformed(&self, transform: Transform) -> Self {
        Self(self.0.clone().and_then(|path| path.transform(transform)))
    }

    /// This shape and its reflection in the y axis.
    pub(crate) fn with_mirror_image(self) -> Self {
        Self::joined([self.transformed(Transform::from_scale(-1.0, 1.0)), self])
    }

    /// As large as fits in `area` without stretching, and centred there.
    pub(crate) fn fitted(&self, area: Area) -> Self {
        let Some(bounds) = self.0.as_ref().and_then(Path::compute_tight_bounds) else {
            return Self(None);
        };
        let bounds = Area::new(bounds.x(), bounds.y(), bounds.width(), bounds.height());
        let scale = (area.width / bounds.width).min(area.height / bounds.height);
        let (from, to) = (bounds.centre(), area.centre());
        self.transformed(
            Transform::from_translate(-from.x, -from.y).post_scale(scale, scale).post_translate(to.x, to.y),
        )
    }

    /// Each closed loop as a shape of its own. Filling them all leaves no holes.
    pub(crate) fn contours(&self) -> Vec<Self> {
        let mut contours = Vec::new();
        let mut pen = PathBuilder::new();
        for segment in self.0.iter().flat_map(Path::segments) {
            match segment {
                PathSegment::MoveTo(to) => pen.move_to(to.x, to.y),
                PathSegment::LineTo(to) => pen.line_to(to.x, to.y),
                PathSegment::QuadTo(via, to) => pen.quad_to(via.x, via.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => pen.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => contours.push(Self(std::mem::take(&mut pen).finish())),
            }
        }
        contours
    }
}

fn trace_through(pen: &mut PathBuilder, points: impl IntoIterator<Item = Point>) {
    let mut points = points.into_iter();
    if let Some(first) = points.next() {
        pen.move_to(first.x, first.y);
    }
    points.for_each(|point| pen.line_to(point.x, point.y));
}
