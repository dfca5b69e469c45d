//! How much a player's moves give away.

use std::collections::HashSet;

use super::estimate::Cluster;
use crate::engine::net::Net;
use crate::engine::table::Table;
use crate::engine::{Evaluator, Search, odds};
use crate::rules::{Choice, Play, Progress, RuleSet, Side};

/// Who says what the best move was.
#[derive(Clone, Copy, Debug)]
pub enum Referee<'a> {
    /// The truth.
    Table(&'a Table),
    /// The embedded net, looking this many throws ahead. It shares the player's blind spots, so it
    /// finds only part of the loss.
    Search(u8),
}

impl Referee<'_> {
    /// Adds to `losses` a case for each throw of `side` that could end in more than one way.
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

    /// Adds to `errors` a case for each position in which `side` threw, if the truth is known.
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
