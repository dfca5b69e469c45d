//! Trails: dotted lines behind the pieces, which show the recent moves.

use super::curve::{Curve, target};
use super::layout::{self, PIECE_SIZE};
use crate::render::BoardScene;
use crate::render::art::Piece;
use crate::render::paint::colour::WHITE;
use crate::render::paint::{Canvas, Colour, Shape, Surface};
use crate::rules::{House, Landing, Move, RuleSet, Side};

/// More trails than this are hard to follow. The chips and the trays show what is left out.
const MOST_TRAILS: usize = 4;
const DOT_RADIUS: f32 = 5.0;
const DOT_SPACING: f32 = 19.0;
const HEAD: f32 = 24.0;
/// From the middle of a piece back to the base of the arrowhead that points at it.
const CLEARANCE: f32 = PIECE_SIZE * 0.34 + HEAD;
const FOOTPRINT_RADIUS: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Trail {
    side: Side,
    from: House,
    /// The last of the moves that the trail shows. It may stand for several steps of one piece.
    last: Move,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &BoardScene) {
    let mut trails = trails(&scene.recent);
    while trails.len() > MOST_TRAILS {
        let oldest_step = trails.iter().position(|trail| trail.is_plain());
        trails.remove(oldest_step.unwrap_or(0));
    }
    for trail in trails {
        trail.draw(canvas, scene.rules);
    }
}

fn trails(recent: &[(Side, Move)]) -> Vec<Trail> {
    let mut trails: Vec<Trail> = Vec::new();
    for &(side, mv) in recent {
        let mut trail = Trail { side, from: mv.from, last: mv };
        // Only the latest arrival on a house can be the piece that now leaves it.
        let arrival = trails.iter().rposition(|earlier| earlier.filled(mv.from));
        if let Some(earlier) = arrival.filter(|&earlier| trails[earlier].runs_on_into(trail)) {
            trail.from = trails.remove(earlier).from;
        }
        trails.push(trail);
    }
    trails
}

impl Trail {
    fn is_plain(self) -> bool {
        matches!(self.last.landing, Landing::Step(_))
    }

    fn is_swap(self) -> bool {
        matches!(self.last.landing, Landing::Swap(_))
    }

    /// Whether it left a piece on `house`.
    fn filled(self, house: House) -> bool {
        self.last.rests_on() == Some(house) || (self.is_swap() && self.from == house)
    }

    /// Whether `next` moves the same piece further along the same row, so that one trail can show both.
    fn runs_on_into(self, next: Self) -> bool {
        let one_row = |to| [next.from, to].map(layout::row) == [layout::row(self.from); 2] && to != self.from;
        self.is_plain() && !next.is_swap() && target(next.last).is_some_and(one_row)
    }

    fn draw(self, canvas: &mut Canvas, rules: RuleSet) {
        let colour = |side| Piece::of(rules, side).ramp().body;
        dotted_line(canvas, self.from, target(self.last), colour(self.side));
        if let Landing::Water { reborn } = self.last.landing {
            dotted_line(canvas, House::WATER, Some(reborn), colour(self.side));
        }
        if let Landing::Swap(to) = self.last.landing {
            head(canvas, Curve::behind_pieces(to, Some(self.from), CLEARANCE), colour(self.side.other()));
        } else {
            let start = layout::spot(self.from);
            canvas.fill(&Shape::circle(start, FOOTPRINT_RADIUS + DOT_RADIUS), colour(self.side));
            canvas.fill(&Shape::circle(start, FOOTPRINT_RADIUS), WHITE);
        }
    }
}

fn dotted_line(canvas: &mut Canvas, from: House, to: Option<House>, colour: Colour) {
    let curve = Curve::behind_pieces(from, to, CLEARANCE);
    let dots = (curve.point(0.0).distance(curve.point(1.0)) / DOT_SPACING).ceil();
    for dot in 1..dots as u16 {
        let centre = curve.point(f32::from(dot) / dots);
        if layout::house_at(centre).is_some_and(|house| layout::number_corner(house).contains(centre)) {
            continue;
        }
        if layout::cell(House::WATER).contains(centre) {
            // A blue dot would not show on the water, so it gets a white rim.
            canvas.fill(&Shape::circle(centre, DOT_RADIUS + 2.5), WHITE);
        }
        canvas.fill(&Shape::circle(centre, DOT_RADIUS), colour);
    }
    head(canvas, curve, colour);
}

fn head(canvas: &mut Canvas, curve: Curve, colour: Colour) {
    let head = curve.head(HEAD);
    canvas.stroke(&head, DOT_RADIUS, WHITE);
    canvas.fill(&head, colour);
}
