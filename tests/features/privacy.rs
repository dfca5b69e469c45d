use senet::game::{DAY, HOUR};
use senet::internals::{Input, Pressed, Room};
use serde_json::Value;
use sqlx::{Connection, SqliteConnection};

use crate::world::{Actor, World, assert_says, button, file, person};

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
        w.enrol(&other).await;
    }

    let question = w.slash(&ana, "forget").await;
    question.assert_private("resign the 2 games");
    let data: Value = serde_json::from_str(file(question.last())).unwrap();
    assert_eq!((&data["name"], data["running_games"].as_array().unwrap().len()), (&"Zenobia Q".into(), 2));
    assert!(senet::verify(&data["finished_games"][0]["record"].to_string()).is_ok());
    let traces =
        [&b"Zenobia"[..], b"zen_obia", b"Queenie", ana.id().to_string().as_bytes()].map(<[u8]>::to_vec);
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
    w.slash(&ana, "forget").await.assert_private("no name, game or setting");
    assert_says(w.slash(&ana, "medals").await.last(), "0 of 33");
}

#[tokio::test]
async fn looking_around_stores_nothing() {
    let (w, ana) = (World::new().await, person(1));
    for line in ["help", "rules", "learn", "settings", "leaderboard", "medals", "profile", "history", "board"]
    {
        assert_eq!(w.slash(&ana, line).await.sent.len(), 1);
    }
    assert_eq!(w.rows().await.count_people().await, 0);
}

#[tokio::test]
async fn someone_who_was_only_named_by_others_is_not_kept() {
    let (w, ana) = (World::new().await, person(1).but(|request| request.manager = true));
    for other in 2..=7 {
        w.challenge(&ana, &person(other), "").await;
    }
    w.slash_with(&ana, "config", vec![person(8).named("unhide")]).await;
    assert_eq!(w.rows().await.count_people().await, 1 + 5);
    w.erase(&ana).await;
    assert_eq!(w.rows().await.count_people().await, 0);
}

#[tokio::test]
async fn an_erasure_during_a_backup_is_finished_by_the_next_heartbeat() {
    let (w, ana) = (World::new().await, person(1).but(|request| request.user.name = "Zenobia".into()));
    w.slash(&ana, "challenge").await;
    let mut backup =
        SqliteConnection::connect(&format!("sqlite://{}?mode=ro", w.database().display())).await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT count(*) FROM people").execute(&mut backup).await.unwrap();
    w.erase(&ana).await;
    assert!(holds(&on_disk(&w), b"Zenobia"));
    backup.close().await.unwrap();
    w.tick_after(10).await;
    assert!(!holds(&on_disk(&w), b"Zenobia"));
}

/// SQLite leaves copies of the rows that it moves, which happens as a table grows, and in a backup.
#[tokio::test]
async fn no_old_name_is_left_in_the_files_whoever_is_erased_and_also_after_a_restore() {
    let named = |number: u64, name: &str| {
        person(number).but(|request| request.user.name = format!("{name}{number:04}"))
    };
    let w = World::new().await;
    for (name, step) in [("Before", 1), ("A longer name, After", 3)] {
        for number in (0..900).step_by(step) {
            w.enrol(&named(number, name)).await;
        }
    }
    let folder = tempfile::tempdir().unwrap();
    senet::internals::back_up(&w.database(), &folder.path().join("senet.db")).await.unwrap();
    let restored = World::in_folder(folder, Room::new(1), w.now()).await;
    for w in [w, restored] {
        let erased = || (0..900).step_by(13);
        for number in erased() {
            w.press(&person(number), w.slash(&person(number), "forget").await.last(), "Erase").await;
        }
        let bytes = String::from_utf8_lossy(&on_disk(&w)).into_owned();
        let is_there = |number: u64| {
            [format!("Before{number:04}"), format!("After{number:04}"), person(number).id().to_string()]
                .map(|trace| bytes.contains(&trace))
        };
        assert_eq!(erased().find(|&number| is_there(number) != [false; 3]), None);
        assert_eq!([is_there(1), is_there(3)], [[true, false, true], [false, true, true]]);
    }
}

#[tokio::test]
async fn an_old_erase_button_asks_again_about_games_begun_since() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let first = w.start(&ana, &ben, "").await;
    let question = w.slash(&ana, "forget").await.last().clone();
    w.resign(&ana, first).await;
    let (second, _) = w.under_way([&ana, &ben], "").await;

    let released = Pressed { custom_id: "1:forget".into(), message: question.id, private: true };
    for press in [button(&question, "Erase"), Input::Press(released)] {
        let again = w.send(&ana, press).await;
        assert_says(again.last(), "nothing was erased");
        assert_says(again.last(), "resign the game that you have going");
        assert!(w.game(second).await.ended.is_none());
    }
    let end = w.press(&ana, &w.room.message(question.id).unwrap(), "Erase").await;
    assert_says(end.last(), "a former player resigned");
    assert_eq!(end.last().pinged, [ben.id()]);
}

#[tokio::test]
async fn a_long_past_is_erased_step_by_step_even_across_a_crash() {
    let (w, ana) = (World::new().await, person(1));
    for _ in 0..150 {
        w.wait(10);
        w.resign(&ana, w.start_against_computer(&ana, "pieces:3").await).await;
    }
    let question = w.slash(&ana, "forget").await;
    w.send_alone(&ana, button(question.last(), "Erase")).await;
    let games = async |w: &World| senet::internals::inspect(&w.database()).await.unwrap().unwrap().games;
    assert_eq!((w.rows().await.count_people().await, games(&w).await), (0, 50));
    let w = w.restarted().await;
    w.tick_after(0).await;
    assert_eq!(games(&w).await, 0);
}

#[tokio::test]
async fn what_outlasts_an_erasure_goes_after_a_day_unless_a_server_hides_the_person() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    let manager = ana.but(|request| request.manager = true);
    w.beat(&ben, &cy, "").await;
    w.slash_with(&manager, "config", vec![cy.named("hide")]).await;
    w.press(&ana, w.slash(&ana, "settings").await.last(), "Turn pings off").await;
    for leaver in [&ana, &ben, &cy] {
        w.erase(leaver).await;
    }
    let mut db =
        SqliteConnection::connect(&format!("sqlite://{}?mode=ro", w.database().display())).await.unwrap();
    let mut kept = async || -> (u32, u32) {
        let counts = sqlx::query_as("SELECT count(*), (SELECT count(*) FROM meetings) FROM reserved_keys");
        counts.fetch_one(&mut db).await.unwrap()
    };
    assert_eq!(kept().await, (2, 1));
    w.tick_after(DAY).await;
    assert_eq!(kept().await, (1, 0));

    // Being challenged does not bring their name back for good.
    w.challenge(&person(4), &cy, "").await;
    w.tick_after(3 * DAY).await;
    assert!(w.rows().await.person(cy.id()).await.is_none());
    w.slash_with(&manager, "config", vec![cy.named("unhide")]).await;
    w.tick_after(HOUR).await;
    assert_eq!(kept().await, (0, 0));
}

#[tokio::test]
async fn a_challenge_after_an_erasure_brings_back_no_answers_and_keeps_no_name() {
    let (w, ana) = (World::new().await, person(1));
    crate::features::puzzles::daily::solve(&w, &ana, &[true; 5]).await;
    w.erase(&ana).await;
    w.challenge(&person(2), &ana, "").await;
    w.tick_after(30 * DAY).await;
    assert_eq!((w.rows().await.person(ana.id()).await, w.count("daily_runs").await), (None, 0));
}

#[tokio::test]
async fn someone_who_has_been_erased_is_told_truly_what_may_remain() {
    let (w, ana) = (World::new().await, person(1));
    w.beat(&ana, &person(2), "").await;
    w.erase(&ana).await;
    assert_eq!(w.count("reserved_keys").await, 1);
    w.slash(&ana, "forget").await.assert_private("a scrambled form of your id stays");
}

#[tokio::test]
async fn erasing_and_joining_again_sheds_no_loss_in_a_swiss() {
    use crate::features::tournaments::club;
    let (w, loser) = (World::new().await, person(4));
    let notice = club::begun(&w, "format:swiss rounds:3 round_length:21d clock:7d", 4).await;
    club::play_a_round(&w).await;
    for _ in 0..2 {
        w.erase(&loser).await;
        w.tick_after(2 * DAY).await;
        w.slash(&loser, "settings language:en").await;
        assert_says(w.press(&loser, &notice, "Join").await.first(), "too late to join");
    }
    w.erase(&loser).await;
    club::pass_days(&w, 50).await;
    assert_eq!([w.count("former_entrants").await, w.count("reserved_keys").await], [0, 0]);
}

#[tokio::test]
async fn blocking_and_unblocking_leaves_no_rows_behind() {
    let (w, ana) = (World::new().await, person(1));
    for number in 2..9 {
        w.press(
            &ana,
            w.slash_with(&ana, "block", vec![person(number).named("user")]).await.last(),
            "Unblock",
        )
        .await;
    }
    assert_eq!([w.count("players").await, w.count("identities").await], [1, 2]);
}

#[tokio::test]
async fn a_profile_is_shown_only_to_its_owner_and_where_they_have_played() {
    let (w, [ana, ben, stranger]) = (World::new().await, [1, 2, 3].map(person));
    let in_dm = |actor: &Actor, channel| actor.in_channel(channel).but(|request| request.venue.server = None);
    w.start_against_computer(&in_dm(&ana, 5), "pieces:3").await;
    for command in ["profile", "medals"] {
        for asker in [ben.clone(), in_dm(&ben, 6)] {
            for owner in [&ana, &stranger] {
                w.slash_with(&asker, command, vec![owner.named("user")])
                    .await
                    .assert_private("has not played here");
            }
        }
        assert_eq!(w.slash(&ana, command).await.effects(), ["answer"]);
    }
    w.start_against_computer(&ana, "pieces:3").await;
    assert_eq!(w.slash_with(&ben, "profile", vec![ana.named("user")]).await.effects(), ["answer"]);
}
