//! What a server's managers have set, and the games that follow from it.

use sqlx_macros::FromRow;

use crate::base::{ChannelId, Message, Refusal, Request, ServerId, Venue, Zone, markdown, names};
use crate::game::{Clock, HOUR, Pace, Terms};
use crate::rules::RuleSet;

pub const MOST_CHANNELS: usize = 25;

/// A setting that is `None` follows the bot's default.
#[derive(Clone, Debug, Default, PartialEq, Eq, FromRow)]
pub struct ServerConfig {
    pub rules: Option<RuleSet>,
    pub pieces: Option<u8>,
    pub clock: Option<Clock>,
    pub pace: Option<Pace>,
    pub language: Option<String>,
    pub timezone: Option<Zone>,
    /// The channels where games may start. An empty list allows every channel.
    #[sqlx(json)]
    pub channels: Vec<ChannelId>,
    pub streak_limit: bool,
    /// Each game gets a thread of its own.
    pub threads: bool,
    /// The channel where the panel was last posted. The bot assumes that every member can see it.
    pub panel: Option<ChannelId>,
    /// The channel of the mornings' messages and the months' champions.
    pub announcements: Option<ChannelId>,
    /// Discord's locale for the server, as it was when one of those two channels was chosen.
    pub locale: String,
}

/// The settings that a manager asks to change. A field that is `None` leaves its setting as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConfigChange {
    pub reset: bool,
    pub rules: Option<RuleSet>,
    pub pieces: Option<i64>,
    pub clock: Option<Clock>,
    pub pace: Option<Pace>,
    #[expect(clippy::option_option, reason = "the inner one is the setting, which can be unset")]
    pub language: Option<Option<String>>,
    pub timezone: Option<Zone>,
    pub add_channel: Option<ChannelId>,
    pub remove_channel: Option<ChannelId>,
    pub streak_limit: Option<bool>,
    pub threads: Option<bool>,
    /// `Some(true)` sends announcements to the channel where the manager made the request.
    pub announcements: Option<bool>,
    /// The panel is also being posted in that channel.
    pub with_panel: bool,
}

/// The terms that a challenger has named. A field that is `None` takes the server's default.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameOptions {
    pub rules: Option<RuleSet>,
    pub pieces: Option<i64>,
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
    pub streak_limit: Option<bool>,
    pub pace: Option<Pace>,
    /// Asks for a match, to this many wins.
    pub first_to: Option<i64>,
}

pub fn checked_terms(rules: RuleSet, pieces: i64) -> Result<Terms, Refusal> {
    let terms = u8::try_from(pieces).ok().and_then(|pieces| Terms::new(rules, pieces).ok());
    let (most, asked) = (rules.most_pieces(), pieces.to_string());
    terms.ok_or_else(|| {
        Refusal::new(move |lang| {
            Message::text(say!(
                lang,
                "piece-count",
                rules = names::rules(lang, rules),
                most = most,
                asked = asked
            ))
        })
    })
}

impl GameOptions {
    /// The options of a short game.
    pub fn quick() -> Self {
        Self { pieces: Some(Terms::QUICK_PIECES.into()), ..Self::default() }
    }

    pub fn is_rated(self) -> bool {
        self.rated.unwrap_or(true)
    }
}

impl ServerConfig {
    pub fn zone(&self) -> Zone {
        self.timezone.clone().unwrap_or_default()
    }

    pub fn usual_pieces(&self, rules: RuleSet) -> u8 {
        self.pieces.unwrap_or(Terms::USUAL_PIECES).min(rules.most_pieces())
    }

    /// A channel's threads count as that channel.
    pub fn allows_games_for(&self, request: &Request) -> bool {
        request.channels().into_iter().any(|channel| self.allows_games_in(channel))
    }

    pub fn require_games_allowed(&self, request: &Request) -> Result<(), Refusal> {
        self.allows_games_for(request)
            .then_some(())
            .ok_or_else(|| refusal!("wrong-channel", channels = names::channels(&self.channels)))
    }

    pub fn allows_games_in(&self, channel: ChannelId) -> bool {
        self.channels.is_empty() || self.channels.contains(&channel)
    }

    /// Whether a leaderboard or a profile may be shown to everyone in the request's channel.
    pub fn allows_showing_for(&self, request: &Request) -> bool {
        self.allows_games_for(request)
            || [self.panel, self.announcements].into_iter().flatten().any(|channel| request.can_see(channel))
    }

    pub fn panel_venue(&self, server: ServerId) -> Option<Venue> {
        Some(Venue::in_server(server, self.panel?, self.locale.clone()))
    }

    pub fn announcing_venue(&self, server: ServerId) -> Option<Venue> {
        Some(Venue::in_server(server, self.announcements?, self.locale.clone()))
    }

    /// The panel's channel, if games may be played there.
    pub fn common_ground(&self, server: ServerId) -> Option<Venue> {
        self.panel_venue(server).filter(|panel| self.allows_games_in(panel.channel))
    }

    pub fn is_open_to_all(&self, channel: ChannelId) -> bool {
        self.panel == Some(channel)
    }

    /// Returns the terms and clock of a game with these `options`, filling the gaps from the server's
    /// defaults.
    pub fn game_for(&self, options: GameOptions) -> Result<(Terms, Clock), Refusal> {
        let rules = options.rules.or(self.rules).unwrap_or_default();
        let terms = checked_terms(rules, options.pieces.unwrap_or(self.usual_pieces(rules).into()))?
            .with_streak_limit(options.streak_limit.unwrap_or(self.streak_limit))
            .with_pace(options.pace.or(self.pace).unwrap_or_default());
        let clock = options.clock.or(self.clock).unwrap_or_default();
        Ok((if clock.seconds() > HOUR { terms } else { terms.without_adapting() }, clock))
    }

    pub fn changed(self, change: ConfigChange, here: &Venue) -> Result<Self, Refusal> {
        // The panel is still in its channel after a reset.
        let mut config = if change.reset {
            Self { panel: self.panel, locale: self.locale, ..Self::default() }
        } else {
            self
        };
        config.rules = change.rules.or(config.rules);
        if let Some(pieces) = change.pieces {
            config.pieces = Some(checked_terms(config.rules.unwrap_or_default(), pieces)?.pieces());
        }
        config.clock = change.clock.or(config.clock);
        config.pace = change.pace.or(config.pace);
        config.language = change.language.unwrap_or(config.language);
        config.timezone = change.timezone.or(config.timezone);
        config.streak_limit = change.streak_limit.unwrap_or(config.streak_limit);
        config.threads = change.threads.unwrap_or(config.threads);
        match change.announcements {
            Some(true) if !here.can_post => return Err(refusal!("cannot-post-here")),
            Some(true) => (config.announcements, config.locale) = (Some(here.channel), here.locale.clone()),
            Some(false) => config.announcements = None,
            None => {}
        }
        config.panel = change.with_panel.then_some(here.channel).or(config.panel);
        let (added, removed) = (change.add_channel, change.remove_channel);
        if let Some(channel) = removed.filter(|channel| !config.channels.contains(channel)) {
            return Err(refusal!("channel-not-listed", channel = markdown::channel(channel)));
        }
        config.channels.retain(|&channel| Some(channel) != added && Some(channel) != removed);
        config.channels.extend(added);
        if config.channels.len() > MOST_CHANNELS {
            Err(refusal!("too-many-channels", most = MOST_CHANNELS))
        } else {
            Ok(config)
        }
    }
}
