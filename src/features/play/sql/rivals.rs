//! The finished games between two people: everywhere, or in one server.

use sqlx::Result;

use super::game_row::{Loaded, read_games, select_games};
use crate::base::{Db, PlayerKey, ServerId};

/// Returns how many there are, and how many of them each has won.
pub async fn count_games_between(
    db: &mut Db,
    [player, rival]: [PlayerKey; 2],
    only_in: Option<ServerId>,
) -> Result<(u32, u32, u32)> {
    let read = "SELECT count(*), count(*) FILTER (WHERE won_by = ?1), count(*) FILTER (WHERE won_by = ?2) FROM (
             SELECT iif(voided_by IS NULL AND stakes != 'exposed', CASE winner WHEN 'x' THEN x_player WHEN 'o' THEN o_player END, NULL) AS won_by
             FROM seats own JOIN seats theirs USING (game) JOIN games ON number = game
             WHERE own.player = ?1 AND theirs.player = ?2 AND ?1 != ?2 AND own.nth IS NOT NULL AND (?3 IS NULL OR own.server = ?3))";
    sql_as!(read, player, rival, only_in).fetch_one(db).await
}

/// Returns up to `most` of them, latest first.
pub async fn games_between(
    db: &mut Db,
    [player, rival]: [PlayerKey; 2],
    only_in: Option<ServerId>,
    skip: u32,
    most: u32,
) -> Result<Vec<Loaded>> {
    let read = select_games!(
        "JOIN (SELECT game, own.nth FROM seats own JOIN seats theirs USING (game)
             WHERE own.player = ?1 AND theirs.player = ?2 AND ?1 != ?2 AND own.nth IS NOT NULL AND (?3 IS NULL OR own.server = ?3)
             ORDER BY own.nth DESC LIMIT ?4 OFFSET ?5) page ON page.game = g.number ORDER BY page.nth DESC"
    );
    let rows = sql!(read, player, rival, only_in, most, skip).fetch_all(&mut *db).await?;
    read_games(db, rows).await
}
