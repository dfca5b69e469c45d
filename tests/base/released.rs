//! Databases written by released versions. Every later version has to open them whole, and honour
//! the buttons that were on people's screens. A fixture is never rewritten: a new schema adds one.

use std::fs;
use std::path::PathBuf;

use senet::game::{Clock, DAY, HOUR, MINUTE, Pace, Phase, Time};
use senet::internals::{ChannelId, Input, Invite, MessageId, Pressed, Room, SavedGame, ServerId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::features::crowd;
use crate::features::tournaments::club;
use crate::world::{SERVER, World, assert_says, blue, install_fixture, manager, person};

/// What the version that wrote a database knew of it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Witness {
    now: i64,
    games: Vec<SeenGame>,
    /// Who may press what, and on which message.
    buttons: Vec<(u64, String, u64)>,
    players: Vec<SeenPlayer>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct SeenGame {
    number: u64,
    log: String,
    board: String,
    steps_to_play: Option<u8>,
    seed: Option<String>,
    ending: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct SeenPlayer {
    points: Option<i64>,
    medals: Vec<String>,
    throw_button: bool,
}

type Stage = fn(&SavedGame) -> bool;

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

fn seen(saved: &SavedGame) -> SeenGame {
    SeenGame {
        number: saved.number.get(),
        log: saved.game.log(),
        board: saved.game.board().to_string(),
        steps_to_play: if let Phase::Choosing(choice) = saved.game.phase() {
            Some(choice.steps())
        } else {
            None
        },
        seed: saved.game.revealed_seed(),
        ending: saved.game.verdict().map(|verdict| verdict.id().into()),
    }
}

async fn players(w: &World) -> Vec<SeenPlayer> {
    let (store, mut players) = (&mut w.rows().await, Vec::new());
    for number in 1..=4 {
        let person = store.person(person(number).id()).await.unwrap();
        players.push(SeenPlayer {
            points: store.standing(person.key, SERVER).await.map(|standing| standing.rating.points()),
            medals: store.medals(person.key).await.iter().map(|medal| medal.id.into()).collect(),
            throw_button: person.preferences.throw_button,
        });
    }
    players
}

async fn open(name: &str) -> (World, Witness) {
    let witness: Witness =
        serde_json::from_slice(&fs::read(fixture(&format!("{name}.json"))).unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    install_fixture(&fixture(&format!("{name}.db")), &folder.path().join("senet.db"));
    (World::in_folder(folder, Room::new(u64::MAX / 4), Time(witness.now)).await, witness)
}

#[tokio::test]
async fn every_schema_opens_whole_and_its_games_go_on_from_their_old_buttons() {
    let names = [
        "schema-1",
        "schema-1-waiting",
        "schema-2",
        "schema-3",
        "schema-4",
        "schema-5",
        "schema-6",
        "schema-7",
        "schema-8",
        "schema-9",
    ];
    for (name, turn) in names.into_iter().zip(0..) {
        let (w, witness) = open(name).await;
        assert_eq!(players(&w).await, witness.players);
        for game in &witness.games {
            let saved = w.game(game.number).await;
            assert_eq!(&seen(&saved), game);
            assert!(saved.record().is_none_or(|record| senet::verify(&record.to_json()).is_ok()));
        }
        for (presser, custom_id, message) in witness.buttons {
            let pressed =
                Pressed { custom_id: custom_id.clone(), message: MessageId::new(message), private: false };
            // The old messages are not in this room, so a press that works needs no private answer.
            w.send_alone(&person(presser), Input::Press(pressed)).await.sent.iter().for_each(|(_, sent)| {
                assert!(sent.only_for.is_none(), "{custom_id}: {}", sent.message.text);
            });
        }
        w.tick_after(0).await;
        for game in witness.games.iter().filter(|game| game.ending.is_none()) {
            let saved = w.game(game.number).await;
            let seated =
                (1..=10).map(person).filter(|actor| saved.side_of(actor.id()).is_some()).collect::<Vec<_>>();
            let players = [&seated[0], &seated[seated.len() - 1]];
            assert!(
                saved.game.log() != game.log || [10, 17].contains(&game.number),
                "{name}: game {}",
                game.number
            );
            w.slash(players[0], &format!("board game:{}", game.number)).await;
            // The fixtures hold games of the same kinds, so they take turns at playing each kind to its end.
            if game.number % 3 != turn % 3 {
                continue;
            }
            let end = w.play_out(game.number, players).await;
            assert!(senet::verify(&end.record().unwrap().to_json()).unwrap().winner.is_some());
        }
    }
}

/// The numbers are those of `states` in the fixture's JSON, whose times the released version gave.
#[tokio::test]
async fn the_first_schemas_clocks_keep_their_deadlines_and_nobody_loses_unwarned() {
    let (w, _) = open("schema-1-waiting").await;
    let ending = async |game| w.game(game).await.game.verdict().map(senet::game::Verdict::id);
    w.tick_after(0).await;
    assert_says(&w.board(5).await, "resigned");
    for (warned, mover) in [(6, 6), (8, 6)] {
        assert_says(&w.board(warned).await, &format!("your time runs out <t:{}:R>", w.now().0 + 75));
        assert_eq!(w.board(warned).await.pinged, [person(mover).id()]);
    }
    for unseen in [10, 11] {
        assert_says(&w.board(unseen).await, &format!("<t:{}:R>", w.now().0 + 5 * MINUTE));
    }
    assert_says(&w.board(17).await, "Game 17");

    w.tick_after(75).await;
    assert_eq!([ending(6).await, ending(8).await], [None, None]);
    w.tick_after(1).await;
    assert_eq!([ending(6).await, ending(8).await], [Some("timeout"); 2]);
    let pinged = w.tick_after(2 * MINUTE - 76).await;
    assert!(
        pinged
            .sent
            .iter()
            .any(|(_, sent)| sent.message.text.starts_with("**Game 15**") && sent.pinged == [person(7).id()])
    );
    w.tick_after(270 - 2 * MINUTE).await;
    assert_says(&w.board(7).await, "your time runs out");

    assert_says(w.challenge(&person(1), &person(2), "").await.last(), "just for fun");
    w.tick_after(HOUR).await;
    assert_eq!([ending(9).await, ending(14).await, ending(16).await], [None, None, Some("race")]);
    assert_says(w.slash(&person(4), "leaderboard").await.last(), "have hidden you");
}

#[tokio::test]
#[ignore = "writes the fixture for a new schema: SENET_FIXTURE=schema-10 cargo test write_a_fixture -- --ignored"]
async fn write_a_fixture() {
    let name = std::env::var("SENET_FIXTURE").expect("SENET_FIXTURE names the new fixture");
    let (w, [ana, ben, cy, dee, gone]) = (World::new().await, [1, 2, 3, 4, 5].map(person));
    // The second server removes the bot at once.
    w.app.servers.replace(|_| true, &[SERVER, ServerId::new(901)]);
    w.slash(&manager(99).in_server(901), "config pieces:3").await;
    w.app.servers.remove(ServerId::new(901));
    play_finished_games(&w, [&ana, &ben, &cy, &gone]).await;

    w.press(&dee, w.slash(&dee, "settings").await.last(), "Turn Throw button on").await;
    w.slash_with(
        &ana.but(|request| request.manager = true),
        "config clock:7d language:en pace:full",
        vec![cy.named("hide")],
    )
    .await;
    let running: [(_, _, Stage); 5] = [
        (&cy, "pace:brisk clock:8h", |saved| saved.revision == 10),
        (&ben, "rules:kendall pieces:7 streak_limit:true", |saved| saved.revision == 30),
        (
            &cy,
            "rules:scarabs",
            |saved| matches!(saved.game.phase(), Phase::Choosing(choice) if choice.is_spare()),
        ),
        (&dee, "rated:false", |saved| saved.revision > 5 && matches!(saved.game.phase(), Phase::Throwing(_))),
        (&ben, "pieces:2", SavedGame::anyone_may_throw),
    ];
    for (opponent, options, is_there) in running {
        while w
            .play_until(w.start(&ana, opponent, options).await, [&ana, opponent], is_there)
            .await
            .ended
            .is_some()
        {}
    }
    w.play_until(w.start_against_computer(&cy, "together:true").await, [&cy, &cy], |saved| {
        saved.revision == 5
    })
    .await;
    let last = w.start_against_computer(&ben, "level:vizier").await;
    w.slash(&ben, &format!("hint game:{last}")).await;
    w.press(&cy, w.challenge(&ben, &cy, "").await.last(), "Decline").await;
    let open = w.challenge(&dee, &cy, "").await.last().clone();
    crate::features::puzzles::daily::solve(&w, &ana, &[true, false, true, true, true]).await;
    crate::features::puzzles::daily::solve(&w, &ben, &[true, false]).await;
    w.slash(&ana, "practice").await;
    set_up_a_club(&w).await;
    keep_company(&w).await;
    w.tick_after(MINUTE).await;

    let (mut games, mut buttons) =
        (Vec::new(), vec![(3, open.message.rows[0][0].custom_id.clone(), open.id.get())]);
    for number in 1..=last {
        let saved = w.game(number).await;
        if let Some(mover) = (1..=4).find(|&mover| saved.is_waiting_for(person(mover).id())) {
            let board = w.board(number).await;
            buttons.push((mover, blue(&board)[0].custom_id.clone(), board.id.get()));
        }
        games.push(seen(&saved));
    }
    let witness: Value =
        serde_json::to_value(Witness { now: w.now().0, games, buttons, players: players(&w).await }).unwrap();
    senet::internals::back_up(&w.database(), &fixture(&format!("{name}.db"))).await.unwrap();
    fs::write(fixture(&format!("{name}.json")), format!("{witness:#}\n")).unwrap();
}

/// A knockout under way, a weekly Swiss to come, a void game, a bar, a block, an alert and a language.
async fn set_up_a_club(w: &World) {
    let boss = manager(99);
    w.panel().await;
    w.void(&boss, 1).await;
    w.slash_with(&boss, "admin bar", vec![person(20).named("user")]).await;
    w.slash_with(&person(1), "block", vec![person(21).named("user")]).await;
    w.press(&person(2), w.slash(&person(2), "lobby").await.last(), "Ping me").await;
    w.slash(&person(22), "settings language:ru").await;
    club::begun(w, "format:knockout", 4).await;
    w.slash(&boss, "config timezone:Asia/Tokyo").await;
    club::begun(w, "repeat:monthly", 2).await;
}

/// A vote that is open, a match in its second game, a game that takes up another, and an arena.
async fn keep_company(w: &World) {
    let (eva, omar) = (person(31), person(32));
    crowd::vote(w, crowd::begun(w, "").await, 31, 1).await;
    let first = w.start(&eva, &omar, "pieces:3 first_to:2").await;
    w.play_out(first, [&eva, &omar]).await;
    let mut page = w.board(first).await;
    for label in ["Review", "Step through", "Next", "Play from here", "Start"] {
        page = w.press(&eva, &page, label).await.last().clone();
    }
    club::begun(w, "format:arena", 2).await;
}

#[tokio::test]
async fn the_ninth_schemas_vote_match_practice_and_arena_go_on_where_they_were() {
    let ((w, _), eva, omar) = (open("schema-9").await, person(31), person(32));
    let running = club::running(&w).await;
    let find = |is_it: Stage| running.iter().find(|saved| is_it(saved)).unwrap().number.get();
    let [voted, second, practice, arena] = [
        find(|saved| saved.crowd().is_some()),
        find(SavedGame::continues_a_match),
        find(|saved| saved.game.given() > 0),
        find(SavedGame::is_in_an_arena),
    ];
    for game in [second, practice] {
        w.slash(&eva, &format!("board game:{game}")).await;
    }
    w.resign(&omar, second).await;
    assert_says(&w.board(second).await, &format!("The match goes to** {}", eva.mention()));
    let end = w.play_out(practice, [&eva, &eva]).await;
    assert!(senet::verify(&end.record().unwrap().to_json()).unwrap().given > 0);
    w.tick_after(HOUR).await;
    assert_says(&w.board(voted).await, "had 1 of 1 vote");
    assert!(w.game(arena).await.ended.is_some());
}

#[tokio::test]
async fn games_against_the_computer_from_before_its_rating_are_rated() {
    let (w, witness) = open("schema-8").await;
    w.tick_after(0).await;
    // The fixture has one such game, which member 3 played.
    let (cy, played) = (person(3), w.game(6).await);
    let key = w.rows().await.person(cy.id()).await.unwrap().key;
    let points = w.rows().await.career(key).await.computer_rating.unwrap().points();
    assert_eq!((points > 1000, points == 1000), (played.winner() == played.side_of(cy.id()), false));
    assert_eq!(w.count(&format!("standings WHERE board = 'computer' AND score = {points}")).await, 1);
    assert_eq!(players(&w).await, witness.players);
}

/// One of each ending, one against the computer, and one against a player who is then erased.
async fn play_finished_games(w: &World, [ana, ben, cy, gone]: [&crate::world::Actor; 4]) {
    for rules in ["pharaohs", "scarabs", "kendall"] {
        w.play_out(w.start(ana, ben, &format!("rules:{rules} pieces:3 streak_limit:true")).await, [ana, ben])
            .await;
    }
    w.beat(ana, ben, "").await;
    w.resign(cy, w.start(ana, cy, "").await).await;
    w.play_out(w.start_against_computer(cy, "pieces:3").await, [cy, cy]).await;
    w.beat(gone, ben, "").await;
    w.erase(gone).await;
    w.play_until(w.start(ben, cy, "clock:5m").await, [ben, cy], |saved| saved.game.is_under_way()).await;
    for _ in 0..3 {
        w.tick_after(DAY).await;
    }
}

#[tokio::test]
async fn the_fourth_schemas_puzzles_go_on_where_they_were() {
    let (w, _) = open("schema-4").await;
    let end = w.slash(&person(1), "daily").await;
    assert_says(end.first(), "🟩🟩🟩 **4/5**");
    assert_says(w.slash(&person(2), "daily").await.first(), "Daily 3/5");
    assert_says(w.slash(&person(1), "practice").await.first(), "your own mistake in game");
    assert_says(w.slash(&person(1), "profile").await.first(), "Accuracy");
}

#[tokio::test]
async fn the_fifth_schemas_club_goes_on_where_it_was() {
    let (w, _) = open("schema-5").await;
    assert_says(w.slash(&person(20), "play").await.first(), "barred");
    assert_says(w.challenge(&person(21), &person(1), "").await.first(), "not taking challenges");
    assert_says(w.slash(&person(22), "settings").await.first(), "Русский");
    assert_says(w.slash(&manager(99), "admin log").await.first(), "voided game 1");
    w.tick_after(0).await;
    for _ in 0..2 {
        let mut games = club::running(&w).await;
        games.retain(|saved| saved.round.is_some());
        for saved in games {
            assert_eq!((saved.game.terms().pace(), saved.clock), (Pace::Full, Clock::Day));
            let [one, other] = club::actors(&saved);
            w.slash(&one, &format!("board game:{}", saved.number)).await;
            w.play_until(saved.number.get(), [&one, &other], |saved| saved.game.is_under_way()).await;
        }
        w.tick_after(2 * DAY).await;
    }
    assert_eq!([w.count("tournaments WHERE stage = 'finished'").await, w.count("tournaments").await], [1, 3]);
    assert!(w.count("trophies").await > 0 && w.count("games WHERE ending = 'played-out'").await > 0);
}

#[tokio::test]
async fn a_server_that_removed_the_bot_before_the_upgrade_is_found_at_the_first_login() {
    let (w, witness) = open("schema-5").await;
    let running = w.count("games WHERE ended_at IS NULL").await;
    w.app.servers.replace(|_| true, &[]);
    w.tick_after(0).await;
    w.tick_after(29 * DAY).await;
    assert_eq!((w.count("games WHERE ended_at IS NULL").await, w.count("bars").await), (running, 1));
    w.tick_after(DAY).await;
    assert_eq!((w.count("games WHERE server IS NOT NULL").await, w.count("bars").await), (0, 0));
    for game in witness.games.iter().filter(|game| game.ending.is_some()) {
        assert_eq!(&seen(&w.game(game.number).await), game);
    }
}

#[tokio::test]
async fn the_sixth_schemas_absence_goes_on_where_it_was() {
    let (w, _) = open("schema-6").await;
    w.tick_after(0).await;
    w.tick_after(26 * DAY).await;
    assert_eq!(w.count("servers").await, 2);
    w.tick_after(DAY).await;
    assert_eq!((w.count("servers").await, w.count("servers WHERE server = 901").await), (1, 0));
}

#[tokio::test]
async fn a_server_that_had_the_bot_before_the_upgrade_gets_no_welcome() {
    let (w, _) = open("schema-5").await;
    for (server, joined_at) in [(1, w.now() + -HOUR), (2, w.now() + 1)] {
        let (server, channel) = (ServerId::new(server), ChannelId::new(server));
        w.app.welcome(&Invite { server, joined_at, channel, locale: "en-US".into() }).await.unwrap();
    }
    assert_eq!([w.count("welcomes").await, w.count("welcomes WHERE server = 2").await], [1, 1]);
}

#[tokio::test]
async fn an_upgrade_keeps_the_panel_and_the_announcements_and_mends_what_a_void_had_left() {
    let (w, _) = open("schema-5").await;
    assert_eq!(w.count("servers WHERE panel = announcements").await, 1);
    // Game 1, between the first two, has been voided.
    assert_eq!(w.count("judgements WHERE game = 1").await, 2);
    w.tick_after(0).await;
    assert_eq!(w.count("judgements WHERE game = 1").await, 0);
}

#[tokio::test]
async fn a_backup_of_any_schema_is_restored_with_its_games_going_on() {
    for name in ["schema-1", "schema-5"] {
        let (w, witness) = open(name).await;
        let w = w.restored(&fs::read(fixture(&format!("{name}.db"))).unwrap()).await;
        for game in &witness.games {
            assert_eq!(&seen(&w.game(game.number).await), game);
        }
        assert_eq!(
            w.count("games WHERE ended_at IS NULL AND stakes NOT IN ('exposed', 'together')").await,
            0
        );
    }
}
