//! How each level picks its move.

use rand::{Rng, RngExt};

use super::net::Net;
use super::search::Search;
use super::{Evaluator, Level};
use crate::rules::{Board, Choice, Landing, Move, RuleSet, Side};

/// The throws that the strongest level looks ahead, after its own move.
const DEPTH: u8 = 2;

/// The chance that `side`, about to throw on `board`, wins against the best play that the engine
/// knows. On a board where the game is over it is 1 or 0.
///
/// # Panics
/// It may, if a side has more pieces than [`RuleSet::check_board`] allows.
pub fn odds(rules: RuleSet, board: Board, side: Side) -> f64 {
    match board.winner() {
        Some(winner) => f64::from(winner == side),
        None => strongest(rules).chance(board, side).into(),
    }
}

/// The move of [`Level::Pharaoh`], or `None` if there is no legal move. Ask again for any spare
/// steps that it leaves.
pub fn best(choice: Choice) -> Option<Move> {
    strongest(choice.rules()).best(choice)
}

/// The move of `level`, or `None` if there is no legal move. `rng` only clouds its judgement.
pub fn choose(level: Level, choice: Choice, rng: &mut impl Rng) -> Option<Move> {
    match (Flaws::of(level, choice.rules()), &choice.moves()[..]) {
        (None, _) => best(choice),
        (_, &[only]) => Some(only),
        (Some(flaws), moves) => {
            let appeals = moves.iter().map(|&mv| (mv, flaws.appeal(choice, mv, rng)));
            appeals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mv, _)| mv)
        }
    }
}

pub(super) fn strongest(rules: RuleSet) -> Search<'static, Net> {
    Search::new(Net::embedded(rules), DEPTH)
}

/// A weaker level does not look ahead, and errs as people do: it cannot tell close moves apart,
/// and it is drawn to moves that feel good. The worse a move is, the less often it is played.
struct Flaws {
    /// The spread of its misjudgement, in log-odds, so that it tries as hard when far ahead or behind.
    blur: f32,
    /// How much it overrates a tempting move, in blurs.
    habit: f32,
}

impl Flaws {
    fn of(level: Level, rules: RuleSet) -> Option<Self> {
        let (blur, habit) = match level {
            Level::Novice => (0.4, 1.0),
            Level::Scribe => (0.13, 0.75),
            Level::Vizier => (0.055, 0.5),
            Level::Pharaoh => return None,
        };
        // One move matters more in some rule sets, and it takes more blur to miss it.
        let stakes = match rules {
            RuleSet::Pharaohs | RuleSet::Kendall => 1.0,
            RuleSet::Scarabs => 2.0,
        };
        Some(Self { blur: blur * stakes, habit })
    }

    fn appeal(&self, choice: Choice, mv: Move, rng: &mut impl Rng) -> f32 {
        let chance = Net::embedded(choice.rules()).chance_of_move(choice, mv);
        let log_odds = (chance / (1.0 - chance)).ln();
        // With Gumbel noise, taking the greatest is drawing from a softmax.
        let noise = -(-rng.random_range(f32::MIN_POSITIVE..1.0).ln()).ln();
        log_odds + self.blur * (noise + self.habit * temptation(choice, mv))
    }
}

/// How good a move feels to a beginner.
fn temptation(choice: Choice, mv: Move) -> f32 {
    match mv.landing {
        Landing::Swap(_) | Landing::Off => 1.0,
        Landing::Water { .. } => -1.0,
        Landing::Step(_) if choice.board().pieces(choice.side()).highest() == Some(mv.from) => 1.0,
        Landing::Step(_) => 0.0,
    }
}
