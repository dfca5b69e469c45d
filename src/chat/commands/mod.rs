//! A module for each family of commands and buttons.

pub(super) mod accept;
#[path = "../../features/play/actions/history.rs"]
pub(super) mod archive;
pub(super) mod block;
pub(super) mod challenge;
pub(super) mod coach;
#[path = "../../features/servers/messages.rs"]
pub(super) mod config;
pub(super) mod daily;
pub(super) mod egypt;
mod export;
pub(super) mod forget;
pub(super) mod help;
#[path = "../../features/honours/actions/leaderboard.rs"]
pub(super) mod leaderboard;
pub(super) mod lesson;
mod lesson_steps;
pub(super) mod lobby;
pub(super) mod moderation;
#[path = "../../features/servers/actions/panel.rs"]
pub(super) mod panel;
pub(super) mod play;
#[path = "../../features/puzzles/messages/practice.rs"]
pub(super) mod practice;
pub(super) mod profile;
pub(super) mod resign;
#[path = "../../features/review/actions/pages.rs"]
pub(super) mod review;
#[path = "../../features/people/actions/settings.rs"]
pub(super) mod settings;
#[path = "../../features/review/actions/share.rs"]
pub(super) mod share;
pub(super) mod strategy;
mod strategy_steps;
#[path = "../../features/play/actions/suggest.rs"]
pub(super) mod suggest;
pub(super) mod tournament;
