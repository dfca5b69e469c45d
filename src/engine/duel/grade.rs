//! How much a player's moves give away.

use std::collections::HashSet;

use super::estimate::Cluster;
use crate::engine::net::Net;
use crate::engine::table::Table;
use crate::engine::{Evaluator, Search, odds};
use crate::rules::{Choice, Play, Progress, RuleSet, Side};

/// The source of the best moves against which a contestant is graded.
#[derive(Clone, Copy, Debug)]
pub enum Referee<'a> {
    /// An exact table.
    Table(&'a Table),
    /// The embedded net, looking this many throws ahead. It shares the player's blind spots, so it
    /// finds only part of the loss.
    Search(u8),
}

impl Referee<'_> {
    /// Adds to `losses` the chance that `side` gave away on each throw that had more than one outcome.
    pub(super) fn grade_moves(self, rules: RuleSet, plays: &[Play], side: Side, losses: &mut Cluster) {
        for play in plays.iter().filter(|play| play.side == side) {
            let choice = Choice::new(rules, play.before, side, play.throw);
            let mut outcomes = HashSet::new();
            choice.for_each_outcome(&mut |outcome| _ = outcomes.insert(outcome));
            if outcomes.len() > 1 {
                losses.add(match self {
                    Self::Table(table) => loss(&Search::new(table, 0), choice, play),
                    Self::Search(depth) => loss(&Search::new(Net::embedded(rules), depth), choice, play),
                });
            }
        }
    }

    /// Adds to `errors` the error of [`odds`] in each position where `side` threw. It needs an exact table.
    pub(super) fn grade_odds(self, plays: &[Play], side: Side, errors: &mut Cluster) {
        let Self::Table(table) = self else { return };
        for play in plays.iter().filter(|play| play.side == side) {
            let truth = f64::from(table.chance(play.before, side));
            errors.add((odds(table.rules(), play.before, side) - truth).abs());
        }
    }
}

fn loss(referee: &Search<impl Evaluator>, mut choice: Choice, play: &Play) -> f64 {
    let mut loss = 0.0;
    for &played in &play.moves {
        loss += referee.regret(choice, played).map_or(0.0, |(_, cost)| f64::from(cost));
        if let Progress::Spare(rest) = choice.play(played) {
            choice = rest;
        }
    }
    loss
}
