//! What every handler is given, and the ways in which it can answer.

use super::admission::{Cost, Permit, TurnedAway};
use super::request::{Input, Pressed, Request};
use crate::base::{
    Context, Courier, Delivered, Effect, Language, Message, Nonce, Refusal, Result, Suggestion, Undelivered,
    UserId, Venue,
};

/// One request being handled.
pub struct Call<'a> {
    pub cx: &'a Context,
    pub request: &'a Request,
    /// The language of private answers.
    pub lang: Language,
    pub courier: &'a dyn Courier,
    permit: Option<Permit<'a>>,
}

impl<'a> Call<'a> {
    pub fn new(cx: &'a Context, courier: &'a dyn Courier, request: &'a Request) -> Self {
        Self { cx, request, lang: Language::for_locale(&request.locale), courier, permit: None }
    }

    /// Returns a copy of this call in another language, for the answer to a change of the user's settings.
    pub fn speaking(&self, lang: Language) -> Self {
        Self { lang, permit: None, ..*self }
    }

    pub const fn user(&self) -> UserId {
        self.request.user.id
    }

    pub const fn venue(&self) -> &'a Venue {
        &self.request.venue
    }

    pub const fn pressed(&self) -> Option<&'a Pressed> {
        match &self.request.input {
            Input::Press(pressed) => Some(pressed),
            _ => None,
        }
    }

    /// Takes a place for this request, unless the bot or this user has too much going on.
    pub fn admit(&mut self, cost: Cost) -> Result {
        self.permit = Some(self.charge(cost)?);
        Ok(())
    }

    /// Takes a further `cost` from the user's allowance, for a request that turns out to cost more than it
    /// was admitted for.
    pub fn charge(&self, cost: Cost) -> Result<Permit<'a>, Refusal> {
        let admitted = self.cx.admission.admit(&self.cx.allowances, self.user(), cost, self.cx.now());
        admitted.map_err(|turned_away| match turned_away {
            TurnedAway::TooFast { wait } => refusal!("too-fast", seconds = wait),
            TurnedAway::Busy => {
                metrics::counter!("senet_busy_total").increment(1);
                refusal!("busy")
            }
        })
    }

    /// Answers with a new message that everyone in the channel sees.
    pub async fn answer(&self, message: &Message) -> Delivered {
        self.send(message, |message| Effect::Answer(message)).await
    }

    /// Rewrites the message whose button was pressed.
    pub async fn update(&self, message: &Message) -> Result {
        Ok(self.send(message, |message| Effect::Update(message)).await.map(drop)?)
    }

    /// Answers with a new message that only the user sees.
    pub async fn whisper(&self, message: Message) -> Result {
        Ok(self.send(&message.for_reader(self.lang), |message| Effect::Whisper(message)).await.map(drop)?)
    }

    /// Rewrites the private message whose button was pressed. Any other request gets a new private message.
    pub async fn update_or_whisper(&self, message: Message) -> Result {
        if self.pressed().is_some_and(|pressed| pressed.private) {
            self.update(&message.for_reader(self.lang)).await
        } else {
            self.whisper(message).await
        }
    }

    /// Answers a press publicly. It posts if the bot may, because an answer would quote the pressed message.
    /// The `bool` is true if it posted.
    pub async fn post_or_answer(&self, message: &Message, nonce: Nonce) -> (Delivered, bool) {
        if self.venue().can_post {
            let posting = self.send(message, |message| Effect::Post(self.venue().channel, message, nonce));
            let (_, posted) =
                futures_util::future::join(self.courier.deliver(Effect::Acknowledge), posting).await;
            // A failed post may still have arrived, so answering as well could show the message twice.
            if let Ok(_) | Err(Undelivered::Failed) = posted {
                return (posted, true);
            }
        }
        (self.answer(message).await, false)
    }

    /// Posts to another channel than the request's. This does not answer the request.
    pub async fn post(&self, venue: &Venue, message: &Message, nonce: Nonce) -> Delivered {
        self.courier.post(venue, message, nonce).await
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) -> Result {
        Ok(self.courier.deliver(Effect::Suggest(suggestions)).await.map(drop)?)
    }

    async fn send(&self, message: &Message, effect: impl for<'m> Fn(&'m Message) -> Effect<'m>) -> Delivered {
        if let Some(permit) = &self.permit {
            permit.work_is_done();
        }
        self.courier.send(self.venue(), message, effect).await
    }
}
