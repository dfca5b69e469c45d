//! Backpropagation of the cross-entropy loss. Every product is written as a weighted sum of rows, so that it
//! can run on the net's kernel.

use super::samples::Sample;
use crate::engine::Evaluator;
use crate::engine::net::{Block, HIDDEN, Kernel, LANES, Layer, Net, Term, WIDEST, widths};

/// The gradient of the loss for every weight, with the buffers that computing it needs.
#[derive(Debug)]
pub(super) struct Gradient {
    pub layers: [Layer; HIDDEN + 1],
    kernel: Kernel,
    /// Each layer's nonzero inputs for the current sample.
    inputs: [Vec<Term>; HIDDEN + 1],
    /// For each hidden layer and input row, the samples in which that input was nonzero, with its value.
    uses: [Vec<Vec<Term>>; HIDDEN],
    /// For each hidden layer, the derivative of the loss by each unit, with a row for each sample.
    deltas: [Layer; HIDDEN],
}

impl Gradient {
    /// Allocates buffers for `batch` samples at a time.
    pub(super) fn new(net: &Net, batch: usize) -> Self {
        Self {
            layers: net.layers.clone(),
            kernel: Kernel::detect(),
            inputs: Default::default(),
            uses: std::array::from_fn(|depth| vec![Vec::new(); net.layers[depth].rows]),
            deltas: widths(net.rules()).map(|units| Layer::zero(batch, units)),
        }
    }

    /// Finds the gradient summed over `samples`, and returns the sum of the net's errors on them.
    pub(super) fn measure(&mut self, net: &Net, samples: &[Sample]) -> f32 {
        let transposed: Vec<Layer> = net.layers[1..HIDDEN].iter().map(transpose).collect();
        self.layers[HIDDEN].blocks.fill(Block::ZERO);
        let mut errors = 0.0;
        for (number, sample) in samples.iter().enumerate() {
            let guess = net.forward(sample.board, sample.side, |depth, terms| {
                terms.clone_into(&mut self.inputs[depth]);
            });
            errors += (guess - sample.chance).abs();
            self.backpropagate(net, &transposed, number, guess - sample.chance);
            for (uses, inputs) in self.uses.iter_mut().zip(&self.inputs) {
                for input in inputs {
                    uses[input.row as usize].push(Term { row: number as u32, scale: input.scale });
                }
            }
        }
        for ((layer, deltas), uses) in self.layers.iter_mut().zip(&self.deltas).zip(&mut self.uses) {
            for (slopes, deltas) in layer.blocks.chunks_exact_mut(layer.rows).zip(deltas.columns()) {
                for (slope, uses) in slopes.iter_mut().zip(&*uses) {
                    *slope = self.kernel.weighted_sum(deltas, uses);
                }
            }
            uses.iter_mut().for_each(Vec::clear);
        }
        errors
    }

    /// Passes one sample's error back through the units that were active.
    fn backpropagate(&mut self, net: &Net, transposed: &[Layer], sample: usize, error: f32) {
        for unit in &self.inputs[HIDDEN] {
            self.layers[HIDDEN].blocks[0].0[unit.row as usize] += error * unit.scale;
        }
        let mut slopes = [Block::ZERO; WIDEST / LANES];
        slopes[0].0 = net.layers[HIDDEN].blocks[0].0.map(|weight| error * weight);

        for depth in (0..HIDDEN).rev() {
            let deltas = &mut self.deltas[depth];
            deltas.blocks[sample..].iter_mut().step_by(deltas.rows).for_each(|block| *block = Block::ZERO);
            let width = widths(net.rules())[depth];
            let active = self.inputs[depth + 1].iter().filter(|unit| (unit.row as usize) < width);
            let mut active_deltas = [Term::default(); WIDEST];
            let mut count = 0;
            for unit in active {
                let (column, lane) = (unit.row as usize / LANES, unit.row as usize % LANES);
                let scale = slopes[column].0[lane];
                deltas.blocks[column * deltas.rows + sample].0[lane] = scale;
                active_deltas[count] = Term { row: unit.row, scale };
                count += 1;
            }
            if depth > 0 {
                for (slope, column) in slopes.iter_mut().zip(transposed[depth - 1].columns()) {
                    *slope = self.kernel.weighted_sum(column, &active_deltas[..count]);
                }
            }
        }
    }
}

/// The weights from units back to inputs, without the bias.
fn transpose(layer: &Layer) -> Layer {
    let (inputs, units) = (layer.rows - 1, layer.columns().len() * LANES);
    let mut transposed = Layer::zero(units, inputs);
    for (column, rows) in layer.columns().enumerate() {
        for (input, row) in rows[..inputs].iter().enumerate() {
            let targets = &mut transposed.blocks[input / LANES * units + column * LANES..];
            for (target, &weight) in targets.iter_mut().zip(&row.0) {
                target.0[input % LANES] = weight;
            }
        }
    }
    transposed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::train::{Training, TrainingPlan};
    use crate::rules::{RuleSet, Side};

    #[test]
    fn the_steepest_slope_of_each_layer_matches_a_finite_difference() {
        const NUDGE: f32 = 1e-3;
        let rules = RuleSet::Kendall;
        let net = Training::new(TrainingPlan { rules, seed: 1, rounds: 1, games: 1 }).net;
        let samples =
            [2, 5].map(|pieces| Sample { board: rules.start(pieces).unwrap(), side: Side::O, chance: 1.0 });
        let mut gradient = Gradient::new(&net, 3);
        gradient.measure(&net, &samples);

        for (depth, layer) in gradient.layers.iter().enumerate() {
            let slopes = layer.blocks.iter().flat_map(|block| block.0).enumerate();
            let (weight, slope) = slopes.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
            let loss = |nudge: f32| -> f32 {
                let mut net = net.clone();
                net.layers[depth].blocks[weight / LANES].0[weight % LANES] += nudge;
                samples.iter().map(|sample| -net.chance(sample.board, sample.side).ln()).sum()
            };
            let measured = (loss(NUDGE) - loss(-NUDGE)) / (2.0 * NUDGE);
            assert!((measured / slope - 1.0).abs() < 0.02, "layer {depth}: {slope} against {measured}");
        }
    }
}
