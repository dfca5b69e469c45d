//! A server's settings: its default game, its time zone, its channels, its panel, and which members are barred or hidden.
//! They also decide what a member may show to a whole channel.
//!
//! Its tables are `servers`, `bars` and `hidden_members`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::audience::Audience;
pub use actions::config::{
    config_in, configure, public_language, require_not_barred, rules_or_usual, suggest_zones, unlist,
};
pub use actions::panel::{make_home, post_panel};
pub use messages::{panel, why_unrated};
pub use policy::{ConfigChange, GameOptions, ServerConfig, checked_terms};
pub(crate) use sql::language_sql;
pub use sql::{config, is_barred, is_unlisted, set_barred, unlisted};
