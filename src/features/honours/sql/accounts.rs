//! The tables of a player's career, scores, rivalries, ratings and medals.

use sqlx::types::Json;
use sqlx::{FromRow as _, Result, Row};

use crate::base::{Db, GameNumber, PlayerKey, ServerId};
use crate::engine::Level;
use crate::features::honours::policy::{
    Career, GameResult, MEDALS, Medal, Occasion, Rating, Recount, Score, ServerRating,
};

pub async fn career(db: &mut Db, player: PlayerKey) -> Result<Career> {
    let Some(row) = sql!("SELECT * FROM careers WHERE player = ?", player).fetch_optional(db).await? else {
        return Ok(Career::default());
    };
    let run = row.try_get::<Option<Level>, _>("run_level")?.zip(Some(row.try_get("run")?));
    let computer_rating = match row.try_get("computer_value")? {
        Some(value) => Some(Rating {
            value,
            deviation: row.try_get("computer_deviation")?,
            volatility: row.try_get("computer_volatility")?,
        }),
        None => None,
    };
    Ok(Career { run, computer_rating, ..Career::from_row(&row)? })
}

pub async fn write_career(db: &mut Db, player: PlayerKey, career: &Career) -> Result<()> {
    let ((run_level, run), rating) = (career.run.unzip(), career.computer_rating);
    let query = sql!(
        "REPLACE INTO careers (player, games, wins, streak, best_streak, opponents, days, last_day, rule_sets_won,
             run_level, run, analysed, mistakes, dailies, perfect_dailies, best_daily_streak, puzzles_solved,
             computer_value, computer_deviation, computer_volatility)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        player, career.games, career.wins, career.streak, career.best_streak, career.opponents, career.days,
        career.last_day, career.rule_sets_won, run_level, run.unwrap_or(0), career.analysed, career.mistakes,
        career.dailies, career.perfect_dailies, career.best_daily_streak, career.puzzles_solved,
        rating.map(|it| it.value), rating.map(|it| it.deviation), rating.map(|it| it.volatility),
    );
    query.execute(db).await.map(drop)
}

pub async fn server_rating(db: &mut Db, player: PlayerKey, server: ServerId) -> Result<Option<ServerRating>> {
    sql_as!("SELECT * FROM ratings WHERE player = ? AND server = ?", player, server).fetch_optional(db).await
}

/// The player's rating in every server where they have one.
pub async fn server_ratings(db: &mut Db, player: PlayerKey) -> Result<Vec<(ServerId, ServerRating)>> {
    let rows = sql!("SELECT * FROM ratings WHERE player = ?", player).fetch_all(db).await?;
    rows.iter().map(|row| Ok((row.try_get("server")?, ServerRating::from_row(row)?))).collect()
}

pub async fn write_server_rating(
    db: &mut Db,
    player: PlayerKey,
    server: ServerId,
    rated: ServerRating,
) -> Result<()> {
    let ServerRating { rating: Rating { value, deviation, volatility }, score: Score { wins, losses } } =
        rated;
    let write = "REPLACE INTO ratings (player, server, value, deviation, volatility, wins, losses) VALUES (?, ?, ?, ?, ?, ?, ?)";
    sql!(write, player, server, value, deviation, volatility, wins, losses).execute(db).await.map(drop)
}

/// Returns the player's wins and losses in one `kind` of game. `kind` is the id of a rule set or of a
/// computer level.
pub async fn score(db: &mut Db, player: PlayerKey, kind: &str) -> Result<Score> {
    let read = "SELECT wins, losses FROM scores WHERE player = ? AND kind = ?";
    Ok(sql_as!(read, player, kind).fetch_optional(db).await?.unwrap_or_default())
}

pub async fn score_against(db: &mut Db, player: PlayerKey, opponent: PlayerKey) -> Result<Score> {
    let read = "SELECT wins, losses FROM rivalries WHERE player = ? AND opponent = ?";
    Ok(sql_as!(read, player, opponent).fetch_optional(db).await?.unwrap_or_default())
}

/// Whether this opponent is already counted in the player's career.
pub async fn has_met(db: &mut Db, player: PlayerKey, opponent: Option<PlayerKey>) -> Result<bool> {
    let read = "SELECT EXISTS (SELECT 1 FROM rivalries WHERE player = ? AND opponent = ? AND earned)";
    sql_scalar!(read, player, opponent).fetch_one(db).await
}

pub async fn add_result(
    db: &mut Db,
    player: PlayerKey,
    GameResult { won, kind, opponent, earns }: GameResult,
) -> Result<()> {
    let write = "INSERT INTO scores (player, kind, wins, losses) VALUES (?1, ?3, ?2, NOT ?2)
         ON CONFLICT DO UPDATE SET wins = wins + ?2, losses = losses + (NOT ?2);
         INSERT INTO rivalries (player, opponent, wins, losses, earned) SELECT ?1, ?4, ?2, NOT ?2, ?5 WHERE ?4 IS NOT NULL
         ON CONFLICT DO UPDATE SET wins = wins + ?2, losses = losses + (NOT ?2), earned = earned OR ?5";
    sql!(write, player, won, kind, opponent, earns).execute(db).await.map(drop)
}

/// Replaces the player's scores and rivalries.
pub async fn replace_results(db: &mut Db, player: PlayerKey, recount: &Recount) -> Result<()> {
    let scores: Vec<_> =
        recount.scores.iter().map(|(kind, score)| (kind, score.wins, score.losses)).collect();
    let rivalries: Vec<_> = recount
        .rivalries
        .iter()
        .map(|(opponent, (score, earned))| (opponent, score.wins, score.losses, earned))
        .collect();
    let write = "DELETE FROM scores WHERE player = ?1;
        DELETE FROM rivalries WHERE player = ?1;
        INSERT INTO scores (player, kind, wins, losses) SELECT ?1, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?2);
        INSERT INTO rivalries (player, opponent, wins, losses, earned)
        SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?3)";
    sql!(write, player, Json(scores), Json(rivalries)).execute(db).await.map(drop)
}

/// The player's wins and losses against each opponent.
pub async fn rivalries(db: &mut Db, player: PlayerKey) -> Result<Vec<Score>> {
    sql_as!("SELECT wins, losses FROM rivalries WHERE player = ?", player).fetch_all(db).await
}

/// Each of the player's medals, with the game that earned it, if one did.
pub async fn medals_with_games(
    db: &mut Db,
    player: PlayerKey,
) -> Result<Vec<(&'static Medal, Option<GameNumber>)>> {
    let rows: Vec<(String, _)> =
        sql_as!("SELECT medal, game FROM medals WHERE player = ?", player).fetch_all(db).await?;
    Ok(rows
        .into_iter()
        .filter_map(|(id, game)| Some((MEDALS.iter().find(|medal| medal.id == id)?, game)))
        .collect())
}

/// All of the player's medals, or those that one game earned, in the order of the cabinet.
pub async fn medals_of(
    db: &mut Db,
    player: PlayerKey,
    game: Option<GameNumber>,
) -> Result<Vec<&'static Medal>> {
    let read = "SELECT medal FROM medals WHERE player = ?1 AND (?2 IS NULL OR game = ?2)";
    let ids: Vec<String> = sql_scalar!(read, player, game).fetch_all(db).await?;
    Ok(MEDALS.iter().filter(|medal| ids.iter().any(|id| id == medal.id)).collect())
}

/// Medals are the player's own, so each counts on the leaderboard of every server.
pub async fn add_medal(
    db: &mut Db,
    Occasion { player, game, at, .. }: Occasion,
    medal: &Medal,
) -> Result<()> {
    let write = "INSERT INTO medals (player, medal, game, earned_at) VALUES (?1, ?2, ?3, ?4);
         UPDATE standings SET score = score + 1 WHERE player = ?1 AND board = 'medals'";
    sql!(write, player, medal.id, game, at).execute(db).await.map(drop)
}

pub async fn delete_medal(db: &mut Db, player: PlayerKey, medal: &Medal) -> Result<()> {
    sql!("DELETE FROM medals WHERE player = ? AND medal = ?", player, medal.id).execute(db).await.map(drop)
}

/// Deletes all of the player's honours except their rivalries, which may be too many for one transaction.
pub async fn delete_honours(db: &mut Db, player: PlayerKey) -> Result<()> {
    let write = "DELETE FROM careers WHERE player = ?1;
         DELETE FROM scores WHERE player = ?1;
         DELETE FROM medals WHERE player = ?1;
         DELETE FROM ratings WHERE player = ?1;
         DELETE FROM standings WHERE player = ?1;
         DELETE FROM trophies WHERE player = ?1";
    sql!(write, player).execute(db).await.map(drop)
}

/// Deletes up to `most` of an erased player's rivalries, and returns whether any are left. Each rival's count
/// of opponents drops by one, so that the player is not counted twice if they come back.
pub async fn purge_rivalries(db: &mut Db, player: PlayerKey, most: u32) -> Result<bool> {
    let write = "UPDATE careers SET opponents = max(opponents - 1, 0) WHERE player IN (
             SELECT opponent FROM (SELECT * FROM rivalries WHERE player = ?1 ORDER BY opponent LIMIT ?2) WHERE earned);
         DELETE FROM rivalries WHERE opponent = ?1 AND player IN (
             SELECT opponent FROM rivalries WHERE player = ?1 ORDER BY opponent LIMIT ?2);
         DELETE FROM rivalries WHERE player = ?1 AND opponent IN (
             SELECT opponent FROM rivalries WHERE player = ?1 ORDER BY opponent LIMIT ?2)";
    sql!(write, player, most).execute(&mut *db).await?;
    sql_scalar!("SELECT EXISTS (SELECT 1 FROM rivalries WHERE player = ?)", player).fetch_one(db).await
}
