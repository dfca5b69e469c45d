//! Shows which pieces protect each other: a pair shares a plinth, and three or more stand before a wall.

use super::layout::{self, CELL_WIDTH, FOOT};
use crate::render::BoardScene;
use crate::render::art::Piece;
use crate::render::paint::{Area, Canvas, Shape, Surface, at};
use crate::rules::{House, Side};

const EDGE: f32 = 4.0;
/// From the side of a house to the end of a plinth or wall.
const MARGIN: f32 = 8.0;
const PLINTH_HEIGHT: f32 = 32.0;
const COURSE_HEIGHT: f32 = 21.0;
const COURSES: u8 = 4;
const BRICK_WIDTH: f32 = CELL_WIDTH / 4.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &BoardScene) {
    for side in Side::BOTH {
        let piece = Piece::of(scene.rules, side);
        let guarded: Vec<House> = scene.board.protected(side).iter().collect();
        for run in guarded.chunk_by(|a, b| a.number() + 1 == b.number()) {
            if let Some(corner) = run.windows(2).find(|pair| layout::row(pair[0]) != layout::row(pair[1])) {
                link_rows(canvas, corner[0], corner[1], piece);
            }
            for stretch in run.chunk_by(|&a, &b| layout::row(a) == layout::row(b)) {
                let build = if scene.board.walls(side).contains(stretch[0]) { wall } else { plinth };
                build(canvas, ground_under(stretch), piece);
            }
        }
    }
}

/// Where a plinth under these neighbours in one row would lie.
fn ground_under(stretch: &[House]) -> Area {
    let left = stretch.iter().map(|&house| layout::cell(house).left).fold(f32::INFINITY, f32::min);
    let top = layout::spot(stretch[0]).y + FOOT - PLINTH_HEIGHT / 2.0;
    Area::new(left, top, stretch.len() as f32 * CELL_WIDTH, PLINTH_HEIGHT).inset(MARGIN, 0.0)
}

fn plinth(canvas: &mut Canvas, ground: Area, piece: Piece) {
    canvas.fill(&Shape::pill(ground), piece.ramp().dark);
    canvas.fill(&Shape::pill(ground.inset(EDGE, EDGE)), piece.pale());
}

fn wall(canvas: &mut Canvas, ground: Area, piece: Piece) {
    for course in 0..COURSES {
        let top = ground.bottom() - f32::from(course + 1) * COURSE_HEIGHT;
        let stagger = f32::from(course % 2) * BRICK_WIDTH / 2.0;
        // Every other brick is left out of the top course, which makes battlements.
        let step = if course + 1 == COURSES { 2 } else { 1 };
        for brick in (0..=(ground.width / BRICK_WIDTH) as u16 + 1).step_by(step) {
            let left = ground.left + f32::from(brick) * BRICK_WIDTH - stagger;
            let (left, right) = (left.max(ground.left), (left + BRICK_WIDTH).min(ground.right()));
            if right > left {
                let brick = Area::new(left, top, right - left, COURSE_HEIGHT);
                canvas.fill_rect(brick.inset(-1.0, -1.0), piece.ramp().dark);
                canvas.fill_rect(brick.inset(1.0, 1.0), piece.pale());
            }
        }
    }
}

/// Joins two neighbours that are in different rows, on the right so as not to hide a house number.
fn link_rows(canvas: &mut Canvas, upper: House, lower: House, piece: Piece) {
    let x = layout::cell(upper).right() - MARGIN - PLINTH_HEIGHT / 2.0;
    let (top, bottom) = (layout::spot(upper).y + FOOT, layout::spot(lower).y + FOOT);
    plinth(canvas, Area::around(at(x, f32::midpoint(top, bottom)), PLINTH_HEIGHT, bottom - top), piece);
}
