//! Training, and `senet solve`, `train` and `duel` through the binary.

use std::fs;
use std::path::Path;
use std::process::Command;

use senet::engine::Evaluator;
use senet::engine::table::Table;
use senet::engine::train::{Training, TrainingPlan};
use senet::rules::RuleSet::Kendall;

use super::{MEMORY, random_games, two_pieces};

/// What the command printed, or else why it failed.
fn senet(folder: &Path, words: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_senet"))
        .args(words.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_little_training_brings_a_net_nearer_the_truth() {
    let table = two_pieces(Kendall);
    let plays: Vec<_> = random_games(Kendall, 2, 10).flatten().collect();
    let error = |training: &Training| -> f32 {
        plays
            .iter()
            .map(|it| (training.net().chance(it.before, it.side) - table.chance(it.before, it.side)).abs())
            .sum()
    };
    let mut training = Training::new(TrainingPlan { rules: Kendall, seed: 1, rounds: 20, games: 8 });
    let untrained = error(&training);
    for _ in 0..20 {
        training.round(table);
    }
    assert!(error(&training) < 0.75 * untrained, "{} from {untrained}", error(&training));
}

#[test]
fn a_run_that_was_interrupted_makes_the_same_net() {
    let folder = tempfile::tempdir().unwrap();
    let (run, file) = (|words| senet(folder.path(), words), |name| folder.path().join(name));
    assert!(run("solve kendall 1 --out table").unwrap().contains("1  0.51077"));
    run("train kendall --table table --rounds 2 --games 2 --out whole").unwrap();

    let mut training = Training::new(TrainingPlan { rules: Kendall, seed: 1, rounds: 2, games: 2 });
    training.round(&Table::solve(Kendall, 1, MEMORY, |_| ()).unwrap());
    let mut checkpoint = Vec::new();
    training.write(&mut checkpoint).unwrap();
    fs::write(file("resumed.checkpoint"), checkpoint).unwrap();

    let refusal = run("train kendall --table table --out resumed").unwrap_err();
    assert!(refusal.contains("another run (kendall --rounds 2 --games 2 --seed 1)"), "{refusal}");
    run("train kendall --table table --rounds 2 --games 2 --out resumed").unwrap();
    assert!(fs::read(file("whole")).unwrap() == fs::read(file("resumed")).unwrap());
    assert!(!file("resumed.checkpoint").exists());
}

#[test]
fn a_duel_is_the_same_for_the_same_seed() {
    let run = |seed| {
        senet(Path::new("."), &format!("duel scarabs scribe random --games 20 --seed {seed}")).unwrap()
    };
    assert!(run(1).contains("over 20 games"));
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    senet(folder.path(), "solve kendall 1 --out table").unwrap();
    let table = fs::read(folder.path().join("table")).unwrap();
    fs::write(folder.path().join("short"), &table[..100]).unwrap();
    fs::write(folder.path().join("other"), &table[1..]).unwrap();
    fs::write(folder.path().join("damaged"), [&table[..100], &[0xff; 4000]].concat()).unwrap();
    let cases = [
        ("solve kendall 7", "more than memory can hold"),
        ("solve scarabs 6", "1 to 5 pieces"),
        ("solve kendall 1 --out missing/table", "cannot write missing/table"),
        ("duel kendall novice god", "a player is one of"),
        ("duel kendall novice random --games 5", "5 is odd"),
        ("duel kendall novice random --table table", "only to 1 a side, not 5"),
        ("duel scarabs novice random --table table", "a table for kendall, not scarabs"),
        ("train kendall --out net --table missing", "cannot read missing"),
        ("train kendall --out net --table short", "cut short"),
        ("train kendall --out net --table other", "does not begin with \"senet table 1\""),
        ("train kendall --out net --table damaged", "not finite"),
    ];
    for (words, cause) in cases {
        let refusal = senet(folder.path(), words).unwrap_err();
        assert!(refusal.contains(cause), "{words}: {refusal}");
    }
}
