//! Updates a game when its board is delivered, or when its channel refuses the board.

use super::place::{Fallback, GameThread, Unreached};
use super::saved_game::SavedGame;
use super::turn::{NUDGE_AFTER, Timing, Turn, Warning};
use crate::base::{ChannelId, MessageId, Request, Venue};
use crate::game::{DAY, Time};
use crate::rules::{BySide, Side};

/// A board that has arrived, and what it held when it was drawn. The game may have gone on since.
#[derive(Clone, Copy, Debug)]
pub struct DeliveredBoard {
    pub channel: ChannelId,
    pub message: MessageId,
    pub arrival: Arrival,
    pub revision: u32,
    pub edition: u32,
    pub pings_due: BySide<Option<Time>>,
    /// An older edition was on its way at the same time, and may have landed on top of this one.
    pub overlapped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Edited,
    /// A new message in answer to a request, which needs no permission.
    Answered,
    Posted,
    /// A post that pings the player to move with the warning.
    Warned,
}

/// What a channel has permanently refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    /// The channel refuses new posts, but the old board may still be editable.
    ToPosts,
    Altogether,
}

impl SavedGame {
    /// Returns the pings that a new board would deliver at `now`.
    pub fn pings_due_at(&self, now: Time) -> BySide<Option<Time>> {
        BySide::from_fn(|side| self.place.pings_due[side].filter(|&at| at <= now))
    }

    /// Whether `side` is to be pinged. Even with pings off, a player is told that a game has begun or has
    /// moved.
    pub fn wants_ping(&self, side: Side) -> bool {
        let is_first_board = self.place.board.is_none() && self.ended.is_none();
        self.seats[side].person().is_some_and(|person| person.preferences.pings || is_first_board)
    }

    /// Has the next board come as a new message, which marks the channel as unread without pinging anyone.
    pub fn owe_new_board(&mut self, now: Time) {
        if self.place.venue.can_post {
            self.place.discard_board();
        }
        self.owe_board(now);
    }

    /// Starts the clock, now that the turn has been shown to the player to move.
    pub fn turn_shown(&mut self, now: Time) {
        if let (Timing::Timed(clock), Some(mover), None) =
            (self.timing(), self.game.mover(), self.turn.deadline)
        {
            self.turn.start_clock(clock, now);
            // A tournament game's first board has just pinged both players, so it needs no further ping.
            if self.place.pings_due[mover].is_none() && (self.round.is_none() || self.revision > 0) {
                self.owe_ping(mover, now + NUDGE_AFTER);
            }
        }
    }

    pub fn board_delivered(&mut self, delivery: DeliveredBoard, now: Time) {
        let DeliveredBoard { channel, message, arrival, .. } = delivery;
        if channel != self.place.venue.channel {
            // The game has moved meanwhile.
            return self.place.discard(channel, message);
        }
        if arrival != Arrival::Edited {
            for side in Side::BOTH {
                self.place.pings_due[side].take_if(|at| Some(*at) == delivery.pings_due[side]);
            }
        }
        if matches!(arrival, Arrival::Posted | Arrival::Warned) {
            self.channel_takes_posts();
        }
        if let (Arrival::Warned, Warning::Owed) = (arrival, self.turn.warning)
            && delivery.revision == self.revision
        {
            self.turn.warning_delivered(self.clock, now);
        }
        let is_new_board = self.place.board < Some(message);
        self.place.keep_one_board(message);
        let may_be_overwritten = arrival == Arrival::Edited && delivery.overlapped;
        if delivery.edition != self.place.edition {
            if is_new_board && self.place.board_due.is_none() {
                self.owe_board(now);
            }
        } else if self.place.board == Some(message) && !may_be_overwritten {
            self.place.board_due = None;
            self.turn_shown(now);
            if self.ended.is_some() && !self.place.venue.can_post {
                // The bot cannot post here, so no later message could deliver these pings.
                self.place.pings_due = BySide::default();
            }
        }
    }

    pub fn channel_closed(&mut self, closed: Closed, now: Time) {
        self.place.venue.can_post = false;
        if let Some(fallback) = self.place.fallback.filter(|_| self.ended.is_none()) {
            return self.move_to(fallback, now);
        }
        if let Some(parent) = self.place.parent().filter(|_| self.ended.is_none()) {
            self.move_to(Fallback { channel: parent, asked_by: Side::X, is_shared: true }, now);
            // Neither player asked for the move, so both are pinged. `move_to` has seen to the other one.
            return self.owe_ping(Side::X, now);
        }
        self.place.pings_due = BySide::default();
        if self.turn.warning == Warning::Owed {
            self.turn.warning_undeliverable(self.clock, now);
            self.owe_board(now);
        }
        if closed == Closed::Altogether || self.place.board.is_none() {
            // The turn's clock cannot start until a board arrives. Discord does not say when a channel
            // reopens, so the board is retried daily.
            let is_unseen = matches!(self.timing(), Timing::Timed(_)) && self.turn.deadline.is_none();
            self.place.board_due = is_unseen.then(|| now + DAY);
        }
    }

    /// Records what a request from `side` reveals: the bot's permissions in the channel, and what the player
    /// has seen. `pressed` is the revision of the board that they pressed.
    pub fn note_request(&mut self, side: Side, request: &Request, pressed: Option<u32>, now: Time) {
        if self.has_clock && self.ended.is_none() && request.venue.shares_server_with(&self.place.venue) {
            self.place.managers[side] |= request.manager;
        }
        if self.is_in(&request.venue) {
            self.note_permissions(&request.venue, now);
            if self.place.unreached.take_if(|it| it.side == side).is_some() {
                // Their clock starts with the board that shows it.
                self.owe_board(now);
            }
        }
        if self.ended.is_some() && self.place.board_due.is_none() {
            // The player has found the final board by themselves, so they need no ping.
            self.place.pings_due[side] = None;
        } else if pressed == Some(self.revision) && self.game.mover() == Some(side) {
            self.turn_shown(now);
        }
    }

    /// A request from the game's own channel says what the bot may now do there.
    pub fn note_permissions(&mut self, seen: &Venue, now: Time) {
        if seen.can_post {
            self.place.board_due = self.place.board_due.map(|at| at.min(now));
            self.channel_takes_posts();
        }
        let venue = &mut self.place.venue;
        (venue.can_post, venue.can_attach) = (seen.can_post, seen.can_attach);
        // In a DM the locale is each user's own, and the board should not flip between them.
        if seen.server.is_some() {
            venue.locale.clone_from(&seen.locale);
        }
    }

    /// Handles a player asking for the game in another channel of its server. The game moves there now if its
    /// own channel is closed or out of that player's sight, and otherwise remembers that channel as a fallback.
    pub fn asked_for_elsewhere(&mut self, fallback: Fallback, now: Time) {
        if self.place.venue.can_post && self.place.unreached.is_none_or(|it| it.side != fallback.asked_by) {
            self.place.fallback = Some(fallback);
            // Sending a board is the only way to learn whether the game's own channel still works.
            self.owe_board(now);
        } else {
            self.move_to(fallback, now);
        }
    }

    fn move_to(&mut self, to: Fallback, now: Time) {
        let was_never_shown_here = self.place.has_moved && self.place.board.is_none();
        self.place.discard_board();
        let side = to.asked_by.other();
        let last_seen_in = match self.place.unreached {
            Some(earlier) if earlier.side == side => earlier.last_seen_in,
            _ if was_never_shown_here => self.sealed_in,
            _ => self.place.venue.channel,
        };
        self.place.unreached =
            (!to.is_shared && to.channel != last_seen_in).then_some(Unreached { side, last_seen_in });
        if self.game.mover().is_some_and(|mover| self.place.clock_waits_for(mover)) {
            self.turn = Turn::new(now);
        }
        (self.place.venue.channel, self.place.venue.can_attach) = (to.channel, true);
        (self.place.thread, self.place.has_moved) = (GameThread::None, true);
        self.channel_takes_posts();
        self.owe_board(now);
        self.owe_ping(to.asked_by.other(), now);
    }

    fn channel_takes_posts(&mut self) {
        (self.place.venue.can_post, self.place.fallback) = (true, None);
        self.turn.channel_opened();
    }
}
