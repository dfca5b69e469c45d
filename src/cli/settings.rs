//! The host's settings: from the environment, then from `.env`. No error quotes a value.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::env_file;

/// Both links have to fit in the message of `/senet help`, along with its text.
const LONGEST_PRIVACY_LINK: usize = 400;
const LONGEST_SUPPORT_LINK: usize = 100;
const WHERE_TO_GET_A_TOKEN: &str =
    "Get one at https://discord.com/developers/applications: your application, then Bot, then Reset Token";

pub(super) struct Settings {
    values: BTreeMap<&'static str, Setting>,
    unknown_lines: Vec<usize>,
}

/// A value, and where it was set.
struct Setting {
    value: String,
    place: String,
}

impl Setting {
    fn error(&self, cause: &str) -> anyhow::Error {
        anyhow!("{}: {cause}", self.place)
    }

    fn web_address(&self, example: &str) -> anyhow::Result<reqwest::Url> {
        let url =
            reqwest::Url::parse(&self.value).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.ok_or_else(|| self.error(&format!("it has to be a web address, such as {example}")))
    }
}

impl Settings {
    pub(super) fn load() -> anyhow::Result<Self> {
        let text = env_file::read()?;
        if text.is_empty() && std::env::var_os("DISCORD_TOKEN").is_none() {
            refuse_a_misnamed_file()?;
        }
        let file = env_file::parse(&text)?;
        let mut values = BTreeMap::new();
        let mut set = |key, value: String, place| {
            // An empty value counts as not set.
            if !value.is_empty() {
                values.insert(key, Setting { value, place });
            }
        };
        for (key, (line, value)) in file.values {
            set(key, value, format!(".env, line {line}, {key}"));
        }
        for (key, value) in env_file::KEYS.into_iter().filter_map(|key| Some((key, std::env::var_os(key)?))) {
            // `docker run --env-file` leaves quotes in a value, so it is read like a line of `.env`.
            let place = format!("{key} in the environment");
            let line = env_file::parse_line(&format!("{key}={}", value.display())).context(place.clone())?;
            set(key, line.unwrap_or_default().1, place);
        }
        Ok(Self { values, unknown_lines: file.unknown })
    }

    /// Things that are not errors, but are probably not what the host meant.
    pub(super) fn warnings(&self) -> Vec<String> {
        let unknown = |line| {
            format!(
                ".env, line {line}: senet has no such setting, and ignores it. It has {}",
                env_file::KEYS.join(", ")
            )
        };
        let folder = env_file::is_a_folder().then(|| {
            ".env is a folder, and is ignored. Docker makes one when the file to be mounted there is missing".into()
        });
        self.unknown_lines.iter().map(unknown).chain(folder).collect()
    }

    /// Tells the host if a proxy is set. It names only the variable, because the value may hold a password.
    pub(super) fn proxy_note() -> Option<String> {
        let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let name = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"].into_iter().find(is_set)?;
        Some(format!(
            "{name} is set, so both requests and the gateway go through that proxy, unless NO_PROXY names them"
        ))
    }

    pub(super) fn token(&self) -> anyhow::Result<String> {
        let Some(setting) = self.values.get("DISCORD_TOKEN") else {
            refuse_a_misnamed_file()?;
            let unknown: String = self.warnings().iter().flat_map(|warning| ["\n", warning]).collect();
            bail!(
                "DISCORD_TOKEN is not set. {WHERE_TO_GET_A_TOKEN}. Then put the line DISCORD_TOKEN=… in a file named .env \
                 in this folder, or run `senet` in a terminal, where it asks for the token. To play without Discord, run `senet try`{unknown}"
            );
        };
        check_token(&setting.value).map(Into::into).map_err(|cause| {
            refuse_a_misnamed_file()
                .err()
                .unwrap_or_else(|| setting.error(&format!("{cause}. {WHERE_TO_GET_A_TOKEN}")))
        })
    }

    pub(super) fn database(&self) -> anyhow::Result<PathBuf> {
        self.values.get("DATABASE_URL").map_or(Ok("senet.db".into()), |setting| {
            database_path(&setting.value).map_err(|cause| setting.error(cause))
        })
    }

    pub(super) fn api_url(&self) -> anyhow::Result<Option<String>> {
        let check = |setting: &Setting| {
            let url = setting.web_address("http://127.0.0.1:8080")?;
            Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").into())
        };
        self.values.get("DISCORD_API_URL").map(check).transpose()
    }

    pub(super) fn privacy_policy(&self) -> anyhow::Result<Option<String>> {
        self.link("PRIVACY_POLICY_URL", "https://example.org/privacy", LONGEST_PRIVACY_LINK)
    }

    pub(super) fn support(&self) -> anyhow::Result<Option<String>> {
        self.link("SUPPORT_URL", "https://example.org/help", LONGEST_SUPPORT_LINK)
    }

    fn link(&self, key: &str, example: &str, longest: usize) -> anyhow::Result<Option<String>> {
        let check = |setting: &Setting| {
            let url = String::from(setting.web_address(example)?);
            if url.len() > longest {
                return Err(setting.error(&format!("it is longer than {longest} characters")));
            }
            Ok(url)
        };
        self.values.get(key).map(check).transpose()
    }

    /// The file by which a test skips time. It is ignored unless Discord is a test double on loopback.
    pub(super) fn time_file(&self) -> anyhow::Result<Option<PathBuf>> {
        let Some(file) = std::env::var_os("SENET_TIME_FILE").filter(|file| !file.is_empty()) else {
            return Ok(None);
        };
        if self.api_url()?.is_some_and(|url| is_on_loopback(&url)) {
            return Ok(Some(file.into()));
        }
        tracing::warn!("SENET_TIME_FILE is ignored, since DISCORD_API_URL is not on loopback");
        Ok(None)
    }

    /// A port with no address means 127.0.0.1.
    pub(super) fn metrics_address(&self) -> anyhow::Result<Option<SocketAddr>> {
        let check = |setting: &Setting| {
            let port = setting
                .value
                .trim_start_matches(':')
                .parse()
                .ok()
                .map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
            let address = port.or_else(|| setting.value.to_socket_addrs().ok()?.next());
            address.ok_or_else(|| setting.error("it has to be an address and a port, such as 127.0.0.1:9090"))
        };
        self.values.get("METRICS_ADDR").map(check).transpose()
    }

    pub(super) fn log_filter(&self) -> Option<String> {
        self.values.get("RUST_LOG").map(|setting| setting.value.clone())
    }
}

fn is_on_loopback(url: &str) -> bool {
    let is_loopback = |host: &str| {
        host == "localhost"
            || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    };
    reqwest::Url::parse(url).is_ok_and(|url| url.host_str().is_some_and(is_loopback))
}

/// Fails if the settings seem to be in a file with the wrong name. Notepad adds `.txt`, and Explorer hides
/// it.
fn refuse_a_misnamed_file() -> anyhow::Result<()> {
    match [".env.txt", "env.txt", ".env.env"].into_iter().find(|name| Path::new(name).is_file()) {
        Some(name) => bail!(
            "this folder has {name}, but settings are read from .env. Rename it; Windows may be hiding the ending"
        ),
        None => Ok(()),
    }
}

/// Removes any `Bot ` before the token. Fails if the value is plainly not a bot's token.
pub(super) fn check_token(value: &str) -> Result<&str, &'static str> {
    let prefix = value.split_once(char::is_whitespace).filter(|(word, _)| word.eq_ignore_ascii_case("bot"));
    let token = prefix.map_or(value, |(_, token)| env_file::unquoted(token));
    let lower = token.to_ascii_lowercase();
    let has_no_dots = !token.contains('.');
    if token.starts_with('<')
        || (has_no_dots && ["your", "paste", "changeme"].iter().any(|word| lower.contains(word)))
    {
        Err("that is still the placeholder, not a token")
    } else if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        Err("a token has no spaces or special letters in it")
    } else if token.bytes().all(|byte| byte.is_ascii_digit()) {
        Err("that looks like the application id, not the bot's token")
    } else if token.len() == 64 && token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        Err("that looks like the public key, not the bot's token")
    } else if token.len() == 32 && has_no_dots {
        Err("that looks like the OAuth2 client secret, not the bot's token")
    } else {
        Ok(token)
    }
}

fn database_path(value: &str) -> Result<PathBuf, &'static str> {
    let path = match ["sqlite://", "sqlite:", "file://", "file:"]
        .into_iter()
        .find_map(|scheme| value.strip_prefix(scheme))
    {
        Some(url) => {
            let path = url.split_once('?').map_or(url, |(path, _)| path);
            let has_drive = matches!(path.as_bytes(), [b'/', _, b':', ..]);
            percent_encoding::percent_decode_str(&path[usize::from(has_drive)..])
                .decode_utf8_lossy()
                .into_owned()
        }
        None if value.contains("://") => {
            return Err("only SQLite is supported: give a file, such as sqlite://senet.db");
        }
        None => value.into(),
    };
    if path.is_empty() || path == ":memory:" || value.contains("mode=memory") {
        return Err("games have to be kept in a file, such as sqlite://senet.db");
    }
    let in_home = path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = in_home.unwrap_or_else(|| path.into());
    if path.is_dir() { Err("that is a folder; name a file in it, such as senet.db") } else { Ok(path) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_loses_its_prefix_and_other_secrets_are_told_apart() {
        assert_eq!(check_token("Bot  abc.def.ghi"), Ok("abc.def.ghi"));
        let mistakes = [
            ("paste-your-token-here", "placeholder"),
            ("<token>", "placeholder"),
            ("abc def", "spaces"),
            ("1321400000000000000", "application id"),
            (&"ab".repeat(32), "public key"),
            (&"x_".repeat(16), "client secret"),
        ];
        for (value, cause) in mistakes {
            assert!(check_token(value).unwrap_err().contains(cause), "{value}");
        }
    }

    #[test]
    fn only_this_machine_is_loopback() {
        assert!(
            ["http://127.0.0.1:8080", "http://127.9.9.9", "http://localhost:1", "http://[::1]:1"]
                .into_iter()
                .all(is_on_loopback)
        );
        assert!(
            !["https://proxy.invalid", "http://127.0.0.1.invalid", "http://127.0.0.1@proxy.invalid"]
                .into_iter()
                .any(is_on_loopback)
        );
    }

    #[test]
    fn the_database_is_a_url_or_a_plain_path() {
        let paths = [
            ("sqlite://senet.db", "senet.db"),
            ("sqlite:data/senet.db?mode=rwc", "data/senet.db"),
            ("sqlite:///var/my%20games.db", "/var/my games.db"),
            ("sqlite:///C:/senet/games.db", "C:/senet/games.db"),
            (r"C:\senet\100%.db", r"C:\senet\100%.db"),
        ];
        for (value, path) in paths {
            assert_eq!(database_path(value), Ok(path.into()));
        }
        for value in ["postgres://localhost/senet", "sqlite::memory:", "sqlite://", "."] {
            assert!(database_path(value).is_err(), "{value}");
        }
    }
}
