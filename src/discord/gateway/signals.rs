//! What a serenity client reports, through its event handler and through its log.
//!
//! serenity has no callback for a login, a lost connection, most close codes or a frame that is not valid
//! JSON. It only logs them, so they are recognised by their wording. `Cargo.toml` therefore pins its
//! version: check every line in `interpret` when you raise it. The log is then dropped, as it quotes payloads.

use std::fmt::Debug;
use std::sync::Arc;
use std::task::{Poll, Waker};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::{Context, Event, Interaction, RawEventHandler, User};
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::subscriber::{DefaultGuard, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{self, Layer, SubscriberExt};

use super::servers::Servers;

const INTERACTION: &str = "INTERACTION_CREATE";
/// After some ways of losing a connection, serenity's loop spins without noticing. Otherwise it turns
/// once for each frame, and Discord never sends this many frames in this time.
const SPINNING: (u32, Duration) = (20_000, Duration::from_secs(5));

pub(super) enum Signal {
    LoggingIn,
    /// Discord has accepted the login or the resume.
    Ready,
    Servers(Servers),
    Resuming,
    HeartbeatSent,
    /// Discord has sent something. If that is an interaction, this is its JSON.
    Received(Option<String>),
    Unreadable,
    Ended(End),
}

/// Why a session has ended.
#[derive(Debug, thiserror::Error)]
pub(super) enum End {
    /// A new login may well work.
    #[error("{0}")]
    Session(String),
    #[error("Discord asks for more shards")]
    TooFewShards,
    #[error(transparent)]
    Fatal(#[from] anyhow::Error),
}

#[derive(Clone)]
pub(super) struct Reporter {
    signals: UnboundedSender<Signal>,
    /// How often serenity's loop has turned, and since when.
    turns: Arc<Mutex<(u32, Instant)>>,
}

impl Reporter {
    pub(super) fn new(signals: UnboundedSender<Signal>) -> Self {
        Self { signals, turns: Arc::new(Mutex::new((0, Instant::now()))) }
    }

    pub(super) fn send(&self, signal: Signal) {
        self.signals.send(signal).ok();
    }

    pub(super) fn read_this_threads_log(&self) -> DefaultGuard {
        let gateway = filter_fn(|line| line.is_event() && line.target().starts_with("serenity::gateway"));
        tracing::subscriber::set_default(tracing_subscriber::registry().with(self.clone()).with(gateway))
    }

    fn interpret(&self, line: &str) -> Option<Signal> {
        // Most lines begin with the shard's name in brackets.
        let line = line.strip_prefix('[').and_then(|rest| rest.split_once("] ")).map_or(line, |cut| cut.1);
        let says = |words| line.starts_with(words);
        let lost = |cause: &str| Signal::Ended(End::Session(cause.into()));
        let fatal = |cause| Signal::Ended(anyhow!("Discord closed the gateway for good: {cause}").into());
        Some(match line {
            "loop iteration started." if self.is_spinning() => lost("the gateway has closed"),
            "loop iteration reached the end." => {
                make_the_task_yield();
                return None;
            }
            "Identifying" => Signal::LoggingIn,
            "Resumed" => Signal::Ready,
            "Attempting to resume" => Signal::Resuming,
            "Received heartbeat ack" => Signal::Received(None),
            "Requesting restart" | "Sent no authentication." => lost("the gateway session has ended"),
            "Shard has too many guilds." => Signal::Ended(End::TooFewShards),
            "Sent invalid shard data." => fatal("it does not accept the bot's shard"),
            _ if says("Unknown unclean close 4012") => {
                fatal("this version of its API is gone; upgrade senet")
            }
            _ if says("Sent invalid seq") => lost("the gateway session cannot be resumed"),
            _ if says("Sending heartbeat") => Signal::HeartbeatSent,
            _ if says("Err starting shard") => {
                lost(&format!("cannot open the gateway: {}", line.split_once(": ")?.1))
            }
            _ if says("Err deserializing") => {
                salvage(line).map_or(Signal::Unreadable, |json| Signal::Received(Some(json)))
            }
            _ => return None,
        })
    }

    fn is_spinning(&self) -> bool {
        let (turns, since) = &mut *self.turns.lock();
        *turns = (*turns + 1) % SPINNING.0;
        *turns == 0 && std::mem::replace(since, Instant::now()).elapsed() < SPINNING.1
    }
}

impl<S: Subscriber> Layer<S> for Reporter {
    fn on_event(&self, event: &tracing::Event<'_>, _: layer::Context<'_, S>) {
        event.record(&mut |_: &Field, line: &dyn Debug| {
            self.interpret(&format!("{line:?}")).into_iter().for_each(|signal| self.send(signal));
        });
    }
}

#[async_trait::async_trait]
impl RawEventHandler for Reporter {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Some(servers) = Servers::told_by(&event) {
            self.send(Signal::Servers(servers));
        }
        self.send(match event {
            Event::Ready(_) => Signal::Ready,
            Event::InteractionCreate(event) => {
                restore(&event.interaction).map_or(Signal::Unreadable, |json| Signal::Received(Some(json)))
            }
            // An event that serenity cannot parse arrives as `Unknown`, with its JSON intact.
            Event::Unknown(event) if event.kind == INTERACTION => {
                Signal::Received(Some(event.value.to_string()))
            }
            Event::Unknown(event) if event.kind == "READY" => Signal::Ready,
            _ => Signal::Received(None),
        });
    }
}

/// serenity spawns a task with a copy of each event, and reads on while there is more. After a login that
/// would hold hundreds of servers in memory at once. With its budget spent, tokio runs those tasks first.
fn make_the_task_yield() {
    let mut context = std::task::Context::from_waker(Waker::noop());
    while let Poll::Ready(unit) = tokio::task::coop::poll_proceed(&mut context) {
        unit.made_progress();
    }
}

/// Turns a parsed interaction back into JSON, so that one reader serves for every interaction. serenity
/// leaves out the type, and makes up a user where Discord sent none.
fn restore(interaction: &Interaction) -> Option<String> {
    let mut json = serde_json::to_value(interaction).ok()?;
    let fields = json.as_object_mut()?;
    fields.insert("type".into(), u8::from(interaction.kind()).into());
    fields.retain(|name, value| name != "user" || value["id"] != User::default().id.to_string());
    Some(json.to_string())
}

/// Finds the interaction in a frame that serenity has dropped, as it does for half an emoji in any field.
fn salvage(line: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Frame {
        t: String,
        d: Box<RawValue>,
    }
    let frame: Frame = serde_json::from_str(line.split_once("; text: ")?.1).ok()?;
    (frame.t == INTERACTION).then(|| frame.d.get().into())
}
