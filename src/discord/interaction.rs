//! Answering one interaction: the first response within its three seconds, then follow-ups.

use std::time::Duration;

use reqwest::Response;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, InteractionId};
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::body::{Body, EPHEMERAL, Sent, undelivered};
use super::wire::{self, Doubt, PATIENCE, Wire, WireError};
use crate::chat::{Courier, Effect, Input, Suggestion, Undelivered};
use crate::store::MessageId;

/// When to stop waiting for the real answer and defer, leaving half the time for the way there.
pub const DEFER_AFTER: Duration = Duration::from_millis(1500);
const FIRST_RESPONSE_WITHIN: Duration = Duration::from_secs(3);
/// A bigger upload might outlast the three seconds on a home connection, so it is deferred.
const BIG_UPLOAD: usize = 256 * 1024;

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

/// What it takes to answer an interaction.
pub struct Address {
    pub application: ApplicationId,
    pub id: InteractionId,
    pub token: String,
}

pub struct Responder<'a> {
    wire: &'a Wire,
    address: Address,
    arrived: Instant,
    stage: Mutex<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord shows "thinking", and the next answer takes its place.
    Thinking {
        private: bool,
    },
    Answered,
    /// The first response never arrived, so the token is of no use.
    Lost,
}

impl<'a> Responder<'a> {
    pub const fn new(wire: &'a Wire, address: Address, arrived: Instant) -> Self {
        Self { wire, address, arrived, stage: Mutex::const_new(Stage::Unanswered) }
    }

    /// Acknowledges the interaction if nothing has yet. It is not known whether the answer will be
    /// private, so a command is deferred privately: that can still lead to a public answer.
    pub async fn defer(&self, input: &Input) {
        let mut stage = self.stage.lock().await;
        let deferred = match (*stage, input) {
            (Stage::Unanswered, Input::Command(_)) => self.think(&mut stage, true).await,
            (Stage::Unanswered, Input::Press(_)) => self.acknowledge(&mut stage).await,
            (Stage::Unanswered, Input::Typing { .. }) => self.suggest(&mut stage, &[]).await,
            _ => return,
        };
        metrics::counter!("senet_deferred_total").increment(1);
        if let Err(error) = deferred {
            undelivered(&error);
        }
    }

    async fn answer(
        &self,
        stage: &mut Stage,
        body: Body,
        private: bool,
    ) -> Result<Option<MessageId>, WireError> {
        if *stage == Stage::Unanswered && body.upload_size() > BIG_UPLOAD {
            self.think(stage, private).await?;
        }
        match *stage {
            Stage::Unanswered => {
                let response = self
                    .respond(stage, body.with("flags", flags(private)).into_callback(MESSAGE), !private)
                    .await?;
                if private { Ok(None) } else { self.id_of_first(response).await.map(Some) }
            }
            Stage::Thinking { private: deferred } if deferred == private => {
                let response = self.edit_first(body).await?;
                *stage = Stage::Answered;
                Sent::id_in(response).await.map(Some)
            }
            Stage::Thinking { .. } => {
                // A follow-up would only fill in the deferral, and take on its privacy.
                self.edit_first(Body::plain(json!({ "content": "…" }))).await?;
                *stage = Stage::Answered;
                let sent = self.follow_up(body, private).await;
                self.wire.send(Request::new(self.first(), LightMethod::Delete), PATIENCE).await.ok();
                sent.map(Some)
            }
            Stage::Answered | Stage::Lost => self.follow_up(body, private).await.map(Some),
        }
    }

    async fn update(&self, stage: &mut Stage, body: Body) -> Result<(), WireError> {
        match *stage {
            Stage::Unanswered => self.respond(stage, body.into_callback(UPDATE), false).await.map(drop),
            _ => self.edit_first(body).await.map(drop),
        }
    }

    async fn suggest(&self, stage: &mut Stage, suggestions: &[Suggestion]) -> Result<(), WireError> {
        if *stage == Stage::Unanswered {
            let choices: Vec<_> =
                suggestions.iter().map(|one| json!({ "name": one.label, "value": one.value })).collect();
            self.respond(stage, Body::plain(json!({ "choices": choices })).into_callback(SUGGESTIONS), false)
                .await?;
        }
        Ok(())
    }

    async fn think(&self, stage: &mut Stage, private: bool) -> Result<(), WireError> {
        let body = Body::plain(json!({ "flags": flags(private) }));
        self.respond(stage, body.into_callback(DEFERRED_MESSAGE), false).await?;
        *stage = Stage::Thinking { private };
        Ok(())
    }

    async fn acknowledge(&self, stage: &mut Stage) -> Result<(), WireError> {
        self.respond(stage, Body::plain(json!({ "type": DEFERRED_UPDATE })), false).await.map(drop)
    }

    /// Sends the first response. There is no `Response` if an attempt arrived but its answer did not.
    async fn respond(
        &self,
        stage: &mut Stage,
        body: Body,
        wants_id: bool,
    ) -> Result<Option<Response>, WireError> {
        let route =
            Route::InteractionResponse { interaction_id: self.address.id, token: &self.address.token };
        let request = body
            .into_request(route, LightMethod::Post)
            .params(wants_id.then(|| vec![("with_response", "true".into())]));
        let response = match self.wire.send(request, FIRST_RESPONSE_WITHIN).await {
            Ok(response) => Some(response),
            Err(WireError::Refused { code: ALREADY_ACKNOWLEDGED, after_doubt: true, .. }) => None,
            // Refused for its file, it can still be answered without one.
            Err(error @ WireError::Refused { status: reqwest::StatusCode::FORBIDDEN, .. }) => {
                return Err(error);
            }
            Err(error) => {
                *stage = Stage::Lost;
                return Err(error);
            }
        };
        *stage = Stage::Answered;
        metrics::histogram!("senet_answer_seconds").record(self.arrived.elapsed());
        Ok(response)
    }

    async fn id_of_first(&self, response: Option<Response>) -> Result<MessageId, WireError> {
        #[derive(Deserialize)]
        struct Callback {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Sent,
        }

        if let Some(response) = response
            && let Ok(callback) = wire::read::<Callback>(response).await
        {
            return Ok(callback.resource.message.id());
        }
        Ok(self.wire.get::<Sent>(self.first()).await?.id())
    }

    async fn edit_first(&self, body: Body) -> Result<Response, WireError> {
        let patience = upload_patience(&body);
        self.wire.send(body.into_request(self.first(), LightMethod::Patch), patience).await
    }

    async fn follow_up(&self, body: Body, private: bool) -> Result<MessageId, WireError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.address.application,
            token: &self.address.token,
        };
        let patience = upload_patience(&body);
        // A follow-up takes no nonce. Twice in private does no harm; twice in public is two boards.
        let doubt = if private { Doubt::TryAgain } else { Doubt::GiveUp };
        let request = body.with("flags", flags(private)).into_request(route, LightMethod::Post);
        Sent::id_in(self.wire.send_with(request, patience, doubt).await?).await
    }

    /// The first answer; after a press that was answered with an update, the message pressed.
    fn first(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.address.application,
            token: &self.address.token,
        }
    }
}

const fn flags(private: bool) -> u32 {
    if private { EPHEMERAL } else { 0 }
}

fn upload_patience(body: &Body) -> Duration {
    if body.upload_size() > BIG_UPLOAD { PATIENCE * 6 } else { PATIENCE }
}

#[async_trait::async_trait]
impl Courier for Responder<'_> {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        // Drawn before the stage is locked, so that a slow picture cannot hold up the deferral.
        let body = match effect {
            Effect::Answer(message) | Effect::Whisper(message) | Effect::Update(message) => {
                Body::of(message).await
            }
            Effect::Suggest(_) => Body::plain(json!({})),
            Effect::Post(..) | Effect::Edit(..) | Effect::Delete(..) => {
                return self.wire.deliver(effect).await;
            }
        };
        let stage = &mut *self.stage.lock().await;
        let delivered = match effect {
            _ if *stage == Stage::Lost => return Err(Undelivered::Failed),
            Effect::Update(_) => self.update(stage, body).await.map(|()| None),
            Effect::Suggest(suggestions) => self.suggest(stage, suggestions).await.map(|()| None),
            _ => self.answer(stage, body, matches!(effect, Effect::Whisper(_))).await,
        };
        delivered.map_err(|error| undelivered(&error))
    }
}
