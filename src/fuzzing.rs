//! The properties that each parser must have for any input. The fuzzer in `fuzz/` checks them guided by
//! coverage, and the test below checks them on seeded mutations of valid inputs.

use crate::cli::{env_file, protocol, text_file};
use crate::game::{Dice, Game, Phase, Record, Seed, Terms, Thrower, Time};
use crate::rules::{BySide, RuleSet, Side};

/// Runs a parser and returns whether it accepted the input. It panics if a property does not hold.
pub type Check = fn(&[u8]) -> bool;

/// Each parser, with its check and some valid inputs to start from.
pub const PARSERS: [(&str, Check, &[&str]); 6] = [
    ("record", record, &[include_str!("../tests/fixtures/record-1.json")]),
    ("log", log, &["x1 0 0 3-4\nx2t 1 -2 4-6\n", "x2 0 0 3-5\no1 0 0 4x5a\no3cu 5 0\n"]),
    (
        "env",
        env,
        &["# a\nexport DISCORD_TOKEN=\"Bot s3cr3t\" # b\r\nDATABASE_URL='C:\\a b'\n$env:RUST_LOG: info"],
    ),
    (
        "button",
        button,
        &[
            "1:move:9:4:26",
            "1:mistake:9:4:o:2",
            "1:top:month:2:7",
            "1:lesson:kendall:3:21",
            "1:set:pings:true",
        ],
    ),
    (
        "protocol",
        protocol,
        &[
            "moves scarabs .............oo....x.ooxx..x.. x 6",
            "best kendall xoxoxoxoxoxoxo................ o 4 novice",
            "odds pharaohs ....................x....o.xo. x",
        ],
    ),
    (
        "interaction",
        crate::discord::check_interaction,
        &[
            r#"{"id":"1","application_id":"2","token":"t","type":3,"channel_id":"3","user":{"id":"4","username":"a"},
                "context":1,"message":{"id":"5","flags":64},"data":{"custom_id":"1:move:9:4:26"}}"#,
            r#"{"id":"1","application_id":"2","token":"t","type":2,"channel":{"id":"3","type":11,"parent_id":"6"},
                "guild_id":"7","app_permissions":"2048","authorizing_integration_owners":{"0":"7"},"locale":"ru",
                "member":{"nick":"b","permissions":"32","user":{"id":"4","global_name":"a"}},
                "data":{"name":"senet","resolved":{"users":{"8":{"id":"8","bot":false}},"members":{"8":{}}},
                "options":[{"name":"challenge","type":1,"options":[{"name":"opponent","type":6,"value":"8"},
                {"name":"pieces","type":4,"value":3,"focused":true},{"name":"rated","type":5,"value":true}]}]}}"#,
        ],
    ),
];

const LONGEST_ERROR: usize = 400;

fn record(bytes: &[u8]) -> bool {
    let verified = crate::verify(&String::from_utf8_lossy(bytes));
    verified.inspect_err(|flaw| assert!(flaw.to_string().len() < LONGEST_ERROR)).is_ok()
}

/// A game that is restored from any log can be written again, played to its end and recorded.
fn log(bytes: &[u8]) -> bool {
    let log = String::from_utf8_lossy(bytes);
    let restored = RuleSet::ALL.iter().filter_map(|&rules| {
        let (terms, dice) = (Terms::new(rules, 2).ok()?, Dice { seed: Seed([7; 32]), salt: 1 });
        let restore = |log: &str| Game::restore(terms, dice, Time(0), log, Phase::Throwing(Side::X));
        let mut game = restore(&log).ok()?;
        assert!(restore(&game.log()).is_ok_and(|again| again.board() == game.board()));
        while game.verdict().is_none() {
            game.advance(BySide::from_fn(|_| Thrower::Bot), Time(0));
            if let Phase::Choosing(choice) = game.phase() {
                let front = choice.moves().iter().map(|mv| mv.from).max();
                assert!(front.is_some_and(|from| game.choose(from, Time(0)).is_ok()));
            }
        }
        assert!(Record::of(&game, BySide::from_fn(|_| "former".into())).is_some());
        Some(game)
    });
    restored.count() > 0
}

/// No error quotes the token.
/// An id is refused, or is exactly what some button would have.
fn button(bytes: &[u8]) -> bool {
    let custom_id = String::from_utf8_lossy(bytes);
    let press = crate::app::Press::parse(&custom_id);
    press.inspect(|press| assert!(press.to_string() == custom_id && custom_id.len() <= 100)).is_some()
}

fn env(bytes: &[u8]) -> bool {
    let parsed = text_file::read(bytes, 1 << 20).and_then(|text| env_file::parse(&text));
    let is_discreet = |error: String| !error.contains("s3c") && error.len() < LONGEST_ERROR;
    parsed.inspect_err(|problem| assert!(is_discreet(format!("{problem:#}")))).is_ok()
}

/// Every line gets exactly one answer.
fn protocol(bytes: &[u8]) -> bool {
    let (input, mut output) = ([bytes, b"\n"].concat(), Vec::new());
    assert!(protocol::serve(&input[..], &mut output).is_ok());
    let lines = |text: &[u8]| text.split(|&byte| byte == b'\n').count();
    assert_eq!(lines(&output), lines(&input));
    !output.starts_with(b"error")
}

#[cfg(test)]
pub(crate) mod tests {
    use std::cell::Cell;

    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::string::bytes_regex;
    use proptest::test_runner::{RngSeed, TestRunner};

    use super::PARSERS;

    /// What an edit puts in: nothing, any byte, a digit, punctuation, or something that parsers often trip on.
    const INSERTED: &str =
        r#"|(?s-u:.)|[0-9]|[ \n\r\x00"'“#:=+.\[{xo-]|[é𓆣\u{feff}]|31|256|null|-?[0-9]{19,20}"#;

    /// Runs `check` on `cases` copies of the samples, each with up to three small edits, and returns the share
    /// that it accepted. The edits are the same on every run; `SENET_FUZZ=100` tries 100 times as many.
    pub(crate) fn share_of_mutants_accepted(
        samples: &[impl AsRef<str>],
        cases: u32,
        check: impl Fn(&[u8]) -> bool,
    ) -> f64 {
        let cases = cases * std::env::var("SENET_FUZZ").map_or(1, |times| times.parse().unwrap());
        let edit = (any::<Index>(), 0..4_usize, bytes_regex(INSERTED).unwrap());
        let mutants = (0..samples.len(), prop::collection::vec(edit, 1..=3)).prop_map(|(nth, edits)| {
            let mut bytes = samples[nth].as_ref().as_bytes().to_vec();
            for (place, removed, inserted) in edits {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + removed), inserted);
            }
            bytes
        });
        let config = ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(30),
            failure_persistence: None,
            ..Default::default()
        };
        let accepted = Cell::new(0);
        let outcome = TestRunner::new(config).run(&mutants, |mutant| {
            accepted.set(accepted.get() + u32::from(check(&mutant)));
            Ok(())
        });
        outcome.unwrap();
        f64::from(accepted.get()) / f64::from(cases)
    }

    #[test]
    fn every_parser_keeps_its_properties_under_mutation() {
        for (name, check, samples) in PARSERS {
            assert!(samples.iter().any(|sample| check(sample.as_bytes())), "{name}");
            let cases = (2_000_000 / samples[0].len() as u32).min(20_000);
            let accepted = share_of_mutants_accepted(samples, cases, check);
            assert!(0.0 < accepted && accepted < 1.0, "{name}: {accepted}");
        }
    }
}
