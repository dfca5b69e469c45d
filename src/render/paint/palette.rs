//! The 256 colours that every picture shares.
//!
//! Pictures are painted straight into palette indices, so there is nothing to quantise before
//! encoding, and a third as many bytes to compress.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

use super::colour::{self, Colour, INK, SHADOW, mix};

/// The index that painting never produces. In a GIF it means "as in the last frame".
pub(crate) const UNPAINTED: u8 = 0;

/// Colours that agree in this many bits of each channel share their nearest index.
const BITS: usize = 6;
const DROPPED: usize = 8 - BITS;

pub(crate) static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

#[derive(Debug)]
pub(crate) struct Palette {
    colours: [[u8; 3]; 256],
    /// A cache of the nearest index for each colour. Threads that race write the same value.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    fn new() -> Self {
        let named_colours: Vec<_> = colour::named_colours().map(|named| named.rgb).collect();
        let grounds = colour::GROUNDS.iter().flat_map(|ramp| [ramp.light, ramp.body, ramp.dark]);
        let shadows = grounds.map(|ground| mix(ground.rgb, SHADOW.rgb, SHADOW.alpha));
        let mut chosen: Vec<_> = named_colours.iter().copied().chain(shadows).collect();
        add_blends(&mut chosen, &named_colours);

        let mut colours = [INK.rgb; 256];
        let nearest: Box<[_]> = (0..1 << (3 * BITS)).map(|_| AtomicU8::new(UNPAINTED)).collect();
        // Go backward, so that a named colour overwrites a blend that falls in the same cache cell.
        for (index, &rgb) in (1..=u8::MAX).zip(&chosen).rev() {
            colours[usize::from(index)] = rgb;
            nearest[cell(rgb)].store(index, Ordering::Relaxed);
        }
        Self { colours, nearest }
    }

    /// Red, green and blue of each index in turn, as PNG and GIF store them.
    pub(crate) fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// The index of the colour nearest to `rgb`.
    #[inline]
    pub(crate) fn index(&self, rgb: [u8; 3]) -> u8 {
        match self.nearest[cell(rgb)].load(Ordering::Relaxed) {
            UNPAINTED => self.search(rgb),
            known => known,
        }
    }

    /// The index left by painting `colour` over `under`.
    #[inline]
    pub(crate) fn blend(&self, under: u8, colour: Colour) -> u8 {
        self.index(mix(self.colours[usize::from(under)], colour.rgb, colour.alpha))
    }

    /// Paints `colour` over a run of pixels.
    #[inline]
    pub(crate) fn paint(&self, run: &mut [u8], colour: Colour) {
        if colour.alpha == u8::MAX {
            run.fill(self.index(colour.rgb));
        } else if let [pixel] = run {
            // Most runs are one pixel of an edge.
            *pixel = self.blend(*pixel, colour);
        } else {
            for alike in run.chunk_by_mut(u8::eq) {
                alike.fill(self.blend(alike[0], colour));
            }
        }
    }

    #[cold]
    fn search(&self, rgb: [u8; 3]) -> u8 {
        // Search from the centre of the cache cell, so that the result is the same for every colour in it.
        let middle = rgb.map(|channel| channel >> DROPPED << DROPPED | 1 << (DROPPED - 1));
        let index = (1..=u8::MAX).min_by_key(|&index| distance(self.colours[usize::from(index)], middle));
        let index = index.unwrap_or(u8::MAX);
        self.nearest[cell(rgb)].store(index, Ordering::Relaxed);
        index
    }
}

/// Fills the rest of the palette with blends of two named colours, for anti-aliased edges. Each step adds the
/// blend that is furthest from every colour chosen so far.
fn add_blends(chosen: &mut Vec<[u8; 3]>, named_colours: &[[u8; 3]]) {
    let pairs =
        named_colours.iter().enumerate().flat_map(|(i, &a)| named_colours[..i].iter().map(move |&b| (a, b)));
    let gap_to = |rgb| chosen.iter().map(|&known| distance(known, rgb)).min().unwrap_or(0);
    let mut blends: Vec<_> = pairs
        .flat_map(|(a, b)| [64, 128, 192].map(|alpha| mix(a, b, alpha)))
        .map(|rgb| (gap_to(rgb), rgb))
        .collect();
    while chosen.len() < usize::from(u8::MAX)
        && let Some(&(_, furthest)) = blends.iter().max_by_key(|(gap, _)| gap)
    {
        chosen.push(furthest);
        for (gap, rgb) in &mut blends {
            *gap = distance(*rgb, furthest).min(*gap);
        }
    }
}

#[inline]
fn cell([red, green, blue]: [u8; 3]) -> usize {
    let top = |channel: u8| usize::from(channel) >> DROPPED;
    top(red) << (2 * BITS) | top(green) << BITS | top(blue)
}

/// The squared distance between two colours, weighted roughly as the eye weighs the channels.
fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    let squared = |i: usize| u32::from(a[i].abs_diff(b[i])).pow(2);
    3 * squared(0) + 4 * squared(1) + 2 * squared(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pigment_is_painted_exactly() {
        for named in colour::named_colours() {
            assert_eq!(PALETTE.colours[usize::from(PALETTE.index(named.rgb))], named.rgb);
        }
    }

    #[test]
    fn no_colour_gets_the_transparent_index() {
        for grey in 0..=u8::MAX {
            assert_ne!(PALETTE.index([grey; 3]), UNPAINTED);
        }
        assert_ne!(PALETTE.index(INK.rgb), UNPAINTED);
    }
}
