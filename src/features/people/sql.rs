//! The tables of people. Rows of `identities` are overwritten with zeros and used again, but never deleted
//! or resized; `0002_jobs.sql` says why.

use std::collections::BTreeMap;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use sqlx::Result;
use sqlx::types::Json;

use super::policy::{Person, Preferences, Seat};
use crate::base::{Db, PlayerKey, ServerId, UserId, invalid_column, readable};
use crate::game::Twists;

const BUCKETS: i64 = 65521;

/// Expands to SQL that selects the person with key `$key` as one column, which decodes as a `Seat` or an
/// `Option<Person>`. The column is null if they have been erased. Other features put it into their own
/// queries.
macro_rules! person_sql {
    ($key:literal) => {
        concat!(
            "(SELECT json_array(who.player, CAST(card AS TEXT), who.throw_button, who.pings, who.challenges, who.words,
                 who.language, who.twists_met, who.newcomer)
             FROM people who JOIN identities USING (slot) WHERE who.player = ",
            $key,
            ")"
        )
    };
}
pub(crate) use person_sql;

/// The columns that `person_sql!` lists.
#[derive(Deserialize)]
struct PersonRow(PlayerKey, String, u8, u8, u8, u8, Option<String>, i64, u8);

#[derive(Serialize, Deserialize)]
struct Card {
    /// The Discord id, cast to `i64` like every stored id.
    id: i64,
    name: String,
    username: String,
    nicknames: BTreeMap<u64, String>,
}

read_from!(Person, Json<PersonRow>, |row| read_person(row.0));
read_from!(Seat, Option<Person>, |person| Some(person.map_or(Self::Former, Self::Person)));

fn read_person(row: PersonRow) -> Option<Person> {
    let PersonRow(key, card, throw_button, pings, challenges, words, language, twists_met, newcomer) = row;
    let Card { id, name, username, nicknames } = serde_json::from_str(&card).ok()?;
    let [throw_button, pings, challenges, words, newcomer] =
        [throw_button, pings, challenges, words, newcomer].map(|flag| flag != 0);
    let preferences = Preferences { throw_button, pings, challenges, words };
    let (id, twists_met) = (UserId::new(id.cast_unsigned()), Twists(twists_met));
    Some(Person { key, id, name, username, nicknames, preferences, language, twists_met, newcomer })
}

pub const fn bucket(id: UserId) -> i64 {
    id.get().cast_signed() % BUCKETS
}

/// Returns the person with this Discord id, or `None` if nothing is stored about them.
pub async fn person(db: &mut Db, id: UserId) -> Result<Option<Person>> {
    let read = concat!("SELECT ", person_sql!("p.player"), " FROM people p WHERE bucket = ?");
    // Someone else's damaged card in the same bucket is no reason to fail this person.
    let people: Vec<(Person,)> = readable(&sql!(read, bucket(id)).fetch_all(db).await?);
    Ok(people.into_iter().map(|(person,)| person).find(|person| person.id == id))
}

pub async fn seat(db: &mut Db, player: PlayerKey) -> Result<Seat> {
    sql_scalar!(concat!("SELECT ", person_sql!("?")), player).fetch_one(db).await
}

pub async fn nicknamed_in(db: &mut Db, server: ServerId) -> Result<Vec<Person>> {
    let read = concat!(
        "SELECT ",
        person_sql!("p.player"),
        " FROM people p JOIN identities USING (slot) WHERE instr(CAST(card AS TEXT), ?)"
    );
    let people: Vec<(Person,)> = readable(&sql!(read, format!("\"{server}\":")).fetch_all(db).await?);
    Ok(people.into_iter().map(|(person,)| person).collect())
}

/// Whether the key still stands for a person, who has not been erased.
pub async fn is_known(db: &mut Db, player: PlayerKey) -> Result<bool> {
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM people WHERE player = ?)", player).fetch_one(db).await
}

pub async fn count_people(db: &mut Db) -> Result<u32> {
    sql_scalar!("SELECT count(*) FROM people").fetch_one(db).await
}

pub async fn new_key(db: &mut Db) -> Result<PlayerKey> {
    sql_scalar!("INSERT INTO players DEFAULT VALUES RETURNING key").fetch_one(db).await
}

/// Makes sure that every new key is higher than `highest`.
pub async fn skip_keys_up_to(db: &mut Db, highest: PlayerKey) -> Result<()> {
    // Inserting a key raises the sequence for good.
    sql!("INSERT OR IGNORE INTO players VALUES (?)", highest).execute(&mut *db).await?;
    delete_key_if_unused(db, highest).await
}

/// SQLite's foreign keys decide whether anything still needs the key.
pub async fn delete_key_if_unused(db: &mut Db, player: PlayerKey) -> Result<()> {
    match sql!("DELETE FROM players WHERE key = ?", player).execute(db).await {
        Err(sqlx::Error::Database(error)) if error.is_foreign_key_violation() => Ok(()),
        deleted => deleted.map(drop),
    }
}

/// Adds the person, or gives them their new names.
pub async fn write_names(db: &mut Db, person: &Person) -> Result<()> {
    let Person { name, username, nicknames, .. } = person.clone();
    let card = Card { id: person.id.get().cast_signed(), name, username, nicknames };
    blank_card(db, person.key).await?;
    let slot = write_card(db, &card).await?;
    let write = "INSERT INTO people (player, slot, bucket) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET slot = excluded.slot";
    sql!(write, person.key, slot, bucket(person.id)).execute(db).await.map(drop)
}

/// Puts the card in the smallest blank slot that it fits, padded with spaces, or else in a new one.
async fn write_card(db: &mut Db, card: &Card) -> Result<i64> {
    let mut bytes = serde_json::json!(card).to_string().into_bytes();
    let take = "DELETE FROM free_slots WHERE (length, slot) = (
        SELECT length, slot FROM free_slots WHERE length >= ? ORDER BY length, slot LIMIT 1) RETURNING length, slot";
    let free: Option<(u32, i64)> = sql_as!(take, bytes.len() as i64).fetch_all(&mut *db).await?.pop();
    let Some((length, slot)) = free else {
        return Ok(sql!("INSERT INTO identities (card) VALUES (?)", bytes)
            .execute(db)
            .await?
            .last_insert_rowid());
    };
    bytes.resize(length as usize, b' ');
    sql!("UPDATE identities SET card = ? WHERE slot = ?", bytes, slot).execute(db).await.map(|_| slot)
}

pub async fn write_settings(db: &mut Db, person: &Person) -> Result<()> {
    let Preferences { throw_button, pings, challenges, words } = person.preferences;
    let write = "UPDATE people SET throw_button = ?, pings = ?, challenges = ?, words = ?, language = ? WHERE player = ?";
    sql!(write, throw_button, pings, challenges, words, &person.language, person.key)
        .execute(db)
        .await
        .map(drop)
}

/// Records which special rules the player has met, and whether they have finished a game, so that boards stop
/// explaining these.
pub async fn add_experience(
    db: &mut Db,
    player: PlayerKey,
    twists: Twists,
    had_a_winner: bool,
) -> Result<()> {
    let write =
        "UPDATE people SET twists_met = twists_met | ?, newcomer = newcomer AND NOT ? WHERE player = ?";
    sql!(write, twists.0, had_a_winner, player).execute(db).await.map(drop)
}

pub async fn delete(db: &mut Db, player: PlayerKey) -> Result<()> {
    blank_card(db, player).await?;
    sql!("DELETE FROM people WHERE player = ?", player).execute(db).await.map(drop)
}

async fn blank_card(db: &mut Db, player: PlayerKey) -> Result<()> {
    let write = "UPDATE identities SET card = zeroblob(length(card)) WHERE slot = (SELECT slot FROM people WHERE player = ?1);
        INSERT INTO free_slots SELECT length(card), slot FROM identities JOIN people USING (slot) WHERE player = ?1";
    sql!(write, player).execute(db).await.map(drop)
}

/// Returns the key that was reserved for this Discord id when its owner was erased.
pub async fn reserved_key(db: &mut Db, id: UserId) -> Result<Option<PlayerKey>> {
    let fingerprint = fingerprint(db, id).await?;
    sql_scalar!("SELECT player FROM reserved_keys WHERE fingerprint = ?", fingerprint)
        .fetch_optional(db)
        .await
}

pub async fn fingerprint_reserving(db: &mut Db, key: PlayerKey) -> Result<Option<Vec<u8>>> {
    sql_scalar!("SELECT fingerprint FROM reserved_keys WHERE player = ?", key).fetch_optional(db).await
}

pub async fn reserve_key(db: &mut Db, key: PlayerKey, fingerprint: &[u8]) -> Result<()> {
    sql!("REPLACE INTO reserved_keys (player, fingerprint) VALUES (?, ?)", key, fingerprint)
        .execute(db)
        .await
        .map(drop)
}

pub async fn release_key(db: &mut Db, key: PlayerKey) -> Result<()> {
    sql!("DELETE FROM reserved_keys WHERE player = ?", key).execute(db).await.map(drop)
}

pub async fn reserved_keys(db: &mut Db) -> Result<Vec<PlayerKey>> {
    sql_scalar!("SELECT player FROM reserved_keys").fetch_all(db).await
}

pub async fn fingerprint(db: &mut Db, id: UserId) -> Result<Vec<u8>> {
    let secret: Vec<u8> = sql_scalar!("SELECT bytes FROM secret").fetch_one(db).await?;
    let mac = Hmac::<Sha256>::new_from_slice(&secret).map_err(|_| invalid_column("secret"))?;
    Ok(mac.chain_update(id.get().to_be_bytes()).finalize().into_bytes().to_vec())
}
