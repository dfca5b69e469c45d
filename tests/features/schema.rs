//! Walks the schema for every column that names a person, a server or a channel, and holds export, erasure and
//! a server's removal to each. A new table fails here until [`busy_world`] gives it a row.

use std::collections::BTreeSet;

use senet::game::{DAY, MINUTE};
use senet::internals::{Effect, Invite, ServerId, Undelivered};

use super::crowd;
use super::puzzles::daily::solve;
use super::tournaments::club;
use crate::world::{Actor, SERVER, World, manager, person};

/// These hold a key that says nothing once its person is erased, in rows that belong to others too.
const OUTLIVES_AN_ERASURE: &str = "games.x_player games.o_player games.voided_by entrants.player pairings.one \
    pairings.other pairings.walkover deeds.manager deeds.member";
/// An export must not show who has blocked its reader. The others are another's row about the same game, a bare key,
/// or what the export has from another table: a void from the log, and a pairing from its game.
const NOT_EXPORTED: &str = "blocks.blocked rivalries.opponent players.key reserved_keys.player games.voided_by \
    pairings.one pairings.other pairings.walkover";

const NAMES_OF_PEOPLE: &str =
    "player manager member opponent challenger blocked one other walkover voided_by user";
const NAMES_OF_PLACES: &str = "channel parent sealed_in shared_in seen_in thread_of panel announcements";

fn subject() -> Actor {
    manager(1).but(|request| request.user.nickname = Some("Nickname".into()))
}

/// Has the subject do, and suffer, all that leaves a row. Keys begin high, so that no other number is one.
async fn busy_world() -> World {
    let (w, ana, [ben, cy, dee]) = (World::new().await, subject(), [2, 3, 4].map(person));
    w.run_sql("INSERT INTO players VALUES (7654320); DELETE FROM players").await;
    w.app.servers.replace(|_| true, &[SERVER, ServerId::new(7)]);
    let (channel, joined_at) = (ana.0.venue.channel, w.now());
    w.app.welcome(&Invite { server: SERVER, joined_at, channel, locale: "en-US".into() }).await.unwrap();
    w.slash(&ana, "admin panel").await;
    club::begun(&w, "format:swiss round_length:21d", 4).await;
    w.erase(&ana).await;
    for field in [[&ana, &ben], [&cy, &ana], [&ana, &dee]] {
        let notice = club::put_up(&w, "format:knockout", 0).await;
        let [one, other] = field;
        for entrant in [one, other, &person(5)] {
            w.press(entrant, &notice, "Join").await;
        }
        w.press(&ana, &notice, "Start now").await;
        for _ in 0..2 {
            for game in &club::running(&w).await {
                if club::pair(game).iter().any(|number| [1, 5].contains(number)) {
                    club::win(&w, game, club::pair(game)[0]).await;
                }
            }
        }
    }
    club::put_up(&w, "", 1).await;
    for pair in [[&ana, &cy], [&cy, &ana]] {
        w.play_out(w.start(pair[0], pair[1], "pieces:3").await, pair).await;
        w.press(pair[0], w.challenge(pair[0], pair[1], "").await.last(), "Cancel").await;
    }
    w.void(&ana, w.start(&ben, &cy, "").await).await;
    w.resign(&ana, w.start(&ana, &dee, "").await).await;
    w.press(&ana, &solve(&w, &ana, &[false; 5]).await, "Share").await;
    w.slash(&ana, "practice").await;
    w.press(&ana, w.slash(&ana, "lobby").await.last(), "Ping me").await;
    w.slash_with(&ana, "block", vec![ben.named("user")]).await;
    w.slash_with(&ben, "block", vec![ana.named("user")]).await;
    w.slash_with(&manager(99), "config", vec![ana.named("hide")]).await;
    w.slash_with(&manager(99).in_server(7), "admin bar", vec![ana.named("user")]).await;
    w.slash(&person(6), "settings language:en").await;
    w.erase(&person(6)).await;
    crowd::vote(&w, crowd::begun(&w, "").await, 1, 0).await;
    // The match's next game cannot begin, so its dice stay in their table.
    let first = w.start(&ben, &dee, "pieces:2 first_to:2").await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Failed));
    w.play_out(first, [&ben, &dee]).await;
    w
}

/// Every column of ours, as `table.column`, for which the SQL `condition` on `t` and `c` holds.
async fn columns(w: &World, condition: &str) -> Vec<String> {
    w.texts(&format!(
        "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND t.name NOT LIKE '%sql%' AND ({condition})"
    ))
    .await
}

async fn columns_named(w: &World, names: &str) -> Vec<String> {
    let endings: Vec<_> = names.split(' ').map(|name| format!("'_' || c.name GLOB '*_{name}'")).collect();
    columns(w, &format!("c.type = 'INTEGER' AND ({})", endings.join(" OR "))).await
}

/// The columns in which some row has `id`, by itself or inside a text.
async fn columns_holding(w: &World, id: u64) -> BTreeSet<String> {
    let mut holding = BTreeSet::new();
    for column in columns(w, "true").await {
        let (table, _) = column.split_once('.').unwrap();
        let is_inside = format!(
            "instr(CAST({column} AS TEXT), '{id}') AND {id} > 1000000 OR instr(CAST({column} AS TEXT), '\"{id}\":')"
        );
        if w.count(&format!(
            "{table} WHERE iif(typeof({column}) IN ('text', 'blob'), {is_inside}, {column} = {id})"
        ))
        .await
            > 0
        {
            holding.insert(column);
        }
    }
    holding
}

async fn subjects_key(w: &World) -> u64 {
    w.rows().await.person(subject().id()).await.unwrap().key.get()
}

fn without(columns: BTreeSet<String>, list: &str) -> Vec<String> {
    columns.into_iter().filter(|column| !list.split(' ').any(|listed| listed == column)).collect()
}

#[tokio::test]
async fn every_column_that_names_a_person_is_exported_and_erased() {
    let (w, ana) = (busy_world().await, subject());
    for first in columns(&w, "c.cid = 0").await {
        assert!(w.count(first.split_once('.').unwrap().0).await > 0, "nothing has filled {first}");
    }
    let key = subjects_key(&w).await;
    let holding = columns_holding(&w, key).await;
    for column in columns_named(&w, NAMES_OF_PEOPLE).await {
        assert!(holding.contains(&column), "nothing has put the subject in {column}");
    }

    let export = async || {
        w.wait(MINUTE);
        format!("{:?}", w.slash(&ana, "forget").await.first().message.attachment)
    };
    let mut left_out = BTreeSet::new();
    for column in holding {
        let ((table, name), whole) = (column.split_once('.').unwrap(), export().await);
        let change = |from, to| {
            format!("PRAGMA foreign_keys = OFF; UPDATE {table} SET {name} = {to} WHERE {name} = {from}")
        };
        w.run_sql(&change(key, 1)).await;
        if export().await == whole {
            left_out.insert(column.clone());
        }
        w.run_sql(&change(1, key)).await;
    }
    assert_eq!(without(left_out, NOT_EXPORTED), [""; 0]);

    w.erase(&ana).await;
    assert_eq!(without(columns_holding(&w, key).await, OUTLIVES_AN_ERASURE), [""; 0]);
    assert_eq!(columns_holding(&w, ana.id().get()).await, BTreeSet::new());
}

#[tokio::test]
async fn no_column_names_a_server_or_its_channel_a_month_after_it_has_removed_the_bot() {
    let w = busy_world().await;
    let channel = subject().0.venue.channel.get();
    for column in columns_named(&w, NAMES_OF_PLACES).await {
        let (table, name) = column.split_once('.').unwrap();
        if table != "jobs" {
            w.run_sql(&format!("UPDATE {table} SET {name} = {channel} WHERE {name} IS NULL")).await;
        }
    }
    w.app.servers.replace(|_| true, &[]);
    for _ in 0..32 {
        w.tick_after(DAY).await;
    }
    assert_eq!(
        [columns_holding(&w, SERVER.get()).await, columns_holding(&w, channel).await],
        [BTreeSet::new(), BTreeSet::new()]
    );
}
