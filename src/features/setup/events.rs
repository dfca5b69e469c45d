//! This feature's answers to what concerns every feature. A welcome names no person.

use super::sql;
use crate::app::Event;
pub use crate::app::keeps_nothing::{export, holds};
use crate::base::{Context, Db, Result};

pub async fn on(_: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::ServerGone(server) => Ok(sql::delete(db, server).await?),
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Erased { .. }
        | Event::Purge(_)
        | Event::Sweep
        | Event::BackFromDowntime
        | Event::Restored => Ok(()),
    }
}
