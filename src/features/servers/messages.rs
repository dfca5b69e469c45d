//! The summary of a server's settings, and its panel.

use super::policy::ServerConfig;
use crate::app::Press;
use crate::base::{Button, Language, Message, Position, Request, Style, Threads, markdown, names, yes_no};
use crate::features::people::Person;
use crate::game::{Terms, Time};
use crate::rules::{Choice, RuleSet, Side, Throw};

const MOST_HIDDEN_LISTED: usize = 15;
/// The panel's picture: a game in full swing, in which a swap is possible.
const PANEL_POSITION: &str = "....o.x..xx.o....oo...x.o...x.";

/// `here` says whether the channel in which the manager asked can have threads.
pub fn summary(
    lang: Language,
    config: &ServerConfig,
    hidden: &[Person],
    here: Threads,
    now: Time,
) -> Message {
    let rules = config.rules.unwrap_or_default();
    let mut listed: Vec<_> =
        hidden.iter().take(MOST_HIDDEN_LISTED).map(|person| markdown::mention(person.id)).collect();
    listed.extend((hidden.len() > MOST_HIDDEN_LISTED).then(|| "…".into()));
    let language = config.language.as_deref().and_then(Language::from_id);
    let numbered = || (1..).zip(config.channels.iter().copied());
    let channels: Vec<_> =
        numbered().map(|(number, channel)| format!("`{number}` {}", markdown::channel(channel))).collect();
    let summary = say!(
        lang,
        "config-summary",
        rules = names::rules(lang, rules),
        pieces = config.usual_pieces(rules),
        clock = names::clock(lang, config.clock.unwrap_or_default()),
        pace = say!(lang, format!("pace-{}", config.pace.unwrap_or_default())),
        language = language.map_or_else(|| say!(lang, "language-auto"), |set| say!(set, "language-name")),
        channels =
            if config.channels.is_empty() { say!(lang, "config-any-channel") } else { channels.join(", ") },
        hidden = if listed.is_empty() { say!(lang, "config-nobody") } else { listed.join(", ") },
        zone = config.zone().with_time(now),
        limit = yes_no(config.streak_limit),
        threads = yes_no(config.threads),
        announcements = config.announcements.map_or_else(|| say!(lang, "config-off"), markdown::channel),
    );
    let no_threads = names::no_thread(lang, here).filter(|_| config.threads).map(|why| format!("⚠️ {why}"));
    // Channels are removed by buttons, because a deleted channel cannot be picked in a command's option.
    let unlist = numbered().map(|(number, channel)| {
        Button::grey(say!(lang, "button.unlist", number = number), Press::Unlist(channel))
    });
    Message::lines(no_threads.into_iter().chain([summary])).row(unlist)
}

pub fn panel(lang: Language, rules: RuleSet) -> anyhow::Result<Message> {
    let choice = Choice::new(rules, PANEL_POSITION.parse()?, Side::X, Throw::Two);
    let mut position = Position::new(lang, rules, Terms::USUAL_PIECES, choice.board());
    position.scene.throw = Some(Position::thrown(choice));
    position.scene.moves = choice.moves().to_vec();
    position.scene.caption = say!(lang, "caption.panel");
    let ways_in = [
        Button::new(Style::Green, say!(lang, "button.quick-game"), Press::Quick),
        Button::new(Style::Green, say!(lang, "button.daily"), Press::Daily),
    ];
    let more = [
        Button::grey(say!(lang, "button.learn"), Press::Learn(rules)),
        Button::grey(say!(lang, "button.play"), Press::Play),
        Button::grey(say!(lang, "button.lobby"), Press::Lobby(1)),
        Button::grey(say!(lang, "button.tournament"), Press::Tournament),
    ];
    Ok(Message::text(say!(lang, "panel")).with(position.attachment()).row(ways_in).row(more))
}

/// Explains why games in this channel have no clock and no rating, and how to fix that. Returns `None` where
/// the bot can post, or outside a server.
pub fn why_unrated(lang: Language, request: &Request) -> Option<String> {
    match &request.invite {
        Some(link) => Some(say!(lang, "bot-not-added", link = link)),
        None if request.venue.server.is_none() || request.venue.can_post => None,
        None if request.thread_of.is_some() => Some(say!(lang, "bot-cannot-post.thread")),
        None => Some(say!(lang, "bot-cannot-post")),
    }
}
