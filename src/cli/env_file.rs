//! Reads and writes `.env`. No error quotes a value, since any of them may be the token.
//!
//! The parser is rust-ini, because dotenvy would expand `$` and refuse the backslashes of a Windows path.
//! It is given one line at a time, so that every setting has a line number.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use ini::Ini;

use super::text_file;
use crate::base::{folder_of, resolved};

const LARGEST_FILE: usize = 256 * 1024;
pub(super) const KEYS: [&str; 7] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "PRIVACY_POLICY_URL",
    "SUPPORT_URL",
    "DISCORD_API_URL",
    "METRICS_ADDR",
    "RUST_LOG",
];

const QUOTES: [char; 10] = ['"', '\'', '`', '“', '”', '„', '«', '»', '‘', '’'];
const NOT_A_SETTING: &str = "this is not a setting, or it lacks a closing quote. \
    Write NAME=value, as in DISCORD_TOKEN=…, or begin a comment with #";

#[derive(Debug, Default)]
pub(crate) struct EnvFile {
    /// Each key's line number and value.
    pub values: BTreeMap<&'static str, (usize, String)>,
    /// The numbers of the lines that set something which is not in [`KEYS`].
    pub unknown: Vec<usize>,
}

/// Docker makes a folder when the file to be mounted there is missing.
pub(super) fn is_a_folder() -> bool {
    Path::new(".env").is_dir()
}

/// The text of `.env`, which is empty if there is none.
pub(super) fn read() -> anyhow::Result<String> {
    match File::open(".env") {
        _ if is_a_folder() => Ok(String::new()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        opened => opened
            .map_err(Into::into)
            .and_then(|file| text_file::read(file, LARGEST_FILE))
            .context("cannot read .env"),
    }
}

/// Sets one value and keeps the other lines. The file is replaced by one that only its owner can read.
pub(super) fn save(key: &str, value: &str) -> anyhow::Result<()> {
    let (text, path) = (read()?, resolved(Path::new(".env")));
    let is_another = |line: &&str| !matches!(parse_line(trim(line)), Ok(Some((found, _))) if found == key);
    let mut draft = tempfile::NamedTempFile::new_in(folder_of(&path))?;
    for line in lines(&text).filter(is_another) {
        writeln!(draft, "{line}")?;
    }
    writeln!(draft, "{key}={value}")?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub(crate) fn parse(text: &str) -> anyhow::Result<EnvFile> {
    let mut file = EnvFile::default();
    for (number, line) in (1..).zip(lines(text).map(trim)) {
        if line.is_empty() || line.starts_with(['#', ';']) {
            continue;
        }
        let Some((key, value)) = parse_line(line).with_context(|| format!(".env, line {number}"))? else {
            file.unknown.push(number);
            continue;
        };
        if let Some((first, _)) = file.values.insert(key, (number, value)) {
            bail!(".env, line {number}: {key} is already set on line {first}. Delete one of the two");
        }
    }
    Ok(file)
}

/// The key and value of `NAME=value`, or `None` if the name is not in [`KEYS`].
pub(super) fn parse_line(line: &str) -> anyhow::Result<Option<(&'static str, String)>> {
    let ini = Ini::load_from_str_noescape(line.trim_start_matches("$env:")).ok().context(NOT_A_SETTING)?;
    let (name, value) = ini.general_section().iter().next().context(NOT_A_SETTING)?;
    let (name, value) = (name.to_ascii_uppercase(), trim(value));
    let name = trim(name.trim_start_matches("EXPORT ").trim_start_matches("SET "));
    ensure!(name.chars().all(|c| c.is_alphanumeric() || "_.-".contains(c)), NOT_A_SETTING);
    let Some(key) = KEYS.into_iter().find(|&key| key == name) else { return Ok(None) };
    ensure!(
        value.trim_matches(QUOTES) == value,
        "the value of {key} has a curly or unpaired quote. Put it between straight quotes (\"), or use none"
    );
    ensure!(
        !value.starts_with(['#', ';']) && !line.contains(&format!("{value} ;")),
        "a # or ; makes it unclear what the value of {key} is. Put any comment on a line of its own"
    );
    ensure!(
        !value.contains(char::REPLACEMENT_CHARACTER),
        "the value of {key} is not UTF-8. Save it as UTF-8"
    );
    Ok(Some((key, value.into())))
}

/// Removes quotes of any kind from both ends, with the spaces on either side of them.
pub(super) fn unquoted(text: &str) -> &str {
    trim(trim(text).trim_matches(QUOTES))
}

/// Removes spaces, the invisible characters that come with text pasted from a web page, and the Ctrl-Z that
/// Windows' `copy` puts at the end of a file.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}')
    })
}

#[cfg(test)]
mod tests {
    fn value(key: &str, bytes: impl AsRef<[u8]>) -> Result<String, String> {
        let file = crate::cli::text_file::read(bytes.as_ref(), 1000).and_then(|text| super::parse(&text));
        file.map(|file| file.values[key].1.clone()).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_value_is_read_however_it_was_typed() {
        let lines = [
            "DISCORD_TOKEN=a$b.c#d",
            "  DISCORD_TOKEN = a$b.c#d  # mine",
            "export DISCORD_TOKEN=\"a$b.c#d\" # mine",
            "set discord_token='a$b.c#d'",
            "$env:DISCORD_TOKEN = \"a$b.c#d\"",
            "DISCORD_TOKEN: a$b.c#d",
            "DISCORD_TOKEN=\u{a0}\u{200b}a$b.c#d\u{a0}",
        ];
        for line in lines {
            assert_eq!(value("DISCORD_TOKEN", line).unwrap(), "a$b.c#d", "{line}");
        }
    }

    #[test]
    fn a_file_is_read_however_it_was_saved() {
        let marked = "\u{feff}# токен\r\nDISCORD_TOKEN=abc \r\n\u{1a}";
        let files = [
            marked.as_bytes().to_vec(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"# \xf2\xee\xea\xe5\xed\rDISCORD_TOKEN=abc # \xf2\xee\r".to_vec(),
        ];
        for file in files {
            assert_eq!(value("DISCORD_TOKEN", &file).unwrap(), "abc", "{file:?}");
        }
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for path in [r"C:\new\Bob's Games\#1\senet.db", r"\\nas\c$\x64\senet.db"] {
            for line in [format!("DATABASE_URL={path}"), format!("DATABASE_URL=\"{path}\"")] {
                assert_eq!(value("DATABASE_URL", line).unwrap(), path);
            }
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line_and_cause() {
        let refusals: [(&[u8], _); 9] = [
            (b"RUST_LOG=\r\n\r\nRUST_LOG=b", "line 3: RUST_LOG is already set on line 1"),
            (b"# mine\nabc.def.ghi", "line 2: this is not a setting"),
            (b"RUST_LOG=\"abc", "line 1: this is not a setting, or it lacks a closing quote"),
            (b"RUST_LOG=abc\"", "line 1: the value of RUST_LOG has a curly or unpaired quote"),
            ("RUST_LOG=“abc”".as_bytes(), "line 1: the value of RUST_LOG has a curly"),
            (b"RUST_LOG= # none", "line 1: a # or ; makes it unclear"),
            (b"RUST_LOG=a ;b", "line 1: a # or ; makes it unclear"),
            (b"RUST_LOG=\xf2\xee", "line 1: the value of RUST_LOG is not UTF-8"),
            (b"A\0=\0b\0", "nor UTF-16 with a byte order mark"),
        ];
        for (file, cause) in refusals {
            assert!(value("RUST_LOG", file).unwrap_err().contains(cause), "{cause}");
        }
    }
}
