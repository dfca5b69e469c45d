//! A person's puzzle rating, their present puzzle, and the positions that wait for them.

use serde_json::json;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{self, required};
use super::connection::{Connection, Rows, Writer};
use super::error::{Error, Result};
use super::positions::{StoredPuzzle, read_choice, write_choice};
use crate::domain::{Drill, Exercise, GameNumber, Origin, PlayerKey};
use crate::honours::Rating;
use crate::rules::{Choice, House};

impl<C: Connection> Rows<C> {
    pub(crate) async fn puzzle_rating(&mut self, player: PlayerKey) -> Result<Option<Rating>> {
        self.solver(player).await?.as_ref().map(columns::rating).transpose()
    }

    /// One that cannot be read counts as none, so that the next can take its place.
    pub(crate) async fn exercise(&mut self, player: PlayerKey) -> Result<Option<Exercise>> {
        Ok(self.solver(player).await?.and_then(|row| read_exercise(&row).ok()))
    }

    /// Those that can be read, the costliest first.
    pub(crate) async fn drills(&mut self, player: PlayerKey) -> Result<Vec<Drill>> {
        let query = sqlx::query("SELECT * FROM drills WHERE player = ? ORDER BY cost DESC").bind(player);
        Ok(query.fetch_all(self.db()).await?.iter().filter_map(|row| read_drill(row).ok()).collect())
    }

    async fn solver(&mut self, player: PlayerKey) -> Result<Option<SqliteRow>> {
        Ok(sqlx::query("SELECT * FROM solvers WHERE player = ?")
            .bind(player)
            .fetch_optional(self.db())
            .await?)
    }
}

impl Writer {
    pub(crate) async fn write_exercise(&mut self, player: PlayerKey, exercise: &Exercise) -> Result<()> {
        let (origin, game) = origin_columns(exercise.origin);
        sqlx::query(
            "REPLACE INTO solvers (player, value, deviation, volatility, ticket, puzzle, origin, game, answer, gain)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(player)
        .bind(exercise.rating.value)
        .bind(exercise.rating.deviation)
        .bind(exercise.rating.volatility)
        .bind(exercise.ticket)
        .bind(json!(StoredPuzzle::of(&exercise.puzzle)).to_string())
        .bind(origin)
        .bind(game)
        .bind(exercise.answer.map(House::number))
        .bind(exercise.gain)
        .execute(self.db())
        .await?;
        Ok(())
    }

    /// Of each origin, only the `most` costliest stay.
    pub(crate) async fn add_drill(&mut self, player: PlayerKey, drill: Drill, most: u32) -> Result<()> {
        let (origin, game) = origin_columns(drill.origin);
        sqlx::query(
            "REPLACE INTO drills (player, position, pieces, origin, game, cost, due_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7);
             DELETE FROM drills WHERE player = ?1 AND position IN (
                 SELECT position FROM drills WHERE player = ?1 AND origin = ?4 ORDER BY cost DESC LIMIT -1 OFFSET ?8)",
        )
        .bind(player)
        .bind(write_choice(drill.choice))
        .bind(drill.pieces)
        .bind(origin)
        .bind(game)
        .bind(drill.cost)
        .bind(drill.due)
        .bind(most)
        .execute(self.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn delete_drill(&mut self, player: PlayerKey, choice: Choice) -> Result<()> {
        let query = sqlx::query("DELETE FROM drills WHERE player = ? AND position = ?");
        query.bind(player).bind(write_choice(choice)).execute(self.db()).await?;
        Ok(())
    }
}

const fn origin_columns(origin: Origin) -> (&'static str, Option<GameNumber>) {
    match origin {
        Origin::Fresh => ("fresh", None),
        Origin::Mistake(game) => ("mistake", Some(game)),
        Origin::Missed => ("missed", None),
    }
}

fn read_origin(row: &SqliteRow) -> Result<Origin> {
    match (row.try_get("origin")?, row.try_get("game")?) {
        ("fresh", _) => Ok(Origin::Fresh),
        ("mistake", Some(game)) => Ok(Origin::Mistake(game)),
        ("missed", _) => Ok(Origin::Missed),
        _ => Err(Error::Nonsense("origin")),
    }
}

fn read_exercise(row: &SqliteRow) -> Result<Exercise> {
    Ok(Exercise {
        rating: columns::rating(row)?,
        ticket: row.try_get("ticket")?,
        puzzle: required(row, "puzzle", |json| serde_json::from_str::<StoredPuzzle>(json).ok()?.read())?,
        origin: read_origin(row)?,
        answer: row.try_get::<Option<u8>, _>("answer")?.and_then(House::new),
        gain: row.try_get("gain")?,
    })
}

fn read_drill(row: &SqliteRow) -> Result<Drill> {
    Ok(Drill {
        choice: required(row, "position", read_choice)?,
        pieces: row.try_get("pieces")?,
        origin: read_origin(row)?,
        cost: row.try_get("cost")?,
        due: row.try_get("due_at")?,
    })
}
