//! A small neural net that estimates the winning chance of a position.

mod embedded;
mod features;
mod kernel;
mod layer;

use std::io::{Read, Write};

#[cfg(feature = "bot")]
pub(super) use kernel::Block;
pub use kernel::Kernel;
pub(super) use kernel::{LANES, Term};
use layer::Blocks;
pub(super) use layer::Layer;

use super::Evaluator;
use super::file::{self, EngineFileError};
use crate::rules::{Board, RuleSet, Side};

const MAGIC: &str = "senet net 1";

pub(super) const HIDDEN: usize = 3;
pub(super) const WIDEST: usize = 512;

/// Room for the units of the widest layer, and one more input for the bias.
const MOST_TERMS: usize = WIDEST + 1;

/// The units of each hidden layer.
pub(super) const fn widths(rules: RuleSet) -> [usize; HIDDEN] {
    match rules {
        RuleSet::Pharaohs | RuleSet::Scarabs => [256, 64, 64],
        // In `kendall` the moves differ least in value, so it takes a larger net to rank them.
        RuleSet::Kendall => [WIDEST, 128, 64],
    }
}

/// One rule set's net: three rectified layers, then a weighted sum that is the log-odds of a win.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    rules: RuleSet,
    kernel: Kernel,
    /// The hidden layers, then the output's weights as a layer of one row.
    pub(super) layers: [Layer; HIDDEN + 1],
}

impl Net {
    pub(super) fn zero(rules: RuleSet) -> Self {
        Self::of_blocks(rules, Blocks::zero)
    }

    /// Builds the layers in order. `take(n)` supplies the next n blocks of weights.
    fn of_blocks(rules: RuleSet, mut take: impl FnMut(usize) -> Blocks) -> Self {
        let widths = widths(rules);
        let layers = std::array::from_fn(|depth| {
            let (rows, units) = match depth {
                // The first layer needs no bias row, because an input for the number of pieces is always on.
                0 => (features::inputs(rules), widths[0]),
                HIDDEN => (1, widths[HIDDEN - 1]),
                _ => (widths[depth - 1] + 1, widths[depth]),
            };
            Layer { rows, blocks: take(rows * (units / LANES)) }
        });
        Self { rules, kernel: Kernel::detect(), layers }
    }

    /// The same net on another kernel, so that tests and benchmarks can compare the kernels.
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    pub fn write(&self, to: &mut impl Write) -> Result<(), EngineFileError> {
        file::write_header(to, MAGIC, self.rules)?;
        self.layers.iter().try_for_each(|layer| layer.write(to))
    }

    pub fn read(from: &mut impl Read) -> Result<Self, EngineFileError> {
        let mut net = Self::zero(file::read_header(from, MAGIC)?);
        net.layers.iter_mut().try_for_each(|layer| layer.read(from))?;
        Ok(net)
    }

    /// The chance that `side`, about to throw, wins. `watch` is called with each layer's depth and its
    /// nonzero inputs, which training needs for backpropagation.
    #[inline]
    pub(super) fn forward(&self, board: Board, side: Side, mut watch: impl FnMut(usize, &[Term])) -> f32 {
        let [mut inputs, mut outputs] =
            [&mut [Term::default(); MOST_TERMS], &mut [Term::default(); MOST_TERMS]];
        let mut count = features::list(self.rules, board, side, inputs);
        for (depth, layer) in self.layers[..HIDDEN].iter().enumerate() {
            if depth > 0 {
                inputs[count] = Term { row: layer.rows as u32 - 1, scale: 1.0 };
                count += 1;
            }
            watch(depth, &inputs[..count]);
            count = self.relu(layer, &inputs[..count], outputs);
            std::mem::swap(&mut inputs, &mut outputs);
        }
        watch(HIDDEN, &inputs[..count]);
        let weights = &self.layers[HIDDEN].blocks[0].0;
        let log_odds: f32 = inputs[..count].iter().map(|unit| unit.scale * weights[unit.row as usize]).sum();
        1.0 / (1.0 + (-log_odds).exp())
    }

    /// Writes the positive outputs of `layer` to `outputs`, and returns how many there are. Most outputs are
    /// zero, and the next layer skips their rows.
    #[inline]
    fn relu(&self, layer: &Layer, inputs: &[Term], outputs: &mut [Term; MOST_TERMS]) -> usize {
        let mut count = 0;
        for (column, first_row) in layer.columns().zip((0..).step_by(LANES)) {
            count += self.kernel.relu(column, inputs, first_row, &mut outputs[count..]);
        }
        count
    }
}

impl Evaluator for Net {
    fn rules(&self) -> RuleSet {
        self.rules
    }

    fn chance(&self, board: Board, side: Side) -> f32 {
        self.forward(board, side, |_, _| ())
    }
}
