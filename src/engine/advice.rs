//! Hints: every legal move with its chance and a reason.

use super::evaluator::{Evaluator, throws};
use super::player::strongest;
use crate::rules::{Board, Choice, Course, House, Landing, Move, RuleSet, Side};

/// One legal move, weighed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub mv: Move,
    /// The mover's chance after it, with any spare steps played best.
    pub chance: f64,
    pub reason: Reason,
}

/// The most striking thing about a move. It is a fact of the position, not the net's motive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It takes the last piece off.
    Wins,
    TakesOff,
    /// The piece falls into the water.
    Drowns,
    /// It swaps with an enemy, which goes back this many houses.
    SendsBack(u8),
    /// It goes backward and swaps with an enemy, which gains this many houses.
    SendsForward(u8),
    /// The piece ends in a run of three or more, and more pieces stand in walls than before.
    MakesWall,
    /// Fewer pieces stand in walls than before.
    BreaksWall,
    /// The piece comes to a house where it cannot be swapped, from one that is not such a house.
    ReachesSafety,
    /// As the board then stands, some throw would leave the side no move but into the water. Before
    /// the move, none would.
    RisksWater,
    /// The piece ends beside a friend, and more pieces are protected than before.
    MakesPair,
    /// Fewer pieces are protected than before.
    BreaksPair,
    /// The side's last piece on the first row leaves it, which lets pieces go off.
    LeavesFirstRow,
    /// Some throw could have swapped the piece where it stood, and none can where it ends.
    Escapes,
    /// Some throw can swap the piece where it ends.
    Exposes,
    /// It goes backward, because no piece can go forward.
    Retreats,
    /// It goes forward, and none of the above is so.
    Advances,
}

/// Every legal move, best first, each searched in full. [`super::best`] searches only the close ones
/// and shuns slow moves in `scarabs`, so now and then it plays another than the first.
pub fn advise(choice: Choice) -> Vec<Advice> {
    let search = strongest(choice.rules());
    let weigh =
        |&mv| Advice { mv, chance: search.chance_of_move(choice, mv).into(), reason: Reason::of(choice, mv) };
    let mut advice: Vec<Advice> = choice.moves().iter().map(weigh).collect();
    advice.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    advice
}

impl Reason {
    /// The reason for `mv`, which must be one of the moves of `choice`.
    pub fn of(choice: Choice, mv: Move) -> Self {
        let side = choice.side();
        let distance = |to: House| to.number().abs_diff(mv.from.number());
        match mv.landing {
            Landing::Off if choice.board().pieces(side).len() == 1 => Self::Wins,
            Landing::Off => Self::TakesOff,
            Landing::Water { .. } => Self::Drowns,
            Landing::Swap(to) if mv.course == Course::Backward => Self::SendsForward(distance(to)),
            Landing::Swap(to) => Self::SendsBack(distance(to)),
            Landing::Step(to) => Self::of_step(choice, mv, to),
        }
    }

    fn of_step(choice: Choice, mv: Move, to: House) -> Self {
        let (rules, side) = (choice.rules(), choice.side());
        let (before, after) = (choice.board(), choice.board().after(side, mv));
        let walls = after.walls(side).len().cmp(&before.walls(side).len());
        let pairs = after.protected(side).len().cmp(&before.protected(side).len());
        let held_back = |board: Board| board.pieces(side).lowest().is_some_and(|house| house.number() <= 10);
        let exposed = can_be_swapped(rules, after, side, to);
        let facts = [
            (walls.is_gt() && after.walls(side).contains(to), Self::MakesWall),
            (walls.is_lt(), Self::BreaksWall),
            (rules.is_safe(to) && !rules.is_safe(mv.from), Self::ReachesSafety),
            (
                may_have_to_drown(rules, after, side) && !may_have_to_drown(rules, before, side),
                Self::RisksWater,
            ),
            (pairs.is_gt() && after.protected(side).contains(to), Self::MakesPair),
            (pairs.is_lt(), Self::BreaksPair),
            (rules != RuleSet::Kendall && held_back(before) && !held_back(after), Self::LeavesFirstRow),
            (!exposed && can_be_swapped(rules, before, side, mv.from), Self::Escapes),
            (exposed, Self::Exposes),
            (mv.course == Course::Backward, Self::Retreats),
        ];
        facts.into_iter().find(|&(holds, _)| holds).map_or(Self::Advances, |(_, reason)| reason)
    }
}

fn may_have_to_drown(rules: RuleSet, board: Board, side: Side) -> bool {
    throws(rules, board, side).any(|(choice, _)| {
        let moves = choice.moves();
        !moves.is_empty() && moves.iter().all(|mv| matches!(mv.landing, Landing::Water { .. }))
    })
}

/// Whether one throw of the opponent could send the piece of `owner` on `house` back.
fn can_be_swapped(rules: RuleSet, board: Board, owner: Side, house: House) -> bool {
    let hits = |mv: &Move| mv.landing == Landing::Swap(house) && mv.course != Course::Backward;
    throws(rules, board, owner.other()).any(|(choice, _)| choice.moves().iter().any(hits))
}
