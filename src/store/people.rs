//! Who the players are, and what they prefer.

use std::collections::BTreeMap;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteExecutor};

use super::{Error, PlayerKey, Result, ServerId, Store, UserId};
use crate::game::Twists;

/// Someone as Discord describes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub id: UserId,
    /// The name that they go by on all of Discord.
    pub name: String,
    pub username: String,
    /// Their nickname in the server where they were seen.
    pub nickname: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub key: PlayerKey,
    pub id: UserId,
    pub name: String,
    pub username: String,
    /// By server id. Each is shown only in its own server.
    pub nicknames: BTreeMap<u64, String>,
    pub preferences: Preferences,
    pub twists_met: Twists,
    /// They have yet to see a game through to a winner.
    pub newcomer: bool,
}

impl Person {
    pub fn name_in(&self, server: Option<ServerId>) -> &str {
        server.and_then(|server| self.nicknames.get(&server.get())).unwrap_or(&self.name)
    }

    /// Whether the stored names are still the ones in `identity`, as seen in `server`.
    pub fn is_called(&self, identity: &Identity, server: Option<ServerId>) -> bool {
        let shown = identity.nickname.as_ref().unwrap_or(&identity.name);
        self.name == identity.name && self.username == identity.username && self.name_in(server) == shown
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub throw_button: bool,
    pub pings: bool,
    pub challenges: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    ThrowButton,
    Pings,
    Challenges,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { throw_button: false, pings: true, challenges: true }
    }
}

impl Preferences {
    pub const fn get(self, preference: Preference) -> bool {
        match preference {
            Preference::ThrowButton => self.throw_button,
            Preference::Pings => self.pings,
            Preference::Challenges => self.challenges,
        }
    }
}

impl Preference {
    pub const ALL: [Self; 3] = [Self::ThrowButton, Self::Pings, Self::Challenges];

    pub const fn id(self) -> &'static str {
        match self {
            Self::ThrowButton => "throw",
            Self::Pings => "pings",
            Self::Challenges => "challenges",
        }
    }
}

impl Store {
    /// The person with this Discord id, if anything is kept about them.
    pub async fn person(&self, id: UserId) -> Result<Option<Person>> {
        let row =
            sqlx::query("SELECT * FROM people WHERE discord_id = ?").bind(id).fetch_optional(&self.readers);
        row.await?.as_ref().map(read_person).transpose()
    }

    /// The person, added if they are new and renamed if their name has changed.
    pub async fn enrol(&self, identity: &Identity, server: Option<ServerId>) -> Result<Person> {
        if let Some(person) =
            self.person(identity.id).await?.filter(|person| person.is_called(identity, server))
        {
            return Ok(person);
        }
        let mut tx = self.begin().await?;
        let known = sqlx::query_scalar("SELECT player FROM people WHERE discord_id = ?").bind(identity.id);
        let key: PlayerKey = match known.fetch_optional(&mut *tx).await? {
            Some(key) => key,
            None => {
                sqlx::query_scalar("INSERT INTO players DEFAULT VALUES RETURNING key")
                    .fetch_one(&mut *tx)
                    .await?
            }
        };
        // In a JSON patch, null takes the nickname away.
        let nickname: serde_json::Map<_, _> =
            server.map(|server| (server.to_string(), identity.nickname.clone().into())).into_iter().collect();
        let row = sqlx::query(
            "INSERT INTO people (player, discord_id, name, username, nicknames)
             VALUES (?1, ?2, ?3, ?4, json_patch('{}', ?5))
             ON CONFLICT (player) DO UPDATE SET name = ?3, username = ?4, nicknames = json_patch(nicknames, ?5)
             RETURNING *",
        )
        .bind(key)
        .bind(identity.id)
        .bind(&identity.name)
        .bind(&identity.username)
        .bind(serde_json::Value::from(nickname).to_string())
        .fetch_one(&mut *tx)
        .await?;
        tx.commit().await?;
        read_person(&row)
    }

    pub async fn count_people(&self) -> Result<u32> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM people").fetch_one(&self.readers).await?)
    }

    pub async fn set_preference(&self, player: PlayerKey, preference: Preference, on: bool) -> Result<()> {
        let sql = match preference {
            Preference::ThrowButton => "UPDATE people SET throw_button = ? WHERE player = ?",
            Preference::Pings => "UPDATE people SET pings = ? WHERE player = ?",
            Preference::Challenges => "UPDATE people SET challenges = ? WHERE player = ?",
        };
        sqlx::query(sql).bind(on).bind(player).execute(&self.writer).await?;
        Ok(())
    }
}

/// Nobody, if the player has been erased.
pub(super) async fn person_by_key(db: impl SqliteExecutor<'_>, key: PlayerKey) -> Result<Option<Person>> {
    let row = sqlx::query("SELECT * FROM people WHERE player = ?").bind(key).fetch_optional(db).await?;
    row.as_ref().map(read_person).transpose()
}

pub(super) fn read_person(row: &SqliteRow) -> Result<Person> {
    read_person_at(row, 0)
}

/// How many columns `people.*` stands for.
pub(super) const PERSON_COLUMNS: usize = 10;

/// Reads `people.*`, which begins at column `first`.
pub(super) fn read_person_at(row: &SqliteRow, first: usize) -> Result<Person> {
    Ok(Person {
        key: row.try_get(first)?,
        id: row.try_get(first + 1)?,
        name: row.try_get(first + 2)?,
        username: row.try_get(first + 3)?,
        preferences: Preferences {
            throw_button: row.try_get(first + 4)?,
            pings: row.try_get(first + 5)?,
            challenges: row.try_get(first + 6)?,
        },
        twists_met: Twists(row.try_get(first + 7)?),
        newcomer: row.try_get(first + 8)?,
        nicknames: serde_json::from_str(row.try_get(first + 9)?).map_err(|_| Error::Nonsense("nicknames"))?,
    })
}
