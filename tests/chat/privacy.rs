use serde_json::Value;
use sqlx::{Connection, SqliteConnection};

use crate::world::{World, assert_says, file, person};

fn on_disk(w: &World) -> Vec<u8> {
    ["senet.db", "senet.db-wal"].map(|name| std::fs::read(w.folder.path().join(name)).unwrap()).concat()
}

fn holds(bytes: &[u8], needle: &[u8]) -> bool {
    bytes.windows(needle.len()).any(|window| window == needle)
}

#[tokio::test]
async fn forgetting_offers_the_data_resigns_and_leaves_no_trace_in_the_files() {
    let (w, ben) = (World::new().await, person(2));
    let ana = person(0x0123_4567).but(|request| {
        (request.user.name, request.user.username) = ("Zenobia Q".into(), "zen_obia".into());
        request.user.nickname = Some("Queenie".into());
    });
    w.beat(&ana, &ben, "").await;
    w.start_against_computer(&ana, "pieces:3").await;
    let running = w.start(&ana, &ben, "").await;
    w.play_until(running, [&ana, &ben], |saved| saved.game.is_under_way()).await;
    let open = w.slash(&ana, "challenge").await.last().clone();
    // Enough people for SQLite to move rows between pages, which leaves stale copies behind.
    for other in 0..600 {
        let other = person(0x0123_4567 - 300 + other + u64::from(other >= 300));
        w.chat.store().enrol(&other.0.user, None).await.unwrap();
    }

    let question = w.slash(&ana, "forget").await;
    question.assert_private("resign the 2 games");
    let data: Value = serde_json::from_str(file(question.last())).unwrap();
    assert_eq!((&data["name"], data["running_games"].as_array().unwrap().len()), (&"Zenobia Q".into(), 2));
    assert!(senet::verify(&data["finished_games"][0]["record"].to_string()).is_ok());
    let traces =
        [&b"Zenobia"[..], b"zen_obia", b"Queenie", &ana.id().get().to_be_bytes()].map(<[u8]>::to_vec);
    assert!(traces.iter().all(|trace| holds(&on_disk(&w), trace)));

    w.press(&ana, question.last(), "Erase").await;
    assert_eq!(traces.map(|trace| holds(&on_disk(&w), &trace)), [false; 4]);
    assert!(!file(question.last()).contains(&w.game(running).await.game.revealed_seed().unwrap()));
    assert_says(&w.board(running).await, "a former player resigned");
    assert_says(&w.room.message(open.id).unwrap(), "withdrawn");
    assert_says(w.slash(&ben, "history").await.last(), "lost to a former player");
    assert_says(w.slash(&ben, "leaderboard").await.last(), "` 1.` Player2 ·");
    let record = w.slash(&ben, "record game:1").await;
    assert!(file(record.last()).contains("\"former\"") && senet::verify(file(record.last())).is_ok());
    w.slash(&ana, "forget").await.assert_private("nothing about you");
    assert_says(w.slash(&ana, "medals").await.last(), "0 of 28");
}

#[tokio::test]
async fn looking_around_stores_nothing() {
    let (w, ana) = (World::new().await, person(1));
    for line in ["help", "rules", "learn", "settings", "leaderboard", "medals", "profile", "history", "board"]
    {
        assert_eq!(w.slash(&ana, line).await.sent.len(), 1);
    }
    assert_eq!(w.chat.store().count_people().await.unwrap(), 0);
}

#[tokio::test]
async fn someone_who_was_only_named_by_others_is_not_kept() {
    let (w, ana) = (World::new().await, person(1).but(|request| request.manager = true));
    for other in 2..=7 {
        w.challenge(&ana, &person(other), "").await;
    }
    w.slash_with(&ana, "config", vec![person(8).named("unhide")]).await;
    assert_eq!(w.chat.store().count_people().await.unwrap(), 1 + 5);
    w.press(&ana, w.slash(&ana, "forget").await.last(), "Erase").await;
    assert_eq!(w.chat.store().count_people().await.unwrap(), 0);
}

#[tokio::test]
async fn an_erasure_during_a_backup_is_finished_by_the_next_heartbeat() {
    let (w, ana) = (World::new().await, person(1).but(|request| request.user.name = "Zenobia".into()));
    w.chat.heartbeat(w.now()).await.unwrap();
    w.slash(&ana, "challenge").await;
    let mut backup =
        SqliteConnection::connect(&format!("sqlite://{}?mode=ro", w.database().display())).await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT count(*) FROM people").execute(&mut backup).await.unwrap();
    w.press(&ana, w.slash(&ana, "forget").await.last(), "Erase").await;
    assert!(holds(&on_disk(&w), b"Zenobia"));
    backup.close().await.unwrap();
    w.chat.heartbeat(w.now()).await.unwrap();
    assert!(!holds(&on_disk(&w), b"Zenobia"));
}
