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
#[path = "../../features/learn/actions/egypt.rs"]
pub(super) mod egypt;
mod export;
pub(super) mod forget;
#[path = "../../features/learn/actions/help.rs"]
pub(super) mod help;
#[path = "../../features/honours/actions/leaderboard.rs"]
pub(super) mod leaderboard;
#[path = "../../features/learn/actions/lesson.rs"]
pub(super) mod lesson;
#[path = "../../features/learn/policy/lesson_steps.rs"]
mod lesson_steps;
pub(super) mod lobby;
#[path = "../../features/moderation/messages.rs"]
pub(super) mod moderation;
#[path = "../../features/servers/actions/panel.rs"]
pub(super) mod panel;
pub(super) mod play;
#[path = "../../features/puzzles/messages/practice.rs"]
pub(super) mod practice;
#[path = "../../features/profiles/messages.rs"]
pub(super) mod profile;
pub(super) mod resign;
#[path = "../../features/review/actions/pages.rs"]
pub(super) mod review;
#[path = "../../features/people/actions/settings.rs"]
pub(super) mod settings;
#[path = "../../features/review/actions/share.rs"]
pub(super) mod share;
#[path = "../../features/learn/actions/strategy.rs"]
pub(super) mod strategy;
#[path = "../../features/learn/policy/strategy_steps.rs"]
mod strategy_steps;
#[path = "../../features/play/actions/suggest.rs"]
pub(super) mod suggest;
pub(super) mod tournament;
