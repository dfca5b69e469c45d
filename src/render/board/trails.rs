//! What has just happened, as dotted tracks behind the pieces.

use super::layout::{self, PIECE_SIZE};
use super::route::{Route, target};
use crate::render::BoardScene;
use crate::render::art::Piece;
use crate::render::paint::colour::WHITE;
use crate::render::paint::{Canvas, Colour, Shape, Surface};
use crate::rules::{House, Landing, Move, Side};

/// More than this is a tangle; the message tells the whole story.
const MOST_TRAILS: usize = 5;
const DOT_RADIUS: f32 = 5.0;
const DOT_SPACING: f32 = 19.0;
const HEAD: f32 = 24.0;
const FOOTPRINT_RADIUS: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Trail {
    side: Side,
    from: House,
    /// Nowhere for a piece that left the board.
    to: Option<House>,
}

pub fn draw(canvas: &mut Canvas, scene: &BoardScene) {
    for trail in trails(&scene.recent).iter().rev().take(MOST_TRAILS).rev() {
        trail.draw(canvas, Piece::of(scene.rules, trail.side).ramp().body);
    }
}

/// One trail for each journey: a piece that went on from where it had just landed has one.
fn trails(recent: &[(Side, Move)]) -> Vec<Trail> {
    let mut trails: Vec<Trail> = Vec::new();
    for &(side, mv) in recent {
        let earlier = trails.iter().position(|trail| trail.side == side && trail.to == Some(mv.from));
        // Through the water or off the board, a straight line from further back would mislead.
        let goes_straight = |index: &usize| trails[*index].from != House::WATER && target(mv).is_some();
        let from = earlier.filter(goes_straight).map_or(mv.from, |index| trails.remove(index).from);
        trails.push(Trail { side, from, to: target(mv) });
        match mv.landing {
            Landing::Swap(house) => trails.push(Trail { side: side.other(), from: house, to: Some(mv.from) }),
            Landing::Water { reborn } => trails.push(Trail { side, from: House::WATER, to: Some(reborn) }),
            _ => {}
        }
    }
    trails.retain(|trail| trail.to != Some(trail.from));
    trails
}

impl Trail {
    fn draw(self, canvas: &mut Canvas, colour: Colour) {
        let route = Route::behind_pieces(self.from, self.to, PIECE_SIZE * 0.36 + HEAD);
        let dots = (route.point(0.0).distance(route.point(1.0)) / DOT_SPACING).ceil();
        for dot in 1..dots as u16 {
            canvas.fill(&Shape::circle(route.point(f32::from(dot) / dots), DOT_RADIUS), colour);
        }
        let head = route.head(HEAD);
        canvas.stroke(&head, 4.0, WHITE);
        canvas.fill(&head, colour);
        if self.from != House::WATER {
            canvas.fill(&Shape::circle(layout::spot(self.from), FOOTPRINT_RADIUS + DOT_RADIUS), colour);
            canvas.fill(&Shape::circle(layout::spot(self.from), FOOTPRINT_RADIUS), WHITE);
        }
    }
}
