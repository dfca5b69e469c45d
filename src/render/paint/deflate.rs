//! A zlib compressor for pictures made of flat colour, on which it is faster than a general one and
//! packs tighter; `benches/render.rs` compares them.
//!
//! Nearly every run of pixels repeats the pixel before it or the row above, so those two places are
//! tried first, and one remembered place only when neither will do. RFC 1951 defines the output.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const SHORTEST_MATCH: usize = 3;
const LONGEST_MATCH: usize = 258;
const FURTHEST_MATCH: usize = 32_768;
/// A near match of this length is not worth trying to better.
const GOOD_MATCH: usize = 16;
const HASH_BITS: u32 = 14;

const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;
const LONGEST_CODE: u8 = 15;

/// A byte, or with a distance, a length to copy from that far back.
#[derive(Clone, Copy)]
struct Token {
    value: u16,
    distance: u16,
}

/// `data`, whose rows are `stride` bytes long, as a zlib stream.
pub fn compress(data: &[u8], stride: usize) -> Vec<u8> {
    let tokens = tokenize(data, stride);
    let (mut symbol_counts, mut distance_counts) = ([0; SYMBOLS], [0; DISTANCES]);
    symbol_counts[END_OF_BLOCK] = 1;
    for token in &tokens {
        if token.distance == 0 {
            symbol_counts[usize::from(token.value)] += 1;
        } else {
            symbol_counts[length_symbol(token.value).symbol] += 1;
            distance_counts[distance_symbol(token.distance).symbol] += 1;
        }
    }
    let (symbols, distances) = (Code::for_counts(symbol_counts), Code::for_counts(distance_counts));

    let mut bits = Bits { bytes: Vec::with_capacity(tokens.len() * 2), pending: 0, count: 0 };
    write_header(&mut bits, symbols.lengths.iter().chain(&distances.lengths));
    for token in tokens {
        if token.distance == 0 {
            symbols.write(&mut bits, Banded::alone(token.value.into()));
        } else {
            symbols.write(&mut bits, length_symbol(token.value));
            distances.write(&mut bits, distance_symbol(token.distance));
        }
    }
    symbols.write(&mut bits, Banded::alone(END_OF_BLOCK));
    let mut stream = bits.finish();
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

fn tokenize(data: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 8);
    let mut last_seen = vec![0_u32; 1 << HASH_BITS];
    let mut at = 0;
    while let Some(&byte) = data.get(at) {
        let ahead = &data[at..data.len().min(at + LONGEST_MATCH)];
        let matching = |distance: usize| match at.checked_sub(distance) {
            Some(from) if (1..=FURTHEST_MATCH).contains(&distance) => {
                (common_length(&data[from..], ahead), distance)
            }
            _ => (0, 0),
        };
        let longer =
            |best: (usize, usize), other: (usize, usize)| if other.0 > best.0 { other } else { best };
        let mut best = longer(matching(1), matching(stride));
        if let (..GOOD_MATCH, Some(&next)) = (best.0, ahead.first_chunk()) {
            let slot = &mut last_seen
                [(u32::from_le_bytes(next).wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS)) as usize];
            let far = matching(at - *slot as usize);
            // A far distance costs more bits than one byte saves.
            best = if far.0 > best.0.max(SHORTEST_MATCH - 1) + 1 { far } else { best };
            *slot = at as u32;
        }
        let (length, distance) = if best.0 < SHORTEST_MATCH { (1, 0) } else { best };
        tokens.push(Token {
            value: if distance == 0 { byte.into() } else { length as u16 },
            distance: distance as u16,
        });
        at += length;
    }
    tokens
}

/// How many bytes of `ahead` repeat `earlier`, which is at least as long.
#[inline]
fn common_length(earlier: &[u8], ahead: &[u8]) -> usize {
    let (words, rest) = ahead.as_chunks::<8>();
    for (index, (word, old)) in words.iter().zip(earlier.as_chunks().0).enumerate() {
        let difference = u64::from_le_bytes(*word) ^ u64::from_le_bytes(*old);
        if difference != 0 {
            return index * 8 + difference.trailing_zeros() as usize / 8;
        }
    }
    let whole = words.len() * 8;
    whole + rest.iter().zip(&earlier[whole..]).take_while(|(new, old)| new == old).count()
}

/// A symbol that stands for a band of numbers, and the place in that band.
#[derive(Clone, Copy)]
struct Banded {
    symbol: usize,
    extra: u32,
    extra_bits: u32,
}

impl Banded {
    const fn alone(symbol: usize) -> Self {
        Self { symbol, extra: 0, extra_bits: 0 }
    }

    /// Bands double in width after every `1 << steps` symbols.
    #[inline]
    fn of(offset: u16, steps: u32) -> Self {
        let offset = u32::from(offset);
        let extra_bits = (offset | 1).ilog2().saturating_sub(steps);
        let symbol = (extra_bits << steps) + (offset >> extra_bits);
        Self { symbol: symbol as usize, extra: offset & ((1 << extra_bits) - 1), extra_bits }
    }
}

#[inline]
fn length_symbol(length: u16) -> Banded {
    if usize::from(length) == LONGEST_MATCH {
        return Banded::alone(SYMBOLS - 1);
    }
    let band = Banded::of(length - SHORTEST_MATCH as u16, 2);
    Banded { symbol: END_OF_BLOCK + 1 + band.symbol, ..band }
}

#[inline]
fn distance_symbol(distance: u16) -> Banded {
    Banded::of(distance - 1, 1)
}

/// A canonical Huffman code.
struct Code<const N: usize> {
    lengths: [u8; N],
    /// Reversed, since deflate packs a code from its first bit.
    words: [u16; N],
}

impl<const N: usize> Code<N> {
    fn for_counts(counts: [u32; N]) -> Self {
        // Every symbol gets a code, and the rarest are counted higher until none is too long.
        let mut floor = 1;
        let lengths = loop {
            let lengths = huffman_lengths(counts.map(|count| count.max(floor)));
            if lengths.iter().all(|&length| length <= LONGEST_CODE) {
                break lengths;
            }
            floor *= 4;
        };
        let (mut words, mut next) = ([0; N], 0_u32);
        for length in 1..=LONGEST_CODE {
            for symbol in (0..N).filter(|&symbol| lengths[symbol] == length) {
                words[symbol] = (next as u16).reverse_bits() >> (16 - length);
                next += 1;
            }
            next <<= 1;
        }
        Self { lengths, words }
    }

    #[inline]
    fn write(&self, bits: &mut Bits, Banded { symbol, extra, extra_bits }: Banded) {
        let length = u32::from(self.lengths[symbol]);
        bits.write(u32::from(self.words[symbol]) | extra << length, length + extra_bits);
    }
}

fn huffman_lengths<const N: usize>(counts: [u32; N]) -> [u8; N] {
    let mut lightest: BinaryHeap<_> = counts.into_iter().zip(0..).map(Reverse).collect();
    let mut parents = vec![None; N];
    while let (Some(Reverse((one, left))), Some(Reverse((other, right)))) = (lightest.pop(), lightest.pop()) {
        let joined: usize = parents.len();
        (parents[left], parents[right]) = (Some(joined), Some(joined));
        parents.push(None);
        lightest.push(Reverse((one + other, joined)));
    }
    std::array::from_fn(|symbol| std::iter::successors(parents[symbol], |&node| parents[node]).count() as u8)
}

/// The zlib header and that of the one block, which spends four plain bits on each code's length.
fn write_header<'a>(bits: &mut Bits, lengths: impl Iterator<Item = &'a u8>) {
    const REPEAT_CODES: u32 = 3;
    const LENGTH_CODES: u32 = 16;
    bits.write(0x0178, 16);
    bits.write(0b101, 3); // the last block, with codes of its own
    bits.write(SYMBOLS as u32 - 257, 5);
    bits.write(DISTANCES as u32 - 1, 5);
    bits.write(REPEAT_CODES + LENGTH_CODES - 4, 4);
    (0..REPEAT_CODES).for_each(|_| bits.write(0, 3));
    (0..LENGTH_CODES).for_each(|_| bits.write(4, 3));
    lengths.for_each(|length| bits.write((length.reverse_bits() >> 4).into(), 4));
}

struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    #[inline]
    fn write(&mut self, value: u32, count: u32) {
        self.pending |= u64::from(value) << self.count;
        self.count += count;
        if self.count >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// An independent decoder is the judge.
    fn assert_round_trip(data: &[u8], stride: usize) {
        let unpacked = miniz_oxide::inflate::decompress_to_vec_zlib(&compress(data, stride)).unwrap();
        assert!(unpacked == data, "{} bytes with a stride of {stride}", data.len());
    }

    #[test]
    fn runs_and_repeats_of_every_length_and_distance_come_back() {
        let mut rng = StdRng::seed_from_u64(1);
        for size in [0, 1, 2, 3, 4, 9, 258, 259, 1000, 300_000] {
            for stride in [0, 1, 7, 1201, 32_768, 32_769] {
                let mut data = Vec::new();
                while data.len() < size {
                    let distance = [1, stride, rng.random_range(1..40_000)][rng.random_range(0..3)];
                    let longest = if rng.random_bool(0.1) { 600 } else { 12 };
                    data.push(rng.random());
                    for _ in 0..rng.random_range(0..longest) {
                        data.push(*data.get(data.len().wrapping_sub(distance)).unwrap_or(&0));
                    }
                }
                assert_round_trip(&data[..size], stride);
            }
        }
    }

    #[test]
    fn no_code_is_longer_than_deflate_allows_however_uneven_the_counts() {
        let code = Code::<DISTANCES>::for_counts(std::array::from_fn(|symbol| 1 << symbol));
        let space: u32 = code.lengths.iter().map(|&length| 1 << (LONGEST_CODE - length)).sum();
        assert_eq!(space, 1 << LONGEST_CODE);
    }
}
