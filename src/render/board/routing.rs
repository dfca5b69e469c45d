//! Chooses a path for each arrow, so that a player can follow every one of them.
//!
//! A path's cost is its length, plus penalties for what it hides and for touching other arrows. All costs are
//! in pixels of length. Each arrow in turn takes its cheapest path, given the paths of the others.

use std::cell::OnceCell;

use super::arrow_path::{ArrowPath, HEAD};
use super::{chips, lanes, layout};
use crate::render::BoardScene;
use crate::render::paint::{Area, Point};
use crate::rules::{House, Houses};

/// A path is sampled at points this far apart.
const SPACING: f32 = 12.0;
/// Two arrows touch if their centre lines are closer than this.
const WIDTH: f32 = 22.0;
const END_CLEARANCE: f32 = 28.0;
const ROUNDS: usize = 3;

// These are the penalties for each sample point that lies on something.
const UNDER_A_PLATE: f32 = 45.0;
const OVER_A_NUMBER: f32 = 12.0;
const OVER_A_CHIP: f32 = 25.0;
const OVER_A_PIECE: f32 = 22.0;
/// This is multiplied by the square of the touching points, so two steep crossings beat one shallow one.
const SHARED: f32 = 5.0;
const CROWDED_END: f32 = 400.0;
/// Two arrows are tangled if seven of their points touch, which happens at a crossing of about 30°.
const TANGLE: f32 = SHARED * 49.0;

/// The houses that an arrow must join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Endpoints {
    pub from: House,
    /// It is `None` for a move off the board.
    pub to: Option<House>,
    pub two_headed: bool,
}

/// Chooses one path for each of `wanted`.
pub(super) fn route(wanted: &[Endpoints], scene: &BoardScene) -> Vec<ArrowPath> {
    let plates = wanted.iter().flat_map(|endpoints| [Some(endpoints.from), endpoints.to]).flatten().collect();
    let options = wanted.iter().map(|&endpoints| candidates(endpoints)).collect();
    let router = Router { wanted, options, scene, plates, chipped: chips::houses(scene) };
    // The arrow that chooses first can leave the others no good path. If so, let another go first.
    let mut best = router.settle(0);
    for first in 1..wanted.len() {
        if !best.is_tangled {
            break;
        }
        let other = router.settle(first);
        if other.cost < best.cost {
            best = other;
        }
    }
    best.chosen.into_iter().map(|candidate| candidate.path).collect()
}

struct Candidate {
    path: ArrowPath,
    /// The path's cost on an empty board, which is a lower bound.
    least_cost: f32,
    /// It is computed only when needed, because `least_cost` rules most candidates out.
    traced: OnceCell<Traced>,
}

struct Traced {
    points: Vec<Point>,
    /// A padded bounding box for each [`Self::CHUNK`] points, which rules out most contacts quickly.
    bounds: Vec<Area>,
    /// The path's cost on this board, ignoring the other arrows.
    cost: f32,
}

/// Every path that joins `endpoints`, cheapest first.
fn candidates(endpoints: Endpoints) -> Vec<Candidate> {
    let mut paths = lanes::paths(endpoints.from, endpoints.to, endpoints.two_headed);
    paths.sort_by(|a, b| a.1.total_cmp(&b.1));
    paths
        .into_iter()
        .map(|(path, least_cost)| Candidate { path, least_cost, traced: OnceCell::new() })
        .collect()
}

struct Router<'a> {
    wanted: &'a [Endpoints],
    options: Vec<Vec<Candidate>>,
    scene: &'a BoardScene,
    /// The houses whose numbers are drawn over the arrows.
    plates: Houses,
    chipped: Houses,
}

struct Arrangement<'a> {
    chosen: Vec<&'a Candidate>,
    cost: f32,
    is_tangled: bool,
}

impl Router<'_> {
    /// Lets the arrows choose in turn, starting with `first`, until none of them changes its path.
    fn settle(&self, first: usize) -> Arrangement<'_> {
        let count = self.wanted.len();
        let mut chosen: Vec<Option<&Candidate>> = vec![None; count];
        let mut settled = 0;
        for arrow in (0..count).cycle().skip(first).take(ROUNDS * count) {
            let before = chosen[arrow].take();
            let others = self.traces(&chosen);
            chosen[arrow] = self.cheapest(arrow, before, &others);
            let unchanged = before.map(std::ptr::from_ref) == chosen[arrow].map(std::ptr::from_ref);
            settled = if unchanged { settled + 1 } else { 1 };
            if settled == count {
                break;
            }
        }
        let traces = self.traces(&chosen);
        let pairs =
            traces.iter().enumerate().flat_map(|(index, a)| traces[..index].iter().map(|b| a.clash(b)));
        let clashes: Vec<f32> = pairs.collect();
        Arrangement {
            chosen: chosen.into_iter().flatten().collect(),
            cost: traces.iter().map(|traced| traced.cost).sum::<f32>() + clashes.iter().sum::<f32>(),
            is_tangled: clashes.iter().any(|&clash| clash >= TANGLE),
        }
    }

    fn traces<'c>(&self, chosen: &[Option<&'c Candidate>]) -> Vec<&'c Traced> {
        chosen
            .iter()
            .enumerate()
            .filter_map(|(arrow, &candidate)| Some(self.trace(arrow, candidate?)))
            .collect()
    }

    fn cheapest<'c>(
        &'c self,
        arrow: usize,
        current: Option<&'c Candidate>,
        others: &[&Traced],
    ) -> Option<&'c Candidate> {
        let (mut best, mut limit) = (None, f32::INFINITY);
        for candidate in current.into_iter().chain(&self.options[arrow]) {
            if candidate.least_cost >= limit {
                break;
            }
            let traced = self.trace(arrow, candidate);
            let within_limit = |cost: f32| (cost < limit).then_some(cost);
            let alone = within_limit(traced.cost);
            let add = |cost, other: &&Traced| within_limit(cost + traced.clash(other));
            if let Some(cost) = alone.and_then(|alone| others.iter().try_fold(alone, add)) {
                (best, limit) = (Some(candidate), cost);
            }
        }
        best
    }

    fn trace<'c>(&self, arrow: usize, candidate: &'c Candidate) -> &'c Traced {
        candidate.traced.get_or_init(|| {
            let points = candidate.path.points(SPACING);
            let hidden: f32 = points.iter().map(|&point| self.hiding_cost(self.wanted[arrow], point)).sum();
            let hidden_ends = ends(&points).filter(|&end| self.is_beside_a_plate(end)).count();
            let hidden = hidden + CROWDED_END * hidden_ends as f32;
            let bounds = points.chunks(Traced::CHUNK).map(bounding_box).collect();
            Traced { points, bounds, cost: candidate.least_cost + hidden }
        })
    }

    fn is_beside_a_plate(&self, point: Point) -> bool {
        self.plates.iter().any(|house| layout::number_corner(house).inset(-12.0, -12.0).contains(point))
    }

    /// The penalty for what an arrow between `endpoints` would hide at `point`.
    fn hiding_cost(&self, endpoints: Endpoints, point: Point) -> f32 {
        let Some(house) = layout::house_at(point) else { return 0.0 };
        let is_own = house == endpoints.from || Some(house) == endpoints.to;
        if layout::number_corner(house).inset(-6.0, -6.0).contains(point) {
            if self.plates.contains(house) { UNDER_A_PLATE } else { OVER_A_NUMBER }
        } else if self.chipped.contains(house) && chips::area(self.scene.rules, house).contains(point) {
            OVER_A_CHIP
        } else if !is_own && self.scene.board.side_on(house).is_some() {
            let piece = Area::around(layout::spot(house), layout::PIECE_SIZE - 8.0, layout::PIECE_SIZE);
            if piece.contains(point) { OVER_A_PIECE } else { 0.0 }
        } else {
            0.0
        }
    }
}

impl Traced {
    const CHUNK: usize = 8;

    /// The penalty for where the two arrows touch.
    fn clash(&self, other: &Self) -> f32 {
        let shared = self.points.iter().filter(|&&point| other.passes(point, WIDTH)).count() as f32;
        let crowded = self.crowded_ends(other) + other.crowded_ends(self);
        SHARED * shared * shared + CROWDED_END * crowded as f32
    }

    fn crowded_ends(&self, other: &Self) -> usize {
        ends(&self.points).filter(|&end| other.passes(end, END_CLEARANCE)).count()
    }

    fn passes(&self, point: Point, within: f32) -> bool {
        let is_near = |own: &Point| (*own - point).dot(*own - point) < within * within;
        let mut chunks = self.bounds.iter().zip(self.points.chunks(Self::CHUNK));
        chunks.any(|(bounding_box, points)| bounding_box.contains(point) && points.iter().any(is_near))
    }
}

/// The sample points that are about in the middle of an arrowhead, at each end of a path.
fn ends(points: &[Point]) -> impl Iterator<Item = Point> {
    let inward = (HEAD / 2.0 / SPACING) as usize;
    [points.get(inward), points.iter().nth_back(inward)].into_iter().flatten().copied()
}

fn bounding_box(points: &[Point]) -> Area {
    let span = |along: fn(&Point) -> f32| {
        points.iter().map(along).fold((f32::MAX, f32::MIN), |(low, high), x| (low.min(x), high.max(x)))
    };
    let ((left, right), (top, bottom)) = (span(|point| point.x), span(|point| point.y));
    Area::new(left, top, right - left, bottom - top).inset(-END_CLEARANCE, -END_CLEARANCE)
}
