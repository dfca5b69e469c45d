//! Finished games, which are numbered for each player so that no query reads their whole past.

use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use super::game_row::{read_game, select_games};
use super::people::{join_person, person_columns};
use crate::domain::{GameNumber, PlayerKey, SavedGame, ServerId};
use crate::game::Time;

impl<C: Connection> Rows<C> {
    /// All of the player's finished games, or those of one server.
    pub(crate) async fn count_finished_games(
        &mut self,
        player: PlayerKey,
        only_in: Option<ServerId>,
    ) -> Result<u32> {
        let query = match only_in {
            Some(server) => {
                sqlx::query_scalar("SELECT max(nth_in_server) FROM seats WHERE player = ? AND server = ?")
                    .bind(player)
                    .bind(server)
            }
            None => sqlx::query_scalar("SELECT max(nth) FROM seats WHERE player = ?").bind(player),
        };
        let count: Option<u32> = query.fetch_one(self.db()).await?;
        Ok(count.unwrap_or(0))
    }

    /// Up to `most` of those games, latest first. One that cannot be read does not fail the rest.
    pub(crate) async fn finished_games(
        &mut self,
        player: PlayerKey,
        only_in: Option<ServerId>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Result<SavedGame>>> {
        let last = self.count_finished_games(player, only_in).await?.saturating_sub(skip);
        let sql = match only_in {
            Some(_) => select_games!(
                "JOIN seats INDEXED BY seats_by_server ON seats.game = g.number
                 WHERE seats.player = ?1 AND seats.server = ?4 AND nth_in_server <= ?2 ORDER BY nth_in_server DESC LIMIT ?3"
            ),
            None => select_games!(
                "JOIN seats INDEXED BY seats_in_order ON seats.game = g.number
                 WHERE seats.player = ?1 AND nth <= ?2 ORDER BY nth DESC LIMIT ?3"
            ),
        };
        let query = sqlx::query(sql).bind(player).bind(last).bind(most).bind(only_in);
        Ok(query.fetch_all(self.db()).await?.iter().map(read_game).collect())
    }
}

impl Writer {
    /// Moves the game from its players' running games to the top of their finished ones.
    pub(crate) async fn end_seats(&mut self, game: GameNumber, now: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE seats SET ended_at = ?2,
                 nth = 1 + ifnull((SELECT max(nth) FROM seats s WHERE s.player = seats.player), 0),
                 nth_in_server = 1 + ifnull(
                     (SELECT max(nth_in_server) FROM seats s WHERE s.player = seats.player AND s.server IS seats.server), 0)
             WHERE game = ?1 AND nth IS NULL AND player IN (
                 SELECT x_player FROM games WHERE number = ?1 UNION SELECT o_player FROM games WHERE number = ?1)",
        );
        query.bind(game).bind(now).execute(self.db()).await?;
        Ok(())
    }
}
