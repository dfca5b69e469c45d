//! The training settings of each rule set's net.

use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    /// Each number of pieces, with how often games have it. Games that the table covers are cheap.
    pub pieces: [(u8, u32); 7],
    /// The share of games that begin on a random board, so that the net also sees unusual positions.
    pub scattered_games: f64,
    /// The share of random moves. A search looks at bad moves too, so they must be learnt.
    pub exploration: f64,
    pub batch: usize,
    pub peak_rate: f32,
    /// How far the λ of TD(λ) falls during the run.
    pub lambda_decay: f32,
}

impl Recipe {
    pub(super) const fn of(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Pharaohs | RuleSet::Scarabs => Self {
                pieces: [(1, 2), (2, 6), (3, 60), (4, 3), (5, 17), (6, 1), (7, 2)],
                scattered_games: 0.15,
                exploration: 0.08,
                batch: 1024,
                peak_rate: 3e-3,
                lambda_decay: 0.6,
            },
            // This large net trains for longer, and on more of the lopsided endings in which it errs most.
            RuleSet::Kendall => Self {
                pieces: [(1, 1), (2, 4), (3, 36), (4, 3), (5, 52), (6, 1), (7, 3)],
                scattered_games: 0.25,
                exploration: 0.12,
                batch: 2048,
                peak_rate: 2e-3,
                lambda_decay: 0.75,
            },
        }
    }
}
