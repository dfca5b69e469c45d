//! `senet verify`.

use std::fs::File;
use std::path::Path;

use anyhow::Context;

use super::text_file;

/// This is enough for tens of thousands of throws, even in UTF-16 and deeply indented.
const LARGEST_RECORD: usize = 16 << 20;

pub(super) fn run(file: &Path) -> anyhow::Result<()> {
    let read = || match file.to_str() {
        Some("-") => text_file::read(std::io::stdin(), LARGEST_RECORD),
        _ => text_file::read(File::open(file)?, LARGEST_RECORD),
    };
    let text = read().with_context(|| format!("cannot read {}", file.display()))?;
    let verified = crate::verify(&text).with_context(|| format!("{} does not verify", file.display()))?;
    let result =
        verified.winner.map_or_else(|| "void".into(), |winner| format!("{winner} won by {}", verified.by));
    match verified.given {
        0 => println!("The record is consistent: the seed gives every throw, and every move is legal."),
        given => println!(
            "The record is of a practice game. Its first {given} throws come from another game, and are NOT proved. \
             The seed gives the rest, and every move is legal."
        ),
    }
    println!("throws:     {}\nresult:     {result}", verified.throws);
    println!("commitment: {}\nsalt:       {}", verified.commitment, verified.salt);
    println!(
        "In Discord, the challenge should show this commitment, and its message id should be this salt."
    );
    Ok(())
}
