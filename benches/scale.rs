//! Leaderboards, profiles, history, challenges, erasure and the end of a game, in a server of 100,000 players who have
//! finished 1,000,000 games. It writes about 4 GB to a temporary folder.

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/world.rs"]
mod world;

use std::time::{Duration, Instant};

use senet::game::{DAY, MINUTE};
use senet::internals::{Input, MEDALS};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use world::{Actor, SERVER, World, assert_says, button, invocation, person};

const PLAYERS: u32 = 100_000;
const GAMES: u32 = 1_000_000;
const CLOSED_CHALLENGES: u32 = 20_000;
const COPIED: &str = "revision, rules_revision, rules, pieces, streak_limit, clock, rated, stakes, seed, salt, server, \
                      channel, locale, has_bot, can_post, can_attach, waiting_since, winner, ending, analysed, log";
const RUNS: usize = 21;
const ENDINGS: u64 = 100;

#[tokio::main]
async fn main() {
    senet::internals::prepare();
    let (crowded, empty) = (World::new().await, World::new().await);
    let (keen, other) = (person(1), person(2));
    for w in [&crowded, &empty] {
        w.play_out(w.start(&keen, &other, "").await, [&keen, &other]).await;
        // Has the ping with the result over with.
        w.tick_after(5 * MINUTE).await;
    }
    let began = Instant::now();
    fill(&crowded).await;
    let size = std::fs::metadata(crowded.database()).unwrap().len() >> 20;
    println!("{PLAYERS} players, {GAMES} games, {size} MB, written in {:.0?}", began.elapsed());
    println!("The caller has played a fiftieth of the games, has every medal, and is last on every board.");
    println!("They also have {CLOSED_CHALLENGES} closed challenges.\n");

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

    println!("\n{:<40}{:>10}{:>10}{:>10}", "median, without its picture", "crowded", "empty", "ratio");
    for line in ["play", "history", "board"] {
        compare(line, RUNS as u64, [&crowded, &empty], async |w, _| {
            // Any sooner, and a challenge would have to wait.
            w.wait(120);
            timed(w, &keen, Input::Command(invocation(line, Vec::new()))).await
        })
        .await;
    }
    compare("ending a rated game", ENDINGS, [&crowded, &empty], end_a_game).await;
    compare("erasing its loser", RUNS as u64, [&crowded, &empty], async |w, pair| {
        erase(w, &loser(pair)).await
    })
    .await;
    println!("\nerasing the caller: {:.1?}, and then their past in steps", erase(&crowded, &keen).await);
}

/// Takes the two databases in turn, so that both meet the same machine.
async fn compare(name: &str, runs: u64, worlds: [&World; 2], run: impl AsyncFn(&World, u64) -> Duration) {
    let mut times = [Vec::new(), Vec::new()];
    for nth in 0..runs {
        for (w, times) in worlds.into_iter().zip(&mut times) {
            times.push(run(w, nth).await);
        }
    }
    let [crowded, empty] = times.map(|mut times| median(&mut times));
    println!("{name:<40}{crowded:>10.1?}{empty:>10.1?}{:>10.2}", crowded.div_duration_f64(empty));
}

async fn timed(w: &World, actor: &Actor, input: Input) -> Duration {
    let began = Instant::now();
    let reply = w.send_alone(actor, input).await;
    let took = began.elapsed();
    // What the request leaves owed must not be taken for the answer to the next.
    w.tick_after(0).await;
    assert!(
        !["Sorry", "try again", "a lot of challenges"].iter().any(|words| reply.text().contains(words)),
        "{}",
        reply.text()
    );
    took
}

fn loser(pair: u64) -> Actor {
    person(60_000 + pair * 173)
}

async fn erase(w: &World, actor: &Actor) -> Duration {
    let question = w.slash(actor, "forget").await;
    let took = timed(w, actor, button(question.last(), "Erase")).await;
    assert!(w.rows().await.person(actor.id()).await.is_none());
    took
}

/// Copies the one real game, and its second player, with SQL.
async fn fill(w: &World) {
    let (first_id, month) = (person(0).id(), senet::internals::Month::of(w.now()).number());
    let every_medal: Vec<_> = MEDALS.iter().map(|medal| format!("(1, '{}', NULL, 0)", medal.id)).collect();
    let every_medal = every_medal.join(", ");
    let sql = format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; BEGIN;
         CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM c WHERE i < {GAMES}) SELECT i FROM c;
         INSERT INTO players SELECT i FROM n WHERE i BETWEEN 3 AND {PLAYERS};
         INSERT INTO identities SELECT key, CAST(json_object('id', {first_id} + key, 'name', 'Player' || key,
             'username', 'player' || key, 'nicknames', json_object()) AS BLOB) FROM players WHERE key > 2;
         INSERT INTO people (player, slot, bucket) SELECT key, key, ({first_id} + key) % 65521 FROM players WHERE key > 2;
         INSERT INTO games (number, key, x_player, o_player, began_at, ended_at, {COPIED})
             SELECT i, random(), iif(i % 50 = 0, 1, 2 + i % 49999), 50001 + i * 7919 % 50000,
                 began_at - 3 * {GAMES} + i, ended_at - 3 * {GAMES} + i, {COPIED} FROM n, (SELECT * FROM games WHERE number = 1);
         INSERT INTO seats SELECT player, number, server, ended_at, 1500, 1400 + number % 200, nth, nth FROM (
             SELECT *, (player <= 2) + row_number() OVER (PARTITION BY player ORDER BY number) AS nth FROM (
                 SELECT x_player AS player, number, server, ended_at FROM games WHERE number > 1
                 UNION ALL SELECT o_player, number, server, ended_at FROM games WHERE number > 1));
         INSERT INTO challenges (key, challenger, level, rules, pieces, streak_limit, clock, rated, seed, channel, locale,
                 has_bot, can_post, can_attach, message, open, expires_at)
             SELECT i, 1, 'scribe', 'pharaohs', 5, 0, '1d', 0, randomblob(32), 1, 'en-US', 1, 1, 1, i, 0, 1 << 40
             FROM n LIMIT {CLOSED_CHALLENGES};
         INSERT OR IGNORE INTO rivalries SELECT x_player, o_player, 1, 0, 1 FROM games UNION ALL SELECT o_player, x_player, 0, 1, 1 FROM games;
         INSERT OR IGNORE INTO ratings SELECT key, {SERVER}, 1300 + key * 31 % 400, 60, 0.02, 10, 10 FROM players;
         INSERT OR IGNORE INTO careers SELECT key, 20, 10, 1, 3, 15, 9, 0, 1, NULL, 0, 20, 3.0, 0, 0, 0, 0 FROM players;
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

/// A resignation, whose one transaction settles the result, ratings, standings and medals.
async fn end_a_game(w: &World, pair: u64) -> Duration {
    let (winner, loser) = (person(10 + pair * 211), loser(pair));
    w.tick_after(DAY / 1000).await;
    let game = w.start(&winner, &loser, "pieces:3").await;
    w.play_until(game, [&winner, &loser], |saved| {
        saved.game.throws_made() >= 30 && saved.game.is_under_way()
    })
    .await;
    let took = timed(w, &loser, button(w.slash(&loser, "resign").await.last(), "Resign")).await;
    assert_says(&w.board(game).await, "Ratings: ");
    took
}

fn median(times: &mut [Duration]) -> Duration {
    times.sort();
    times[times.len() / 2]
}
