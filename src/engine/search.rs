//! Expectimax: average over the throws, take the best move for each.

use super::evaluator::{Evaluator, throws};
use crate::rules::{Board, Choice, Move, Moves, RuleSet, Side};

/// At most this many moves of one throw are searched further, which bounds the time.
const BREADTH: usize = 3;

/// An evaluator that searches `depth` throws ahead, and evaluates the positions there with `leaves`.
#[derive(Debug)]
pub struct Search<'a, E> {
    leaves: &'a E,
    depth: u8,
}

/// A move, and the mover's chance after it.
#[derive(Clone, Copy)]
struct ScoredMove {
    mv: Move,
    chance: f32,
}

/// The moves of a choice, best first.
type RankedMoves = arrayvec::ArrayVec<ScoredMove, { Moves::MOST }>;

impl<'a, E: Evaluator> Search<'a, E> {
    /// With a `depth` of zero it only repeats what `leaves` says.
    pub fn new(leaves: &'a E, depth: u8) -> Self {
        Self { leaves, depth }
    }

    /// The move with the highest chance after its `penalty` is subtracted. The search stops deepening as soon
    /// as only one move is left in contention.
    pub fn best(&self, choice: Choice, penalty: impl Fn(Move) -> f32) -> Option<Move> {
        match choice.moves()[..] {
            [only] => Some(only),
            _ => self.rank(choice, 2, penalty).first().map(|scored| scored.mv),
        }
    }

    /// The move that was better than `played`, if there was one, and by how much.
    pub fn regret(&self, choice: Choice, played: Move) -> Option<(Move, f32)> {
        let ranking = self.rank(choice, 2, |_| 0.0);
        let (best, own) = (ranking.first()?, ranking.iter().find(|scored| scored.mv == played)?);
        (best.chance > own.chance).then_some((best.mv, best.chance - own.chance))
    }

    /// Ranks the moves by iterative deepening. Each step drops those that trail the leader by more than a
    /// margin, and the search ends when fewer than `fewest` are left.
    fn rank(&self, choice: Choice, fewest: usize, penalty: impl Fn(Move) -> f32) -> RankedMoves {
        let score = |mv| ScoredMove { mv, chance: self.leaves.chance_of_move(choice, mv) - penalty(mv) };
        let mut ranking: RankedMoves = choice.moves().iter().copied().map(score).collect();
        sort(&mut ranking);
        let (mut running, mut margin) = (ranking.len().min(BREADTH), margin(choice.rules()));
        for depth in 1..=self.depth {
            let Some(&leader) = ranking.first() else { break };
            running = ranking[..running].partition_point(|scored| leader.chance - scored.chance <= margin);
            if running < fewest {
                break;
            }
            let (contenders, others) = ranking.split_at_mut(running);
            // With one move left there is nothing to compare, so skip to the full depth.
            if running == 1 && depth < self.depth {
                continue;
            }
            for scored in &mut *contenders {
                scored.chance =
                    Self::new(self.leaves, depth).chance_of_move(choice, scored.mv) - penalty(scored.mv);
            }
            // The net errs alike on all moves of a throw, so the dropped moves keep their gap to the leader.
            for scored in others {
                scored.chance = scored.chance - leader.chance + contenders[0].chance;
            }
            sort(&mut ranking);
            margin /= 2.0;
        }
        ranking
    }
}

/// A move that looks worse than the best by more than this is not searched further: the net seldom
/// misjudges the gap between two moves by so much.
fn margin(rules: RuleSet) -> f32 {
    match rules {
        RuleSet::Pharaohs | RuleSet::Kendall => 0.004,
        RuleSet::Scarabs => 0.012,
    }
}

fn sort(ranking: &mut RankedMoves) {
    ranking.sort_by(|a, b| b.chance.total_cmp(&a.chance));
}

impl<E: Evaluator> Evaluator for Search<'_, E> {
    fn rules(&self) -> RuleSet {
        self.leaves.rules()
    }

    fn chance(&self, board: Board, side: Side) -> f32 {
        let Some(depth) = self.depth.checked_sub(1) else {
            return self.leaves.chance(board, side);
        };
        let rest = Self::new(self.leaves, depth);
        let chances =
            throws(self.rules(), board, side).map(|(choice, share)| share * rest.chance_of_choice(choice));
        // Six rounded sixths can add up to slightly more than one.
        chances.sum::<f32>().min(1.0)
    }

    fn chance_of_choice(&self, choice: Choice) -> f32 {
        if self.depth == 0 {
            return self.leaves.chance_of_choice(choice);
        }
        match choice.moves()[..] {
            [] => self.chance_after(choice.side(), choice.pass()),
            [only] => self.chance_of_move(choice, only),
            _ => self.rank(choice, 1, |_| 0.0)[0].chance,
        }
    }
}
