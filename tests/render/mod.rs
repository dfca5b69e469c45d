//! Pictures, judged by their decoded pixels.

mod arrows;
mod board;
mod cards;
mod games;
mod golden;
mod highlights;
mod look;
mod overlap;
mod replay;
mod scenes;
mod trails;
mod viewing;
