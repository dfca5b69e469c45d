//! `senet solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{files, memory, progress_bar};
use crate::engine::Evaluator;
use crate::engine::table::{Sweep, Table};
use crate::rules::{RuleSet, Side};

const BAR_STEPS: u64 = 1000;

#[derive(Debug, clap::Args)]
pub(crate) struct SolveArguments {
    /// pharaohs, scarabs or kendall
    rules: RuleSet,
    /// The most pieces a side; three take some seconds, four a 3 GB table and far longer
    pieces: u8,
    /// Keep the table here, for `train` and `duel`
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl SolveArguments {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        self.out.as_deref().map(files::check_writable).transpose()?;
        let bar = progress_bar(BAR_STEPS);
        let table = Table::solve(self.rules, self.pieces, memory::available(), |sweep| {
            let Sweep { pieces: (more, fewer), number, change, done } = sweep;
            bar.set_position((done * BAR_STEPS as f64) as u64);
            bar.set_message(format!("{more} against {fewer}, sweep {number}, largest change {change:.1e}"));
        });
        bar.finish_and_clear();
        let table = table?;
        if let Some(path) = &self.out {
            files::write(path, |file| table.write(file))?;
        }

        let mut out = io::stdout().lock();
        writeln!(out, "pieces  chance of x, to throw in the starting layout")?;
        for pieces in 1..=self.pieces {
            writeln!(out, "{pieces:>6}  {:.5}", table.chance(self.rules.start(pieces)?, Side::X))?;
        }
        Ok(())
    }
}
