//! `senet engine`: one request a line on standard input, one answer a line on standard output.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, bail};

use crate::engine::{self, Level};
use crate::rules::{Board, Choice, Invalid, Outcome, Progress, RuleSet, Side, Throw};

/// This is far more than any request needs. A longer line is refused without being held in memory.
const LONGEST_LINE: usize = 1024;

/// Answers requests until the input ends, or nobody is reading the answers.
pub(super) fn run() -> anyhow::Result<()> {
    match serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("the engine lost its input or output"),
    }
}

pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        if line.pop_if(|last| *last == b'\n').is_none() && line.len() > LONGEST_LINE {
            input.skip_until(b'\n')?;
        }
        match answer(&line) {
            Ok(answer) => writeln!(output, "{answer}")?,
            Err(reason) => writeln!(output, "error {reason}")?,
        }
        output.flush()?;
        line.clear();
    }
    Ok(())
}

fn answer(line: &[u8]) -> anyhow::Result<String> {
    if line.len() > LONGEST_LINE {
        bail!("the line is longer than {LONGEST_LINE} bytes");
    }
    let text = str::from_utf8(line).context("the line is not UTF-8")?;
    let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
    match words[..] {
        ["moves", rules, board, side, throw] => Ok(every_outcome(choice(rules, board, side, throw)?)),
        ["best", rules, board, side, throw] => Ok(pick(Level::Pharaoh, choice(rules, board, side, throw)?)),
        ["best", rules, board, side, throw, level] => {
            Ok(pick(level.parse()?, choice(rules, board, side, throw)?))
        }
        ["odds", rules, board, side] => {
            let (rules, board, side) = position(rules, board, side)?;
            Ok(format!("{:.5}", engine::odds(rules, board, side)))
        }
        ["moves", ..] => bail!("expected: moves RULES BOARD SIDE THROW"),
        ["best", ..] => bail!("expected: best RULES BOARD SIDE THROW [LEVEL]"),
        ["odds", ..] => bail!("expected: odds RULES BOARD SIDE"),
        _ => bail!("a request begins with moves, best or odds"),
    }
}

fn position(rules: &str, board: &str, side: &str) -> Result<(RuleSet, Board, Side), Invalid> {
    let (rules, board): (RuleSet, Board) = (rules.parse()?, board.parse()?);
    rules.check_board(board)?;
    Ok((rules, board, side.parse()?))
}

fn choice(rules: &str, board: &str, side: &str, throw: &str) -> Result<Choice, Invalid> {
    let (rules, board, side) = position(rules, board, side)?;
    let throw: Throw = throw.parse()?;
    rules.check_throw(throw)?;
    Ok(Choice::new(rules, board, side, throw))
}

fn every_outcome(choice: Choice) -> String {
    let mut outcomes = BTreeSet::new();
    choice.for_each_outcome(&mut |outcome| _ = outcomes.insert(notation(outcome)));
    Vec::from_iter(outcomes).join(" ")
}

fn pick(level: Level, choice: Choice) -> String {
    match engine::choose(level, choice, &mut rand::rng()).map(|mv| choice.play(mv)) {
        None => notation(choice.pass()),
        Some(Progress::Done(outcome)) => notation(outcome),
        Some(Progress::Spare(rest)) => pick(level, rest),
    }
}

fn notation(Outcome { board, next }: Outcome) -> String {
    format!("{board}:{}", next.map_or("-", Side::id))
}
