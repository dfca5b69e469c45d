//! The standings of a league or a Swiss, and the bracket of a knockout.

use super::art::ornament::{self, BORDER, WIDTH};
use super::paint::colour::{BONE, EBONY, FAIENCE, GOLD, INK, IVORY, NIGHT};
use super::paint::{Align, Area, Canvas, Colour, Face, TextStyle, drawable_name};
use super::{Listed, MOST_LISTED, Status, TournamentScene, TournamentTable};

const MARGIN: f32 = 22.0;
const HEADER: Area = Area::new(22.0, 14.0, WIDTH - 44.0, 84.0);
const TITLE_WIDTH: f32 = 760.0;
const TITLE: TextStyle = TextStyle::new(Face::Serif, 50.0, INK);
const CAPTION: TextStyle = TextStyle::new(Face::Serif, 44.0, IVORY.body).aligned(Align::Right);

const HEADS: Area = Area::new(40.0 + MARGIN, 130.0, WIDTH - 80.0 - 2.0 * MARGIN, 64.0);
const HEAD: TextStyle = TextStyle::new(Face::Sans, 36.0, FAIENCE.light);
const ROW_HEIGHT: f32 = 66.0;
const NAME: TextStyle = TextStyle::new(Face::Sans, 42.0, INK).aligned(Align::Left);
const FIGURE: TextStyle = TextStyle::new(Face::Sans, 44.0, INK);
const RANK_WIDTH: f32 = 90.0;
const FIGURE_WIDTH: f32 = 230.0;

const MOST_ROUNDS: usize = 4;
/// The height that one game takes in a bracket: two names, and the gap before the next game.
const GAME_PITCH: f32 = 2.0 * ROW_HEIGHT + MARGIN;
const BETWEEN_ROUNDS: f32 = 36.0;
const LINE: f32 = 4.0;

pub(super) fn draw(scene: &TournamentScene) -> Canvas {
    let height = match &scene.table {
        TournamentTable::Standings(rows) => rows.len().min(MOST_LISTED) as f32 * ROW_HEIGHT + MARGIN,
        TournamentTable::Bracket(rounds) => {
            rounds.first().map_or(0, Vec::len).min(MOST_LISTED / 2) as f32 * GAME_PITCH
        }
    };
    let body = Area { top: HEADS.bottom(), height, ..HEADS };
    let case = Area { height: HEADS.height + height, ..HEADS }.inset(-MARGIN, 0.0);
    let mut canvas = ornament::background(WIDTH, case.bottom() + BORDER + MARGIN, 1.0);

    let (title, caption) = HEADER.split_left(TITLE_WIDTH);
    ornament::cartouche(&mut canvas, title, true);
    TITLE.write(&mut canvas, &drawable_name(&scene.title.0, Face::Serif), ornament::inside_cartouche(title));
    CAPTION.write(&mut canvas, &scene.caption, caption.inset(MARGIN / 2.0, -MARGIN / 4.0));
    ornament::border(&mut canvas, case);
    canvas.fill_rect(case, NIGHT);
    match &scene.table {
        TournamentTable::Standings(rows) => standings(&mut canvas, &scene.heads, rows, body),
        TournamentTable::Bracket(rounds) => bracket(&mut canvas, &scene.heads, rounds, body),
    }
    canvas
}

fn standings(canvas: &mut Canvas, heads: &[String], rows: &[(Listed, [u32; 3])], body: Area) {
    let figures = |row: Area| {
        let first = Area { width: FIGURE_WIDTH, ..row.split_right(2.0 * FIGURE_WIDTH).1 };
        [first, first.cell(1, 2)]
    };
    for (head, area) in heads.iter().zip(figures(HEADS)) {
        HEAD.write(canvas, head, area);
    }
    for (index, (listed, [rank, points, played])) in rows.iter().take(MOST_LISTED).enumerate() {
        let row = Area { height: ROW_HEIGHT, ..body }.cell(index, 1).inset(0.0, 2.0);
        let (rank_area, rest) = row.split_left(RANK_WIDTH);
        let ink = plate(canvas, Some(listed), row, rest.split_right(2.0 * FIGURE_WIDTH).0);
        for (figure, area) in
            [rank, points, played].into_iter().zip([rank_area].into_iter().chain(figures(row)))
        {
            FIGURE.coloured(ink).write(canvas, &figure.to_string(), area);
        }
    }
}

fn bracket(canvas: &mut Canvas, heads: &[String], rounds: &[Vec<[Option<Listed>; 2]>], body: Area) {
    let rounds = &rounds[..rounds.len().min(MOST_ROUNDS)];
    let pitch = (body.width + BETWEEN_ROUNDS) / rounds.len().max(1) as f32;
    for (round, games) in rounds.iter().enumerate() {
        let column = Area { left: body.left + round as f32 * pitch, width: pitch - BETWEEN_ROUNDS, ..body };
        if let Some(head) = heads.get(round) {
            HEAD.write(canvas, head, Area { top: HEADS.top, height: HEADS.height, ..column });
        }
        let first_slot =
            Area { height: GAME_PITCH * (1 << round) as f32, ..column }.shifted(0.0, -MARGIN / 2.0);
        for (index, game) in games.iter().take((MOST_LISTED / 2) >> round).enumerate() {
            let slot = first_slot.cell(index, 1);
            if round > 0 {
                fork(canvas, slot);
            }
            let upper = Area { top: slot.centre().y - ROW_HEIGHT, height: ROW_HEIGHT, ..slot };
            for (place, listed) in game.iter().enumerate() {
                let row = upper.cell(place, 1).inset(0.0, 2.0);
                plate(canvas, listed.as_ref(), row, row.inset(MARGIN / 2.0, 0.0));
            }
        }
    }
}

/// Draws the lines that join a game to the two earlier games whose winners meet in it.
fn fork(canvas: &mut Canvas, slot: Area) {
    let (half, reach, middle) = (BETWEEN_ROUNDS / 2.0, slot.height / 4.0, slot.centre().y);
    let stub = |left: f32, y: f32| Area::new(left, y - LINE / 2.0, half, LINE);
    let upright =
        Area::new(slot.left - half - LINE / 2.0, middle - reach - LINE / 2.0, LINE, 2.0 * reach + LINE);
    let from = slot.left - BETWEEN_ROUNDS;
    for line in
        [stub(from, middle - reach), stub(from, middle + reach), stub(slot.left - half, middle), upright]
    {
        canvas.fill_rect(line, FAIENCE.body);
    }
}

/// Lays a plate over `area` with the name in `room`, and returns the colour of its letters.
fn plate(canvas: &mut Canvas, listed: Option<&Listed>, area: Area, room: Area) -> Colour {
    let (ground, ink) = match listed.map(|listed| listed.status) {
        Some(Status::Playing) => (IVORY.body, INK),
        Some(Status::Won) => (GOLD.body, INK),
        Some(Status::Out) | None => (EBONY.body, BONE.dark),
    };
    canvas.fill_rect(area, ground);
    if let Some(listed) = listed {
        NAME.coloured(ink).write(canvas, &drawable_name(&listed.name.0, Face::Sans), room);
    }
    ink
}
