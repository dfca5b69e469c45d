//! A server's preferences.

use super::error::Result;
use super::people::enrol;
use super::state::Service;
use crate::domain::{ConfigChange, Deed, Identity, Object, Person, ServerConfig, Venue, Visitor};

const MOST_HIDDEN_LISTED: usize = 15;

/// How things stand in a server.
#[derive(Debug)]
pub(crate) struct Settings {
    pub config: ServerConfig,
    pub hidden: Vec<Person>,
    pub more_are_hidden: bool,
}

impl Service {
    pub(crate) async fn config(&self, venue: &Venue) -> Result<ServerConfig> {
        Ok(self.store.read().await?.config(venue.home_server()).await?)
    }

    /// Makes the changes, all or none. `hiding` says of some members whether they are to be hidden.
    pub(crate) async fn configure(
        &self,
        visitor: Visitor<'_>,
        change: ConfigChange,
        hiding: &[(&Identity, bool)],
    ) -> Result<Settings> {
        let server = visitor.managed_server()?;
        let mut db = self.store.write().await?;
        let before = db.config(Some(server)).await?;
        let config = before.clone().changed(change, visitor.venue)?;
        if config != before {
            db.write_config(server, &config).await?;
        }
        for &(member, hidden) in hiding {
            let player = enrol(&mut db, member, Some(server)).await?.key;
            // It decides who can be champion of a month.
            if db.is_hidden(server, player).await? != hidden {
                let manager = enrol(&mut db, visitor.user, Some(server)).await?.key;
                let deed = if hidden { Deed::Hide } else { Deed::Unhide };
                db.log(server, manager, deed, Object::Member(player), self.now()).await?;
            }
            db.set_hidden(server, player, hidden).await?;
            db.drop_if_unused(player).await?;
        }
        let mut hidden = db.hidden_members(server, MOST_HIDDEN_LISTED as u32 + 1).await?;
        db.commit().await?;
        let more_are_hidden = hidden.len() > MOST_HIDDEN_LISTED;
        hidden.truncate(MOST_HIDDEN_LISTED);
        Ok(Settings { config, hidden, more_are_hidden })
    }
}
