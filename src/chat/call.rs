//! What every handler is given, and the ways in which it can answer.

use std::ops::Deref;

use super::admission::{Cost, Ticket, TurnedAway};
use super::{Chat, Courier, Effect, Input, Language, Message, Pressed, Request, Suggestion, Undelivered};
use crate::game::Time;
use crate::store::{MessageId, Person, ServerId, Store, UserId, Venue};

/// `refusal!(call, "key", variable = value, …)`: a private answer that changes nothing.
macro_rules! refusal {
    ($call:expr, $($text:tt)*) => {
        $crate::chat::Failure::refused($crate::chat::Message::text(say!($call.lang, $($text)*)))
    };
}

#[derive(Debug)]
pub enum Failure {
    /// The user asked for something that cannot be done, and is told why.
    Refused(Box<Message>),
    /// Something broke: it is logged in full, and the user gets an apology.
    Fault(anyhow::Error),
}

pub type Handled<T = ()> = Result<T, Failure>;
pub type Delivered = Result<Option<MessageId>, Undelivered>;

impl Failure {
    pub fn refused(message: Message) -> Self {
        Self::Refused(Box::new(message))
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.into())
    }
}

/// What requests and timers both work with.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub chat: &'a Chat,
    pub store: &'a Store,
    pub courier: &'a dyn Courier,
    pub now: Time,
}

/// One request being handled.
pub struct Call<'a> {
    context: Context<'a>,
    pub request: &'a Request,
    /// The language of private answers.
    pub lang: Language,
}

impl Context<'_> {
    /// The language of what everyone in `venue` sees.
    pub async fn public_language(&self, venue: &Venue) -> anyhow::Result<Language> {
        let set = self.store.config(venue.home_server()).await?.language;
        Ok(set.as_deref().and_then(Language::from_id).unwrap_or_else(|| Language::for_locale(&venue.locale)))
    }

    /// Sends `message` to `venue` by `effect`; where files are not allowed, it goes as text.
    pub async fn send(
        &self,
        venue: &Venue,
        message: &Message,
        effect: impl for<'m> Fn(&'m Message) -> Effect<'m>,
    ) -> Delivered {
        if venue.can_attach || message.attachment.is_none() {
            let delivered = self.courier.deliver(effect(message)).await;
            if delivered != Err(Undelivered::Forbidden) || message.attachment.is_none() {
                return delivered;
            }
        }
        self.courier.deliver(effect(&message.without_file())).await
    }

    /// Edits a message of the bot's through its channel.
    pub async fn edit(&self, venue: &Venue, id: MessageId, message: &Message) -> Delivered {
        if !venue.can_post {
            return Err(Undelivered::Forbidden);
        }
        self.send(venue, message, |message| Effect::Edit(venue.channel, id, message)).await
    }
}

impl<'a> Call<'a> {
    pub fn new(context: Context<'a>, request: &'a Request) -> Self {
        Self { context, request, lang: Language::for_locale(&request.locale) }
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

    /// A place for this request, unless the bot or this user has too much going on.
    pub fn admit(&self, cost: Cost) -> Handled<Ticket<'a>> {
        self.context.chat.admission.admit(self.user(), cost, self.now).map_err(
            |turned_away| match turned_away {
                TurnedAway::Busy => {
                    metrics::counter!("senet_busy_total").increment(1);
                    refusal!(self, "busy")
                }
                TurnedAway::TooFast { wait } => refusal!(self, "too-fast", seconds = wait),
            },
        )
    }

    /// The user, if anything is kept about them.
    pub async fn known_person(&self) -> Handled<Option<Person>> {
        Ok(self.store.person(self.user()).await?)
    }

    /// The user, who is from now on kept under their present names.
    pub async fn enrol(&self) -> Handled<Person> {
        Ok(self.store.enrol(&self.request.user, self.venue().server).await?)
    }

    /// This server, for what works only in one that has the bot.
    pub fn server(&self) -> Handled<ServerId> {
        self.venue().home_server().ok_or_else(|| refusal!(self, "needs-server"))
    }

    pub async fn answer(&self, message: &Message) -> Delivered {
        self.send(self.venue(), message, |message| Effect::Answer(message)).await
    }

    pub async fn update(&self, message: &Message) -> Delivered {
        self.send(self.venue(), message, |message| Effect::Update(message)).await
    }

    // Nothing rests on the answers below, and the courier has logged any failure.

    pub async fn tell_everyone(&self, message: Message) {
        self.answer(&message).await.ok();
    }

    pub async fn whisper(&self, message: Message) {
        self.send(self.venue(), &message, |message| Effect::Whisper(message)).await.ok();
    }

    /// Rewrites the private message whose button was pressed; any other request gets a new one.
    pub async fn turn_page(&self, message: Message) {
        if self.pressed().is_some_and(|pressed| pressed.private) {
            self.update(&message).await.ok();
        } else {
            self.whisper(message).await;
        }
    }

    pub async fn suggest(&self, suggestions: Vec<Suggestion>) {
        self.courier.deliver(Effect::Suggest(&suggestions)).await.ok();
    }
}

impl<'a> Deref for Call<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        &self.context
    }
}
