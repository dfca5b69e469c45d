use std::borrow::Cow;
use std::io::{Read, Write};
use std::ops::{Deref, DerefMut};

use super::kernel::Block;
use crate::engine::file::{self, EngineFileError};

/// A dense layer's weights. They are stored in columns of [`LANES`] units, with a row for each input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub rows: usize,
    /// Column after column.
    pub blocks: Blocks,
}

/// Weights that are either borrowed from the binary or owned. Borrowed ones are copied on the first write.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blocks(Cow<'static, [Block]>);

impl Layer {
    #[cfg(feature = "bot")]
    pub(crate) fn zero(rows: usize, units: usize) -> Self {
        Self { rows, blocks: Blocks::zero(rows * (units / super::LANES)) }
    }

    #[inline]
    pub(crate) fn columns(&self) -> impl ExactSizeIterator<Item = &[Block]> {
        self.blocks.chunks_exact(self.rows)
    }

    pub(crate) fn write(&self, to: &mut impl Write) -> Result<(), EngineFileError> {
        self.blocks.iter().try_for_each(|block| file::write_floats(to, &block.0))
    }

    /// Replaces the weights with those that [`Self::write`] wrote.
    pub(crate) fn read(&mut self, from: &mut impl Read) -> Result<(), EngineFileError> {
        self.blocks.iter_mut().try_for_each(|block| file::read_floats(from, &mut block.0))
    }
}

impl Blocks {
    pub(super) fn zero(count: usize) -> Self {
        Self(vec![Block::ZERO; count].into())
    }

    pub(super) const fn borrowed(blocks: &'static [Block]) -> Self {
        Self(Cow::Borrowed(blocks))
    }
}

impl Deref for Blocks {
    type Target = [Block];

    #[inline]
    fn deref(&self) -> &[Block] {
        &self.0
    }
}

impl DerefMut for Blocks {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Block] {
        self.0.to_mut()
    }
}
