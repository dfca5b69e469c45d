//! Reaching into the bot's SQLite file from outside.

use std::path::Path;

use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{ConnectOptions, FromRow, SqliteConnection};
use tokio::runtime::{Builder, Runtime};

use super::loopback::PATIENCE;

pub struct Database {
    connection: SqliteConnection,
    runtime: Runtime,
}

impl Database {
    pub fn open(path: &Path) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let connection =
            runtime.block_on(SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE).connect());
        Self { connection: connection.unwrap(), runtime }
    }

    #[track_caller]
    pub fn execute(&mut self, sql: &'static str) {
        self.runtime.block_on(sqlx::raw_sql(sql).execute(&mut self.connection)).unwrap();
    }

    #[track_caller]
    pub fn rows<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin>(&mut self, sql: &'static str) -> Vec<T> {
        self.runtime.block_on(sqlx::query_as(sql).fetch_all(&mut self.connection)).unwrap()
    }

    /// The revision and log of every game.
    pub fn games(&mut self) -> Vec<(u32, String)> {
        self.rows("SELECT revision, log FROM games ORDER BY number")
    }
}
