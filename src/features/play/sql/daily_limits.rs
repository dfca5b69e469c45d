//! What is counted for a day: the games of each pair, and each player's walkouts.

use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use crate::domain::{GameNumber, PlayerKey};
use crate::game::Time;

impl<C: Connection> Rows<C> {
    pub(crate) async fn count_meetings(&mut self, [one, other]: [PlayerKey; 2], after: Time) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM meetings WHERE one = ?1 AND other = ?2 AND began_at > ?3)
                  + (SELECT count(*) FROM meetings WHERE one = ?2 AND other = ?1 AND began_at > ?3)",
        );
        Ok(query.bind(one).bind(other).bind(after).fetch_one(self.db()).await?)
    }

    pub(crate) async fn count_walkouts(&mut self, player: PlayerKey, after: Time) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT count(*) FROM walkouts WHERE player = ? AND at > ?");
        Ok(query.bind(player).bind(after).fetch_one(self.db()).await?)
    }
}

impl Writer {
    pub(crate) async fn add_meeting(
        &mut self,
        game: GameNumber,
        [one, other]: [PlayerKey; 2],
        now: Time,
    ) -> Result<()> {
        let query = sqlx::query("INSERT INTO meetings (game, one, other, began_at) VALUES (?, ?, ?, ?)");
        query.bind(game).bind(one).bind(other).bind(now).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn delete_meeting(&mut self, game: GameNumber) -> Result<()> {
        sqlx::query("DELETE FROM meetings WHERE game = ?").bind(game).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn add_walkout(&mut self, player: PlayerKey, now: Time) -> Result<()> {
        let query = sqlx::query("INSERT INTO walkouts (player, at) VALUES (?, ?)");
        query.bind(player).bind(now).execute(self.db()).await?;
        Ok(())
    }

    /// What a wrong clock has put in the future has happened by `now`.
    pub(crate) async fn redate_the_future(&mut self, now: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE meetings SET began_at = ?1 WHERE began_at > ?1;
             UPDATE walkouts SET at = ?1 WHERE at > ?1;
             UPDATE reserved_keys SET erased_at = ?1 WHERE erased_at > ?1",
        );
        query.bind(now).execute(self.db()).await?;
        Ok(())
    }

    /// Deletes what happened up to `until`, and the reserved keys that then have nothing left to keep.
    pub(crate) async fn sweep(&mut self, until: Time) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM meetings WHERE began_at <= ?1;
             DELETE FROM walkouts WHERE at <= ?1;
             DELETE FROM daily_runs WHERE player IN (
                 SELECT player FROM reserved_keys r WHERE erased_at <= ?1
                 AND NOT EXISTS (SELECT 1 FROM people WHERE player = r.player));
             DELETE FROM reserved_keys WHERE erased_at <= ?1
             AND NOT EXISTS (SELECT 1 FROM marked WHERE player = reserved_keys.player)",
        );
        query.bind(until).execute(self.db()).await?;
        Ok(())
    }
}
