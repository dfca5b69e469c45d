//! How well someone has been playing, a game's steps, and what can be shared of it.

use strum::{Display, EnumString};

use crate::base::GameNumber;
use crate::engine::{Advice, REAL_MISTAKE, Review, Tally, Theme, weigh_as_reviewed};
use crate::features::play::SavedGame;
use crate::game::RealChoice;
use crate::rules::{Move, Side};

/// The trend of a person's accuracy covers their last `JUDGED_GAMES` games. Up to `RECENT_GAMES` of them
/// count as recent.
pub const JUDGED_GAMES: u32 = 20;
const RECENT_GAMES: usize = 5;

/// A real choice with each of its moves weighed, best first, and its place among the game's others.
#[derive(Clone, Debug)]
pub struct Step {
    pub at: RealChoice,
    pub advice: Vec<Advice>,
    pub nth: usize,
    pub of: usize,
    pub last_mistake: Option<usize>,
    pub next_mistake: Option<usize>,
}

impl Step {
    /// Weighs only as many choices as it takes to find the nearest mistakes. Returns `None` if there is no `nth`.
    pub fn of(choices: &[RealChoice], nth: usize) -> Option<Self> {
        let at = *choices.get(nth)?;
        let is_a_mistake = |&index: &usize| {
            mistake(&weigh_as_reviewed(choices[index].choice), choices[index].played).is_some()
        };
        Some(Self {
            at,
            advice: weigh_as_reviewed(at.choice),
            nth,
            of: choices.len(),
            last_mistake: (0..nth).rfind(is_a_mistake),
            next_mistake: (nth + 1..choices.len()).find(is_a_mistake),
        })
    }

    /// The winning chance that the played move gave away, if it was a mistake.
    pub fn cost(&self) -> Option<f64> {
        mistake(&self.advice, self.at.played)
    }
}

fn mistake(advice: &[Advice], played: Move) -> Option<f64> {
    let cost = advice.first()?.chance - advice.iter().find(|it| it.mv == played)?.chance;
    (cost >= REAL_MISTAKE).then_some(cost)
}

/// How well a person played in one game that counts.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub game: GameNumber,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form {
    /// Their accuracy in their latest games, and in those before.
    pub recent: Option<f64>,
    pub earlier: Option<f64>,
    pub costliest: Option<Theme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Shareable {
    Review,
    Highlights,
}

impl Judgement {
    /// Returns `None` if the player took a hint, or had no choice that mattered.
    pub fn of(saved: &SavedGame, side: Side, review: &Review) -> Option<Self> {
        let tally = review.sides[side];
        (saved.game.hints(side) == 0 && tally.accuracy().is_some())
            .then_some(Self { game: saved.number, tally })
    }
}

impl Form {
    /// `games` holds the tallies of a person's games, latest first.
    pub fn of(games: &[Tally]) -> Self {
        // Splitting a short list in half lets two games give a trend.
        let (recent, earlier) = games.split_at(games.len().div_ceil(2).min(RECENT_GAMES));
        let accuracy = |games: &[Tally]| {
            let sum = |figure: fn(&Tally) -> f64| games.iter().map(figure).sum();
            Tally::share_kept(sum(|game| game.mistakes), sum(|game| game.at_stake))
        };
        let costs = std::array::from_fn(|theme| games.iter().map(|game| game.by_theme[theme]).sum());
        Self { recent: accuracy(recent), earlier: accuracy(earlier), costliest: Theme::costliest(costs) }
    }
}
