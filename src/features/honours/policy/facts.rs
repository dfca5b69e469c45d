//! What one side did in a finished game, as far as medals and careers need to know.

use crate::engine::{Level, Review};
use crate::features::play::{self, FEWEST_PIECES_FOR_SKILL, SavedGame};
use crate::game::{Entry, Game, Time};
use crate::rules::{Board, House, Landing, Move, PlayKind, RuleSet, Side};

/// What one side did in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent")]
pub struct Facts {
    pub won: bool,
    /// The game was won by taking the last piece off.
    pub raced: bool,
    pub early: bool,
    pub hinted: bool,
    pub ended: Time,
    pub rules: RuleSet,
    pub pieces: u8,
    /// The opponent, if it was the computer.
    pub computer: Option<Level>,
    pub longest_wall: u8,
    pub longest_streak: usize,
    pub longest_swap: u8,
    pub drownings: usize,
    /// No piece went into the water, not even by a move that the bot picked.
    pub stayed_dry: bool,
    pub enemy_pieces_left: u8,
    /// The opponent's rearmost piece at the end.
    pub enemy_rear: Option<House>,
}

/// What the engine found out about one side's game afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    /// The lowest that the side's chance of winning fell, from 0 to 1.
    pub lowest_chance: f64,
    /// The chance of winning given away, summed over its decisions.
    pub mistakes: f64,
    pub decisions: u32,
}

impl Analysis {
    pub fn of(review: &Review, side: Side) -> Self {
        let own = |&chance: &f64| if side == Side::X { chance } else { 1.0 - chance };
        let (lowest_chance, tally) =
            (review.chances.iter().map(own).fold(1.0, f64::min), &review.sides[side]);
        Self { lowest_chance, mistakes: tally.mistakes, decisions: tally.decisions }
    }
}

impl Facts {
    /// Like [`Self::of`], for a game that counts: see [`SavedGame::counts`].
    pub fn counted(saved: &SavedGame, side: Side) -> Option<Self> {
        Self::of(&saved.game, side, saved.level(), saved.ended?).filter(|_| saved.counts())
    }

    /// Returns `None` if the game has no winner, or the bot played it out.
    pub fn of(game: &Game, side: Side, computer: Option<Level>, ended: Time) -> Option<Self> {
        let winner = game.verdict()?.winner().filter(|_| !game.was_played_out())?;
        let entries = || game.entries().iter().filter(move |entry| entry.finished && entry.play.side == side);
        // Moves that the bot picked at a brisk pace do not count as the player's feats.
        let moves = || entries().flat_map(Entry::own_moves);
        let swaps = moves().filter_map(|mv| match mv.landing {
            Landing::Swap(to) => to.number().checked_sub(mv.from.number()),
            _ => None,
        });
        let walls = entries().flat_map(|entry| {
            entry
                .own_moves()
                .filter_map(Move::rests_on)
                .map(|house| run_through(entry.play.after(), side, house))
        });
        let drowns = |mv: &Move| matches!(mv.landing, Landing::Water { .. });
        let throws: Vec<_> = game.plays().filter(|play| play.kind != PlayKind::Opening).collect();
        let turns = throws.chunk_by(|a, b| a.side == b.side).filter(|turn| turn[0].side == side);
        let enemy = game.board().pieces(side.other());
        Some(Self {
            won: winner == side,
            raced: game.board().winner().is_some(),
            early: play::ended_early(game),
            hinted: game.hints(side) > 0,
            ended,
            rules: game.terms().rules(),
            pieces: game.terms().pieces(),
            computer,
            longest_wall: walls.max().unwrap_or(0),
            longest_streak: turns.map(<[_]>::len).max().unwrap_or(0),
            longest_swap: swaps.max().unwrap_or(0),
            drownings: moves().filter(drowns).count(),
            stayed_dry: !entries().flat_map(|entry| &entry.play.moves).any(drowns),
            enemy_pieces_left: enemy.len(),
            enemy_rear: enemy.lowest(),
        })
    }

    /// Whether the game says something about the player's own skill.
    pub const fn shows_skill(&self) -> bool {
        !self.hinted && self.pieces >= FEWEST_PIECES_FOR_SKILL
    }

    /// The level of the computer that the player beat by their own skill.
    pub fn level_beaten(&self) -> Option<Level> {
        self.computer.filter(|_| self.won && self.shows_skill())
    }
}

/// How many of `side`'s pieces stand in an unbroken run with the one on `house`.
fn run_through(board: Board, side: Side, house: House) -> u8 {
    let held = |other: &House| board.pieces(side).contains(*other);
    let ahead = House::all().filter(|&other| other >= house).take_while(held).count();
    let behind = House::all().rev().filter(|&other| other < house).take_while(held).count();
    (ahead + behind) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Dice, Ending, Phase, Seed, Terms, Verdict};

    #[test]
    fn what_the_bot_picked_is_no_feat_but_its_drowning_is_still_wet() {
        let feats = |mark: &str| {
            let log = format!("o5 0 0 4-9\nx6 0 0 3x9{mark}\nx6 0 0 9-26\nx1 0 0 26~15{mark}\n");
            let over = Phase::Over(Verdict::Won { winner: Side::X, by: Ending::Resignation });
            let (terms, dice) =
                (Terms::new(RuleSet::Pharaohs, 2).unwrap(), Dice { seed: Seed([0; 32]), salt: 1 });
            let facts =
                Facts::of(&Game::restore(terms, dice, Time(0), &log, over).unwrap(), Side::X, None, Time(0))
                    .unwrap();
            (facts.longest_swap, facts.drownings, facts.stayed_dry)
        };
        assert_eq!([feats(""), feats("a")], [(6, 1, false), (0, 0, false)]);
    }
}
