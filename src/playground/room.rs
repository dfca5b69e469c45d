//! Channels that live in memory: what the playground shows, and what the tests of the features read.

use parking_lot::{Mutex, MutexGuard};

use crate::base::{
    Button, ChannelId, Courier, Effect, Input, Message, MessageId, Request, Suggestion, Undelivered, UserId,
};

#[derive(Debug)]
pub struct Room(Mutex<State>);

#[derive(Debug)]
struct State {
    /// Oldest first.
    messages: Vec<Posted>,
    last_id: u64,
    threads: Vec<BotThread>,
}

/// A thread that the bot has opened. As on Discord, it has the id of its message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotThread {
    pub id: ChannelId,
    pub parent: ChannelId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Posted {
    pub id: MessageId,
    pub channel: ChannelId,
    /// The only user who can see the message, if it is private.
    pub only_for: Option<UserId>,
    pub message: Message,
    /// Who was notified when it was posted. As on Discord, an edit notifies nobody.
    pub pinged: Vec<UserId>,
    pub edits: u32,
}

impl Posted {
    pub(super) fn is_visible_to(&self, viewer: UserId) -> bool {
        self.only_for.is_none_or(|only| only == viewer)
    }
}

/// The courier for one request. It carries the request's effects into the room, and collects its answers.
#[derive(Debug)]
pub struct RequestCourier<'a> {
    room: &'a Room,
    request: &'a Request,
    suggestions: Mutex<Vec<Suggestion>>,
    answers: Mutex<Vec<MessageId>>,
}

impl Room {
    /// An empty room, whose messages get the ids after `last_id`.
    pub const fn new(last_id: u64) -> Self {
        Self(Mutex::new(State { messages: Vec::new(), last_id, threads: Vec::new() }))
    }

    pub const fn courier_for<'a>(&'a self, request: &'a Request) -> RequestCourier<'a> {
        RequestCourier {
            room: self,
            request,
            suggestions: Mutex::new(Vec::new()),
            answers: Mutex::new(Vec::new()),
        }
    }

    /// Every message that has not been deleted, oldest first.
    pub fn messages(&self) -> Vec<Posted> {
        self.state().messages.clone()
    }

    pub fn message(&self, id: MessageId) -> Option<Posted> {
        self.state().messages.iter().rfind(|posted| posted.id == id).cloned()
    }

    /// Returns the public messages that have a `wanted` button.
    pub(super) fn messages_with(&self, wanted: impl Fn(&Button) -> bool) -> Vec<Posted> {
        let has_it = |posted: &&Posted| posted.only_for.is_none() && posted.message.buttons().any(&wanted);
        self.state().messages.iter().filter(has_it).cloned().collect()
    }

    /// Returns the threads that the bot has opened, oldest first.
    pub fn threads(&self) -> Vec<BotThread> {
        self.state().threads.clone()
    }

    /// Does nothing if the thread already exists.
    pub(super) fn open_thread(&self, thread: BotThread) {
        let threads = &mut self.state().threads;
        if threads.iter().all(|known| known.id != thread.id) {
            threads.push(thread);
        }
    }

    /// Puts a public message back under the id that it had, or rewrites it if it is still here.
    pub(super) fn restore(&self, channel: ChannelId, id: MessageId, message: Message) {
        if self.change(id, Some(&message)).is_err() {
            let mut state = self.state();
            state.last_id = state.last_id.max(id.get());
            let place = state.messages.partition_point(|posted| posted.id < id);
            let posted = Posted { id, channel, only_for: None, message, pinged: Vec::new(), edits: 0 };
            state.messages.insert(place, posted);
        }
    }

    /// Deletes a message, if it is for this reader alone.
    pub(super) fn dismiss(&self, id: MessageId, reader: UserId) {
        self.state().messages.retain(|posted| posted.id != id || posted.only_for != Some(reader));
    }

    fn post(&self, channel: ChannelId, only_for: Option<UserId>, message: &Message) -> MessageId {
        let mut state = self.state();
        state.last_id += 1;
        let id = MessageId::new(state.last_id);
        let is_notified = |user: &UserId| only_for.is_none() && message.text.contains(&format!("<@{user}>"));
        let pinged = message.pings.iter().copied().filter(is_notified).collect();
        state.messages.push(Posted { id, channel, only_for, message: message.clone(), pinged, edits: 0 });
        id
    }

    /// Rewrites a message, or deletes it if `message` is `None`.
    fn change(&self, id: MessageId, message: Option<&Message>) -> Result<Option<MessageId>, Undelivered> {
        let messages = &mut self.state().messages;
        let index = messages.iter().rposition(|posted| posted.id == id).ok_or(Undelivered::MessageGone)?;
        if let Some(message) = message {
            messages[index].message = message.clone();
            messages[index].edits += 1;
        } else {
            messages.remove(index);
        }
        Ok(None)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }
}

impl RequestCourier<'_> {
    /// What the bot suggested, if the request was someone typing.
    pub fn into_suggestions(self) -> Vec<Suggestion> {
        self.suggestions.into_inner()
    }

    /// The messages that the request has added, oldest first.
    pub(super) fn into_answers(self) -> Vec<MessageId> {
        self.answers.into_inner()
    }
}

/// The room itself is the courier for jobs, which answer no request.
#[async_trait::async_trait]
impl Courier for Room {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        match effect {
            Effect::Post(channel, message, _) => Ok(Some(self.post(channel, None, message))),
            Effect::Edit(_, id, message) => self.change(id, Some(message)),
            Effect::Delete(_, id) => self.change(id, None),
            Effect::OpenThread(parent, id, name) => {
                self.open_thread(BotThread { id: ChannelId::new(id.get()), parent, name: name.into() });
                Ok(None)
            }
            _ => Err(Undelivered::Failed),
        }
    }
}

#[async_trait::async_trait]
impl Courier for RequestCourier<'_> {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        let Request { user, venue, input, .. } = self.request;
        let added = match (effect, input) {
            (Effect::Answer(message), _) => Ok(Some(self.room.post(venue.channel, None, message))),
            (Effect::Whisper(message), _) => Ok(Some(self.room.post(venue.channel, Some(user.id), message))),
            (Effect::Update(message), Input::Press(pressed)) => {
                self.room.change(pressed.message, Some(message))
            }
            (Effect::Suggest(suggestions), _) => {
                *self.suggestions.lock() = suggestions.to_vec();
                Ok(None)
            }
            (Effect::Acknowledge, _) => Ok(None),
            _ => self.room.deliver(effect).await,
        }?;
        self.answers.lock().extend(added);
        Ok(added)
    }
}
