//! The tables of practice: a person's puzzle rating and present puzzle, and the positions that wait for them.

use sqlx::sqlite::SqliteRow;
use sqlx::{Result, Row};

use crate::base::{Db, PlayerKey, invalid_column, readable};
use crate::features::honours::Rating;
use crate::features::puzzles::policy::{Drill, Exercise, Origin};
use crate::rules::Choice;

impl sqlx::FromRow<'_, SqliteRow> for Origin {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        match (row.try_get("origin")?, row.try_get("game")?) {
            ("fresh", _) => Ok(Self::Fresh),
            ("mistake", Some(game)) => Ok(Self::Mistake(game)),
            ("missed", _) => Ok(Self::Missed),
            _ => Err(invalid_column("origin")),
        }
    }
}

pub async fn puzzle_rating(db: &mut Db, player: PlayerKey) -> Result<Option<Rating>> {
    sql_as!("SELECT * FROM solvers WHERE player = ?", player).fetch_optional(db).await
}

/// Returns `None` for a damaged row too, so that the next exercise can replace it.
pub async fn exercise(db: &mut Db, player: PlayerKey) -> Result<Option<Exercise>> {
    Ok(readable(&sql!("SELECT * FROM solvers WHERE player = ?", player).fetch_all(db).await?).pop())
}

pub async fn write_exercise(db: &mut Db, player: PlayerKey, exercise: &Exercise) -> Result<()> {
    let Exercise { rating: Rating { value, deviation, volatility }, ticket, puzzle, origin, answer, gain } =
        exercise;
    let write = "REPLACE INTO solvers (player, value, deviation, volatility, ticket, puzzle, origin, game, answer, gain)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let query = sql!(
        write,
        player,
        value,
        deviation,
        volatility,
        ticket,
        puzzle,
        origin.to_string(),
        origin.game(),
        answer,
        gain
    );
    query.execute(db).await.map(drop)
}

/// Returns the player's drills, the costliest first.
pub async fn drills(db: &mut Db, player: PlayerKey) -> Result<Vec<Drill>> {
    Ok(readable(
        &sql!("SELECT * FROM drills WHERE player = ? ORDER BY cost DESC", player).fetch_all(db).await?,
    ))
}

/// Adds a drill, and keeps only the `most` costliest of its origin.
pub async fn add_drill(db: &mut Db, player: PlayerKey, drill: Drill, most: u32) -> Result<()> {
    let Drill { choice, pieces, origin, cost, due_at } = drill;
    let write = "REPLACE INTO drills (player, position, pieces, origin, game, cost, due_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7);
         DELETE FROM drills WHERE player = ?1 AND position IN (
             SELECT position FROM drills WHERE player = ?1 AND origin = ?4 ORDER BY cost DESC LIMIT -1 OFFSET ?8)";
    sql!(write, player, choice, pieces, origin.to_string(), origin.game(), cost, due_at, most)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete_drill(db: &mut Db, player: PlayerKey, choice: Choice) -> Result<()> {
    sql!("DELETE FROM drills WHERE player = ? AND position = ?", player, choice).execute(db).await.map(drop)
}

pub async fn delete_practice(db: &mut Db, player: PlayerKey) -> Result<()> {
    sql!("DELETE FROM solvers WHERE player = ?1; DELETE FROM drills WHERE player = ?1", player)
        .execute(db)
        .await
        .map(drop)
}
