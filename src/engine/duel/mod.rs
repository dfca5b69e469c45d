//! Games between two computer players, to measure their strength.

mod estimate;
mod grade;

use std::str::FromStr;

use estimate::Cluster;
pub use estimate::Estimate;
pub use grade::Referee;
use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Level, choose, dice};
use crate::rules::{Board, BySide, Choice, Move, Play, PlayKind, Progress, RuleSet, Side};

/// A game that lasts this long is stopped, and counts as half a win.
pub const MOST_THROWS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Contestant {
    /// Picks uniformly among the legal moves.
    Random,
    #[strum(transparent)]
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player is one of random, novice, scribe, vizier and pharaoh")]
pub struct UnknownContestant;

/// Pairs of games on the same dice, with the sides exchanged. There are no opening moves and no
/// limit on streaks.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub rules: RuleSet,
    pub start: Board,
    /// The contestant whose results are reported.
    pub player: Contestant,
    pub opponent: Contestant,
    pub seed: u64,
}

/// How the measured player did. A figure with no cases is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DuelReport {
    pub wins: Option<Estimate>,
    /// The throws in a game, of both sides together.
    pub throws: Option<Estimate>,
    pub longest_game: usize,
    /// The chance given away by a throw that offered a choice.
    pub loss: Option<Estimate>,
    /// How far [`super::odds`] was from the table.
    pub odds_error: Option<Estimate>,
}

#[derive(Default)]
struct GamePair {
    wins: Cluster,
    throws: Cluster,
    longest_game: usize,
    loss: Cluster,
    odds_error: Cluster,
}

impl Duel {
    /// Plays `pairs` on all cores, and calls `tick` after each. The referee's table, if it has one,
    /// must cover the start.
    pub fn run(&self, pairs: u64, referee: Option<Referee>, tick: impl Fn() + Sync) -> DuelReport {
        let played = (0..pairs).into_par_iter().map(|number| self.pair(number, referee));
        let pairs: Vec<GamePair> = played.inspect(|_| tick()).collect();
        let estimate = |figure: fn(&GamePair) -> Cluster| Estimate::of(pairs.iter().map(figure));
        DuelReport {
            wins: estimate(|pair| pair.wins),
            throws: estimate(|pair| pair.throws),
            longest_game: pairs.iter().map(|pair| pair.longest_game).max().unwrap_or(0),
            loss: estimate(|pair| pair.loss),
            odds_error: estimate(|pair| pair.odds_error),
        }
    }

    /// Plays one game of the pair `number`: the one in which the measured player has the side `own`.
    pub fn game(&self, number: u64, own: Side) -> Vec<Play> {
        let players = BySide::seen_from(own, self.player, self.opponent);
        let mut dice_rng = dice::seeded(self.seed, 3 * number);
        let mut move_rng = dice::seeded(self.seed, 3 * number + 1 + own as u64);
        let (mut plays, mut board, mut next) = (Vec::new(), self.start, Some(Side::X));
        while let Some(side) = next.filter(|_| plays.len() < MOST_THROWS) {
            let throw = dice::throw(self.rules, &mut dice_rng);
            let mut play =
                Play { side, throw, kind: PlayKind::Thrown, before: board, moves: arrayvec::ArrayVec::new() };
            let mut choice = Choice::new(self.rules, board, side, throw);
            let outcome = loop {
                let Some(mv) = players[side].choose(choice, &mut move_rng) else { break choice.pass() };
                play.moves.push(mv);
                match choice.play(mv) {
                    Progress::Spare(rest) => choice = rest,
                    Progress::Done(outcome) => break outcome,
                }
            };
            plays.push(play);
            (board, next) = (outcome.board, outcome.next);
        }
        plays
    }

    fn pair(&self, number: u64, referee: Option<Referee>) -> GamePair {
        let mut pair = GamePair::default();
        for own in Side::BOTH {
            let plays = self.game(number, own);
            let winner = plays.last().and_then(|play| play.after().winner());
            pair.wins.add(winner.map_or(0.5, |winner| f64::from(winner == own)));
            pair.throws.add(plays.len() as f64);
            pair.longest_game = pair.longest_game.max(plays.len());
            if let Some(referee) = referee {
                referee.grade_moves(self.rules, &plays, own, &mut pair.loss);
                referee.grade_odds(&plays, own, &mut pair.odds_error);
            }
        }
        pair
    }
}

/// Sample positions for tests and benchmarks: every choice among several moves in games between viziers.
pub fn choices(rules: RuleSet, pieces: u8, games: u64, seed: u64) -> Vec<Choice> {
    let player = Contestant::Computer(Level::Vizier);
    let duels = rules.start(pieces).map(|start| Duel { rules, start, player, opponent: player, seed });
    let plays = duels.iter().flat_map(|duel| (0..games).flat_map(|number| duel.game(number, Side::X)));
    let choices = plays.map(|play| Choice::new(rules, play.before, play.side, play.throw));
    choices.filter(|choice| choice.moves().len() > 1).collect()
}

impl Contestant {
    fn choose(self, choice: Choice, rng: &mut impl Rng) -> Option<Move> {
        match self {
            Self::Random => choice.moves().choose(rng).copied(),
            Self::Computer(level) => choose(level, choice, rng),
        }
    }
}

impl FromStr for Contestant {
    type Err = UnknownContestant;

    fn from_str(text: &str) -> Result<Self, UnknownContestant> {
        match text {
            "random" => Ok(Self::Random),
            _ => text.parse().map(Self::Computer).map_err(|_| UnknownContestant),
        }
    }
}
