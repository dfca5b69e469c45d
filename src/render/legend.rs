//! A rule set's board, with its path drawn and a key to its special houses.

use std::ops::RangeInclusive;

use super::RulesScene;
use super::art::Emblem;
use super::art::ornament::{self, BORDER, WIDTH};
use super::board::curve::Curve;
use super::board::layout::{self, GRID, HEADER, ROWS};
use super::board::{self, BoardArt, arrows, houses, marks};
use super::paint::colour::{GOLD, INK, IVORY};
use super::paint::{Align, Area, Canvas, Face, Shape, TextStyle, at, scaled};
use crate::rules::{House, Houses, RuleSet};

const TITLE: TextStyle = TextStyle::new(Face::Serif, 50.0, INK);
const TITLE_WIDTH: f32 = 820.0;
const LABEL: TextStyle = TextStyle::new(Face::Sans, 38.0, IVORY.body).aligned(Align::Left);
const HOUSE_NUMBERS: TextStyle = TextStyle::new(Face::Serif, 38.0, GOLD.body);
const PIECES: u8 = 5;

const COLUMNS: usize = 2;
const MOST_LABELS: usize = 12;
const FIRST_ENTRY: Area = Area::new(HEADER.left, GRID.bottom() + BORDER + 38.0, HEADER.width / 2.0, 132.0);
const KEY_WIDTH: f32 = 116.0;
const KEY_EMBLEM_SIZE: f32 = 60.0;
const KEY_NUMBERS_HEIGHT: f32 = 44.0;
const GAP: f32 = 14.0;

const PATH_WIDTH: f32 = 9.0;
const PATH_HEAD: f32 = 34.0;
/// From the bottom of a row up to the path.
const PATH_LIFT: f32 = 15.0;

pub(super) fn draw(scene: &RulesScene) -> Canvas {
    let labels = &scene.labels[..scene.labels.len().min(MOST_LABELS)];
    let rows = labels.len().div_ceil(COLUMNS);
    let mut canvas =
        ornament::background(WIDTH, FIRST_ENTRY.top + rows as f32 * FIRST_ENTRY.height + GAP, 1.0);

    let title = Area::around(HEADER.centre(), TITLE_WIDTH, HEADER.height);
    ornament::cartouche(&mut canvas, title, true);
    TITLE.write(&mut canvas, &scene.title, ornament::inside_cartouche(title));

    let art = BoardArt::shared(scene.rules);
    canvas.paste(&art.empty_board.copy(GRID.inset(-BORDER, -BORDER)));
    path(&mut canvas);
    if let Ok(start) = scene.rules.start(PIECES) {
        board::emblems(&mut canvas, art, start);
        board::pieces(&mut canvas, art, start, Houses::default());
    }

    for (index, (houses, words)) in labels.iter().enumerate() {
        for house in House::all().filter(|house| houses.contains(house)) {
            marks::number_plate(&mut canvas, house, INK, GOLD.body);
        }
        // The entries run down the first column and then down the second.
        let entry = FIRST_ENTRY.cell(index % rows * COLUMNS + index / rows, COLUMNS);
        let (swatch, room) = entry.inset(0.0, GAP / 2.0).split_left(KEY_WIDTH);
        key(&mut canvas, scene.rules, houses, swatch);
        LABEL.write(&mut canvas, words, room.inset(GAP, 0.0));
    }
    canvas
}

/// An arrow along each row, under the pieces, that turns down into the next row or off the board.
fn path(canvas: &mut Canvas) {
    const TURN_RADIUS: f32 = 40.0;
    for row in 0..ROWS {
        let mut houses = House::all().filter(|&house| layout::row(house) == row);
        let (Some(first), Some(last)) = (houses.next(), houses.next_back()) else { continue };
        let level = layout::row_area(row).bottom() - PATH_LIFT;
        let corner = at(layout::mark_corner(last).x, level);
        let (before, after) = (at(layout::heading(last) * TURN_RADIUS, 0.0), at(0.0, TURN_RADIUS));
        let turn = Curve([
            corner - before,
            corner - scaled(before, 0.4),
            corner + scaled(after, 0.4),
            corner + after,
        ]);
        let straight = Shape::line([at(layout::spot(first).x, level), corner - before]);
        let shaft = Shape::joined([straight, turn.shape()]);
        arrows::paint(canvas, &shaft, PATH_WIDTH, &[turn.head(PATH_HEAD)], GOLD.body);
    }
}

/// Draws one tile of the key: a small copy of the first of `houses`, labelled with their range of numbers.
fn key(canvas: &mut Canvas, rules: RuleSet, houses: &RangeInclusive<House>, tile: Area) {
    let (first, last) = (*houses.start(), *houses.end());
    let numbers = if first == last { first.to_string() } else { format!("{first}–{last}") };
    let (material, _) = houses::inlay(rules, first);
    canvas.fill_rect(tile, GOLD.dark);
    let face = tile.inset(3.0, 3.0);
    material.lay(canvas, &Shape::rectangle(face), first.number());
    let plate = Area { height: KEY_NUMBERS_HEIGHT, ..face };
    canvas.fill_rect(plate, INK);
    HOUSE_NUMBERS.write(canvas, &numbers, plate.inset(3.0, 0.0));
    let centre = at(face.centre().x, f32::midpoint(plate.bottom(), face.bottom()));
    if let Some(emblem) = Emblem::of(rules, first) {
        canvas.draw_sprite(centre, KEY_EMBLEM_SIZE, |sprite| emblem.draw(sprite));
    }
}
