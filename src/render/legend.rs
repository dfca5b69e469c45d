//! A rule set's board, with its path drawn and a key to its special houses.

use std::ops::RangeInclusive;

use super::RulesScene;
use super::art::Emblem;
use super::art::ornament::{self, BORDER, WIDTH};
use super::board::layout::{self, GRID, HEADER, ROWS};
use super::board::route::Route;
use super::board::{self, Kit, arrows, houses, marks};
use super::paint::colour::{GOLD, INK, IVORY};
use super::paint::{Align, Area, Canvas, Face, Lettering, Shape, Surface, at};
use crate::rules::{House, Houses, RuleSet};

const TITLE: Lettering = Lettering::new(Face::Serif, 50.0, INK);
const TITLE_WIDTH: f32 = 820.0;
const LABEL: Lettering = Lettering::new(Face::Sans, 38.0, IVORY.body).aligned(Align::Left);
const HOUSE_NUMBERS: Lettering = Lettering::new(Face::Serif, 38.0, INK);
const PIECES: u8 = 5;

const COLUMNS: usize = 2;
const MOST_LABELS: usize = 12;
const FIRST_ENTRY: Area = Area::new(HEADER.left, GRID.bottom() + BORDER + 22.0, HEADER.width / 2.0, 132.0);
const KEY_WIDTH: f32 = 116.0;
const KEY_EMBLEM_SIZE: f32 = 64.0;
const KEY_NUMBERS_HEIGHT: f32 = 44.0;
const GAP: f32 = 14.0;

const PATH_WIDTH: f32 = 7.0;
const PATH_HEAD: f32 = 28.0;
/// From the bottom of a row up to the path.
const PATH_LIFT: f32 = 12.0;

pub fn draw(scene: &RulesScene) -> Canvas {
    let labels = &scene.labels[..scene.labels.len().min(MOST_LABELS)];
    let rows = labels.len().div_ceil(COLUMNS);
    let mut canvas = ornament::plank(WIDTH, FIRST_ENTRY.top + rows as f32 * FIRST_ENTRY.height + GAP, 1.0);

    let title = Area::around(HEADER.centre(), TITLE_WIDTH, HEADER.height);
    ornament::cartouche(&mut canvas, title, true);
    TITLE.write(&mut canvas, &scene.title, ornament::inside_cartouche(title));

    let kit = Kit::shared(scene.rules);
    canvas.paste(&kit.empty_board.copy(GRID.inset(-BORDER, -BORDER)));
    if let Ok(start) = scene.rules.start(PIECES) {
        board::emblems(&mut canvas, kit, start);
        board::pieces(&mut canvas, kit, start, Houses::default());
    }
    path(&mut canvas);
    for (index, (houses, words)) in labels.iter().enumerate() {
        for house in House::all().filter(|house| houses.contains(house)) {
            marks::number_plate(&mut canvas, house, INK, GOLD.body);
        }
        // Down the first column and then the second, as a list is read.
        let entry = FIRST_ENTRY.cell(index % rows * COLUMNS + index / rows, COLUMNS);
        let (tile, room) = entry.inset(0.0, GAP / 2.0).split_left(KEY_WIDTH);
        key(&mut canvas, scene.rules, houses, tile);
        LABEL.write(&mut canvas, words, room.inset(GAP, 0.0));
    }
    canvas
}

/// One long arrow under the pieces, from the first house and off the last.
fn path(canvas: &mut Canvas) {
    const MARGIN: f32 = 16.0;
    const HEADS: [f32; 2] = [0.3, 0.7];
    let level = |row| layout::row_area(row).bottom() - PATH_LIFT;
    let (left, right) = (GRID.left + MARGIN / 4.0, GRID.right() - MARGIN / 2.0);
    let end = at(right - PATH_HEAD / 2.0, level(2));
    let corners = [
        at(left + MARGIN, level(0)),
        at(right, level(0)),
        at(right, level(1)),
        at(left, level(1)),
        at(left, level(2)),
        end,
    ];
    let head = |tip, heading: f32| Route([tip, tip, tip - at(heading, 0.0), tip]).head(PATH_HEAD);
    let along = (0..ROWS).flat_map(|row| {
        HEADS.map(|across| head(at(GRID.point(across, 0.0).x, level(row)), if row == 1 { -1.0 } else { 1.0 }))
    });
    let heads: Vec<_> = along.chain([head(end + at(PATH_HEAD / 2.0, 0.0), 1.0)]).collect();
    let shaft = Shape::line(corners.into_iter().chain([end + at(PATH_HEAD / 2.0, 0.0)]));
    arrows::paint(canvas, &shaft, PATH_WIDTH, &heads, GOLD.body);
}

/// A small copy of the first of `houses`, bearing all their numbers.
fn key(canvas: &mut Canvas, rules: RuleSet, houses: &RangeInclusive<House>, tile: Area) {
    let (first, last) = (*houses.start(), *houses.end());
    let numbers = if first == last { first.to_string() } else { format!("{first}–{last}") };
    let (material, _) = houses::inlay(rules, first);
    canvas.block(tile, GOLD.dark);
    let face = tile.inset(3.0, 3.0);
    material.lay(canvas, &Shape::rectangle(face), first.number());
    let plate = Area { height: KEY_NUMBERS_HEIGHT, ..face };
    canvas.fill(&Shape::rectangle(plate), INK);
    HOUSE_NUMBERS.coloured(GOLD.body).write(canvas, &numbers, plate);
    let centre = at(face.centre().x, f32::midpoint(plate.bottom(), face.bottom()));
    if let Some(emblem) = Emblem::of(rules, first) {
        canvas.figure(centre, KEY_EMBLEM_SIZE - 4.0, |sprite| emblem.draw(sprite));
    }
}
