//! Figures: counts and probabilities that the rules alone give for a board. The coach compares them.
//!
//! Each probability is for the next throw of the side in question, even if it is not that side's turn.

use strum::{IntoStaticStr, VariantArray};

use super::evaluator::throws;
use crate::rules::{Board, Choice, Course, House, Landing, Move, Obstacle, Progress, RuleSet, Side};

/// [`Figure::Water`] looks this many of the side's own throws ahead.
const WATER_THROWS: u8 = 3;

/// A figure of a board, from one side's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// The steps that the enemy still needs, minus the steps that the side needs.
    Lead,
    /// The chance that the enemy can swap one of the side's pieces back.
    Exposure,
    /// The chance that the side can swap an enemy back.
    Threat,
    /// The enemies outside safe houses that are ahead of the side's rearmost piece.
    Targets,
    /// The chance of being forced into the water within three throws, if the enemy stands still.
    Water,
    EnemyWater,
    /// The chance that no piece can go forward.
    Stuck,
    EnemyStuck,
    /// The chance that a pair, a wall or a safe house of the side's stops some enemy piece.
    ShutOut,
    /// The chance that an enemy pair, wall or safe house stops one of the side's pieces.
    Blocked,
    /// The chance of having two or more forward moves that do not end in the water.
    Options,
    /// The pieces on the board.
    InPlay,
    /// The pieces that have yet to stop on 26.
    BeforeBeauty,
    /// The chance that a piece can land on 26.
    ReachBeauty,
    /// The chance that a piece can go off.
    TakeOff,
    /// The pieces in safe houses.
    Sheltered,
    /// The chance that a piece can enter a safe house from an ordinary one.
    ReachShelter,
    /// The pieces that have yet to get past the water.
    BeforeWater,
    /// The pieces with a friend beside them.
    Protected,
    /// The pieces in walls.
    Walled,
    /// The house of the rearmost piece, in the rule sets where a higher one is better.
    Straggler,
    /// The house of the rearmost piece, in the rule set where it pays to stay behind.
    Anchor,
}

/// What a figure is about. Puzzles and mistakes are sorted by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Theme {
    Race,
    Safety,
    Attack,
    Water,
    Blocking,
    Freedom,
    Finish,
}

impl Theme {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The name that the database stores.
    pub const fn id(self) -> &'static str {
        self.into_str()
    }

    /// The one that has cost most, if any has cost anything. `costs` are in the order of [`Self::ALL`].
    pub fn costliest(costs: [f64; Self::ALL.len()]) -> Option<Self> {
        let costly = Self::ALL.into_iter().zip(costs).filter(|&(_, cost)| cost > 0.0);
        costly.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(theme, _)| theme)
    }
}

impl Figure {
    pub const fn theme(self) -> Theme {
        match self {
            Self::Lead | Self::Straggler => Theme::Race,
            Self::Exposure | Self::Sheltered | Self::ReachShelter | Self::Protected => Theme::Safety,
            Self::Threat | Self::Targets | Self::Anchor => Theme::Attack,
            Self::Water | Self::EnemyWater | Self::BeforeWater => Theme::Water,
            Self::EnemyStuck | Self::ShutOut | Self::Walled => Theme::Blocking,
            Self::Stuck | Self::Blocked | Self::Options | Self::InPlay => Theme::Freedom,
            Self::BeforeBeauty | Self::ReachBeauty | Self::TakeOff => Theme::Finish,
        }
    }

    pub fn of(self, rules: RuleSet, board: Board, side: Side) -> f32 {
        let (own, enemy) = (board.pieces(side), side.other());
        let chance = |side, holds: &dyn Fn(Choice) -> bool| -> f32 {
            throws(rules, board, side)
                .filter(|&(choice, _)| holds(choice))
                .fold(0.0, |sum, (_, share)| sum + share)
        };
        let can = |side, wanted: fn(Move) -> bool| {
            chance(side, &|choice| choice.moves().iter().copied().any(wanted))
        };
        let rearmost = own.lowest();
        match self {
            Self::Lead => f32::from(board.houses_to_go(enemy)) - f32::from(board.houses_to_go(side)),
            Self::Exposure => can(enemy, swaps_back),
            Self::Threat => can(side, swaps_back),
            Self::Targets => {
                let is_target =
                    |&house: &House| rearmost.is_some_and(|rear| rear < house) && !rules.is_safe(house);
                board.pieces(enemy).iter().filter(is_target).count() as f32
            }
            Self::Water => water(rules, board, side, WATER_THROWS),
            Self::EnemyWater => water(rules, board, enemy, WATER_THROWS),
            Self::Stuck => chance(side, &is_stuck),
            Self::EnemyStuck => chance(enemy, &is_stuck),
            Self::ShutOut => chance(enemy, &is_blocked),
            Self::Blocked => chance(side, &is_blocked),
            Self::Options => chance(side, &|choice| {
                choice.moves().iter().filter(|&&mv| mv.course != Course::Backward && !drowns(mv)).count() > 1
            }),
            Self::InPlay => own.len().into(),
            Self::BeforeBeauty => own.iter().filter(|&house| house < House::BEAUTY).count() as f32,
            Self::ReachBeauty => can(side, |mv| mv.rests_on() == Some(House::BEAUTY)),
            Self::TakeOff => can(side, |mv| mv.landing == Landing::Off),
            Self::Sheltered => own.iter().filter(|&house| rules.is_safe(house)).count() as f32,
            Self::ReachShelter => chance(side, &|choice| {
                let shelters =
                    |mv: &Move| !rules.is_safe(mv.from) && mv.rests_on().is_some_and(|to| rules.is_safe(to));
                choice.moves().iter().any(shelters)
            }),
            Self::BeforeWater => own.iter().filter(|&house| house < House::WATER).count() as f32,
            Self::Protected => board.protected(side).len().into(),
            Self::Walled => board.walls(side).len().into(),
            Self::Straggler | Self::Anchor => rearmost.map_or(31, House::number).into(),
        }
    }
}

fn swaps_back(mv: Move) -> bool {
    matches!(mv.landing, Landing::Swap(_)) && mv.course != Course::Backward
}

const fn drowns(mv: Move) -> bool {
    matches!(mv.landing, Landing::Water { .. })
}

fn is_stuck(choice: Choice) -> bool {
    choice.moves().iter().all(|mv| mv.course == Course::Backward)
}

fn is_blocked(choice: Choice) -> bool {
    choice.board().pieces(choice.side()).iter().any(|from| {
        matches!(
            choice.forward(from),
            Err(Obstacle::Protected(_)
                | Obstacle::Wall { .. }
                | Obstacle::SafeHouse(_)
                | Obstacle::NoRoomToRebound { .. })
        )
    })
}

/// The chance that a piece drowns within `left` throws that are played to avoid it.
fn water(rules: RuleSet, board: Board, side: Side, left: u8) -> f32 {
    if left == 0 || board.pieces(side).is_empty() {
        return 0.0;
    }
    throws(rules, board, side).map(|(choice, share)| share * water_after(choice, left - 1)).sum()
}

fn water_after(choice: Choice, left: u8) -> f32 {
    let (rules, side, moves) = (choice.rules(), choice.side(), choice.moves());
    if moves.is_empty() {
        return water(rules, choice.board(), side, left);
    }
    let mut least = 1.0_f32;
    for &mv in moves.iter().filter(|&&mv| !drowns(mv)) {
        least = least.min(match choice.play(mv) {
            Progress::Spare(rest) => water_after(rest, left),
            Progress::Done(outcome) => water(rules, outcome.board, side, left),
        });
        if least == 0.0 {
            break;
        }
    }
    least
}
