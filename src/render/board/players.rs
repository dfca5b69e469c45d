//! Who is playing, whose turn it is, and who has won.

use super::layout::{self, JOINT, RAIL, ROWS};
use super::{BoardArt, chips};
use crate::render::art::{Piece, ornament};
use crate::render::paint::colour::{BONE, GOLD, INK, IVORY, NIGHT};
use crate::render::paint::{
    Align, Area, Canvas, Colour, Face, Point, Shape, Surface, TextStyle, at, drawable_name,
};
use crate::render::{BoardScene, Name};
use crate::rules::{BySide, Side};

const NAME: TextStyle = TextStyle::new(Face::Serif, 44.0, BONE.dark).aligned(Align::Left);
/// At the start of a cartouche, its side's piece lies on a disc.
const DISC_RADIUS: f32 = 29.0;
const PIECE_SIZE: f32 = 48.0;
const RAYS_RADIUS: f32 = 43.0;
const NAME_INDENT: f32 = 70.0;

const WING_LENGTH: f32 = 510.0;
const WINGED_DISC_RADIUS: f32 = 63.0;
const WINGED_DISC_RIM: f32 = 11.0;

/// Draws a cartouche with `piece` in it, and no name yet.
pub(crate) fn cartouche(canvas: &mut Canvas, area: Area, piece: Piece, lit: bool) {
    ornament::cartouche(canvas, area, lit);
    piece_on_disc(canvas, area, piece, if lit { IVORY.light } else { BONE.dark });
}

fn disc_centre(cartouche: Area) -> Point {
    at(cartouche.left + cartouche.height / 2.0, cartouche.centre().y)
}

fn piece_on_disc(canvas: &mut Canvas, cartouche: Area, piece: Piece, disc: Colour) {
    canvas.outlined(&Shape::circle(disc_centre(cartouche), DISC_RADIUS), 2.0, disc);
    canvas.draw_sprite(disc_centre(cartouche), PIECE_SIZE, |sprite| piece.draw(sprite));
}

/// Writes `name` into the [`cartouche`] at `area`.
pub(crate) fn write_name(canvas: &mut Canvas, area: Area, name: &Name, lit: bool) {
    let (_, room) = ornament::inside_cartouche(area).split_left(NAME_INDENT);
    let style = if lit { NAME.coloured(INK) } else { NAME };
    style.write(canvas, &drawable_name(&name.0, Face::Serif), room);
}

/// The empty board with both names on it, and the cartouche of `lit` in gold.
pub(crate) fn named_board(art: &BoardArt, names: &BySide<Name>, lit: Option<Side>) -> Canvas {
    let mut canvas = art.empty_board.clone().with_shape_cache();
    if let Some(side) = lit {
        canvas.paste(&art.lit_cartouches[side]);
    }
    for side in Side::BOTH {
        write_name(&mut canvas, layout::cartouche(side), &names[side], lit == Some(side));
    }
    canvas
}

/// Puts rays on the winner's cartouche, and spreads wings over the first empty row, if any is.
pub(crate) fn mark_winner(canvas: &mut Canvas, art: &BoardArt, scene: &BoardScene, winner: Side) {
    rays(canvas, layout::cartouche(winner), Piece::of(scene.rules, winner));

    let taken = [scene.board.pieces(Side::X), scene.board.pieces(Side::O), chips::houses(scene)];
    let is_empty = |row| taken.iter().flat_map(|houses| houses.iter()).all(|house| layout::row(house) != row);
    let Some(row) = (0..ROWS).find(|&row| is_empty(row)) else { return };
    let sky = layout::row_area(row);
    if row + 1 < ROWS {
        canvas.fill_rect(Area { top: sky.bottom(), height: RAIL - JOINT, ..sky }, GOLD.dark);
    }
    canvas.fill_rect(sky, NIGHT);
    winged_disc(canvas, art, sky.centre(), winner);
}

/// Marks the [`cartouche`] at `area` as the winner's.
pub(crate) fn rays(canvas: &mut Canvas, area: Area, piece: Piece) {
    canvas.outlined(
        &Shape::star(disc_centre(area), 12, RAYS_RADIUS, DISC_RADIUS + 4.0),
        2.0,
        piece.ramp().light,
    );
    piece_on_disc(canvas, area, piece, IVORY.light);
}

/// The winner's piece between wings as wide as the board.
pub(crate) fn winged_disc(canvas: &mut Canvas, art: &BoardArt, centre: Point, winner: Side) {
    ornament::wings(canvas, centre, WING_LENGTH, WINGED_DISC_RADIUS);
    canvas.outlined(&Shape::circle(centre, WINGED_DISC_RADIUS + WINGED_DISC_RIM), 3.0, GOLD.body);
    canvas.outlined(&Shape::circle(centre, WINGED_DISC_RADIUS), 2.0, IVORY.light);
    canvas.stamp(&art.pieces[winner], centre - at(0.0, 3.0));
}
