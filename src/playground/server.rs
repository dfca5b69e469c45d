//! The imitation of a Discord server: its messages, channels and members, and the bot in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;

use super::cast::{MEMBERS, Member};
use super::channels::{self, Channels};
use super::room::{BotThread, Posted, Room};
use crate::app::App;
use crate::base::{
    Button, ChannelId, Input, Language, MessageId, Pressed, Request, ServerId, Suggestion, Threads, UserId,
    Venue,
};
use crate::features::challenges::{self, Challenge};
use crate::features::people;
use crate::game::Time;

pub(super) const SERVER: ServerId = ServerId::new(1);
const BOT_THREADS_SHOWN: usize = 40;

#[derive(Debug)]
pub(super) struct Server {
    pub app: Arc<App>,
    pub room: Room,
    pub channels: Channels,
    /// The members for whom the computer plays.
    pub autoplay: BTreeSet<UserId>,
    /// The member that the page's user last played as. It is `None` until the page is first opened.
    pub current_member: Option<Member>,
    /// The language of public messages, unless `/senet config` sets one.
    pub language: Language,
    pub started: Time,
    /// The Join buttons that members on autoplay have pressed, so that one who leaves stays out.
    pub joined: Mutex<BTreeSet<(UserId, String)>>,
}

/// The member who makes a request, with their channel and language.
#[derive(Clone, Copy, Debug)]
pub(super) struct Actor {
    pub member: Member,
    pub channel: ChannelId,
    pub lang: Language,
}

impl Server {
    /// The open challenges that the member has made or been named in.
    pub(super) async fn open_challenges(&self, member: Member) -> anyhow::Result<Vec<Challenge>> {
        let mut db = self.app.cx.read().await?;
        let Some(person) = people::person(&mut db, member.id).await? else { return Ok(Vec::new()) };
        Ok(challenges::open_challenges(&mut db, person.key).await?)
    }

    pub(super) fn new(app: Arc<App>) -> Self {
        let (started, autoplay) = (Time::now(), MEMBERS.iter().filter(|member| member.starts_on_autoplay));
        Self {
            app,
            // Message ids rise with time, as Discord's do, so a saved database never sees one twice.
            room: Room::new((started.0 as u64) << 30),
            channels: Channels::default(),
            autoplay: autoplay.map(|member| member.id).collect(),
            current_member: None,
            language: Language::english(),
            started,
            joined: Mutex::default(),
        }
    }

    /// Lists each channel, followed by its threads: all that members opened, and the latest that the bot
    /// opened.
    pub(super) fn channels(&self) -> Vec<ChannelId> {
        let threads = self.room.threads();
        let mut all: Vec<_> = self.channels.all().collect();
        all.extend(threads[threads.len().saturating_sub(BOT_THREADS_SHOWN)..].iter().map(|thread| thread.id));
        all.sort_by_key(|&id| self.parent(id).unwrap_or(id));
        all
    }

    pub(super) fn parent(&self, id: ChannelId) -> Option<ChannelId> {
        self.bot_thread(id).map(|thread| thread.parent).or_else(|| channels::parent(id))
    }

    pub(super) fn channel_name(&self, lang: Language, id: ChannelId) -> String {
        self.bot_thread(id).map_or_else(|| channels::name(lang, id), |thread| thread.name)
    }

    fn bot_thread(&self, id: ChannelId) -> Option<BotThread> {
        self.room.threads().into_iter().find(|thread| thread.id == id)
    }

    /// Returns the new messages with which the bot has answered.
    pub(super) async fn send(&self, actor: Actor, input: Input) -> Vec<MessageId> {
        let request = self.request(actor, input);
        let courier = self.room.courier_for(&request);
        Box::pin(self.app.handle(&request, &courier)).await;
        courier.into_answers()
    }

    /// Presses the first button that is `wanted`, if the message has one.
    pub(super) async fn press(
        &self,
        actor: Actor,
        message: MessageId,
        wanted: impl Fn(&Button) -> bool,
    ) -> Vec<MessageId> {
        let input = self.room.message(message).and_then(|posted| {
            Some(press_on(&posted, &posted.message.buttons().find(|button| wanted(button))?.custom_id))
        });
        let Some(input) = input else { return Vec::new() };
        self.send(actor, input).await
    }

    pub(super) async fn suggest(&self, actor: Actor, typing: Input) -> Vec<Suggestion> {
        let request = self.request(actor, typing);
        let courier = self.room.courier_for(&request);
        Box::pin(self.app.handle(&request, &courier)).await;
        courier.into_suggestions()
    }

    fn request(&self, Actor { member, channel, lang }: Actor, input: Input) -> Request {
        let venue = Venue {
            server: Some(SERVER),
            channel,
            locale: locale(self.language).into(),
            has_bot: true,
            can_post: true,
            can_attach: true,
        };
        Request {
            user: member.identity(),
            locale: locale(lang).into(),
            manager: member.manager,
            venue,
            thread_of: self.parent(channel),
            threads: if self.parent(channel).is_some() { Threads::Needless } else { Threads::Possible },
            invite: None,
            input,
        }
    }
}

pub(super) fn press_on(posted: &Posted, custom_id: &str) -> Input {
    Input::Press(Pressed {
        custom_id: custom_id.into(),
        message: posted.id,
        private: posted.only_for.is_some(),
    })
}

/// Returns Discord's locale for the language.
pub(super) fn locale(lang: Language) -> &'static str {
    lang.locales().next().unwrap_or_default()
}
