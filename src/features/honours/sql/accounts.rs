//! A player's career, scores, ratings and medals.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{self, by_name, optional};
use super::connection::{Connection, Rows};
use super::error::Result;
use crate::domain::{Awards, GameNumber, Ledger, PlayerKey, Score, ServerId, Standing};
use crate::honours::{Career, MEDALS, Medal};

impl<C: Connection> Rows<C> {
    pub async fn career(&mut self, player: PlayerKey) -> Result<Career> {
        let query = sqlx::query("SELECT * FROM careers WHERE player = ?").bind(player);
        query.fetch_optional(self.db()).await?.as_ref().map_or(Ok(Career::default()), read_career)
    }

    pub async fn standing(&mut self, player: PlayerKey, server: ServerId) -> Result<Option<Standing>> {
        let query = sqlx::query("SELECT * FROM ratings WHERE player = ? AND server = ?");
        query
            .bind(player)
            .bind(server)
            .fetch_optional(self.db())
            .await?
            .as_ref()
            .map(read_standing)
            .transpose()
    }

    /// The player's standing in every server where they have one.
    pub(crate) async fn standings(&mut self, player: PlayerKey) -> Result<Vec<(ServerId, Standing)>> {
        let rows =
            sqlx::query("SELECT * FROM ratings WHERE player = ?").bind(player).fetch_all(self.db()).await?;
        rows.iter().map(|row| Ok((row.try_get("server")?, read_standing(row)?))).collect()
    }

    /// The rating before the player's latest rated `games`, and after each of them.
    pub(crate) async fn rating_curve(
        &mut self,
        player: PlayerKey,
        server: ServerId,
        games: u32,
    ) -> Result<Vec<f64>> {
        let query = sqlx::query(
            "SELECT rating_before, rating_after FROM seats INDEXED BY rated_seats
             WHERE player = ? AND server = ? AND rating_after IS NOT NULL ORDER BY nth DESC LIMIT ?",
        );
        let rows = query.bind(player).bind(server).bind(games).fetch_all(self.db()).await?;
        let start = rows.last().map(|row| row.try_get("rating_before"));
        let afters = rows.iter().rev().map(|row| row.try_get("rating_after"));
        Ok(start.into_iter().chain(afters).collect::<Result<_, _>>()?)
    }

    /// Wins and losses in a rule set against people, or against a level of the computer, by its id.
    pub(crate) async fn score(&mut self, player: PlayerKey, kind: &str) -> Result<Score> {
        let query = sqlx::query("SELECT wins, losses FROM scores WHERE player = ? AND kind = ?");
        let row = query.bind(player).bind(kind).fetch_optional(self.db()).await?;
        row.as_ref().map_or(Ok(Score::default()), columns::score)
    }

    pub(crate) async fn score_against(&mut self, player: PlayerKey, opponent: PlayerKey) -> Result<Score> {
        let query = sqlx::query("SELECT wins, losses FROM rivalries WHERE player = ? AND opponent = ?");
        let row = query.bind(player).bind(opponent).fetch_optional(self.db()).await?;
        row.as_ref().map_or(Ok(Score::default()), columns::score)
    }

    pub async fn medals(&mut self, player: PlayerKey) -> Result<Vec<&'static Medal>> {
        let query = sqlx::query_scalar("SELECT medal FROM medals WHERE player = ?").bind(player);
        Ok(in_cabinet_order(&query.fetch_all(self.db()).await?))
    }

    pub(crate) async fn awards(&mut self, player: PlayerKey, game: GameNumber) -> Result<Awards> {
        let query = sqlx::query_scalar("SELECT medal FROM medals WHERE player = ? AND game = ?");
        let medals = in_cabinet_order(&query.bind(player).bind(game).fetch_all(self.db()).await?);
        let query = sqlx::query(
            "SELECT CAST(round(rating_before) AS INTEGER) AS before, CAST(round(rating_after) AS INTEGER) AS after
             FROM seats WHERE player = ? AND game = ? AND rating_after IS NOT NULL",
        );
        let rating = match query.bind(player).bind(game).fetch_optional(self.db()).await? {
            Some(row) => Some((row.try_get("before")?, row.try_get("after")?)),
            None => None,
        };
        Ok(Awards { rating, medals })
    }

    pub(crate) async fn ledger(
        &mut self,
        player: PlayerKey,
        opponent: Option<PlayerKey>,
        server: Option<ServerId>,
    ) -> Result<Ledger> {
        let met = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM rivalries WHERE player = ? AND opponent = ? AND earned)",
        );
        Ok(Ledger {
            has_met_opponent: met.bind(player).bind(opponent).fetch_one(self.db()).await?,
            career: self.career(player).await?,
            medals: self.medals(player).await?,
            standing: match server {
                Some(server) => self.standing(player, server).await?.unwrap_or_default(),
                None => Standing::default(),
            },
        })
    }
}

fn in_cabinet_order(ids: &[String]) -> Vec<&'static Medal> {
    MEDALS.iter().filter(|medal| ids.iter().any(|id| id == medal.id)).collect()
}

fn read_standing(row: &SqliteRow) -> Result<Standing> {
    Ok(Standing { rating: columns::rating(row)?, score: columns::score(row)? })
}

fn read_career(row: &SqliteRow) -> Result<Career> {
    Ok(Career {
        games: row.try_get("games")?,
        wins: row.try_get("wins")?,
        streak: row.try_get("streak")?,
        best_streak: row.try_get("best_streak")?,
        opponents: row.try_get("opponents")?,
        days: row.try_get("days")?,
        last_day: row.try_get("last_day")?,
        rule_sets_won: row.try_get("rule_sets_won")?,
        run: optional(row, "run_level", by_name)?.zip(Some(row.try_get("run")?)),
        analysed: row.try_get("analysed")?,
        mistakes: row.try_get("mistakes")?,
        dailies: row.try_get("dailies")?,
        perfect_dailies: row.try_get("perfect_dailies")?,
        best_daily_streak: row.try_get("best_daily_streak")?,
        puzzles_solved: row.try_get("puzzles_solved")?,
    })
}
