//! Finished games.

use super::games::{read_game, select_games};
use super::leaderboard::nearest_page;
use super::{PAGE_SIZE, PlayerKey, Result, SavedGame, ServerId, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GamePage {
    /// Counted from 1, and always a page that exists.
    pub page: u32,
    pub pages: u32,
    pub games: Vec<SavedGame>,
}

impl Store {
    /// A page of the player's finished games, latest first: all of them, or those of one server.
    pub async fn history(&self, player: PlayerKey, only_in: Option<ServerId>, page: i64) -> Result<GamePage> {
        let count = sqlx::query_scalar(
            "SELECT count(*) FROM seats INDEXED BY seats_by_server
             WHERE player = ?1 AND ended_at IS NOT NULL AND (?2 IS NULL OR server = ?2)",
        );
        let (page, pages) =
            nearest_page(page, count.bind(player).bind(only_in).fetch_one(&self.readers).await?);
        let games = self.finished_games(player, only_in, (page - 1) * PAGE_SIZE, PAGE_SIZE).await?;
        Ok(GamePage { page, pages, games })
    }

    /// Up to `most` of the player's finished games, latest first.
    pub async fn finished_games(
        &self,
        player: PlayerKey,
        only_in: Option<ServerId>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<SavedGame>> {
        let sql = match only_in {
            Some(_) => select_games!(
                "WHERE g.number IN (SELECT game FROM seats WHERE player = ?1 AND server = ?2 AND ended_at IS NOT NULL
                                    ORDER BY ended_at DESC, game DESC LIMIT ?3 OFFSET ?4)
                 ORDER BY g.ended_at DESC, g.number DESC"
            ),
            None => select_games!(
                "WHERE g.number IN (SELECT game FROM seats WHERE player = ?1 AND ended_at IS NOT NULL
                                    ORDER BY ended_at DESC, game DESC LIMIT ?3 OFFSET ?4)
                 ORDER BY g.ended_at DESC, g.number DESC"
            ),
        };
        let query = sqlx::query(sql).bind(player).bind(only_in).bind(most).bind(skip);
        query.fetch_all(&self.readers).await?.iter().map(read_game).collect()
    }
}
