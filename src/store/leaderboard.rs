//! A server's rankings.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::people::read_person;
use super::{Person, PlayerKey, Result, Score, ServerId, Store};
use crate::engine::Level;
use crate::game::Time;

pub const PAGE_SIZE: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Rating,
    Wins,
    Month,
    Medals,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    /// Counted from 1, and always a page that exists.
    pub page: u32,
    pub pages: u32,
    pub rows: Vec<Ranked>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    /// One more than the number of players with a higher score.
    pub rank: u32,
    pub person: Person,
    pub score: i64,
    pub rated: Score,
}

impl Ranking {
    pub const ALL: [Self; 5] = [Self::Rating, Self::Wins, Self::Month, Self::Medals, Self::Computer];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Rating => "rating",
            Self::Wins => "wins",
            Self::Month => "month",
            Self::Medals => "medals",
            Self::Computer => "computer",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ranking| ranking.id() == id)
    }

    /// The score on the `computer` board for having beaten `level`.
    pub const fn strength(level: Level) -> i64 {
        level as i64 + 1
    }

    /// Each month has a board of its own.
    fn board(self, now: Time) -> String {
        if self == Self::Month { now.month().to_string() } else { self.id().into() }
    }
}

/// The page nearest to `wanted` among `items`, and how many pages there are.
pub(super) fn nearest_page(wanted: i64, items: u32) -> (u32, u32) {
    let pages = items.div_ceil(PAGE_SIZE).max(1);
    (wanted.clamp(1, pages.into()) as u32, pages)
}

/// A query for the rows that [`read_ranked`] takes, from `s`, some of the standings of server `?1`.
macro_rules! select_ranked {
    ($standings:literal) => {
        concat!(
            "SELECT p.*, s.score, ifnull(r.wins, 0) AS wins, ifnull(r.losses, 0) AS losses FROM (",
            "SELECT player, score FROM standings WHERE server = ?1 AND board = ?2 AND hidden = 0 ",
            $standings,
            ") s JOIN people p USING (player) LEFT JOIN ratings r ON r.player = s.player AND r.server = ?1
             ORDER BY s.score DESC, s.player"
        )
    };
}

impl Store {
    /// Ties share a rank, and among them whoever has been known to the bot longer comes first.
    pub async fn leaderboard(
        &self,
        server: ServerId,
        ranking: Ranking,
        page: i64,
        now: Time,
    ) -> Result<Leaderboard> {
        let board = ranking.board(now);
        // One snapshot, so that a game ending meanwhile cannot put the ranks out of step.
        let mut db = self.readers.begin().await?;
        let (page, pages) = nearest_page(page, count_above(&mut db, server, &board, i64::MIN).await?);
        let skipped = (page - 1) * PAGE_SIZE;
        let query = sqlx::query(select_ranked!("ORDER BY score DESC, player LIMIT ?3 OFFSET ?4"));
        let found = query.bind(server).bind(&board).bind(PAGE_SIZE).bind(skipped).fetch_all(&mut *db).await?;
        let mut rows: Vec<Ranked> = Vec::with_capacity(found.len());
        for (row, place) in found.iter().zip(skipped + 1..) {
            let score = row.try_get("score")?;
            let rank = match rows.last() {
                None => count_above(&mut db, server, &board, score).await? + 1,
                Some(above) if above.score == score => above.rank,
                Some(_) => place,
            };
            rows.push(read_ranked(row, rank)?);
        }
        Ok(Leaderboard { page, pages, rows })
    }

    /// The player's own row, unless they are not on the board or are hidden from it.
    pub async fn ranked(
        &self,
        server: ServerId,
        ranking: Ranking,
        player: PlayerKey,
        now: Time,
    ) -> Result<Option<Ranked>> {
        let board = ranking.board(now);
        let mut db = self.readers.acquire().await?;
        let query = sqlx::query(select_ranked!("AND player = ?3")).bind(server).bind(&board).bind(player);
        let Some(row) = query.fetch_optional(&mut *db).await? else { return Ok(None) };
        let rank = count_above(&mut db, server, &board, row.try_get("score")?).await? + 1;
        read_ranked(&row, rank).map(Some)
    }
}

async fn count_above(db: &mut SqliteConnection, server: ServerId, board: &str, score: i64) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM standings WHERE server = ? AND board = ? AND hidden = 0 AND score > ?",
    );
    Ok(query.bind(server).bind(board).bind(score).fetch_one(db).await?)
}

fn read_ranked(row: &SqliteRow, rank: u32) -> Result<Ranked> {
    Ok(Ranked { rank, person: read_person(row)?, score: row.try_get("score")?, rated: Score::from_row(row)? })
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    To(i64),
    AtLeast(i64),
    AddOne,
}

pub(super) async fn change_score(
    db: &mut SqliteConnection,
    player: PlayerKey,
    server: ServerId,
    ranking: Ranking,
    now: Time,
    change: Change,
) -> Result<()> {
    macro_rules! upsert {
        ($score:literal) => {
            concat!(
                "INSERT INTO standings
                 VALUES (?1, ?2, ?3, ?4, EXISTS (SELECT 1 FROM hidden_members WHERE player = ?1 AND server = ?2))
                 ON CONFLICT DO UPDATE SET score = ",
                $score
            )
        };
    }
    let (sql, value) = match change {
        Change::To(value) => (upsert!("?4"), value),
        Change::AtLeast(value) => (upsert!("max(score, ?4)"), value),
        Change::AddOne => (upsert!("score + ?4"), 1),
    };
    sqlx::query(sql).bind(player).bind(server).bind(ranking.board(now)).bind(value).execute(db).await?;
    Ok(())
}
