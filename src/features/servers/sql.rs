//! What a server's managers have set.

use sqlx::Row;

use super::columns::{by_name, optional, required};
use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use super::people::{join_person, person_columns, read_person};
use crate::domain::{ChannelId, Home, Person, PlayerKey, ServerConfig, ServerId};
use crate::game::{Clock, Pace};
use crate::rules::RuleSet;

impl<C: Connection> Rows<C> {
    /// Outside a server there are only the defaults.
    pub(crate) async fn config(&mut self, server: Option<ServerId>) -> Result<ServerConfig> {
        let query = sqlx::query("SELECT * FROM servers WHERE server = ?").bind(server);
        let Some(row) = query.fetch_optional(self.db()).await? else { return Ok(ServerConfig::default()) };
        let channels: Vec<u64> = required(&row, "channels", |list| serde_json::from_str(list).ok())?;
        let (locale, announces) = (row.try_get("home_locale")?, row.try_get("announces")?);
        let has_panel = row.try_get("has_panel")?;
        Ok(ServerConfig {
            rules: optional(&row, "rules", by_name)?,
            pieces: row.try_get("pieces")?,
            clock: optional(&row, "clock", Clock::from_id)?,
            pace: optional(&row, "pace", Pace::from_id)?,
            language: row.try_get("language")?,
            channels: channels.into_iter().map(ChannelId::new).collect(),
            streak_limit: row.try_get("streak_limit")?,
            threads: row.try_get("threads")?,
            home: row.try_get::<Option<ChannelId>, _>("home")?.map(|channel| Home {
                channel,
                locale,
                announces,
                has_panel,
            }),
        })
    }

    pub(crate) async fn is_hidden(&mut self, server: ServerId, player: PlayerKey) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM hidden_members WHERE player = ? AND server = ?)",
        );
        Ok(query.bind(player).bind(server).fetch_one(self.db()).await?)
    }

    /// Those who have not erased their data, the longest known first.
    pub(crate) async fn hidden_members(&mut self, server: ServerId, most: u32) -> Result<Vec<Person>> {
        let query = sqlx::query(concat!(
            "SELECT ",
            person_columns!("p"),
            " FROM hidden_members h",
            join_person!("p", "h.player"),
            "WHERE server = ? AND p.player IS NOT NULL ORDER BY h.player LIMIT ?"
        ));
        let rows = query.bind(server).bind(most).fetch_all(self.db()).await?;
        rows.iter().filter_map(|row| read_person(row, "p").transpose()).collect()
    }
}

impl Writer {
    pub(crate) async fn write_config(&mut self, server: ServerId, config: &ServerConfig) -> Result<()> {
        let channels: Vec<u64> = config.channels.iter().map(|channel| channel.get()).collect();
        let home = config.home.as_ref();
        sqlx::query(
            "REPLACE INTO servers (server, rules, pieces, clock, pace, language, channels, streak_limit, threads,
                 home, home_locale, announces, has_panel)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
            .bind(server)
            .bind(config.rules.map(RuleSet::id))
            .bind(config.pieces)
            .bind(config.clock.map(Clock::id))
            .bind(config.pace.map(Pace::id))
            .bind(&config.language)
            .bind(serde_json::Value::from(channels).to_string())
            .bind(config.streak_limit)
            .bind(config.threads)
            .bind(home.map(|home| home.channel))
            .bind(home.map_or("", |home| &home.locale))
            .bind(home.is_some_and(|home| home.announces))
            .bind(home.is_some_and(|home| home.has_panel))
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Hides the player from the server's leaderboards, or shows them again. Their scores go on.
    pub(crate) async fn set_hidden(
        &mut self,
        server: ServerId,
        player: PlayerKey,
        hidden: bool,
    ) -> Result<()> {
        let list = if hidden {
            "INSERT OR IGNORE INTO hidden_members (player, server) VALUES (?, ?)"
        } else {
            "DELETE FROM hidden_members WHERE player = ? AND server = ?"
        };
        sqlx::query(list).bind(player).bind(server).execute(self.db()).await?;
        let rows = sqlx::query("UPDATE standings SET hidden = ? WHERE player = ? AND server = ?");
        rows.bind(hidden).bind(player).bind(server).execute(self.db()).await?;
        Ok(())
    }
}
