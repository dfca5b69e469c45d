//! The computer player. It is given positions, and has no way to see or touch a game's dice.
//!
//! Every function here computes for up to some milliseconds: keep them off an async runtime's own
//! threads.
//!
//! ```
//! use senet::engine::{best, odds};
//! use senet::rules::{Choice, Landing, RuleSet, Side, Throw};
//!
//! let rules = RuleSet::Kendall;
//! let chance = odds(rules, rules.start(5)?, Side::X);
//! assert!((0.49..0.52).contains(&chance));
//!
//! // A 1 can take a piece off, or push another into the water.
//! let board = "................o...o....x...x".parse()?;
//! let chosen = best(Choice::new(rules, board, Side::X, Throw::One));
//! assert_eq!(chosen.map(|mv| mv.landing), Some(Landing::Off));
//! # Ok::<(), senet::rules::Invalid>(())
//! ```

mod advice;
mod brisk;
mod coach;
mod delay;
mod evaluator;
mod fairness;
mod figure;
mod file;
mod habit;
mod level;
#[cfg(feature = "bot")]
mod puzzle;
mod review;
mod search;
mod strongest;
#[cfg(feature = "bot")]
mod weaker;

#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod dice;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod duel;
#[doc(hidden)]
pub mod net;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod table;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod train;

pub use level::{Level, UnknownLevel};
pub use strongest::{best, odds};
#[doc(hidden)]
pub use {
    advice::{Advice, advise, weigh},
    brisk::{minor_move, spread},
    coach::{CLEAR_LEAD, Contrast, Line, Reason},
    evaluator::Evaluator,
    fairness::{Comparison, Fairness, Streak, fairness},
    figure::{Figure, Theme},
    file::EngineFileError,
    habit::Habit,
    review::{Decision, Grade, REAL_MISTAKE, Remainder, Review, Tally, review, weigh_as_reviewed},
    search::Search,
};
#[cfg(feature = "bot")]
#[doc(hidden)]
pub use {
    puzzle::{IN_A_SET, Puzzle},
    weaker::choose,
};
