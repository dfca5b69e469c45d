use crate::rules::{Board, Choice, Move, Outcome, Progress, RuleSet, Side};

/// Gives the winning chances of positions: a net, an exact table or a search.
///
/// The same side often throws again, so every method names the side whose chance it gives.
pub trait Evaluator {
    /// The rule set whose positions it evaluates.
    fn rules(&self) -> RuleSet;

    /// The chance that `side`, about to throw, wins. Both sides must have a piece on `board`.
    fn chance(&self, board: Board, side: Side) -> f32;

    /// The chance that `mover` wins, once its throw has led to `outcome`.
    #[inline]
    fn chance_after(&self, mover: Side, outcome: Outcome) -> f32 {
        match outcome.next {
            None => 1.0,
            Some(next) if next == mover => self.chance(outcome.board, next),
            Some(next) => 1.0 - self.chance(outcome.board, next),
        }
    }

    /// The mover's chance after `mv`, with any spare steps played best.
    #[inline]
    fn chance_of_move(&self, choice: Choice, mv: Move) -> f32 {
        match choice.play(mv) {
            Progress::Done(outcome) => self.chance_after(choice.side(), outcome),
            Progress::Spare(rest) => self.chance_of_choice(rest),
        }
    }

    /// The mover's chance with the throw played best.
    fn chance_of_choice(&self, choice: Choice) -> f32 {
        let mut best = 0.0_f32;
        choice.for_each_outcome(&mut |outcome| best = best.max(self.chance_after(choice.side(), outcome)));
        best
    }
}

/// Every throw that `side` may make on `board`, with its probability.
#[inline]
pub(super) fn throws(rules: RuleSet, board: Board, side: Side) -> impl Iterator<Item = (Choice, f32)> {
    let unit = 1.0 / f32::from(rules.total_weight());
    let throws = rules.throws().iter();
    throws.map(move |&(throw, weight)| (Choice::new(rules, board, side, throw), f32::from(weight) * unit))
}
