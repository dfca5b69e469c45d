//! Leaderboards, profiles, history and the end of a game, in a server of 100,000 players who have
//! finished 1,000,000 games. It writes about 4 GB to a temporary folder.

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/chat/world.rs"]
mod world;

use std::time::{Duration, Instant};

use senet::game::DAY;
use senet::honours::MEDALS;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use world::{Actor, SERVER, World, assert_says, person};

const PLAYERS: u32 = 100_000;
const GAMES: u32 = 1_000_000;
const RUNS: usize = 21;
const ENDINGS: u64 = 200;

#[tokio::main]
async fn main() {
    senet::chat::prepare();
    let (crowded, empty) = (World::new().await, World::new().await);
    let (keen, other) = (person(1), person(2));
    crowded.play_out(crowded.start(&keen, &other, "").await, [&keen, &other]).await;
    let began = Instant::now();
    fill(&crowded).await;
    let size = std::fs::metadata(crowded.database()).unwrap().len() >> 20;
    println!("{PLAYERS} players, {GAMES} games, {size} MB, written in {:.0?}", began.elapsed());
    println!("The caller has played a fiftieth of the games, has every medal, and is last on every board.\n");

    println!("{:<40}{:>10}{:>10}{:>10}", "request, with its picture", "first", "median", "worst");
    for by in ["rating", "wins", "month", "medals", "computer"] {
        for page in [1, PLAYERS / 20, PLAYERS / 10] {
            let line = format!("leaderboard by:{by} page:{page}");
            time(&crowded, &keen, &line, None, &format!("page {page} of {}", PLAYERS / 10)).await;
        }
    }
    time(&crowded, &keen, "profile", None, &format!("rank {PLAYERS}")).await;
    time(&crowded, &keen, "history", None, "page 1 of 2001").await;
    time(&crowded, &keen, "history", Some(format!("1:history:{}:2001", keen.id())), "page 2001 of").await;
    time(&crowded, &other, "history", Some(format!("1:history:{}:2001", keen.id())), "page 2001 of").await;

    let (mut in_crowded, mut in_empty) = (Vec::new(), Vec::new());
    for pair in 0..ENDINGS {
        in_crowded.push(end_a_game(&crowded, pair).await);
        in_empty.push(end_a_game(&empty, pair).await);
    }
    let (crowded, empty) = (median(&mut in_crowded), median(&mut in_empty));
    let ratio = crowded.as_secs_f64() / empty.as_secs_f64();
    println!(
        "\nending a rated game, median of {ENDINGS}: {crowded:.2?}, against {empty:.2?} in an empty database ({ratio:.2} times)"
    );
}

/// Copies the one real game, and its second player, with SQL.
async fn fill(w: &World) {
    let (first_id, month) = (person(0).id(), w.now().month());
    let every_medal: Vec<_> = MEDALS.iter().map(|medal| format!("(1, '{}', NULL, 0)", medal.id)).collect();
    let every_medal = every_medal.join(", ");
    let sql = format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; BEGIN;
         CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM c WHERE i < {GAMES}) SELECT i FROM c;
         INSERT INTO players SELECT i FROM n WHERE i BETWEEN 3 AND {PLAYERS};
         INSERT INTO people (player, discord_id, name, username, nicknames)
             SELECT key, {first_id} + key, 'Player' || key, 'player' || key, '{{}}' FROM players WHERE key > 2;
         INSERT INTO games SELECT i, random(), revision, rules_revision, rules, pieces, streak_limit, clock, rated, stakes, seed, salt,
             iif(i % 50 = 0, 1, 2 + i % 49999), 50001 + i * 7919 % 50000, level, server, channel, locale, has_bot, can_post, can_attach,
             board_message, rematch_of, began_at - 3 * {GAMES} + i, mover, waiting_since, reminded, call_off_by, NULL,
             ended_at - 3 * {GAMES} + i, winner, ending, analysed, log FROM n, (SELECT * FROM games WHERE number = 1);
         INSERT INTO seats SELECT x_player, number, server, ended_at, 1500, 1400 + number % 200 FROM games WHERE number > 1
             UNION ALL SELECT o_player, number, server, ended_at, 1500, 1400 + number % 200 FROM games WHERE number > 1;
         INSERT OR IGNORE INTO rivalries SELECT x_player, o_player, 1, 0, 1 FROM games UNION ALL SELECT o_player, x_player, 0, 1, 1 FROM games;
         INSERT OR IGNORE INTO ratings SELECT key, {SERVER}, 1300 + key * 31 % 400, 60, 0.02, 10, 10 FROM players;
         INSERT OR IGNORE INTO careers SELECT key, 20, 10, 1, 3, 15, 9, 0, 1, NULL, 0, 20, 3.0 FROM players;
         INSERT OR IGNORE INTO scores SELECT key, 'pharaohs', 10, 10 FROM players;
         INSERT OR IGNORE INTO medals SELECT key, medal, NULL, 0 FROM players, (SELECT DISTINCT medal FROM medals);
         INSERT OR IGNORE INTO medals VALUES {every_medal};
         REPLACE INTO standings SELECT key, {SERVER}, column1, iif(key = 1, 1, column2 + key * 31 % column3), 0 FROM players,
             (VALUES ('rating', 1300, 400), ('wins', 2, 50), ('{month}', 2, 10), ('medals', 2, 26), ('computer', 2, 3));
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE);"
    );
    let mut db = SqliteConnection::connect(&format!("sqlite://{}", w.database().display())).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    std::fs::File::open(w.database()).unwrap().sync_all().unwrap();
}

/// Times a command, or with a `custom_id`, that button.
async fn time(w: &World, actor: &Actor, line: &str, custom_id: Option<String>, expected: &str) {
    let mut times = Vec::new();
    let mut shown = w.slash(actor, line).await.last().clone();
    if let Some(custom_id) = &custom_id {
        shown.message.rows[0][0].custom_id.clone_from(custom_id);
    }
    for _ in 0..RUNS {
        w.wait(1);
        let began = Instant::now();
        let reply =
            if custom_id.is_some() { w.press(actor, &shown, "").await } else { w.slash(actor, line).await };
        if let Some(picture) = &reply.last().message.attachment {
            picture.bytes().await.unwrap();
        }
        times.push(began.elapsed());
        assert_says(reply.last(), expected);
    }
    let name = if custom_id.is_some() {
        format!("{line}, last page, as {}", actor.0.user.name)
    } else {
        line.into()
    };
    let first = times[0];
    println!("{name:<40}{first:>10.1?}{:>10.1?}{:>10.1?}", median(&mut times), times[RUNS - 1]);
}

/// The one transaction that settles a game: result, ratings, standings and medals.
async fn end_a_game(w: &World, pair: u64) -> Duration {
    let (winner, loser) = (person(10 + pair * 211), person(60_000 + pair * 173));
    w.wait(DAY / 1000);
    let game = w.start(&winner, &loser, "pieces:3").await;
    let mut saved = w
        .play_until(game, [&winner, &loser], |saved| {
            saved.game.throws_made() >= 30 && saved.game.is_under_way()
        })
        .await;
    saved.game.resign(saved.side_of(loser.id()).unwrap());
    let began = Instant::now();
    w.chat.store().save_play(&mut saved, w.now()).await.unwrap();
    let took = began.elapsed();
    assert!(
        w.chat
            .store()
            .awards(saved.seats.x.person().unwrap().key, saved.number)
            .await
            .unwrap()
            .rating
            .is_some()
    );
    took
}

fn median(times: &mut [Duration]) -> Duration {
    times.sort();
    times[times.len() / 2]
}
