//! The code that all features share. Nothing here depends on a feature.

#[macro_use]
mod messages;
#[macro_use]
mod error;
#[macro_use]
mod database;

mod allowance;
mod backups;
mod chance;
mod clock;
mod context;
mod ids;
pub mod jobs;
mod locks;
pub mod memberships;
mod page;
mod positions;
mod requests;
mod typed;
mod venue;

pub use allowance::{Allowance, Allowances};
pub use backups::{
    BackupFolder, Erasures, Mark, back_up, back_up_before_migration, back_up_daily, latest_intact_backup,
    restore,
};
pub use chance::Chance;
pub use clock::{CommonZone, Downtime, Heartbeat, Month, Reading, WallClock, Zone};
pub use context::Context;
pub use database::{
    Database, Db, FileError, Transaction, begin_writing, beside, folder_of, invalid_column, is_decode_error,
    lock, lock_path, open_to_inspect, read_only, readable, require_intact, resolved, sync_folder,
};
pub use error::{Error, Refusal, Result};
pub use ids::{ChannelId, GameNumber, Key, MessageId, PlayerKey, ServerId, UserId};
pub use jobs::{DueJob, JobId, Lease, Leases, Priority, Sending};
pub use locks::LockGuard;
pub use messages::{
    Attachment, Button, ButtonId, Contents, Courier, Delivered, Effect, Language, MOST_TEXT, Menu,
    MenuOptions, Message, Nonce, Style, Suggestion, Undelivered, ignore_permanent_failure, markdown,
    pictures_waiting, yes_no,
};
pub use page::{PAGE_SIZE, Page};
pub use positions::{
    Position, StoredChoice, StoredPuzzle, make_puzzles, moves, names, obstacles, puzzle, puzzle_of, reasons,
};
pub use requests::{
    Admission, Call, Cost, Identity, Input, Invocation, OptionValue, Pressed, Request, Root, User, confirm,
};
pub use typed::{first_visible, folded, is_a_mark, is_ignorable, is_visible, with_ascii_digits};
pub use venue::{Threads, Venue};
