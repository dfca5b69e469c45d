//! What the gateway's events say about which servers the bot is in.

use serde::Deserialize;
use serenity::all::{Event, UnavailableGuild};

use crate::app::App;
use crate::base::ServerId;

pub(super) enum Servers {
    /// All of this shard's servers, as a login lists them.
    All(Vec<ServerId>),
    Joined(ServerId),
    Removed(ServerId),
}

impl Servers {
    pub(super) fn told_by(event: &Event) -> Option<Self> {
        match event {
            Event::Ready(event) => Some(Self::all(&event.ready.guilds)),
            Event::GuildCreate(event) => Some(Self::Joined(ServerId::new(event.guild.id.get()))),
            // A server that is unavailable is having an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => Some(Self::Removed(id(&event.guild))),
            // serenity gives up on a whole event for one field that it does not know.
            Event::Unknown(event) if event.kind == "READY" => {
                Some(Self::all(&Vec::deserialize(&event.value["guilds"]).ok()?))
            }
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                Some(Self::Joined(id(&UnavailableGuild::deserialize(&event.value).ok()?)))
            }
            _ => None,
        }
    }

    fn all(servers: &[UnavailableGuild]) -> Self {
        Self::All(servers.iter().map(id).collect())
    }

    pub(super) fn tell(self, app: &App, shard: u32, shards: u32) {
        // Discord gives each server to a shard by this formula.
        let is_this_shards = |server: ServerId| (server.get() >> 22) % u64::from(shards) == u64::from(shard);
        match self {
            Self::All(servers) => app.servers.replace(is_this_shards, &servers),
            Self::Joined(server) => app.servers.add(server),
            Self::Removed(server) => app.servers.remove(server),
        }
    }
}

fn id(server: &UnavailableGuild) -> ServerId {
    ServerId::new(server.id.get())
}
