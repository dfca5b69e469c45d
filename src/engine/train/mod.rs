//! Trains a net, from an exact table and from games against itself.

mod gradient;
mod optimiser;
mod recipe;
mod samples;

use std::io::{Read, Write};

use gradient::Gradient;
use optimiser::Optimiser;
use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use recipe::Recipe;
use samples::{Sample, SelfPlay};

use super::file::{self, EngineFileError};
use super::net::Net;
use super::table::Table;
use super::{Evaluator, dice};
use crate::rules::RuleSet;

const MAGIC: &str = "senet training 1";

/// The share of the run in which the learning rate rises to its peak. It then falls to zero.
const WARM_UP: f32 = 0.02;

/// These and the table fully determine the net that a run makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainingPlan {
    pub rules: RuleSet,
    pub seed: u64,
    pub rounds: u32,
    /// The games of each round.
    pub games: u32,
}

/// A run of training. Stopping it between rounds and reading it back does not change the result,
/// and nor does the number of cores.
#[derive(Debug)]
pub struct Training {
    plan: TrainingPlan,
    rounds_done: u32,
    net: Net,
    optimiser: Optimiser,
}

impl Training {
    /// Begins with random weights.
    pub fn new(plan: TrainingPlan) -> Self {
        let mut net = Net::zero(plan.rules);
        let mut rng = dice::seeded(plan.seed, u64::MAX);
        for (depth, layer) in net.layers.iter_mut().enumerate() {
            let reach = if depth == 0 { 0.05 } else { 0.15 };
            layer.blocks.iter_mut().for_each(|block| block.0.fill_with(|| rng.random_range(-reach..reach)));
        }
        Self { plan, rounds_done: 0, optimiser: Optimiser::new(&net), net }
    }

    pub fn plan(&self) -> TrainingPlan {
        self.plan
    }

    pub fn rounds_done(&self) -> u32 {
        self.rounds_done
    }

    pub fn net(&self) -> &Net {
        &self.net
    }

    /// Plays a round of games on all cores and trains on them. Returns the net's mean absolute error.
    pub fn round(&mut self, table: &Table) -> f32 {
        let (recipe, samples) = (Recipe::of(self.plan.rules), self.samples(table));
        let mut gradient = Gradient::new(&self.net, recipe.batch);
        let mut errors = 0.0;
        for (number, batch) in samples.chunks(recipe.batch).enumerate() {
            errors += gradient.measure(&self.net, batch);
            let done = self.share_done((number * recipe.batch) as f32 / samples.len() as f32);
            self.optimiser.step(
                &mut self.net,
                &gradient.layers,
                recipe.peak_rate * (done / WARM_UP).min(1.0 - done),
            );
        }
        self.rounds_done += 1;
        errors / samples.len() as f32
    }

    fn samples(&self, table: &Table) -> Vec<Sample> {
        // A high λ spreads results back from the end of a game quickly but is noisy, so it falls over the
        // run.
        let lambda = 0.9 - Recipe::of(self.plan.rules).lambda_decay * self.share_done(0.0);
        let self_play = SelfPlay { table, net: &self.net, lambda };
        let rng =
            |game: u32| dice::seeded(self.plan.seed, u64::from(self.rounds_done) << 32 | u64::from(game));
        let games = (0..self.plan.games).into_par_iter();
        let mut samples: Vec<Sample> = games.flat_map_iter(|game| self_play.play(&mut rng(game))).collect();
        samples.shuffle(&mut rng(self.plan.games));
        samples
    }

    fn share_done(&self, of_this_round: f32) -> f32 {
        (self.rounds_done as f32 + of_this_round) / self.plan.rounds as f32
    }

    pub fn write(&self, to: &mut impl Write) -> Result<(), EngineFileError> {
        file::write_header(to, MAGIC, self.net.rules())?;
        to.write_all(&self.plan.seed.to_le_bytes())?;
        to.write_all(
            [self.plan.rounds, self.plan.games, self.rounds_done].map(u32::to_le_bytes).as_flattened(),
        )?;
        self.net.write(to)?;
        self.optimiser.write(to)
    }

    pub fn read(from: &mut impl Read) -> Result<Self, EngineFileError> {
        let rules = file::read_header(from, MAGIC)?;
        let seed = u64::from_le_bytes(file::read_bytes(from)?);
        let mut count = || file::read_bytes(from).map(u32::from_le_bytes);
        let (rounds, games, rounds_done) = (count()?, count()?, count()?);
        let net = Net::read(from)?;
        let optimiser = Optimiser::read(&net, from)?;
        Ok(Self { plan: TrainingPlan { rules, seed, rounds, games }, rounds_done, net, optimiser })
    }
}
