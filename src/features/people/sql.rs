//! Who the players are, and what they prefer. The migration says why `identities` is as it is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::connection::{Connection, Rows, Writer};
use super::error::{Error, Result};
use crate::domain::{Person, PlayerKey, Preference, Preferences, Seat, UserId};
use crate::game::Twists;

const BUCKETS: i64 = 65521;

/// The columns that [`read_person`] takes, for the person that [`join_person`] joined under that name.
macro_rules! person_columns {
    ($name:literal) => {
        person_columns!($name: "player", "throw_button", "pings", "challenges", "words", "language", "twists_met", "newcomer")
    };
    ($name:literal: $($column:literal),*) => {
        concat!($($name, ".", $column, " AS \"", $name, ".", $column, "\", ",)* $name, "_identity.card AS \"", $name, ".card\"")
    };
}

/// Joins the person whose key is `$key`. Their columns are null if they have been erased.
macro_rules! join_person {
    ($name:literal, $key:literal) => {
        concat!(
            " LEFT JOIN people ",
            $name,
            " ON ",
            $name,
            ".player = ",
            $key,
            " LEFT JOIN identities ",
            $name,
            "_identity ON ",
            $name,
            "_identity.slot = ",
            $name,
            ".slot "
        )
    };
}
pub(super) use {join_person, person_columns};

#[derive(Serialize, Deserialize)]
struct Card {
    /// Signed, as every id is stored.
    id: i64,
    name: String,
    username: String,
    nicknames: BTreeMap<u64, String>,
}

impl<C: Connection> Rows<C> {
    /// The person with this Discord id, if anything is kept about them.
    pub async fn person(&mut self, id: UserId) -> Result<Option<Person>> {
        let query = sqlx::query(concat!(
            "SELECT ",
            person_columns!("p"),
            " FROM people p JOIN identities p_identity USING (slot) WHERE bucket = ?"
        ));
        let rows = query.bind(bucket(id)).fetch_all(self.db()).await?;
        // A stranger's damaged card is no reason to fail this person.
        Ok(rows.iter().filter_map(|row| read_person(row, "p").ok()?).find(|person| person.id == id))
    }

    pub(crate) async fn seat(&mut self, player: PlayerKey) -> Result<Seat> {
        let query = sqlx::query(concat!(
            "SELECT ",
            person_columns!("p"),
            " FROM (SELECT ? AS key) k",
            join_person!("p", "k.key")
        ));
        read_seat(&query.bind(player).fetch_one(self.db()).await?, "p")
    }

    pub(crate) async fn is_known(&mut self, player: PlayerKey) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM people WHERE player = ?)");
        Ok(query.bind(player).fetch_one(self.db()).await?)
    }

    pub async fn count_people(&mut self) -> Result<u32> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM people").fetch_one(self.db()).await?)
    }
}

impl Writer {
    pub(crate) async fn new_player_key(&mut self) -> Result<PlayerKey> {
        Ok(sqlx::query_scalar("INSERT INTO players DEFAULT VALUES RETURNING key")
            .fetch_one(self.db())
            .await?)
    }

    /// Adds the person, or gives them their new names.
    pub(crate) async fn write_names(&mut self, person: &Person) -> Result<()> {
        let card = Card {
            id: person.id.get().cast_signed(),
            name: person.name.clone(),
            username: person.username.clone(),
            nicknames: person.nicknames.clone(),
        };
        let card = serde_json::to_vec(&card).map_err(|_| Error::Nonsense("card"))?;
        self.blank_card(person.key).await?;
        let query = sqlx::query(
            "INSERT INTO identities (card) VALUES (?1);
             INSERT INTO people (player, slot, bucket) VALUES (?2, last_insert_rowid(), ?3)
             ON CONFLICT DO UPDATE SET slot = excluded.slot",
        );
        query.bind(card).bind(person.key).bind(bucket(person.id)).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn set_preference(
        &mut self,
        player: PlayerKey,
        preference: Preference,
        on: bool,
    ) -> Result<()> {
        let sql = match preference {
            Preference::ThrowButton => "UPDATE people SET throw_button = ? WHERE player = ?",
            Preference::Pings => "UPDATE people SET pings = ? WHERE player = ?",
            Preference::Challenges => "UPDATE people SET challenges = ? WHERE player = ?",
            Preference::Words => "UPDATE people SET words = ? WHERE player = ?",
        };
        sqlx::query(sql).bind(on).bind(player).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn set_language(&mut self, player: PlayerKey, language: Option<&str>) -> Result<()> {
        let query = sqlx::query("UPDATE people SET language = ? WHERE player = ?");
        query.bind(language).bind(player).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn set_experience(
        &mut self,
        player: PlayerKey,
        twists: Twists,
        has_finished: bool,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE people SET twists_met = twists_met | ?, newcomer = newcomer AND NOT ? WHERE player = ?",
        );
        query.bind(twists.0).bind(has_finished).bind(player).execute(self.db()).await?;
        Ok(())
    }

    pub(super) async fn delete_person(&mut self, player: PlayerKey) -> Result<()> {
        self.blank_card(player).await?;
        sqlx::query("DELETE FROM people WHERE player = ?").bind(player).execute(self.db()).await?;
        Ok(())
    }

    async fn blank_card(&mut self, player: PlayerKey) -> Result<()> {
        let query = sqlx::query(
            "UPDATE identities SET card = zeroblob(length(card)) WHERE slot = (SELECT slot FROM people WHERE player = ?)",
        );
        query.bind(player).execute(self.db()).await?;
        Ok(())
    }
}

const fn bucket(id: UserId) -> i64 {
    id.get().cast_signed() % BUCKETS
}

/// Nobody, if the person joined as `name` has been erased.
pub(super) fn read_person(row: &SqliteRow, name: &str) -> Result<Option<Person>> {
    let column = |column| [name, ".", column].concat();
    let Some(key) = row.try_get(&*column("player"))? else { return Ok(None) };
    let card: Card =
        serde_json::from_slice(row.try_get(&*column("card"))?).map_err(|_| Error::Nonsense("card"))?;
    Ok(Some(Person {
        key,
        id: UserId::new(card.id.cast_unsigned()),
        name: card.name,
        username: card.username,
        nicknames: card.nicknames,
        preferences: Preferences {
            throw_button: row.try_get(&*column("throw_button"))?,
            pings: row.try_get(&*column("pings"))?,
            challenges: row.try_get(&*column("challenges"))?,
            words: row.try_get(&*column("words"))?,
        },
        language: row.try_get(&*column("language"))?,
        twists_met: Twists(row.try_get(&*column("twists_met"))?),
        newcomer: row.try_get(&*column("newcomer"))?,
    }))
}

pub(super) fn read_seat(row: &SqliteRow, name: &str) -> Result<Seat> {
    Ok(read_person(row, name)?.map_or(Seat::Former, Seat::Person))
}
