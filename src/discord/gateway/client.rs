//! serenity's `Client`, for one session of one shard.
//!
//! Each client has a thread and a runtime of its own. Dropping the runtime is the only way to end all
//! of a client's tasks, and serenity's log on that thread can be read apart from the bot's.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use serenity::all::{
    ClientBuilder, GatewayError, GatewayIntents, HttpBuilder, Shard, ShardId, ShardInfo, ShardManager,
};
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::relay::Relay;
use super::signals::{End, Reporter, Signal};
use crate::discord::backoff::BadToken;
use crate::discord::dispatch::Dispatcher;
use crate::discord::wire::Wire;

/// Interactions need no intent. This one adds the events of joining and leaving servers.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// serenity looks for an order to close twice a second.
const CLOSE_WITHIN: Duration = Duration::from_secs(2);

/// Dropping it ends the thread.
pub(super) struct Client {
    pub signals: mpsc::UnboundedReceiver<Signal>,
    manager: Arc<ShardManager>,
    url: Arc<Mutex<String>>,
    _relay: Relay,
    _thread: DropGuard,
}

impl Client {
    pub(super) async fn start(wire: &Wire, url: &str, shard: u32, shards: u32) -> anyhow::Result<Self> {
        let (relay, stop) = (Relay::start(wire, url).await?, CancellationToken::new());
        let ((sender, signals), (started, handles)) = (mpsc::unbounded_channel(), oneshot::channel());
        let (reporter, url, stopped) = (Reporter::new(sender), relay.url.clone(), stop.clone());
        // With an empty base URL serenity can send no request itself, so none can bypass `Wire`.
        let http = HttpBuilder::new(&wire.authorization).proxy("").ratelimiter_disabled(true).build();
        let builder = ClientBuilder::new_with_http(http, INTENTS).raw_event_handler(reporter.clone());
        let session = async move {
            let mut client = builder.await?;
            *client.ws_url.lock().await = url;
            started.send((Arc::clone(&client.shard_manager), Arc::clone(&client.ws_url))).ok();
            stopped.run_until_cancelled(client.start_shard(shard, shards)).await.unwrap_or(Ok(()))
        };
        std::thread::Builder::new().name("gateway".into()).spawn(move || {
            let _reading = reporter.read_this_threads_log();
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Err(error) = runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(session)) {
                reporter.send(Signal::Ended(End::Fatal(explain(error))));
            }
        })?;
        let (manager, url) = handles.await.context("cannot start the gateway's thread")?;
        Ok(Self { signals, manager, url, _relay: relay, _thread: stop.drop_guard() })
    }

    /// Closes with code 1000, so that the bot shows as offline at once. Interactions that have already
    /// arrived are still answered.
    pub(super) async fn close(mut self, dispatcher: Arc<Dispatcher>) {
        let closing = async {
            // serenity takes this lock before it dials, so it cannot connect again.
            let _url = self.url.lock().await;
            // `ShardManager::shutdown_all` would loop for ever on a connection that has already ended.
            self.manager.runners.lock().await.values().for_each(|runner| runner.runner_tx.shutdown_clean());
            while let Some(signal) = self.signals.recv().await {
                match signal {
                    Signal::Received(Some(json)) => dispatcher.dispatch(&json),
                    Signal::Resuming | Signal::Ended(_) => break,
                    _ => {}
                }
            }
        };
        tokio::time::timeout(CLOSE_WITHIN, closing).await.ok();
    }
}

/// Opens a connection as a client would, and drops it without logging in.
pub(super) async fn probe(wire: &Wire, url: &str) -> anyhow::Result<()> {
    let relay = Relay::start(wire, url).await?;
    let (url, shard) = (Arc::new(Mutex::new(relay.url.clone())), ShardInfo { id: ShardId(0), total: 1 });
    let opened = Shard::new(url, &wire.authorization, shard, INTENTS, None).await;
    opened.map(drop).map_err(|error| anyhow!("cannot open the gateway: {error}"))
}

fn explain(error: serenity::Error) -> anyhow::Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => BadToken.into(),
        error => anyhow!("Discord closed the gateway for good: {error}"),
    }
}
