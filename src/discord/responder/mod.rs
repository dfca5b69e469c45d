//! Answering one interaction: the first response within its three seconds, then follow-ups.

mod address;

use std::time::Duration;

pub(super) use address::Address;
use reqwest::StatusCode;
use serde::Deserialize;
use serenity::all::{
    CreateAutocompleteResponse, CreateInteractionResponse, CreateInteractionResponseMessage,
    EditInteractionResponse,
};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::body::Body;
use super::channels::Channels;
use super::incoming;
use super::lenient::Maybe;
use super::wire::{self, Endpoint, Payload, Wire, WireError, code};
use crate::base::{
    Courier, Effect, Input, Message, MessageId, OptionValue, Priority, Suggestion, Undelivered,
};

const FIRST_RESPONSE_WITHIN: Duration = Duration::from_secs(3);
/// The bot aims to have a first response confirmed by this time. The remaining second is for delays that it
/// cannot measure, such as the interaction's journey from Discord.
const TARGET: Duration = Duration::from_secs(2);
/// However slow the network, the bot waits this long before deferring, which costs more round trips.
const EARLIEST_DEFERRAL: Duration = Duration::from_millis(250);
const LATEST_DEFERRAL: Duration = Duration::from_millis(1500);

pub(super) struct Responder<'a> {
    wire: &'a Wire,
    address: Address,
    input: &'a Input,
    arrived: Instant,
    state: Mutex<State>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    /// Discord shows "thinking", and the next answer takes its place.
    Thinking {
        private: bool,
    },
    Answered,
    /// The first response never arrived, so the token is of no use.
    Lost,
}

/// Whether a reply replaces the message that was pressed, or is a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reply {
    Update,
    New { private: bool },
}

/// A new message, and whether only the user can see it.
#[derive(Clone, Copy, Debug)]
struct NewMessage {
    id: MessageId,
    private: bool,
}

impl From<incoming::Message> for NewMessage {
    fn from(sent: incoming::Message) -> Self {
        Self { id: sent.id(), private: sent.is_private() }
    }
}

/// Answers an interaction that could not be made into a request.
pub(super) async fn apologise(wire: &Wire, address: &Address, apology: &Message) {
    let payload = Body::of(apology).await.into_answer(true);
    if let Err(error) = wire.send(address.first_response(payload, FIRST_RESPONSE_WITHIN)).await {
        error.report();
    }
}

impl<'a> Responder<'a> {
    pub(super) const fn new(wire: &'a Wire, address: Address, input: &'a Input, arrived: Instant) -> Self {
        Self { wire, address, input, arrived, state: Mutex::const_new(State::Unanswered) }
    }

    /// When to stop waiting for the real answer, and [`Self::defer`].
    pub(super) fn defer_at(&self) -> Instant {
        let spare = TARGET.saturating_sub(self.wire.latency.of_text());
        self.arrived + spare.clamp(EARLIEST_DEFERRAL, LATEST_DEFERRAL)
    }

    /// Acknowledges the interaction because its answer is late, unless something has already.
    pub(super) async fn defer(&self) {
        let was_unanswered = self.acknowledge().await;
        metrics::counter!("senet_deferred_total").increment(was_unanswered.into());
    }

    /// Returns whether the interaction was still unanswered.
    async fn acknowledge(&self) -> bool {
        let state = &mut *self.state.lock().await;
        let is_unanswered = *state == State::Unanswered;
        if is_unanswered && let Err(error) = self.defer_any_reply(state).await {
            error.report();
        }
        is_unanswered
    }

    /// A command is deferred privately, since that can still lead to a public answer, and one that pings.
    async fn defer_any_reply(&self, state: &mut State) -> Result<(), WireError> {
        match self.input {
            Input::Command(_) => self.show_thinking(state, true).await,
            Input::Press(_) => {
                let payload = Payload::new(&CreateInteractionResponse::Acknowledge, None);
                self.respond(state, payload, false).await.map(drop)
            }
            Input::Typing { .. } => self.suggest(state, &[]).await,
        }
    }

    /// Acknowledges the interaction if nothing has yet, so that `message` can be uploaded without a deadline.
    async fn defer_for(&self, state: &mut State, reply: Reply, message: &Message) -> Result<(), WireError> {
        if *state != State::Unanswered {
            return Ok(());
        }
        metrics::counter!("senet_deferred_total").increment(1);
        match reply {
            // Filling in a deferral pings nobody.
            Reply::New { private } if private || message.pings.is_empty() => {
                self.show_thinking(state, private).await
            }
            _ => self.defer_any_reply(state).await,
        }
    }

    fn is_too_late_to_upload(&self) -> bool {
        self.arrived.elapsed() + self.wire.latency.of_a_picture() >= TARGET
    }

    async fn reply(&self, reply: Reply, message: &Message) -> Result<Option<NewMessage>, WireError> {
        // Defer before drawing, so that the picture neither delays the deferral nor waits in memory.
        if message.attachment.is_some() && self.is_too_late_to_upload() {
            self.defer_for(&mut *self.state.lock().await, reply, message).await?;
        }
        // The picture is drawn with the state unlocked, so that a slow picture cannot hold up the deferral.
        let body = Body::of(message).await;
        let state = &mut *self.state.lock().await;
        if body.upload.as_ref().is_some_and(|upload| upload.is_big || self.is_too_late_to_upload()) {
            self.defer_for(state, reply, message).await?;
        }
        match (*state, reply) {
            (State::Lost, _) => Err(WireError::TokenLost),
            (State::Unanswered, Reply::Update) => {
                self.respond(state, body.into_update(), false).await.map(|_| None)
            }
            (_, Reply::Update) => self.edit_original(body.into_edit()).await.map(|_| None),
            (State::Unanswered, Reply::New { private }) => {
                let payload = body.into_answer(private);
                let confirmation = self.respond(state, payload, !private).await?;
                if private { Ok(None) } else { self.original(&confirmation).await.map(Some) }
            }
            (State::Thinking { private: deferred }, Reply::New { private }) if deferred == private => {
                let filled_in = self.edit_original(body.into_edit()).await?;
                *state = State::Answered;
                Ok(Some(wire::read::<incoming::Message>(&filled_in)?.into()))
            }
            (State::Thinking { .. }, Reply::New { private }) => {
                // A follow-up would only fill in the deferral, and take on its privacy.
                self.edit_original(Payload::new(&EditInteractionResponse::new().content("…"), None)).await?;
                *state = State::Answered;
                let sent = self.follow_up(body, private).await;
                self.wire.send(self.address.original(Endpoint::DeleteOriginal)).await.ok();
                sent.map(Some)
            }
            (State::Answered, Reply::New { private }) => self.follow_up(body, private).await.map(Some),
        }
    }

    async fn suggest(&self, state: &mut State, suggestions: &[Suggestion]) -> Result<(), WireError> {
        if *state == State::Unanswered {
            let choices =
                (suggestions.iter()).fold(CreateAutocompleteResponse::new(), |all, one| match one.value {
                    OptionValue::Integer(number) => all.add_int_choice(&one.label, number),
                    _ => all.add_string_choice(&one.label, one.typed()),
                });
            self.respond(state, Payload::new(&CreateInteractionResponse::Autocomplete(choices), None), false)
                .await?;
        }
        Ok(())
    }

    async fn show_thinking(&self, state: &mut State, private: bool) -> Result<(), WireError> {
        let deferral = CreateInteractionResponseMessage::new().ephemeral(private);
        self.respond(state, Payload::new(&CreateInteractionResponse::Defer(deferral), None), false).await?;
        *state = State::Thinking { private };
        Ok(())
    }

    /// Sends the first response. Returns Discord's confirmation, which is empty if it was lost.
    async fn respond(
        &self,
        state: &mut State,
        payload: Payload<'_>,
        wants_id: bool,
    ) -> Result<Vec<u8>, WireError> {
        let time_left = FIRST_RESPONSE_WITHIN.saturating_sub(self.arrived.elapsed());
        let mut request = self.address.first_response(payload, time_left);
        request.flag = wants_id.then_some("with_response");
        let confirmation = match self.wire.send(request).await {
            Ok(confirmation) => confirmation,
            // If Discord refuses the file, the interaction can still be answered without one.
            Err(error @ WireError::Refused { status: StatusCode::FORBIDDEN, .. }) => return Err(error),
            Err(error) if error.may_have_applied() && self.arrived_despite(&error).await => Vec::new(),
            Err(error) => {
                *state = State::Lost;
                return Err(error);
            }
        };
        *state = State::Answered;
        metrics::histogram!("senet_answer_seconds").record(self.arrived.elapsed());
        Ok(confirmation)
    }

    /// Whether the first response arrived. Discord accepts an interaction's token only if it did.
    async fn arrived_despite(&self, error: &WireError) -> bool {
        match (error, self.input) {
            (WireError::Refused { code: code::ALREADY_ACKNOWLEDGED, .. }, _) => true,
            // Suggestions make no message to ask for, and nothing depends on their arrival.
            (_, Input::Typing { .. }) => false,
            _ => self.wire.send(self.address.original(Endpoint::GetOriginal)).await.is_ok(),
        }
    }

    async fn original(&self, confirmation: &[u8]) -> Result<NewMessage, WireError> {
        #[derive(Deserialize)]
        struct Confirmation {
            interaction: Maybe<Outcome>,
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Outcome {
            response_message_ephemeral: bool,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: incoming::Message,
        }

        if let Ok(Confirmation { interaction, resource }) = wire::read(confirmation) {
            let mut made = NewMessage::from(resource.message);
            made.private |= interaction.0.is_some_and(|outcome| outcome.response_message_ephemeral);
            return Ok(made);
        }
        Ok(self.wire.fetch::<incoming::Message>(self.address.original(Endpoint::GetOriginal)).await?.into())
    }

    async fn edit_original(&self, payload: Payload<'_>) -> Result<Vec<u8>, WireError> {
        self.wire.send(self.address.original(Endpoint::EditOriginal).carrying(payload)).await
    }

    async fn follow_up(&self, body: Body<'_>, private: bool) -> Result<NewMessage, WireError> {
        let mut request = self.address.follow_up().carrying(body.into_follow_up(private));
        // A follow-up has no nonce, so a retry may double it. That is harmless only if it is private.
        request.repeatable = private;
        Ok(self.wire.fetch::<incoming::Message>(request).await?.into())
    }
}

#[async_trait::async_trait]
impl Courier for Responder<'_> {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        let (reply, message) = match effect {
            Effect::Answer(message) => (Reply::New { private: false }, message),
            Effect::Whisper(message) => (Reply::New { private: true }, message),
            Effect::Update(message) => (Reply::Update, message),
            Effect::Suggest(suggestions) => {
                let suggested = self.suggest(&mut *self.state.lock().await, suggestions).await;
                return suggested.map(|()| None).map_err(|error| error.report());
            }
            Effect::Acknowledge => {
                self.acknowledge().await;
                return Ok(None);
            }
            Effect::Post(..) | Effect::Edit(..) | Effect::Delete(..) | Effect::OpenThread(..) => {
                return Channels::new(self.wire, Priority::Board).deliver(effect).await;
            }
        };
        match self.reply(reply, message).await.map_err(|error| error.report())? {
            Some(NewMessage { id, private: true }) if reply == (Reply::New { private: false }) => {
                Err(Undelivered::ForcedPrivate(id))
            }
            made => Ok(made.map(|made| made.id)),
        }
    }
}
