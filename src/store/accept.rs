//! Turning a challenge into a game.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{Challenge, MessageId, PlayerKey, Result, SavedGame, Seat, Store, UserId, games, results};
use crate::engine::Level;
use crate::game::{DAY, Game, RULES_REVISION, Time, Wait};
use crate::honours::Stakes;
use crate::rules::{BySide, Side};

pub const MOST_OPEN_GAMES: u32 = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Acceptance {
    Started(Box<SavedGame>),
    NoLongerOpen,
    TooManyGames(UserId),
}

impl Store {
    /// Stores `game` in place of its challenge.
    pub async fn accept(&self, challenge: &Challenge, game: Game, seats: BySide<Seat>) -> Result<Acceptance> {
        let mut tx = self.begin().await?;
        let taken = sqlx::query("DELETE FROM challenges WHERE key = ? AND open").bind(challenge.key);
        if taken.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(Acceptance::NoLongerOpen);
        }
        for person in Side::BOTH.into_iter().filter_map(|side| seats[side].person()) {
            if count_running(&mut *tx, person.key).await? >= MOST_OPEN_GAMES {
                return Ok(Acceptance::TooManyGames(person.id));
            }
        }
        let now = game.began();
        let stakes = match (seats.x.person(), seats.o.person()) {
            (Some(x), Some(o)) => Stakes::of(
                challenge.proposal.rated && challenge.venue.can_be_rated(),
                games_today(&mut *tx, x.key, o.key, now).await?,
            ),
            _ => Stakes::Friendly,
        };
        let mut saved = SavedGame {
            number: super::GameNumber::new(0),
            key: challenge.key,
            revision: 0,
            ended: game.verdict().map(|_| now),
            game,
            seats,
            clock: challenge.proposal.clock,
            asked_rated: challenge.proposal.rated,
            stakes,
            venue: challenge.venue.clone(),
            board: None,
            wait: Wait::new(now),
            call_off_by: None,
            analysed: false,
        };
        insert(&mut tx, &mut saved, challenge).await?;
        // With one piece, the computer can run the whole path in its first turn.
        if saved.ended.is_some() {
            results::settle(&mut tx, &saved).await?;
        }
        tx.commit().await?;
        Ok(Acceptance::Started(Box::new(saved)))
    }

    pub async fn count_running_games(&self, player: PlayerKey) -> Result<u32> {
        count_running(&self.readers, player).await
    }

    /// How many games, other than void ones, the two have begun in the 24 hours before `now`.
    pub async fn games_today(&self, one: PlayerKey, other: PlayerKey, now: Time) -> Result<u32> {
        games_today(&self.readers, one, other, now).await
    }
}

pub(super) async fn count_running(db: impl SqliteExecutor<'_>, player: PlayerKey) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM seats WHERE player = ? AND ended_at IS NULL");
    Ok(query.bind(player).fetch_one(db).await?)
}

async fn games_today(
    db: impl SqliteExecutor<'_>,
    one: PlayerKey,
    other: PlayerKey,
    now: Time,
) -> Result<u32> {
    // An opponent who has since been erased may be the same person come back under a higher key.
    let query = sqlx::query_scalar(
        "WITH pair (player, rival) AS (VALUES (?1, ?2), (?2, ?1)),
         recent AS (SELECT player, rival, game FROM pair JOIN seats USING (player) WHERE ended_at IS NULL
                    UNION ALL SELECT player, rival, game FROM pair JOIN seats USING (player) WHERE ended_at > ?3),
         met AS (SELECT number, rival, iif(x_player = player, o_player, x_player) AS opponent
                 FROM recent CROSS JOIN games ON number = game
                 WHERE began_at > ?3 AND ending IS NOT 'void' AND stakes != 'repeat')
         SELECT count(DISTINCT number) FROM met
         WHERE opponent = rival OR (opponent < rival AND opponent NOT IN (SELECT player FROM people))",
    );
    Ok(query.bind(one).bind(other).bind(now.0 - DAY).fetch_one(db).await?)
}

/// Inserts the game and gives it its number.
async fn insert(db: &mut SqliteConnection, saved: &mut SavedGame, challenge: &Challenge) -> Result<()> {
    saved.number = sqlx::query_scalar(
        "INSERT INTO games (key, revision, rules_revision, rules, pieces, streak_limit, clock, rated, stakes, seed, salt,
             x_player, o_player, level, server, channel, locale, has_bot, can_post, can_attach, rematch_of,
             began_at, waiting_since)
         VALUES (?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', ?, 0, 0, ?, ?, 0) RETURNING number",
    )
    .bind(saved.key)
    .bind(RULES_REVISION)
    .bind(saved.game.terms().rules().id())
    .bind(saved.game.terms().pieces())
    .bind(saved.game.terms().streak_limit())
    .bind(saved.clock.id())
    .bind(saved.asked_rated)
    .bind(saved.stakes.id())
    .bind(&challenge.seed.0[..])
    .bind(MessageId::new(saved.game.salt()))
    .bind(saved.seats.x.person().map(|person| person.key))
    .bind(saved.seats.o.person().map(|person| person.key))
    .bind(saved.level().map(Level::id))
    .bind(saved.venue.server)
    .bind(saved.venue.channel)
    .bind(saved.venue.has_bot)
    .bind(challenge.proposal.rematch_of)
    .bind(saved.game.began().0)
    .fetch_one(&mut *db)
    .await?;
    // The columns that change during a game are written in one place only.
    games::write(&mut *db, saved, 0).await?;
    for (_, person) in saved.people() {
        let seat = sqlx::query("INSERT INTO seats (player, game, server) VALUES (?, ?, ?)");
        seat.bind(person.key).bind(saved.number).bind(saved.venue.server).execute(&mut *db).await?;
    }
    Ok(())
}
