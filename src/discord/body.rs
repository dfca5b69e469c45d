//! A message in the form that Discord takes, and what Discord's errors mean for it.

use reqwest::{Response, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::wire::{self, WireError};
use crate::chat::{Button, Message, Style, Undelivered};
use crate::store::MessageId;

pub const EPHEMERAL: u32 = 1 << 6;

/// Every field is always given, so that an edit leaves nothing of the old message behind.
#[derive(Clone, Debug)]
pub struct Body {
    pub json: Value,
    file: Option<CreateAttachment>,
}

impl Body {
    pub const fn plain(json: Value) -> Self {
        Self { json, file: None }
    }

    /// Draws the message's picture. If that fails, the text and the buttons still go out.
    pub async fn of(message: &Message) -> Self {
        let (mut file, mut attachments) = (None, Vec::new());
        if let Some(attachment) = &message.attachment {
            match attachment.bytes().await {
                Ok(bytes) => {
                    file = Some(CreateAttachment::bytes(bytes, &attachment.name));
                    attachments
                        .push(json!({ "id": 0, "filename": attachment.name, "description": attachment.alt }));
                }
                Err(error) => tracing::error!("cannot draw {}: {error:#}", attachment.name),
            }
        }
        let rows: Vec<_> = message
            .rows
            .iter()
            .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()))
            .collect();
        let pings = CreateAllowedMentions::new().users(message.pings.iter().map(|user| user.get()));
        let json = json!({ "content": message.text, "components": rows, "attachments": attachments, "allowed_mentions": pings });
        Self { json, file }
    }

    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Self {
        self.json[field] = value.into();
        self
    }

    /// The body as the first response to an interaction.
    pub fn into_callback(self, kind: u8) -> Self {
        Self { json: json!({ "type": kind, "data": self.json }), ..self }
    }

    pub fn upload_size(&self) -> usize {
        self.file.as_ref().map_or(0, |file| file.data.len())
    }

    pub fn into_request(self, route: Route<'_>, method: LightMethod) -> Request<'_> {
        let (request, json) = (Request::new(route, method), self.json.to_string());
        match self.file {
            None => request.body(Some(json.into_bytes())),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: Some(json),
            })),
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Blue => ButtonStyle::Primary,
        Style::Green => ButtonStyle::Success,
        Style::Red => ButtonStyle::Danger,
        Style::Grey => ButtonStyle::Secondary,
    };
    CreateButton::new(&button.custom_id).label(&button.label).style(style).disabled(!button.enabled)
}

/// All that we read of a message that Discord sends back.
#[derive(Deserialize)]
pub struct Sent {
    id: serenity::all::MessageId,
}

impl Sent {
    pub const fn id(&self) -> MessageId {
        MessageId::new(self.id.get())
    }

    pub async fn id_in(response: Response) -> Result<MessageId, WireError> {
        Ok(wire::read::<Self>(response).await?.id())
    }
}

/// Logs the failure, and says what it leaves the bot able to do.
pub fn undelivered(error: &WireError) -> Undelivered {
    const UNKNOWN_CHANNEL: u32 = 10003;
    const UNKNOWN_MESSAGE: u32 = 10008;
    const TOO_MANY_OLD_EDITS: u32 = 30046;
    const MISSING_PERMISSIONS: u32 = 50013;
    const THREAD_ARCHIVED: u32 = 50083;

    metrics::counter!("senet_undelivered_total").increment(1);
    match error {
        // Deleted channels and lost permissions are everyday events.
        WireError::Refused { status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, .. }
        | WireError::Refused { code: THREAD_ARCHIVED, .. } => tracing::debug!("not delivered: {error}"),
        _ => tracing::warn!("not delivered: {error}"),
    }
    match error {
        // A new message opens an archived thread again, which an edit does not.
        WireError::Refused { code: UNKNOWN_MESSAGE | TOO_MANY_OLD_EDITS | THREAD_ARCHIVED, .. } => {
            Undelivered::MessageGone
        }
        WireError::Refused { code: MISSING_PERMISSIONS, .. } => Undelivered::Forbidden,
        WireError::Refused { code: UNKNOWN_CHANNEL, .. }
        | WireError::Refused { status: StatusCode::FORBIDDEN, .. } => Undelivered::NoAccess,
        _ => Undelivered::Failed,
    }
}
