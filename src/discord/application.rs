//! The bot's Discord application: its install links, and checks of its settings in the developer portal.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions, Route, UserId};

use super::backoff::{BadToken, keep_trying};
use super::lenient::{Granted, Maybe};
use super::wire::{self, Endpoint, Request, Wire, WireError};

/// What the invite link asks for, and why.
pub(crate) const PERMISSIONS: [(Permissions, &str, &str); 7] = [
    (Permissions::VIEW_CHANNEL, "View Channels", "to update and tidy boards between presses"),
    (
        Permissions::SEND_MESSAGES,
        "Send Messages",
        "for pings and warnings; without it games have no clock or rating",
    ),
    (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads", "the same, in threads"),
    (
        Permissions::CREATE_PUBLIC_THREADS,
        "Create Public Threads",
        "for a thread for each game, where that is turned on",
    ),
    (Permissions::ATTACH_FILES, "Attach Files", "for pictures; without it the board is text"),
    (Permissions::EMBED_LINKS, "Embed Links", "Discord may ask for it to show pictures"),
    (
        Permissions::READ_MESSAGE_HISTORY,
        "Read Message History",
        "Discord asks for it of a message that quotes another",
    ),
];
/// Discord lets an application join this many servers before it has to be verified.
const MOST_SERVERS_UNVERIFIED: u32 = 100;

#[derive(Debug, Deserialize)]
pub(crate) struct Application {
    pub(super) id: ApplicationId,
    name: Maybe<String>,
    interactions_endpoint_url: Maybe<String>,
    privacy_policy_url: Maybe<String>,
    custom_install_url: Maybe<String>,
    bot_public: Maybe<bool>,
    bot_require_code_grant: Maybe<bool>,
    approximate_guild_count: Maybe<u32>,
    integration_types_config: Maybe<Installs>,
    /// Older applications keep a server's default link here.
    install_params: Maybe<Link>,
    owner: Maybe<Owner>,
    team: Maybe<Team>,
    /// All that Discord has said, so that a change can send back what it leaves alone.
    #[serde(skip)]
    pub(super) raw: Value,
}

#[derive(Debug, Deserialize)]
struct Owner {
    id: UserId,
}

#[derive(Debug, Deserialize)]
struct Team {
    owner_user_id: UserId,
}

#[derive(Debug, Deserialize)]
struct Installs {
    #[serde(rename = "0")]
    server: Maybe<Install>,
    #[serde(rename = "1")]
    user: Maybe<Install>,
}

#[derive(Debug, Deserialize)]
struct Install {
    oauth2_install_params: Maybe<Link>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Link {
    pub scopes: Vec<String>,
    permissions: Maybe<Granted>,
}

impl Link {
    pub(super) fn adds_the_bot(&self) -> bool {
        self.scopes.iter().any(|scope| scope == "bot")
    }

    pub(super) fn granted(&self) -> Granted {
        self.permissions.unwrap_or(Granted(Permissions::empty()))
    }
}

/// A problem with a setting in the developer portal, and how to fix it.
#[derive(Debug)]
pub(crate) enum Finding {
    Fault(String),
    Advice(String),
}

pub(super) fn wanted_permissions() -> Permissions {
    PERMISSIONS.iter().map(|&(permission, ..)| permission).collect()
}

/// The link that adds the bot itself to a server, and not only its commands.
pub(super) fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        wanted_permissions().bits()
    )
}

impl Application {
    /// Fetches the application whose token `wire` holds, which also checks the token.
    pub(crate) async fn fetch(wire: &Wire) -> anyhow::Result<Self> {
        Self::ask(wire).await.map_err(|error| {
            if error.is_bad_token() {
                BadToken.into()
            } else {
                anyhow::anyhow!("{error}. Check the network, and DISCORD_API_URL if it is set")
            }
        })
    }

    pub(super) async fn wait_for(wire: &Wire) -> Result<Self, BadToken> {
        keep_trying("reach Discord", async || Self::ask(wire).await).await
    }

    async fn ask(wire: &Wire) -> Result<Self, WireError> {
        let body =
            wire.send(Request::for_setup(Endpoint::Application, Route::Oauth2ApplicationCurrent)).await?;
        Ok(Self { raw: wire::read(&body)?, ..wire::read(&body)? })
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("the bot")
    }

    pub(super) fn privacy_policy(&self) -> Option<&str> {
        self.privacy_policy_url.as_deref().filter(|url| !url.is_empty())
    }

    /// The link to the profile of whoever owns the application. A team's `owner` is no real user.
    pub(super) fn owners_profile(&self) -> Option<String> {
        let owner = self
            .team
            .as_ref()
            .map(|team| team.owner_user_id)
            .or(self.owner.as_ref().map(|owner| owner.id))?;
        Some(format!("https://discord.com/users/{owner}"))
    }

    pub(crate) fn invite_link(&self) -> String {
        invite_link(self.id)
    }

    /// The link by which a person takes the commands into their own DMs, if the portal allows that.
    pub(crate) fn user_install_link(&self) -> Option<String> {
        self.allows_user_install().then(|| {
            format!(
                "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
                self.id
            )
        })
    }

    /// If Discord does not say, this assumes so, and registration falls back when it is refused.
    pub(super) fn allows_user_install(&self) -> bool {
        self.integration_types_config.as_ref().is_none_or(|installs| installs.user.is_some())
    }

    pub(crate) fn findings(&self) -> Vec<Finding> {
        let fault = |holds: bool, words: &str| holds.then(|| Finding::Fault(words.into()));
        let advice = |holds: bool, words: &str| holds.then(|| Finding::Advice(words.into()));
        let servers = self.approximate_guild_count.unwrap_or_default();
        let findings = [
            fault(
                self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()),
                "an Interactions Endpoint URL is set, so Discord sends nothing to the bot. Clear it under General \
                 Information in the developer portal",
            ),
            fault(
                *self.bot_require_code_grant == Some(true),
                "Requires OAuth2 Code Grant is on, so no invite link works. Turn it off under Bot in the developer portal",
            ),
            fault(
                self.integration_types_config.as_ref().is_some_and(|installs| installs.server.is_none()),
                "Guild Install is off, so no server can add the bot. Turn it on under Installation in the developer portal",
            ),
            self.check_the_default_link(),
            advice(
                !self.allows_user_install(),
                "to let friends play in their own DMs, turn on User Install under Installation in the developer portal",
            ),
            advice(
                *self.bot_public == Some(false),
                "Public Bot is off, so only you can add the bot to a server. It is under Bot in the developer portal",
            ),
            advice(
                self.privacy_policy().is_none(),
                "Discord requires a Privacy Policy URL. Give one under General Information in the developer portal",
            ),
            advice(
                (MOST_SERVERS_UNVERIFIED * 3 / 4..=MOST_SERVERS_UNVERIFIED).contains(&servers),
                &format!(
                    "the bot is in {servers} servers; to pass {MOST_SERVERS_UNVERIFIED}, Discord has to verify it"
                ),
            ),
        ];
        findings.into_iter().flatten().collect()
    }

    /// The link behind Add App, on the bot's profile.
    pub(super) fn default_link(&self) -> Option<&Link> {
        let install = self.integration_types_config.as_ref().and_then(|installs| installs.server.as_ref());
        let link = install.and_then(|install| install.oauth2_install_params.as_ref());
        link.or(self.install_params.as_ref()).filter(|_| self.custom_install_url.is_none())
    }

    fn check_the_default_link(&self) -> Option<Finding> {
        const PLACE: &str =
            "under Installation, Default Install Settings, Guild Install in the developer portal";
        let link = self.default_link()?;
        if !link.adds_the_bot() {
            return Some(Finding::Fault(format!(
                "Discord's own install link adds the commands without the bot, so games there have no clock or \
                 rating. Add the scope `bot` {PLACE}"
            )));
        }
        let granted = link.granted();
        let missing = PERMISSIONS.iter().filter(|&&(permission, ..)| !granted.allows(permission));
        let names = missing.map(|&(_, name, _)| name).collect::<Vec<_>>().join(", ");
        (!names.is_empty()).then(|| {
            Finding::Advice(format!("Discord's own install link does not ask for {names}. Add that {PLACE}"))
        })
    }
}
