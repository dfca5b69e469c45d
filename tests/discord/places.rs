//! Boards, channels and permissions that go away in the middle of a game.

use serde_json::json;

use super::board::{Board, says};
use super::loopback::{Access, Channel, Fault, Input, Place, Route};
use super::rig::{ANA, BEN, Rig, SERVER, move_command, mover};

fn set_access(rig: &Rig, access: Access) {
    rig.discord.world().access.insert(rig.channel.id, access);
}

/// Moves from another server; returns the private copy that the mover is shown.
fn play_from_elsewhere(rig: &Rig, board: &Board) -> Board {
    let copy =
        rig.discord.ask(mover(board), rig.open_channel(Place::Server(SERVER + 1)), &move_command(board));
    assert_eq!(copy.only_for, board.mover);
    let copy = Board::read(&copy).unwrap();
    assert_eq!(copy.revision, board.revision + 1);
    rig.settle();
    copy
}

fn channel_requests(rig: &Rig) -> [usize; 3] {
    let world = rig.discord.world();
    [Route::Edit, Route::Post, Route::Delete].map(|route| world.count(route))
}

#[test]
fn a_deleted_board_is_posted_anew() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.discord.world().delete(rig.channel.id, board.message.id);
    play_from_elsewhere(&rig, &board);
    let next = rig.play(&rig.board_after(&board));
    rig.finish();
    assert_eq!(Board::all_in(&rig.discord.world(), rig.channel), [next]);
}

#[test]
fn a_game_whose_channel_is_deleted_goes_on_in_private_copies_from_another_server() {
    let mut rig = Rig::new();
    let board = rig.begin();
    set_access(&rig, Access::Deleted);
    play_from_elsewhere(&rig, &play_from_elsewhere(&rig, &board));
    rig.finish();
    assert_eq!(channel_requests(&rig), [2, 0, 0]);
}

#[test]
fn an_archived_thread_gets_a_new_board_in_place_of_an_edit() {
    let mut rig = Rig::new();
    rig.channel = rig.open_channel(Place::Thread { server: SERVER, parent: rig.channel.id });
    let board = rig.begin();
    set_access(&rig, Access::Archived);
    play_from_elsewhere(&rig, &board);
    let next = rig.board_after(&board);
    rig.settle();
    rig.finish();
    assert_eq!(channel_requests(&rig), [1, 1, 1]);
    assert_eq!(Board::all_in(&rig.discord.world(), rig.channel), [next]);
}

#[test]
fn a_games_own_thread_is_found_again_after_a_kill_while_it_was_being_opened() {
    let mut rig = Rig::new();
    rig.database().execute("INSERT INTO servers (server, channels, threads) VALUES (2 << 22, '[]', 1)");
    let challenge = rig.challenge(&json!({}));
    rig.plan(Route::OpenThread, Fault::StallAfterwards, 1);
    rig.ask(BEN, &challenge.press("accept"));
    rig.discord.wait_until("the stall", |world| world.faults.injected == 1);
    rig.kill_and_restart();
    let place = Place::Thread { server: SERVER, parent: rig.channel.id };
    rig.channel = Channel { id: challenge.id, place };
    rig.play(&rig.board(1, 0));
    rig.finish();
    assert_eq!(rig.discord.world().count(Route::OpenThread), 2);
}

#[test]
fn without_attach_files_the_board_is_text_until_the_permission_is_back() {
    let mut rig = Rig::new();
    let board = rig.begin();
    set_access(&rig, Access::NoFiles);
    let text = rig.play(&board);
    assert!(text.message.file.is_none() && text.message.content.contains("```"));
    assert!(says(&text.message, "no-picture"));
    set_access(&rig, Access::Full);
    assert!(rig.play(&text).position().is_some());
    rig.finish();
    let world = rig.discord.world();
    assert_eq!(world.count(Route::Callback), world.interactions.len(), "no file was even tried");
}

#[test]
fn a_picture_refused_without_notice_gives_way_to_text() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Callback, Fault::Refuse { status: 403, code: 50013 }, 1);
    let answered = rig.play(&board);
    assert!(says(&answered.message, "no-picture"));

    set_access(&rig, Access::NoFiles);
    play_from_elsewhere(&rig, &answered);
    assert!(says(&rig.board_after(&answered).message, "no-picture"));
    rig.finish();
}

#[test]
fn a_bot_shut_out_of_the_channel_plays_on_through_its_buttons() {
    let mut rig = Rig::new();
    let board = rig.begin();
    set_access(&rig, Access::Hidden);
    let next = rig.play(&board);
    let has_clock = |board: &Board| board.message.content.contains("<t:");
    assert!(has_clock(&board) && has_clock(&next), "a change of permissions takes no clock away");
    rig.discord.send(mover(&next), rig.channel, &move_command(&next));
    rig.board_after(&next);
    rig.settle();
    rig.finish();
    assert_eq!(channel_requests(&rig), [0, 0, 1], "deleting the old board is tried once");
}

#[test]
fn closed_dms_are_tried_once_and_the_game_goes_on() {
    let mut rig = Rig::new();
    rig.channel = rig.open_channel(Place::DmWithTheBot);
    let challenge = rig.ask(ANA, &Input::command("play", &json!({ "level": "novice" })));
    let board = rig.accept(ANA, &challenge);
    set_access(&rig, Access::DmsClosed);
    play_from_elsewhere(&rig, &board);
    rig.finish();
    assert_eq!(channel_requests(&rig), [1, 0, 0]);
}

#[test]
fn a_damaged_game_stops_no_other_not_even_its_players_own() {
    let mut rig = Rig::new();
    let (damaged, sound) = (rig.begin(), rig.begin());
    rig.database().execute("UPDATE games SET log = 'nonsense' WHERE number = 1");
    rig.skip(120);
    let pinged = rig.discord.find("the turn ping", |world| {
        Board::all_in(world, rig.channel).pop().filter(|board| board.message.id > sound.message.id)
    });
    assert_eq!((pinged.game, &pinged.message.pinged[..]), (sound.game, sound.mover.as_slice()));

    let apology = rig.ask(mover(&damaged), &damaged.play());
    assert!(apology.content.contains("Game 1 is damaged") && apology.only_for.is_some());
    let (code, diagnosis) = rig.host.run(&["doctor"], &[]);
    assert!(
        code == Some(1) && diagnosis.contains("game 1 cannot be read") && !diagnosis.contains("sound"),
        "{diagnosis}"
    );
    rig.bot.printed("game 1 cannot be read");
    let next = rig.play(&pinged);
    let shown = rig.ask(BEN, &Input::command("board", &json!({})));
    assert_eq!(
        Board::read(&shown).map(|board| (board.game, board.revision)),
        Some((next.game, 1)),
        "{shown:?}"
    );
    rig.finish();
}
