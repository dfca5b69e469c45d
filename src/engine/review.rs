//! A finished game, split into what the dice did and what the players did.

use super::advice::{Advice, chance_of_finding, weigh};
use super::coach::Contrast;
use super::evaluator::{Evaluator, throws};
use super::figure::Theme;
use super::net::Net;
use super::search::Search;
use crate::rules::{BySide, Choice, Move, Outcome, Play, PlayKind, Progress, RuleSet, Side};

/// A review evaluates every throw that might have come, so it searches less deeply than `best`.
const DEPTH: u8 = 1;
/// A smaller loss may be the net's own error, so it is counted but not shown as a mistake.
pub const REAL_MISTAKE: f64 = 0.005;
const MISTAKES_SHOWN: usize = 3;
/// A best move is praised if it leads by `FINE_LEAD`, and an average player's chance of finding it is below
/// `SELDOM_FOUND`.
const FINE_LEAD: f64 = 0.01;
const SELDOM_FOUND: f64 = 0.35;
/// A side with fewer decisions gets no grade, because one slip would decide it.
const FEWEST_TO_GRADE: u32 = 5;
/// Nor does one that could have lost less than this by moving at random.
const LEAST_AT_STAKE: f64 = 0.05;
const LEAST_SWING: f64 = 0.03;
const THROWS_BETWEEN_SWINGS: usize = 4;

/// All figures are fractions of a win, and they add up:
///
/// `end = start + (x.luck - x.mistakes) - (o.luck - o.mistakes) + the parts of remainder`
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The chance of `x` before the first play, or 0.5 if there are no plays.
    pub start: f64,
    /// The chance of `x` after each play.
    pub chances: Vec<f64>,
    pub sides: BySide<Tally>,
    pub remainder: Remainder,
    /// Each side's worst mistakes: at most three, the costliest first.
    pub costliest: BySide<Vec<Decision>>,
    /// Best moves that were hard to find: at most three for each side, the greatest gain first.
    pub finest: BySide<Vec<Decision>>,
}

/// One side's game, from its own point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// The sum, over its throws, of how much better each was than an average throw, with best play.
    pub luck: f64,
    /// The sum, over its moves, of how much worse each was than the best move.
    pub mistakes: f64,
    /// How often it chose among several legal moves.
    pub decisions: u32,
    /// What moves picked at random would have given away in those decisions.
    pub at_stake: f64,
    /// What the real mistakes cost, by what they were about, in the order of [`Theme::ALL`].
    pub by_theme: [f64; Theme::ALL.len()],
}

/// A side's accuracy in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Wild,
    Loose,
    Fair,
    Strong,
    Superb,
}

/// The changes in the chance of `x` that are neither luck nor mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Remainder {
    /// From the fixed opening moves of `scarabs`.
    pub openings: f64,
    /// From throws that the streak limit cancelled.
    pub forfeits: f64,
    /// From the engine's own error: its chance for a position changes when it looks one throw further.
    pub net_error: f64,
}

/// A choice that the review points out: a mistake, or a best move that was hard to find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// The index of the play.
    pub play: usize,
    pub choice: Choice,
    /// In a mistake the player made `worse`. In a fine move they made `better`, and `worse` is the runner-up.
    pub better: Move,
    pub worse: Move,
    /// How much more winning chance `better` has than `worse`.
    pub gap: f64,
}

/// Reviews a game. `plays` begin at its start, and each is played to its end. A move counts as a player's
/// decision only if `is_own(index of the play, index of the move in it)` holds.
pub fn review(rules: RuleSet, plays: &[Play], is_own: impl Fn(usize, usize) -> bool) -> Review {
    Review::by(&Search::new(Net::embedded(rules), DEPTH), plays, is_own)
}

/// Every legal move, best first, with the chances that a review goes by.
pub fn weigh_as_reviewed(choice: Choice) -> Vec<Advice> {
    weigh(&Search::new(Net::embedded(choice.rules()), DEPTH), choice)
}

impl Review {
    /// Like [`review`], with the chances that `evaluator` gives.
    pub fn by(evaluator: &impl Evaluator, plays: &[Play], is_own: impl Fn(usize, usize) -> bool) -> Self {
        let start = plays
            .first()
            .map_or(0.5, |play| chance_of_x(play.side, evaluator.chance(play.before, play.side).into()));
        let mut review = Self { start, ..Self::default() };
        for (index, play) in plays.iter().enumerate() {
            let (side, before) = (play.side, review.end());
            let when_next = |next| chance_of_x(next, evaluator.chance(play.after(), next).into());
            let add_to = |account: &mut f64, after: f64| {
                *account += after - before;
                after
            };
            let after = match play.kind {
                PlayKind::Thrown => review.weigh_throw(evaluator, play, |nth| is_own(index, nth)),
                PlayKind::Opening => add_to(&mut review.remainder.openings, when_next(side)),
                PlayKind::Forfeited => add_to(&mut review.remainder.forfeits, when_next(side.other())),
            };
            review.chances.push(after);
        }
        for side in Side::BOTH {
            for decisions in [&mut review.costliest[side], &mut review.finest[side]] {
                decisions.sort_by(|a, b| b.gap.total_cmp(&a.gap));
                decisions.truncate(MISTAKES_SHOWN);
            }
        }
        review
    }

    /// The indices of the plays that changed the chances most, in order and at least four throws apart.
    pub fn turning_points(&self, most: usize, is_candidate: impl Fn(usize) -> bool) -> Vec<usize> {
        let swing = |&play: &usize| (self.chances[play] - self.before(play)).abs();
        let mut plays: Vec<_> = (0..self.chances.len())
            .filter(|play| swing(play) >= LEAST_SWING && is_candidate(*play))
            .collect();
        plays.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
        let mut points: Vec<usize> = Vec::new();
        for play in plays {
            if points.len() < most && points.iter().all(|point| point.abs_diff(play) >= THROWS_BETWEEN_SWINGS)
            {
                points.push(play);
            }
        }
        points.sort_unstable();
        points
    }

    /// The chance of `x` before the play of that index.
    pub fn before(&self, play: usize) -> f64 {
        play.checked_sub(1).map_or(self.start, |previous| self.chances[previous])
    }

    /// The chance of `x` when play stopped: 1 or 0 after a race, and whatever was left to play for
    /// after a resignation or a timeout.
    pub fn end(&self) -> f64 {
        self.chances.last().copied().unwrap_or(self.start)
    }

    /// Tallies an ordinary throw, and returns the chance of `x` after it.
    fn weigh_throw(
        &mut self,
        evaluator: &impl Evaluator,
        play: &Play,
        is_own: impl Fn(usize) -> bool,
    ) -> f64 {
        let thrown = Choice::new(evaluator.rules(), play.before, play.side, play.throw);
        let (mut mean, mut at_best) = (0.0, 0.0);
        for (choice, share) in throws(evaluator.rules(), play.before, play.side) {
            let chance = f64::from(evaluator.chance_of_choice(choice));
            mean += f64::from(share) * chance;
            if choice == thrown {
                at_best = chance;
            }
        }
        let decisions = self.sides[play.side].decisions;
        let outcome = self.weigh_moves(evaluator, thrown, &play.moves, is_own);
        let as_played = f64::from(evaluator.chance_after(play.side, outcome));
        // The search may have pruned the move that was played, and now rate it above its own best move.
        let has_decided = self.sides[play.side].decisions > decisions;
        let at_best = if has_decided { at_best.max(as_played) } else { as_played };

        self.remainder.net_error += chance_of_x(play.side, mean) - self.end();
        self.sides[play.side].luck += at_best - mean;
        self.sides[play.side].mistakes += at_best - as_played;
        chance_of_x(play.side, as_played)
    }

    /// Counts the decisions among `moves`, notes the real mistakes, and returns where they led.
    fn weigh_moves(
        &mut self,
        evaluator: &impl Evaluator,
        mut choice: Choice,
        moves: &[Move],
        is_own: impl Fn(usize) -> bool,
    ) -> Outcome {
        for (nth, &played) in moves.iter().enumerate() {
            if choice.moves().len() > 1 && is_own(nth) {
                self.note_decision(choice, played, &weigh(evaluator, choice));
            }
            match choice.play(played) {
                Progress::Spare(rest) => choice = rest,
                Progress::Done(outcome) => return outcome,
            }
        }
        choice.pass()
    }

    fn note_decision(&mut self, choice: Choice, played: Move, advice: &[Advice]) {
        let (&[best, second, ..], Some(own)) = (advice, advice.iter().find(|it| it.mv == played)) else {
            return;
        };
        let (side, play) = (choice.side(), self.chances.len());
        let against = |worse: &Advice| Decision {
            play,
            choice,
            better: best.mv,
            worse: worse.mv,
            gap: best.chance - worse.chance,
        };
        let tally = &mut self.sides[side];
        tally.decisions += 1;
        tally.at_stake += advice.iter().map(|it| best.chance - it.chance).sum::<f64>() / advice.len() as f64;
        if best.chance - own.chance >= REAL_MISTAKE {
            if let Some(theme) = Contrast::of(choice, best.mv, played).theme() {
                tally.by_theme[theme as usize] += best.chance - own.chance;
            }
            self.costliest[side].push(against(own));
        } else if best.chance - second.chance >= FINE_LEAD && chance_of_finding(choice, advice) < SELDOM_FOUND
        {
            self.finest[side].push(against(&second));
        }
    }
}

impl Tally {
    /// Accuracy from 0 to 1, where 1 is best play and 0 is random play or worse. The scale is the same for
    /// every rule set, number of pieces and pace.
    pub fn accuracy(&self) -> Option<f64> {
        Self::share_kept(self.mistakes, self.at_stake)
            .filter(|_| self.decisions >= FEWEST_TO_GRADE && self.at_stake >= LEAST_AT_STAKE)
    }

    pub fn share_kept(mistakes: f64, at_stake: f64) -> Option<f64> {
        (at_stake > 0.0).then(|| (1.0 - mistakes / at_stake).clamp(0.0, 1.0))
    }
}

impl Grade {
    pub fn of(accuracy: f64) -> Self {
        match accuracy {
            0.88.. => Self::Superb,
            0.6.. => Self::Strong,
            0.33.. => Self::Fair,
            0.1.. => Self::Loose,
            _ => Self::Wild,
        }
    }
}

/// The chance of `x`, given that of `side`.
fn chance_of_x(side: Side, chance: f64) -> f64 {
    match side {
        Side::X => chance,
        Side::O => 1.0 - chance,
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    #[test]
    fn choices_that_could_lose_next_to_nothing_get_no_grade() {
        let tally =
            |at_stake| Tally { decisions: 30, mistakes: at_stake / 2.0, at_stake, ..Tally::default() };
        assert_eq!([tally(0.01).accuracy(), tally(0.5).accuracy()], [None, Some(0.5)]);
    }
}
