//! Reads a text file that a person has saved.

use std::io::Read;

use anyhow::ensure;

/// All of `source` as text, unless it is longer than `most` bytes. It is read as UTF-8, or as UTF-16 if its
/// byte order mark says so. Invalid bytes become U+FFFD.
pub(crate) fn read(source: impl Read, most: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most, "it is larger than {} kB", most / 1024);
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!text.contains('\0'), "it is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8");
    Ok(text.into_owned())
}
