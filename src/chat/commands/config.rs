//! A server's preferences, for those who manage it.

use super::challenge;
use super::options::Options;
use crate::chat::call::Handled;
use crate::chat::view::names;
use crate::chat::{Call, Language, Message, markdown};
use crate::game::{Clock, Terms};
use crate::store::{ServerConfig, ServerId};

const MOST_CHANNELS: usize = 25;
const MOST_HIDDEN_LISTED: usize = 15;

/// `/senet config`: makes the changes asked for, all or none, and shows how things stand.
pub async fn change(call: &Call<'_>, options: Options<'_>) -> Handled {
    let server = call.server()?;
    if !call.request.manager {
        return Err(refusal!(call, "needs-manager"));
    }
    let members = [(options.person("hide")?, true), (options.person("unhide")?, false)];
    let config = if options.is_empty() {
        call.store.config(Some(server)).await?
    } else {
        call.store.change_config(server, |config| apply(call, options, config)).await??
    };
    for (member, hidden) in members {
        if let Some(member) = member {
            let player = call.store.enrol(member, Some(server)).await?.key;
            call.store.set_hidden(server, player, hidden).await?;
            call.store.drop_if_unused(player).await?;
        }
    }
    call.whisper(summary(call, server, &config).await?).await;
    Ok(())
}

fn apply(call: &Call<'_>, options: Options<'_>, config: &mut ServerConfig) -> Handled {
    if options.switch("reset")? == Some(true) {
        *config = ServerConfig::default();
    }
    config.rules = options.rules()?.or(config.rules);
    if let Some(pieces) = options.integer("pieces")? {
        config.pieces = Some(challenge::terms(call, config.rules.unwrap_or_default(), pieces)?.pieces());
    }
    config.clock = options.choice("clock", Clock::from_id)?.or(config.clock);
    let language = |id: &str| if id == "auto" { Some(None) } else { Language::from_id(id).map(Some) };
    if let Some(language) = options.choice("language", language)? {
        config.language = language.map(|language| language.id().into());
    }
    let (added, removed) = (options.channel("add_channel")?, options.channel("remove_channel")?);
    if let Some(channel) = removed.filter(|channel| !config.channels.contains(channel)) {
        return Err(refusal!(call, "channel-not-listed", channel = markdown::channel(channel)));
    }
    config.channels.retain(|&channel| Some(channel) != added && Some(channel) != removed);
    config.channels.extend(added);
    if config.channels.len() > MOST_CHANNELS {
        return Err(refusal!(call, "too-many-channels", most = MOST_CHANNELS));
    }
    Ok(())
}

async fn summary(call: &Call<'_>, server: ServerId, config: &ServerConfig) -> Handled<Message> {
    let lang = call.lang;
    let rules = config.rules.unwrap_or_default();
    let hidden = call.store.hidden_members(server).await?;
    let mut listed: Vec<_> =
        hidden.iter().take(MOST_HIDDEN_LISTED).map(|person| markdown::mention(person.id)).collect();
    listed.extend((hidden.len() > MOST_HIDDEN_LISTED).then(|| "…".into()));
    let language = config.language.as_deref().and_then(Language::from_id);
    Ok(Message::text(say!(
        lang,
        "config-summary",
        rules = names::rules(lang, rules),
        pieces = config.pieces.unwrap_or(Terms::USUAL_PIECES).min(rules.most_pieces()),
        clock = names::clock(lang, config.clock.unwrap_or_default()),
        language = language.map_or_else(|| say!(lang, "language-auto"), |set| say!(set, "language-name")),
        channels = if config.channels.is_empty() {
            say!(lang, "config-any-channel")
        } else {
            names::channels(&config.channels)
        },
        hidden = if listed.is_empty() { say!(lang, "config-nobody") } else { listed.join(", ") },
    )))
}
