//! Plain data in, messages out. Nothing here awaits or changes anything.

#[path = "../../features/play/messages/board.rs"]
pub(super) mod board;
#[path = "../../features/tournaments/messages/bracket.rs"]
mod bracket;
#[path = "../../features/challenges/messages/challenge.rs"]
pub(super) mod challenge;
#[path = "../../features/play/messages/coach.rs"]
pub(super) mod coach;
#[path = "../../features/puzzles/messages/daily.rs"]
pub(super) mod daily;
#[path = "../../features/review/messages/dice.rs"]
pub(super) mod dice;
#[path = "../../features/play/messages/ending.rs"]
pub(super) mod ending;
#[path = "../../features/review/messages/highlights.rs"]
pub(super) mod highlights;
#[path = "../../base/positions/in_words.rs"]
mod in_words;
#[path = "../../features/challenges/messages/length.rs"]
mod length;
#[path = "../../features/play/messages/lists.rs"]
pub(super) mod lists;
#[path = "../../features/challenges/messages/lobby.rs"]
pub(super) mod lobby;
#[path = "../../features/honours/messages/medals.rs"]
pub(super) mod medals;
#[path = "../../base/positions/moves.rs"]
pub(super) mod moves;
#[path = "../../base/positions/names.rs"]
pub(super) mod names;
#[path = "../../features/play/messages/narration.rs"]
mod narration;
#[path = "../../features/honours/messages/trophies.rs"]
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
#[path = "../../features/review/messages/pages.rs"]
pub(super) mod review;
#[path = "../../features/play/messages/round.rs"]
mod round;
#[path = "../../features/play/messages/story.rs"]
mod story;
#[path = "../../features/tournaments/messages/tournament.rs"]
pub(super) mod tournament;
#[path = "../../features/play/messages/why.rs"]
pub(super) mod why;
