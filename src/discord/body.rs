//! A message in serenity's builders.

use std::num::NonZeroU64;

use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateAllowedMentions, CreateButton,
    CreateInteractionResponse, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateMessage, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments,
    EditMessage,
};

use super::wire::{Payload, Upload};
use crate::base::{Button, Menu, MenuOptions, Message, Nonce, Style};

/// A message with its picture drawn.
pub(super) struct Body<'a> {
    message: &'a Message,
    pub upload: Option<Upload<'a>>,
}

/// Gives a builder the text, the buttons and the mentions, even empty ones, so that an edit leaves nothing
/// of the old message. This is a macro because serenity's builders share no trait.
macro_rules! fill {
    ($builder:ty, $message:expr) => {{
        let rows = $message.rows.iter().map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
        let rows = rows.chain($message.menu.as_ref().map(menu));
        let pings = $message.pings.iter().filter_map(|user| NonZeroU64::new(user.get()));
        let mentions = CreateAllowedMentions::new().users(pings);
        <$builder>::new().content(&$message.text).components(rows.collect()).allowed_mentions(mentions)
    }};
}

impl<'a> Body<'a> {
    /// Draws the message's picture. If that fails, the text and the buttons are still sent.
    pub(super) async fn of(message: &'a Message) -> Self {
        let Some(attachment) = &message.attachment else { return Self { message, upload: None } };
        let drawn = Upload::draw(attachment).await;
        let drawn = drawn.inspect_err(|error| tracing::error!("cannot draw {}: {error:#}", attachment.name));
        Self { message, upload: drawn.ok() }
    }

    /// For a few minutes, Discord answers a second post with the same nonce by returning the first.
    pub(super) fn into_post(self, Nonce(nonce): Nonce) -> Payload<'a> {
        let post = fill!(CreateMessage, self.message).files(self.upload.iter().map(Upload::entry));
        let nonce = serenity::all::Nonce::String(nonce.to_string());
        Payload::new(&post.nonce(nonce).enforce_nonce(true), self.upload)
    }

    /// An edit has the same body whether it goes through a channel or an interaction's token.
    pub(super) fn into_edit(self) -> Payload<'a> {
        let files = self.upload.iter().map(Upload::entry).fold(EditAttachments::new(), EditAttachments::add);
        Payload::new(&fill!(EditMessage, self.message).attachments(files), self.upload)
    }

    pub(super) fn into_follow_up(self, private: bool) -> Payload<'a> {
        let follow_up = fill!(CreateInteractionResponseFollowup, self.message).ephemeral(private);
        Payload::new(&follow_up.files(self.upload.iter().map(Upload::entry)), self.upload)
    }

    /// A first response that makes a new message.
    pub(super) fn into_answer(self, private: bool) -> Payload<'a> {
        Payload::new(&CreateInteractionResponse::Message(self.response().ephemeral(private)), self.upload)
    }

    /// A first response that replaces the message whose button was pressed.
    pub(super) fn into_update(self) -> Payload<'a> {
        Payload::new(&CreateInteractionResponse::UpdateMessage(self.response()), self.upload)
    }

    fn response(&self) -> CreateInteractionResponseMessage {
        fill!(CreateInteractionResponseMessage, self.message).files(self.upload.iter().map(Upload::entry))
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Blue => ButtonStyle::Primary,
        Style::Grey => ButtonStyle::Secondary,
        Style::Green => ButtonStyle::Success,
        Style::Red => ButtonStyle::Danger,
    };
    CreateButton::new(&button.custom_id).label(&button.label).style(style).disabled(!button.enabled)
}

fn menu(menu: &Menu) -> CreateActionRow {
    let kind = match &menu.options {
        MenuOptions::Channels => CreateSelectMenuKind::Channel {
            channel_types: Some(vec![ChannelType::Text]),
            default_channels: None,
        },
        MenuOptions::Listed(options) => CreateSelectMenuKind::String {
            options: options.iter().map(|(value, label)| CreateSelectMenuOption::new(label, value)).collect(),
        },
    };
    CreateActionRow::SelectMenu(CreateSelectMenu::new(&menu.custom_id, kind).placeholder(&menu.prompt))
}
