//! `senet engine`, through the binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const VECTORS: [&str; 3] = [
    include_str!("../vectors/pharaohs.txt"),
    include_str!("../vectors/scarabs.txt"),
    include_str!("../vectors/kendall.txt"),
];
const START: &str = "xoxoxoxoxo....................";

fn engine() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_senet"));
    command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// The lines that the engine answers `input` with.
fn ask(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut engine = engine();
    let (mut stdin, input) = (engine.stdin.take().unwrap(), input.into());
    let writer = std::thread::spawn(move || stdin.write_all(&input).unwrap());
    let output = engine.wait_with_output().unwrap();
    writer.join().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// Requests and their answers, from an independent implementation.
fn vectors() -> impl Iterator<Item = (&'static str, &'static str)> {
    VECTORS.iter().flat_map(|file| file.lines()).map(|line| line.split_once(" => ").unwrap())
}

#[test]
fn moves_match_every_vector() {
    let answers = ask(vectors().map(|(request, _)| request).collect::<Vec<_>>().join("\n"));
    assert_eq!(answers.len(), vectors().count());
    for ((request, expected), answer) in vectors().zip(answers) {
        assert_eq!(answer, expected, "{request}");
    }
}

#[test]
fn every_level_picks_one_of_the_outcomes() {
    let levels = ["", "novice", "scribe", "vizier", "pharaoh"];
    let cases = || vectors().step_by(3).zip(levels.iter().cycle());
    let requests =
        cases().map(|((request, _), level)| format!("{} {level}", request.replace("moves", "best")));
    let answers = ask(requests.collect::<Vec<_>>().join("\n"));
    assert_eq!(answers.len(), cases().count());
    for (((request, outcomes), level), answer) in cases().zip(answers) {
        assert!(outcomes.split(' ').any(|outcome| outcome == answer), "{request} {level}: {answer}");
    }
}

#[test]
fn odds_are_for_the_side_named_and_have_five_decimals() {
    // Any throw takes x off, and o is too far away to matter.
    let board = "o............................x";
    let answers = ask(format!("odds scarabs {board} x\nodds scarabs {board} o\n"));
    assert_eq!(answers[0], "1.00000");
    assert!(answers[1].len() == 7 && answers[1].starts_with("0.00"), "{}", answers[1]);
}

#[test]
fn an_error_names_its_cause_and_the_engine_reads_on() {
    let cases = [
        (String::new(), "begins with moves, best or odds"),
        ("uci".into(), "begins with moves, best or odds"),
        (format!("moves kendall {START} x"), "moves RULES BOARD SIDE THROW"),
        (format!("odds kendall {START} x 1"), "odds RULES BOARD SIDE"),
        (format!("best kendall {START} x 1 novice now"), "THROW [LEVEL]"),
        (format!("best kendall {START} x 1 god"), "the level is one of"),
        (format!("moves chess {START} x 1"), "the rule set is one of"),
        (format!("moves kendall {START} z 1"), "the side is x or o"),
        (format!("moves kendall {START} x 0"), "from 1 to 6"),
        (format!("moves kendall {START} x 6"), "kendall has no throw of 6"),
        (format!("best scarabs {START} x 5"), "scarabs has no throw of 5"),
        ("odds kendall xo x".into(), "30 characters"),
        ("odds kendall xo........................x... x".into(), "house 27"),
        ("odds kendall xx............................ x".into(), "o has no pieces"),
        ("odds scarabs xxxxxxo....................... x".into(), "1 to 5 pieces"),
        ("moves ".repeat(100_000), "longer than 1024 bytes"),
    ];
    let answers = ask(cases.iter().map(|(request, _)| request.clone() + "\n").collect::<String>());
    assert_eq!(answers.len(), cases.len());
    for ((_, cause), answer) in cases.iter().zip(answers) {
        assert!(answer.starts_with("error ") && answer.contains(cause), "{cause}: {answer}");
    }
}

#[test]
fn lines_may_have_a_byte_order_mark_carriage_returns_or_bad_bytes() {
    let request = format!("moves pharaohs {START} x 5");
    let input = [format!("\u{feff}{request}\r\n").as_bytes(), b"\xff\xfe\n", request.as_bytes()].concat();
    let unchanged = format!("{START}:o");
    assert_eq!(ask(input), [&unchanged, "error the line is not UTF-8", &unchanged]);
}

#[test]
fn each_answer_comes_before_the_next_request() {
    let mut engine = engine();
    let mut answers = BufReader::new(engine.stdout.take().unwrap()).lines();
    writeln!(engine.stdin.as_mut().unwrap(), "moves pharaohs {START} o 5").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), format!("{START}:x"));
    drop(engine.stdin.take());
    assert!(engine.wait().unwrap().success());
}
