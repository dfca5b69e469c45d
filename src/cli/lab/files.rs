//! Reading and writing tables, nets and checkpoints, with errors that name the file.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::memory;
use crate::engine::table::Table;
use crate::engine::{EngineFileError, Evaluator};
use crate::rules::RuleSet;

pub(super) fn read<T, E>(
    path: &Path,
    parse: impl FnOnce(&mut BufReader<File>) -> Result<T, E>,
) -> anyhow::Result<T>
where
    anyhow::Error: From<E>,
{
    let parsed = File::open(path).map_err(Into::into).and_then(|file| Ok(parse(&mut BufReader::new(file))?));
    Context::<T, anyhow::Error>::with_context(parsed, || format!("cannot read {}", path.display()))
}

pub(super) fn read_table(path: &Path, rules: RuleSet) -> anyhow::Result<Table> {
    let table = read(path, |file| Table::read(file, memory::available()))?;
    ensure!(table.rules() == rules, "{} is a table for {}, not {rules}", path.display(), table.rules());
    Ok(table)
}

/// Replaces `path` in one step, so that an interruption never leaves half a file there.
pub(super) fn write(
    path: &Path,
    contents: impl FnOnce(&mut BufWriter<File>) -> Result<(), EngineFileError>,
) -> anyhow::Result<()> {
    let attempt = || -> Result<(), EngineFileError> {
        let mut file = BufWriter::new(File::create(draft(path))?);
        contents(&mut file)?;
        file.into_inner().map_err(std::io::Error::from)?.sync_all()?;
        Ok(fs::rename(draft(path), path)?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Checks that `path` can be written, so that a long computation does not fail at its very end.
pub(super) fn check_writable(path: &Path) -> anyhow::Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    let tried = File::create(draft(path)).and_then(|_| fs::remove_file(draft(path)));
    tried.with_context(|| format!("cannot write {}", path.display()))
}

fn draft(path: &Path) -> PathBuf {
    path.with_added_extension("part")
}
