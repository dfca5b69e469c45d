//! The list of features, and what concerns them all.
//!
//! Each feature in the list has a module `events` with three functions, `on`, `holds` and `export`, and
//! does not compile without them. Its `on` matches every [`Event`] by name, so a new event does not compile
//! until each feature has answered it. The other tables can name only the features that are listed here.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use crate::base::{Context, Db, PlayerKey, Result, ServerId};
use crate::engine::Decision;
use crate::features::announcements::{Announcement, AnnouncementPost};
use crate::features::people::Person;
use crate::features::play::SavedGame;

macro_rules! features {
    ($($feature:ident),* $(,)?) => {
        /// The features, for the other tables to point into.
        pub(super) mod listed {
            pub use crate::features::{$($feature),*};
        }

        /// Tells every feature of an event, in the order of the list, as part of the transaction `db`.
        pub fn raise<'a>(cx: &'a Context, db: &'a mut Db, event: Event<'a>) -> BoxFuture<'a, Result> {
            async move {
                $(listed::$feature::events::on(cx, db, event).await?;)*
                Ok(())
            }
            .boxed()
        }

        /// Whether any feature holds something of this kind on the player.
        pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
            Ok($(listed::$feature::events::holds(db, player, held).await?)||*)
        }

        /// All that is kept about a person, as JSON.
        pub async fn export(cx: &Context, person: &Person) -> Result<Value> {
            let mut data = json!({});
            $(listed::$feature::events::export(cx, person, &mut data).await?;)*
            Ok(data)
        }
    };
}

// A feature may use those before it in this list, and no others.
features! {
    people, servers, announcements, play, review, honours, challenges, matches, crowd, puzzles, learn, profiles, moderation,
    tournaments, setup, home, privacy,
}

// These are the only questions that a feature asks of one after it in the list. A game's board names its
// tournament and shows its votes and what it earned, and a trophy names its tournament.
pub use listed::crowd::votes_in_words;
pub use listed::honours::{analyse, rewards};
pub use listed::tournaments::{round_of_game, tournament_name};

/// Puts an announcement into words, by asking the feature that it is about.
pub async fn announcement_post(
    cx: &Context,
    server: ServerId,
    announcement: Announcement,
) -> Result<AnnouncementPost> {
    match announcement {
        Announcement::Welcome => listed::setup::welcome_post(cx, server).await,
        Announcement::Morning(day) => listed::puzzles::morning_post(cx, server, day).await,
        Announcement::Champions { month, is_restored } => {
            listed::honours::champions_post(cx, server, month, is_restored).await
        }
        Announcement::NewChampions(month) => listed::honours::new_champions_post(cx, server, month).await,
        Announcement::StartingSoon(key) => listed::tournaments::starting_post(cx, key).await,
        Announcement::Round(key, round) => listed::tournaments::round_post(cx, key, round).await,
        Announcement::TournamentOver(key) => listed::tournaments::ending_post(cx, key).await,
        Announcement::GameMoved(key) => listed::play::moved_post(cx, key).await,
        Announcement::GameOver(key) => listed::play::result_post(cx, key).await,
    }
}

/// A long history is deleted in steps of this many rows of each kind, so that no step holds the writer for long.
pub const PURGED_AT_ONCE: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A game has just ended, with a winner or without.
    GameEnded(&'a SavedGame),
    /// A manager has voided a game that had already ended.
    GameVoided(&'a SavedGame),
    /// The engine has gone through a game for the first time, and found these mistakes of the player's.
    Reviewed { game: &'a SavedGame, player: PlayerKey, mistakes: &'a [Decision] },
    /// A manager has barred a member from playing in the server, or unbarred them.
    Barred { server: ServerId, player: PlayerKey, barred: bool, manager: PlayerKey },
    /// A manager has hidden a member from the server's leaderboards, or shown them again.
    Hidden { server: ServerId, player: PlayerKey, hidden: bool, manager: PlayerKey },
    /// A manager has changed where a server's announcements go, or its time zone.
    HomeChanged(ServerId),
    /// A person is about to be erased. Withdraw them from all that could still give them a game.
    Leaving(PlayerKey),
    /// Delete what is kept about the player. Pass to the key `heir` whatever they must not shed by erasing.
    Erased { player: PlayerKey, heir: PlayerKey },
    /// Delete the next part of an erased player's long past, and schedule `Job::Purge` again if more is left.
    Purge(PlayerKey),
    /// A server removed the bot 30 days ago, and has not invited it back. Delete what is kept about it.
    ServerGone(ServerId),
    /// Delete what has been kept for long enough. This comes every few minutes.
    Sweep,
    /// Players can reach the bot again, after a time when they could not.
    BackFromDowntime,
    /// The database is a backup. Whatever has happened since it was made is lost, but people have seen it.
    Restored,
}

/// What a feature may hold on a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    /// Something that needs their name, such as a game or a line in a log.
    Data,
    /// Something that limits them and needs no name: a bar, a block, a count toward a daily limit,
    /// or having been in a tournament that is still running.
    Restriction,
}

/// The answers of a feature that has no tables, or none that name a person.
#[expect(clippy::unused_async, reason = "every feature's answers have these signatures")]
pub mod keeps_nothing {
    use super::{Context, Db, Event, Held, Person, PlayerKey, Result, Value};

    pub async fn on(_: &Context, _: &mut Db, _: Event<'_>) -> Result {
        Ok(())
    }

    pub async fn holds(_: &mut Db, _: PlayerKey, _: Held) -> sqlx::Result<bool> {
        Ok(false)
    }

    pub async fn export(_: &Context, _: &Person, _: &mut Value) -> Result {
        Ok(())
    }
}
