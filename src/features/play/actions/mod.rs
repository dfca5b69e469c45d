//! What this feature's commands, buttons and jobs do.

pub mod advance;
pub mod boards;
pub mod change;
pub mod find;
pub mod gone_server;
pub mod hints;
pub mod history;
pub mod jobs;
pub mod load;
pub mod moves;
pub mod moving;
pub mod pace;
pub mod pending_board;
pub mod resign;
pub mod restored;
pub mod show;
pub mod stand_in;
pub mod start;
pub mod suggest;
