//! This feature's answers to what concerns every feature. An announcement names no person.

use super::sql;
use crate::app::Event;
pub use crate::app::keeps_nothing::{export, holds};
use crate::base::{Context, Db, Result};

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        // These may have been posted since the backup.
        Event::Restored => Ok(sql::delete_all_due(db, cx.now()).await?),
        Event::ServerGone(server) => Ok(sql::delete_all_for(db, server).await?),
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
        | Event::BackFromDowntime => Ok(()),
    }
}
