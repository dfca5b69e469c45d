//! Boards, throws, legal moves, and why the other moves are not legal.
//!
//! Nothing here does I/O or allocates while listing moves. The rules exist only here: people and
//! the computer play by the same code.
//!
//! ```
//! use senet::rules::{Choice, House, Obstacle, RuleSet, Side, Throw};
//!
//! let rules = RuleSet::Pharaohs;
//! let choice = Choice::new(rules, rules.start(5)?, Side::X, Throw::Two);
//! let origins: Vec<u8> = choice.moves().iter().map(|mv| mv.from.number()).collect();
//! assert_eq!(origins, [9]);
//!
//! let (first, third) = (House::new(1).unwrap(), House::new(3).unwrap());
//! assert_eq!(choice.judge(first), Err(Obstacle::OwnPiece(third)));
//! # Ok::<(), senet::rules::Invalid>(())
//! ```

mod board;
mod choice;
mod house;
mod invalid;
mod judge;
mod moves;
mod rule_set;
mod side;
mod throw;

pub use board::Board;
pub use choice::{Choice, Outcome, Progress};
pub use house::{House, Houses};
pub use invalid::Invalid;
pub use moves::{Course, Landing, Move, Moves, Obstacle};
#[doc(hidden)]
pub use moves::{Play, PlayKind};
pub use rule_set::RuleSet;
#[doc(hidden)]
pub use side::BySide;
pub use side::Side;
pub use throw::Throw;

#[cfg(test)]
mod tests;
