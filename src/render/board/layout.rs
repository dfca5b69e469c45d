//! Where everything is on a board picture, in units that are pixels at full size.

use crate::render::art::ornament::WIDTH;
use crate::render::paint::{Area, Point, at};
use crate::rules::{House, Side};

/// As tall as a picture of this width can be before Discord shows it smaller.
pub(crate) const HEIGHT: f32 = 760.0;

pub(crate) const COLUMNS: u8 = 10;
pub(crate) const ROWS: u8 = 3;
pub(crate) const CELL_WIDTH: f32 = 112.0;
/// Room for a number, a piece under it, and a lane for arrows under that.
pub(crate) const CELL_HEIGHT: f32 = 158.0;
/// The strip of wood between rows.
pub(crate) const RAIL: f32 = 10.0;
/// The dark line between houses.
pub(crate) const JOINT: f32 = 4.0;
/// The thirty houses.
pub(crate) const GRID: Area = Area::new(40.0, 114.0, 10.0 * CELL_WIDTH, 3.0 * CELL_HEIGHT + 2.0 * RAIL);

pub(crate) const PIECE_SIZE: f32 = 92.0;
/// From the top of a house to the middle of its piece.
const PIECE_DEPTH: f32 = 89.0;
/// From the middle of a piece to the ground that it stands on.
pub(crate) const FOOT: f32 = 40.0;

/// Above the board: the players, or a title.
pub(crate) const HEADER: Area = Area::new(22.0, 11.0, WIDTH - 44.0, 76.0);
/// Under the board: the throw, the caption and the pieces that are off.
pub(crate) const FOOTER: Area = Area::new(22.0, 636.0, WIDTH - 44.0, 114.0);

pub(crate) const fn row(house: House) -> u8 {
    (house.number() - 1) / COLUMNS
}

/// 1 where the path runs to the right, and -1 where it runs to the left.
pub(crate) const fn heading(house: House) -> f32 {
    if row(house) == 1 { -1.0 } else { 1.0 }
}

pub(crate) fn row_area(row: u8) -> Area {
    Area::new(GRID.left, GRID.top + f32::from(row) * (CELL_HEIGHT + RAIL), GRID.width, CELL_HEIGHT)
}

pub(crate) fn cell(house: House) -> Area {
    let along = (house.number() - 1) % COLUMNS;
    let column = if row(house) == 1 { COLUMNS - 1 - along } else { along };
    Area { width: CELL_WIDTH, ..row_area(row(house)) }.shifted(f32::from(column) * CELL_WIDTH, 0.0)
}

/// The house that contains `point`. The rail above a row counts as part of that row.
pub(crate) fn house_at(point: Point) -> Option<House> {
    if !GRID.contains(point) {
        return None;
    }
    let row = ((point.y - GRID.top + RAIL) / (CELL_HEIGHT + RAIL)) as u8;
    let column = (((point.x - GRID.left) / CELL_WIDTH) as u8).min(COLUMNS - 1);
    House::new(row * COLUMNS + if row == 1 { COLUMNS - column } else { column + 1 })
}

/// A house without the joint around it.
pub(crate) fn tile(house: House) -> Area {
    cell(house).inset(JOINT / 2.0, 0.0)
}

/// The y of the middle of the pieces in `row`.
pub(crate) fn piece_level(row: u8) -> f32 {
    row_area(row).top + PIECE_DEPTH
}

/// The middle of a piece on `house`.
pub(crate) fn spot(house: House) -> Point {
    at(cell(house).centre().x, piece_level(row(house)))
}

/// The centre of the emblem on `house`: a little lower than a piece, and clear of the notch.
pub(crate) fn emblem_spot(house: House) -> Point {
    spot(house) + at(heading(house) * 4.0, 10.0)
}

/// The top left corner of a house, which holds its number.
pub(crate) fn number_corner(house: House) -> Area {
    let width = if house.number() < 10 { 40.0 } else { 58.0 };
    Area { width, height: 44.0, ..tile(house) }
}

/// The middle of the top right corner of a house, which holds small marks.
pub(crate) fn mark_corner(house: House) -> Point {
    at(tile(house).right() - 24.0, tile(house).top + 24.0)
}

pub(crate) fn cartouche(side: Side) -> Area {
    const GAP: f32 = 24.0;
    let first = Area { width: (HEADER.width - GAP) / 2.0, ..HEADER };
    if side == Side::X { first } else { first.shifted(first.width + GAP, 0.0) }
}
