//! What the tests and benchmarks reach into. None of it is promised.

pub use crate::app::{App, Invite, Kind, Localized, inspect, prepare, subcommands};
pub use crate::base::{
    Button, Chance, ChannelId, Contents, Context, Courier, Database, Effect, FileError, GameNumber, Identity,
    Input, Invocation, Key, Language, MenuOptions, Message, MessageId, Month, OptionValue, PlayerKey,
    Pressed, Request, Root, ServerId, Style, Suggestion, Threads, Undelivered, User, UserId, Venue,
    WallClock, back_up, back_up_daily,
};
pub use crate::features::honours::{Career, MEDALS, Medal, Rating, ServerRating, Totals, server_rating};
pub use crate::features::people::{Person, Seat, count_people, enrol, person};
pub use crate::features::play::{Arrival, GameSpec, SavedGame, game_numbered, start};
pub use crate::features::tournaments::{Contender, swiss_round};
pub use crate::playground::{Posted, Room};
