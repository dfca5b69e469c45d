//! The lessons on strategy. The learner plays `x`; each step's words are `strategy-ID`.

use super::lesson_steps::houses;
use crate::engine::Habit;
use crate::rules::{Board, Choice, RuleSet, Side, Throw};

pub const STRATEGY_PIECES: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct StrategyStep {
    pub habit: Habit,
    /// The percentage of choices that matter in which the best move follows the habit, with three pieces and
    /// with five. `cargo bench --bench puzzles` measures it.
    pub right: [u8; 2],
    x: [u8; STRATEGY_PIECES as usize],
    o: [u8; STRATEGY_PIECES as usize],
    throw: Throw,
}

const fn step(habit: Habit, right: [u8; 2], x: [u8; 3], o: [u8; 3], throw: Throw) -> StrategyStep {
    StrategyStep { habit, right, x, o, throw }
}

#[rustfmt::skip]
pub const fn strategy_steps(rules: RuleSet) -> &'static [StrategyStep] {
    use Habit::{Beauty, Drown, LeaveBeauty, Pair, Shelter, Swap, TakeOff, Wall};
    use Throw::{One, Six, Three, Two};
    match rules {
        RuleSet::Pharaohs => const { &[
            step(Beauty,      [100, 97], [9, 19, 20],  [10, 17, 24], Six),
            step(LeaveBeauty, [16, 15], [18, 23, 26], [20, 25, 30], Two),
            step(TakeOff,     [28, 11], [19, 23, 30], [20, 24, 28], One),
            step(Swap,        [62, 48], [7, 17, 19],  [6, 10, 20],  Three),
        ] },
        RuleSet::Scarabs => const { &[
            step(Swap,        [85, 32], [17, 26, 28], [12, 18, 25], One),
            step(Wall,        [84, 60], [4, 8, 9],    [1, 3, 7],    Three),
            step(Shelter,     [64, 12], [16, 23, 28], [10, 17, 24], Three),
            step(TakeOff,     [6, 5],   [18, 26, 30], [20, 23, 28], Two),
            step(Drown,       [7, 71],  [25, 29, 30], [21, 26, 28], Two),
        ] },
        RuleSet::Kendall => const { &[
            step(Swap,        [91, 70], [3, 20, 22],  [18, 23, 25], Three),
            step(Pair,        [67, 74], [5, 9, 10],   [2, 3, 7],    Three),
            step(Beauty,      [76, 53], [3, 23, 24],  [14, 26, 29], Two),
            step(TakeOff,     [30, 14], [8, 25, 30],  [11, 20, 24], One),
        ] },
    }
}

impl StrategyStep {
    pub fn choice(&self, rules: RuleSet) -> Option<Choice> {
        Some(Choice::new(rules, Board::new(houses(&self.x), houses(&self.o)).ok()?, Side::X, self.throw))
    }

    pub const fn id(&self) -> &'static str {
        match self.habit {
            Habit::Swap => "swap",
            Habit::Beauty => "beauty",
            Habit::TakeOff => "take-off",
            Habit::Pair => "pair",
            Habit::Wall => "wall",
            Habit::Shelter => "shelter",
            Habit::Drown => "drown",
            Habit::LeaveBeauty => "leave-beauty",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Puzzle;

    #[test]
    fn every_position_has_one_clear_answer_that_follows_the_advice() {
        for &rules in RuleSet::ALL {
            for step in strategy_steps(rules) {
                let choice = step.choice(rules).unwrap();
                let puzzle = Puzzle::from_game(choice, STRATEGY_PIECES).unwrap();
                let is_advised = step.right.iter().any(|&right| right > 50);
                assert!(puzzle.lead() > 0.02 && puzzle.theme().is_some(), "{rules} {step:?}");
                assert_eq!(step.habit.fits(choice, puzzle.answer()), is_advised, "{rules} {step:?}");
                assert!(choice.moves().iter().any(|&mv| step.habit.fits(choice, mv)), "{rules} {step:?}");
            }
        }
    }

    /// This plays fewer games than the benchmark, and different ones.
    #[test]
    fn every_figure_is_near_to_what_the_engine_finds() {
        for &rules in RuleSet::ALL {
            for (pieces, games, column) in [(3, 80, 0), (5, 30, 1)] {
                let choices = crate::engine::duel::choices(rules, pieces, games, 7);
                for step in strategy_steps(rules) {
                    let found = 100.0 * step.habit.share_right(&choices);
                    assert!(
                        (found - f64::from(step.right[column])).abs() < 10.0,
                        "{rules} {pieces} {step:?}: {found}"
                    );
                }
            }
        }
    }
}
