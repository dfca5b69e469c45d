//! A zlib compressor for pictures made of flat colour, on which it is faster than a general one and
//! packs tighter; `benches/render.rs` compares them.
//!
//! Nearly every run of pixels repeats the pixel before it or the row above, so those two matches are tried
//! first. Only if neither is long does it try one entry of a hash table. RFC 1951 defines the output.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

const SHORTEST_MATCH: usize = 3;
const LONGEST_MATCH: usize = 258;
const FURTHEST_MATCH: usize = 32_768;
/// This many bytes are compared at once. After a nearby match of this length, the hash table is skipped.
const COMPARED: usize = size_of::<u128>();
const HASH_BITS: u32 = 13;

const BYTES: usize = 256;
const VALUES: usize = BYTES + LONGEST_MATCH + 1;
const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;
/// The distance symbol of a literal, which is written as no bits at all.
const NO_DISTANCE: usize = DISTANCES;
const LONGEST_CODE: u8 = 15;
/// These two sizes are in bytes.
const LONGEST_TOKEN: usize = 6;
const LONGEST_HEADER: usize = 256;

/// A literal byte, or a match: a length to copy from some distance back.
#[derive(Clone, Copy)]
struct Token {
    /// A literal's byte, or [`BYTES`] plus a match's length.
    value: u16,
    /// It is zero for a literal.
    distance: u16,
}

/// Compresses `data`, whose rows are `stride` bytes long, into a zlib stream.
///
/// The processor cannot predict whether a token is a literal or a match, so the loops avoid branching on
/// that.
pub(super) fn compress(data: &[u8], stride: usize) -> Vec<u8> {
    let tokens = tokenize(data, stride);
    let (mut value_counts, mut distance_counts) = ([0; VALUES], [0; DISTANCES + 1]);
    for token in &tokens {
        value_counts[usize::from(token.value)] += 1;
        distance_counts[distance_symbol(token.distance).symbol] += 1;
    }
    let mut symbol_counts = [0; SYMBOLS];
    symbol_counts[END_OF_BLOCK] = 1;
    for (value, count) in value_counts.into_iter().enumerate() {
        symbol_counts[value_symbol(value).symbol] += count;
    }
    let symbols = Code::for_counts(symbol_counts);
    let distances = Code::<DISTANCES>::for_counts(std::array::from_fn(|symbol| distance_counts[symbol]));
    let value_words: [Word; VALUES] = std::array::from_fn(|value| {
        let banded = value_symbol(value);
        symbols.word(banded.symbol).with_extra(banded)
    });
    let distance_words: [Word; DISTANCES + 1] =
        std::array::from_fn(
            |symbol| if symbol == NO_DISTANCE { Word::default() } else { distances.word(symbol) },
        );

    let mut bits = Bits::with_room_for(tokens.len() * LONGEST_TOKEN + LONGEST_HEADER);
    write_header(&mut bits, symbols.lengths.iter().chain(&distances.lengths));
    for token in tokens {
        let (value, banded) = (value_words[usize::from(token.value)], distance_symbol(token.distance));
        let distance = distance_words[banded.symbol].with_extra(banded);
        bits.write(
            u64::from(value.bits) | u64::from(distance.bits) << value.count,
            value.count + distance.count,
        );
    }
    let end = symbols.word(END_OF_BLOCK);
    bits.write(end.bits.into(), end.count);
    let mut stream = bits.finish();
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

fn tokenize(data: &[u8], stride: usize) -> Vec<Token> {
    let literal = |&byte: &u8| Token { value: byte.into(), distance: 0 };
    let word_at = |at: usize| data.get(at..)?.first_chunk().copied().map(u128::from_le_bytes);
    let stride = if (1..=FURTHEST_MATCH).contains(&stride) { stride } else { 1 };
    let mut tokens = Vec::with_capacity(data.len() / 8);
    tokens.extend(data.first().map(literal));
    // The low 16 bits of each hash's last position. A stale entry is harmless, since the bytes are compared.
    let mut last_seen = [0_u16; 1 << HASH_BITS];
    let mut at = tokens.len();
    while let Some(ahead) = word_at(at) {
        let alike = |distance: usize| {
            word_at(at - distance).map_or(0, |earlier| (earlier ^ ahead).trailing_zeros() as usize / 8)
        };
        let in_full =
            |length, distance| if length < COMPARED { length } else { match_length(data, at, distance) };
        let up = if at < stride { 1 } else { stride };
        let (beside, above) = (alike(1), alike(up));
        let (length, distance) = if beside.max(above) == COMPARED {
            let (beside, above) = (in_full(beside, 1), in_full(above, up));
            select_unpredictable(above > beside, (above, up), (beside, 1))
        } else {
            let near = select_unpredictable(above > beside, (above, up), (beside, 1));
            let slot =
                &mut last_seen[((ahead as u32).wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS)) as usize];
            let back = usize::from((at as u16).wrapping_sub(*slot).wrapping_sub(1)) % FURTHEST_MATCH + 1;
            *slot = at as u16;
            let far = in_full(alike(back), back);
            // A far match takes more bits to write, so it must be at least two bytes longer than the near
            // one.
            select_unpredictable(far > near.0.max(SHORTEST_MATCH - 1) + 1, (far, back), near)
        };
        let is_a_match = length >= SHORTEST_MATCH;
        let copy = Token { value: (BYTES + length) as u16, distance: distance as u16 };
        tokens.push(select_unpredictable(is_a_match, copy, literal(&(ahead as u8))));
        at += select_unpredictable(is_a_match, length, 1);
    }
    tokens.extend(data[at..].iter().map(literal));
    tokens
}

/// How many bytes from `at` repeat those at that distance before them.
#[inline(never)]
fn match_length(data: &[u8], at: usize, distance: usize) -> usize {
    let (earlier, ahead) = (&data[at - distance..], &data[at..data.len().min(at + LONGEST_MATCH)]);
    let (words, rest) = ahead.as_chunks::<COMPARED>();
    for (index, (word, old)) in words.iter().zip(earlier.as_chunks().0).enumerate() {
        let difference = u128::from_le_bytes(*word) ^ u128::from_le_bytes(*old);
        if difference != 0 {
            return index * COMPARED + difference.trailing_zeros() as usize / 8;
        }
    }
    let whole = words.len() * COMPARED;
    whole + rest.iter().zip(&earlier[whole..]).take_while(|(new, old)| new == old).count()
}

/// Deflate's form of a length or distance: a symbol for a band of numbers, and extra bits to pick one.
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

fn value_symbol(value: usize) -> Banded {
    match value.checked_sub(BYTES) {
        None => Banded::alone(value),
        Some(LONGEST_MATCH) => Banded::alone(SYMBOLS - 1),
        Some(length) => {
            let band = Banded::of(length.saturating_sub(SHORTEST_MATCH) as u16, 2);
            Banded { symbol: END_OF_BLOCK + 1 + band.symbol, ..band }
        }
    }
}

#[inline]
fn distance_symbol(distance: u16) -> Banded {
    let band = Banded::of(distance.saturating_sub(1), 1);
    Banded { symbol: select_unpredictable(distance == 0, NO_DISTANCE, band.symbol), ..band }
}

/// A code word of `count` bits, which are written lowest first.
#[derive(Clone, Copy, Default)]
struct Word {
    bits: u32,
    count: u32,
}

impl Word {
    #[inline]
    const fn with_extra(self, Banded { extra, extra_bits, .. }: Banded) -> Self {
        Self { bits: self.bits | extra << self.count, count: self.count + extra_bits }
    }
}

/// A canonical Huffman code.
struct Code<const N: usize> {
    lengths: [u8; N],
    /// Each symbol's code with its bits reversed, because deflate writes a code's highest bit first.
    words: [u16; N],
}

impl<const N: usize> Code<N> {
    fn for_counts(counts: [u32; N]) -> Self {
        // Every symbol gets a code. If one is too long, raise the smallest counts and try again.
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

    fn word(&self, symbol: usize) -> Word {
        Word { bits: self.words[symbol].into(), count: self.lengths[symbol].into() }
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

/// Writes the zlib header and the header of the only block, which gives each code's length in four bits.
fn write_header<'a>(bits: &mut Bits, lengths: impl Iterator<Item = &'a u8>) {
    const REPEAT_CODES: u64 = 3;
    const LENGTH_CODES: u64 = 16;
    bits.write(0x0178, 16);
    bits.write(0b101, 3); // the last block, with codes of its own
    bits.write(SYMBOLS as u64 - 257, 5);
    bits.write(DISTANCES as u64 - 1, 5);
    bits.write(REPEAT_CODES + LENGTH_CODES - 4, 4);
    (0..REPEAT_CODES).for_each(|_| bits.write(0, 3));
    (0..LENGTH_CODES).for_each(|_| bits.write(4, 3));
    lengths.for_each(|length| bits.write((length.reverse_bits() >> 4).into(), 4));
}

struct Bits {
    bytes: Vec<u8>,
    /// How many bytes are complete.
    written: usize,
    pending: u64,
    count: u32,
}

impl Bits {
    fn with_room_for(bytes: usize) -> Self {
        Self { bytes: vec![0; bytes + size_of::<u64>()], written: 0, pending: 0, count: 0 }
    }

    /// Appends at most 56 bits. It always stores eight bytes, and the next write overwrites the unused ones.
    #[inline]
    fn write(&mut self, value: u64, count: u32) {
        self.pending |= value << self.count;
        self.count += count;
        self.bytes[self.written..self.written + size_of::<u64>()]
            .copy_from_slice(&self.pending.to_le_bytes());
        self.written += self.count as usize / 8;
        self.pending >>= self.count / 8 * 8;
        self.count %= 8;
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.written + usize::from(self.count > 0));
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
