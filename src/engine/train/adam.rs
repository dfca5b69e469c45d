//! Adam: each weight steps by its recent mean slope over its recent root-mean-square slope.

use std::io::{Read, Write};

use crate::engine::Evaluator;
use crate::engine::file::FileError;
use crate::engine::net::{HIDDEN, LANES, Layer, Net};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Added to every slope. It keeps the averages of an unused weight from becoming subnormal, which
/// is very slow on some processors, and the divisor from being zero.
const FLOOR: f32 = 1e-12;

#[derive(Debug)]
pub struct Adam {
    means: [Layer; HIDDEN + 1],
    squares: [Layer; HIDDEN + 1],
}

impl Adam {
    pub fn new(net: &Net) -> Self {
        let zero = || Net::zero(net.rules()).layers;
        Self { means: zero(), squares: zero() }
    }

    pub fn step(&mut self, net: &mut Net, gradient: &[Layer], rate: f32) {
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weights, slopes), (means, squares)) in net.layers.iter_mut().zip(gradient).zip(averages) {
            let averages = means.blocks.iter_mut().zip(&mut squares.blocks);
            for ((weight, slope), (mean, square)) in
                weights.blocks.iter_mut().zip(&slopes.blocks).zip(averages)
            {
                for lane in 0..LANES {
                    let slope = slope.0[lane] + FLOOR;
                    mean.0[lane] += (1.0 - MEAN_DECAY) * (slope - mean.0[lane]);
                    square.0[lane] += (1.0 - SQUARE_DECAY) * (slope * slope - square.0[lane]);
                    weight.0[lane] -= rate * mean.0[lane] / (square.0[lane].sqrt() + 1e-5);
                }
            }
        }
    }

    pub fn write(&self, to: &mut impl Write) -> Result<(), FileError> {
        self.means.iter().chain(&self.squares).try_for_each(|layer| layer.write(to))
    }

    pub fn read(net: &Net, from: &mut impl Read) -> Result<Self, FileError> {
        let mut adam = Self::new(net);
        adam.means.iter_mut().chain(&mut adam.squares).try_for_each(|layer| layer.read(from))?;
        Ok(adam)
    }
}
