//! A player's career, scores, ratings and medals.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection, SqliteExecutor};

use super::columns::{by_name, optional};
use super::leaderboard::{Change, change_score};
use super::{GameNumber, PlayerKey, Ranking, Result, ServerId, Store};
use crate::game::Time;
use crate::honours::{Career, MEDALS, Medal, PROVISIONAL_GAMES, Rating};

/// How many of a player's latest rated games their curve shows.
const CURVE_LENGTH: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
}

/// A player's rating in one server, and the rated games behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    pub score: Score,
}

/// What one game brought one player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Awards {
    /// Points before and after.
    pub rating: Option<(i64, i64)>,
    pub medals: Vec<&'static Medal>,
}

impl Default for Standing {
    fn default() -> Self {
        Self { rating: Rating::NEWCOMER, score: Score::default() }
    }
}

impl Score {
    pub const fn games(self) -> u32 {
        self.wins + self.losses
    }

    /// Whether a rating that rests on these games is still provisional.
    pub const fn is_provisional(self) -> bool {
        self.games() < PROVISIONAL_GAMES
    }
}

impl Store {
    pub async fn career(&self, player: PlayerKey) -> Result<Career> {
        read_career(&self.readers, player).await
    }

    pub async fn standing(&self, player: PlayerKey, server: ServerId) -> Result<Option<Standing>> {
        read_standing(&self.readers, player, server).await
    }

    /// The player's standing in every server where they have one.
    pub async fn standings(&self, player: PlayerKey) -> Result<Vec<(ServerId, Standing)>> {
        let rows = sqlx::query("SELECT * FROM ratings WHERE player = ?")
            .bind(player)
            .fetch_all(&self.readers)
            .await?;
        rows.iter().map(|row| Ok((row.try_get("server")?, standing_from(row)?))).collect()
    }

    /// The rating before the player's latest rated games, and after each of them.
    pub async fn rating_curve(&self, player: PlayerKey, server: ServerId) -> Result<Vec<f64>> {
        let query = sqlx::query_as(
            "SELECT rating_before, rating_after FROM seats WHERE player = ? AND server = ? AND rating_after IS NOT NULL
             ORDER BY ended_at DESC, game DESC LIMIT ?",
        );
        let steps: Vec<(f64, f64)> =
            query.bind(player).bind(server).bind(CURVE_LENGTH).fetch_all(&self.readers).await?;
        let start = steps.last().map(|&(before, _)| before);
        Ok(start.into_iter().chain(steps.iter().rev().map(|&(_, after)| after)).collect())
    }

    /// Wins and losses in a rule set against people, or against a level of the computer, by its id.
    pub async fn score(&self, player: PlayerKey, kind: &str) -> Result<Score> {
        let query = sqlx::query_as("SELECT wins, losses FROM scores WHERE player = ? AND kind = ?");
        Ok(query.bind(player).bind(kind).fetch_optional(&self.readers).await?.unwrap_or_default())
    }

    pub async fn score_against(&self, player: PlayerKey, opponent: PlayerKey) -> Result<Score> {
        let query = sqlx::query_as("SELECT wins, losses FROM rivalries WHERE player = ? AND opponent = ?");
        Ok(query.bind(player).bind(opponent).fetch_optional(&self.readers).await?.unwrap_or_default())
    }

    pub async fn medals(&self, player: PlayerKey) -> Result<Vec<&'static Medal>> {
        let query = sqlx::query_scalar("SELECT medal FROM medals WHERE player = ?").bind(player);
        Ok(in_cabinet_order(&query.fetch_all(&self.readers).await?))
    }

    pub async fn awards(&self, player: PlayerKey, game: GameNumber) -> Result<Awards> {
        let query = sqlx::query_scalar("SELECT medal FROM medals WHERE player = ? AND game = ?");
        let medals = in_cabinet_order(&query.bind(player).bind(game).fetch_all(&self.readers).await?);
        let query = sqlx::query_as(
            "SELECT CAST(round(rating_before) AS INTEGER), CAST(round(rating_after) AS INTEGER) FROM seats
             WHERE player = ? AND game = ? AND rating_after IS NOT NULL",
        );
        Ok(Awards { rating: query.bind(player).bind(game).fetch_optional(&self.readers).await?, medals })
    }

    /// Awards what finishing a lesson earns, and returns what the player did not have yet.
    pub async fn award_lesson(
        &self,
        player: PlayerKey,
        server: Option<ServerId>,
        now: Time,
    ) -> Result<Vec<&'static Medal>> {
        let mut tx = self.begin().await?;
        let new = award(&mut tx, player, Medal::for_lesson().collect(), None, server, now).await?;
        tx.commit().await?;
        Ok(new)
    }
}

fn in_cabinet_order(ids: &[String]) -> Vec<&'static Medal> {
    MEDALS.iter().filter(|medal| ids.iter().any(|id| id == medal.id)).collect()
}

/// Gives the player those of `medals` that they lack, and returns them. It also puts the player on
/// the medals board of `server`, and brings their count up to date on every other.
pub(super) async fn award(
    db: &mut SqliteConnection,
    player: PlayerKey,
    mut medals: Vec<&'static Medal>,
    game: Option<GameNumber>,
    server: Option<ServerId>,
    now: Time,
) -> Result<Vec<&'static Medal>> {
    let query = sqlx::query_scalar("SELECT medal FROM medals WHERE player = ?").bind(player);
    let held = in_cabinet_order(&query.fetch_all(&mut *db).await?);
    medals.retain(|medal| !held.contains(medal));
    for medal in &medals {
        let insert = sqlx::query("INSERT INTO medals VALUES (?, ?, ?, ?)");
        insert.bind(player).bind(medal.id).bind(game).bind(now.0).execute(&mut *db).await?;
    }
    let count = (held.len() + medals.len()) as i64;
    if !medals.is_empty() {
        let everywhere = sqlx::query("UPDATE standings SET score = ? WHERE player = ? AND board = 'medals'");
        everywhere.bind(count).bind(player).execute(&mut *db).await?;
    }
    if let Some(server) = server.filter(|_| count > 0) {
        change_score(db, player, server, Ranking::Medals, now, Change::To(count)).await?;
    }
    Ok(medals)
}

pub(super) async fn read_standing(
    db: impl SqliteExecutor<'_>,
    player: PlayerKey,
    server: ServerId,
) -> Result<Option<Standing>> {
    let query =
        sqlx::query("SELECT * FROM ratings WHERE player = ? AND server = ?").bind(player).bind(server);
    query.fetch_optional(db).await?.as_ref().map(standing_from).transpose()
}

fn standing_from(row: &SqliteRow) -> Result<Standing> {
    Ok(Standing {
        rating: Rating {
            value: row.try_get("value")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        },
        score: sqlx::FromRow::from_row(row)?,
    })
}

pub(super) async fn read_career(db: impl SqliteExecutor<'_>, player: PlayerKey) -> Result<Career> {
    let Some(row) =
        sqlx::query("SELECT * FROM careers WHERE player = ?").bind(player).fetch_optional(db).await?
    else {
        return Ok(Career::default());
    };
    Ok(Career {
        games: row.try_get("games")?,
        wins: row.try_get("wins")?,
        streak: row.try_get("streak")?,
        best_streak: row.try_get("best_streak")?,
        opponents: row.try_get("opponents")?,
        days: row.try_get("days")?,
        last_day: row.try_get("last_day")?,
        rule_sets_won: row.try_get("rule_sets_won")?,
        run: optional(&row, "run_level", by_name)?.zip(Some(row.try_get("run")?)),
        analysed: row.try_get("analysed")?,
        mistakes: row.try_get("mistakes")?,
    })
}

pub(super) async fn write_career(
    db: &mut SqliteConnection,
    player: PlayerKey,
    career: &Career,
) -> Result<()> {
    sqlx::query("REPLACE INTO careers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .bind(player)
        .bind(career.games)
        .bind(career.wins)
        .bind(career.streak)
        .bind(career.best_streak)
        .bind(career.opponents)
        .bind(career.days)
        .bind(career.last_day)
        .bind(career.rule_sets_won)
        .bind(career.run.map(|(level, _)| level.id()))
        .bind(career.run.map_or(0, |(_, run)| run))
        .bind(career.analysed)
        .bind(career.mistakes)
        .execute(db)
        .await?;
    Ok(())
}
