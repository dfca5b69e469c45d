//! Pictures, judged by their decoded pixels.

mod board;
mod cards;
mod games;
mod golden;
mod look;
mod replay;
mod scenes;
