//! Losing the gateway, and getting it back.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{io, thread};

use serde_json::json;

use super::loopback::{Discord, Input, Order, Place};
use super::process::Host;
use super::rig::{ANA, Rig, SERVER, WITH_METRICS, side_by_side};

fn wait_for_sessions(rig: &Rig, identified: usize) {
    rig.discord.wait_until("a new session", |world| {
        world.gateway.identified >= identified && world.gateway.is_connected()
    });
}

#[test]
fn a_dropped_connection_is_resumed_and_what_was_missed_is_played_once() {
    let mut rig = Rig::new();
    let mut board = rig.begin();
    for (nth, order) in (1..).zip([Order::Cut, Order::Close(4000), Order::op(7, &json!(null))]) {
        let mut world = rig.discord.world();
        world.gateway.holds_resumes = true;
        world.gateway.order(&order);
        drop(world);
        rig.discord.wait_until("the connection to end", |world| !world.gateway.is_connected());
        rig.press(&board);
        rig.discord.world().gateway.let_resume();
        board = rig.board_after(&board);
        assert_eq!(board.revision, nth, "{order:?}");
    }
    rig.finish();
    let world = rig.discord.world();
    assert_eq!((world.gateway.identified, world.gateway.resumed), (1, 3));
}

#[test]
fn a_press_replayed_too_late_to_answer_is_shown_through_the_channel() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.discord.world().gateway.holds_resumes = true;
    rig.discord.world().gateway.order(&Order::Close(4000));
    rig.discord.wait_until("the connection to end", |world| !world.gateway.is_connected());

    let press = rig.press(&board);
    rig.discord.world().interactions.get_mut(&press).unwrap().sent -= Duration::from_secs(4);
    rig.discord.world().gateway.let_resume();
    assert_eq!(rig.board_after(&board).message.id, board.message.id);
    assert_eq!(rig.discord.outcome(press).response, None);
    rig.finish();
}

#[test]
fn health_fails_as_soon_as_the_connection_drops_and_recovers_with_the_resume() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    rig.wait_for_health(200, "ok");
    rig.discord.world().gateway.holds_resumes = true;
    rig.discord.world().gateway.order(&Order::Cut);
    rig.wait_for_health(503, "not connected to Discord");
    rig.discord.world().gateway.let_resume();
    rig.wait_for_health(200, "ok");
    rig.finish();
    assert_eq!(rig.discord.world().gateway.identified, 1);
}

#[derive(Debug)]
enum Loss {
    InvalidSession,
    UnansweredHeartbeats,
    Closed(u16),
    ClosedWithoutACode,
    RefusedResumes,
}

#[test]
fn a_session_that_cannot_be_resumed_is_begun_afresh() {
    let losses = [
        Loss::InvalidSession,
        Loss::UnansweredHeartbeats,
        Loss::Closed(4003),
        Loss::Closed(4007),
        Loss::Closed(4009),
        Loss::ClosedWithoutACode,
        Loss::RefusedResumes,
    ];
    side_by_side(losses, |loss| {
        let discord = Discord::start();
        if let Loss::UnansweredHeartbeats = loss {
            discord.world().gateway.heartbeat = Duration::from_secs(2);
        }
        let mut rig = Rig::on(discord, WITH_METRICS);
        let board = rig.begin();
        let mut world = rig.discord.world();
        world.gateway.heartbeat = Duration::from_secs(40);
        match loss {
            Loss::InvalidSession => world.gateway.order(&Order::op(9, &json!(false))),
            Loss::UnansweredHeartbeats => world.gateway.deaf = true,
            Loss::Closed(code) => world.gateway.order(&Order::Close(code)),
            Loss::ClosedWithoutACode => world.gateway.order(&Order::CloseWithoutACode),
            Loss::RefusedResumes => {
                world.gateway.refuses_resumes = true;
                world.gateway.order(&Order::Cut);
            }
        }
        drop(world);
        wait_for_sessions(&rig, 2);
        rig.play(&board);
        assert!(rig.fetch("/metrics").1.contains("senet_gateway_restarts_total 1"));
        rig.finish();
        assert_eq!(rig.discord.world().gateway.identified, 2, "{loss:?}");
        // This is how a loss ends if the bot has not understood serenity's report of it.
        assert!(!rig.bot.output().contains("gone silent"), "{loss:?}");
    });
}

#[test]
fn a_gateway_that_cannot_be_opened_is_tried_again_at_no_cost_in_logins() {
    let discord = Discord::start();
    // This address speaks HTTP, but has no websocket.
    let gateway = std::mem::replace(&mut discord.world().gateway.url, discord.url.replace("http", "ws"));
    let host = Host::new(&discord);
    let bot = host.spawn(&[], &[]);
    bot.printed("cannot open the gateway");
    discord.world().gateway.url = gateway;
    bot.printed("connected to Discord");
    assert_eq!(discord.world().gateway.identified, 1);
}

#[test]
fn games_are_played_after_compressed_servers_and_a_ready_that_serenity_cannot_parse() {
    let discord = Discord::start();
    discord.world().gateway.garbles_ready = true;
    discord.world().gateway.join_servers(5);
    let mut rig = Rig::on(discord, WITH_METRICS);
    rig.wait_for_health(200, "ok");
    rig.play(&rig.begin());
    rig.finish();
    assert!(!rig.bot.output().contains("cannot read"));
}

#[test]
fn a_bot_that_outgrows_one_shard_comes_back_with_two() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    let board = rig.begin();
    rig.wait_for_health(200, "ok");
    rig.discord.world().gateway.shards = 2;
    rig.discord.world().gateway.order(&Order::Close(4011));
    rig.wait_for_health(503, "not connected to Discord");
    wait_for_sessions(&rig, 3);
    rig.wait_for_health(200, "ok");
    rig.play(&board);
    let on_the_second = rig.open_channel(Place::Server(SERVER + (1 << 22)));
    let help = rig.discord.ask(ANA, on_the_second, &Input::command("help", &json!({})));
    assert!(help.content.contains("/senet challenge"));
    rig.finish();
}

#[test]
fn a_final_close_code_ends_the_program_with_its_cause() {
    let causes =
        [(4004, "Reset Token"), (4010, "shard"), (4012, "upgrade"), (4013, "intents"), (4014, "intents")];
    side_by_side(causes, |(code, cause)| {
        let mut rig = Rig::new();
        rig.discord.world().gateway.order(&Order::Close(code));
        assert_eq!(rig.bot.wait().code(), Some(1));
        let output = rig.bot.output();
        assert!(output.lines().any(|line| line.starts_with("error:") && line.contains(cause)), "{output}");
        assert_eq!(rig.discord.world().gateway.identified, 1);
    });
}

#[test]
fn the_last_identifies_of_the_day_are_not_spent() {
    let discord = Discord::start();
    discord.world().gateway.identified_earlier = 990;
    let host = Host::new(&discord);
    let bot = host.spawn(&[], &[]);
    bot.printed("would soon reset its token");
    assert_eq!(discord.world().gateway.identified, 0);
    discord.world().gateway.identified_earlier = 0;
    discord.wait_until("the next day", |world| world.gateway.is_connected());
}

/// That the gap then grows is tested beside `Logins`, without waiting.
#[test]
fn a_session_that_is_ended_at_once_is_not_begun_again_for_five_seconds() {
    let discord = Discord::start();
    discord.world().gateway.invalidates = true;
    let (host, began) = (Host::new(&discord), Instant::now());
    let _bot = host.spawn(&[], &[]);
    discord.wait_until("the second login", |world| world.gateway.identified >= 2);
    assert!(began.elapsed() >= Duration::from_secs(5));
}

#[test]
fn stopping_closes_the_gateway_so_that_the_bot_shows_as_offline() {
    let mut rig = Rig::new();
    rig.begin();
    rig.finish();
    rig.discord.wait_until("the close frame", |world| world.gateway.close_codes == [1000]);
}

/// Passes plain HTTP on to the loopback port that it names. Counts the websockets.
fn proxy() -> (String, Arc<AtomicUsize>) {
    let (listener, websockets) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(AtomicUsize::new(0)));
    let (url, counted) = (format!("http://{}", listener.local_addr().unwrap()), Arc::clone(&websockets));
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let mut head = [0; 200];
            let length = client.peek(&mut head).unwrap();
            let head = String::from_utf8_lossy(&head[..length]);
            let Some((port, path)) =
                head.split_once("http://127.0.0.1:").and_then(|(_, rest)| rest.split_once('/'))
            else {
                continue;
            };
            counted.fetch_add(path.starts_with("?v=10").into(), Ordering::Relaxed);
            let server = TcpStream::connect(("127.0.0.1", port.parse().unwrap())).unwrap();
            for (mut from, mut to) in
                [(client.try_clone().unwrap(), server.try_clone().unwrap()), (server, client)]
            {
                thread::spawn(move || {
                    io::copy(&mut from, &mut to).and(to.shutdown(std::net::Shutdown::Write))
                });
            }
        }
    });
    (url, websockets)
}

#[test]
fn the_gateway_goes_through_the_proxy_like_everything_else() {
    let (url, websockets) = proxy();
    let mut rig = Rig::on(Discord::start(), &[("ALL_PROXY", &url)]);
    let board = rig.begin();
    rig.discord.world().gateway.order(&Order::Close(4000));
    rig.discord.wait_until("the resume", |world| world.gateway.resumed == 1);
    rig.play(&board);
    rig.finish();
    assert_eq!(websockets.load(Ordering::Relaxed), 2);
    assert!(rig.bot.output().contains("ALL_PROXY is set") && !rig.bot.output().contains(&url));
}

/// A proxy that refuses everything. Returns its address and the first line of each request.
fn refusing_proxy() -> (String, Receiver<String>) {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            sender
                .send(BufReader::new(&client).lines().map_while(Result::ok).next().unwrap_or_default())
                .ok();
        }
    });
    (url, requests)
}

#[test]
fn a_secure_gateway_is_reached_by_a_tunnel_through_https_proxy() {
    let (discord, (url, requests)) = (Discord::start(), refusing_proxy());
    let address = discord.world().gateway.url.replace("ws://", "");
    discord.world().gateway.url = format!("wss://{address}");
    let host = Host::new(&discord);
    host.spawn(&[], &[("HTTPS_PROXY", &url)]).printed("cannot open the gateway through the proxy");
    assert_eq!(requests.recv().unwrap(), format!("CONNECT {address} HTTP/1.1"));
}

#[test]
fn no_request_goes_to_discord_when_another_api_url_is_set() {
    let (url, requests) = refusing_proxy();
    let mut rig = Rig::on(Discord::start(), &[("ALL_PROXY", &url), ("NO_PROXY", "127.0.0.1")]);
    rig.play(&rig.begin());
    rig.finish();
    assert_eq!(requests.try_recv().ok(), None);
}
