//! The picture of a position.

mod arrow_path;
pub(super) mod arrows;
mod board_art;
mod chips;
pub(super) mod curve;
mod footer;
pub(super) mod houses;
mod lanes;
pub(super) mod layout;
pub(super) mod marks;
pub(super) mod players;
mod protection;
mod routing;
mod trails;

pub(super) use board_art::BoardArt;

use super::BoardScene;
use super::paint::Canvas;
use super::paint::colour::WHITE;
use crate::rules::{Board, Houses, Side};

pub(super) fn draw(scene: &BoardScene) -> Canvas {
    let art = BoardArt::shared(scene.rules);
    let mut canvas = players::named_board(art, &scene.names, scene.winner.or(scene.turn));
    position(&mut canvas, art, scene, Houses::default());
    canvas
}

/// Draws everything but the names, from the bottom layer up. The pieces on `lifted` are left out.
pub(super) fn position(canvas: &mut Canvas, art: &BoardArt, scene: &BoardScene, lifted: Houses) {
    let arrows = arrows::Arrows::of(scene);
    footer::draw(canvas, art, scene);

    emblems(canvas, art, scene.board);
    marks::spotlight(canvas, scene.spotlight);
    arrows.draw_ground(canvas);
    protection::draw(canvas, scene);
    trails::draw(canvas, scene);
    chips::draw_older(canvas, scene);
    pieces(canvas, art, scene.board, lifted);
    chips::draw_newest(canvas, scene);

    scene.spotlight.iter().for_each(|house| marks::frame(canvas, house, WHITE));
    scene.stopped.iter().for_each(|house| marks::no_entry(canvas, house));
    scene.obstacles.iter().for_each(|house| marks::obstacle(canvas, house));
    arrows.draw(canvas);
    if let Some(winner) = scene.winner {
        players::mark_winner(canvas, art, scene, winner);
    }
}

/// Draws the emblems of the special houses. An occupied house shows a small one in its corner.
pub(super) fn emblems(canvas: &mut Canvas, art: &BoardArt, board: Board) {
    for emblem in &art.emblems {
        if board.side_on(emblem.house).is_none() {
            canvas.stamp(&emblem.large, layout::emblem_spot(emblem.house));
        } else if let Some(small) = &emblem.small {
            canvas.stamp(small, layout::mark_corner(emblem.house));
        }
    }
}

pub(super) fn pieces(canvas: &mut Canvas, art: &BoardArt, board: Board, lifted: Houses) {
    for side in Side::BOTH {
        for house in board.pieces(side).iter().filter(|&house| !lifted.contains(house)) {
            canvas.stamp(&art.pieces[side], layout::spot(house));
        }
    }
}
