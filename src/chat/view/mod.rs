//! Plain data in, messages out. Nothing here awaits or changes anything.

pub(super) mod board;
mod bracket;
pub(super) mod challenge;
pub(super) mod coach;
pub(super) mod daily;
pub(super) mod dice;
pub(super) mod ending;
pub(super) mod highlights;
#[path = "../../base/positions/in_words.rs"]
mod in_words;
mod length;
pub(super) mod lists;
pub(super) mod lobby;
pub(super) mod medals;
#[path = "../../base/positions/moves.rs"]
pub(super) mod moves;
#[path = "../../base/positions/names.rs"]
pub(super) mod names;
mod narration;
pub(super) mod news;
#[path = "../../base/positions/obstacles.rs"]
pub(super) mod obstacles;
#[path = "../../base/positions/position.rs"]
pub(super) mod position;
#[path = "../../base/positions/puzzle.rs"]
pub(super) mod puzzle;
pub(super) mod reach;
#[path = "../../base/positions/reasons.rs"]
mod reasons;
pub(super) mod refusal;
pub(super) mod review;
mod round;
mod story;
pub(super) mod tournament;
pub(super) mod why;
