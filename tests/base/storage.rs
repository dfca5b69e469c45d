//! The database file: what it keeps, whom it refuses, and its backups.

use std::fs;
use std::path::Path;

use senet::game::DAY;
use senet::internals::{Database, FileError};
use sqlx::{Connection, SqliteConnection};

use crate::world::{START, World, assert_says, person};

async fn run_sql(database: &Path, sql: &'static str) {
    let mut db =
        SqliteConnection::connect(&format!("sqlite://{}?mode=rwc", database.display())).await.unwrap();
    sqlx::raw_sql(sql).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

#[tokio::test]
async fn a_new_column_in_any_table_breaks_nothing() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let tables = "people identities games seats challenges careers scores rivalries medals ratings standings \
                  servers hidden_members heartbeat jobs meetings walkouts reserved_keys memberships";
    for table in tables.split_whitespace() {
        w.run_sql(&format!("ALTER TABLE {table} ADD COLUMN later TEXT NOT NULL DEFAULT 'anything'")).await;
    }
    let w = w.restarted().await;
    let manager = ana.but(|request| request.manager = true);
    assert_says(w.slash_with(&manager, "config clock:7d", vec![ben.named("hide")]).await.last(), "7 days");
    assert_says(w.resign(&ana, w.start(&ana, &ben, "").await).await.last(), "No winner");
    assert_says(w.beat(&ana, &ben, "").await.last(), "1500 → **");
    assert_says(w.slash(&ana, "leaderboard").await.last(), "Player1");
    assert_says(w.erase(&ben).await.first(), "has been erased");
}

#[tokio::test]
async fn a_database_in_use_from_a_newer_version_or_not_ours_is_refused_untouched() {
    let w = World::new().await;
    let (ours, foreign, junk) =
        (w.database(), w.folder.path().join("other.db"), w.folder.path().join("junk.db"));
    assert!(matches!(Database::open(&ours).await, Err(FileError::InUse(_))));
    w.app.cx.database.close().await;
    drop(w.app);
    run_sql(&ours, "INSERT INTO _sqlx_migrations VALUES (9999, 'later', '', 1, x'00', 0)").await;
    run_sql(&foreign, "CREATE TABLE recipes (name)").await;
    fs::write(&junk, "not a database, but long enough to be taken for one").unwrap();

    for (path, cause) in [(ours, "newer version"), (foreign, "another program's"), (junk, "not a database")] {
        let before = fs::read(&path).unwrap();
        for error in
            [Database::open(&path).await.unwrap_err(), senet::internals::inspect(&path).await.unwrap_err()]
        {
            assert!(error.to_string().contains(cause), "{error}");
        }
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

/// The days of January 2027 that have a backup, and then any other names in the folder.
fn backups(w: &World) -> String {
    let entries = fs::read_dir(w.folder.path().join("senet.db.backups")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names.join(" ").replace("2027-01-", "").replace(".db", "")
}

/// A start on each of these days, counted from 10 January.
async fn start_on(w: &World, days: impl IntoIterator<Item = i64>) {
    for day in days {
        senet::internals::back_up_daily(&w.database(), START + day * DAY).await.unwrap();
    }
}

#[tokio::test]
async fn a_week_of_daily_backups_is_kept_and_other_files_are_left_alone() {
    let w = World::new().await;
    let folder = w.folder.path().join("senet.db.backups");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("my own.db"), "").unwrap();
    start_on(&w, [0, 0, 1, 2, 3, 4, 5, 6, 7, 8]).await;
    assert_eq!(backups(&w), "12 13 14 15 16 17 18 my own");
    let latest = folder.join("2027-01-18.db");
    assert_eq!(senet::internals::inspect(&latest).await.unwrap().unwrap().games, 0);
    assert!(matches!(senet::internals::back_up(&w.database(), &latest).await, Err(FileError::Exists(_))));
}

#[tokio::test]
async fn a_backup_that_a_wrong_clock_has_dated_in_the_future_is_kept_for_a_week_too() {
    let w = World::new().await;
    start_on(&w, [400, 0]).await;
    assert_eq!(backups(&w), "10 10.was-2028-02-14");
    start_on(&w, [6, 7]).await;
    assert_eq!(backups(&w), "16 17");
}

#[tokio::test]
async fn nothing_is_pruned_until_there_is_a_whole_backup_of_today() {
    let w = World::new().await;
    start_on(&w, 0..7).await;
    w.app.cx.database.close().await;
    let whole = fs::read(w.database()).unwrap();
    fs::write(w.folder.path().join("senet.db.backups/2027-01-17.db"), "cut short").unwrap();
    for damaged in [&whole[..whole.len() / 2], &[]] {
        fs::write(w.database(), damaged).unwrap();
        assert!(senet::internals::back_up_daily(&w.database(), START + 7 * DAY).await.is_err());
        assert_eq!(backups(&w), "10 11 12 13 14 15 16 17");
    }
    fs::write(w.database(), whole).unwrap();
    start_on(&w, [7]).await;
    assert_eq!(backups(&w), "11 12 13 14 15 16 17.2 17");
}
