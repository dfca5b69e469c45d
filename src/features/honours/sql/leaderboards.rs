//! The table `standings`, which has a row for each player on each of a server's leaderboards.

use sqlx::Result;

use crate::base::{Db, Month, PAGE_SIZE, Page, PlayerKey, ServerId, readable};
use crate::features::honours::policy::{Candidate, Leaderboard, Ranked, Ranking, ScoreChange, Table};
use crate::features::{people, servers};
use crate::game::Time;

/// Builds a query for [`Ranked`] rows on board `?2` of server `?1`, played since `?3`. The caller fills in the ranks.
macro_rules! select_ranked {
    ($standings:literal) => {
        concat!(
            "SELECT s.score, ifnull(r.wins, 0) AS wins, ifnull(r.losses, 0) AS losses, ",
            people::person_sql!("s.player"),
            " AS person FROM (SELECT player, score FROM standings WHERE server = ?1 AND board = ?2 AND hidden = 0
                AND played_at >= ?3 ",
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
pub async fn leaderboard(db: &mut Db, table: Table, wanted: i64) -> Result<Leaderboard> {
    let page = Page::nearest(wanted, count_above(db, table, i64::MIN).await?, PAGE_SIZE);
    let read = select_ranked!("ORDER BY score DESC, player LIMIT ?4 OFFSET ?5");
    let query = sql_as!(
        read,
        table.server,
        board(table.ranking, table.month),
        table.listing_since(),
        PAGE_SIZE,
        page.skipped()
    );
    let found: Vec<Ranked> = query.fetch_all(&mut *db).await?;
    let mut rows: Vec<Ranked> = Vec::with_capacity(found.len());
    for (row, place) in found.into_iter().zip(page.skipped() + 1..) {
        let rank = match rows.last() {
            None => count_above(db, table, row.score).await? + 1,
            Some(above) if above.score == row.score => above.rank,
            Some(_) => place,
        };
        rows.push(Ranked { rank, ..row });
    }
    Ok(Leaderboard { page, rows })
}

/// Returns the player's row, or `None` if they are not on the board or are hidden from it.
pub async fn ranked(db: &mut Db, table: Table, player: PlayerKey) -> Result<Option<Ranked>> {
    let read = select_ranked!("AND player = ?4");
    let query = sql_as!(read, table.server, board(table.ranking, table.month), table.listing_since(), player);
    let Some(row @ Ranked { .. }) = query.fetch_optional(&mut *db).await? else { return Ok(None) };
    Ok(Some(Ranked { rank: count_above(db, table, row.score).await? + 1, ..row }))
}

async fn count_above(db: &mut Db, table: Table, score: i64) -> Result<u32> {
    let read = "SELECT count(*) FROM standings WHERE server = ? AND board = ? AND hidden = 0 AND played_at >= ? AND score > ?";
    sql_scalar!(read, table.server, board(table.ranking, table.month), table.listing_since(), score)
        .fetch_one(db)
        .await
}

/// The server, board and score of each of the player's rows.
pub async fn standings_of(db: &mut Db, player: PlayerKey) -> Result<Vec<(ServerId, String, i64)>> {
    sql_as!("SELECT server, board, score FROM standings WHERE player = ?", player).fetch_all(db).await
}

/// How many members have a rating in the server, hidden ones included.
pub async fn count_rated(db: &mut Db, server: ServerId) -> Result<u32> {
    sql_scalar!("SELECT count(*) FROM standings WHERE server = ? AND board = 'rating'", server)
        .fetch_one(db)
        .await
}

/// Everyone with a rated win in the month.
pub async fn wins_in(db: &mut Db, server: ServerId, month: Month) -> Result<Vec<Candidate>> {
    let read =
        "SELECT player, score AS wins, hidden AS is_unlisted FROM standings WHERE server = ? AND board = ?";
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
                "INSERT INTO standings (player, server, board, score, hidden, played_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET played_at = ?6, score = ",
                $score
            )
        };
    }
    let (write, value) = match change {
        ScoreChange::To(value) => (upsert!("?4"), value),
        ScoreChange::Add(value) => (upsert!("score + ?4"), value),
    };
    let is_hidden = servers::is_unlisted(db, server, player).await?;
    sql!(write, player, server, board(ranking, Month::of(at)), value, is_hidden, at)
        .execute(db)
        .await
        .map(drop)
}

/// `standings` keeps its own copy of who is hidden or barred, so that a page can be read from its index alone.
pub async fn update_listing(db: &mut Db, server: ServerId, player: PlayerKey) -> Result<()> {
    let hidden = servers::is_unlisted(db, server, player).await?;
    sql!("UPDATE standings SET hidden = ? WHERE player = ? AND server = ?", hidden, player, server)
        .execute(db)
        .await
        .map(drop)
}

/// Deletes a rating that no longer rests on any game.
pub async fn delete_rating_if_empty(db: &mut Db, player: PlayerKey, server: ServerId) -> Result<()> {
    let write = "DELETE FROM ratings WHERE player = ?1 AND server = ?2 AND wins + losses = 0;
        DELETE FROM standings WHERE player = ?1 AND server = ?2 AND board = 'rating' AND changes() > 0";
    sql!(write, player, server).execute(db).await.map(drop)
}

/// Takes the player off every board but those of ratings and dailies, and of medals if they are to `stay` there.
pub async fn delete_standings_from_games(db: &mut Db, player: PlayerKey, stay: bool) -> Result<()> {
    let write = "DELETE FROM standings
        WHERE player = ? AND board != 'rating' AND board NOT LIKE 'daily-%' AND NOT (board = 'medals' AND ?)";
    sql!(write, player, stay).execute(db).await.map(drop)
}

pub async fn recount_medal_standings(db: &mut Db, player: PlayerKey) -> Result<()> {
    let write = "UPDATE standings SET score = (SELECT count(*) FROM medals WHERE player = ?1) WHERE player = ?1 AND board = 'medals'";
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
