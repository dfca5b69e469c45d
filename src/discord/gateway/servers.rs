//! What the gateway's events say about which servers the bot is in.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{ChannelType, Event, Guild, GuildChannel, Permissions, Timestamp, UnavailableGuild};

use crate::app::Invite;
use crate::base::{ChannelId, ServerId};
use crate::discord::bot::Bot;
use crate::game::Time;

pub(super) enum Servers {
    /// All of this shard's servers, as a login lists them.
    All(Vec<ServerId>),
    /// With when and where to say hello, if the event tells that.
    Joined(ServerId, Option<Invite>),
    /// It has joined at this time, and may post in no channel.
    JoinedUnheard(ServerId, Time),
    Removed(ServerId),
}

impl Servers {
    pub(super) fn told_by(event: &Event) -> Option<Self> {
        match event {
            Event::Ready(event) => Some(Self::all(&event.ready.guilds)),
            Event::GuildCreate(event) => {
                let (server, joined_at) =
                    (ServerId::new(event.guild.id.get()), Time(event.guild.joined_at.unix_timestamp()));
                Some(
                    invite(&event.guild)
                        .map_or(Self::JoinedUnheard(server, joined_at), |it| Self::Joined(server, Some(it))),
                )
            }
            // A server that is unavailable is having an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => Some(Self::Removed(id(&event.guild))),
            // serenity gives up on a whole event for one field that it does not know.
            Event::Unknown(event) if event.kind == "READY" => {
                Some(Self::all(&Vec::deserialize(&event.value["guilds"]).ok()?))
            }
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                let server = id(&UnavailableGuild::deserialize(&event.value).ok()?);
                Some(Self::Joined(
                    server,
                    Greeting::deserialize(&event.value).ok().map(|it| it.invite(server)),
                ))
            }
            _ => None,
        }
    }

    fn all(servers: &[UnavailableGuild]) -> Self {
        Self::All(servers.iter().map(id).collect())
    }

    pub(super) fn tell(self, bot: &Arc<Bot>, shard: u32, shards: u32) {
        let app = &bot.app;
        // Discord gives each server to a shard by this formula.
        let is_this_shards = |server: ServerId| (server.get() >> 22) % u64::from(shards) == u64::from(shard);
        match self {
            Self::All(servers) => app.servers.replace(is_this_shards, &servers),
            Self::Joined(server, invite) => {
                app.servers.add(server);
                if let Some(invite) =
                    invite.filter(|invite| Invite::is_recent(invite.joined_at, app.cx.now()))
                {
                    bot.work.spawn(welcome(Arc::clone(bot), invite));
                }
            }
            Self::JoinedUnheard(server, joined_at) => {
                app.servers.add(server);
                if Invite::is_recent(joined_at, app.cx.now()) {
                    tracing::warn!(
                        "server {server} has added the bot, but lets it post in no channel. Give it View Channel and \
                         Send Messages in one, and type /senet-admin setup there"
                    );
                }
            }
            Self::Removed(server) => app.servers.remove(server),
        }
    }
}

fn id(server: &UnavailableGuild) -> ServerId {
    ServerId::new(server.id.get())
}

/// The fields of a server that a welcome needs.
#[derive(Deserialize)]
struct Greeting {
    joined_at: Timestamp,
    system_channel_id: serenity::all::ChannelId,
    preferred_locale: String,
}

impl Greeting {
    fn invite(self, server: ServerId) -> Invite {
        let (joined_at, channel) =
            (Time(self.joined_at.unix_timestamp()), ChannelId::new(self.system_channel_id.get()));
        Invite { server, joined_at, channel, locale: self.preferred_locale }
    }
}

/// The welcome goes to the server's system channel or, if the bot may not post there, to the topmost in which
/// it may.
fn invite(server: &Guild) -> Option<Invite> {
    // Without the members' intent, Discord lists the bot and those in voice chats, who are rarely bots too.
    let bot =
        server.members.values().filter(|member| member.user.bot).max_by_key(|member| member.joined_at)?;
    let is_open = |channel: &&GuildChannel| {
        let needed = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
        channel.kind == ChannelType::Text && server.user_permissions_in(channel, bot).contains(needed)
    };
    let order = |channel: &&GuildChannel| {
        (Some(channel.id) != server.system_channel_id, channel.position, channel.id)
    };
    let system_channel_id = server.channels.values().filter(is_open).min_by_key(order)?.id;
    let (joined_at, preferred_locale) = (server.joined_at, server.preferred_locale.clone());
    Some(Greeting { joined_at, system_channel_id, preferred_locale }.invite(ServerId::new(server.id.get())))
}

async fn welcome(bot: Arc<Bot>, invite: Invite) {
    // The next login describes the server again, so a failure here only delays the welcome.
    if let Err(error) = bot.app.welcome(&invite).await {
        tracing::error!("cannot queue the welcome of server {}: {error:#}", invite.server);
    }
}
