//! The log: quiet by default, and with no token in it whatever a library chooses to print.

use std::io::{self, Write};

use anyhow::Context;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

const DEFAULT_FILTER: &str = "warn,senet=info";
/// Every token of Discord's is at least this long, and nothing that the bot logs on purpose is.
const SHORTEST_TOKEN: usize = 48;

pub(super) fn start(filter: Option<&str>, token: Option<&str>) -> anyhow::Result<()> {
    let filter = EnvFilter::try_new(filter.unwrap_or(DEFAULT_FILTER))
        .context("RUST_LOG makes no sense; try info or debug")?;
    let token = token.map(String::from);
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_ansi(console::colors_enabled_stderr())
        .with_target(false)
        .log_internal_errors(false)
        .with_writer(move || Redacting(token.clone()))
        .finish()
        // serenity logs whole requests, with their tokens and files.
        .with(filter_fn(|line| !line.target().starts_with("serenity")))
        .init();
    Ok(())
}

/// Writes whole lines to standard error, with the bot's token and anything shaped like a token removed.
struct Redacting(Option<String>);

impl Write for Redacting {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(redact(&String::from_utf8_lossy(line), self.0.as_deref()).as_bytes())?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

fn redact(line: &str, token: Option<&str>) -> String {
    let is_token_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
    let line = token.map_or_else(|| line.into(), |token| line.replace(token, "[token]"));
    let runs = line.as_bytes().chunk_by(|one, next| is_token_byte(one) == is_token_byte(next));
    let kept = runs
        .flat_map(|run| if run.len() >= SHORTEST_TOKEN && is_token_byte(&run[0]) { b"[token]" } else { run });
    String::from_utf8_lossy(&kept.copied().collect::<Vec<_>>()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_removed_and_the_rest_is_kept() {
        let interaction = "aW50ZXJhY3Rpb246-_".repeat(4);
        let line = format!(
            r#"игра: Bot a.b.c {{"token":"{interaction}"}} /webhooks/1321400000000000000/{interaction}/x"#
        );
        assert_eq!(
            redact(&line, Some("a.b.c")),
            r#"игра: Bot [token] {"token":"[token]"} /webhooks/1321400000000000000/[token]/x"#
        );
    }
}
