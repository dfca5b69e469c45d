//! The table of challenges. Closed ones pile up until they expire, so the queries for open ones name an index
//! that leaves them out.

use sqlx::sqlite::SqliteRow;
use sqlx::{Result, Row};

use crate::base::{ChannelId, Db, GameNumber, Key, MessageId, PlayerKey, ServerId, readable};
use crate::engine::Level;
use crate::features::challenges::policy::{CHALLENGE_LIFETIME, Challenge, CloseReason, Proposal};
use crate::features::people::{self, Seat};
use crate::game::{Terms, Time};

/// Builds a query for whole challenges, with the table aliased as `c`. `$rest` may begin by naming an index.
macro_rules! select_challenges {
    ($rest:literal) => {
        concat!(
            "SELECT c.*, ",
            people::person_sql!("c.challenger"),
            " AS challenger_seat, ",
            people::person_sql!("c.opponent"),
            " AS opponent_seat FROM challenges c ",
            $rest
        )
    };
}

stored_as_text!(CloseReason => "declined cancelled replaced expired restored");

impl sqlx::FromRow<'_, SqliteRow> for Proposal {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let opponent = match row.try_get::<Option<PlayerKey>, _>("opponent")? {
            Some(_) => Some(row.try_get("opponent_seat")?),
            None => row.try_get::<Option<Level>, _>("level")?.map(Seat::Computer),
        };
        Ok(Self {
            opponent,
            together: row.try_get("together")?,
            terms: Terms::from_row(row)?,
            clock: row.try_get("clock")?,
            rated: row.try_get("rated")?,
            rematch_of: row.try_get("rematch_of")?,
            quick: row.try_get("quick")?,
            first_to: row.try_get("first_to")?,
            takes_up: row.try_get::<Option<Key>, _>("from_game")?.zip(row.try_get("from_choice")?),
        })
    }
}

pub async fn challenge(db: &mut Db, key: Key) -> Result<Option<Challenge>> {
    sql_as!(select_challenges!("WHERE c.key = ?"), key).fetch_optional(db).await
}

pub async fn open_rematch(db: &mut Db, of: GameNumber) -> Result<Option<Challenge>> {
    sql_as!(select_challenges!("INDEXED BY open_rematches WHERE rematch_of = ? AND open"), of)
        .fetch_optional(db)
        .await
}

pub async fn open_challenges_by(db: &mut Db, player: PlayerKey) -> Result<Vec<Challenge>> {
    let read = select_challenges!("INDEXED BY open_challenges_by_challenger WHERE challenger = ? AND open");
    Ok(readable(&sql!(read, player).fetch_all(db).await?))
}

/// The open challenges that the player has made or been named in.
pub async fn open_challenges(db: &mut Db, player: PlayerKey) -> Result<Vec<Challenge>> {
    let read = select_challenges!("INDEXED BY open_challenges_by_opponent WHERE opponent = ? AND open");
    let named_in = readable(&sql!(read, player).fetch_all(&mut *db).await?);
    Ok([open_challenges_by(db, player).await?, named_in].concat())
}

/// All the challenges that the player has made or been named in, closed ones too.
pub async fn challenges_of(db: &mut Db, player: PlayerKey) -> Result<Vec<Challenge>> {
    Ok(readable(
        &sql!(select_challenges!("WHERE challenger = ?1 OR opponent = ?1"), player).fetch_all(db).await?,
    ))
}

/// The challenger's key and that of whoever is invited, even if they have been erased.
pub async fn parties(db: &mut Db, key: Key) -> Result<Vec<PlayerKey>> {
    let read = "SELECT challenger FROM challenges WHERE key = ?1 UNION SELECT opponent FROM challenges WHERE key = ?1 AND opponent";
    sql_scalar!(read, key).fetch_all(db).await
}

pub async fn open_keys(db: &mut Db) -> Result<Vec<Key>> {
    sql_scalar!("SELECT key FROM challenges WHERE open").fetch_all(db).await
}

/// Returns the server's challenges to anyone that are in one of `channels` or were made by Quick game, oldest
/// first.
pub async fn waiting_challenges(
    db: &mut Db,
    server: ServerId,
    channels: [ChannelId; 2],
    most: u32,
) -> Result<Vec<Challenge>> {
    let read = select_challenges!(
        "INDEXED BY waiting_challenges WHERE server = ? AND open AND opponent IS NULL AND level IS NULL AND NOT together
         AND (quick OR channel IN (?, ?)) ORDER BY expires_at LIMIT ?"
    );
    Ok(readable(&sql!(read, server, channels[0], channels[1], most).fetch_all(db).await?))
}

/// Whether a challenge to this opponent has been posted after `since`, and not accepted.
pub async fn has_invited(
    db: &mut Db,
    challenger: PlayerKey,
    opponent: PlayerKey,
    since: Time,
) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM challenges INDEXED BY sent_challenges
         WHERE challenger = ? AND opponent = ? AND message IS NOT NULL AND expires_at > ?)";
    sql_scalar!(read, challenger, opponent, since + CHALLENGE_LIFETIME).fetch_one(db).await
}

pub async fn has_challenges(db: &mut Db, player: PlayerKey) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM challenges WHERE challenger = ?1) OR EXISTS (SELECT 1 FROM challenges WHERE opponent = ?1)";
    sql_scalar!(read, player).fetch_one(db).await
}

pub async fn insert(db: &mut Db, challenge: &Challenge) -> Result<()> {
    let Challenge { proposal, venue, .. } = challenge;
    let terms = proposal.terms;
    let query = sql!(
        "INSERT INTO challenges (key, challenger, opponent, level, seed, expires_at, downtime_seen,
             rules, pieces, streak_limit, pace, clock, rated, rematch_of, together, quick, first_to, from_game, from_choice,
             server, channel, locale, has_bot, can_post, can_attach)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        challenge.key,
        challenge.challenger.player(),
        proposal.invited().map(|person| person.key),
        proposal.level(),
        challenge.seed,
        challenge.expires_at,
        challenge.downtime_seen,
        terms.rules(),
        terms.pieces(),
        terms.streak_limit(),
        terms.pace(),
        proposal.clock,
        proposal.rated,
        proposal.rematch_of,
        proposal.together,
        proposal.quick,
        proposal.first_to,
        proposal.takes_up.map(|(game, _)| game),
        proposal.takes_up.map(|(_, choice)| choice),
        venue.server,
        venue.channel,
        &venue.locale,
        venue.has_bot,
        venue.can_post,
        venue.can_attach,
    );
    query.execute(db).await.map(drop)
}

/// Notes which message shows the challenge, unless that is known already.
pub async fn set_message(db: &mut Db, key: Key, message: MessageId) -> Result<()> {
    sql!("UPDATE challenges SET message = ? WHERE key = ? AND message IS NULL", message, key)
        .execute(db)
        .await
        .map(drop)
}

/// Returns whether the challenge was still open.
pub async fn close(db: &mut Db, key: Key, reason: CloseReason) -> Result<bool> {
    let write = "UPDATE challenges SET open = 0, untold_fate = ? WHERE key = ? AND open";
    Ok(sql!(write, reason, key).execute(db).await?.rows_affected() == 1)
}

pub async fn set_reason_told(db: &mut Db, key: Key) -> Result<()> {
    sql!("UPDATE challenges SET untold_fate = NULL WHERE key = ?", key).execute(db).await.map(drop)
}

/// Returns whether the challenge was there, and open.
pub async fn delete(db: &mut Db, key: Key) -> Result<bool> {
    Ok(sql_scalar!("DELETE FROM challenges WHERE key = ? RETURNING open", key)
        .fetch_all(db)
        .await?
        .pop()
        .unwrap_or(false))
}

/// Deletes up to `most` of an erased player's challenges, and returns the invited player of each. A challenge
/// whose message does not yet say that it is closed is left for its own job to delete.
pub async fn purge_challenges(db: &mut Db, player: PlayerKey, most: u32) -> Result<Vec<Option<PlayerKey>>> {
    let write = "DELETE FROM challenges WHERE rowid IN (
             SELECT rowid FROM challenges WHERE challenger = ?1 AND untold_fate IS NULL
             UNION ALL SELECT rowid FROM challenges WHERE opponent = ?1 AND untold_fate IS NULL LIMIT ?2
         ) RETURNING opponent";
    sql_scalar!(write, player, most).fetch_all(db).await
}
