//! Kinds of move that a strategy lesson speaks of, and how often each is right.

use super::advice::weigh;
use super::net::Net;
use crate::rules::{Choice, Course, House, Landing, Move};

/// A choice is counted only if the best moves with and without the habit differ by this much chance.
const MATTERS: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Sending an enemy back.
    Swap,
    /// Landing on 26.
    Beauty,
    TakeOff,
    /// Having more pieces protected than before.
    Pair,
    /// Having more pieces in walls than before.
    Wall,
    /// Entering a safe house from outside.
    Shelter,
    Drown,
    /// Going on from 26, other than into the water.
    LeaveBeauty,
}

impl Habit {
    pub fn fits(self, choice: Choice, mv: Move) -> bool {
        let (rules, side, before) = (choice.rules(), choice.side(), choice.board());
        let after = before.after(side, mv);
        match self {
            Self::Swap => matches!(mv.landing, Landing::Swap(_)) && mv.course != Course::Backward,
            Self::Beauty => mv.rests_on() == Some(House::BEAUTY),
            Self::TakeOff => mv.landing == Landing::Off,
            Self::Pair => after.protected(side).len() > before.protected(side).len(),
            Self::Wall => after.walls(side).len() > before.walls(side).len(),
            Self::Shelter => !rules.is_safe(mv.from) && mv.rests_on().is_some_and(|to| rules.is_safe(to)),
            Self::Drown => matches!(mv.landing, Landing::Water { .. }),
            Self::LeaveBeauty => mv.from == House::BEAUTY && !matches!(mv.landing, Landing::Water { .. }),
        }
    }

    /// Among the `choices` in which the habit matters, the share in which the best move has it.
    pub fn share_right(self, choices: &[Choice]) -> f64 {
        let verdicts: Vec<bool> = choices.iter().filter_map(|&choice| self.is_right(choice)).collect();
        verdicts.iter().filter(|&&is_right| is_right).count() as f64 / verdicts.len() as f64
    }

    fn is_right(self, choice: Choice) -> Option<bool> {
        let fitting = choice.moves().iter().filter(|&&mv| self.fits(choice, mv)).count();
        if fitting == 0 || fitting == choice.moves().len() {
            return None;
        }
        let advice = weigh(Net::embedded(choice.rules()), choice);
        let best = |fits| advice.iter().find(|it| self.fits(choice, it.mv) == fits).map(|it| it.chance);
        let gain = best(true)? - best(false)?;
        (gain.abs() >= MATTERS).then_some(gain > 0.0)
    }
}
