//! Starts a task for each interaction, unless it is a repeat or the bot is overloaded.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::{InteractionId, InteractionType};
use tokio::time::{Instant, timeout_at};

use super::bot::Bot;
use super::incoming::Interaction;
use super::responder::{self, Address, Responder};
use super::translate::BadField;
use crate::app::{self};
use crate::base::Request;

/// How many interactions are remembered, in case Discord delivers one again.
const REMEMBERED: usize = 8192;
/// `App` turns away what it has no room for, but even saying "busy" takes a task and a connection.
/// Past this many, an interaction gets no answer, and Discord tells its user that it failed.
/// At a round trip of 2.5 s, 150 presses a second keep 750 in flight.
const MOST_IN_FLIGHT: usize = 1024;
const WARN_EVERY: Duration = Duration::from_secs(10);

pub(super) struct Dispatcher {
    bot: Arc<Bot>,
    seen: Mutex<VecDeque<InteractionId>>,
    warned: Mutex<Option<Instant>>,
}

impl Dispatcher {
    pub(super) fn new(bot: &Arc<Bot>) -> Self {
        Self { bot: Arc::clone(bot), seen: Mutex::default(), warned: Mutex::default() }
    }

    pub(super) fn dispatch(&self, json: &str) {
        if self.bot.work.len() >= MOST_IN_FLIGHT {
            self.note_a_drop();
        } else if let Err(field) = self.begin(json) {
            report_unreadable(&format!("an interaction: {field}"));
        }
    }

    fn begin(&self, json: &str) -> Result<(), BadField> {
        let (arrived, interaction) = (Instant::now(), Interaction::read(json)?);
        let (bot, address) = (Arc::clone(&self.bot), interaction.address()?);
        if !self.is_new(address.id) {
            return Ok(());
        }
        match interaction.request() {
            Ok(request) => drop(self.bot.work.spawn(serve(bot, request, address, arrived))),
            Err(field) => {
                // An autocomplete interaction cannot be answered with a message.
                if *interaction.kind != Some(InteractionType::Autocomplete) {
                    let apology = app::not_understood(interaction.locale());
                    self.bot
                        .work
                        .spawn(async move { responder::apologise(&bot.wire, &address, &apology).await });
                }
                return Err(field);
            }
        }
        Ok(())
    }

    fn note_a_drop(&self) {
        metrics::counter!("senet_dropped_total").increment(1);
        let mut warned = self.warned.lock();
        if warned.is_none_or(|then| then.elapsed() >= WARN_EVERY) {
            *warned = Some(Instant::now());
            tracing::warn!("{MOST_IN_FLIGHT} requests are in flight, so further ones get no answer");
        }
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock();
        let is_new = !seen.contains(&id);
        if is_new {
            seen.truncate(REMEMBERED - 1);
            seen.push_front(id);
        }
        is_new
    }
}

pub(super) fn report_unreadable(what: &str) {
    metrics::counter!("senet_unreadable_total").increment(1);
    tracing::warn!("cannot read {what}. Please report this");
}

async fn serve(bot: Arc<Bot>, request: Request, address: Address, arrived: Instant) {
    let responder = Responder::new(&bot.wire, address, &request.input, arrived);
    // The future is boxed because it is large, and would be copied whenever the task is moved.
    let mut handling = Box::pin(bot.app.handle(&request, &responder));
    if timeout_at(responder.defer_at(), &mut handling).await.is_err() {
        tokio::join!(handling, Box::pin(responder.defer()));
    }
}
