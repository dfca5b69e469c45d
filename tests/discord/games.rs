//! Whole games, from the challenge to the leaderboard.

use serde_json::json;

use super::board::{Board, says};
use super::loopback::{Input, Place, Route};
use super::process::poll;
use super::rig::{ANA, BEN, Rig, SERVER, move_command, mover};

fn begin(rig: &Rig, rules: &str) -> Board {
    let challenge = rig.challenge(&json!({ "rules": rules, "pieces": 2 }));
    assert_eq!((&challenge.pinged[..], challenge.only_for), (&[BEN.id][..], None));
    let board = rig.accept(BEN, &challenge);
    assert_eq!(board.message.pinged, [ANA.id]);
    board
}

/// Moves by `/senet move`, taking the house from its suggestions, which must match the buttons.
fn play_by_command(rig: &Rig, board: &Board) -> Board {
    let moves = board.message.buttons.iter().filter(|button| button.verb() == "move");
    let labels: Vec<_> = moves.map(|button| &*button.label).collect();
    // A bot that is short of time answers with no suggestions, and the player types on.
    let suggestions = poll("suggestions", || {
        let typing = Input::Typing { name: "move", option: "from" };
        let typed = rig.discord.outcome(rig.discord.send(mover(board), rig.channel, &typing));
        (labels.is_empty() || !typed.suggestions.is_empty()).then_some(typed.suggestions)
    });
    assert_eq!(suggestions.iter().map(|one| &one["name"]).collect::<Vec<_>>(), labels);
    let options = suggestions.last().map_or(json!({}), |one| json!({ "from": one["value"] }));
    rig.discord.send(mover(board), rig.channel, &Input::command("move", &options));
    rig.board_after(board)
}

fn play_out(mut board: Board, mut play: impl FnMut(&Board) -> Board) -> Board {
    while board.mover.is_some() {
        let next = play(&board);
        assert_eq!(next.revision, board.revision + 1);
        assert!(next.position().is_some(), "every board has its picture: {next:#?}");
        board = next;
    }
    board
}

/// Checks that the winner has a medal and leads the leaderboard, the record verifies, and one board is left.
fn assert_honoured(mut rig: Rig, last: &Board, rules: &str) {
    let record = rig.ask(ANA, &Input::command("record", &json!({})));
    let file = record.file.as_ref().unwrap();
    let text = file.text.as_ref().unwrap();
    std::fs::write(rig.host.path(&file.name), text).unwrap();
    let (code, verdict) = rig.host.run(&["verify", &file.name], &[]);
    assert_eq!(code, Some(0), "{verdict}");

    let record: serde_json::Value = serde_json::from_str(text).unwrap();
    assert_eq!([&record["rules"], &record["result"]["by"]], [rules, "race"]);
    let salt = record["salt"].as_str().unwrap();
    let challenge =
        rig.discord.world().history.iter().find(|sent| sent.id.to_string() == salt).cloned().unwrap();
    assert!(challenge.content.contains(record["commitment"].as_str().unwrap()) && !challenge.edited);

    let winner = &record["players"][record["result"]["winner"].as_str().unwrap()];
    let winner = [ANA, BEN].into_iter().find(|user| winner.as_str() == Some(&user.id.to_string())).unwrap();
    let medals = format!("🏅 <@{}>", winner.id);
    assert!(last.message.content.contains(&medals), "{}", last.message.content);
    let leaderboard = rig.ask(BEN, &Input::command("leaderboard", &json!({})));
    let first_row = leaderboard.content.lines().find(|line| line.contains("` 1.`")).unwrap();
    assert!(first_row.contains(winner.name) && first_row.contains("1 won"), "{first_row}");

    rig.discord.wait_until("one board", |world| Board::all_in(world, rig.channel).len() == 1);
    rig.finish();
    assert_eq!(Board::all_in(&rig.discord.world(), rig.channel)[0].revision, last.revision);
}

#[test]
fn pharaohs_is_played_by_buttons_on_one_message() {
    let rig = Rig::new();
    let first = begin(&rig, "pharaohs");
    let last = play_out(first.clone(), |board| rig.play(board));
    assert_eq!(last.message.id, first.message.id);
    assert_honoured(rig, &last, "pharaohs");
}

#[test]
fn scarabs_is_played_by_command_with_suggestions() {
    let rig = Rig::new();
    let last = play_out(begin(&rig, "scarabs"), |board| play_by_command(&rig, board));
    assert_honoured(rig, &last, "scarabs");
}

#[test]
fn kendall_is_played_both_ways_in_a_thread_and_outlives_sigkill() {
    let mut rig = Rig::new();
    rig.channel = rig.open_channel(Place::Thread { server: SERVER, parent: rig.channel.id });
    let mut before = begin(&rig, "kendall");
    for _ in 0..3 {
        before = rig.play(&before);
    }

    rig.kill_and_restart();
    let elsewhere = rig.open_channel(Place::Server(SERVER));
    let copy = rig.discord.ask(mover(&before), elsewhere, &Input::command("board", &json!({})));
    assert_eq!(Board::read(&copy).unwrap().position(), before.position());

    let last = play_out(rig.play(&before), |board| {
        if board.revision % 2 == 0 { rig.play(board) } else { play_by_command(&rig, board) }
    });
    assert_honoured(rig, &last, "kendall");
}

#[test]
fn a_user_install_is_played_in_a_dm_by_buttons_alone() {
    let mut rig = Rig::new();
    rig.channel = rig.open_channel(Place::DmOf(ANA));
    let first = rig.accept(BEN, &rig.challenge(&json!({ "pieces": 2 })));
    let last = play_out(first, |board| rig.play(board));
    assert!(last.message.content.contains("🏆"), "{}", last.message.content);
    rig.finish();
    let world = rig.discord.world();
    assert_eq!([Route::Post, Route::Edit, Route::Delete].map(|route| world.count(route)), [0; 3]);
}

#[test]
fn a_refusal_is_private_and_changes_nothing() {
    let mut rig = Rig::new();
    let board = rig.begin();
    let (before, waiting) = (rig.database().games(), if mover(&board) == ANA { BEN } else { ANA });
    for input in [board.play(), move_command(&board)] {
        let refusal = rig.ask(waiting, &input);
        assert!(says(&refusal, "not-your-turn"), "{refusal:?}");
        assert_eq!((refusal.only_for, refusal.pinged.len()), (Some(waiting.id), 0));
    }
    rig.finish();
    assert_eq!(rig.database().games(), before);
}
