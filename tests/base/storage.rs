//! The database file: what it keeps, whom it refuses, and its backups.

use std::fs;
use std::path::Path;

use senet::game::{DAY, HOUR, Time};
use senet::internals::{ClockReadings, Database, FileError};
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
    assert_says(
        w.press(&ben, w.slash(&ben, "forget").await.last(), "Erase").await.first(),
        "has been erased",
    );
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

const fn at(time: Time) -> ClockReadings {
    ClockReadings { by_the_host: time, by_discord: None, lived: 0 }
}

/// A start on each of these days, counted from 10 January.
async fn start_on(w: &World, days: impl IntoIterator<Item = i64>) {
    for day in days {
        senet::internals::back_up_daily(&w.database(), at(START + day * DAY)).await.unwrap();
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
async fn a_wrong_clock_costs_no_backup_even_where_no_ages_have_been_kept() {
    let w = World::new().await;
    start_on(&w, 0..7).await;
    fs::remove_file(w.folder.path().join("senet.db.backup-ages")).unwrap();
    start_on(&w, [400, 6]).await;
    assert_eq!(backups(&w), "10 11 12 13 14 15 16 2028-02-14");
    start_on(&w, 7..14).await;
    assert_eq!(backups(&w), "17 18 19 20 21 22 23");
}

#[tokio::test]
async fn a_clock_that_stands_still_stops_no_backup_and_a_bot_that_seldom_runs_keeps_fourteen() {
    let w = World::new().await;
    for lived in [0, 4 * DAY, 4 * DAY] {
        senet::internals::back_up_daily(&w.database(), ClockReadings { lived, ..at(START) }).await.unwrap();
    }
    assert_eq!(backups(&w), "10.2 10.3");
    start_on(&w, (1..20).map(|week| week * 7)).await;
    assert_eq!(backups(&w).split(' ').count(), 14);
    assert!(backups(&w).ends_with("2027-05-23"));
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
        assert!(senet::internals::back_up_daily(&w.database(), at(START + 7 * DAY)).await.is_err());
        assert_eq!(backups(&w), "10 11 12 13 14 15 16 17");
    }
    fs::write(w.database(), whole).unwrap();
    start_on(&w, [7]).await;
    assert_eq!(backups(&w), "11 12 13 14 15 16 17.2 17");
}

#[tokio::test]
async fn a_long_stop_counts_if_discords_clock_bears_it_out() {
    let w = World::new().await;
    let start = async |by_the_host: i64, by_discord: i64| {
        let moment =
            ClockReadings { by_discord: Some(START + by_discord * DAY), ..at(START + by_the_host * DAY) };
        senet::internals::back_up_daily(&w.database(), moment).await.unwrap();
        backups(&w)
    };
    assert_eq!([start(0, 0).await, start(20, 1).await, start(9, 9).await], ["10", "10 30", "19"]);
}

#[tokio::test]
async fn a_clock_that_is_put_right_after_each_boot_ages_nothing() {
    let w = World::new().await;
    start_on(&w, 0..3).await;
    let replaced = w.folder.path().join("senet.db.backups/1970-01-01.replaced.db");
    fs::write(&replaced, "").unwrap();
    for hours in [24, 48].repeat(10) {
        senet::internals::back_up_daily(&w.database(), at(START + hours * HOUR)).await.unwrap();
    }
    assert_eq!(backups(&w), "1970-01-01.replaced 10 11 12");
}
