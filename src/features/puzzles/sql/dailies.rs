//! The daily puzzles, people's runs through them, and the runs that count in a server.

use serde_json::json;
use sqlx::Row;

use super::columns::{by_name, required};
use super::connection::{Connection, Rows, Writer};
use super::error::{Error, Result};
use super::people::{join_person, person_columns, read_person};
use super::positions::StoredPuzzle;
use crate::domain::{ChannelId, Daily, Person, PlayerKey, Run, ServerId};
use crate::engine::{IN_A_SET, Puzzle};
use crate::rules::House;

/// A run without its puzzles.
#[derive(Debug)]
pub(crate) struct RunSummary {
    pub daily: Daily,
    pub answers: Vec<u8>,
    pub solved: Option<u32>,
}

impl<C: Connection> Rows<C> {
    pub(crate) async fn daily_set(&mut self, daily: Daily) -> Result<Option<[Puzzle; IN_A_SET]>> {
        let query = sqlx::query("SELECT puzzles FROM daily_sets WHERE day = ? AND rules = ?");
        let read = |json: &str| {
            let stored: Vec<StoredPuzzle> = serde_json::from_str(json).ok()?;
            stored.iter().map(StoredPuzzle::read).collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        let row = query.bind(daily.day).bind(daily.rules.id()).fetch_optional(self.db()).await?;
        row.map(|row| required(&row, "puzzles", read)).transpose()
    }

    pub(crate) async fn run(&mut self, player: PlayerKey, daily: Daily) -> Result<Option<Run>> {
        let query =
            sqlx::query_scalar("SELECT answers FROM daily_runs WHERE player = ? AND day = ? AND rules = ?");
        let found: Option<Vec<u8>> =
            query.bind(player).bind(daily.day).bind(daily.rules.id()).fetch_optional(self.db()).await?;
        let Some(answers) = found else { return Ok(None) };
        let answers =
            answers.into_iter().map(House::new).collect::<Option<_>>().ok_or(Error::Nonsense("answers"))?;
        let puzzles = self.daily_set(daily).await?.ok_or(Error::Nonsense("daily_sets"))?;
        Ok(Some(Run { daily, puzzles, answers }))
    }

    /// Latest first.
    pub(crate) async fn runs(&mut self, player: PlayerKey) -> Result<Vec<RunSummary>> {
        let query = sqlx::query("SELECT * FROM daily_runs WHERE player = ? ORDER BY day DESC").bind(player);
        let read = |row| {
            let daily = Daily { day: Row::try_get(row, "day")?, rules: required(row, "rules", by_name)? };
            Ok(RunSummary { daily, answers: row.try_get("answers")?, solved: row.try_get("solved")? })
        };
        query.fetch_all(self.db()).await?.iter().map(read).collect()
    }

    /// The days on which somebody in the server finished one, latest first.
    pub(crate) async fn server_days(&mut self, server: ServerId) -> Result<Vec<i64>> {
        let query = sqlx::query_scalar("SELECT day FROM daily_days WHERE server = ? ORDER BY day DESC");
        Ok(query.bind(server).fetch_all(self.db()).await?)
    }

    /// Who finished that day's daily in the server and is not hidden there, with their scores, the best first.
    pub(crate) async fn daily_entries(&mut self, server: ServerId, day: i64) -> Result<Vec<(Person, u32)>> {
        let query = sqlx::query(concat!(
            "SELECT solved, ",
            person_columns!("p"),
            " FROM daily_entries e",
            join_person!("p", "e.player"),
            "WHERE server = ?1 AND day = ?2
             AND NOT EXISTS (SELECT 1 FROM hidden_members WHERE player = e.player AND server = ?1)
             ORDER BY solved DESC, e.player"
        ));
        let mut entries = Vec::new();
        for row in query.bind(server).bind(day).fetch_all(self.db()).await? {
            entries.extend(read_person(&row, "p")?.zip(Some(row.try_get("solved")?)));
        }
        Ok(entries)
    }

    /// The days whose daily the player has finished, latest first.
    pub(crate) async fn daily_days(&mut self, player: PlayerKey) -> Result<Vec<i64>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT day FROM daily_runs WHERE player = ? AND solved IS NOT NULL ORDER BY day DESC",
        );
        Ok(query.bind(player).fetch_all(self.db()).await?)
    }
}

impl Writer {
    /// A set that is there already stays.
    pub(crate) async fn add_daily_set(&mut self, daily: Daily, puzzles: &[Puzzle]) -> Result<()> {
        let puzzles = json!(puzzles.iter().map(StoredPuzzle::of).collect::<Vec<_>>()).to_string();
        let query = sqlx::query("INSERT OR IGNORE INTO daily_sets (day, rules, puzzles) VALUES (?, ?, ?)");
        query.bind(daily.day).bind(daily.rules.id()).bind(puzzles).execute(self.db()).await?;
        Ok(())
    }

    pub(crate) async fn write_run(&mut self, player: PlayerKey, run: &Run) -> Result<()> {
        let answers: Vec<u8> = run.answers.iter().map(|house| house.number()).collect();
        let query = sqlx::query(
            "REPLACE INTO daily_runs (player, day, rules, answers, solved) VALUES (?, ?, ?, ?, ?)",
        );
        let query = query.bind(player).bind(run.daily.day).bind(run.daily.rules.id());
        query.bind(answers).bind(run.score()).execute(self.db()).await?;
        Ok(())
    }

    /// Whether that is news.
    pub(crate) async fn set_run_shared(
        &mut self,
        player: PlayerKey,
        daily: Daily,
        channel: Option<ChannelId>,
    ) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE daily_runs SET shared_in = ?4 WHERE player = ?1 AND day = ?2 AND rules = ?3 AND shared_in IS NOT ?4",
        );
        let query = query.bind(player).bind(daily.day).bind(daily.rules.id()).bind(channel);
        Ok(query.execute(self.db()).await?.rows_affected() == 1)
    }

    /// Whether it is the player's first of that day in that server.
    pub(crate) async fn add_daily_entry(
        &mut self,
        server: ServerId,
        day: i64,
        player: PlayerKey,
        solved: u32,
    ) -> Result<bool> {
        let query = sqlx::query(
            "INSERT OR IGNORE INTO daily_entries (server, day, player, solved) VALUES (?, ?, ?, ?)",
        );
        Ok(query.bind(server).bind(day).bind(player).bind(solved).execute(self.db()).await?.rows_affected()
            == 1)
    }

    /// Whether nobody in the server had finished that day's before.
    pub(crate) async fn add_daily_day(&mut self, server: ServerId, day: i64) -> Result<bool> {
        let query = sqlx::query("INSERT OR IGNORE INTO daily_days (server, day) VALUES (?, ?)");
        Ok(query.bind(server).bind(day).execute(self.db()).await?.rows_affected() == 1)
    }

    pub(crate) async fn delete_daily_entries(&mut self, before_day: i64) -> Result<()> {
        sqlx::query("DELETE FROM daily_entries WHERE day < ?").bind(before_day).execute(self.db()).await?;
        Ok(())
    }
}
