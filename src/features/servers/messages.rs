//! A server's preferences, for those who manage it.

use crate::chat::call::{Call, Handled};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Button, Message};
use crate::chat::press::Press;
use crate::chat::view::names;
use crate::domain::{ConfigChange, Identity, Threads};
use crate::service::Settings;

/// `/senet config`: makes the changes asked for, and shows how things stand.
pub(crate) async fn change(
    call: &Call<'_>,
    change: ConfigChange,
    hide: Option<Identity>,
    unhide: Option<Identity>,
) -> Handled {
    let hiding: Vec<_> =
        hide.iter().map(|member| (member, true)).chain(unhide.iter().map(|member| (member, false))).collect();
    let settings = call.service.configure(call.visitor(), change, &hiding).await?;
    call.turn_page(summary(call.lang, &settings, call.request.threads)).await;
    Ok(())
}

fn summary(
    lang: Language,
    Settings { config, hidden, more_are_hidden }: &Settings,
    here: Threads,
) -> Message {
    let rules = config.rules.unwrap_or_default();
    let mut listed: Vec<_> = hidden.iter().map(|person| markdown::mention(person.id)).collect();
    listed.extend(more_are_hidden.then(|| "…".into()));
    let language = config.language.as_deref().and_then(Language::from_id);
    let numbered = || (1..).zip(config.channels.iter().copied());
    let channels: Vec<_> =
        numbered().map(|(number, channel)| format!("`{number}` {}", markdown::channel(channel))).collect();
    let home = config.home.as_ref().filter(|home| home.announces);
    let summary = say!(
        lang,
        "config-summary",
        rules = names::rules(lang, rules),
        pieces = config.usual_pieces(rules),
        clock = names::clock(lang, config.clock.unwrap_or_default()),
        pace = say!(lang, format!("pace-{}", config.pace.unwrap_or_default().id())),
        language = language.map_or_else(|| say!(lang, "language-auto"), |set| say!(set, "language-name")),
        channels =
            if config.channels.is_empty() { say!(lang, "config-any-channel") } else { channels.join(", ") },
        hidden = if listed.is_empty() { say!(lang, "config-nobody") } else { listed.join(", ") },
        limit = yes_no(config.streak_limit),
        threads = yes_no(config.threads),
        announcements = home.map_or_else(|| say!(lang, "config-off"), |home| markdown::channel(home.channel)),
    );
    let no_threads = names::no_thread(lang, here).filter(|_| config.threads).map(|why| format!("⚠️ {why}"));
    // A channel that has been deleted cannot be picked in an option.
    let unlist = numbered().map(|(number, channel)| {
        Button::grey(say!(lang, "button.unlist", number = number), Press::Unlist(channel))
    });
    Message::lines(no_threads.into_iter().chain([summary])).row(unlist)
}
