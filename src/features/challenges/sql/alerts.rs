//! The games that are going on somewhere, and who wants to hear of new ones.

use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use super::game_row::{read_game, select_games};
use super::people::{join_person, person_columns, read_person};
use crate::domain::{ChannelId, Person, PlayerKey, SavedGame, ServerId};
use crate::game::Time;

impl<C: Connection> Rows<C> {
    /// The running games of two people in `channels` or their own threads there, the latest first.
    pub(crate) async fn games_going_on(
        &mut self,
        server: ServerId,
        channels: [ChannelId; 2],
        most: u32,
    ) -> Result<Vec<SavedGame>> {
        let query = sqlx::query(select_games!(
            "WHERE g.number IN (
                 SELECT number FROM games INDEXED BY running_games_by_server WHERE server = ?1 AND ended_at IS NULL
                 AND x_player != o_player AND (channel IN (?2, ?3) OR parent IN (?2, ?3)) ORDER BY number DESC LIMIT ?4)
             ORDER BY g.number DESC"
        ));
        let rows =
            query.bind(server).bind(channels[0]).bind(channels[1]).bind(most).fetch_all(self.db()).await?;
        Ok(rows.iter().filter_map(|row| read_game(row).ok()).collect())
    }

    /// The servers where the player wants a ping when someone looks for a game.
    pub(crate) async fn alerts(&mut self, player: PlayerKey) -> Result<Vec<ServerId>> {
        let query = sqlx::query_scalar("SELECT server FROM alerts WHERE player = ?");
        Ok(query.bind(player).fetch_all(self.db()).await?)
    }

    /// Those who have asked for a ping in `channel` (with none, anywhere), have had none since `since`, and could
    /// play `challenger`: the longest without one first.
    pub(crate) async fn due_an_alert(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
        challenger: PlayerKey,
        since: Time,
        most: u32,
    ) -> Result<Vec<Person>> {
        let query = sqlx::query(concat!(
            "SELECT ",
            person_columns!("p"),
            " FROM alerts a",
            join_person!("p", "a.player"),
            "WHERE server = ?1 AND a.player != ?2 AND pinged_at <= ?3 AND channel = coalesce(?5, channel)
             AND NOT EXISTS (SELECT 1 FROM bars WHERE player = a.player AND server = ?1)
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = a.player AND blocked = ?2)
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = ?2 AND blocked = a.player)
             ORDER BY pinged_at LIMIT ?4"
        ));
        let rows = query
            .bind(server)
            .bind(challenger)
            .bind(since)
            .bind(most)
            .bind(channel)
            .fetch_all(self.db())
            .await?;
        rows.iter().filter_map(|row| read_person(row, "p").transpose()).collect()
    }
}

impl Writer {
    /// With no `channel`, they want none.
    pub(crate) async fn set_alert(
        &mut self,
        server: ServerId,
        player: PlayerKey,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let sql = if channel.is_some() {
            "INSERT INTO alerts (server, player, channel) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET channel = excluded.channel"
        } else {
            "DELETE FROM alerts WHERE server = ? AND player = ?"
        };
        sqlx::query(sql).bind(server).bind(player).bind(channel).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn set_alerted(&mut self, server: ServerId, player: PlayerKey, now: Time) -> Result<()> {
        let query = sqlx::query("UPDATE alerts SET pinged_at = ? WHERE server = ? AND player = ?");
        query.bind(now).bind(server).bind(player).execute(self.db()).await?;
        Ok(())
    }
}
