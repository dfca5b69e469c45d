//! The arrows that show the legal moves.

use super::arrow_path::ArrowPath;
use super::curve::target;
use super::routing::{self, Endpoints};
use super::{houses, layout, marks};
use crate::render::BoardScene;
use crate::render::paint::colour::{GOLD, GREEN, INK, IVORY, PALE_BLUE, RED, SILVER, WHITE};
use crate::render::paint::{Area, Canvas, Colour, Point, Shape, Surface, at};
use crate::rules::{Course, House, Houses, Landing, Move};

const SHAFT: f32 = 12.0;
const OUTLINE: f32 = 5.0;
/// The colours for legal moves. The second is used to tell neighbouring arrows apart.
const SHADES: [Colour; 2] = [GOLD.body, IVORY.light];
/// Two arrows that come this close are neighbours: they cross, or run in adjacent lanes.
const NEIGHBOURING: f32 = 30.0;

/// Why an arrow is there. Later ones are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// The move is legal, but another one is marked as the best.
    PassedOver,
    Legal,
    Played,
    Best,
}

impl Role {
    /// The shaft's width. The best arrow is the widest, because colour-blind players may not see its green.
    const fn shaft(self) -> f32 {
        match self {
            Self::PassedOver | Self::Played => SHAFT * 0.6,
            Self::Legal => SHAFT,
            Self::Best => SHAFT * 1.35,
        }
    }

    const fn colour(self) -> Colour {
        match self {
            Self::PassedOver => SILVER.light,
            Self::Legal => GOLD.body,
            Self::Played => RED.light,
            Self::Best => GREEN.light,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Arrow {
    mv: Move,
    role: Role,
    path: ArrowPath,
    colour: Colour,
}

/// One arrow for each move that a scene mentions.
#[derive(Debug)]
pub(crate) struct Arrows {
    moves: Vec<Arrow>,
    /// The dotted arrows from the water back to the house of rebirth.
    rebirths: Vec<ArrowPath>,
}

impl Arrows {
    pub(crate) fn of(scene: &BoardScene) -> Self {
        let mut moves: Vec<Move> =
            scene.moves.iter().chain(&scene.played).chain(&scene.best).copied().collect();
        moves.sort_by_key(|mv| mv.from);
        moves.dedup();
        let role = |mv| match scene.best {
            Some(best) if best == mv => Role::Best,
            _ if scene.played == Some(mv) => Role::Played,
            Some(_) => Role::PassedOver,
            None => Role::Legal,
        };
        let mut paths = routing::route(&endpoints(&moves), scene).into_iter();
        let mut moves: Vec<_> = moves
            .into_iter()
            .zip(&mut paths)
            .map(|(mv, path)| Arrow { mv, role: role(mv), path, colour: role(mv).colour() })
            .collect();
        moves.sort_by_key(|arrow| arrow.role);
        tell_neighbours_apart(&mut moves);
        Self { moves, rebirths: paths.collect() }
    }

    /// Fills in gold the houses that the arrows start from. Call it before the pieces are drawn.
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) {
        for arrow in self.moves.iter().filter(|arrow| matches!(arrow.role, Role::Best | Role::Legal)) {
            canvas.fill(&houses::outline(arrow.mv.from), GOLD.body);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        for path in &self.rebirths {
            paint(canvas, &path.shaft().dashed(0.1, 1.7 * SHAFT), SHAFT * 0.6, &path.heads(), PALE_BLUE);
        }
        for &Arrow { mv, colour, .. } in &self.moves {
            if let (Course::Rebound, Some(short)) = (mv.course, target(mv)) {
                rebound_bar(canvas, short, colour);
            }
        }
        for &Arrow { role, path, colour, .. } in &self.moves {
            paint(canvas, &path.shaft(), role.shaft(), &path.heads(), colour);
        }
        self.moves.iter().for_each(|arrow| arrow.label(canvas));
    }

    /// The middle of each arrow, as points about a pixel apart.
    pub(crate) fn lines(&self) -> Vec<Vec<Point>> {
        let paths = self.moves.iter().map(|arrow| &arrow.path).chain(&self.rebirths);
        paths.map(|path| path.points(1.0)).collect()
    }
}

/// The ends of an arrow for each of `moves`, and then for each way back from the water.
fn endpoints(moves: &[Move]) -> Vec<Endpoints> {
    let of_move = |&mv: &Move| Endpoints {
        from: mv.from,
        to: target(mv),
        two_headed: matches!(mv.landing, Landing::Swap(_)),
    };
    let reborn: Houses =
        moves.iter().filter(|&&mv| target(mv) == Some(House::WATER)).filter_map(|mv| mv.rests_on()).collect();
    let rebirths =
        reborn.iter().map(|house| Endpoints { from: House::WATER, to: Some(house), two_headed: false });
    moves.iter().map(of_move).chain(rebirths).collect()
}

/// Gives each legal move's arrow the colour that its neighbours use least.
fn tell_neighbours_apart(arrows: &mut [Arrow]) {
    let lines: Vec<_> = arrows.iter().map(|arrow| arrow.path.points(NEIGHBOURING / 2.0)).collect();
    for (index, line) in lines.iter().enumerate() {
        let beside = |&shade: &Colour| {
            let alike = arrows[..index].iter().zip(&lines).filter(|(other, _)| other.colour == shade);
            let is_near = |point: Point| {
                line.iter().any(|&own| (own - point).dot(own - point) < NEIGHBOURING * NEIGHBOURING)
            };
            alike.flat_map(|(_, other)| other).filter(|&&point| is_near(point)).count()
        };
        if let (Role::Legal, Some(shade)) = (arrows[index].role, SHADES.into_iter().min_by_key(beside)) {
            arrows[index].colour = shade;
        }
    }
}

impl Arrow {
    /// Highlights the two house numbers that are on the move's button. Call it after all arrows are drawn.
    fn label(self, canvas: &mut Canvas) {
        marks::number_plate(canvas, self.mv.from, INK, self.colour);
        if let Some(house) = target(self.mv) {
            marks::number_plate(canvas, house, WHITE, INK);
        }
        match self.role {
            Role::Best => marks::star(canvas, self.mv.from),
            Role::Played => marks::cross(canvas, self.mv.from),
            Role::Legal | Role::PassedOver => {}
        }
    }
}

/// An arrow with one outline around its shaft and heads together.
pub(crate) fn paint(canvas: &mut Canvas, shaft: &Shape, width: f32, heads: &[Shape], colour: Colour) {
    canvas.stroke(shaft, width + 2.0 * OUTLINE, INK);
    for head in heads {
        canvas.outlined(head, OUTLINE, colour);
    }
    canvas.stroke(shaft, width, colour);
}

/// Marks a rebound, with a bar on the far side of the house `short` where the piece stops.
fn rebound_bar(canvas: &mut Canvas, short: House, colour: Colour) {
    let centre = at(layout::cell(short).right() - SHAFT / 2.0, layout::spot(short).y + SHAFT);
    canvas.outlined(&Shape::pill(Area::around(centre, SHAFT, layout::PIECE_SIZE * 0.8)), OUTLINE, colour);
}
