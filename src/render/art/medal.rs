//! Medals. The metals differ in outline too: bronze is round, silver petalled and gold rayed.
//!
//! The numbers in this file are the drawings' coordinates, which run from -50 to 50.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use super::sign;
use crate::render::paint::colour::{BRONZE, CEDAR, GARNET, GOLD, INK, LAPIS, SILVER, TEAL};
use crate::render::paint::{Area, Canvas, Point, Shape, Sprite, Stamp, Surface, at};
use crate::render::{Badge, Metal};

const CENTRE: Point = at(0.0, 0.0);
const SIGN: Area = Area::around(CENTRE, 52.0, 54.0);

/// A medal, its look, and the bits of its size in pixels. The bot has few of each, so the cache stays small.
type Key = (Badge, Look, u32);
static CACHE: LazyLock<Mutex<HashMap<Key, Arc<Stamp>>>> = LazyLock::new(Mutex::default);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    Earned,
    Locked,
}

/// Puts a medal on the canvas. A medal takes half as long to draw as a board, so each is cached.
pub(crate) fn place(canvas: &mut Canvas, centre: Point, size: f32, badge: Badge, look: Look) {
    let key = (badge, look, canvas.pixels(size).to_bits());
    let cache = || CACHE.lock();
    let found = cache().get(&key).cloned();
    let stamp = found.unwrap_or_else(|| {
        let draw = if look == Look::Earned { earned } else { locked };
        let stamp = Arc::new(Stamp::new(canvas.pixels(size), |sprite| draw(sprite, badge)));
        cache().insert(key, Arc::clone(&stamp));
        stamp
    });
    canvas.stamp(&stamp, centre);
}

fn earned(sprite: &mut Sprite, badge: Badge) {
    let (metal, enamel) = match badge.metal {
        Metal::Bronze => (BRONZE, GARNET),
        Metal::Silver => (SILVER, TEAL),
        Metal::Gold => (GOLD, LAPIS.dark),
    };
    sprite.outlined(&rim(badge.metal), 2.0, metal.dark);
    let beads = (0..32u8).map(|bead| Shape::circle(Shape::on_dial(f32::from(bead) / 32.0, 45.5), 2.3));
    match badge.metal {
        Metal::Bronze => sprite.fill(&Shape::joined(beads), metal.light),
        Metal::Silver => sprite.fill(&petals(5.2), metal.body),
        Metal::Gold => sprite.fill(&Shape::star(CENTRE, 16, 52.0, 37.0), metal.body),
    }
    sprite.fill(&Shape::circle(at(0.6, 0.9), 42.0), metal.dark);
    sprite.fill(&Shape::circle(CENTRE, 41.0), metal.light);
    sprite.fill(&Shape::circle(at(0.9, 1.1), 39.6), metal.body);
    sprite.outlined(&Shape::circle(CENTRE, 35.5), 1.2, enamel);
    sign::paint(sprite, badge.sign, SIGN, metal.light, metal.body);
}

/// Draws a medal that is not yet earned, as an empty hollow.
fn locked(sprite: &mut Sprite, badge: Badge) {
    let rim = rim(badge.metal);
    sprite.stroke(&rim, 4.0, CEDAR.light);
    sprite.fill(&rim, INK);
    sign::engrave(sprite, badge.sign, SIGN, BRONZE.body);
}

fn rim(metal: Metal) -> Shape {
    match metal {
        Metal::Bronze => Shape::circle(CENTRE, 49.0),
        Metal::Silver => Shape::joined([petals(7.5), Shape::circle(CENTRE, 43.0)]),
        Metal::Gold => Shape::star(CENTRE, 16, 53.0, 42.0),
    }
}

fn petals(radius: f32) -> Shape {
    Shape::joined((0..20u8).map(|petal| Shape::circle(Shape::on_dial(f32::from(petal) / 20.0, 43.0), radius)))
}
