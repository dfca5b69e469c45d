//! The entry point through which a transport has a request carried out.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;

use super::server_list::ServerList;
use crate::app::listed::{people, setup};
use crate::app::{Invite, Press, command_cost, handle_command, suggest};
use crate::base::{Call, Context, Cost, Courier, Error, Input, Language, Message, Request, Result};
use crate::features::honours::{MEDALS, Medal};
use crate::render::{self, Badge, Metal, Picture, ProfileScene};

#[derive(Debug)]
pub struct App {
    pub cx: Context,
    pub servers: ServerList,
    /// Whether the latest heartbeat reached the database.
    pub(super) is_writable: AtomicBool,
}

/// Fills the caches of shared art and medal badges, so that no player has to wait for them.
pub fn prepare() {
    render::prepare();
    let badges = MEDALS.iter().map(Medal::badge).collect();
    // The picture is thrown away: drawing it is what fills the caches.
    Picture::Profile(ProfileScene { badges, ..ProfileScene::default() }).encode().ok();
}

/// The bot's own picture, as a PNG. Its sign is the hieroglyph of a senet board.
pub fn icon() -> Result<Vec<u8>, render::Error> {
    Picture::Badge(Badge { sign: '𓏠', metal: Metal::Gold }).encode()
}

/// The answer to something that a transport could not make into a request.
pub fn not_understood(locale: &str) -> Message {
    Message::text(say!(Language::for_locale(locale), "not-understood"))
}

impl App {
    pub fn new(cx: Context) -> Self {
        Self { cx, servers: ServerList::default(), is_writable: true.into() }
    }

    /// Returns the problem that keeps people from playing, or `None` if the bot is healthy.
    pub fn health_problem(&self, is_connected: bool) -> Option<&'static str> {
        match (self.cx.database.is_damaged(), is_connected, self.is_writable.load(Ordering::Relaxed)) {
            (true, ..) => Some("the database is damaged"),
            (_, false, _) => Some("not connected to Discord"),
            (.., false) => Some("cannot write to the database"),
            _ => None,
        }
    }

    /// Has the bot say hello to a server that has just invited it.
    pub async fn welcome(&self, invite: &Invite) -> anyhow::Result<()> {
        Ok(setup::welcome(&self.cx, invite).await?)
    }

    /// Carries out a request and answers it. Whatever goes wrong, the user is told.
    pub async fn handle(&self, request: &Request, courier: &dyn Courier) {
        // The bot can post only where it is a member. This covers a gateway event that was lost.
        let venue = &request.venue;
        if let Some(server) = venue.server.filter(|_| venue.can_post && self.cx.is_out_of(venue)) {
            self.servers.add(server);
        }
        let mut call = Call::new(&self.cx, courier, request);
        let outcome = AssertUnwindSafe(route(&mut call)).catch_unwind().await;
        let (label, reply) =
            match outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("the handler panicked").into())) {
                Ok(()) | Err(Error::Undelivered(_)) => ("done", None),
                Err(Error::Refused(refusal) | Error::Gone(refusal)) => {
                    ("refused", Some(refusal.message(call.lang)))
                }
                Err(Error::Changed) => ("refused", Some(Message::text(say!(call.lang, "ask-again")))),
                Err(Error::Fault(error)) => {
                    self.cx.database.note_fault(&error);
                    tracing::error!("{} failed: {error:#}", request.input.summary());
                    ("fault", Some(Message::text(say!(call.lang, "fault"))))
                }
            };
        metrics::counter!("senet_requests_total", "outcome" => label).increment(1);
        match (reply, &request.input) {
            (None, _) => {}
            (Some(_), Input::Typing { .. }) => drop(call.suggest(&[]).await),
            (Some(message), _) => drop(call.whisper(message).await),
        }
    }
}

async fn route(call: &mut Call<'_>) -> Result {
    match &call.request.input {
        Input::Press(pressed) => {
            let press = Press::parse(&pressed.custom_id);
            admit(call, press.map_or(Cost::Light, Press::cost)).await?;
            press.ok_or_else(|| refusal!("unknown-button"))?.handle(call).await
        }
        Input::Command(invocation) => {
            admit(call, command_cost(invocation)).await?;
            handle_command(call, invocation).await
        }
        Input::Typing { invocation, option, typed } => {
            admit(call, Cost::Free).await?;
            Box::pin(suggest(call, invocation, option, typed)).await
        }
    }
}

/// Admits the request, and only then looks up the language that its user has chosen.
async fn admit(call: &mut Call<'_>, cost: Cost) -> Result {
    call.admit(cost)?;
    if let Some(person) = Box::pin(people::find(call.cx, call.user())).await? {
        call.lang = person.own_language(call.lang);
    }
    Ok(())
}
