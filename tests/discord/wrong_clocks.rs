//! A host whose clock is a year out, and is then put right.

use std::collections::BTreeSet;
use std::fs;

use senet::game::{DAY, Time};
use serde_json::json;

use super::process::poll;
use super::rig::{BEN, Rig, side_by_side};

const YEAR: i64 = 365 * DAY;

fn backups(rig: &Rig) -> BTreeSet<String> {
    let entries = fs::read_dir(rig.host.path("senet.db.backups")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn wait_for_todays_backup(rig: &Rig) -> String {
    poll("the day's backup", || backups(rig).take(&format!("{}.db", Time(rig.now()).date())))
}

/// `tests/chat/storage.rs` tries more ways for a clock to be wrong, without waiting for each backup.
#[test]
fn no_backup_is_lost_and_none_outlives_its_week() {
    side_by_side([YEAR, -YEAR], |error| {
        let mut rig = Rig::new();
        let first = wait_for_todays_backup(&rig);
        rig.kill_for(error);
        let misdated = wait_for_todays_backup(&rig);
        rig.skip(6 * DAY);
        wait_for_todays_backup(&rig);
        assert!(backups(&rig).contains(&first) && backups(&rig).contains(&misdated));
        rig.skip(2 * DAY);
        let is_gone = |name| !backups(&rig).contains(name);
        poll("the week to end", || (is_gone(&first) && is_gone(&misdated)).then_some(()));
        rig.finish();
    });
}

#[test]
fn no_game_is_forfeited_or_stopped() {
    side_by_side([YEAR, -YEAR], |error| {
        let mut rig = Rig::new();
        let begin = |rig: &Rig| rig.accept(BEN, &rig.challenge(&json!({ "clock": "5m" })));
        let (waiting, played) = (begin(&rig), begin(&rig));
        let restart = |rig: &mut Rig, seconds| {
            rig.kill_for(seconds);
            let heartbeat = || rig.database().rows::<(i64,)>("SELECT at FROM heartbeat")[0].0;
            poll("the heartbeat", || ((heartbeat() - rig.now()).abs() < 60).then_some(()));
            rig.settle();
        };
        restart(&mut rig, error);
        rig.play(&rig.board(played.game, 0));
        let challenge = rig.challenge(&json!({}));
        poll("its id to be noted", || {
            rig.database().rows::<(i64,)>("SELECT 1 FROM challenges WHERE message").pop()
        });
        restart(&mut rig, -error);

        let running =
            |rig: &Rig| rig.database().rows::<(i64,)>("SELECT number FROM games WHERE ended_at IS NULL");
        let warned = |rig: &Rig, game| rig.board(game, 0).message.content.contains('⏳');
        assert_eq!(running(&rig).len(), 2);
        assert!(!warned(&rig, waiting.game) && !warned(&rig, played.game));
        rig.skip(230);
        poll("the warnings", || (warned(&rig, waiting.game) && warned(&rig, played.game)).then_some(()));
        rig.settle();
        assert_eq!(running(&rig).len(), 2);
        rig.skip(80);
        poll("the clocks to run out", || running(&rig).is_empty().then_some(()));
        rig.skip(3 * DAY);
        rig.discord.wait_until("the challenge to expire", |world| {
            world
                .messages(rig.channel)
                .any(|message| message.id == challenge.id && message.buttons.is_empty())
        });
        rig.finish();
    });
}
