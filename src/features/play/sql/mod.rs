//! The queries on this feature's tables.

mod daily_limits;
mod game_row;
mod games;
mod gone_server;
mod rivals;
mod seats;

pub use daily_limits::*;
pub use game_row::*;
pub use games::*;
pub use gone_server::*;
pub use rivals::*;
pub use seats::*;
