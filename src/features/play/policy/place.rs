//! Where a game is shown, and which boards and pings are still to be sent there. A running game can move.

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
    /// When to send the board. It becomes `None` once the channel has the current edition.
    pub board_due: Option<Time>,
    /// When each side is to be pinged. A ping needs a new board, since an edit notifies nobody.
    pub pings_due: BySide<Option<Time>>,
    pub fallback: Option<Fallback>,
    pub unreached: Option<Unreached>,
    /// Which players have been seen to manage the server. They could have closed the game's channel themselves,
    /// so their clocks run wherever it moves.
    pub managers: BySide<bool>,
    pub thread: GameThread,
    /// The game has moved here because its earlier channel was closed.
    pub has_moved: bool,
    /// Replaced boards that are still to be deleted. Saving the game schedules a job for each.
    pub strays: Vec<(ChannelId, MessageId)>,
}

/// The game's own thread, in a server that wants them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameThread {
    None,
    /// The thread has yet to be opened, and the first board waits for it.
    Due,
    /// The game is in its thread, and this is the parent channel.
    Of(ChannelId),
    Denied(Threads),
}

/// The other channel in which a player last asked for the game. The game moves there if its own channel turns
/// out to be closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fallback {
    pub channel: ChannelId,
    pub asked_by: Side,
    /// The other player can be reached there too.
    pub is_shared: bool,
}

/// The player who has not been seen in the channel to which the game has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreached {
    pub side: Side,
    pub last_seen_in: ChannelId,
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
            unreached: None,
            managers: BySide::default(),
            thread: GameThread::None,
            has_moved: false,
            strays: Vec::new(),
        }
    }

    /// A game loses its channel when its server is gone, or when a player in its DM is erased.
    pub const fn has_channel(&self) -> bool {
        self.venue.channel.get() != 0
    }

    /// Whether `side` may be unable to see the game, through no doing of their own.
    pub fn clock_waits_for(&self, side: Side) -> bool {
        self.unreached.is_some_and(|it| it.side == side) && !self.managers[side]
    }

    /// The channel that the game's own thread is in.
    pub const fn parent(&self) -> Option<ChannelId> {
        if let GameThread::Of(parent) = self.thread { Some(parent) } else { None }
    }

    /// Records the attempt to open the game's thread: `outcome` is the new thread, or why there is none.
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

    /// Queues a message for deletion.
    pub fn discard(&mut self, channel: ChannelId, message: MessageId) {
        // The bot cannot delete messages where it has not been added. The old board is harmless: a press on
        // it only shows the current position.
        if self.venue.has_bot {
            self.strays.push((channel, message));
        }
    }

    pub(super) fn discard_board(&mut self) {
        if let Some(board) = self.board.take() {
            self.discard(self.venue.channel, board);
        }
    }

    /// Keeps the later of the known board and `message`, and discards the other. Because the later one always
    /// wins, a discarded board can never become the current one again.
    pub(super) fn keep_one_board(&mut self, message: MessageId) {
        let known = self.board.unwrap_or(message);
        self.board = Some(known.max(message));
        if known != message {
            self.discard(self.venue.channel, known.min(message));
        }
    }
}
