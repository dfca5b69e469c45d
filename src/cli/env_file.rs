//! Reads `.env`. No error quotes a value, since any of them may be the token.

use std::collections::BTreeMap;

pub(super) const KEYS: [&str; 6] =
    ["DISCORD_TOKEN", "DATABASE_URL", "PRIVACY_POLICY_URL", "DISCORD_API_URL", "METRICS_ADDR", "RUST_LOG"];

const QUOTES: [&[char]; 3] = [&['"', '“', '”', '„', '«', '»'], &['\'', '‘', '’'], &['`']];

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct EnvFile {
    /// Each key's line and value.
    pub values: BTreeMap<&'static str, (usize, String)>,
    /// Lines that set something of which the bot has never heard.
    pub unknown: Vec<usize>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error(
        ".env, line {0}: this is not a setting. Write NAME=value, as in DISCORD_TOKEN=…, or begin a comment with #"
    )]
    NotASetting(usize),
    #[error(".env, line {line}: {key} is already set on line {first}. Delete one of the two")]
    Twice { key: &'static str, first: usize, line: usize },
    #[error(".env, line {line}: the quotes around the value of {key} do not pair up")]
    Quotes { key: &'static str, line: usize },
    #[error(
        ".env, line {line}: the value of {key} is in an encoding that cannot be told. Save the file as UTF-8"
    )]
    Encoding { key: &'static str, line: usize },
}

pub(crate) fn parse(text: &str) -> Result<EnvFile, Problem> {
    let mut file = EnvFile::default();
    for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let text = trim(text);
        if text.is_empty() || text.starts_with(['#', ';']) || text.starts_with("//") {
            continue;
        }
        let (name, rest) = split(text).ok_or(Problem::NotASetting(line))?;
        let Some(key) = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(name)) else {
            file.unknown.push(line);
            continue;
        };
        let value = unquote(rest).ok_or(Problem::Quotes { key, line })?;
        if value.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::Encoding { key, line });
        }
        if let Some((first, _)) = file.values.insert(key, (line, value.into())) {
            return Err(Problem::Twice { key, first, line });
        }
    }
    Ok(file)
}

/// Also drops the invisible characters that come along when text is pasted from a web page.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}'))
}

/// The name, without a shell's word for setting it, and everything after the `=` or `:`.
fn split(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix("$env:").unwrap_or(line);
    let (name, rest) = line.split_once(['=', ':'])?;
    let name = match trim(name).split_once(char::is_whitespace) {
        Some((word, name)) if word.eq_ignore_ascii_case("export") || word.eq_ignore_ascii_case("set") => {
            trim(name)
        }
        _ => trim(name),
    };
    (!name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_.-".contains(c)))
        .then_some((name, rest))
}

/// The value without its quotes or a comment after it. Backslashes and `$` mean nothing special.
pub(super) fn unquote(rest: &str) -> Option<&str> {
    let value = trim(rest);
    let Some(quotes) = QUOTES.into_iter().find(|quotes| value.starts_with(*quotes)) else {
        let comment = rest.match_indices('#').find(|&(at, _)| rest[..at].ends_with(char::is_whitespace));
        let value = trim(comment.map_or(rest, |(at, _)| &rest[..at]));
        return (!QUOTES.into_iter().any(|quotes| value.ends_with(quotes))).then_some(value);
    };
    let (inside, after) = value.strip_prefix(quotes)?.split_once(quotes)?;
    (trim(after).is_empty() || trim(after).starts_with('#')).then(|| trim(inside))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::text_file::decode;

    fn token(bytes: &[u8]) -> String {
        parse(&decode(bytes)).unwrap().values["DISCORD_TOKEN"].1.clone()
    }

    #[test]
    fn a_value_is_read_however_it_was_typed() {
        let lines = [
            "DISCORD_TOKEN=a$b.c#d",
            "  DISCORD_TOKEN = a$b.c#d  # mine",
            "export DISCORD_TOKEN=\"a$b.c#d\" # mine",
            "set discord_token='a$b.c#d'",
            "$env:DISCORD_TOKEN = “a$b.c#d”",
            "DISCORD_TOKEN: ‘a$b.c#d’",
            "DISCORD_TOKEN=\u{a0}\u{200b}a$b.c#d\u{a0}",
        ];
        for line in lines {
            assert_eq!(token(line.as_bytes()), "a$b.c#d", "{line}");
        }
    }

    #[test]
    fn a_file_is_read_however_it_was_saved() {
        let text = "# токен\r\nDISCORD_TOKEN=abc\r\n";
        let marked = format!("\u{feff}{text}");
        let files = [
            marked.as_bytes().to_vec(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            b"# \xf2\xee\xea\xe5\xed\rDISCORD_TOKEN=abc # \xf2\xee\r".to_vec(),
        ];
        for file in files {
            assert_eq!(token(&file), "abc", "{file:?}");
        }
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for line in [r"DATABASE_URL=C:\new\My Games\senet.db", r#"DATABASE_URL="C:\new\My Games\senet.db""#] {
            assert_eq!(parse(line).unwrap().values["DATABASE_URL"].1, r"C:\new\My Games\senet.db");
        }
    }

    #[test]
    fn what_is_ambiguous_is_named_by_its_line() {
        let key = "DISCORD_TOKEN";
        assert_eq!(
            parse("DISCORD_TOKEN=\r\n\r\nDISCORD_TOKEN=b"),
            Err(Problem::Twice { key, first: 1, line: 3 })
        );
        assert_eq!(parse("# mine\nabc.def.ghi"), Err(Problem::NotASetting(2)));
        assert_eq!(parse("DISCORD_TOKEN=\"abc"), Err(Problem::Quotes { key, line: 1 }));
        assert_eq!(parse("DISCORD_TOKEN=abc\""), Err(Problem::Quotes { key, line: 1 }));
        assert_eq!(parse(&decode(b"DISCORD_TOKEN=\xf2\xee")), Err(Problem::Encoding { key, line: 1 }));
        assert_eq!(parse("\nDISCORD_TOKN=abc").unwrap().unknown, [2]);
    }
}
