//! What a server's managers have set.

use sqlx::{Row, SqliteExecutor};

use super::columns::{by_name, optional, required};
use super::people::read_person;
use super::{ChannelId, Person, PlayerKey, Result, ServerId, Store};
use crate::game::Clock;
use crate::rules::RuleSet;

/// What is not set follows the bot's defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerConfig {
    pub rules: Option<RuleSet>,
    pub pieces: Option<u8>,
    pub clock: Option<Clock>,
    pub language: Option<String>,
    /// Where games may start; anywhere, if it is empty.
    pub channels: Vec<ChannelId>,
}

impl Store {
    /// Outside a server there are only the defaults.
    pub async fn config(&self, server: Option<ServerId>) -> Result<ServerConfig> {
        match server {
            Some(server) => read_config(&self.readers, server).await,
            None => Ok(ServerConfig::default()),
        }
    }

    /// Applies `change` in one transaction, unless it refuses.
    pub async fn change_config<E>(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut ServerConfig) -> Result<(), E>,
    ) -> Result<Result<ServerConfig, E>> {
        let mut tx = self.begin().await?;
        let mut config = read_config(&mut *tx, server).await?;
        if let Err(refusal) = change(&mut config) {
            return Ok(Err(refusal));
        }
        let channels: Vec<u64> = config.channels.iter().map(|channel| channel.get()).collect();
        sqlx::query("REPLACE INTO servers VALUES (?, ?, ?, ?, ?, ?)")
            .bind(server)
            .bind(config.rules.map(RuleSet::id))
            .bind(config.pieces)
            .bind(config.clock.map(Clock::id))
            .bind(&config.language)
            .bind(serde_json::Value::from(channels).to_string())
            .execute(&mut *tx)
            .await?;
        tx.commit().await?;
        Ok(Ok(config))
    }

    /// Hides the player from the server's leaderboards, or shows them again. Their scores go on.
    pub async fn set_hidden(&self, server: ServerId, player: PlayerKey, hidden: bool) -> Result<()> {
        let mut tx = self.begin().await?;
        let list = if hidden {
            "INSERT OR IGNORE INTO hidden_members VALUES (?, ?)"
        } else {
            "DELETE FROM hidden_members WHERE player = ? AND server = ?"
        };
        sqlx::query(list).bind(player).bind(server).execute(&mut *tx).await?;
        let rows = sqlx::query("UPDATE standings SET hidden = ? WHERE player = ? AND server = ?");
        rows.bind(hidden).bind(player).bind(server).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    pub async fn is_hidden(&self, server: ServerId, player: PlayerKey) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM hidden_members WHERE player = ? AND server = ?)",
        );
        Ok(query.bind(player).bind(server).fetch_one(&self.readers).await?)
    }

    pub async fn hidden_members(&self, server: ServerId) -> Result<Vec<Person>> {
        let query = sqlx::query(
            "SELECT people.* FROM hidden_members JOIN people USING (player) WHERE server = ? ORDER BY name",
        );
        query.bind(server).fetch_all(&self.readers).await?.iter().map(read_person).collect()
    }
}

async fn read_config(db: impl SqliteExecutor<'_>, server: ServerId) -> Result<ServerConfig> {
    let Some(row) =
        sqlx::query("SELECT * FROM servers WHERE server = ?").bind(server).fetch_optional(db).await?
    else {
        return Ok(ServerConfig::default());
    };
    let channels: Vec<u64> = required(&row, "channels", |list| serde_json::from_str(list).ok())?;
    Ok(ServerConfig {
        rules: optional(&row, "rules", by_name)?,
        pieces: row.try_get("pieces")?,
        clock: optional(&row, "clock", Clock::from_id)?,
        language: row.try_get("language")?,
        channels: channels.into_iter().map(ChannelId::new).collect(),
    })
}
