//! A board on its way to the game's channel, and what became of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::change::Change;
use super::error::Result;
use super::leases::Lease;
use super::state::Service;
use super::walkouts::giving_up;
use crate::domain::{
    Arrival, Awards, ChannelId, Closed, Delivery, GivingUp, Key, MessageId, SavedGame, Seat, Task, Threads,
    UserId, Warning,
};
use crate::engine::Level;
use crate::game::Time;
use crate::rules::BySide;

/// A saved game, with the lease on the job of showing it. Report what became of the board; if this is
/// dropped instead, the job runner does whatever is still owed.
#[derive(Debug)]
pub(crate) struct Showing {
    pub saved: SavedGame,
    /// When it was saved.
    pub(super) now: Time,
    pub(super) lease: Lease,
}

/// What a board says that is not in the game's own row.
#[derive(Debug, Default)]
pub(crate) struct BoardFacts {
    pub now: Time,
    pub awards: BySide<Awards>,
    /// The level to try next, after a run of wins or losses against the computer.
    pub next_level: Option<Level>,
    /// What running out of time would mean, once there is a warning to say so.
    pub timeout: Option<GivingUp>,
    pub voided_by: Option<Seat>,
}

impl Change<'_> {
    pub(super) async fn commit_and_show(mut self) -> Result<Showing> {
        let (lease, now) = (self.lease_board(), self.now);
        Ok(Showing { saved: self.commit().await?, now, lease })
    }
}

/// What has to be remembered of a [`Showing`] while Discord is waited for. A whole game for each
/// answer in flight would take too much memory.
#[derive(Debug)]
pub(crate) struct Receipt {
    key: Key,
    channel: ChannelId,
    revision: u32,
    edition: u32,
    pings_due: BySide<Option<Time>>,
    lease: Lease,
}

impl Showing {
    /// For a caller who cannot reach the game's channel by answering.
    pub(crate) fn leave_to_the_runner(self) -> SavedGame {
        self.saved
    }

    pub(crate) fn into_receipt(self) -> Receipt {
        let Self { saved, now, lease } = self;
        let (channel, edition) = (saved.place.venue.channel, saved.place.edition);
        Receipt {
            key: saved.key,
            channel,
            revision: saved.revision,
            edition,
            pings_due: saved.pings_due_at(now),
            lease,
        }
    }

    /// Whom the board is to ping, if it goes out as a new message.
    pub(crate) fn to_ping(&self) -> Vec<UserId> {
        let due = self.saved.pings_due_at(self.now);
        let people =
            self.saved.people().filter(|&(side, _)| due[side].is_some() && self.saved.wants_ping(side));
        let mut users: Vec<_> = people.map(|(_, person)| person.id).collect();
        // One account may play both sides.
        users.dedup();
        users
    }

    /// The same, and the player to move whatever their settings, for a board that is their warning.
    pub(crate) fn to_warn(&self) -> Vec<UserId> {
        let mut users = self.to_ping();
        let mover = self.saved.game.mover().and_then(|mover| self.saved.seats[mover].user());
        users.extend(mover.filter(|user| !users.contains(user)));
        users
    }

    /// The same for every attempt at one post, so that Discord can tell a repeat, and different for the next.
    pub(crate) fn nonce(&self, pings: &[UserId]) -> u64 {
        let (place, mut hasher) = (&self.saved.place, DefaultHasher::new());
        (self.saved.key, place.edition, place.venue.channel, place.board, pings).hash(&mut hasher);
        hasher.finish()
    }
}

impl Service {
    pub(crate) async fn board_facts(&self, saved: &SavedGame) -> Result<BoardFacts> {
        let mut facts = BoardFacts { now: self.now(), ..BoardFacts::default() };
        if let Some(mover) = saved.game.mover() {
            if saved.turn.warning != Warning::NotDue {
                facts.timeout =
                    Some(giving_up(&mut self.store.read().await?, saved, mover, facts.now).await?);
            }
            return Ok(facts);
        }
        let mut db = self.store.read().await?;
        if let Some(voided) = saved.voided {
            facts.voided_by = Some(db.seat(voided.by).await?);
        }
        for (side, person) in saved.people() {
            facts.awards[side] = db.awards(person.key, saved.number).await?;
            if let Some(level) = saved.level() {
                facts.next_level = db.career(person.key).await?.suggested_after(level);
            }
        }
        Ok(facts)
    }

    /// The board is now `message`. It takes the place of `outdated` too, which was found to be a board
    /// of this game that should be gone.
    pub(crate) async fn board_delivered(
        &self,
        receipt: Receipt,
        message: MessageId,
        arrival: Arrival,
        outdated: Option<MessageId>,
    ) -> Result<()> {
        let Receipt { key, channel, revision, edition, pings_due, lease } = receipt;
        let (overlapped, arrived) = (lease.board_arrived(), self.now());
        let delivery = Delivery { channel, message, arrival, revision, edition, pings_due, overlapped };
        let mut change = self.change_just_shown(key).await?;
        change.saved.board_delivered(delivery, arrived);
        if let Some(message) = outdated {
            change.saved.place.discard(channel, message);
        }
        if change.commit().await?.due(Task::Board).is_none() {
            lease.done();
        }
        Ok(())
    }

    /// The first board is still owed, now wherever the game has come to be.
    pub(crate) async fn thread_tried(
        &self,
        showing: Showing,
        outcome: Result<ChannelId, Threads>,
    ) -> Result<()> {
        let mut change = self.change(showing.saved.key).await?;
        change.saved.place.thread_tried(outcome);
        change.saved.owe_board(change.now);
        change.commit().await.map(drop)
    }

    pub(crate) async fn channel_closed(&self, showing: Showing, closed: Closed) -> Result<()> {
        let mut change = self.change(showing.saved.key).await?;
        if change.saved.is_in(&showing.saved.place.venue) {
            change.saved.channel_closed(closed, change.now);
        }
        change.commit().await.map(drop)
    }

    /// `user` has been given the position in `shown` privately, which starts their clock like a board.
    pub(crate) async fn shown_privately(&self, shown: &SavedGame, user: UserId) -> Result<()> {
        if shown.is_waiting_for(user) && shown.has_clock && shown.turn.deadline.is_none() {
            let mut change = self.change(shown.key).await?;
            if change.saved.revision == shown.revision {
                change.saved.turn_shown(change.now);
            }
            change.commit().await?;
        }
        Ok(())
    }
}
