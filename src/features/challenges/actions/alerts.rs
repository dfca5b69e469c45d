//! Pinging those who have asked for it when somebody looks for a game.

use crate::base::{Call, Db, PlayerKey, Result, UserId};
use crate::features::challenges::policy::ALERT_EVERY;
use crate::features::challenges::sql;
use crate::features::people;
use crate::features::servers::{self, ServerConfig};

const MOST_ALERTED_AT_ONCE: usize = 20;

/// Chooses whom the challenge will ping, and records that they have been alerted.
pub(super) async fn choose(
    db: &mut Db,
    call: &Call<'_>,
    config: &ServerConfig,
    challenger: PlayerKey,
) -> Result<Vec<UserId>> {
    // In a thread nobody is alerted: a mention would pull them into it, even if it is private.
    let Some(server) = call.venue().joined_server().filter(|_| call.request.thread_of.is_none()) else {
        return Ok(Vec::new());
    };
    let (here, now, mut alerted) = (call.venue().channel, call.cx.now(), Vec::new());
    let only_from = (!config.is_open_to_all(here)).then_some(here);
    for player in sql::due_an_alert(db, server, only_from, now + -ALERT_EVERY).await? {
        if alerted.len() == MOST_ALERTED_AT_ONCE {
            break;
        }
        let could_play = player != challenger
            && !servers::is_barred(db, player, Some(server)).await?
            && !sql::either_has_blocked(db, player, challenger).await?;
        if could_play {
            sql::set_alerted(db, server, player, now).await?;
            alerted.extend(people::seat(db, player).await?.user());
        }
    }
    Ok(alerted)
}
