//! A host whose clock is a year out, and is then put right.

use std::collections::BTreeSet;
use std::fs;

use senet::game::{DAY, Time};
use serde_json::json;

use crate::process::poll;
use crate::stage::{BEN, Stage, side_by_side};

const YEAR: i64 = 365 * DAY;

fn backups(stage: &Stage) -> BTreeSet<String> {
    let entries = fs::read_dir(stage.host.path("senet.db.backups")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn wait_for_todays_backup(stage: &Stage) -> String {
    poll("the day's backup", || backups(stage).take(&format!("{}.db", Time(stage.now()).date())))
}

/// `tests/chat/storage.rs` tries more ways for a clock to be wrong, without waiting for each backup.
#[test]
fn no_backup_is_lost_and_none_outlives_its_week() {
    side_by_side([YEAR, -YEAR], |error| {
        let mut stage = Stage::new();
        let first = wait_for_todays_backup(&stage);
        stage.kill_for(error);
        let misdated = wait_for_todays_backup(&stage);
        stage.skip(6 * DAY);
        wait_for_todays_backup(&stage);
        assert!(backups(&stage).contains(&first) && backups(&stage).contains(&misdated));
        stage.skip(2 * DAY);
        let is_gone = |name| !backups(&stage).contains(name);
        poll("the week to end", || (is_gone(&first) && is_gone(&misdated)).then_some(()));
        stage.finish();
    });
}

#[test]
fn no_game_is_forfeited_or_stopped() {
    side_by_side([YEAR, -YEAR], |error| {
        let mut stage = Stage::new();
        let begin = |stage: &Stage| stage.accept(BEN, &stage.challenge(&json!({ "clock": "5m" })));
        let (waiting, played) = (begin(&stage), begin(&stage));
        let restart = |stage: &mut Stage, seconds| {
            stage.kill_for(seconds);
            let heartbeat = || stage.database().rows::<(i64,)>("SELECT at FROM heartbeat")[0].0;
            poll("the heartbeat", || ((heartbeat() - stage.now()).abs() < 60).then_some(()));
            stage.settle();
        };
        restart(&mut stage, error);
        stage.play(&stage.board(played.game, 0));
        let challenge = stage.challenge(&json!({}));
        poll("its id to be noted", || {
            stage.database().rows::<(i64,)>("SELECT 1 FROM challenges WHERE message").pop()
        });
        restart(&mut stage, -error);

        let running = |stage: &Stage| {
            stage.database().rows::<(i64,)>("SELECT number FROM games WHERE ended_at IS NULL")
        };
        let warned = |stage: &Stage, game| stage.board(game, 0).message.content.contains('⏳');
        assert_eq!(running(&stage).len(), 2);
        assert!(!warned(&stage, waiting.game) && !warned(&stage, played.game));
        stage.skip(230);
        poll("the warnings", || (warned(&stage, waiting.game) && warned(&stage, played.game)).then_some(()));
        stage.settle();
        assert_eq!(running(&stage).len(), 2);
        stage.skip(80);
        poll("the clocks to run out", || running(&stage).is_empty().then_some(()));
        stage.skip(DAY);
        stage.discord.wait_until("the challenge to expire", |world| {
            world
                .messages(stage.channel)
                .any(|message| message.id == challenge.id && message.buttons.is_empty())
        });
        stage.finish();
    });
}
