//! A player's card.

use std::sync::LazyLock;

use super::art::material::Material;
use super::art::medal;
use super::art::ornament::{self, BORDER, WIDTH};
use super::paint::colour::{BONE, CEDAR, FAIENCE, GOLD, INK, IVORY, NIGHT, RED, TEAL};
use super::paint::{Align, Area, Canvas, Colour, Face, Patch, Shape, Surface, TextStyle, drawable_name};
use super::plot;
use super::{Badge, ProfileScene, WinsAndLosses};

/// The height of a card with seven tallies and three rows of medals.
const TALLEST_USUAL: f32 = 1200.0;
const MARGIN: f32 = 22.0;
const SKY: Area = Area::new(40.0, 40.0, WIDTH - 80.0, 340.0);
const CARTOUCHE: Area = Area::new(290.0, 54.0, 620.0, 88.0);
const WING_LENGTH: f32 = 276.0;
const NAME: TextStyle = TextStyle::new(Face::Serif, 54.0, INK);

const RATING_AREA: Area = Area::new(60.0, 168.0, 400.0, 124.0);
const RATING: TextStyle = TextStyle::new(Face::Serif, 124.0, GOLD.body);
const RATING_CAPTION_AREA: Area = Area::new(60.0, 288.0, 400.0, 80.0);
const RATING_CAPTION: TextStyle = TextStyle::new(Face::Sans, 40.0, IVORY.body);
const CURVE: Area = Area::new(490.0, 186.0, 630.0, 160.0);
/// The curve's vertical axis spans at least this many rating points, so that small changes look small.
const LEAST_CURVE_RANGE: f32 = 60.0;

const MOST_ROWS: usize = 12;
const TALLY_HEIGHT: f32 = 60.0;
const TALLIES_WIDTH: f32 = 640.0;
const HEADS_HEIGHT: f32 = 44.0;
/// The width of the columns for wins and losses together, and of the bar under them.
const SCORES_WIDTH: f32 = 310.0;
const BAR_HEIGHT: f32 = 10.0;
const BAR_GAP: f32 = 6.0;
const WON_AND_LOST: [Colour; 2] = [TEAL, RED.dark];
const FACT_HEIGHT: f32 = 70.0;
const LABEL: TextStyle = TextStyle::new(Face::Sans, 36.0, CEDAR.dark).aligned(Align::Left);
const VALUE: TextStyle = TextStyle::new(Face::Sans, 42.0, INK).aligned(Align::Right);
const SCORE: TextStyle = TextStyle::new(Face::Sans, 40.0, INK);
const HEAD: TextStyle = TextStyle::new(Face::Sans, 34.0, INK);

const MOST_MEDALS: usize = 60;
const MEDALS_IN_A_ROW: usize = 12;
const MEDAL_PITCH: f32 = (WIDTH - 2.0 * MARGIN) / MEDALS_IN_A_ROW as f32;
const MEDAL_SIZE: f32 = 86.0;

pub(super) fn draw(scene: &ProfileScene) -> Canvas {
    let tallies = &scene.tallies[..scene.tallies.len().min(MOST_ROWS)];
    let facts = &scene.facts[..scene.facts.len().min(MOST_ROWS)];
    let badges = &scene.badges[..scene.badges.len().min(MOST_MEDALS)];

    let tallies_height =
        if tallies.is_empty() { 0.0 } else { HEADS_HEIGHT + tallies.len() as f32 * TALLY_HEIGHT };
    let rows_height = tallies_height.max(facts.len() as f32 * FACT_HEIGHT);
    let padding = if rows_height > 0.0 { MARGIN } else { 0.0 };
    let tablet = Area { top: SKY.bottom(), height: rows_height + padding, ..SKY };
    let medals_top = tablet.bottom() + BORDER + MARGIN / 2.0;
    let medals_height = badges.len().div_ceil(MEDALS_IN_A_ROW) as f32 * MEDAL_PITCH;
    let mut canvas = background(medals_top + medals_height + MARGIN / 2.0);

    ornament::border(&mut canvas, Area { height: SKY.height + tablet.height, ..SKY });
    Material::Grained(IVORY).lay(&mut canvas, &Shape::rectangle(tablet), 1);
    heading(&mut canvas, scene);
    table(&mut canvas, &scene.tally_heads, tallies, facts, tablet.inset(MARGIN, padding / 2.0));
    medals(&mut canvas, badges, medals_top);
    canvas
}

/// Wood grain takes longer to draw than all the rest, so cards of a usual height copy one shared background.
fn background(height: f32) -> Canvas {
    static SHARED: LazyLock<Patch> = LazyLock::new(|| {
        ornament::background(WIDTH, TALLEST_USUAL, 1.0).copy(Area::new(0.0, 0.0, WIDTH, TALLEST_USUAL))
    });
    if height > TALLEST_USUAL {
        return ornament::background(WIDTH, height, 1.0);
    }
    let mut canvas = Canvas::new(WIDTH, height, 1.0);
    canvas.paste(&SHARED);
    canvas
}

/// The name between wings, and under it the rating.
fn heading(canvas: &mut Canvas, scene: &ProfileScene) {
    canvas.fill_rect(SKY, NIGHT);
    ornament::wings(canvas, CARTOUCHE.centre(), WING_LENGTH, CARTOUCHE.width - 3.0 * MARGIN);
    ornament::cartouche(canvas, CARTOUCHE, true);
    NAME.write(canvas, &drawable_name(&scene.name.0, Face::Serif), ornament::inside_cartouche(CARTOUCHE));

    let ratings: Vec<f32> = scene.curve.iter().copied().filter(|rating| rating.is_finite()).collect();
    // With no curve to show, the rating has the whole width.
    let place = |area: Area| {
        if ratings.len() < 2 {
            Area { width: SKY.width - 2.0 * (area.left - SKY.left), ..area }
        } else {
            area
        }
    };
    RATING.write(canvas, &scene.rating, place(RATING_AREA));
    RATING_CAPTION.write(canvas, &scene.rating_caption, place(RATING_CAPTION_AREA));
    if ratings.len() >= 2 {
        curve(canvas, &ratings);
    }
}

fn curve(canvas: &mut Canvas, ratings: &[f32]) {
    let lowest = ratings.iter().copied().fold(f32::INFINITY, f32::min);
    let highest = ratings.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let (middle, range) = (f32::midpoint(lowest, highest), (highest - lowest).max(LEAST_CURVE_RANGE));
    let heights: Vec<f32> = ratings.iter().map(|rating| 0.5 + (rating - middle) / range).collect();
    let points = plot::points(&heights, CURVE);
    canvas.fill(&plot::under(&points, CURVE.bottom() + MARGIN / 2.0), TEAL);
    canvas.stroke(&Shape::line(points.iter().copied()), 6.0, FAIENCE.light);
    if let Some(&now) = points.last() {
        canvas.outlined(&Shape::circle(now, 11.0), 3.0, GOLD.body);
    }
}

/// Tallies on the left and facts on the right; either alone has the whole width.
fn table(
    canvas: &mut Canvas,
    heads: &[String; 2],
    tallies: &[WinsAndLosses],
    facts: &[(String, String)],
    area: Area,
) {
    let (left, right) = if tallies.is_empty() || facts.is_empty() {
        (area, area)
    } else {
        (area.split_left(TALLIES_WIDTH).0, area.split_left(TALLIES_WIDTH + 2.0 * MARGIN).1)
    };
    if !tallies.is_empty() {
        let (_, room) = Area { height: HEADS_HEIGHT, ..left }.split_right(SCORES_WIDTH);
        won_and_lost(canvas, HEAD, heads, room);
    }
    let first_tally = Area { height: TALLY_HEIGHT, ..left }.shifted(0.0, HEADS_HEIGHT);
    for (index, tally) in tallies.iter().enumerate() {
        tally_row(canvas, tally, first_tally.cell(index, 1));
    }
    for (index, (label, value)) in facts.iter().enumerate() {
        let row = Area { height: FACT_HEIGHT, ..right }.cell(index, 1);
        if index > 0 {
            canvas.fill_rect(Area { height: 2.0, ..row }, BONE.dark);
        }
        fact_row(canvas, label, value, row);
    }
}

/// The label, then wins and losses over a bar that is shared between them.
fn tally_row(canvas: &mut Canvas, tally: &WinsAndLosses, row: Area) {
    let (label, scores) = row.split_right(SCORES_WIDTH);
    LABEL.write(canvas, &tally.label, label.split_right(MARGIN / 2.0).0);
    let figures = Area { height: scores.height - BAR_HEIGHT - BAR_GAP, ..scores };
    won_and_lost(canvas, SCORE, &[tally.wins, tally.losses].map(|games| games.to_string()), figures);

    let bar = Area { top: figures.bottom(), height: BAR_HEIGHT, ..scores };
    if tally.wins == 0 && tally.losses == 0 {
        return canvas.fill_rect(bar, BONE.dark);
    }
    // The two colours look alike in greyscale, so a gap separates them.
    let gap = if tally.wins > 0 && tally.losses > 0 { BAR_GAP } else { 0.0 };
    let share = tally.wins as f32 / (tally.wins as f32 + tally.losses as f32);
    let (won, rest) = bar.split_left((bar.width - gap) * share);
    for (part, colour) in [won, rest.split_left(gap).1].into_iter().zip(WON_AND_LOST) {
        canvas.fill_rect(part, colour);
    }
}

/// Writes one text in each of the two columns of `area`.
fn won_and_lost(canvas: &mut Canvas, style: TextStyle, texts: &[String; 2], area: Area) {
    let first = Area { width: area.width / 2.0, ..area };
    for (column, (text, colour)) in texts.iter().zip(WON_AND_LOST).enumerate() {
        style.coloured(colour).write(canvas, text, first.cell(column, 2).inset(3.0, 0.0));
    }
}

fn fact_row(canvas: &mut Canvas, label: &str, value: &str, row: Area) {
    let (label_area, value_area) = row.split_right(VALUE.width(value).min(row.width / 2.0).ceil() + 1.0);
    LABEL.write(canvas, label, label_area.split_right(MARGIN / 2.0).0);
    VALUE.write(canvas, value, value_area);
}

fn medals(canvas: &mut Canvas, badges: &[Badge], top: f32) {
    let rows = badges.len().div_ceil(MEDALS_IN_A_ROW).max(1);
    for (row, badges) in badges.chunks(badges.len().div_ceil(rows).max(1)).enumerate() {
        let left = (WIDTH - badges.len() as f32 * MEDAL_PITCH) / 2.0;
        let first = Area::new(left, top + row as f32 * MEDAL_PITCH, MEDAL_PITCH, MEDAL_PITCH);
        for (index, &badge) in badges.iter().enumerate() {
            medal::place(
                canvas,
                first.cell(index, MEDALS_IN_A_ROW).centre(),
                MEDAL_SIZE,
                badge,
                medal::Look::Earned,
            );
        }
    }
}
