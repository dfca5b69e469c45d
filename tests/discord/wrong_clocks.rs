//! A host whose clock is a year out, while Discord tells the right time.

use std::fs;

use senet::game::{DAY, Time};
use serde_json::json;

use super::loopback::{Discord, Input, MANAGER};
use super::process::poll;
use super::rig::{Rig, side_by_side};

const YEAR: i64 = 365 * DAY;

#[test]
fn nothing_comes_of_it_whether_it_jumps_under_the_running_bot_or_is_wrong_at_the_start() {
    side_by_side([YEAR, -YEAR], |error| {
        let discord = Discord::start();
        discord.world().tells_the_time = true;
        let mut rig = Rig::on(discord, &[]);
        let mut board = rig.begin();
        rig.ask(MANAGER, &Input::admin("tournament", &json!({ "starts": "20d" })));
        rig.database()
            .execute("INSERT INTO deeds (server, at, manager, deed) VALUES (1, unixepoch(), 1, 'bar')");
        let state = |rig: &Rig| {
            let read = "SELECT (SELECT count(*) FROM deeds), (SELECT month FROM crowned), (SELECT stage FROM tournaments),
                (SELECT count(*) FROM games WHERE ended_at IS NULL), (SELECT downtime < 3600 FROM heartbeat)";
            rig.database().rows::<(i64, i64, String, i64, bool)>(read)
        };
        let before = state(&rig);

        rig.skip(error);
        board = rig.play(&board);
        rig.kill_and_restart();
        rig.play(&board);
        let backups = rig.host.path("senet.db.backups");
        poll("the day's backup", || {
            backups.join(format!("{}.db", Time::now().date())).exists().then_some(())
        });
        rig.finish();
        assert_eq!(state(&rig), before);
        assert_eq!(fs::read_dir(backups).unwrap().count(), 1);
        let (moved_at,) = rig.database().rows::<(i64,)>("SELECT waiting_since FROM games")[0];
        assert!((Time::now().0 - moved_at).abs() < DAY);
    });
}
