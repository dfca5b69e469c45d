//! The real choices of a game: those with several moves, of which a player picked one.

use super::Game;
use crate::rules::{Choice, Move, PlayKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RealChoice {
    /// The index of its throw in [`Game::entries`].
    pub entry: usize,
    /// How many moves that throw had already made.
    pub earlier_moves: usize,
    pub choice: Choice,
    pub played: Move,
}

impl Game {
    pub fn real_choices(&self) -> Vec<RealChoice> {
        let mut found = Vec::new();
        for (index, entry) in self
            .entries()
            .iter()
            .enumerate()
            .filter(|(_, it)| it.finished && it.play.kind == PlayKind::Thrown)
        {
            let mut choice = self.terms().choice(entry.play.before, entry.play.side, entry.play.throw);
            for (nth, &played) in entry.play.moves.iter().enumerate() {
                if choice.moves().len() > 1 && !entry.is_automatic(nth) {
                    found.push(RealChoice { entry: index, earlier_moves: nth, choice, played });
                }
                choice = choice.spare_steps_after(played);
            }
        }
        found
    }
}
