//! Serves the page's files, and the JSON endpoints through which the page acts and polls.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;

use super::cast::{MEMBERS, Member};
use super::channels::HOME;
use super::server::{Actor, Server, press_on};
use super::typing::{self, Completion, Offer};
use super::{opening, timers, view};
use crate::base::{Contents, Input, Language, MessageId};

const MOST_HOURS_SKIPPED: u8 = 24;

type ServerState = State<Arc<Mutex<Server>>>;
type Answer<T> = Result<T, (StatusCode, String)>;

pub(super) fn routes(server: Arc<Mutex<Server>>) -> Router {
    macro_rules! file {
        ($name:expr, $kind:literal) => {
            get(async || {
                ([(header::CONTENT_TYPE, $kind)], include_str!(concat!("../../assets/playground/", $name)))
            })
        };
    }
    macro_rules! scripts {
        ($($name:literal),*) => {
            Router::new()$(.route(concat!("/", $name, ".js"), file!(concat!($name, ".js"), "text/javascript")))*
        };
    }
    scripts!("app", "clock", "composer", "dom", "frame", "markup", "memory", "message", "panes", "taps")
        .route("/", file!("index.html", "text/html; charset=utf-8"))
        .route("/style.css", file!("style.css", "text/css"))
        .route("/icon.svg", file!("icon.svg", "image/svg+xml"))
        .route("/act", post(act))
        .route("/complete", post(complete))
        .route("/files/{message}/{edition}/{name}", get(attachment))
        .with_state(server)
}

/// A request from the page: which member the user is playing as, in which channel, and what they did. A
/// request with no action only polls.
#[derive(Deserialize)]
struct PageRequest {
    player: usize,
    locale: String,
    channel: Option<String>,

    /// The user has just opened the page or chosen a language, so the server switches to their language.
    #[serde(default)]
    arrive: bool,
    line: Option<String>,
    /// The number of the game on the screen, and whether it is running.
    on_screen: Option<(i64, bool)>,
    /// A message, and the `custom_id` of one of its buttons.
    press: Option<(String, String)>,
    dismiss: Option<String>,
    skip_hours: Option<u8>,
    autoplay: Option<(usize, bool)>,
    #[serde(default)]
    new_thread: bool,
}

impl PageRequest {
    /// A browser says `ru-RU` where Discord says `ru`.
    fn language(&self) -> Language {
        let prefix = self.locale.split('-').next().unwrap_or_default();
        Language::from_id(&self.locale)
            .or_else(|| Language::from_id(prefix))
            .unwrap_or_else(Language::english)
    }

    fn actor(&self, server: &Server) -> Answer<Actor> {
        // The page may remember a thread of an earlier run.
        let channel =
            server.channels().into_iter().find(|id| Some(id.to_string()) == self.channel).unwrap_or(HOME);
        Ok(Actor { member: member(self.player)?, channel, lang: self.language() })
    }

    fn input(&self, server: &Server, actor: Actor) -> Answer<Option<Input>> {
        if let Some(line) = &self.line {
            let invocation = typing::parse(actor.lang, line).map_err(bad_request)?;
            return Ok(Some(Input::Command(typing::about(invocation, self.on_screen))));
        }
        // A press on a message that has just been deleted goes nowhere, as on Discord.
        Ok(self.press.as_ref().and_then(|(message, custom_id)| {
            let posted = server.room.message(message.parse().ok()?)?;
            posted.is_visible_to(actor.member.id).then(|| press_on(&posted, custom_id))
        }))
    }
}

async fn act(State(server): ServerState, Json(asked): Json<PageRequest>) -> Answer<Json<Value>> {
    // The work runs in its own task, so that reloading the page cannot cancel it half way.
    let acting = tokio::spawn(async move {
        let mut server = server.lock().await;
        let mut actor = prepare_server(&mut server, &asked).await?;
        let answers = carry_out(&mut server, &mut actor, &asked).await?;
        view::of(&server, actor, &answers).await.map_err(fault)
    });
    acting.await.map_err(|panicked| fault(panicked.into()))?.map(Json)
}

/// Restores the messages on the first request or after a change of language, and starts a first game in a
/// new database.
async fn prepare_server(server: &mut Server, asked: &PageRequest) -> Answer<Actor> {
    let (lang, is_first) = (asked.language(), server.current_member.replace(member(asked.player)?).is_none());
    if is_first || (asked.arrive && lang.id() != server.language.id()) {
        opening::restore(server, lang).await.map_err(fault)?;
    }
    let actor = asked.actor(server)?;
    if is_first && opening::is_untouched(server).await.map_err(fault)? {
        opening::start_first_game(server, actor).await.map_err(fault)?;
    }
    if is_first {
        opening::invite_the_bot(server).await.map_err(fault)?;
    }
    Ok(actor)
}

async fn carry_out(server: &mut Server, actor: &mut Actor, asked: &PageRequest) -> Answer<Vec<MessageId>> {
    if let Some(message) = asked.dismiss.as_ref().and_then(|id| id.parse().ok()) {
        server.room.dismiss(message, actor.member.id);
    }
    match asked.autoplay {
        Some((player, true)) => _ = server.autoplay.insert(member(player)?.id),
        Some((player, false)) => _ = server.autoplay.remove(&member(player)?.id),
        None => {}
    }
    if asked.new_thread {
        let beside = server.parent(actor.channel).unwrap_or(actor.channel);
        actor.channel = server.channels.open_thread(beside).unwrap_or(actor.channel);
    }
    if let Some(hours) = asked.skip_hours {
        timers::skip(server, hours.min(MOST_HOURS_SKIPPED)).await.map_err(fault)?;
    }
    let Some(input) = asked.input(server, *actor)? else { return Ok(Vec::new()) };
    let answers = server.send(*actor, input).await;
    // The jobs run now, so that the response shows everything that the request has led to.
    timers::catch_up(server).await.map_err(fault)?;
    Ok(answers)
}

async fn complete(
    State(server): ServerState,
    Json(asked): Json<PageRequest>,
) -> Answer<Json<Vec<Completion>>> {
    Ok(Json(match typing::offer(asked.language(), asked.line.as_deref().unwrap_or_default()) {
        Offer::These(completions) => completions,
        Offer::AskTheBot { invocation, option, typed, stem } => {
            let server = server.lock().await;
            let typing = Input::Typing {
                invocation: typing::about(invocation, asked.on_screen),
                option: option.into(),
                typed,
            };
            let suggestions = server.suggest(asked.actor(&server)?, typing).await.into_iter();
            suggestions
                .map(|one| Completion {
                    line: format!("{stem}{} ", one.typed()),
                    label: one.label,
                    note: String::new(),
                })
                .collect()
        }
    }))
}

async fn attachment(
    State(server): ServerState,
    Path((message, _, _)): Path<(u64, String, String)>,
) -> Answer<impl IntoResponse> {
    let posted = server.lock().await.room.message(MessageId::new(message));
    let attachment = posted.and_then(|posted| posted.message.attachment);
    let attachment = attachment.ok_or((StatusCode::NOT_FOUND, "that message is gone".into()))?;
    let kind = match &attachment.contents {
        Contents::Picture(picture) => format!("image/{}", picture.extension()),
        Contents::Text(_) => "application/json".into(),
    };
    Ok(([(header::CONTENT_TYPE, kind)], attachment.bytes().await.map_err(fault)?))
}

fn member(player: usize) -> Answer<Member> {
    MEMBERS.get(player).copied().ok_or_else(|| bad_request("there is no such player".into()))
}

const fn bad_request(reason: String) -> (StatusCode, String) {
    (StatusCode::BAD_REQUEST, reason)
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to map_err")]
fn fault(error: anyhow::Error) -> (StatusCode, String) {
    tracing::error!("{error:#}");
    (StatusCode::INTERNAL_SERVER_ERROR, "something went wrong; the terminal says what".into())
}
