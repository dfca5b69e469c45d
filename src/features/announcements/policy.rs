//! The kinds of announcement.

use crate::base::{Key, Month};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Welcome,
    /// The message for the morning after this day. Days are counted from 1970.
    Morning(i64),
    /// After a restore others may have been announced already, so the text then says why it comes.
    Champions {
        month: Month,
        is_restored: bool,
    },
    /// A void has changed who won that month.
    NewChampions(Month),
    StartingSoon(Key),
    /// This round of the tournament has begun.
    Round(Key, u8),
    TournamentOver(Key),
    /// A game in a thread has ended.
    GameOver(Key),
    /// A game has moved to a channel that one of its players may not see.
    GameMoved(Key),
}

impl Announcement {
    /// Whether it is worth posting late, once a closed channel has been opened.
    pub const fn is_worth_waiting_for(self) -> bool {
        matches!(
            self,
            Self::Champions { .. } | Self::NewChampions(_) | Self::TournamentOver(_) | Self::GameMoved(_)
        )
    }
}
