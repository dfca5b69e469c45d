//! Explains why one move is better than another, by the [`Figure`]s in which their boards differ most.
//!
//! The figures are exact. That they are the cause of the better move's advantage is an informed guess.

use super::figure::{Figure, Theme};
use super::net::Net;
use super::search::Search;
use crate::rules::{Board, Choice, Move, Progress, RuleSet};

/// A best move that leads by less winning chance than this is called a close call.
pub const CLEAR_LEAD: f64 = 0.01;

/// A difference is given as a reason only if it is worth at least this many points (per cent of a win).
const LEAST_POINTS: f32 = 0.06;
/// The two figures must also differ by this much, or they would look the same to the player.
const LEAST_DIFFERENCE: f32 = 0.02;
/// A second reason is given if it is worth this share of the first.
const SECOND_SHARE: f32 = 0.5;

/// About how many points one unit of each figure is worth, in `pharaohs`, `scarabs` and `kendall`. A figure
/// with a zero is never a reason in that rule set. `docs/puzzles.md` says how they were set.
#[rustfmt::skip]
const WORTH: [(Figure, [f32; 3]); 22] = [
    (Figure::Lead,         [ 0.2,   0.15,  0.45]),
    (Figure::Exposure,     [-1.5,  -2.0,  -1.5 ]),
    (Figure::Threat,       [ 0.8,   1.0,   0.5 ]),
    (Figure::Targets,      [ 0.25,  0.5,   0.15]),
    (Figure::Water,        [-4.0,  -3.0, -10.0 ]),
    (Figure::EnemyWater,   [ 2.0,   4.5,   2.0 ]),
    (Figure::Stuck,        [-1.5,  -1.5,  -3.0 ]),
    (Figure::EnemyStuck,   [ 3.0,   3.0,   2.0 ]),
    (Figure::ShutOut,      [ 1.0,   1.4,   0.8 ]),
    (Figure::Blocked,      [-0.8,  -1.1,  -0.5 ]),
    (Figure::Options,      [ 2.8,   0.6,   0.4 ]),
    (Figure::InPlay,       [ 1.2,   4.5,   0.15]),
    (Figure::BeforeBeauty, [-5.8,   0.0,  -2.2 ]),
    (Figure::ReachBeauty,  [ 5.5,   0.0,   0.4 ]),
    (Figure::TakeOff,      [ 1.0,   0.6,   2.0 ]),
    (Figure::Sheltered,    [ 0.2,   1.7,   0.0 ]),
    (Figure::ReachShelter, [ 0.0,   1.2,   0.0 ]),
    (Figure::BeforeWater,  [ 0.0,  -0.5,   0.0 ]),
    (Figure::Protected,    [ 0.1,   0.2,   0.45]),
    (Figure::Walled,       [ 0.2,   0.45,  0.2 ]),
    (Figure::Straggler,    [ 0.12,  0.12,  0.0 ]),
    (Figure::Anchor,       [ 0.0,   0.0,  -0.15]),
];

/// Two ways to play a throw, and what sets the better apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    pub better: Line,
    pub worse: Line,
    /// At most two reasons, the stronger first. There are none if the better move wins the game.
    pub reasons: Vec<Reason>,
}

/// A move, then any spare steps played best, and the board that they leave.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub moves: Vec<Move>,
    pub board: Board,
}

/// One figure's value after the better line, and after the worse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub figure: Figure,
    pub better: f32,
    pub worse: f32,
}

impl Contrast {
    /// Both must be moves of `choice`.
    pub fn of(choice: Choice, better: Move, worse: Move) -> Self {
        let mut contrast =
            Self { better: Line::of(choice, better), worse: Line::of(choice, worse), reasons: Vec::new() };
        if !contrast.wins() {
            contrast.reasons = reasons(choice, contrast.better.board, contrast.worse.board);
        }
        contrast
    }

    pub fn wins(&self) -> bool {
        self.better.board.winner().is_some()
    }

    pub fn theme(&self) -> Option<Theme> {
        self.reasons.first().map(|reason| reason.figure.theme()).or(self.wins().then_some(Theme::Finish))
    }
}

impl Line {
    fn of(mut choice: Choice, first: Move) -> Self {
        let search = Search::new(Net::embedded(choice.rules()), 1);
        let (mut line, mut next) = (Self { moves: Vec::new(), board: choice.board() }, Some(first));
        while let Some(mv) = next.take() {
            line.moves.push(mv);
            line.board = line.board.after(choice.side(), mv);
            if let Progress::Spare(rest) = choice.play(mv) {
                (choice, next) = (rest, search.best(rest, |_| 0.0));
            }
        }
        line
    }
}

fn reasons(choice: Choice, better: Board, worse: Board) -> Vec<Reason> {
    let (rules, side) = (choice.rules(), choice.side());
    let weighed = WORTH.iter().map(|&(figure, [pharaohs, scarabs, kendall])| {
        let worth = match rules {
            RuleSet::Pharaohs => pharaohs,
            RuleSet::Scarabs => scarabs,
            RuleSet::Kendall => kendall,
        };
        let [better, worse] = [better, worse].map(|board| figure.of(rules, board, side));
        (Reason { figure, better, worse }, worth * (better - worse))
    });
    let mut weighed: Vec<_> = weighed
        .filter(|(reason, points)| {
            *points >= LEAST_POINTS && (reason.better - reason.worse).abs() >= LEAST_DIFFERENCE
        })
        .collect();
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    let Some(&(first, most)) = weighed.first() else { return Vec::new() };
    let adds_to_it = |&(reason, points): &(Reason, f32)| {
        reason.figure.theme() != first.figure.theme() && points >= SECOND_SHARE * most
    };
    [first].into_iter().chain(weighed.into_iter().find(adds_to_it).map(|(second, _)| second)).collect()
}
