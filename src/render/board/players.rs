//! Who is playing, whose turn it is, and who has won.

use super::Kit;
use super::layout::{self, ROWS};
use crate::render::art::ornament;
use crate::render::paint::colour::{BONE, GOLD, INK, IVORY};
use crate::render::paint::{Align, Canvas, Face, Lettering, Shape, Surface, at, drawable_name};
use crate::render::{BoardScene, Name};
use crate::rules::Side;

const NAME: Lettering = Lettering::new(Face::Serif, 44.0, BONE.dark).aligned(Align::Left);
const EMBLEM_ROOM: f32 = 68.0;
const EMBLEM_DISC_RADIUS: f32 = 33.0;
const WINGSPAN: f32 = 1060.0;
const WINGED_DISC_RADIUS: f32 = 68.0;

/// The cartouche of `side`, in gold if `lit`.
pub fn cartouche(canvas: &mut Canvas, kit: &Kit, side: Side, name: &Name, lit: bool) {
    let area = layout::cartouche(side);
    let (_, room) = ornament::cartouche(canvas, area, lit).split_left(EMBLEM_ROOM);
    let emblem = at(area.left + area.height / 2.0, area.centre().y);
    canvas.fill(&Shape::circle(emblem, EMBLEM_DISC_RADIUS), if lit { IVORY.light } else { BONE.dark });
    canvas.stamp(&kit.emblems[side], emblem);
    let lettering = if lit { NAME.coloured(INK) } else { NAME };
    lettering.write(canvas, &drawable_name(&name.0, Face::Serif), room);
}

/// Spreads wings around the winner's piece, over a row on which nothing stands.
///
/// If every row is in use, the winner's cartouche and the caption have to do.
pub fn triumph(canvas: &mut Canvas, kit: &Kit, scene: &BoardScene, winner: Side) {
    let is_free = |&row: &u8| {
        Side::BOTH
            .iter()
            .flat_map(|&side| scene.board.pieces(side).iter())
            .all(|house| layout::row(house) != row)
    };
    let Some(row) = (0..ROWS).find(is_free).map(layout::row_area) else { return };
    let centre = row.centre();
    canvas.block(row, INK);
    ornament::wings(canvas, centre, WINGSPAN);
    canvas.inked(&Shape::circle(centre, WINGED_DISC_RADIUS + 6.0), 3.0, GOLD.body);
    canvas.inked(&Shape::circle(centre, WINGED_DISC_RADIUS - 6.0), 2.0, IVORY.light);
    canvas.stamp(&kit.pieces[winner], centre - at(0.0, 3.0));
}
