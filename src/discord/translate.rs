//! Turns Discord's interactions into requests.

use serenity::all::{ChannelType, CommandOptionType, InteractionContext, InteractionType, Permissions};

use super::application::invite_link;
use super::incoming::{self, CommandOption, Interaction};
use super::lenient::{self, Granted};
use super::responder::Address;
use crate::base::{
    ChannelId, Identity, Input, Invocation, OptionValue, Pressed, Request, Root, ServerId, Threads, User,
    UserId, Venue, with_ascii_digits,
};

const DEFAULT_LOCALE: &str = "en-US";
const THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);
/// All that Discord grants an application whose bot is not in the server.
const WITHOUT_A_BOT: Permissions = Permissions::EMBED_LINKS
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::USE_EXTERNAL_EMOJIS)
    .union(Permissions::SEND_POLLS);

/// Names a required field that could not be read. It holds none of the field's value, so it may be logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("its `{0}` is missing or makes no sense")]
pub(super) struct BadField(&'static str);

impl Interaction {
    pub(super) fn read(json: &str) -> Result<Self, BadField> {
        serde_json::from_str(json).map_err(|_| BadField("d"))
    }

    pub(super) fn address(&self) -> Result<Address, BadField> {
        Ok(Address {
            application: self.application_id.ok_or(BadField("application_id"))?,
            id: self.id.ok_or(BadField("id"))?,
            token: self.token.0.clone().ok_or(BadField("token"))?,
        })
    }

    pub(super) fn locale(&self) -> &str {
        self.locale.as_deref().or(self.guild_locale.as_deref()).unwrap_or(DEFAULT_LOCALE)
    }

    pub(super) fn request(&self) -> Result<Request, BadField> {
        let member = self.member.as_ref();
        let user = member.and_then(|member| member.user.as_ref()).or(self.user.as_ref());
        let (held, venue) = (member.and_then(|member| *member.permissions), self.venue()?);
        let lacks_the_bot = venue.server.is_some() && (!venue.has_bot || self.has_only_the_commands());
        Ok(Request {
            user: identity(user.ok_or(BadField("user"))?, member),
            locale: self.locale().into(),
            manager: held.is_some_and(|held| held.allows(Permissions::MANAGE_GUILD)),
            venue,
            thread_of: self.thread().and_then(|thread| *thread.parent_id).map(|id| ChannelId::new(id.get())),
            threads: self.threads(),
            invite: self.application_id.filter(|_| lacks_the_bot).map(invite_link),
            input: self.input()?,
        })
    }

    fn venue(&self) -> Result<Venue, BadField> {
        let channel = (self.channel_id)
            .or_else(|| *self.channel.as_ref()?.id)
            .or_else(|| *self.message.as_ref()?.channel_id);
        let has_bot = match (*self.context, self.authorizing_integration_owners.as_ref()) {
            (Some(InteractionContext::BotDm), _) => true,
            (Some(InteractionContext::PrivateChannel), _) => false,
            (_, owners) => owners.is_none_or(|owners| owners.contains_key("0") || !owners.contains_key("1")),
        };
        let sending =
            self.thread().map_or(Permissions::SEND_MESSAGES, |_| Permissions::SEND_MESSAGES_IN_THREADS);
        let may =
            |needed| self.guild_id.is_none() || self.app_permissions.is_none_or(|held| held.allows(needed));
        // Commands come from a private thread that the bot is not in, and its permissions do not show that.
        let is_private = self.thread().is_some_and(|thread| *thread.kind == Some(ChannelType::PrivateThread));
        Ok(Venue {
            server: self.guild_id.map(|id| ServerId::new(id.get())),
            channel: ChannelId::new(channel.ok_or(BadField("channel_id"))?.get()),
            locale: self.guild_locale.as_deref().unwrap_or_else(|| self.locale()).into(),
            has_bot,
            can_post: has_bot && !is_private && may(Permissions::VIEW_CHANNEL | sending),
            can_attach: may(Permissions::ATTACH_FILES),
        })
    }

    /// Whether the server has installed the commands without the bot. This is a guess from the permissions,
    /// so it may only decide the wording of a message.
    fn has_only_the_commands(&self) -> bool {
        self.app_permissions
            .is_some_and(|Granted(held)| held.mention_everyone() && WITHOUT_A_BOT.contains(held))
    }

    fn threads(&self) -> Threads {
        match self.channel.as_ref().and_then(|channel| *channel.kind) {
            _ if self.guild_id.is_none() || self.thread().is_some() => Threads::Needless,
            Some(kind) if ![ChannelType::Text, ChannelType::News].contains(&kind) => Threads::WrongChannel,
            _ if self.app_permissions.is_some_and(|held| !held.allows(THREADS)) => Threads::NoPermission,
            _ => Threads::Possible,
        }
    }

    fn thread(&self) -> Option<&incoming::Channel> {
        let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
        self.channel.as_ref().filter(|channel| channel.kind.is_some_and(|kind| threads.contains(&kind)))
    }

    fn input(&self) -> Result<Input, BadField> {
        let data = self.data.as_ref().ok_or(BadField("data"))?;
        let root = data.name.as_deref().map_or(Some(Root::Senet), |name| name.parse().ok());
        let subcommand = data.options.iter().flatten().next().filter(|_| root.is_some());
        let options = subcommand.and_then(|subcommand| subcommand.options.as_deref()).unwrap_or_default();
        let is_focused = |option: &&CommandOption| *option.focused == Some(true);
        let invocation = || Invocation {
            root: root.unwrap_or(Root::Senet),
            name: subcommand.map(|subcommand| subcommand.name.clone()).unwrap_or_default(),
            options: (options.iter().filter(|option| !is_focused(option)))
                .map(|option| (option.name.clone(), self.value(option).unwrap_or_else(unusable)))
                .collect(),
        };
        match *self.kind {
            Some(InteractionType::Command) => Ok(Input::Command(invocation())),
            Some(InteractionType::Autocomplete) => {
                let focused = options.iter().find(is_focused).ok_or(BadField("data.options"))?;
                let typed = text(focused).unwrap_or_default();
                Ok(Input::Typing { invocation: invocation(), option: focused.name.clone(), typed })
            }
            Some(InteractionType::Component) => {
                let message = self.message.as_ref().ok_or(BadField("message"))?;
                let id = data.custom_id.0.clone().ok_or(BadField("data.custom_id"))?;
                Ok(Input::Press(Pressed {
                    custom_id: data.values.iter().flatten().fold(id, |id, picked| format!("{id}:{picked}")),
                    message: message.id(),
                    private: message.is_private(),
                }))
            }
            _ => Err(BadField("type")),
        }
    }

    fn value(&self, option: &CommandOption) -> Option<OptionValue> {
        let given = option.value.as_deref()?;
        Some(match (*option.kind)? {
            CommandOptionType::String => OptionValue::Text(text(option)?),
            CommandOptionType::Integer => {
                OptionValue::Integer(with_ascii_digits(&text(option)?).parse().ok()?)
            }
            CommandOptionType::Boolean => OptionValue::Switch(lenient::read(given)?),
            CommandOptionType::Channel => {
                OptionValue::Channel(ChannelId::new(lenient::read::<serenity::all::ChannelId>(given)?.get()))
            }
            CommandOptionType::User => OptionValue::User(self.named_user(lenient::read(given)?)?),
            _ => return None,
        })
    }

    fn named_user(&self, id: serenity::all::UserId) -> Option<User> {
        let resolved = self.data.as_ref()?.resolved.as_ref()?;
        let user = resolved.users.as_ref()?.get(&id)?.as_ref()?;
        Some(match resolved.members.as_ref().and_then(|members| members.get(&id)) {
            // A bot's user has the id of its application.
            _ if self.application_id.is_some_and(|application| application.get() == id.get()) => {
                User::ThisBot
            }
            _ if *user.bot == Some(true) => User::OtherBot,
            None if self.guild_id.is_some() => User::Outsider(identity(user, None)),
            member => User::Member(identity(user, member.and_then(|member| member.as_ref()))),
        })
    }
}

/// While a command is being typed, its numbers may come as text or as numbers.
fn text(option: &CommandOption) -> Option<String> {
    let given = option.value.as_deref()?;
    lenient::read(given)
        .or_else(|| lenient::read::<serde_json::Number>(given).map(|number| number.to_string()))
}

/// A value that no option accepts, so that the user is told rather than given a default.
const fn unusable() -> OptionValue {
    OptionValue::Text(String::new())
}

fn identity(user: &incoming::User, member: Option<&incoming::Member>) -> Identity {
    let (username, name) = (user.username.as_deref(), user.global_name.as_deref());
    Identity {
        id: UserId::new(user.id.get()),
        name: name.or(username).unwrap_or("?").into(),
        username: username.or(name).unwrap_or("?").into(),
        nickname: member.and_then(|member| member.nick.0.clone()),
    }
}

/// For fuzzing: checks that no request has an id of zero, and that adding an unknown field changes nothing.
/// Returns whether the bytes made a request.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_interaction(bytes: &[u8]) -> bool {
    let json = String::from_utf8_lossy(bytes);
    let request = |json: &str| Interaction::read(json)?.request();
    let Ok(read) = request(&json) else { return false };
    assert!(read.user.id.get() != 0 && read.venue.channel.get() != 0);
    if let Some(fields) = json.strip_prefix('{') {
        assert_eq!(request(&format!(r#"{{"later":[{{"a":"\ud800","b":1e999}}],{fields}"#)), Ok(read));
    }
    true
}
