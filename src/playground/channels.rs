//! The server's channels, and the threads in them.

use std::collections::BTreeSet;

use crate::base::{ChannelId, Language};

pub(super) const HOME: ChannelId = ChannelId::new(1);
pub(super) const GENERAL: ChannelId = ChannelId::new(2);
pub(super) const CHANNELS: [(ChannelId, &str); 2] = [(HOME, "senet"), (GENERAL, "general")];

/// Thread 3 of channel 2 has the id 2003, so a thread can be restored from the channel id in a saved game.
const IDS_A_CHANNEL: u64 = 1000;

#[derive(Debug, Default)]
pub(super) struct Channels {
    threads: BTreeSet<ChannelId>,
}

impl Channels {
    /// Each channel, followed by its threads.
    pub(super) fn all(&self) -> impl Iterator<Item = ChannelId> {
        CHANNELS.into_iter().flat_map(|(channel, _)| [channel].into_iter().chain(self.threads_of(channel)))
    }

    /// Opens a thread in `here` or, if `here` is a thread, in its parent. Returns `None` if the channel has
    /// no ids left.
    pub(super) fn open_thread(&mut self, here: ChannelId) -> Option<ChannelId> {
        let channel = parent(here).unwrap_or(here);
        let last = self.threads_of(channel).last().map_or(channel.get() * IDS_A_CHANNEL, ChannelId::get);
        let thread = Some(ChannelId::new(last + 1)).filter(|&thread| parent(thread) == Some(channel))?;
        self.threads.insert(thread);
        Some(thread)
    }

    /// Brings back a thread that an earlier run used. Does nothing for any other channel.
    pub(super) fn restore(&mut self, channel: ChannelId) {
        self.threads.extend(parent(channel).map(|_| channel));
    }

    fn threads_of(&self, channel: ChannelId) -> impl Iterator<Item = ChannelId> {
        self.threads.iter().copied().filter(move |&thread| parent(thread) == Some(channel))
    }
}

/// Returns the parent channel if `id` is a thread that a member opened.
pub(super) fn parent(id: ChannelId) -> Option<ChannelId> {
    CHANNELS.into_iter().map(|(channel, _)| channel).find(|channel| channel.get() == id.get() / IDS_A_CHANNEL)
}

pub(super) fn name(lang: Language, id: ChannelId) -> String {
    let thread = || say!(lang, "playground.thread", number = id.get() % IDS_A_CHANNEL);
    CHANNELS
        .into_iter()
        .find(|&(channel, _)| channel == id)
        .map_or_else(thread, |(_, name)| format!("#{name}"))
}

/// The channel called `name`, with or without the `#`.
pub(super) fn named(name: &str) -> Option<ChannelId> {
    CHANNELS.into_iter().find(|&(_, known)| name.trim_start_matches('#') == known).map(|(id, _)| id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_thread_follows_the_restored_ones_and_stays_in_its_channel() {
        let mut channels = Channels::default();
        channels.restore(HOME);
        channels.restore(ChannelId::new(1998));
        assert_eq!(channels.open_thread(ChannelId::new(1998)), Some(ChannelId::new(1999)));
        assert_eq!(channels.open_thread(HOME), None);
        assert_eq!(channels.all().map(ChannelId::get).collect::<Vec<_>>(), [1, 1998, 1999, 2]);
    }
}
