//! The HTTP server: reading requests, and injecting faults.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::payloads::TOKEN_SECRET;
use super::rates::{self, TooMany};
use super::{BOT_TOKEN, Fault, Id, Shared, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Application,
    EditApplication,
    EditBot,
    Gateway,
    Commands,
    Register,
    /// The first response to an interaction.
    Callback,
    GetOriginal,
    EditOriginal,
    DeleteOriginal,
    FollowUp,
    Post,
    Edit,
    Delete,
    OpenThread,
    Unknown,
}

impl Route {
    /// Whether an interaction's token authorizes it, which exempts it from the global limit.
    pub(super) const fn is_by_token(self) -> bool {
        matches!(
            self,
            Self::Callback | Self::GetOriginal | Self::EditOriginal | Self::DeleteOriginal | Self::FollowUp
        )
    }
}

pub struct Request {
    pub route: Route,
    /// The interaction whose token is in the path, or else the channel.
    pub subject: Id,
    pub message: Id,
    pub authorized: bool,
    pub wants_response: bool,
    pub body: Value,
    pub upload: Option<Bytes>,
}

pub struct Refusal {
    pub status: u16,
    pub code: u32,
    /// The rule broken, if this is the bot's own mistake.
    pub violation: Option<String>,
    pub field: Option<&'static str>,
}

impl Refusal {
    pub const fn new(status: u16, code: u32) -> Self {
        Self { status, code, violation: None, field: None }
    }

    pub const fn invalid(field: &'static str) -> Self {
        Self { status: 400, code: 50035, violation: None, field: Some(field) }
    }

    pub const fn violation(status: u16, code: u32, rule: String) -> Self {
        Self { status, code, violation: Some(rule), field: None }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("a status");
        let mut body = json!({ "code": self.code, "message": self.violation.unwrap_or_default() });
        if let Some(field) = self.field {
            *field.split('.').fold(&mut body["errors"], |errors, part| &mut errors[part]) =
                json!({ "_errors": [{ "code": "INVALID", "message": "Not like that." }] });
        }
        (status, Json(body)).into_response()
    }
}

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) -> std::io::Result<()> {
    let router = Router::new().fallback(answer).layer(DefaultBodyLimit::disable()).with_state(shared);
    axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await
}

async fn answer(State(shared): State<Arc<Shared>>, request: axum::extract::Request) -> Response {
    // A bot that is killed can leave half a request.
    let Some(request) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let (one_way, upload_time) = {
        let world = shared.lock();
        (world.round_trip / 2, world.upload_time * request.upload.is_some().into())
    };
    travel(one_way + upload_time).await;
    let mut response = receive(&shared, request).await;
    if !shared.lock().tells_the_time {
        // Without this the server would add the right one.
        response.headers_mut().insert(header::DATE, header::HeaderValue::from_static("unknown"));
    }
    travel(one_way).await;
    response
}

/// Simulates network delay. A delay of zero is skipped, since even that would wait for the timer's next tick.
async fn travel(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

async fn receive(shared: &Shared, request: Request) -> Response {
    let (fault, released) = shared.change(|world| {
        world.requests.push((request.route, Instant::now()));
        world.uploads += usize::from(request.upload.is_some());
        (world.faults.take(request.route), world.faults.released.clone())
    });
    match fault {
        Some(Fault::Refuse { status, code }) => return Refusal::new(status, code).into_response(),
        Some(Fault::WebPage(status)) => {
            return (StatusCode::from_u16(status).expect("a status"), "<html>Cloudflare</html>")
                .into_response();
        }
        Some(Fault::RateLimit(pause)) => return TooMany::new(pause).into_response(),
        Some(Fault::GlobalRateLimit(pause)) => {
            return TooMany { global: true, ..TooMany::new(pause) }.into_response();
        }
        Some(Fault::TooManyOldEdits) => {
            let hour = Duration::from_hours(1);
            let headers = rates::headers(request.route, 5, 0, hour);
            return TooMany { code: 30046, headers, ..TooMany::new(hour) }.into_response();
        }
        Some(Fault::Invalid(field)) => return Refusal::invalid(field).into_response(),
        Some(Fault::Cut) => cut(),
        Some(Fault::Stall) => released.cancelled().await,
        _ => {}
    }
    let response = shared.change(|world| carry_out(world, &request));
    match fault {
        Some(Fault::CutAfterwards) => cut(),
        Some(Fault::StallAfterwards) => released.cancelled().await,
        Some(Fault::ConfirmedAfter(time)) => travel(time).await,
        Some(Fault::FailAfterwards) => return Refusal::new(502, 0).into_response(),
        _ => {}
    }
    response
}

fn carry_out(world: &mut World, request: &Request) -> Response {
    let headers = match world.rates.admit(request.route, request.subject) {
        Ok(headers) => headers,
        Err(too_many) => return too_many.into_response(),
    };
    match world.perform(request) {
        Ok(Value::Null) => (headers, StatusCode::NO_CONTENT).into_response(),
        Ok(body) => (headers, Json(body)).into_response(),
        Err(refusal) => (headers, refusal).into_response(),
    }
}

/// Cuts the connection by unwinding its task. Unlike `panic!`, this prints nothing.
fn cut() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

async fn read(request: axum::extract::Request) -> Option<Request> {
    let id = |word: &str| word.trim_start_matches(TOKEN_SECRET).parse().unwrap_or_default();
    let path: Vec<_> = request.uri().path().trim_start_matches("/api/v10/").split('/').collect();
    let (route, subject, message) = match (request.method().as_str(), &path[..]) {
        ("GET", ["oauth2", "applications", "@me"]) => (Route::Application, 0, 0),
        ("PATCH", ["applications", "@me"]) => (Route::EditApplication, 0, 0),
        ("PATCH", ["users", "@me"]) => (Route::EditBot, 0, 0),
        ("GET", ["gateway", "bot"]) => (Route::Gateway, 0, 0),
        ("GET", ["applications", _, "commands"]) => (Route::Commands, 0, 0),
        ("POST", ["applications", _, "commands"]) => (Route::Register, 0, 0),
        ("POST", ["interactions", _, token, "callback"]) => (Route::Callback, id(token), 0),
        ("GET", ["webhooks", _, token, "messages", "@original"]) => (Route::GetOriginal, id(token), 0),
        ("PATCH", ["webhooks", _, token, "messages", "@original"]) => (Route::EditOriginal, id(token), 0),
        ("DELETE", ["webhooks", _, token, "messages", "@original"]) => (Route::DeleteOriginal, id(token), 0),
        ("POST", ["webhooks", _, token]) => (Route::FollowUp, id(token), 0),
        ("POST", ["channels", channel, "messages"]) => (Route::Post, id(channel), 0),
        ("PATCH", ["channels", channel, "messages", message]) => (Route::Edit, id(channel), id(message)),
        ("DELETE", ["channels", channel, "messages", message]) => (Route::Delete, id(channel), id(message)),
        ("POST", ["channels", channel, "messages", message, "threads"]) => {
            (Route::OpenThread, id(channel), id(message))
        }
        _ => (Route::Unknown, 0, 0),
    };
    let headers = request.headers();
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let authorized = header(header::AUTHORIZATION).strip_prefix("Bot ") == Some(BOT_TOKEN);
    let wants_response = request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    let (mut json, mut upload) = (Bytes::new(), None);
    if header(header::CONTENT_TYPE).starts_with("multipart/") {
        let mut form = Multipart::from_request(request, &()).await.ok()?;
        while let Some(field) = form.next_field().await.ok()? {
            match field.name() {
                Some("payload_json") => json = field.bytes().await.ok()?,
                Some("files[0]") => upload = Some(field.bytes().await.ok()?),
                _ => {}
            }
        }
    } else {
        json = Bytes::from_request(request, &()).await.ok()?;
    }
    let body = serde_json::from_slice(&json).unwrap_or_default();
    Some(Request { route, subject, message, authorized, wants_response, body, upload })
}
