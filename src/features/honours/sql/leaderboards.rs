//! The table `standings`, which has a row for each player on each of a server's leaderboards.

use sqlx::Result;

use crate::base::{Db, Month, PAGE_SIZE, Page, PlayerKey, ServerId, readable};
use crate::features::honours::policy::{Leaderboard, Ranked, Ranking, ScoreChange};
use crate::features::{people, servers};
use crate::game::Time;

/// Builds a query for [`Ranked`] rows on board `?2` of server `?1`. The caller fills in the ranks.
macro_rules! select_ranked {
    ($standings:literal) => {
        concat!(
            "SELECT s.score, ifnull(r.wins, 0) AS wins, ifnull(r.losses, 0) AS losses, ",
            people::person_sql!("s.player"),
            " AS person FROM (SELECT player, score FROM standings WHERE server = ?1 AND board = ?2 AND hidden = 0 ",
            $standings,
            ") s LEFT JOIN ratings r ON r.player = s.player AND r.server = ?1 ORDER BY s.score DESC, s.player"
        )
    };
}

/// Returns the value of the column `board`. A monthly ranking has a board for each month.
fn board(ranking: Ranking, month: Month) -> String {
    match ranking {
        Ranking::Month => month.number().to_string(),
        Ranking::Daily => format!("daily-{}", month.number()),
        _ => ranking.to_string(),
    }
}

/// Ties share a rank, and among them whoever has been known to the bot longer comes first.
pub async fn leaderboard(
    db: &mut Db,
    server: ServerId,
    ranking: Ranking,
    month: Month,
    wanted: i64,
) -> Result<Leaderboard> {
    let board = board(ranking, month);
    let page = Page::nearest(wanted, count_above(db, server, &board, i64::MIN).await?, PAGE_SIZE);
    let read = select_ranked!("ORDER BY score DESC, player LIMIT ?3 OFFSET ?4");
    let found: Vec<Ranked> =
        sql_as!(read, server, &board, PAGE_SIZE, page.skipped()).fetch_all(&mut *db).await?;
    let mut rows: Vec<Ranked> = Vec::with_capacity(found.len());
    for (row, place) in found.into_iter().zip(page.skipped() + 1..) {
        let rank = match rows.last() {
            None => count_above(db, server, &board, row.score).await? + 1,
            Some(above) if above.score == row.score => above.rank,
            Some(_) => place,
        };
        rows.push(Ranked { rank, ..row });
    }
    Ok(Leaderboard { page, rows })
}

/// Returns the player's row, or `None` if they are not on the board or are hidden from it.
pub async fn ranked(
    db: &mut Db,
    server: ServerId,
    ranking: Ranking,
    month: Month,
    player: PlayerKey,
) -> Result<Option<Ranked>> {
    let board = board(ranking, month);
    let found: Option<Ranked> =
        sql_as!(select_ranked!("AND player = ?3"), server, &board, player).fetch_optional(&mut *db).await?;
    let Some(row) = found else { return Ok(None) };
    Ok(Some(Ranked { rank: count_above(db, server, &board, row.score).await? + 1, ..row }))
}

async fn count_above(db: &mut Db, server: ServerId, board: &str, score: i64) -> Result<u32> {
    let read = "SELECT count(*) FROM standings WHERE server = ? AND board = ? AND hidden = 0 AND score > ?";
    sql_scalar!(read, server, board, score).fetch_one(db).await
}

/// How many members have a rating in the server, hidden ones included.
pub async fn count_rated(db: &mut Db, server: ServerId) -> Result<u32> {
    sql_scalar!("SELECT count(*) FROM standings WHERE server = ? AND board = 'rating'", server)
        .fetch_one(db)
        .await
}

/// Each player's rated wins in the month, and whether they are hidden.
pub async fn wins_in(db: &mut Db, server: ServerId, month: Month) -> Result<Vec<(PlayerKey, u32, bool)>> {
    let read = "SELECT player, score, hidden FROM standings WHERE server = ? AND board = ?";
    sql_as!(read, server, board(Ranking::Month, month)).fetch_all(db).await
}

/// Lists the server and month of every monthly board of wins strictly between `after` (a month's number) and
/// `before`.
pub async fn monthly_boards(db: &mut Db, after: i64, before: Month) -> Result<Vec<(ServerId, Month)>> {
    let read = "SELECT DISTINCT server, CAST(board AS INTEGER) FROM standings
         WHERE CAST(board AS INTEGER) > ? AND CAST(board AS INTEGER) < ?";
    Ok(readable(&sql!(read, after, before).fetch_all(db).await?))
}

pub async fn change_score(
    db: &mut Db,
    player: PlayerKey,
    server: ServerId,
    (ranking, change): (Ranking, ScoreChange),
    at: Time,
) -> Result<()> {
    macro_rules! upsert {
        ($score:literal) => {
            concat!(
                "INSERT INTO standings (player, server, board, score, hidden) VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET score = ",
                $score
            )
        };
    }
    let (write, value) = match change {
        ScoreChange::To(value) => (upsert!("?4"), value),
        ScoreChange::AtLeast(value) => (upsert!("max(score, ?4)"), value),
        ScoreChange::AtMost(value) => (upsert!("min(score, ?4)"), value),
        ScoreChange::Add(value) => (upsert!("score + ?4"), value),
    };
    let is_hidden = servers::is_hidden(db, server, player).await?;
    sql!(write, player, server, board(ranking, Month::of(at)), value, is_hidden).execute(db).await.map(drop)
}

/// `standings` keeps its own copy of who is hidden, so that a page can be read from its index alone.
pub async fn hide_standings(db: &mut Db, server: ServerId, player: PlayerKey, hidden: bool) -> Result<()> {
    sql!("UPDATE standings SET hidden = ? WHERE player = ? AND server = ?", hidden, player, server)
        .execute(db)
        .await
        .map(drop)
}

/// Takes the player off the boards on which they have nothing left.
pub async fn remove_empty_standings(db: &mut Db, player: PlayerKey) -> Result<()> {
    let write = "DELETE FROM ratings WHERE player = ?1 AND wins + losses = 0;
         DELETE FROM standings WHERE player = ?1 AND board NOT LIKE 'daily-%' AND (
             score <= 0 OR board = 'rating' AND server NOT IN (SELECT server FROM ratings WHERE player = ?1))";
    sql!(write, player).execute(db).await.map(drop)
}

pub async fn reset_ratings(db: &mut Db, server: ServerId) -> Result<()> {
    let write = "DELETE FROM ratings WHERE server = ?1
         AND player IN (SELECT player FROM standings WHERE server = ?1 AND board = 'rating');
         DELETE FROM standings WHERE server = ?1 AND board = 'rating'";
    sql!(write, server).execute(db).await.map(drop)
}

/// Deletes the server's ratings, leaderboards and trophies. Careers and medals belong to their players.
pub async fn delete_honours_in(db: &mut Db, server: ServerId) -> Result<()> {
    let write = "DELETE FROM ratings WHERE server = ?1;
         DELETE FROM standings WHERE server = ?1;
         DELETE FROM trophies WHERE server = ?1";
    sql!(write, server).execute(db).await.map(drop)
}
