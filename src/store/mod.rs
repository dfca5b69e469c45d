//! Rows in and out, and transactions; no policy. One connection writes, in WAL mode and fully
//! synced, and a few others read.

#[path = "../features/announcements/sql.rs"]
mod announcements;
#[path = "../base/backups/copy.rs"]
mod backup;
#[path = "../features/challenges/sql/challenges.rs"]
mod challenges;
#[path = "../base/database/columns.rs"]
mod columns;
#[path = "../base/database/connection.rs"]
mod connection;
mod credit;
#[path = "../features/puzzles/sql/dailies.rs"]
mod dailies;
#[path = "../base/backups/daily.rs"]
mod daily_backup;
#[path = "../base/database/damage.rs"]
mod damage;
mod erase;
mod error;
#[path = "../base/database/file.rs"]
mod file;
#[path = "../features/play/sql/game_row.rs"]
mod game_row;
#[path = "../features/play/sql/games.rs"]
mod games;
#[path = "../base/database/group_commit.rs"]
mod group_commit;
#[path = "../base/clock/downtime.rs"]
mod heartbeat;
#[path = "../features/play/sql/seats.rs"]
mod history;
#[path = "../features/honours/sql/accounts.rs"]
mod honours;
#[path = "../base/jobs/sql.rs"]
mod jobs;
#[path = "../features/honours/sql/leaderboards.rs"]
mod leaderboard;
#[path = "../features/challenges/sql/alerts.rs"]
mod lobby;
#[path = "../features/moderation/sql.rs"]
mod moderation;
#[path = "../base/database/open.rs"]
mod open;
#[path = "../features/people/sql.rs"]
mod people;
#[path = "../base/positions/stored.rs"]
mod positions;
#[path = "../features/puzzles/sql/practice.rs"]
mod practice;
#[path = "../features/play/sql/daily_limits.rs"]
mod recent;
#[path = "../base/backups/restore.rs"]
mod restore;
#[path = "../features/review/sql.rs"]
mod reviews;
#[path = "../features/servers/sql.rs"]
mod servers;
#[path = "../base/backups/folder.rs"]
mod shelf;
#[path = "../base/database/schema.rs"]
mod survey;
mod take_back;
#[path = "../features/tournaments/sql.rs"]
mod tournaments;
#[path = "../features/honours/sql/trophies.rs"]
mod trophies;

pub use backup::back_up;
pub(crate) use connection::{Connection, Writer};
pub use connection::{Reader, Rows, Store};
pub(crate) use credit::Occasion;
pub(crate) use dailies::RunSummary;
pub use daily_backup::{Moment, back_up_daily};
pub use error::{Error, Unreadable};
pub use file::FileError;
pub(crate) use jobs::{DueJob, Schedule};
pub use open::{Health, inspect};
pub(crate) use restore::restore;
