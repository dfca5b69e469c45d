//! The curve that a move takes across the picture.

use super::layout::{self, FOOT, FOOTER, GRID};
use crate::render::paint::{Point, Shape, at, on_curve, scaled};
use crate::rules::{House, Landing, Move};

/// The house that a move aims at: the water for a drowning, and `None` for leaving the board.
pub(crate) fn target(mv: Move) -> Option<House> {
    match mv.landing {
        Landing::Water { .. } => Some(House::WATER),
        _ => mv.rests_on(),
    }
}

/// A cubic curve that ends where an arrowhead begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Curve(pub [Point; 4]);

impl Curve {
    /// A slight arc from the centre of `from` to `clearance` short of the centre of `to`.
    pub(crate) fn behind_pieces(from: House, to: Option<House>, clearance: f32) -> Self {
        const BOW: f32 = 0.07;
        let Some(to) = to else { return Self::off(from) };
        let (start, goal) = (layout::spot(from), layout::spot(to));
        let end = goal - scaled(direction(start, goal), clearance);
        let span = end - start;
        let bow = scaled(at(span.y.abs(), -span.x.abs()), BOW);
        Self([start, start + scaled(span, 0.33) + bow, start + scaled(span, 0.67) + bow, end])
    }

    /// The curve of a piece that leaves the board: down over the border, to the trays.
    pub(crate) fn off(from: House) -> Self {
        const TRAYS_WITHIN: f32 = 130.0;
        const DRIFT: f32 = 34.0;
        let start = layout::spot(from) + at(14.0, FOOT);
        let x = (start.x + DRIFT).clamp(GRID.right() - TRAYS_WITHIN, GRID.right() - 20.0);
        let end = at(x, FOOTER.top - 22.0);
        let drift = end.x - start.x;
        Self([
            start,
            start + at(drift * 0.3, drift.min(100.0) * 0.3),
            end + at(-drift.min(60.0) * 0.2, -26.0),
            end,
        ])
    }

    pub(crate) fn shape(self) -> Shape {
        Shape::curve(self.0)
    }

    /// The point at `t`, from 0 to 1.
    pub(crate) fn point(self, t: f32) -> Point {
        on_curve(self.0, t)
    }

    /// An arrowhead that carries on from the end.
    pub(crate) fn head(self, length: f32) -> Shape {
        let [_, _, handle, end] = self.0;
        arrowhead(end, scaled(direction(handle, end), length))
    }
}

/// A head for a shaft that ends at `end`. It begins a little before, so that no seam shows.
pub(super) fn arrowhead(end: Point, ahead: Point) -> Shape {
    let (base, barb) = (end - scaled(ahead, 0.12), scaled(at(-ahead.y, ahead.x), 0.6));
    Shape::polygon([base + ahead, base + barb, base - barb])
}

pub(super) fn direction(from: Point, to: Point) -> Point {
    scaled(to - from, from.distance(to).recip())
}
