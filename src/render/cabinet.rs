//! Pictures of medals: a single one, or a player's whole cabinet.

use super::art::material::Material;
use super::art::medal;
use super::art::ornament::{self, BORDER, WIDTH};
use super::paint::colour::{BONE, CEDAR, EBONY, FAIENCE, GOLD, INK, IVORY, NIGHT, TEAL};
use super::paint::{Align, Area, Canvas, Face, Shape, TextStyle, at, drawable_name};
use super::{Badge, CabinetScene, Slot};

const LONE_SIDE: f32 = 480.0;
const LONE_MEDAL_SIZE: f32 = 370.0;

const HEADER: Area = Area::new(22.0, 14.0, WIDTH - 44.0, 84.0);
const OWNER_WIDTH: f32 = 620.0;
const OWNER: TextStyle = TextStyle::new(Face::Serif, 50.0, INK);
const TITLE: TextStyle = TextStyle::new(Face::Serif, 46.0, IVORY.body).aligned(Align::Right);

const COLUMNS: usize = 5;
/// Bounds the size of the picture.
const MOST_SLOTS: usize = 100;
const FIRST_SLOT: Area = Area::new(40.0, 130.0, (WIDTH - 80.0) / COLUMNS as f32, 232.0);
const MEDAL_SIZE: f32 = 124.0;
const SHELF_HEIGHT: f32 = 86.0;
const PLATE_PADDING: f32 = 6.0;
const NAME: TextStyle = TextStyle::new(Face::Sans, 34.0, INK);
const PROGRESS: TextStyle = TextStyle::new(Face::Sans, 32.0, IVORY.light);
const PROGRESS_BAR: (f32, f32) = (150.0, 34.0);
const MARGIN: f32 = 22.0;

pub(super) fn draw_one(badge: Badge) -> Canvas {
    let mut canvas = ornament::background(LONE_SIDE, LONE_SIDE, 1.0);
    let niche = canvas.area().inset(BORDER, BORDER);
    ornament::border(&mut canvas, niche);
    canvas.fill_rect(niche, NIGHT);
    medal::place(&mut canvas, niche.centre(), LONE_MEDAL_SIZE, badge, medal::Look::Earned);
    canvas
}

pub(super) fn draw(scene: &CabinetScene) -> Canvas {
    let slots = &scene.slots[..scene.slots.len().min(MOST_SLOTS)];
    let shelves = slots.len().div_ceil(COLUMNS).max(1);
    let case = Area {
        width: FIRST_SLOT.width * COLUMNS as f32,
        height: FIRST_SLOT.height * shelves as f32,
        ..FIRST_SLOT
    };
    let mut canvas = ornament::background(WIDTH, case.bottom() + BORDER + MARGIN, 1.0);

    let (owner, title) = HEADER.split_left(OWNER_WIDTH);
    ornament::cartouche(&mut canvas, owner, true);
    OWNER.write(&mut canvas, &drawable_name(&scene.owner.0, Face::Serif), ornament::inside_cartouche(owner));
    TITLE.write(&mut canvas, &scene.title, title.inset(MARGIN / 2.0, -MARGIN / 4.0));

    ornament::border(&mut canvas, case);
    canvas.fill_rect(case, NIGHT);
    for shelf in 0..shelves {
        let edge = Area { width: case.width, ..nameplate(FIRST_SLOT.cell(shelf, 1)) };
        Material::Grained(CEDAR).lay(&mut canvas, &Shape::rectangle(edge), shelf as u8);
    }
    for (index, slot) in slots.iter().enumerate() {
        draw_slot(&mut canvas, slot, FIRST_SLOT.cell(index, COLUMNS));
    }
    canvas
}

/// The front of the shelf under a slot.
fn nameplate(slot: Area) -> Area {
    Area { top: slot.bottom() - SHELF_HEIGHT, height: SHELF_HEIGHT, ..slot }
}

fn draw_slot(canvas: &mut Canvas, slot: &Slot, area: Area) {
    let plate = nameplate(area).inset(4.0, 4.0);
    let centre = at(area.centre().x, f32::midpoint(area.top, plate.top));
    if slot.earned {
        medal::place(canvas, centre, MEDAL_SIZE, slot.badge, medal::Look::Earned);
        canvas.fill_rect(plate, IVORY.body);
        NAME.write(canvas, &slot.name, plate.inset(PLATE_PADDING, 0.0));
    } else {
        medal::place(canvas, centre, MEDAL_SIZE, slot.badge, medal::Look::Locked);
        canvas.fill_rect(plate, EBONY.body);
        NAME.coloured(BONE.dark).write(canvas, &slot.name, plate.inset(PLATE_PADDING, 0.0));
        if let Some((done, needed)) = slot.progress {
            let (width, height) = PROGRESS_BAR;
            progress(
                canvas,
                done,
                needed,
                Area::around(at(centre.x, plate.top - height * 0.66), width, height),
            );
        }
    }
}

fn progress(canvas: &mut Canvas, done: u32, needed: u32, bar: Area) {
    let share = (done as f32 / needed.max(1) as f32).min(1.0);
    canvas.fill_rect(bar.inset(-2.0, -2.0), FAIENCE.dark);
    canvas.fill_rect(bar, INK);
    let (filled, _) = bar.split_left(bar.width * share);
    canvas.fill_rect(filled, TEAL);
    canvas.fill_rect(Area { top: bar.bottom() - 4.0, height: 4.0, ..filled }, GOLD.body);
    PROGRESS.write(canvas, &format!("{done}/{needed}"), bar.shifted(0.0, -1.0));
}
