//! The database file: what it keeps, whom it refuses, and its backups.

use std::fs;
use std::path::Path;

use senet::game::{DAY, Phase};
use senet::store::{self, Error, FileError, Store};
use sqlx::{Connection, SqliteConnection};

use crate::world::{START, World, person};

async fn run_sql(database: &Path, sql: &'static str) {
    let mut db =
        SqliteConnection::connect(&format!("sqlite://{}?mode=rwc", database.display())).await.unwrap();
    sqlx::raw_sql(sql).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

#[tokio::test]
async fn a_stored_game_reloads_equal_in_every_rule_set_and_size() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for (rules, most) in [("pharaohs", 7), ("scarabs", 5), ("kendall", 7)] {
        for pieces in 1..=most {
            w.wait(DAY);
            let game = w.start(&ana, &ben, &format!("rules:{rules} pieces:{pieces}")).await;
            let mut saved = w.game(game).await;
            while saved.ended.is_none() {
                for _ in 0..20 {
                    match saved.game.phase() {
                        Phase::Throwing(side) => saved.game.throw(side, w.now()),
                        Phase::Choosing(choice) => {
                            saved.game.choose(choice.moves()[0].from, w.now()).unwrap();
                        }
                        Phase::Over(_) => {}
                    }
                    w.wait(3);
                }
                w.chat.store().save_play(&mut saved, w.now()).await.unwrap();
                // The end of a game also adds to what its players have seen.
                let reloaded = w.game(game).await;
                saved.seats = reloaded.seats.clone();
                assert_eq!(reloaded, saved);
            }
        }
    }
}

#[tokio::test]
async fn of_two_saves_from_one_revision_only_the_first_counts() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    let mut resigned = w.play_until(game, [&ana, &ben], |saved| saved.game.is_under_way()).await;
    let mut timed_out = resigned.clone();
    resigned.game.resign(resigned.game.mover().unwrap().other());
    timed_out.game.time_out();
    w.chat.store().save_play(&mut resigned, w.now()).await.unwrap();
    assert!(matches!(w.chat.store().save_play(&mut timed_out, w.now()).await, Err(Error::Conflict(_))));
    assert_eq!(w.game(game).await.game, resigned.game);
}

#[tokio::test]
async fn a_database_in_use_from_a_newer_version_or_not_ours_is_refused_untouched() {
    let w = World::new().await;
    let (ours, foreign, junk) =
        (w.database(), w.folder.path().join("other.db"), w.folder.path().join("junk.db"));
    assert!(matches!(Store::open(&ours).await, Err(FileError::InUse(_))));
    w.chat.store().close().await;
    drop(w.chat);
    run_sql(&ours, "INSERT INTO _sqlx_migrations VALUES (9999, 'later', '', 1, x'00', 0)").await;
    run_sql(&foreign, "CREATE TABLE recipes (name)").await;
    fs::write(&junk, "not a database, but long enough to be taken for one").unwrap();

    for (path, cause) in [(ours, "newer version"), (foreign, "another program's"), (junk, "not a database")] {
        let before = fs::read(&path).unwrap();
        for error in [Store::open(&path).await.unwrap_err(), store::inspect(&path).await.unwrap_err()] {
            assert!(error.to_string().contains(cause), "{error}");
        }
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[tokio::test]
async fn a_week_of_daily_backups_is_kept_and_other_files_are_left_alone() {
    let w = World::new().await;
    let folder = w.folder.path().join("senet.db.backups");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("1 of my own.db"), "").unwrap();
    for day in [0, 0, 1, 2, 3, 4, 5, 6, 7, 8] {
        store::back_up_daily(&w.database(), START + day * DAY).await.unwrap();
    }
    let mut names: Vec<_> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    assert_eq!(
        names,
        ["1 of my own.db".into()]
            .into_iter()
            .chain((12..=18).map(|day| format!("2027-01-{day}.db")))
            .collect::<Vec<_>>()
    );
    let latest = folder.join("2027-01-18.db");
    assert_eq!(store::inspect(&latest).await.unwrap().games, 0);
    assert!(matches!(store::back_up(&w.database(), &latest).await, Err(FileError::Exists(_))));
}
