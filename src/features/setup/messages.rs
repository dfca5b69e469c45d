//! The welcome, and the questions of Set up.

use crate::app::Press;
use crate::base::{
    Button, ChannelId, CommonZone, Language, Menu, MenuOptions, Message, Style, markdown, yes_no,
};
use crate::game::Time;
use crate::rules::RuleSet;

pub fn welcome(lang: Language, rules: RuleSet) -> Message {
    Message::text(say!(lang, "welcome")).row([
        Button::new(Style::Green, say!(lang, "button.set-up"), Press::SetUp),
        Button::grey(say!(lang, "button.learn"), Press::Learn(rules)),
    ])
}

/// `here` is the channel that the manager is in, unless that is a thread.
pub fn channel_question(lang: Language, here: Option<ChannelId>) -> Message {
    let menu = Menu::new(say!(lang, "set-up.other-channel"), Press::SetUpIn(None), MenuOptions::Channels);
    let here = here
        .map(|here| Button::new(Style::Green, say!(lang, "button.this-channel"), Press::SetUpIn(Some(here))));
    Message { menu: Some(menu), ..Message::text(say!(lang, "set-up.channel")) }.row(here)
}

pub fn zone_question(lang: Language, channel: ChannelId, now: Time) -> Message {
    let zones = CommonZone::all().map(|common| (common.to_string(), common.zone().with_time(now))).collect();
    let menu =
        Menu::new(say!(lang, "set-up.zones"), Press::SetUpZone(channel, None), MenuOptions::Listed(zones));
    let lines = [say!(lang, "set-up.zone"), markdown::small(&say!(lang, "set-up.zone-note"))];
    Message { menu: Some(menu), ..Message::lines(lines) }
}

pub fn done(lang: Language, channel: ChannelId, has_new_league: bool) -> Message {
    Message::text(say!(
        lang,
        "set-up.done",
        channel = markdown::channel(channel),
        league = yes_no(has_new_league)
    ))
    .row([Button::new(Style::Green, say!(lang, "button.crowd"), Press::CrowdIn(channel))])
}
