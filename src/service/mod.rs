//! What can be done, one function each. It has no words, and knows no message but by its id.

#[path = "../features/challenges/actions/accept.rs"]
mod accept;
#[path = "../features/challenges/actions/blocks.rs"]
mod blocks;
#[path = "../features/challenges/actions/invite.rs"]
mod challenges;
#[path = "../base/chance.rs"]
mod chance;
#[path = "../features/play/actions/change.rs"]
mod change;
#[path = "../features/servers/actions/config.rs"]
mod config;
#[path = "../features/puzzles/actions/daily.rs"]
mod daily;
#[path = "../features/play/actions/resign.rs"]
mod ending;
#[path = "../features/privacy/actions.rs"]
mod erase;
#[path = "../base/error.rs"]
mod error;
#[path = "../features/play/actions/find.rs"]
mod find;
#[path = "../app/heartbeat.rs"]
mod heartbeat;
#[path = "../features/play/actions/hints.rs"]
mod hints;
#[path = "../app/jobs.rs"]
mod jobs;
mod just_shown;
#[path = "../base/jobs/leases.rs"]
mod leases;
#[path = "../features/challenges/actions/lobby.rs"]
mod lobby;
#[path = "../base/locks.rs"]
mod locks;
#[path = "../features/moderation/actions.rs"]
mod moderation;
#[path = "../features/announcements/actions.rs"]
mod news;
#[path = "../features/people/actions/enrol.rs"]
mod people;
#[path = "../features/play/actions/moves.rs"]
mod play;
#[path = "../features/puzzles/actions/practice.rs"]
mod practice;
#[path = "../features/profiles/actions.rs"]
mod profile;
#[path = "../features/review/actions/engine.rs"]
mod review;
#[path = "../features/tournaments/actions/rounds.rs"]
mod rounds;
#[path = "../features/honours/actions/credit.rs"]
mod settle;
#[path = "../features/play/actions/pending_board.rs"]
mod showing;
#[path = "../features/play/actions/speed_up.rs"]
mod speed_up;
#[path = "../features/play/actions/start.rs"]
mod start;
#[path = "../base/context.rs"]
mod state;
#[path = "../features/honours/actions/take_back.rs"]
mod take_back;
#[path = "../features/tournaments/actions/commands.rs"]
mod tournaments;
mod walkouts;
#[path = "../base/clock/wall_clock.rs"]
mod wall_clock;

pub(crate) use accept::Answered;
pub(crate) use challenges::{Invitation, Invitee, Notice};
pub(crate) use config::Settings;
pub(crate) use daily::DailyPage;
pub(crate) use ending::Resignation;
pub(crate) use erase::{PersonalData, Stake};
pub(crate) use error::Error;
pub(crate) use find::History;
pub(crate) use hints::Hint;
pub(crate) use jobs::{Claim, Owed};
pub(crate) use lobby::{Lobby, Quick};
pub(crate) use news::{Bulletin, Story};
pub(crate) use play::{Play, Played};
pub(crate) use practice::Practised;
pub(crate) use profile::{OwnRow, Profile, Totals};
pub(crate) use rounds::Seal;
pub(crate) use showing::{BoardFacts, Receipt, Showing};
pub use state::Service;
pub(crate) use tournaments::TournamentPage;
pub use wall_clock::WallClock;
