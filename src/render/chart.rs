//! A chart of the winning chance through a game. The line rises toward one side's name and sinks toward the
//! other's.

use super::art::Piece;
use super::art::ornament::{self, WIDTH};
use super::board::layout::HEIGHT;
use super::board::players;
use super::paint::colour::{BONE, CEDAR, INK, IVORY, WHITE};
use super::paint::{Align, Area, Canvas, Face, Point, Shape, Surface, TextStyle, at};
use super::{ChartMark, ChartScene, plot};
use crate::rules::Side;

const PANEL: Area = Area::new(40.0, 114.0, WIDTH - 80.0, HEIGHT - 228.0);
const PLOT: Area = Area::new(PANEL.left + 122.0, PANEL.top + 30.0, PANEL.width - 156.0, PANEL.height - 60.0);
const TOP_NAME: Area = Area::new(22.0, 11.0, 540.0, 76.0);
const BOTTOM_NAME: Area = TOP_NAME.shifted(0.0, HEIGHT - 98.0);
const TITLE_AREA: Area = Area::new(590.0, 6.0, WIDTH - 614.0, 86.0);
const TITLE: TextStyle = TextStyle::new(Face::Serif, 46.0, IVORY.body).aligned(Align::Right);
const SCALE: TextStyle = TextStyle::new(Face::Sans, 36.0, CEDAR.dark).aligned(Align::Right);
const SCALE_LABEL: (f32, f32) = (104.0, 44.0);
const LINE_WIDTH: f32 = 5.0;

const MOST_PINS: usize = 20;
const PIN_RADIUS: f32 = 29.0;
const PIN_LENGTH: f32 = 72.0;
const PIN_NUMBER: TextStyle = TextStyle::new(Face::Sans, 44.0, WHITE);

pub(super) fn draw(scene: &ChartScene) -> Canvas {
    let mut canvas = ornament::background(WIDTH, HEIGHT, 1.0);
    TITLE.write(&mut canvas, &scene.title, TITLE_AREA);
    ornament::panel(&mut canvas, PANEL);

    let points = plot::points(&scene.chances, PLOT);
    let even = PLOT.centre().y;
    for (side, area) in [(Side::X, TOP_NAME), (Side::O, BOTTOM_NAME)] {
        let piece = Piece::of(scene.rules, side);
        players::cartouche(&mut canvas, area, piece, false);
        players::write_name(&mut canvas, area, &scene.names[side], false);
        canvas.fill(&plot::under(&lead(&points, even, side), even), piece.pale());
    }
    scale(&mut canvas);
    canvas.stroke(&Shape::line(points), LINE_WIDTH, INK);
    pins(&mut canvas, scene);
    canvas
}

/// The chart's line where `side` is ahead, flattened to the y coordinate `even` where it is behind.
fn lead(points: &[Point], even: f32, side: Side) -> Vec<Point> {
    let ahead =
        |point: Point| at(point.x, if side == Side::X { point.y.min(even) } else { point.y.max(even) });
    let mut line: Vec<Point> = points.first().copied().map(ahead).into_iter().collect();
    for (&from, &to) in points.iter().zip(points.iter().skip(1)) {
        if (from.y < even) != (to.y < even) {
            line.push(at(from.x + (to.x - from.x) * (even - from.y) / (to.y - from.y), even));
        }
        line.push(ahead(to));
    }
    line
}

/// Draws the grid lines. The labels run from 50% in the middle to 100% at both the top and the bottom.
fn scale(canvas: &mut Canvas) {
    for (down, percent) in [(0.0, 100), (0.25, 75), (0.5, 50), (0.75, 75), (1.0, 100)] {
        let start = PLOT.point(0.0, down);
        let (weight, colour) = if percent == 50 { (4.0, CEDAR.dark) } else { (2.0, BONE.dark) };
        canvas.fill_rect(Area::new(start.x, start.y - weight / 2.0, PLOT.width, weight), colour);
        let (width, height) = SCALE_LABEL;
        SCALE.write(
            canvas,
            &format!("{percent}%"),
            Area::around(start - at(width / 2.0 + 10.0, 0.0), width, height),
        );
    }
}

fn pins(canvas: &mut Canvas, scene: &ChartScene) {
    let mut placed: Vec<(ChartMark, Point, Point)> = Vec::new();
    for &mark in scene.marks.iter().take(MOST_PINS) {
        if let Some(tip) = plot::point(&scene.chances, mark.index, PLOT) {
            let heads: Vec<Point> = placed.iter().map(|&(_, _, head)| head).collect();
            placed.push((mark, tip, free_place(tip, mark.side, &heads)));
        }
    }
    for &(mark, tip, head) in &placed {
        let colour = Piece::of(scene.rules, mark.side).ramp().body;
        canvas.stroke(&Shape::line([tip, head]), LINE_WIDTH, colour);
        canvas.outlined(&Shape::circle(tip, 7.0), 2.0, colour);
    }
    for &(mark, _, head) in &placed {
        let face = Area::around(head, 2.0 * PIN_RADIUS, 2.0 * PIN_RADIUS);
        // Round for one side and square for the other, so that colour is not needed.
        let corner = if mark.side == Side::X { PIN_RADIUS } else { PIN_RADIUS / 5.0 };
        canvas.outlined(&Shape::rounded(face, corner), 3.0, Piece::of(scene.rules, mark.side).ramp().body);
        PIN_NUMBER.write(canvas, &mark.number.to_string(), face);
    }
}

/// A place for a pin's head near `tip`: on the panel, clear of `taken`, and if possible toward `side`'s name.
fn free_place(tip: Point, side: Side, taken: &[Point]) -> Point {
    let room = PLOT.inset(0.0, PIN_RADIUS / 4.0);
    let toward = if side == Side::X { 0.0 } else { 0.5 };
    let turns = [0.0, 0.125, -0.125, 0.5, 0.375, -0.375, 0.25, -0.25];
    let mut places = [1.0, 2.0, 3.0]
        .into_iter()
        .flat_map(|reach| turns.map(|turn| tip + Shape::on_dial(toward + turn, reach * PIN_LENGTH)));
    let is_free = |place: &Point| {
        (room.left..=room.right()).contains(&place.x)
            && (room.top..=room.bottom()).contains(&place.y)
            && taken.iter().all(|other| other.distance(*place) > 2.4 * PIN_RADIUS)
    };
    places.find(is_free).unwrap_or(tip)
}
