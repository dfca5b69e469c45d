//! Under the board: the throw or new medals, the caption, and the pieces that are off.

use super::BoardArt;
use super::layout::FOOTER;
use crate::render::art::{Piece, medal, throw};
use crate::render::paint::colour::{BONE, FAIENCE, GOLD, INK, IVORY, WHITE};
use crate::render::paint::{Align, Area, Canvas, Face, Shape, Stamp, Surface, TextStyle, at};
use crate::render::{Badge, BoardScene, Thrown};
use crate::rules::{Landing, RuleSet, Side, Throw};

const CAPTION: TextStyle = TextStyle::new(Face::Serif, 48.0, IVORY.body);
const COUNT: TextStyle = TextStyle::new(Face::Sans, 104.0, GOLD.body).aligned(Align::Left);
const GAP: f32 = 18.0;

const THROW_SIZE: f32 = 104.0;
const STICK_PITCH: f32 = 39.0;
/// In degrees, so that the sticks look thrown rather than laid out.
const STICK_TILTS: [f32; 4] = [-5.0, 3.0, -2.0, 6.0];

const MOST_MEDALS: usize = 12;
const MEDAL_SIZE: f32 = 106.0;
/// More medals than fit in this width overlap.
const MEDALS_WIDTH: f32 = 470.0;

const SOCKET_PITCH: f32 = 42.0;
const SOCKET_RADIUS: f32 = 11.0;
const TRAY_HEIGHT: f32 = 54.0;
const TRAY_PADDING: f32 = 8.0;
const JUST_OFF_FRAME: f32 = 6.0;

#[derive(Debug)]
pub(crate) enum ThrowStamps {
    /// Each face, from 1 to 6.
    Die(Box<[Stamp; 6]>),
    /// Each stick, dark side up and light side up.
    Sticks(Box<[[Stamp; 2]; 4]>),
}

impl ThrowStamps {
    pub(crate) fn new(rules: RuleSet, scale: f32) -> Self {
        let size = THROW_SIZE * scale;
        if rules.uses_sticks() {
            let stick = |tilt| {
                [false, true].map(|light| Stamp::new(size, |sprite| throw::stick(sprite, rules, light, tilt)))
            };
            Self::Sticks(Box::new(STICK_TILTS.map(stick)))
        } else {
            Self::Die(Box::new(Throw::ALL.map(|face| Stamp::new(size, |sprite| throw::die(sprite, face)))))
        }
    }

    fn lay(&self, canvas: &mut Canvas, thrown: Thrown, mut room: Area) -> Area {
        let mut lay_next = |stamp, width| {
            let (place, rest) = room.split_left(width);
            canvas.stamp(stamp, place.centre());
            room = rest;
        };
        match self {
            Self::Die(faces) => lay_next(&faces[usize::from(thrown.throw.number() - 1)], THROW_SIZE),
            Self::Sticks(sticks) => {
                for (stick, sides) in sticks.iter().enumerate() {
                    lay_next(&sides[usize::from(thrown.sticks >> stick & 1)], STICK_PITCH);
                }
            }
        }
        room
    }
}

pub(super) fn draw(canvas: &mut Canvas, art: &BoardArt, scene: &BoardScene) {
    let rest = trays(canvas, art, scene, FOOTER);
    let rest = match scene.throw {
        _ if !scene.badges.is_empty() => {
            medals(canvas, &scene.badges[..scene.badges.len().min(MOST_MEDALS)], rest)
        }
        Some(thrown) => thrown_and_count(canvas, &art.throws, thrown, rest),
        None => rest,
    };
    CAPTION.write(canvas, &scene.caption, rest.inset(GAP, 0.0));
}

/// Draws a socket for each piece, filled once it is off. Returns the part of `room` that is left.
fn trays(canvas: &mut Canvas, art: &BoardArt, scene: &BoardScene, room: Area) -> Area {
    let pieces = scene.pieces.clamp(1, scene.rules.most_pieces());
    let (rest, trays) = room.split_right(f32::from(pieces) * SOCKET_PITCH + 2.0 * TRAY_PADDING);
    for (side, top) in [(Side::X, trays.top), (Side::O, trays.bottom() - TRAY_HEIGHT)] {
        let tray = Area { top, height: TRAY_HEIGHT, ..trays };
        let piece = Piece::of(scene.rules, side);
        canvas.fill_rect(tray, GOLD.dark);
        canvas.fill_rect(tray.inset(2.0, 2.0), INK);
        canvas.fill_rect(tray.inset(4.0, 4.0), BONE.body);
        let off = pieces.saturating_sub(scene.board.pieces(side).len());
        just_off(canvas, scene, side, tray, off);
        for socket in 0..pieces {
            let centre =
                at(tray.left + TRAY_PADDING + (f32::from(socket) + 0.5) * SOCKET_PITCH, tray.centre().y);
            if socket < off {
                canvas.stamp(&art.tokens[side], centre);
            } else {
                canvas.fill(&Shape::circle(centre, SOCKET_RADIUS), piece.ramp().body);
                canvas.fill(&Shape::circle(centre, SOCKET_RADIUS - 3.0), BONE.dark);
            }
        }
    }
    rest
}

/// Lights up those of the `off` sockets in `tray` that recent moves have filled.
fn just_off(canvas: &mut Canvas, scene: &BoardScene, side: Side, tray: Area, off: u8) {
    let left_the_board =
        scene.recent.iter().filter(|&&(mover, mv)| mover == side && mv.landing == Landing::Off);
    let count = left_the_board.count().min(off.into());
    if count == 0 {
        return;
    }
    let (filled, _) = tray.inset(TRAY_PADDING, 0.0).split_left(f32::from(off) * SOCKET_PITCH);
    let (_, lit) = filled.split_right(count as f32 * SOCKET_PITCH);
    canvas.fill_rect(lit.inset(-JUST_OFF_FRAME, -2.0), Piece::of(scene.rules, side).ramp().body);
    canvas.fill_rect(lit.inset(0.0, JUST_OFF_FRAME - 2.0), WHITE);
}

fn thrown_and_count(canvas: &mut Canvas, stamps: &ThrowStamps, thrown: Thrown, room: Area) -> Area {
    let rest = stamps.lay(canvas, thrown, room);
    let (count, style) = match thrown.spare {
        Some(steps) => (format!("+{steps}"), COUNT.coloured(FAIENCE.light)),
        None => (thrown.throw.to_string(), COUNT),
    };
    let (figures, rest) = rest.split_left(GAP + style.width(&count));
    style.write(canvas, &count, figures.shifted(GAP, 0.0));
    rest
}

fn medals(canvas: &mut Canvas, badges: &[Badge], room: Area) -> Area {
    let gaps = badges.len().saturating_sub(1) as f32;
    let pitch = (MEDAL_SIZE + GAP / 2.0).min((MEDALS_WIDTH - MEDAL_SIZE) / gaps);
    let (shelf, rest) = room.split_left(MEDAL_SIZE + gaps * pitch);
    for (index, &badge) in badges.iter().enumerate() {
        let centre = at(shelf.left + MEDAL_SIZE / 2.0 + index as f32 * pitch, shelf.centre().y);
        medal::place(canvas, centre, MEDAL_SIZE, badge, medal::Look::Earned);
    }
    rest
}
