//! Which choices a brisk game leaves to the player, and which the bot makes.

use super::evaluator::Evaluator;
use super::net::Net;
use super::search::Search;
use super::strongest::best;
use crate::rules::{Choice, Move, RuleSet};

/// A brisk game asks the player only if the best and the worst move differ by this much winning chance.
/// `docs/pace.md` has the figures by which it was set.
const fn worth_asking(rules: RuleSet) -> f32 {
    match rules {
        RuleSet::Pharaohs | RuleSet::Scarabs => 0.01,
        // Much of its skill lies in many small choices.
        RuleSet::Kendall => 0.008,
    }
}

/// A review searches to the same depth, so the two agree on how much a choice mattered.
const DEPTH: u8 = 1;

/// How much more winning chance the best move has than the worst.
pub fn spread(choice: Choice) -> f32 {
    let search = Search::new(Net::embedded(choice.rules()), DEPTH);
    let moves = choice.moves();
    let chances = moves.iter().map(|&mv| search.chance_of_move(choice, mv));
    let (least, most) = chances.fold((1.0_f32, 0.0_f32), |(least, most), it| (least.min(it), most.max(it)));
    (most - least).max(0.0)
}

/// The best move, if the choice is not worth asking about.
pub fn minor_move(choice: Choice) -> Option<Move> {
    if spread(choice) < worth_asking(choice.rules()) { best(choice) } else { None }
}
