//! The subcommands that need no Discord: `verify`, `backup`, `try`, and the settings behind them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

const RECORD: &str = include_str!("fixtures/record-1.json");

fn senet(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_senet"));
    // No test here gets as far as Discord; if one did, it would find nobody on this port.
    command.args(arguments).current_dir(folder).env_clear().env("DISCORD_API_URL", "http://127.0.0.1:0");
    command
}

/// Runs `senet` in a new folder that holds one file; returns its success and all that it printed.
fn run_beside(name: &str, contents: impl AsRef<[u8]>, arguments: &[&str]) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    let output = senet(folder.path(), arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn verify(record: impl AsRef<[u8]>) -> (bool, String) {
    run_beside("game.json", record, &["verify", "game.json"])
}

#[test]
fn a_record_verifies_however_it_was_saved_again() {
    let parsed: serde_json::Value = serde_json::from_str(RECORD).unwrap();
    let windows = format!("\u{feff}{}", RECORD.replace('\n', "\r\n").replace("  ", "\t"));
    let with_a_new_field = RECORD.replacen('{', r#"{"later": [{}],"#, 1);
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in
        [RECORD.into(), parsed.to_string().into(), with_a_new_field.into(), windows.into_bytes(), utf16]
    {
        let (success, printed) = verify(saved);
        assert!(success, "{printed}");
        assert!(["commitment", "salt"].iter().all(|field| printed.contains(parsed[field].as_str().unwrap())));
    }
}

#[test]
fn an_altered_oversized_or_deeply_nested_record_is_refused_with_the_cause() {
    let refusals = [
        (RECORD.replacen(r#""throw": 1"#, r#""throw": 2"#, 1), "throws[0]: the seed gives a throw of 1"),
        (RECORD[..500].into(), "not a game record: EOF"),
        (" ".repeat(17 << 20), "larger than"),
        ("[".repeat(1 << 20), "not a game record"),
        (format!(r#"{{"format": 1, "later": {}"#, "[".repeat(1 << 20)), "not a game record"),
        (format!(r#"{{"format": "{}"}}"#, "ы".repeat(4 << 20)), "ыы\", expected u64 at line 1"),
    ];
    for (record, cause) in refusals {
        let (success, printed) = verify(record);
        assert!(printed.len() < 400, "{} bytes", printed.len());
        assert!(!success && printed.contains(cause), "{printed}");
    }
    assert!(run_beside("other", "", &["verify", "game.json"]).1.contains("cannot read game.json"));
}

#[test]
fn a_mistake_in_the_settings_is_named_by_line_and_cause_and_never_by_value() {
    let secret = "Zq8_".repeat(8);
    let mistakes = [
        (
            ".env",
            format!("\r\nDISCORD_TOKEN={secret}"),
            ".env, line 2, DISCORD_TOKEN: that looks like the OAuth2 client secret",
        ),
        (
            ".env",
            format!("DISCORD_TOKEN={secret}.a\nDISCORD_TOKEN={secret}.b"),
            "line 2: DISCORD_TOKEN is already set on line 1",
        ),
        (".env", format!("{secret}.a.b"), "line 1: this is not a setting"),
        (".env", format!("DISCORD_TOKN={secret}.a.b"), "line 1: senet has no such setting"),
        (
            ".env",
            format!("DISCORD_TOKEN=a.b.c\nDATABASE_URL=mysql://{secret}"),
            "line 2, DATABASE_URL: only SQLite",
        ),
        (
            ".env",
            include_str!("../.env.example").into(),
            "line 2, DISCORD_TOKEN: that is still the placeholder",
        ),
        (".env.txt", format!("DISCORD_TOKEN={secret}.a.b"), "this folder has .env.txt"),
    ];
    for (name, contents, cause) in mistakes {
        let (success, printed) = run_beside(name, contents, &[]);
        assert!(!success && printed.contains(cause) && !printed.contains("Zq8_"), "{printed}");
    }
}

#[test]
fn the_environment_comes_first_unless_it_is_empty_and_loses_its_quotes() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(".env"), "DATABASE_URL=written.db").unwrap();
    for (value, words) in [
        ("", "no database at written.db"),
        ("\"my games.db\"", "no database at my games.db"),
        ("“my games.db”", "DATABASE_URL in the environment: the value of DATABASE_URL has a curly"),
    ] {
        let output =
            senet(folder.path(), &["backup", "copy.db"]).env("DATABASE_URL", value).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}

struct Playground {
    process: Child,
    host: String,
}

impl Playground {
    fn start(folder: &Path, more: &[&str]) -> Self {
        let mut process = senet(folder, &["try", "--port", "0"])
            .args(more)
            .env("TMPDIR", folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let host = line.split_once("http://").unwrap().1.split(' ').next().unwrap().into();
        Self { process, host }
    }

    /// The whole answer to a look at the channel, sent with these headers.
    fn look(&self, headers: &str) -> String {
        let (body, mut answer) = (r#"{"player": 0, "locale": "en"}"#, String::new());
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head =
            format!("POST /act HTTP/1.1\r\n{headers}\r\nContent-Type: application/json\r\nConnection: close");
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Playground {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn the_playground_opens_on_a_board_and_answers_only_its_own_page() {
    let folder = tempfile::tempdir().unwrap();
    let playground = Playground::start(folder.path(), &[]);
    let (host, port) = (&playground.host, playground.host.strip_prefix("127.0.0.1:").unwrap());
    assert!(playground.look(&format!("Host: {host}\r\nOrigin: http://{host}")).contains(r#""id":"1:move:"#));
    assert!(playground.look(&format!("Host: localhost:{port}")).starts_with("HTTP/1.1 200"));
    let strangers = [
        format!("Host: senet.example:{port}"),
        format!("Host: {host}\r\nOrigin: http://senet.example"),
        format!("Host: {host}\r\nOrigin: http://127.0.0.1:1"),
        format!("Host: {host}\r\nOrigin: null"),
        format!("Host: {host}\r\nSec-Fetch-Site: cross-site"),
    ];
    for headers in strangers {
        assert!(playground.look(&headers).starts_with("HTTP/1.1 403"), "{headers}");
    }
    assert!(!folder.path().join("senet.db").exists());
}

#[test]
fn the_playground_keeps_out_of_a_real_database() {
    let (success, printed) = run_beside(
        "real.db",
        include_bytes!("fixtures/schema-1.db"),
        &["try", "--port", "0", "--database", "real.db"],
    );
    assert!(!success && printed.contains("real people's games"), "{printed}");
}

#[test]
fn a_backup_follows_the_settings_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let back_up = || senet(folder.path(), &["backup", "copy.db"]).output().unwrap();
    assert!(String::from_utf8_lossy(&back_up().stderr).contains("there is no database at senet.db"));
    std::fs::write(folder.path().join(".env"), "DATABASE_URL = \"my games.db\"").unwrap();
    let _running = Playground::start(folder.path(), &["--database", "my games.db"]);
    assert!(back_up().status.success());
    let copy = std::fs::read(folder.path().join("copy.db")).unwrap();
    assert!(copy.starts_with(b"SQLite format 3"));
    assert!(String::from_utf8_lossy(&back_up().stderr).contains("copy.db already exists"));
    assert_eq!(std::fs::read(folder.path().join("copy.db")).unwrap(), copy);
}
