//! Where a game is shown, and what is still owed there. It can change while the game goes on.

use crate::base::{ChannelId, MessageId, Threads, Venue};
use crate::game::Time;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub venue: Venue,
    /// The one board in the venue's channel.
    pub board: Option<MessageId>,
    /// Goes up whenever the board should say something new: a move, but also a hint or a warning.
    pub edition: u32,
    /// Set until the channel has that edition.
    pub board_due: Option<Time>,
    /// When each side is to be pinged, which takes a new board.
    pub pings_due: BySide<Option<Time>>,
    pub fallback: Option<Fallback>,
    pub thread: GameThread,
    /// It has come from a channel that was closed.
    pub has_moved: bool,
    /// Boards that another has replaced. Saving the game makes a job of each.
    pub strays: Vec<(ChannelId, MessageId)>,
}

/// The game's own thread, in a server that wants them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameThread {
    None,
    /// The first board waits for it.
    Due,
    /// The venue is the thread, and this is its channel.
    Of(ChannelId),
    Denied(Threads),
}

/// Where a player last asked for the game. It moves there if its own channel turns out to be closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fallback {
    pub channel: ChannelId,
    pub asked_by: Side,
}

impl GameThread {
    pub const fn wanted_in(channel: Threads) -> Self {
        match channel {
            Threads::Possible => Self::Due,
            Threads::Needless => Self::None,
            why => Self::Denied(why),
        }
    }
}

impl Place {
    pub(super) fn new(venue: Venue) -> Self {
        Self {
            venue,
            board: None,
            edition: 0,
            board_due: None,
            pings_due: BySide::default(),
            fallback: None,
            thread: GameThread::None,
            has_moved: false,
            strays: Vec::new(),
        }
    }

    /// The channel that the game's own thread is in.
    pub const fn parent(&self) -> Option<ChannelId> {
        if let GameThread::Of(parent) = self.thread { Some(parent) } else { None }
    }

    /// With the thread that has been made, or why none was.
    pub const fn thread_tried(&mut self, outcome: Result<ChannelId, Threads>) {
        match (self.thread, outcome) {
            (GameThread::Due, Ok(thread)) => {
                self.thread = GameThread::Of(self.venue.channel);
                self.venue.channel = thread;
            }
            (GameThread::Due, Err(why)) => self.thread = GameThread::Denied(why),
            _ => {}
        }
    }

    /// Whether `message` is a board that a later one has replaced. Ids rise with time.
    pub fn has_replaced(&self, message: MessageId) -> bool {
        Some(message) < self.board
    }

    /// Has a message deleted.
    pub fn discard(&mut self, channel: ChannelId, message: MessageId) {
        // Without the bot there is no way to. A press on it only shows the present position.
        if self.venue.has_bot {
            self.strays.push((channel, message));
        }
    }

    /// Of the known board and `message`, keeps the later, which is lower in the channel. Since that is
    /// the only rule, what is being deleted can never become the board again.
    pub(super) fn keep_one_board(&mut self, message: MessageId) {
        let known = self.board.unwrap_or(message);
        self.board = Some(known.max(message));
        if known != message {
            self.discard(self.venue.channel, known.min(message));
        }
    }
}
