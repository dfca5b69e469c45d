//! The paths that an arrow may take.
//!
//! A long arrow runs along a horizontal lane, and joins it steeply at both ends. Arrows in different lanes
//! therefore either keep apart or cross at a wide angle.

use super::arrow_path::{ArrowPath, HEAD};
use super::layout::{self, FOOTER, GRID};
use crate::render::paint::{Point, at, scaled};
use crate::rules::House;

/// How far below the middle of a row's pieces each lane lies, and what it costs to use.
/// The two under the pieces are the cheapest, since trails run through the middle.
const LANES: [(f32, f32); 5] = [(-97.0, 60.0), (-20.0, 90.0), (4.0, 100.0), (48.0, 10.0), (71.0, 0.0)];
/// The last row has one more lane below it, where there are no house numbers to avoid.
const LANE_UNDER_THE_BOARD: (f32, f32) = (94.0, 30.0);
/// A lane within this distance of a piece's centre meets the piece directly, with no sloping segment.
const LEVEL: f32 = 35.0;
const PIECE_EDGE: f32 = 30.0;
/// The shortest run between two knees that still makes a smooth bend.
const LEAST_RUN: f32 = 20.0;

/// Where an arrow may enter the trays, as distances from the board's right edge.
const TRAY_GATES: [f32; 5] = [14.0, 62.0, 110.0, 158.0, 206.0];
const TRAY_TIP: f32 = FOOTER.top + 14.0;

/// One end of an arrow.
#[derive(Clone, Copy)]
struct Leg {
    end: Point,
    knee: Point,
}

/// Every path from `from` to `to` or off the board, with a cost in pixels of length.
pub(super) fn paths(from: House, to: Option<House>, two_headed: bool) -> Vec<(ArrowPath, f32)> {
    let origin = layout::spot(from);
    let goal = to.map_or(at(GRID.right(), TRAY_TIP), layout::spot);
    let heading = if goal.x < origin.x { -1.0 } else { 1.0 };
    let mut found = Vec::new();
    for (lane, cost) in lanes(from, to.unwrap_or(from)) {
        let arrivals = if to.is_some() { legs(goal, lane, -heading) } else { tray_legs(lane) };
        for start in legs(origin, lane, heading) {
            let onward =
                arrivals.iter().filter(|finish| (finish.knee.x - start.knee.x) * heading >= LEAST_RUN);
            found.extend(onward.map(|finish| ([start.end, start.knee, finish.knee, finish.end], cost)));
        }
    }
    found.extend(straight_ends(from, to).into_iter().map(|(tail, tip)| {
        let along = |share| tail + scaled(tip - tail, share);
        ([tail, along(0.45), along(0.55), tip], 0.0)
    }));
    let costed = |(corners, cost): ([Point; 4], f32)| {
        let path = ArrowPath { corners, two_headed };
        let unclear = offset_cost(corners[0], origin) + to.map_or(0.0, |_| offset_cost(corners[3], goal));
        (path, cost + path.length() + unclear)
    };
    found.into_iter().map(costed).collect()
}

/// The extra cost of an arrow that ends beside or above the piece at `spot`, where it is less clear.
fn offset_cost(end: Point, spot: Point) -> f32 {
    1.2 * (end.x - spot.x).abs() + 10.0 * (spot.y - end.y - PIECE_EDGE).max(0.0)
}

/// The height and cost of each lane in these houses' rows and between them.
fn lanes(from: House, to: House) -> Vec<(f32, f32)> {
    let (top, bottom) = (layout::row(from.min(to)), layout::row(from.max(to)));
    let mut lanes = Vec::new();
    for row in top..=bottom {
        // Skip the lane above a row if it was already added as the lane under the previous row.
        let own = LANES.into_iter().skip(usize::from(row > top));
        let extra = (row + 1 == layout::ROWS).then_some(LANE_UNDER_THE_BOARD);
        lanes.extend(own.chain(extra).map(|(depth, cost)| (layout::piece_level(row) + depth, cost)));
    }
    lanes
}

/// The ways from the piece at `spot` to `lane`, for an arrow whose other end lies toward `heading`.
fn legs(spot: Point, lane: f32, heading: f32) -> Vec<Leg> {
    let drop = lane - spot.y;
    if drop.abs() <= LEVEL {
        let end = at(spot.x + heading * PIECE_EDGE, lane);
        return vec![Leg { end, knee: end + at(heading * HEAD, 0.0) }];
    }
    let leg = |x: f32, y: f32, knee: f32| Leg { end: spot + at(x, y), knee: at(spot.x + knee, lane) };
    if drop < 0.0 {
        // Go up the right of the house, away from its number, or leave by its side.
        vec![
            leg(24.0, -14.0, 34.0),
            leg(24.0, -40.0, 32.0),
            leg(26.0, -8.0, 50.0),
            leg(heading * 26.0, -4.0, heading * 96.0),
        ]
    } else {
        let depth = (drop - 34.0).min(22.0);
        vec![
            leg(heading * 8.0, depth, heading * (8.0 + (drop - depth).min(90.0))),
            leg(heading * 18.0, depth - 10.0, heading * 40.0),
            leg(heading * 26.0, -6.0, heading * 50.0),
            leg(26.0, depth - 6.0, 46.0),
            leg(heading * -14.0, depth - 10.0, heading * -8.0),
        ]
    }
}

fn tray_legs(lane: f32) -> Vec<Leg> {
    let leg =
        |gate| Leg { end: at(GRID.right() - gate, TRAY_TIP), knee: at(GRID.right() - gate - 30.0, lane) };
    TRAY_GATES.map(leg).into()
}

/// The tail and tip of each straight arrow that is possible. Only moves to another row or off have any.
fn straight_ends(from: House, to: Option<House>) -> Vec<(Point, Point)> {
    let origin = layout::spot(from);
    let Some(to) = to else {
        let over_the_trays = |gate: &f32| (GRID.right() - gate - origin.x).abs() < layout::CELL_WIDTH;
        let gates = TRAY_GATES.into_iter().filter(over_the_trays);
        return gates.map(|gate| (origin + at(12.0, 30.0), at(GRID.right() - gate, TRAY_TIP))).collect();
    };
    let goal = layout::spot(to);
    if layout::row(from) == layout::row(to) {
        return Vec::new();
    }
    let down = (goal.y - origin.y).signum();
    let ends = |spot: Point, way: f32| [-24.0, 0.0, 28.0].map(|x| spot + at(x, way * 22.0));
    ends(origin, down).into_iter().flat_map(|tail| ends(goal, -down).map(|tip| (tail, tip))).collect()
}
