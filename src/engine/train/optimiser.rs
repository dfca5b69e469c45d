//! Updates the weights: by Muon between the hidden layers, and by Adam in the first and last.
//!
//! Muon (Jordan and others, 2024) orthogonalises a layer's momentum before each step. It learns more from
//! each sample than Adam does, and samples are the main cost here. The first layer's inputs are too sparse
//! for it.

use std::array;
use std::io::{Read, Write};

use crate::engine::Evaluator;
use crate::engine::file::EngineFileError;
use crate::engine::net::{Block, HIDDEN, Kernel, LANES, Layer, Net, Term};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// This is added to every gradient, to keep the averages of an unused weight from becoming subnormal, which
/// is very slow on some processors.
const FLOOR: f32 = 1e-12;
/// Keeps divisors from being zero.
const EPSILON: f32 = 1e-5;
/// The root-mean-square of a step of Muon, at a rate of one.
const MUON_STEP: f32 = 0.4;
/// Keeps weights from drifting so large that a step no longer matters.
const WEIGHT_DECAY: f32 = 0.01;

/// Running averages of every weight's gradient, and of its square.
#[derive(Debug)]
pub(super) struct Optimiser {
    means: [Layer; HIDDEN + 1],
    squares: [Layer; HIDDEN + 1],
}

impl Optimiser {
    pub(super) fn new(net: &Net) -> Self {
        let zero = || Net::zero(net.rules()).layers;
        Self { means: zero(), squares: zero() }
    }

    pub(super) fn step(&mut self, net: &mut Net, gradient: &[Layer], rate: f32) {
        for (depth, (layer, slopes)) in net.layers.iter_mut().zip(gradient).enumerate() {
            let (means, squares) = (&mut self.means[depth].blocks, &mut self.squares[depth].blocks);
            update(means, &slopes.blocks, |mean, slope| mean + (1.0 - MEAN_DECAY) * (slope + FLOOR - mean));
            if depth == 0 || depth == HIDDEN {
                let blend = |square, slope| square + (1.0 - SQUARE_DECAY) * (slope * slope + FLOOR - square);
                update(squares, &slopes.blocks, blend);
                for (weight, (mean, square)) in layer.blocks.iter_mut().zip(means.iter().zip(squares.iter()))
                {
                    for (weight, (mean, square)) in weight.0.iter_mut().zip(mean.0.iter().zip(&square.0)) {
                        *weight -= rate * (mean / (square.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
                    }
                }
            } else {
                let size = MUON_STEP * (layer.rows as f32).sqrt();
                let steps: Vec<Block> = means.chunks(layer.rows).flat_map(orthogonalise).collect();
                update(&mut layer.blocks, &steps, |weight, step| {
                    weight - rate * (size * step + WEIGHT_DECAY * weight)
                });
            }
        }
    }

    pub(super) fn write(&self, to: &mut impl Write) -> Result<(), EngineFileError> {
        self.means.iter().chain(&self.squares).try_for_each(|layer| layer.write(to))
    }

    pub(super) fn read(net: &Net, from: &mut impl Read) -> Result<Self, EngineFileError> {
        let mut optimiser = Self::new(net);
        optimiser.means.iter_mut().chain(&mut optimiser.squares).try_for_each(|layer| layer.read(from))?;
        Ok(optimiser)
    }
}

/// Sets each number of `blocks` to `rule(number, the matching number of others)`.
fn update(blocks: &mut [Block], others: &[Block], rule: impl Fn(f32, f32) -> f32) {
    for (block, other) in blocks.iter_mut().zip(others) {
        block.0.iter_mut().zip(&other.0).for_each(|(number, &other)| *number = rule(*number, other));
    }
}

/// Brings every singular value of `matrix` near to one, by Newton-Schulz iteration with Muon's
/// coefficients.
fn orthogonalise(matrix: &[Block]) -> Vec<Block> {
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
    let norm = matrix.iter().flat_map(|row| row.0).map(|number| number * number).sum::<f32>().sqrt();
    let mut matrix: Vec<Block> =
        matrix.iter().map(|row| Block(row.0.map(|it| it / (norm + EPSILON)))).collect();
    for _ in 0..5 {
        let gram = gram(&matrix);
        let mut factor = multiply(&gram, &gram);
        update(&mut factor, &gram, |squared, plain| COEFFICIENTS[2] * squared + COEFFICIENTS[1] * plain);
        factor.iter_mut().enumerate().for_each(|(lane, row)| row.0[lane] += COEFFICIENTS[0]);
        matrix = multiply(&matrix, &factor);
    }
    matrix
}

/// The transpose of `matrix`, times `matrix`.
fn gram(matrix: &[Block]) -> Vec<Block> {
    let column =
        |lane: usize| matrix.iter().zip(0..).map(move |(block, row)| Term { row, scale: block.0[lane] });
    (0..LANES).map(|lane| Kernel::detect().weighted_sum(matrix, &column(lane).collect::<Vec<_>>())).collect()
}

fn multiply(matrix: &[Block], square: &[Block]) -> Vec<Block> {
    let terms =
        |block: &Block| array::from_fn::<_, LANES, _>(|row| Term { row: row as u32, scale: block.0[row] });
    matrix.iter().map(|block| Kernel::detect().weighted_sum(square, &terms(block))).collect()
}
