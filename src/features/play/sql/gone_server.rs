//! What becomes of the games of a server that is gone. Games that were begun there without the bot, through a
//! player's own installation, were never the server's, and are left alone.

use sqlx::Result;

use crate::base::{Db, Key, ServerId};

pub async fn running_between_people_in(db: &mut Db, server: ServerId) -> Result<Vec<Key>> {
    let read = "SELECT key FROM games INDEXED BY running_games_by_server
         WHERE server = ? AND ended_at IS NULL AND has_bot AND x_player != o_player";
    sql_scalar!(read, server).fetch_all(db).await
}

pub async fn has_games_in(db: &mut Db, server: ServerId) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM games WHERE server = ? AND has_bot)", server)
        .fetch_one(db)
        .await
}

/// Takes the server, its channels and its ratings out of the next `most` of its games, which their players
/// keep. `downtime` is the bot's own total, which is the only one that their timers will see from now on.
pub async fn detach_games(db: &mut Db, server: ServerId, downtime: i64, most: u32) -> Result<()> {
    let write = "UPDATE seats SET server = NULL, nth_in_server = NULL, rating_before = NULL, rating_after = NULL
         FROM (SELECT number, x_player, o_player FROM games WHERE server = ?1 AND has_bot ORDER BY number LIMIT ?2) AS g
         WHERE seats.game = g.number AND seats.player IN (g.x_player, g.o_player);
         UPDATE games SET version = version + 1, server = NULL, has_bot = 0, can_post = 0, has_clock = 0, channel = 0,
             sealed_in = NULL, thread = NULL, parent = NULL, fallback_channel = NULL, unreached = NULL, last_seen_in = NULL,
            board_message = NULL,
             board_due = NULL, x_ping_due = NULL, o_ping_due = NULL, tournament = NULL, downtime_seen = ?3
         WHERE number IN (SELECT number FROM games WHERE server = ?1 AND has_bot ORDER BY number LIMIT ?2)";
    sql!(write, server, most, downtime).execute(db).await.map(drop)
}
