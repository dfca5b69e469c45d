//! The frames in which a piece slides from one house to another.

use crate::render::board::curve::{self, Curve};
use crate::render::board::{BoardArt, layout};
use crate::render::paint::{Canvas, Point, at, scaled};
use crate::rules::{House, Houses, Landing, Move, Side};

/// The houses whose pieces move in `mv`: the mover's, and in a swap the enemy's too.
pub(super) fn lifted(mv: Move) -> Houses {
    [mv.from].into_iter().chain(swapped(mv)).collect()
}

/// How far the piece goes, in layout units.
pub(super) fn distance(mv: Move) -> f32 {
    layout::spot(mv.from).distance(on_the_way(mv.from, curve::target(mv), 1.0))
}

/// A copy of `backdrop` with the [`lifted`] pieces drawn at the fraction `t` of their way.
pub(super) fn frame(backdrop: &Canvas, art: &BoardArt, side: Side, mv: Move, t: f32) -> Canvas {
    let mut canvas = backdrop.clone();
    if let Some(house) = swapped(mv) {
        canvas.stamp(&art.pieces[side.other()], on_the_way(house, Some(mv.from), t));
    }
    canvas.stamp(&art.pieces[side], on_the_way(mv.from, curve::target(mv), t));
    canvas
}

/// Where a piece is at `t`, from 0 to 1, of its way to a house or off the board.
pub(super) fn on_the_way(from: House, to: Option<House>, t: f32) -> Point {
    let start = layout::spot(from);
    let end = to.map_or_else(|| Curve::off(from).point(1.0) + at(0.0, layout::FOOT), layout::spot);
    start + scaled(end - start, t)
}

fn swapped(mv: Move) -> Option<House> {
    if let Landing::Swap(house) = mv.landing { Some(house) } else { None }
}
