//! One request to Discord: where it goes, what it carries, and how long it may take.

use std::time::Duration;

use reqwest::{Client, RequestBuilder};
use serde::Serialize;
use serenity::all::{CreateAttachment, LightMethod, Multipart, MultipartUpload, Route};
use tokio::time::Instant;

use super::latency::Weight;
use crate::base::{Attachment, Priority};

/// A board is about a quarter of this many bytes, and a replay several times as many.
const BIG_UPLOAD: usize = 256 * 1024;
const START_WITHIN: Duration = Duration::from_secs(10);
const ANSWER_WITHIN: Duration = Duration::from_secs(10);
const ANSWER_TO_A_BIG_UPLOAD_WITHIN: Duration = Duration::from_mins(1);

/// A route together with its method. Discord keeps a rate limit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Endpoint {
    Application,
    EditApplication,
    EditBot,
    Gateway,
    GetCommands,
    Register,
    Post,
    Edit,
    Delete,
    OpenThread,
    FirstResponse,
    FollowUp,
    GetOriginal,
    EditOriginal,
    DeleteOriginal,
}

/// The requests that count toward one rate limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lane {
    pub endpoint: Endpoint,
    /// Discord's "major parameter": the id of the channel or the interaction, or else 0.
    pub major: u64,
}

/// Not `Debug`, since the route may hold an interaction's token.
pub(crate) struct Request<'a> {
    route: Route<'a>,
    /// A query parameter that is sent as `true`.
    pub flag: Option<&'static str>,
    pub(super) lane: Lane,
    pub priority: Priority,
    payload: Payload<'a>,
    /// Whether it may be sent again after an attempt that may have taken effect.
    pub repeatable: bool,
    /// No attempt begins later than this after the request is handed to `Wire`.
    pub start_within: Duration,
    /// How long each attempt waits for Discord's answer.
    pub answer_within: Duration,
}

#[derive(Debug, Default)]
pub(crate) struct Payload<'a> {
    json: Option<Box<str>>,
    upload: Option<Upload<'a>>,
}

/// The file that a request carries. The first attempt takes the bytes, so that they are freed once sent
/// and not when Discord answers. A second attempt is rare, and draws the picture again.
#[derive(Debug)]
pub(crate) struct Upload<'a> {
    attachment: &'a Attachment,
    bytes: Option<Vec<u8>>,
    /// Whether it might take longer than an interaction's three seconds on a home connection.
    pub is_big: bool,
}

impl Endpoint {
    /// Whether it counts toward the bot's 50 requests a second. An interaction's endpoints do not.
    pub(super) const fn is_global(self) -> bool {
        !matches!(
            self,
            Self::FirstResponse
                | Self::FollowUp
                | Self::GetOriginal
                | Self::EditOriginal
                | Self::DeleteOriginal
        )
    }

    pub(super) const fn is_in_a_channel(self) -> bool {
        matches!(self, Self::Post | Self::Edit | Self::Delete | Self::OpenThread)
    }

    const fn method(self) -> LightMethod {
        match self {
            Self::Application | Self::Gateway | Self::GetCommands | Self::GetOriginal => LightMethod::Get,
            Self::Register | Self::Post | Self::OpenThread | Self::FirstResponse | Self::FollowUp => {
                LightMethod::Post
            }
            Self::Edit | Self::EditOriginal | Self::EditApplication | Self::EditBot => LightMethod::Patch,
            Self::Delete | Self::DeleteOriginal => LightMethod::Delete,
        }
    }
}

impl<'a> Request<'a> {
    pub(crate) fn new(endpoint: Endpoint, major: u64, route: Route<'a>) -> Self {
        Self {
            route,
            flag: None,
            lane: Lane { endpoint, major },
            priority: Priority::Board,
            payload: Payload::default(),
            repeatable: true,
            start_within: START_WITHIN,
            answer_within: ANSWER_WITHIN,
        }
    }

    /// A request about the bot itself. Nobody can play without these, so they have the top priority.
    pub(crate) fn for_setup(endpoint: Endpoint, route: Route<'a>) -> Self {
        Self { priority: Priority::Clock, ..Self::new(endpoint, 0, route) }
    }

    pub(crate) fn carrying(mut self, payload: Payload<'a>) -> Self {
        self.payload = payload;
        if self.weight() == Weight::Big {
            self.answer_within = ANSWER_TO_A_BIG_UPLOAD_WITHIN;
        }
        self
    }

    pub(super) fn start_by(&self) -> Instant {
        Instant::now() + self.start_within
    }

    pub(super) const fn weight(&self) -> Weight {
        match self.payload.upload {
            None => Weight::Text,
            Some(Upload { is_big: true, .. }) => Weight::Big,
            Some(_) => Weight::Picture,
        }
    }

    /// The request for one attempt. This fails only if the picture cannot be drawn again.
    pub(super) async fn build(
        &mut self,
        client: &Client,
        authorization: &str,
        base: Option<&str>,
    ) -> anyhow::Result<RequestBuilder> {
        let builder = self.prepare().await?.build(client, authorization, base)?;
        if self.lane.endpoint != Endpoint::EditApplication {
            return Ok(builder);
        }
        // serenity knows only the route by which the application is read.
        let mut request = builder.build()?;
        let path = request.url().path().replace("/oauth2/applications/", "/applications/");
        request.url_mut().set_path(&path);
        Ok(RequestBuilder::from_parts(client.clone(), request))
    }

    async fn prepare(&mut self) -> anyhow::Result<serenity::all::Request<'a>> {
        let request = serenity::all::Request::new(self.route, self.lane.endpoint.method())
            .params(self.flag.map(|name| vec![(name, "true".into())]));
        let json = self.payload.json.as_deref().map(String::from);
        let Some(Upload { attachment, bytes, .. }) = &mut self.payload.upload else {
            return Ok(request.body(json.map(String::into_bytes)));
        };
        let bytes = if let Some(bytes) = bytes.take() { bytes } else { attachment.bytes().await? };
        let upload = MultipartUpload::Attachments(vec![CreateAttachment::bytes(bytes, &attachment.name)]);
        Ok(request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: json })))
    }
}

impl<'a> Payload<'a> {
    pub(crate) fn new(builder: &impl Serialize, upload: Option<Upload<'a>>) -> Self {
        let json = serde_json::to_string(builder).expect("serenity's builders make JSON");
        Self { json: Some(json.into()), upload }
    }
}

impl<'a> Upload<'a> {
    pub(crate) async fn draw(attachment: &'a Attachment) -> anyhow::Result<Self> {
        let bytes = attachment.bytes().await?;
        Ok(Self { attachment, is_big: bytes.len() > BIG_UPLOAD, bytes: Some(bytes) })
    }

    /// The file's entry in the message's JSON: its name and alt text, without its bytes.
    pub(crate) fn entry(&self) -> CreateAttachment {
        CreateAttachment::bytes([], &self.attachment.name).description(&self.attachment.alt)
    }
}
