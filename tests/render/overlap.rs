//! How far a board's arrows lie on each other, shared by the picture tests and the benchmark.

use senet::render::BoardScene;
use senet::rules::RuleSet;

use super::games::{choices, random_game};

/// An arrow with its outline. Two whose middles are nearer than this touch.
const WIDTH: f32 = 22.0;
/// What two arrows share when they cross at 30°. Any flatter, and the eye can change arrows.
pub const LONGEST_CLEAR_CROSSING: f32 = 4.0 * WIDTH;
/// From either end of an arrow to the middle of a head there, in points of its line.
const HALF_A_HEAD: usize = 15;

type Point = [f32; 2];

#[derive(Clone, Copy, Debug, Default)]
pub struct Overlap {
    /// The longest unbroken stretch, in pixels, for which one arrow touches one other.
    pub longest: f32,
    /// Whether an arrow touches the head or tail of another.
    pub touches_an_end: bool,
}

impl Overlap {
    pub fn of(scene: &BoardScene) -> Self {
        Self::between(&scene.arrow_lines())
    }

    pub fn between(lines: &[Vec<Point>]) -> Self {
        let mut overlap = Self::default();
        for (index, line) in lines.iter().enumerate() {
            for other in lines[..index].iter().chain(&lines[index + 1..]) {
                let touching: Vec<bool> = line.iter().map(|&point| touches(point, other)).collect();
                let mut stretch = 0.0;
                for (step, &touches) in line.windows(2).zip(&touching) {
                    stretch = if touches { stretch + distance(step[0], step[1]) } else { 0.0 };
                    overlap.longest = overlap.longest.max(stretch);
                }
                overlap.touches_an_end |= touching[HALF_A_HEAD] || touching[line.len() - 1 - HALF_A_HEAD];
            }
        }
        overlap
    }
}

/// Every choice in this many random games of each rule set with 3, 5 and its most pieces.
pub fn positions(games: u64) -> Vec<BoardScene> {
    let mut scenes = Vec::new();
    for &rules in RuleSet::ALL {
        for pieces in (3..=rules.most_pieces()).step_by(2) {
            scenes.extend(
                (0..games).flat_map(|seed| choices(rules, pieces, &random_game(rules, pieces, seed))),
            );
        }
    }
    scenes
}

fn touches(point: Point, line: &[Point]) -> bool {
    let mut next = 0;
    while let Some(&other) = line.get(next) {
        let clearance = distance(point, other) - WIDTH;
        if clearance < 0.0 {
            return true;
        }
        // The points are less than two pixels apart, so none of those skipped can be near.
        next += 1 + (clearance / 2.0) as usize;
    }
    false
}

fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}
