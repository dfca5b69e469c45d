//! Messages: who sees them, whom they ping, and what an edit keeps.

use std::sync::Arc;

use serde_json::Value;

use super::http::Refusal;
use super::limits::{self, items, text};
use super::{Access, Channel, Id, Input, World};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub content: String,
    pub buttons: Vec<Button>,
    pub file: Option<File>,
    /// For a private message, the user who sees it. An edit cannot change this.
    pub only_for: Option<Id>,
    /// Whom it notified when it was made; an edit notifies nobody.
    pub pinged: Vec<Id>,
    /// It is a deferral that has yet to be filled in.
    pub thinking: bool,
    pub edited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub custom_id: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub alt: String,
    pub size: usize,
    pub is_png: bool,
    /// The contents, for JSON files only.
    pub text: Option<String>,
}

impl Button {
    /// What the button does, as its `custom_id` says.
    pub fn verb(&self) -> &str {
        self.custom_id.split(':').nth(1).unwrap_or_default()
    }
}

impl Message {
    pub fn button(&self, verb: &str) -> Option<&Button> {
        self.buttons.iter().find(|button| button.verb() == verb)
    }

    #[track_caller]
    pub fn press(self: &Arc<Self>, verb: &str) -> Input {
        let button = self.button(verb).unwrap_or_else(|| panic!("no {verb} button on {self:#?}"));
        Input::Press { message: Arc::clone(self), custom_id: button.custom_id.clone(), picked: None }
    }

    pub fn pick(self: &Arc<Self>, verb: &str, value: &'static str) -> Input {
        let menu = self.button(verb).unwrap_or_else(|| panic!("no {verb} menu on {self:#?}"));
        Input::Press { message: Arc::clone(self), custom_id: menu.custom_id.clone(), picked: Some(value) }
    }

    pub fn mentions(&self) -> impl Iterator<Item = Id> {
        self.content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok())
    }

    /// Fields that `body` leaves out stay as they are.
    fn write(&mut self, body: &Value, upload: Option<&[u8]>) -> Result<(), Refusal> {
        limits::check_message(body, upload)?;
        if let Some(content) = body.get("content") {
            self.content = text(content);
        }
        if let Some(rows) = body.get("components") {
            let button =
                |sent: &Value| Button { label: text(&sent["label"]), custom_id: text(&sent["custom_id"]) };
            self.buttons = items(rows).iter().flat_map(|row| items(&row["components"])).map(button).collect();
        }
        if let Some(attachments) = body.get("attachments") {
            self.file = upload.map(|bytes| File {
                name: text(&attachments[0]["filename"]),
                alt: text(&attachments[0]["description"]),
                size: bytes.len(),
                is_png: bytes.starts_with(b"\x89PNG"),
                text: bytes.starts_with(b"{").then(|| String::from_utf8_lossy(bytes).into()),
            });
        }
        if self.content.is_empty() && self.buttons.is_empty() && self.file.is_none() {
            return Err(Refusal::violation(400, 50006, "an empty message".into()));
        }
        Ok(())
    }
}

impl World {
    /// What is in the channel now, private messages too, oldest first.
    pub fn messages(&self, channel: Channel) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        self.messages.get(&channel.id).into_iter().flat_map(|messages| messages.values())
    }

    pub fn put(&mut self, message: Message) -> Arc<Message> {
        let message = Arc::new(message);
        self.messages.entry(message.channel).or_default().insert(message.id, Arc::clone(&message));
        self.history.push(Arc::clone(&message));
        message
    }

    pub fn delete(&mut self, channel: Id, id: Id) -> Option<Arc<Message>> {
        self.messages.get_mut(&channel)?.remove(&id)
    }

    pub(super) fn message(&self, channel: Id, id: Id) -> Result<&Arc<Message>, Refusal> {
        self.messages.get(&channel).and_then(|messages| messages.get(&id)).ok_or(Refusal::new(404, 10008))
    }

    pub(super) fn create(
        &mut self,
        channel: Id,
        only_for: Option<Id>,
        body: &Value,
        upload: Option<&[u8]>,
    ) -> Result<Arc<Message>, Refusal> {
        self.admit_upload(channel, upload)?;
        let mut message = Message { id: self.next_id(), channel, only_for, ..Message::default() };
        message.write(body, upload)?;
        let allowed = &body["allowed_mentions"];
        let anyone = allowed.is_null() || items(&allowed["parse"]).contains(&"users".into());
        let may_ping = |user: &Id| anyone || items(&allowed["users"]).contains(&user.to_string().into());
        message.pinged = message.mentions().filter(may_ping).collect();
        message.pinged.sort_unstable();
        message.pinged.dedup();
        if self.access[&channel] == Access::Archived {
            self.access.insert(channel, Access::Full);
        }
        Ok(self.put(message))
    }

    pub(super) fn edit(
        &mut self,
        channel: Id,
        id: Id,
        body: &Value,
        upload: Option<&[u8]>,
    ) -> Result<Arc<Message>, Refusal> {
        self.admit_upload(channel, upload)?;
        if self.access[&channel] == Access::Archived {
            return Err(Refusal::new(400, 50083));
        }
        let mut message =
            Message { thinking: false, edited: true, ..Message::clone(self.message(channel, id)?) };
        message.write(body, upload)?;
        Ok(self.put(message))
    }

    fn admit_upload(&self, channel: Id, upload: Option<&[u8]>) -> Result<(), Refusal> {
        if upload.is_some() && self.access[&channel] == Access::NoFiles {
            Err(Refusal::new(403, 50013))
        } else {
            Ok(())
        }
    }
}
