//! Tracks a board on its way to the game's channel, and records its arrival.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::change::Change;
use crate::base::{ChannelId, Context, Key, Lease, MessageId, Nonce, Result, UserId};
use crate::features::play::policy::{Arrival, DeliveredBoard, SavedGame, Task};
use crate::game::Time;
use crate::rules::BySide;

/// A saved game, with the lease on the job of showing it. If this is dropped before the board has arrived,
/// the job runner sends the board instead.
#[derive(Debug)]
pub struct PendingBoard {
    pub saved: SavedGame,
    /// When the game was saved.
    pub(super) now: Time,
    pub(super) lease: Lease,
}

/// The part of a [`PendingBoard`] that is kept while waiting for Discord. Keeping a whole game for each
/// answer in flight would take too much memory.
#[derive(Debug)]
pub struct BoardInFlight {
    key: Key,
    channel: ChannelId,
    revision: u32,
    edition: u32,
    pings_due: BySide<Option<Time>>,
    lease: Lease,
}

impl Change<'_> {
    /// Commits, and leases the board's job so that the caller can send the board. That is faster than waiting
    /// for the job runner.
    pub async fn commit_and_lease_board(self) -> Result<PendingBoard> {
        let (lease, now) = (self.lease_board(), self.now);
        Ok(PendingBoard { saved: self.commit().await?, now, lease })
    }
}

impl PendingBoard {
    /// Gives up the lease, so that the job runner sends the board. Use it when an answer cannot reach the
    /// game's channel.
    pub fn leave_to_the_runner(self) -> SavedGame {
        self.saved
    }

    pub fn into_in_flight(self) -> BoardInFlight {
        let Self { saved, now, lease } = self;
        let (channel, edition) = (saved.place.venue.channel, saved.place.edition);
        BoardInFlight {
            key: saved.key,
            channel,
            revision: saved.revision,
            edition,
            pings_due: saved.pings_due_at(now),
            lease,
        }
    }

    /// Returns the users whom the board will ping if it is sent as a new message.
    pub(super) fn to_ping(&self) -> Vec<UserId> {
        let due = self.saved.pings_due_at(self.now);
        let people =
            self.saved.people().filter(|&(side, _)| due[side].is_some() && self.saved.wants_ping(side));
        let mut users: Vec<_> = people.map(|(_, person)| person.id).collect();
        // One account may play both sides.
        users.dedup();
        users
    }

    /// Returns the users whom a deadline warning will ping. They include the player to move, whatever that
    /// player's settings.
    pub(super) fn to_warn(&self) -> Vec<UserId> {
        let mut users = self.to_ping();
        let mover = self.saved.game.mover().and_then(|mover| self.saved.seats[mover].user());
        users.extend(mover.filter(|user| !users.contains(user)));
        users
    }

    /// Retries of one post share a nonce, so that Discord can drop duplicates. A different post gets a
    /// different nonce.
    pub(super) fn nonce(&self, pings: &[UserId]) -> Nonce {
        let (place, mut hasher) = (&self.saved.place, DefaultHasher::new());
        (self.saved.key, place.edition, place.venue.channel, place.board, pings).hash(&mut hasher);
        Nonce(hasher.finish())
    }
}

impl BoardInFlight {
    /// Records that the board has arrived as `message`. `outdated` is an older board that is still in the
    /// channel, and has to be deleted.
    pub async fn arrived(
        self,
        cx: &Context,
        message: MessageId,
        arrival: Arrival,
        outdated: Option<MessageId>,
    ) -> Result {
        let Self { key, channel, revision, edition, pings_due, lease } = self;
        let (overlapped, arrived) = (lease.note_arrival(), cx.now());
        let delivery = DeliveredBoard { channel, message, arrival, revision, edition, pings_due, overlapped };
        let mut change = Change::begin(cx, key).await?;
        change.saved.board_delivered(delivery, arrived);
        if let Some(message) = outdated {
            change.saved.place.discard(channel, message);
        }
        if change.commit().await?.due(Task::Board).is_none() {
            lease.done();
        }
        Ok(())
    }
}
