//! What a host meets: a full disk, stopping, a second bot and monitoring.

use std::os::unix::fs::FileExt;
use std::process::Command;

use super::board::{Board, says};
use super::loopback::{APPLICATION, Discord, Fault, Route};
use super::rig::{Rig, WITH_METRICS, move_command, mover};

fn limit_file_size(rig: &Rig, bytes: &str) {
    let limit = Command::new("prlimit")
        .arg(format!("--pid={}", rig.bot.id()))
        .arg(format!("--fsize={bytes}:"))
        .status();
    assert!(limit.expect("prlimit, from util-linux").success());
}

#[test]
fn a_full_disk_gives_an_apology_and_an_unchanged_game() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    let board = rig.begin();
    let before = rig.database().games();
    limit_file_size(&rig, "0");
    for _ in 0..2 {
        let apology = rig.ask(mover(&board), &board.play());
        assert!(says(&apology, "fault") && apology.only_for == board.mover, "{apology:?}");
    }
    assert_eq!((rig.board(board.game, 0), rig.database().games()), (board.clone(), before));
    // The job runner tries to write every ten seconds.
    rig.skip(10);
    rig.wait_for_health(503, "cannot write to the database");

    limit_file_size(&rig, "unlimited");
    assert_eq!(rig.play(&board).revision, 1);
    rig.begin();
    rig.finish();
}

#[test]
fn sigterm_finishes_what_is_in_flight() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Callback, Fault::Stall, 1);
    // After its answer, this request still has the old board to delete.
    rig.discord.send(mover(&board), rig.channel, &move_command(&board));
    rig.discord.wait_until("the stall", |world| world.faults.injected == 1);
    rig.bot.terminate();
    rig.discord.wait_until("the gateway to be left", |world| !world.gateway.is_connected());
    rig.discord.world().faults.release();
    assert_eq!(rig.bot.wait().code(), Some(0));
    let boards = Board::all_in(&rig.discord.world(), rig.channel);
    assert_eq!(boards.iter().map(|board| board.revision).collect::<Vec<_>>(), [1]);
    assert!(!rig.host.path("senet.db-wal").exists(), "a stopped bot leaves one file to copy");
}

#[test]
fn sigterm_does_not_wait_out_a_discord_that_hangs() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Callback, Fault::Stall, 100);
    rig.plan(Route::Edit, Fault::Stall, 100);
    rig.press(&board);
    rig.discord.wait_until("the stall", |world| world.faults.injected >= 1);
    rig.finish();
    assert!(rig.bot.output().contains("messages unsent"));
    assert_eq!(rig.database().games()[0].0, 1);
}

#[test]
fn a_second_bot_on_the_database_is_refused_but_the_doctor_is_not() {
    let mut rig = Rig::new();
    let board = rig.begin();
    let (code, output) = rig.host.run(&[], &[]);
    assert!(code == Some(1) && output.contains("another bot is already running"), "{output}");
    assert_eq!(rig.discord.world().gateway.identified, 1);

    rig.bot.printed("registered /senet-admin");
    let (code, output) = rig.host.run(&["doctor"], &[]);
    assert!(code == Some(0) && output.contains("games in it: 1"), "{output}");
    assert!(output.contains(&format!("client_id={APPLICATION}")), "{output}");
    rig.play(&board);
    rig.finish();
}

#[test]
fn health_and_metrics_are_served_when_asked_for() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    rig.play(&rig.play(&rig.begin()));
    rig.wait_for_health(200, "ok");
    let (status, metrics) = rig.fetch("/metrics");
    assert_eq!(status, 200);
    for start in ["senet_moves_total 2", "senet_healthy 1", r#"senet_answer_seconds_bucket{le="0.1"} "#] {
        assert!(metrics.lines().any(|line| line.starts_with(start)), "{start} is not in {metrics}");
    }
    assert_eq!(rig.fetch("/other").0, 404);
    rig.finish();
}

#[test]
fn health_fails_when_a_page_of_games_is_overwritten_even_if_nobody_plays() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    rig.begin();
    rig.wait_for_health(200, "ok");
    // The bot reads the file as it starts. On a busy machine its next reading can be minutes away.
    rig.bot.kill();
    let mut database = rig.database();
    let place = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'games'";
    let (page, size) = database.rows::<(u32, u32)>(place)[0];
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    drop(database);
    let file = std::fs::File::options().write(true).open(rig.host.database()).unwrap();
    file.write_all_at(&vec![0xee; size as usize], ((page - 1) * size).into()).unwrap();
    rig.bot = rig.host.start_bot(&rig.discord, WITH_METRICS);
    rig.wait_for_health(503, "the database is damaged");
    rig.bot.printed("senet restore");
    rig.finish();
}
