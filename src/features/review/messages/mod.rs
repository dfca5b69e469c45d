//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod dice;
pub mod highlights;
pub mod pages;
pub mod steps;
pub mod verdict;
