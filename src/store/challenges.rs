//! Invitations to play.

use sqlx::Row;
use sqlx::sqlite::{SqliteConnection, SqliteRow};

use super::columns::{self, by_name, optional};
use super::people::person_by_key;
use super::{GameNumber, Key, MessageId, Person, PlayerKey, Result, Store, Venue};
use crate::engine::Level;
use crate::game::{Clock, Seed, Terms, Time};

pub const MOST_OPEN_CHALLENGES: usize = 5;

/// How long a challenge stays open, in seconds.
pub const CHALLENGE_LIFETIME: i64 = crate::game::DAY;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub key: Key,
    pub challenger: Person,
    pub proposal: Proposal,
    pub seed: Seed,
    pub venue: Venue,
    /// Its id is the salt of the game's dice.
    pub message: Option<MessageId>,
    pub open: bool,
    pub expires: Time,
}

/// What a challenger asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub invitee: Invitee,
    pub terms: Terms,
    pub clock: Clock,
    pub rated: bool,
    pub rematch_of: Option<GameNumber>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitee {
    Anyone,
    Person(Person),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Issued {
    New {
        /// The same person was invited within the last day, and did not accept.
        repeats: bool,
        /// The open challenge to the same invitee that this one has closed.
        replaces: Option<Box<Challenge>>,
    },
    TooMany(Vec<Challenge>),
}

impl Invitee {
    pub const fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            _ => None,
        }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Person(one), Self::Person(other)) => one.key == other.key,
            (Self::Anyone, Self::Anyone) | (Self::Computer(_), Self::Computer(_)) => true,
            _ => false,
        }
    }
}

impl Store {
    pub async fn challenge(&self, key: Key) -> Result<Option<Challenge>> {
        let mut db = self.readers.acquire().await?;
        let rows =
            sqlx::query("SELECT * FROM challenges WHERE key = ?").bind(key).fetch_all(&mut *db).await?;
        Ok(read_all(&mut db, &rows).await?.pop())
    }

    pub async fn open_rematch(&self, of: GameNumber) -> Result<Option<Challenge>> {
        let mut db = self.readers.acquire().await?;
        let query = sqlx::query("SELECT * FROM challenges WHERE rematch_of = ? AND open").bind(of);
        let rows = query.fetch_all(&mut *db).await?;
        Ok(read_all(&mut db, &rows).await?.pop())
    }

    /// The open challenges that the player has made or been named in.
    pub async fn open_challenges(&self, player: PlayerKey) -> Result<Vec<Challenge>> {
        let mut db = self.readers.acquire().await?;
        let query = sqlx::query("SELECT * FROM challenges WHERE (challenger = ?1 OR opponent = ?1) AND open");
        let rows = query.bind(player).fetch_all(&mut *db).await?;
        read_all(&mut db, &rows).await
    }

    /// Stores a new challenge. It takes the place of an open one to the same invitee in its channel.
    pub async fn issue(&self, new: &Challenge) -> Result<Issued> {
        let mut tx = self.begin().await?;
        let query = sqlx::query("SELECT * FROM challenges WHERE challenger = ?").bind(new.challenger.key);
        let rows = query.fetch_all(&mut *tx).await?;
        let earlier = read_all(&mut tx, &rows).await?;
        let alike = |old: &Challenge| old.proposal.invitee.is_same_as(&new.proposal.invitee);
        let repeats = earlier.iter().any(|old| alike(old) && old.message.is_some());
        let open = earlier.into_iter().filter(|old| old.open);
        let (mut twins, others): (Vec<_>, _) =
            open.partition(|old| alike(old) && old.venue.channel == new.venue.channel);
        if others.len() >= MOST_OPEN_CHALLENGES {
            return Ok(Issued::TooMany(others));
        }
        let replaces = twins.pop().map(Box::new);
        if let Some(old) = &replaces {
            sqlx::query(CLOSE).bind(old.key).execute(&mut *tx).await?;
        }
        insert(&mut tx, new).await?;
        tx.commit().await?;
        Ok(Issued::New { repeats, replaces })
    }

    /// Notes which message shows the challenge, unless that is known already.
    pub async fn set_challenge_message(&self, key: Key, message: MessageId) -> Result<()> {
        let query = sqlx::query("UPDATE challenges SET message = ? WHERE key = ? AND message IS NULL");
        query.bind(message).bind(key).execute(&self.writer).await?;
        Ok(())
    }

    /// Whether the challenge was still open.
    pub async fn close_challenge(&self, key: Key) -> Result<bool> {
        Ok(sqlx::query(CLOSE).bind(key).execute(&self.writer).await?.rows_affected() == 1)
    }

    /// Deletes up to `most` challenges whose day is over, and returns them.
    pub async fn take_expired_challenges(&self, now: Time, most: u32) -> Result<Vec<Challenge>> {
        let any =
            sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM challenges WHERE expires_at <= ?)").bind(now.0);
        if !any.fetch_one(&self.readers).await? {
            return Ok(Vec::new());
        }
        let mut tx = self.begin().await?;
        let query = sqlx::query(
            "DELETE FROM challenges WHERE key IN (SELECT key FROM challenges WHERE expires_at <= ? LIMIT ?) RETURNING *",
        );
        let rows = query.bind(now.0).bind(most).fetch_all(&mut *tx).await?;
        let expired = read_all(&mut tx, &rows).await?;
        for invited in expired.iter().filter_map(|challenge| challenge.proposal.invitee.person()) {
            super::erase::drop_if_unused(&mut *tx, invited.key).await?;
        }
        tx.commit().await?;
        Ok(expired)
    }
}

const CLOSE: &str = "UPDATE challenges SET open = 0 WHERE key = ? AND open";

async fn insert(db: &mut SqliteConnection, challenge: &Challenge) -> Result<()> {
    let Challenge { proposal, venue, .. } = challenge;
    sqlx::query(
        "INSERT INTO challenges (key, challenger, opponent, level, rules, pieces, streak_limit, clock, rated, seed,
             server, channel, locale, has_bot, can_post, can_attach, rematch_of, expires_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(challenge.key)
    .bind(challenge.challenger.key)
    .bind(proposal.invitee.person().map(|person| person.key))
    .bind(proposal.invitee.level().map(Level::id))
    .bind(proposal.terms.rules().id())
    .bind(proposal.terms.pieces())
    .bind(proposal.terms.streak_limit())
    .bind(proposal.clock.id())
    .bind(proposal.rated)
    .bind(&challenge.seed.0[..])
    .bind(venue.server)
    .bind(venue.channel)
    .bind(&venue.locale)
    .bind(venue.has_bot)
    .bind(venue.can_post)
    .bind(venue.can_attach)
    .bind(proposal.rematch_of)
    .bind(challenge.expires.0)
    .execute(db)
    .await?;
    Ok(())
}

async fn read_all(db: &mut SqliteConnection, rows: &[SqliteRow]) -> Result<Vec<Challenge>> {
    let mut challenges = Vec::with_capacity(rows.len());
    for row in rows {
        // Someone erased between the two reads takes their challenges with them.
        let Some(issuer) = person_by_key(&mut *db, row.try_get("challenger")?).await? else { continue };
        let invitee = match row.try_get("opponent")? {
            Some(key) => match person_by_key(&mut *db, key).await? {
                Some(person) => Invitee::Person(person),
                None => continue,
            },
            None => optional(row, "level", by_name)?.map_or(Invitee::Anyone, Invitee::Computer),
        };
        challenges.push(Challenge {
            key: row.try_get("key")?,
            challenger: issuer,
            proposal: Proposal {
                invitee,
                terms: columns::terms(row)?,
                clock: columns::clock(row)?,
                rated: row.try_get("rated")?,
                rematch_of: row.try_get("rematch_of")?,
            },
            seed: columns::seed(row)?,
            venue: columns::venue(row)?,
            message: row.try_get("message")?,
            open: row.try_get("open")?,
            expires: Time(row.try_get("expires_at")?),
        });
    }
    Ok(challenges)
}
