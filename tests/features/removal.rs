//! A server that removes the bot, which concerns every feature.

use senet::game::{DAY, Ending, HOUR, MINUTE, Verdict};
use senet::internals::{Input, Invite, ServerId};

use super::puzzles::daily::solve;
use super::tournaments::club;
use crate::world::{Actor, SERVER, World, assert_says, blue, invocation, manager, person};

const OTHER: ServerId = ServerId::new(901);

/// Tells the bot of all its servers, as a login does.
async fn log_in(w: &World, servers: &[ServerId]) {
    w.app.servers.replace(|_| true, servers);
    w.tick_after(0).await;
}

async fn in_both_servers() -> World {
    let w = World::new().await;
    log_in(&w, &[SERVER, OTHER]).await;
    w
}

async fn remove(w: &World) {
    w.app.servers.remove(SERVER);
    w.tick_after(0).await;
}

/// Returns how many messages the bot sent in that time.
async fn pass_days(w: &World, days: i64) -> usize {
    let mut sent = 0;
    for _ in 0..days {
        sent += w.tick_after(DAY).await.sent.len();
    }
    sent
}

/// Somebody in the server who has installed the app for themselves.
fn by_own_installation(actor: &Actor) -> Actor {
    actor.but(|request| (request.venue.has_bot, request.venue.can_post) = (false, false))
}

fn in_dm(actor: &Actor) -> Actor {
    actor.in_channel(7).but(|request| request.venue.server = None)
}

/// Each table with a column `server`, and how many of its rows name this one.
async fn rows_naming(w: &World, server: ServerId) -> Vec<(String, i64)> {
    let read = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND c.name = 'server' ORDER BY 1";
    let tables: Vec<String> =
        sqlx::query_scalar(read).fetch_all(&mut *w.app.cx.read().await.unwrap()).await.unwrap();
    let mut counts = Vec::new();
    for table in tables {
        let count = w.count(&format!("{table} WHERE server = {server}")).await;
        counts.push((table, count));
    }
    counts
}

/// Gives the server a row in every table that can name one. Returns a finished game, and a running one.
async fn fill(w: &World, server: ServerId, first: u64) -> [u64; 2] {
    let member = |number| person(first + number).in_server(server.get());
    let ana = member(1).but(|request| request.user.nickname = Some(format!("Nick of {server}")));
    let (ben, boss) = (member(2), manager(first + 9).in_server(server.get()));
    let invite = Invite { server, joined_at: w.now(), channel: boss.0.venue.channel, locale: "en-US".into() };
    w.app.welcome(&invite).await.unwrap();
    w.slash(&boss, "admin panel").await;
    w.slash_with(&boss, "admin bar", vec![member(3).named("user")]).await;
    w.slash_with(&boss, "config pieces:3", vec![member(4).named("hide")]).await;
    w.press(&member(5), w.slash(&member(5), "lobby").await.last(), "Ping me").await;
    let notice = w.slash(&boss, "admin tournament name:Cup format:knockout pieces:2").await.last().clone();
    let field = [1, 2, 6].map(|number| if number == 1 { ana.clone() } else { member(number) });
    for entrant in &field {
        w.press(entrant, &notice, "Join").await;
    }
    w.press(&boss, &notice, "Start now").await;
    while let Some(saved) = club::running(w).await.pop().filter(|it| it.place.venue.server == Some(server)) {
        let loser = field.iter().rfind(|entrant| saved.side_of(entrant.id()).is_some()).unwrap();
        let winner = field.iter().find(|entrant| saved.side_of(entrant.id()).is_some()).unwrap();
        w.play_until(saved.number.get(), [winner, loser], |saved| saved.game.is_under_way()).await;
        w.resign(loser, saved.number.get()).await;
    }
    w.slash(&boss, "admin tournament name:Next starts:3d").await;
    w.beat(&ana, &ben, "pieces:3").await;
    let finished = w.count("games").await as u64;
    solve(w, &ana, &[true; 5]).await;
    let crowd = w.slash(&boss, "admin crowd").await.game();
    let board = w.board(crowd).await;
    w.press(&member(8), &board, &blue(&board)[0].label).await;
    w.challenge(&ana, &member(7), "").await;
    [finished, w.under_way([&ana, &ben], "clock:7d").await.0]
}

#[tokio::test]
async fn a_clock_stands_still_while_the_bot_is_out_and_goes_on_when_it_is_back() {
    let (w, ana, ben) = (in_both_servers().await, person(1), person(2));
    let (game, [mover, _]) = w.under_way([&ana, &ben], "clock:1d").await;
    w.tick_after(10 * HOUR).await;
    remove(&w).await;
    assert_eq!(pass_days(&w, 10).await, 0);
    let w = w.down_for(2 * DAY).await;
    log_in(&w, &[OTHER]).await;
    assert_eq!(pass_days(&w, 10).await, 0);

    // Fourteen hours are left, and the warning comes with six to go.
    w.app.servers.add(SERVER);
    w.tick_after(0).await;
    assert_eq!(w.tick_after(8 * HOUR - MINUTE).await.effects(), [""; 0]);
    let warned = w.tick_after(MINUTE).await;
    assert_says(warned.last(), "⏳");
    assert_eq!(warned.last().message.pings, [mover.id()]);
    w.tick_after(6 * HOUR).await;
    assert_eq!(w.game(game).await.ended, None);
    w.tick_after(1).await;
    assert!(matches!(w.game(game).await.game.verdict(), Some(Verdict::Won { by: Ending::Timeout, .. })));
}

#[tokio::test]
async fn a_player_who_had_been_warned_is_warned_again_when_the_bot_is_back() {
    let (w, ana, ben) = (in_both_servers().await, person(1), person(2));
    let (game, [mover, _]) = w.under_way([&ana, &ben], "clock:1d").await;
    w.tick_after(18 * HOUR).await;
    w.tick_after(6 * HOUR - MINUTE).await;
    remove(&w).await;
    pass_days(&w, 3).await;
    log_in(&w, &[SERVER]).await;
    assert_eq!(w.tick_after(3 * MINUTE).await.last().message.pings, [mover.id()]);
    w.tick_after(6 * HOUR).await;
    assert_eq!(w.game(game).await.ended, None);
}

#[tokio::test]
async fn other_servers_clocks_run_on() {
    let w = in_both_servers().await;
    let [ana, ben] = [1, 2].map(|number| person(number).in_server(OTHER.get()));
    let (game, _) = w.under_way([&ana, &ben], "clock:1d").await;
    remove(&w).await;
    pass_days(&w, 2).await;
    assert!(w.game(game).await.winner().is_some());
}

#[tokio::test]
async fn a_tournament_waits_for_the_bot_to_begin_and_its_round_gets_the_time_back() {
    let w = in_both_servers().await;
    club::put_up(&w, "format:swiss starts:1d round_length:2d clock:7d", 4).await;
    remove(&w).await;
    assert_eq!((pass_days(&w, 5).await, w.count("pairings").await), (0, 0));
    log_in(&w, &[SERVER]).await;
    w.tick_after(3 * MINUTE).await;
    w.tick_after(DAY).await;

    remove(&w).await;
    assert_eq!(pass_days(&w, 20).await, 0);
    log_in(&w, &[SERVER]).await;
    w.tick_after(DAY - MINUTE).await;
    assert_eq!((w.count("games").await, club::running(&w).await.len()), (2, 2));
    w.tick_after(MINUTE).await;
    assert_eq!(w.count("games WHERE ending = 'played-out'").await, 2);
}

#[tokio::test]
async fn after_thirty_days_no_table_names_the_server_and_players_keep_what_is_theirs() {
    let w = in_both_servers().await;
    fill(&w, OTHER, 20).await;
    let [finished, running] = fill(&w, SERVER, 0).await;
    // A table that is empty here would prove nothing by being empty afterwards.
    assert_eq!(rows_naming(&w, SERVER).await.iter().find(|(_, rows)| *rows == 0), None);
    let ana = w.rows().await.person(person(1).id()).await.unwrap();
    let (career, record) =
        (w.rows().await.career(ana.key).await, w.game(finished).await.record().unwrap().to_json());

    remove(&w).await;
    pass_days(&w, 29).await;
    w.tick_after(DAY - 20 * MINUTE).await;
    assert_eq!((w.game(running).await.ended, w.count("bars").await), (None, 2));
    let others = rows_naming(&w, OTHER).await;
    assert_eq!(w.tick_after(20 * MINUTE).await.effects(), [""; 0]);

    assert_eq!(rows_naming(&w, SERVER).await.iter().find(|(_, rows)| *rows > 0), None);
    assert_eq!(rows_naming(&w, OTHER).await, others);
    assert_eq!(w.count(&format!("games WHERE {SERVER} IN (channel, sealed_in, parent)")).await, 0);
    assert_eq!(w.game(running).await.game.verdict(), Some(Verdict::Void));
    assert_eq!(
        (w.rows().await.career(ana.key).await, w.game(finished).await.record().unwrap().to_json()),
        (career, record)
    );
    for number in [3, 4, 5, 8, 9] {
        assert_eq!(w.rows().await.person(person(number).id()).await, None, "only the server named {number}");
    }
    let file = std::fs::read(w.database()).unwrap();
    let is_in_file = |text: String| file.windows(text.len()).any(|bytes| bytes == text.as_bytes());
    assert_eq!([SERVER, OTHER].map(|server| is_in_file(format!("Nick of {server}"))), [false, true]);

    for line in [format!("board game:{finished}"), format!("review game:{finished}"), "history".into()] {
        assert_says(w.slash(&in_dm(&person(1)), &line).await.last(), &finished.to_string());
    }
    log_in(&w, &[SERVER, OTHER]).await;
    w.slash(&manager(9), &format!("admin void game:{finished}")).await.assert_private("no game");
    w.beat(&person(3), &person(1), "pieces:3").await;
    assert_eq!(w.count(&format!("ratings WHERE server = {SERVER} AND wins + losses = 1")).await, 2);
}

#[tokio::test]
async fn a_long_history_is_dealt_with_in_steps_and_games_of_an_own_installation_are_left_alone() {
    let (w, ana, ben) = (in_both_servers().await, person(1), person(2));
    for _ in 0..105 {
        w.resign(&ana, w.start(&ana, &ben, "pieces:2").await).await;
    }
    remove(&w).await;
    pass_days(&w, 29).await;
    let [ana, ben] = [ana, ben].each_ref().map(by_own_installation);
    let own = w.start(&ana, &ben, "pieces:2").await;
    pass_days(&w, 2).await;
    assert_eq!((w.count("games WHERE server IS NULL").await, w.count("memberships").await), (105, 1));
    assert!(w.play_out(own, [&ana, &ben]).await.winner().is_some());
}

#[tokio::test]
async fn downtime_and_a_jump_of_the_clock_bring_the_deletion_no_nearer_and_a_return_starts_it_afresh() {
    let mut w = in_both_servers().await;
    w.slash_with(&manager(9), "admin bar", vec![person(3).named("user")]).await;
    remove(&w).await;
    pass_days(&w, 29).await;
    w = w.down_for(365 * DAY).await;
    log_in(&w, &[OTHER]).await;
    w.tick_after(HOUR).await;
    log_in(&w, &[SERVER]).await;
    remove(&w).await;
    pass_days(&w, 29).await;
    assert_eq!(w.count("bars").await, 1);
    pass_days(&w, 1).await;
    assert_eq!(w.count("bars").await, 0);
}

#[tokio::test]
async fn a_server_that_comes_and_goes_between_two_heartbeats_is_forgotten_too() {
    let w = World::new().await;
    w.app.servers.add(SERVER);
    w.send_alone(&manager(9), Input::Command(invocation("config pieces:3", Vec::new()))).await;
    remove(&w).await;
    assert_eq!(w.count("servers").await, 1);
    pass_days(&w, 30).await;
    assert_eq!(w.count("servers").await, 0);
}

#[tokio::test]
async fn a_request_from_where_the_bot_can_post_shows_that_it_is_back_until_a_login_says_otherwise() {
    let w = in_both_servers().await;
    w.slash_with(&manager(9), "admin bar", vec![person(3).named("user")]).await;
    remove(&w).await;
    w.slash(&person(1), "help").await;
    pass_days(&w, 31).await;
    assert_eq!(w.count("bars").await, 1);
    log_in(&w, &[OTHER]).await;
    w.slash(&by_own_installation(&person(1)), "help").await;
    pass_days(&w, 30).await;
    assert_eq!(w.count("bars").await, 0);
}

#[tokio::test]
async fn a_game_that_ends_while_the_bot_is_out_is_shown_and_told_when_it_is_back() {
    let (w, ana, ben) = (in_both_servers().await, person(1), person(2));
    let (game, _) = w.under_way([&ana, &ben], "").await;
    remove(&w).await;
    let resigned = w.resign(&in_dm(&ana), game).await;
    assert!(!resigned.effects().contains(&"post") && pass_days(&w, 2).await == 0);
    log_in(&w, &[SERVER]).await;
    let told = w.tick_after(3 * MINUTE).await;
    assert_says(told.last(), "resigned");
    assert_eq!(told.last().message.pings, [ben.id()]);
}

#[tokio::test]
async fn a_game_whose_server_is_gone_points_to_no_channel_and_one_against_the_computer_goes_on() {
    let (w, ana, ben) = (in_both_servers().await, person(1), person(2));
    let (game, _) = w.under_way([&ana, &ben], "").await;
    let solo = w.start_against_computer(&ana, "pieces:2").await;
    let old_board = w.beat(&ana, &ben, "").await.last().clone();
    remove(&w).await;
    pass_days(&w, 29).await;
    let (ana, show_solo) = (in_dm(&ana), format!("board game:{solo}"));
    let board = w.slash(&ana, &show_solo).await.last().clone();
    w.press(&ana, &board, &blue(&board)[0].label).await;
    pass_days(&w, 1).await;

    let board = w.slash(&ana, &format!("board game:{game}")).await.last().clone();
    assert_says(&board, "not played to the end");
    let record = w.slash(&ana, &format!("record game:{game}")).await;
    for text in [&board.message.text, record.text()] {
        assert!(!text.contains("discord.com") && !text.contains(['[', ']']), "{text}");
    }
    w.press(&by_own_installation(&ben), &old_board, "Rematch").await.assert_private("has removed me");
    let (board, before) = (w.slash(&ana, &show_solo).await.last().clone(), w.game(solo).await.revision);
    w.press(&ana, &board, &blue(&board)[0].label).await;
    assert_eq!(w.game(solo).await.revision, before + 1);
}
