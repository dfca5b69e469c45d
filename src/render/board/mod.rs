//! The picture of a position.

pub mod arrows;
mod bonds;
mod footer;
pub mod houses;
mod kit;
pub mod layout;
pub mod marks;
pub mod players;
pub mod route;
mod trails;

pub use kit::Kit;

use super::BoardScene;
use super::paint::Canvas;
use super::paint::colour::WHITE;
use crate::rules::{Board, Side};

pub fn draw(scene: &BoardScene) -> Canvas {
    let kit = Kit::shared(scene.rules);
    let mut canvas = kit.empty_board.clone();
    for side in Side::BOTH {
        let lit = scene.winner.or(scene.turn) == Some(side);
        players::cartouche(&mut canvas, kit, side, &scene.names[side], lit);
    }
    position(&mut canvas, kit, scene);
    canvas
}

/// Everything but the cartouches, from the ground up.
pub fn position(canvas: &mut Canvas, kit: &Kit, scene: &BoardScene) {
    let arrows = arrows::of(scene);
    footer::draw(canvas, kit, scene);

    marks::spotlight(canvas, scene.spotlight);
    for arrow in &arrows {
        arrow.light_origin(canvas);
    }
    bonds::draw(canvas, scene);
    trails::draw(canvas, scene);
    pieces(canvas, kit, scene.board);

    scene.spotlight.iter().for_each(|house| marks::frame(canvas, house, WHITE));
    scene.stopped.iter().for_each(|house| marks::no_entry(canvas, house));
    scene.obstacles.iter().for_each(|house| marks::obstacle(canvas, house));
    for arrow in &arrows {
        arrow.draw(canvas);
    }
    for arrow in &arrows {
        arrow.label(canvas);
    }
    if let Some(winner) = scene.winner {
        players::triumph(canvas, kit, scene, winner);
    }
}

pub fn pieces(canvas: &mut Canvas, kit: &Kit, board: Board) {
    for side in Side::BOTH {
        for house in board.pieces(side).iter() {
            canvas.stamp(&kit.pieces[side], layout::spot(house));
        }
    }
}
