//! The invitations that the bot has answered with a welcome.

use sqlx::Result;

use super::policy::Invite;
use crate::base::{Db, ServerId};

/// Stores the invitation. Returns false if it is known already, or came before the bot gave welcomes.
pub async fn insert(db: &mut Db, invite: &Invite) -> Result<bool> {
    let write = "INSERT INTO welcomes SELECT ?1, ?2, ?3, ?4 FROM first_welcome WHERE ?2 > after
         ON CONFLICT DO UPDATE SET joined_at = ?2, channel = ?3, locale = ?4 WHERE ?2 > joined_at";
    let query = sql!(write, invite.server, invite.joined_at, invite.channel, &invite.locale);
    Ok(query.execute(db).await?.rows_affected() == 1)
}

pub async fn invite(db: &mut Db, server: ServerId) -> Result<Option<Invite>> {
    sql_as!("SELECT * FROM welcomes WHERE server = ?", server).fetch_optional(db).await
}

pub async fn delete(db: &mut Db, server: ServerId) -> Result<()> {
    sql!("DELETE FROM welcomes WHERE server = ?", server).execute(db).await.map(drop)
}
