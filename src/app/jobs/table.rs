//! The table of jobs: everything that the bot does without a request.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use crate::app::listed::{
    announcements, challenges, crowd, honours, matches, moderation, play, privacy, puzzles, tournaments,
};
use crate::base::{
    ChannelId, Context, Courier, DueJob, JobId, Key, MessageId, PlayerKey, Priority, Result, ServerId,
};
use crate::features::play::Task;

/// Each line is a variant of `Job`, its stored name, its subject, its priority, and its work. A subject is
/// at most two ids, which are stored in the columns `subject` and `channel`.
macro_rules! jobs {
    (|$cx:ident, $courier:ident| $(
        $(#[$doc:meta])* $variant:ident $kind:literal $(($($field:ident: $type:ty),*))? $priority:ident => $work:expr,
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Job {
            $($(#[$doc])* $variant $(($($type),*))?),*
        }

        impl From<Job> for JobId {
            fn from(job: Job) -> Self {
                let (kind, priority, ids): (_, _, &[u64]) = match job {
                    $(Job::$variant $(($($field),*))? => ($kind, Priority::$priority, &[$($($field.get()),*)?]),)*
                };
                Self { kind, priority, subject: ids.first().copied().unwrap_or(0), channel: ids.get(1).copied() }
            }
        }

        impl Job {
            pub(super) fn read(row: &DueJob) -> Option<Self> {
                let mut ids = [row.subject.get()].into_iter().chain(row.channel.map(ChannelId::get));
                match &*row.kind {
                    $($kind => Some(Self::$variant $(($(<$type>::new(ids.next()?)),*))?),)*
                    _ => None,
                }
            }

            pub(super) fn run<'a>(self, $cx: &'a Context, $courier: &'a dyn Courier) -> BoxFuture<'a, Result> {
                match self {
                    $(Self::$variant $(($($field),*))? => $work.boxed(),)*
                }
            }
        }
    };
}

jobs! { |cx, courier|
    Clock "clock" (game: Key) Clock => play::run_job(cx, courier, game, Task::Clock),
    Board "board" (game: Key) Board => play::run_job(cx, courier, game, Task::Board),
    Ping "ping" (game: Key) Ping => play::run_job(cx, courier, game, Task::Ping),
    Analysis "analysis" (game: Key) Chore => play::run_job(cx, courier, game, Task::Analysis),
    DeleteBoard "delete" (board: MessageId, channel: ChannelId) Chore => play::delete_board(cx, courier, board, channel),
    Challenge "challenge" (challenge: Key) Chore => challenges::run_job(cx, courier, challenge),
    NextGame "next-game" (game: Key) Ping => matches::start_next_game(cx, courier, game),
    VoidMatch "void-match" (game: Key) Clock => matches::void_the_result(cx, game),
    Crowd "crowd" (game: Key) Clock => crowd::run_job(cx, game),
    Tournament "tournament" (tournament: Key) Clock => tournaments::advance(cx, tournament),
    TournamentNotice "notice" (tournament: Key) Chore => tournaments::show_notice(cx, courier, tournament),
    Pairing "pairing" (game: Key) Ping => tournaments::start_pairing(cx, courier, game),
    Announcement "announcement" (key: Key) Chore => announcements::post(cx, courier, key),
    Morning "morning" (server: ServerId) Chore => puzzles::greet_the_morning(cx, server),
    Month "month" Chore => honours::end_months(cx, false),
    Recount "recount" (player: PlayerKey) Chore => honours::recount(cx, player),
    ComputerRating "computer-rating" (player: PlayerKey) Chore => honours::rate_against_the_computer(cx, player),
    Bar "bar" (deed: Key) Clock => moderation::void_games_of_the_barred(cx, deed),
    Purge "purge" (player: PlayerKey) Chore => privacy::purge(cx, player),
    ForgetServer "forget-server" (server: ServerId) Chore => privacy::forget_server(cx, server),
    Sweep "sweep" Chore => privacy::sweep(cx),
}
