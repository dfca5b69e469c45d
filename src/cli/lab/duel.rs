//! `senet duel`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use clap::value_parser;

use super::{files, progress_bar};
use crate::engine::duel::{Contestant, Duel, DuelReport, Estimate, MOST_THROWS, Referee};
use crate::rules::RuleSet;

#[derive(Debug, clap::Args)]
pub(crate) struct DuelArguments {
    /// pharaohs, scarabs or kendall
    rules: RuleSet,
    /// Who is measured: random, novice, scribe, vizier or pharaoh
    player: Contestant,
    /// Against whom
    opponent: Contestant,
    /// Pieces a side
    #[arg(long, default_value_t = 5)]
    pieces: u8,
    /// An even number: each run of dice is played twice, with the sides exchanged
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(4..=100_000_000))]
    games: u64,
    /// The same seed plays the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Grade the player's moves, and `odds`, by a table from `senet solve --out`
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Where no table reaches, grade the moves by a search this many throws deep
    #[arg(long, value_name = "DEPTH", conflicts_with = "table", value_parser = value_parser!(u8).range(1..=6))]
    referee: Option<u8>,
}

impl DuelArguments {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Self { rules, player, opponent, pieces, games, seed, .. } = self;
        ensure!(games % 2 == 0, "games are played in pairs, and {games} is odd");
        let duel = Duel { rules, start: rules.start(pieces)?, player, opponent, seed };
        let table = self.table.map(|path| files::read_table(&path, rules)).transpose()?;
        if let Some(table) = &table {
            ensure!(
                table.covers(duel.start),
                "the table goes only to {} a side, not {pieces}",
                table.pieces()
            );
        }
        let referee = table.as_ref().map(Referee::Table).or(self.referee.map(Referee::Search));

        let bar = progress_bar(games / 2);
        let report = duel.run(games / 2, referee, || bar.inc(1));
        bar.finish_and_clear();

        let mut out = io::stdout().lock();
        writeln!(out, "{player} against {opponent}: {rules}, {pieces} a side, with 95% intervals")?;
        Ok(print(&report, &mut out)?)
    }
}

fn print(report: &DuelReport, out: &mut impl Write) -> io::Result<()> {
    let lines = [
        ("wins, per cent", report.wins, 100.0, 2, "games"),
        ("throws a game", report.throws, 1.0, 1, "games"),
        ("points lost", report.loss, 100.0, 4, "decisions"),
        ("error of odds, points", report.odds_error, 100.0, 3, "positions"),
    ];
    for (name, estimate, scale, decimals, unit) in lines {
        if let Some(Estimate { mean, margin, cases }) = estimate {
            let (mean, margin) = (mean * scale, margin * scale);
            writeln!(out, "{name:<22} {mean:.decimals$} ± {margin:.decimals$} over {cases} {unit}")?;
        }
    }
    let stopped = if report.longest_game == MOST_THROWS { ", stopped and counted as half a win" } else { "" };
    writeln!(out, "{:<22} {} throws{stopped}", "longest game", report.longest_game)
}
