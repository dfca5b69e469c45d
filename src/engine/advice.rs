//! Every legal move with its chance.

use super::evaluator::Evaluator;
use super::strongest::full_search;
use crate::rules::{Choice, House, Landing, Move, RuleSet};

/// A legal move and how good it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub mv: Move,
    /// The mover's chance of winning after the move, if any spare steps are played best.
    pub chance: f64,
}

/// Every legal move, best first. [`super::best`] now and then plays another move than the first, because it
/// prunes its search and avoids slow moves in `scarabs`.
pub fn advise(choice: Choice) -> Vec<Advice> {
    weigh(&full_search(choice.rules()), choice)
}

/// Every legal move with the chance that `evaluator` gives it, best first.
pub fn weigh(evaluator: &impl Evaluator, choice: Choice) -> Vec<Advice> {
    let weigh = |&mv| Advice { mv, chance: evaluator.chance_of_move(choice, mv).into() };
    let mut advice: Vec<Advice> = choice.moves().iter().map(weigh).collect();
    advice.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    advice
}

/// The probability that an average player finds the best move. The model is a softmax over each move's
/// log-odds of winning plus its [`eye_appeal`]. It has not been fitted to people's games.
pub(super) fn chance_of_finding(choice: Choice, advice: &[Advice]) -> f64 {
    let temperature = match choice.rules() {
        RuleSet::Pharaohs => 0.2,
        RuleSet::Scarabs => 0.3,
        RuleSet::Kendall => 0.125,
    };
    let weight = |&Advice { mv, chance }: &Advice| {
        let chance = chance.clamp(0.01, 0.99);
        ((chance / (1.0 - chance)).ln() / temperature + eye_appeal(choice, mv)).exp()
    };
    advice.first().map_or(1.0, |best| weight(best) / advice.iter().map(weight).sum::<f64>())
}

/// How attractive a move looks to a person, as a bonus to its log-odds of being played.
fn eye_appeal(choice: Choice, mv: Move) -> f64 {
    let (side, before) = (choice.side(), choice.board());
    let pairs = before.after(side, mv).protected(side).len().cmp(&before.protected(side).len());
    let landing = match mv.landing {
        Landing::Swap(to) if to < mv.from => -1.0,
        Landing::Swap(_) | Landing::Off => 1.0,
        Landing::Step(to) if to >= House::BEAUTY => 0.8,
        Landing::Step(_) => 0.0,
        Landing::Water { .. } => -2.0,
    };
    landing + 0.4 * f64::from(pairs as i8)
}
