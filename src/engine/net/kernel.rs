//! The sparse matrix product in which a net spends nearly all its time, in play and in training.

/// How many units are worked on together: as many as eight AVX registers hold.
pub(crate) const LANES: usize = 64;

/// One number for each of [`LANES`] units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Block(pub [f32; LANES]);

impl Block {
    pub const ZERO: Self = Self([0.0; LANES]);
}

/// One term of a weighted sum: the index of a row, and the factor to multiply it by.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Term {
    pub row: u32,
    pub scale: f32,
}

/// The instruction set used to add up rows. Every kernel adds in the same order and none uses fused
/// multiply-add, so their results agree to the last bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

/// This is private, so that nobody can select instructions that the processor lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Kernel {
    /// The kernels that this processor can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let candidates = [
            (true, Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx"), Instructions::Avx),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt"), Instructions::Avx512),
        ];
        candidates.into_iter().filter(|&(runs, _)| runs).map(|(_, instructions)| Self(instructions))
    }

    /// The fastest kernel that this processor can run.
    pub fn detect() -> Self {
        Self::available().last().unwrap_or(Self(Instructions::Portable))
    }

    /// The sum of each term's row times its scale.
    #[inline]
    #[allow(unsafe_code)]
    pub fn weighted_sum(self, rows: &[Block], terms: &[Term]) -> Block {
        match self.0 {
            Instructions::Portable => portable_sum(rows, terms),
            // SAFETY: only `available` makes these variants, and only on a processor that runs them.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx => unsafe { x86::avx_sum(rows, terms) },
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::avx512_sum(rows, terms) },
        }
    }

    /// Rectifies the weighted sum: writes its positive lanes to `active`, numbered from `first_row`,
    /// and returns how many there are. `active` must have room for a whole block.
    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn relu(self, rows: &[Block], terms: &[Term], first_row: u32, active: &mut [Term]) -> usize {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Instructions::Avx512 {
            // SAFETY: as in `weighted_sum`.
            return unsafe { x86::avx512_relu(rows, terms, first_row, active) };
        }
        let mut count = 0;
        for (&scale, row) in self.weighted_sum(rows, terms).0.iter().zip(first_row..) {
            // Write every lane and advance only past positive ones, because a branch would be mispredicted.
            active[count] = Term { row, scale };
            count += usize::from(scale > 0.0);
        }
        count
    }
}

fn portable_sum(rows: &[Block], terms: &[Term]) -> Block {
    let mut sum = Block::ZERO;
    for term in terms {
        for (sum, weight) in sum.0.iter_mut().zip(&rows[term.row as usize].0) {
            *sum += term.scale * weight;
        }
    }
    sum
}

/// The additions are unrolled by hand, so that the sums stay in registers even in unoptimised builds.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, clippy::wildcard_imports)]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Block, LANES, Term};

    type Eights = [__m256; LANES / 8];
    type Sixteens = [__m512; LANES / 16];

    #[target_feature(enable = "avx")]
    pub(super) fn avx_sum(rows: &[Block], terms: &[Term]) -> Block {
        let mut sums = [_mm256_setzero_ps(); LANES / 8];
        for term in terms {
            // SAFETY: both types are the same 64 floats, and any bits are valid in either.
            let row = unsafe { transmute::<Block, Eights>(rows[term.row as usize]) };
            let scale = _mm256_set1_ps(term.scale);
            let add = |part: usize| _mm256_add_ps(sums[part], _mm256_mul_ps(scale, row[part]));
            sums = [add(0), add(1), add(2), add(3), add(4), add(5), add(6), add(7)];
        }
        // SAFETY: as above.
        unsafe { transmute::<Eights, Block>(sums) }
    }

    #[target_feature(enable = "avx512f")]
    pub(super) fn avx512_sum(rows: &[Block], terms: &[Term]) -> Block {
        // SAFETY: as in `avx_sum`.
        unsafe { transmute::<Sixteens, Block>(avx512_parts(rows, terms)) }
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    fn avx512_parts(rows: &[Block], terms: &[Term]) -> Sixteens {
        let mut sums = [_mm512_setzero_ps(); LANES / 16];
        for term in terms {
            // SAFETY: as in `avx_sum`.
            let row = unsafe { transmute::<Block, Sixteens>(rows[term.row as usize]) };
            let scale = _mm512_set1_ps(term.scale);
            let add = |part: usize| _mm512_add_ps(sums[part], _mm512_mul_ps(scale, row[part]));
            sums = [add(0), add(1), add(2), add(3)];
        }
        sums
    }

    #[target_feature(enable = "avx512f,popcnt")]
    pub(super) fn avx512_relu(rows: &[Block], terms: &[Term], first_row: u32, active: &mut [Term]) -> usize {
        let lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        // These permutations interleave rows with scales, to match the memory layout of `Term`.
        let first_half = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        let second_half = _mm512_add_epi32(first_half, _mm512_set1_epi32(8));
        let mut count = 0;
        for (sums, row) in avx512_parts(rows, terms).into_iter().zip((first_row..).step_by(16)) {
            let above = _mm512_cmp_ps_mask::<_CMP_GT_OQ>(sums, _mm512_setzero_ps());
            let rows =
                _mm512_maskz_compress_epi32(above, _mm512_add_epi32(lanes, _mm512_set1_epi32(row as i32)));
            let scales = _mm512_maskz_compress_epi32(above, _mm512_castps_si512(sums));
            let halves = [
                _mm512_permutex2var_epi32(rows, first_half, scales),
                _mm512_permutex2var_epi32(rows, second_half, scales),
            ];
            // SAFETY: a term is a `u32` and then an `f32`, and any bits are valid in either.
            active[count..count + 16]
                .copy_from_slice(&unsafe { transmute::<[__m512i; 2], [Term; 16]>(halves) });
            count += above.count_ones() as usize;
        }
        count
    }
}
