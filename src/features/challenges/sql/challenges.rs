//! Invitations to play. Closed ones can pile up for a day, so every query here has an index without them.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{self, by_name, optional};
use super::connection::{Connection, Rows, Writer};
use super::error::{Error, Result};
use super::people::{join_person, person_columns, read_seat};
use crate::domain::{
    Challenge, ChannelId, Fate, GameNumber, Key, MessageId, PlayerKey, Proposal, Seat, ServerId,
};
use crate::engine::Level;
use crate::game::Time;

/// A query for the rows that [`read_challenge`] takes, from `c`, found by `$index`.
macro_rules! select_challenges {
    ($index:literal, $condition:literal) => {
        concat!(
            "SELECT c.*, ",
            person_columns!("sender"),
            ", ",
            person_columns!("invited"),
            " FROM challenges c ",
            $index,
            join_person!("sender", "c.challenger"),
            join_person!("invited", "c.opponent"),
            "WHERE ",
            $condition
        )
    };
}

impl<C: Connection> Rows<C> {
    pub(crate) async fn challenge(&mut self, key: Key) -> Result<Option<Challenge>> {
        let query = sqlx::query(select_challenges!("", "c.key = ?")).bind(key);
        query.fetch_optional(self.db()).await?.as_ref().map(read_challenge).transpose()
    }

    pub(crate) async fn open_rematch(&mut self, of: GameNumber) -> Result<Option<Challenge>> {
        let query = sqlx::query(select_challenges!("INDEXED BY open_rematches", "rematch_of = ? AND open"));
        query.bind(of).fetch_optional(self.db()).await?.as_ref().map(read_challenge).transpose()
    }

    pub(crate) async fn open_challenges_by(&mut self, player: PlayerKey) -> Result<Vec<Challenge>> {
        let sql = select_challenges!("INDEXED BY open_challenges_by_challenger", "challenger = ? AND open");
        Ok(readable(&sqlx::query(sql).bind(player).fetch_all(self.db()).await?))
    }

    /// The open challenges that the player has made or been named in.
    pub(crate) async fn open_challenges(&mut self, player: PlayerKey) -> Result<Vec<Challenge>> {
        let sql = select_challenges!("INDEXED BY open_challenges_by_opponent", "opponent = ? AND open");
        let named_in = sqlx::query(sql).bind(player).fetch_all(self.db()).await?;
        let made = self.open_challenges_by(player).await?;
        Ok([made, readable(&named_in)].concat())
    }

    /// The server's challenges to anyone that are in one of `channels` or are quick, the longest waiting first.
    pub(crate) async fn waiting_challenges(
        &mut self,
        server: ServerId,
        channels: [ChannelId; 2],
        most: u32,
    ) -> Result<Vec<Challenge>> {
        let query = sqlx::query(select_challenges!(
            "INDEXED BY waiting_challenges",
            "server = ? AND open AND opponent IS NULL AND level IS NULL AND NOT together
             AND (quick OR channel IN (?, ?)) ORDER BY expires_at LIMIT ?"
        ));
        Ok(readable(
            &query.bind(server).bind(channels[0]).bind(channels[1]).bind(most).fetch_all(self.db()).await?,
        ))
    }

    /// Whether a challenge between the two is still stored, that was shown and not accepted.
    pub(crate) async fn has_invited(&mut self, challenger: PlayerKey, opponent: PlayerKey) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM challenges INDEXED BY sent_challenges
                            WHERE challenger = ? AND opponent = ? AND message IS NOT NULL)",
        );
        Ok(query.bind(challenger).bind(opponent).fetch_one(self.db()).await?)
    }
}

impl Writer {
    pub(crate) async fn insert_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let Challenge { proposal, venue, .. } = challenge;
        sqlx::query(
            "INSERT INTO challenges (key, challenger, opponent, level, rules, pieces, streak_limit, clock, rated, seed,
                 server, channel, locale, has_bot, can_post, can_attach, rematch_of, expires_at, downtime_seen,
                 pace, together, quick)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(challenge.key)
        .bind(challenge.challenger.player())
        .bind(proposal.invited().map(|person| person.key))
        .bind(proposal.level().map(Level::id))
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
        .bind(challenge.expires)
        .bind(challenge.downtime_seen)
        .bind(proposal.terms.pace().id())
        .bind(proposal.together)
        .bind(proposal.quick)
        .execute(self.db())
        .await?;
        Ok(())
    }

    /// Notes which message shows the challenge, unless that is known already.
    pub(crate) async fn set_challenge_message(&mut self, key: Key, message: MessageId) -> Result<()> {
        let query = sqlx::query("UPDATE challenges SET message = ? WHERE key = ? AND message IS NULL");
        query.bind(message).bind(key).execute(self.db()).await?;
        Ok(())
    }

    /// Whether the challenge was still open.
    pub(crate) async fn close_challenge(&mut self, key: Key, fate: Fate) -> Result<bool> {
        let query = sqlx::query("UPDATE challenges SET open = 0, untold_fate = ? WHERE key = ? AND open");
        Ok(query.bind(fate.id()).bind(key).execute(self.db()).await?.rows_affected() == 1)
    }

    pub(crate) async fn expire_challenges_by(&mut self, latest: Time) -> Result<()> {
        let query = sqlx::query("UPDATE challenges SET expires_at = ?1 WHERE expires_at > ?1");
        query.bind(latest).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn set_fate_told(&mut self, key: Key) -> Result<()> {
        sqlx::query("UPDATE challenges SET untold_fate = NULL WHERE key = ?")
            .bind(key)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Whether the challenge was there, and open.
    pub(crate) async fn delete_challenge(&mut self, key: Key) -> Result<bool> {
        let query = sqlx::query_scalar("DELETE FROM challenges WHERE key = ? RETURNING open").bind(key);
        Ok(query.fetch_all(self.db()).await?.pop().unwrap_or(false))
    }
}

/// A damaged challenge keeps nobody from the rest. Its own job deletes it.
fn readable(rows: &[SqliteRow]) -> Vec<Challenge> {
    rows.iter().filter_map(|row| read_challenge(row).ok()).collect()
}

fn read_challenge(row: &SqliteRow) -> Result<Challenge> {
    read_columns(row).map_err(|_| Error::Nonsense("challenges"))
}

fn read_columns(row: &SqliteRow) -> Result<Challenge> {
    let opponent = match row.try_get::<Option<PlayerKey>, _>("opponent")? {
        Some(_) => Some(read_seat(row, "invited")?),
        None => optional(row, "level", by_name)?.map(Seat::Computer),
    };
    Ok(Challenge {
        key: row.try_get("key")?,
        challenger: read_seat(row, "sender")?,
        proposal: Proposal {
            opponent,
            together: row.try_get("together")?,
            terms: columns::terms(row)?,
            clock: columns::clock(row)?,
            rated: row.try_get("rated")?,
            rematch_of: row.try_get("rematch_of")?,
            quick: row.try_get("quick")?,
        },
        seed: columns::seed(row)?,
        venue: columns::venue(row)?,
        message: row.try_get("message")?,
        open: row.try_get("open")?,
        untold_fate: optional(row, "untold_fate", Fate::from_id)?,
        expires: row.try_get("expires_at")?,
        downtime_seen: row.try_get("downtime_seen")?,
    })
}
