//! Imitates Discord's client for slash commands: parses a typed line, and offers completions.

use serde::Serialize;

use super::cast::{self, BOT, MEMBERS};
use super::channels::{self, CHANNELS};
use crate::app::{self, Kind, OptionSpec, Subcommand, Suggested};
use crate::base::{Invocation, Language, OptionValue, Root, with_ascii_digits};

/// One completion. Choosing it replaces what has been typed with `line`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Completion {
    pub line: String,
    pub label: String,
    pub note: String,
}

/// What can be offered for a line.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Offer {
    These(Vec<Completion>),
    /// Only the bot can suggest this option's values. Each is appended to `stem`.
    AskTheBot {
        invocation: Invocation,
        option: &'static str,
        typed: String,
        stem: String,
    },
}

/// Reads `/senet SUBCOMMAND option:value …`. A value with no name goes to the first free option.
pub(super) fn parse(lang: Language, line: &str) -> Result<Invocation, String> {
    let mut words = line.split_whitespace().peekable();
    let subcommand = match (words.next().and_then(|word| word.strip_prefix('/')?.parse().ok()), words.next())
    {
        (Some(root), Some(name)) => find(root, name),
        _ => None,
    };
    let subcommand = subcommand.ok_or_else(|| say!(lang, "playground.not-a-command"))?;
    let mut options: Vec<(String, OptionValue)> = Vec::new();
    while let Some(word) = words.next() {
        let (name, text) = match word.split_once(':') {
            Some((name, "")) => (Some(name), words.next().unwrap_or_default()),
            Some((name, text)) => (Some(name), text),
            None => (None, word),
        };
        let spec = free(&subcommand, &options).find(|spec| name.is_none_or(|name| spec.name == name));
        let spec = spec.ok_or_else(|| say!(lang, "playground.no-such-option", word = excerpt(word)))?;
        let mut text = text.to_owned();
        // Free text runs up to the next option's name.
        let is_text = |word: &&str| spec.kind.is_text() && !names_an_option(&subcommand, word);
        while let Some(more) = words.next_if(is_text) {
            text = format!("{text} {more}");
        }
        let value = value(&spec.kind, &text)
            .ok_or_else(|| say!(lang, "playground.bad-value", option = spec.name, word = excerpt(&text)))?;
        options.push((spec.name.into(), value));
    }
    Ok(Invocation { root: subcommand.root, name: subcommand.name.into(), options })
}

/// Has a command that names no game mean the one `on_screen`, if it can. `/senet board` lists them all instead.
pub(super) fn about(mut invocation: Invocation, on_screen: Option<(i64, bool)>) -> Invocation {
    let subcommand = find(invocation.root, &invocation.name).filter(|it| it.name != "board");
    if let Some((subcommand, (number, is_running))) = subcommand.zip(on_screen) {
        let wanted = if is_running { Suggested::RunningGames } else { Suggested::FinishedGames };
        let spec = free(&subcommand, &invocation.options)
            .find(|spec| matches!(spec.kind, Kind::Suggested(it) if it == wanted));
        invocation.options.extend(spec.map(|spec| (spec.name.into(), OptionValue::Integer(number))));
    }
    invocation
}

fn names_an_option(subcommand: &Subcommand, word: &str) -> bool {
    word.split_once(':').is_some_and(|(name, _)| subcommand.options.iter().any(|spec| spec.name == name))
}

fn excerpt(word: &str) -> String {
    const LONGEST: usize = 40;
    word.char_indices().nth(LONGEST).map_or_else(|| word.into(), |(end, _)| format!("{}…", &word[..end]))
}

pub(super) fn offer(lang: Language, line: &str) -> Offer {
    let (before, word) = split_at_last_value(line);
    let Ok(invocation) = parse(lang, before) else {
        let lines = app::subcommands()
            .into_iter()
            .map(|sub| (format!("/{} {}", sub.root, sub.name), sub.description.text(lang)));
        let fitting = lines.filter(|(whole, _)| !line.is_empty() && whole.starts_with(line));
        return Offer::These(
            fitting.map(|(label, note)| Completion { line: format!("{label} "), label, note }).collect(),
        );
    };
    let subcommand = find(invocation.root, &invocation.name);
    let mut specs = subcommand.iter().flat_map(|subcommand| free(subcommand, &invocation.options));
    let Some((name, typed)) = word.split_once(':') else {
        let name = |spec: &OptionSpec| Completion {
            line: format!("{before} {}:", spec.name),
            label: format!("{}:", spec.name),
            note: spec.description.text(lang),
        };
        return Offer::These(specs.filter(|spec| spec.name.starts_with(word)).map(name).collect());
    };
    let stem = format!("{before} {name}:");
    match specs.find(|spec| spec.name == name).cloned() {
        Some(OptionSpec { name: option, kind: Kind::Suggested(_), .. }) => {
            Offer::AskTheBot { invocation: invocation.clone(), option, typed: typed.into(), stem }
        }
        spec => {
            let known = spec.iter().flat_map(|spec| values(lang, &spec.kind));
            let fitting = known.filter(|(value, _)| value.to_lowercase().contains(&typed.to_lowercase()));
            Offer::These(
                fitting
                    .map(|(label, note)| Completion { line: format!("{stem}{label} "), label, note })
                    .collect(),
            )
        }
    }
}

/// Splits off the word that is being typed, or the whole value if the bot suggests texts for its option.
fn split_at_last_value(line: &str) -> (&str, &str) {
    let options: Vec<_> = app::subcommands().into_iter().flat_map(|subcommand| subcommand.options).collect();
    let starts = options.iter().filter_map(|spec| Some((line.rfind(&format!(" {}:", spec.name))?, spec)));
    let is_being_typed = |spec: &OptionSpec| {
        matches!(spec.kind, Kind::Suggested(_)) && spec.kind.is_text() && !line.ends_with(' ')
    };
    match starts.max_by_key(|&(at, _)| at) {
        Some((at, spec)) if is_being_typed(spec) => (&line[..at], &line[at + 1..]),
        _ => line.rsplit_once(' ').unwrap_or(("", line)),
    }
}

fn find(root: Root, name: &str) -> Option<Subcommand> {
    app::subcommands().into_iter().find(|subcommand| subcommand.root == root && subcommand.name == name)
}

fn free<'a>(
    subcommand: &'a Subcommand,
    given: &[(String, OptionValue)],
) -> impl Iterator<Item = &'a OptionSpec> + use<'a> {
    let free = subcommand.options.iter().filter(|spec| given.iter().all(|(name, _)| name != spec.name));
    free.collect::<Vec<_>>().into_iter()
}

fn value(kind: &Kind, text: &str) -> Option<OptionValue> {
    match kind {
        Kind::OneOf(_) => Some(OptionValue::Text(text.to_lowercase())),
        Kind::Suggested(_) if kind.is_text() => Some(OptionValue::Text(text.into())),
        Kind::Integer { .. } | Kind::Suggested(_) => {
            with_ascii_digits(text).parse().ok().map(OptionValue::Integer)
        }
        Kind::Text => Some(OptionValue::Text(text.into())),
        Kind::Switch => text.to_lowercase().parse().ok().map(OptionValue::Switch),
        Kind::User => cast::user_named(text).map(OptionValue::User),
        Kind::Channel => channels::named(text).map(OptionValue::Channel),
    }
}

/// Lists the values that an option can take, each with a note. The list is empty if they cannot be
/// enumerated.
fn values(lang: Language, kind: &Kind) -> Vec<(String, String)> {
    let bare = |value: String| (value, String::new());
    match kind {
        Kind::OneOf(choices) => {
            choices.iter().map(|(value, label)| (value.clone(), label.text(lang))).collect()
        }
        Kind::Integer { least, most: Some(most) } => {
            (*least..=*most).map(|number| bare(number.to_string())).collect()
        }
        Kind::Integer { .. } | Kind::Suggested(_) | Kind::Text => Vec::new(),
        Kind::Switch => ["true", "false"].map(|value| bare(value.into())).into(),
        Kind::User => MEMBERS
            .iter()
            .map(|member| member.name)
            .chain([BOT])
            .map(|name| bare(format!("@{name}")))
            .collect(),
        Kind::Channel => CHANNELS.map(|(_, name)| bare(format!("#{name}"))).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::User;

    fn offered(line: &str) -> Vec<String> {
        let Offer::These(completions) = offer(Language::english(), line) else {
            panic!("{line} needs the bot")
        };
        completions.into_iter().map(|completion| completion.line).collect()
    }

    #[test]
    fn options_go_by_name_or_by_place() {
        let options =
            parse(Language::english(), "/senet challenge pieces: 3 @senet Kendall").unwrap().options;
        let expected = [
            ("pieces", OptionValue::Integer(3)),
            ("opponent", OptionValue::User(User::ThisBot)),
            ("rules", OptionValue::Text("kendall".into())),
        ];
        assert_eq!(options, expected.map(|(name, value)| (name.to_owned(), value)));
    }

    #[test]
    fn free_text_runs_up_to_the_next_option() {
        let line = "/senet-admin tournament name:Cup of Kings starts:2027-01-15 18:00 rounds:3";
        let text = |text: &str| OptionValue::Text(text.into());
        let values: Vec<_> =
            parse(Language::english(), line).unwrap().options.into_iter().map(|(_, value)| value).collect();
        assert_eq!(values, [text("Cup of Kings"), text("2027-01-15 18:00"), OptionValue::Integer(3)]);
    }

    #[test]
    fn a_line_that_makes_no_sense_says_where() {
        let error = |line| parse(Language::english(), line).unwrap_err();
        assert!(error("hello").contains("/senet"));
        assert!(error("/senet play colour:red").contains("colour:red"));
        assert!(error("/senet play pieces:many").contains("many"));
    }

    #[test]
    fn completion_leads_from_the_slash_to_a_value() {
        assert_eq!(offered("/senet le"), ["/senet learn ", "/senet leaderboard "]);
        assert_eq!(offered("/senet play l"), ["/senet play level:"]);
        assert_eq!(
            offered("/senet play level:v"),
            ["/senet play level:novice ", "/senet play level:vizier "]
        );
        assert!(matches!(
            offer(Language::english(), "/senet move from:"),
            Offer::AskTheBot { option: "from", .. }
        ));
    }
}
