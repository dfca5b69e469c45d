//! Everything that the loopback Discord knows.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::faults::Faults;
use super::gateway::Gateway;
use super::rates::Rates;
use super::{Input, Message, Route, payloads};

pub type Id = u64;

pub const APPLICATION: Id = 1_100_000_000_000_000_001;
/// Shorter than a real one, so that the log cannot hide it by its shape alone.
pub const BOT_TOKEN: &str = "bG9vcGJhY2s.b25seQ.never-a-real-token";
/// The one member who has Manage Server.
pub const MANAGER: User = User { id: 100, name: "manager" };
const FIRST_ID: Id = 1_321_400_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct User {
    pub id: Id,
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: Id,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Server(Id),
    Thread {
        server: Id,
        parent: Id,
    },
    PrivateThread {
        server: Id,
    },
    DmWithTheBot,
    /// A DM between people, which the app reaches only because this one has installed it.
    DmOf(User),
}

/// What the bot can do in a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    #[default]
    Full,
    NoFiles,
    /// It cannot see the channel, and can only answer interactions.
    Hidden,
    /// The server has installed the commands, but has not added the bot.
    NoBot,
    Archived,
    DmsClosed,
    Deleted,
}

#[derive(Clone, Debug)]
pub struct Interaction {
    pub user: User,
    pub channel: Channel,
    pub input: Input,
    pub sent: Instant,
    /// The type of its first response.
    pub response: Option<u64>,
    /// The message that `@original` refers to.
    pub original: Option<Id>,
    pub follow_ups: u32,
    /// Every message made or changed through its token, other than "thinking".
    pub shown: Vec<Arc<Message>>,
    pub suggestions: Vec<Value>,
    /// When the user got an answer, or an attempt at one was refused for good.
    pub concluded: Option<Instant>,
}

#[derive(Default)]
pub struct World {
    last_id: Id,
    pub access: HashMap<Id, Access>,
    /// The messages that exist, by channel and id.
    pub(super) messages: HashMap<Id, BTreeMap<Id, Arc<Message>>>,
    pub(super) nonces: HashMap<String, Id>,
    /// Every version of every message, in the order shown.
    pub history: Vec<Arc<Message>>,
    pub interactions: HashMap<Id, Interaction>,
    pub commands: Vec<Value>,
    /// The settings of the developer portal.
    pub application: Value,
    /// People whose public answers Discord shows to them alone.
    pub muted: Vec<Id>,
    /// Every HTTP request, as it arrived.
    pub requests: Vec<(Route, Instant)>,
    /// How many of them carried a file.
    pub uploads: usize,
    /// The network delay. Half of it passes before a request takes effect, and half after.
    pub round_trip: Duration,
    /// How much longer a request with a file takes to arrive.
    pub upload_time: Duration,
    /// Whether its answers have the right `Date`. Otherwise the bot goes by the host's clock, and can skip time.
    pub tells_the_time: bool,
    /// Every request with a file is refused, as in a server where Discord has limited uploads.
    pub limits_uploads: bool,
    pub rates: Rates,
    /// The rules that the bot has broken.
    pub violations: Vec<String>,
    pub faults: Faults,
    pub gateway: Gateway,
}

impl Channel {
    pub const fn server(self) -> Option<Id> {
        match self.place {
            Place::Server(server) | Place::Thread { server, .. } | Place::PrivateThread { server } => {
                Some(server)
            }
            Place::DmWithTheBot | Place::DmOf(_) => None,
        }
    }
}

impl World {
    pub(super) fn new(gateway_url: String) -> Self {
        Self {
            last_id: FIRST_ID,
            application: payloads::application(),
            gateway: Gateway::new(gateway_url),
            ..Self::default()
        }
    }

    pub const fn next_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    pub fn channel(&mut self, place: Place) -> Channel {
        let id = self.next_id();
        self.access.insert(id, if let Place::DmOf(_) = place { Access::Hidden } else { Access::Full });
        Channel { id, place }
    }

    pub fn count(&self, route: Route) -> usize {
        self.requests.iter().filter(|(asked, _)| *asked == route).count()
    }

    pub fn interact(&mut self, user: User, channel: Channel, input: &Input) -> Id {
        let id = self.prepare(user, channel, input);
        self.deliver(id);
        id
    }

    /// Makes an interaction without sending it.
    pub fn prepare(&mut self, user: User, channel: Channel, input: &Input) -> Id {
        let id = self.next_id();
        let interaction = Interaction {
            user,
            channel,
            input: input.clone(),
            sent: Instant::now(),
            response: None,
            original: None,
            follow_ups: 0,
            shown: Vec::new(),
            suggestions: Vec::new(),
            concluded: None,
        };
        self.interactions.insert(id, interaction);
        id
    }

    /// Sends the interaction down the gateway, whether or not it has been sent before.
    pub fn deliver(&mut self, id: Id) {
        let payload = self.payload(id);
        self.gateway.dispatch(self.interactions[&id].channel.server(), "INTERACTION_CREATE", &payload);
    }

    pub fn payload(&self, id: Id) -> Value {
        let interaction = &self.interactions[&id];
        payloads::interaction(id, interaction, self.access[&interaction.channel.id])
    }

    /// Whether the bot's token, or an interaction's, is in `text`: plainly, in hex or as a list of bytes.
    pub fn has_a_token_in(text: &str) -> bool {
        [BOT_TOKEN, payloads::TOKEN_SECRET].into_iter().any(|token| {
            let bytes = format!("{:?}", token.as_bytes());
            [token, &hex::encode(token), bytes.trim_matches(['[', ']'])]
                .iter()
                .any(|form| text.contains(form))
        })
    }
}
