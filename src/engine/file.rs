//! The file layout that nets, tables and training checkpoints share: a line of text that names the format and
//! the rules, then little-endian numbers.

use std::io::{self, Read, Write};

use crate::rules::RuleSet;

pub(super) const HEADER_BYTES: usize = 32;
const FLOATS_AT_ONCE: usize = 1024;

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum EngineFileError {
    #[error("it does not begin with \"{0}\" and a rule set")]
    Header(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("it holds a number that is not finite")]
    NotFinite,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) fn write_header(to: &mut impl Write, magic: &str, rules: RuleSet) -> Result<(), EngineFileError> {
    Ok(writeln!(to, "{:width$}", format!("{magic} {rules}"), width = HEADER_BYTES - 1)?)
}

pub(super) fn read_header(from: &mut impl Read, magic: &'static str) -> Result<RuleSet, EngineFileError> {
    let header: [u8; HEADER_BYTES] = read_bytes(from)?;
    let rules = str::from_utf8(&header).ok().and_then(|line| line.strip_prefix(magic)?.strip_prefix(' '));
    rules.and_then(|id| id.trim_end().parse().ok()).ok_or(EngineFileError::Header(magic))
}

pub(super) fn read_bytes<const N: usize>(from: &mut impl Read) -> Result<[u8; N], EngineFileError> {
    let mut bytes = [0; N];
    fill(from, &mut bytes)?;
    Ok(bytes)
}

pub(super) fn write_floats(to: &mut impl Write, floats: &[f32]) -> Result<(), EngineFileError> {
    for chunk in floats.chunks(FLOATS_AT_ONCE) {
        to.write_all(&chunk.iter().flat_map(|float| float.to_le_bytes()).collect::<Vec<u8>>())?;
    }
    Ok(())
}

pub(super) fn read_floats(from: &mut impl Read, floats: &mut [f32]) -> Result<(), EngineFileError> {
    let mut buffer = [[0; 4]; FLOATS_AT_ONCE];
    for chunk in floats.chunks_mut(FLOATS_AT_ONCE) {
        fill(from, buffer[..chunk.len()].as_flattened_mut())?;
        for (float, bytes) in chunk.iter_mut().zip(buffer) {
            *float = f32::from_le_bytes(bytes);
        }
        if !chunk.iter().all(|float| float.is_finite()) {
            return Err(EngineFileError::NotFinite);
        }
    }
    Ok(())
}

fn fill(from: &mut impl Read, bytes: &mut [u8]) -> Result<(), EngineFileError> {
    from.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => EngineFileError::CutShort,
        _ => EngineFileError::Io(error),
    })
}
