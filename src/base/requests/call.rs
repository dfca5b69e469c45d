//! What every handler is given, and the ways in which it can answer.

use super::admission::{Admission, Cost, Ticket, TurnedAway};
use super::effect::{Courier, Delivered, Effect, Nonce, Suggestion, Undelivered, send};
use super::language::Language;
use super::manners::Manners;
use super::markdown;
use super::message::Message;
use super::request::{Input, Pressed, Request};
use crate::domain::{Arrival, Refusal, SavedGame, UserId, Venue, Visitor};
use crate::service::{self, Service};

/// `refusal!(call, "key", variable = value, …)`: a private answer to a request that makes no sense.
macro_rules! refusal {
    ($call:expr, $($text:tt)*) => {
        $crate::chat::call::Failure::Said(Box::new($crate::chat::message::Message::text(say!($call.lang, $($text)*))))
    };
}

#[derive(Debug)]
pub(super) enum Failure {
    Service(service::Error),
    /// Turned away before it reached the service, in these words.
    Said(Box<Message>),
}

pub(super) type Handled<T = ()> = Result<T, Failure>;

impl<E: Into<service::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Service(error.into())
    }
}

/// Who will see an answer that is meant for everyone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    pub lang: Language,
    /// The text that says why it is private after all.
    withheld: Option<&'static str>,
}

/// One request being handled.
pub(super) struct Call<'a> {
    pub service: &'a Service,
    admission: &'a Admission,
    pub manners: &'a Manners,
    courier: &'a dyn Courier,
    pub request: &'a Request,
    /// The language of private answers.
    pub lang: Language,
    pub ticket: Option<Ticket<'a>>,
    pub privacy_policy: Option<&'a str>,
}

impl<'a> Call<'a> {
    pub(super) fn new(
        service: &'a Service,
        admission: &'a Admission,
        manners: &'a Manners,
        courier: &'a dyn Courier,
        request: &'a Request,
    ) -> Self {
        Self {
            service,
            admission,
            manners,
            courier,
            request,
            lang: Language::for_locale(&request.locale),
            ticket: None,
            privacy_policy: None,
        }
    }

    /// The same call, for an answer that follows a change of the user's settings.
    pub(super) fn speaking(&self, lang: Language) -> Self {
        Self { lang, ticket: None, ..*self }
    }

    pub(super) const fn user(&self) -> UserId {
        self.request.user.id
    }

    pub(super) const fn venue(&self) -> &'a Venue {
        &self.request.venue
    }

    pub(super) const fn visitor(&self) -> Visitor<'a> {
        let Request { user, venue, thread_of, manager, threads, .. } = self.request;
        Visitor { user, venue, thread_of: *thread_of, manager: *manager, threads: *threads }
    }

    pub(super) const fn pressed(&self) -> Option<&'a Pressed> {
        match &self.request.input {
            Input::Press(pressed) => Some(pressed),
            _ => None,
        }
    }

    /// A place for this request, unless the bot or this user has too much going on.
    pub(super) fn admit(&self, cost: Cost) -> Handled<Ticket<'a>> {
        self.admission.admit(self.user(), cost, self.service.now()).map_err(|turned_away| match turned_away {
            TurnedAway::TooFast { wait } => refusal!(self, "too-fast", seconds = wait),
            TurnedAway::Busy => {
                metrics::counter!("senet_busy_total").increment(1);
                refusal!(self, "busy")
            }
        })
    }

    /// An onlooker pays for the look at a game that its players have free.
    pub(super) fn charge_onlooker(&self, saved: &SavedGame) -> Handled {
        if saved.side_of(self.user()).is_some() { Ok(()) } else { self.admit(Cost::Light).map(drop) }
    }

    /// The language of what everyone here sees.
    pub(super) async fn public_language(&self) -> Handled<Language> {
        Ok(Language::public_in(self.service, self.venue()).await?)
    }

    /// Past a few, and where the server has no games, what is meant for everyone is for the user alone.
    pub(super) async fn stage(&self) -> Handled<Stage> {
        let (visitor, now) = (self.visitor(), self.service.now());
        let is_a_flood = || {
            self.manners.shown_by.spend(self.user(), now).is_err()
                || self.manners.shown_in.spend(self.venue().channel, now).is_err()
        };
        let withheld = if self.venue().server.is_none() {
            None
        } else if !self.service.config(self.venue()).await?.allows_showing_for(visitor) {
            Some("withheld.channel")
        } else if self.service.is_barred(visitor).await? {
            Some("withheld.barred")
        } else {
            is_a_flood().then_some("withheld.flood")
        };
        Ok(Stage {
            lang: if withheld.is_some() { self.lang } else { self.public_language().await? },
            withheld,
        })
    }

    /// The public language, for something that has no point unless everyone sees it.
    pub(super) async fn public_stage(&self) -> Handled<Language> {
        let Stage { lang, withheld } = self.stage().await?;
        withheld.map_or(Ok(lang), |why| Err(refusal!(self, "not-shared", why = say!(lang, why))))
    }

    pub(super) async fn show(&self, stage: Stage, message: Message) {
        let Some(why) = stage.withheld else {
            self.tell_everyone(message).await;
            return;
        };
        let note = markdown::small(&say!(self.lang, "withheld", why = say!(self.lang, why)));
        self.whisper(Message { text: Message::lines([message.text, note]).text, ..message }).await;
    }

    pub(super) async fn answer(&self, message: &Message) -> Delivered {
        self.send(message, |message| Effect::Answer(message)).await
    }

    pub(super) async fn update(&self, message: &Message) -> Delivered {
        self.send(message, |message| Effect::Update(message)).await
    }

    /// Answers a press for everyone to see: if it can, by a post, which does not quote the message pressed.
    pub(super) async fn post_or_answer(&self, message: &Message, nonce: Nonce) -> (Delivered, Arrival) {
        if self.venue().can_post {
            let posting = self.send(message, |message| Effect::Post(self.venue().channel, message, nonce));
            let (_, posted) =
                futures_util::future::join(self.courier.deliver(Effect::Acknowledge), posting).await;
            // One that has failed may have arrived all the same, and an answer would make it two.
            if let Ok(_) | Err(Undelivered::Failed) = posted {
                return (posted, Arrival::Posted);
            }
        }
        (self.answer(message).await, Arrival::Answered)
    }

    // The courier has logged any failure, so these only say whether the message arrived.

    pub(super) async fn tell_everyone(&self, message: Message) -> bool {
        self.answer(&message).await.is_ok()
    }

    pub(super) async fn whisper(&self, message: Message) -> bool {
        self.send(&message.for_reader(self.lang), |message| Effect::Whisper(message)).await.is_ok()
    }

    /// Rewrites the private message whose button was pressed; any other request gets a new one.
    pub(super) async fn turn_page(&self, message: Message) -> bool {
        if self.pressed().is_some_and(|pressed| pressed.private) {
            self.update(&message.for_reader(self.lang)).await.is_ok()
        } else {
            self.whisper(message).await
        }
    }

    pub(super) async fn suggest(&self, suggestions: Vec<Suggestion>) {
        self.courier.deliver(Effect::Suggest(&suggestions)).await.ok();
    }

    async fn send(&self, message: &Message, effect: impl for<'m> Fn(&'m Message) -> Effect<'m>) -> Delivered {
        if let Some(ticket) = &self.ticket {
            ticket.work_is_done();
        }
        send(self.courier, self.venue(), message, effect).await
    }
}

/// Lets a handler answer one refusal in its own way.
pub(super) const fn must_ask_again<T>(outcome: &Result<T, service::Error>) -> bool {
    matches!(outcome, Err(service::Error::Refused(Refusal::AskAgain)))
}
