//! Points and rectangles, in layout units with y pointing down.

use tiny_skia::Point;

pub(crate) const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

pub(crate) const fn scaled(point: Point, factor: f32) -> Point {
    at(point.x * factor, point.y * factor)
}

/// A rectangle. Unlike `tiny_skia::Rect` it can be a constant, and may be empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub(crate) const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, width, height }
    }

    pub(crate) const fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub(crate) const fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) const fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub(crate) const fn centre(self) -> Point {
        self.point(0.5, 0.5)
    }

    pub(crate) const fn contains(self, point: Point) -> bool {
        self.left <= point.x && point.x < self.right() && self.top <= point.y && point.y < self.bottom()
    }

    /// The point at these fractions of the width and the height.
    pub(crate) const fn point(self, across: f32, down: f32) -> Point {
        at(self.left + across * self.width, self.top + down * self.height)
    }

    /// Shrinks the area by `sides` at the left and right, and by `ends` at the top and bottom.
    pub(crate) const fn inset(self, sides: f32, ends: f32) -> Self {
        Self::new(self.left + sides, self.top + ends, self.width - 2.0 * sides, self.height - 2.0 * ends)
    }

    pub(crate) const fn shifted(self, right: f32, down: f32) -> Self {
        Self::new(self.left + right, self.top + down, self.width, self.height)
    }

    /// The leftmost `width`, and the rest.
    pub(crate) const fn split_left(self, width: f32) -> (Self, Self) {
        (Self { width, ..self }, Self { left: self.left + width, width: self.width - width, ..self })
    }

    /// The rest, and the rightmost `width`.
    pub(crate) const fn split_right(self, width: f32) -> (Self, Self) {
        self.split_left(self.width - width)
    }

    /// Taking this area as the first cell of a table, the cell at `index` in reading order.
    pub(crate) const fn cell(self, index: usize, columns: usize) -> Self {
        self.shifted((index % columns) as f32 * self.width, (index / columns) as f32 * self.height)
    }
}
