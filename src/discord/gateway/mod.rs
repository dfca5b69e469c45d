//! Staying connected to Discord's gateway.
//!
//! serenity's `Client` speaks the protocol: it logs in, sends heartbeats and resumes. Left alone, it would
//! also log in again without limit, and stay disconnected after some close codes. So each client is used
//! for one session of one shard, and this module decides when to start the next.

mod client;
mod logins;
mod relay;
mod servers;
mod signals;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use client::Client;
use futures_util::future::try_join_all;
use logins::{Gateway, Login, Logins};
use parking_lot::Mutex;
use signals::{End, Signal};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::backoff::Backoff;
use super::bot::Bot;
use super::dispatch::{Dispatcher, report_unreadable};
use super::wire::Wire;

/// How long a login or a resume may take. serenity sets no limit on opening a connection.
const READY_WITHIN: Duration = Duration::from_secs(30);
/// How long Discord may stay silent after a heartbeat. serenity would wait until the next is due.
const ACKNOWLEDGED_WITHIN: Duration = Duration::from_secs(10);
/// Several heartbeats fall due in this time, so a client that reports nothing for so long is stuck.
const LONGEST_SILENCE: Duration = Duration::from_mins(5);
/// serenity resumes without pausing, so a session is given up after this many resumes in quick succession.
const MOST_QUICK_RESUMES: u32 = 5;

/// What all the shards share.
struct Shards<'a> {
    bot: &'a Arc<Bot>,
    dispatcher: &'a Arc<Dispatcher>,
    logins: &'a Logins,
    stop: &'a CancellationToken,
    count: u32,
    connected: Mutex<HashSet<u32>>,
}

/// Returns after `stop`, or with an error when Discord refuses the bot for good.
pub(super) async fn stay_connected(bot: &Arc<Bot>, stop: &CancellationToken) -> anyhow::Result<()> {
    let (dispatcher, logins) = (&Arc::new(Dispatcher::new(bot)), &Logins::default());
    while let Some(gateway) = stop.run_until_cancelled(Gateway::wait_for(&bot.wire)).await.transpose()? {
        let count = gateway.shards();
        let shards = Shards { bot, dispatcher, logins, stop, count, connected: Mutex::default() };
        match try_join_all((0..count).map(|shard| shards.run(shard))).await {
            Ok(_) => break,
            Err(End::Fatal(error)) => return Err(error),
            Err(end) => tracing::info!("{end}"),
        }
    }
    Ok(())
}

/// Opens the gateway without logging in, which disturbs no running bot. Returns the logins left today.
pub(crate) async fn try_gateway(wire: &Wire) -> anyhow::Result<u32> {
    let gateway = Gateway::fetch(wire).await?;
    let opened = tokio::time::timeout(READY_WITHIN, client::probe(wire, &gateway.url)).await;
    opened.map_err(|_| anyhow::anyhow!("the gateway does not answer"))??;
    gateway.require_logins()
}

impl Shards<'_> {
    /// Runs one session after another, until the bot stops or a new session would not help.
    async fn run(&self, shard: u32) -> Result<(), End> {
        let (wire, mut backoff) = (&self.bot.wire, Backoff::new());
        while let Some(login) = self.stop.run_until_cancelled(self.logins.next(wire, self.count)).await {
            let (login, began) = (login.map_err(anyhow::Error::from)?, Instant::now());
            let mut client = Client::start(wire, &login.url, shard, self.count).await?;
            let end = self.stop.run_until_cancelled(self.watch(shard, &mut client, login)).await;
            self.bot.work.spawn(client.close(Arc::clone(self.dispatcher)));
            let Some(end) = end else { break };
            self.set_connected(shard, false);
            let End::Session(cause) = end else { return Err(end) };
            if began.elapsed() > LONGEST_SILENCE {
                backoff = Backoff::new();
            }
            self.stop.run_until_cancelled(backoff.after(&cause)).await;
        }
        Ok(())
    }

    /// Passes interactions on, and keeps track of the connection, until the session ends.
    async fn watch(&self, shard: u32, client: &mut Client, login: Login<'_>) -> End {
        let (mut login, mut is_ready) = (Some(login), false);
        let (mut quick_resumes, mut last_resume) = (0, Instant::now());
        let mut deadline = Instant::now() + READY_WITHIN;
        while let Ok(Some(signal)) = timeout_at(deadline, client.signals.recv()).await {
            let now = Instant::now();
            match signal {
                Signal::Ended(end) => return end,
                Signal::LoggingIn => login.take().into_iter().for_each(Login::count),
                Signal::Ready => {
                    (is_ready, deadline) = (true, now + LONGEST_SILENCE);
                    self.set_connected(shard, true);
                }
                Signal::Servers(servers) => servers.tell(self.bot, shard, self.count),
                Signal::Resuming => {
                    (is_ready, deadline) = (false, now + READY_WITHIN);
                    self.set_connected(shard, false);
                    quick_resumes = if now - last_resume < READY_WITHIN { quick_resumes + 1 } else { 1 };
                    last_resume = now;
                    if quick_resumes > MOST_QUICK_RESUMES {
                        return End::Session("the gateway keeps dropping the connection".into());
                    }
                }
                Signal::HeartbeatSent if is_ready => deadline = deadline.min(now + ACKNOWLEDGED_WITHIN),
                Signal::HeartbeatSent => {}
                Signal::Received(interaction) => {
                    if is_ready {
                        deadline = now + LONGEST_SILENCE;
                    }
                    interaction.inspect(|json| self.dispatcher.dispatch(json));
                }
                Signal::Unreadable => report_unreadable("a frame from the gateway"),
            }
        }
        End::Session("the gateway has gone silent".into())
    }

    /// The bot counts as connected while every shard is.
    fn set_connected(&self, shard: u32, is_connected: bool) {
        let mut connected = self.connected.lock();
        connected.retain(|&other| other != shard);
        connected.extend(is_connected.then_some(shard));
        let all = connected.len() == self.count as usize;
        match (self.bot.connected.swap(all, Ordering::Relaxed), all) {
            (false, true) => tracing::info!("connected to Discord"),
            (true, false) => {
                tracing::info!("lost the connection to Discord; clocks stand still until it is back");
            }
            _ => {}
        }
    }
}
