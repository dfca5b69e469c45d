//! The real binary on a database of the first release, killed in the middle of migrating it.

use std::fs;
use std::sync::Arc;

use senet::game::Time;
use serde_json::Value;

use super::board::Board;
use super::database::Database;
use super::loopback::{Access, Button, Channel, Discord, Input, Message, Place, User};
use super::process::{Host, poll};
use super::rig::{Rig, TIME_FILE};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/schema-1-waiting");
/// `tests/world.rs`, which wrote the fixture, numbers its people and its channel from here.
const FIRST_ID: u64 = 1_321_400_000_000_000_000;
const CHANNEL: Channel = Channel { id: FIRST_ID + 500, place: Place::Server(900) };

/// Adds so many people that the migration writes to the WAL long before it commits.
const MANY_PEOPLE: &str = "
    WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 150000) INSERT INTO players SELECT i FROM n;
    INSERT INTO people (player, discord_id, name, username, nicknames)
    SELECT key, key, 'Somebody with a name', 'somebody', '{}' FROM players WHERE key >= 1000";

fn player(id: u64) -> User {
    User { id, name: "player" }
}

#[test]
fn a_kill_during_the_migration_loses_nothing_and_the_old_buttons_play_on() {
    let witness: Value = serde_json::from_slice(&fs::read(format!("{FIXTURE}.json")).unwrap()).unwrap();
    let discord = Discord::start();
    discord.world().gateway.set_servers([900]);
    let host = Host::new(&discord);
    crate::world::install_fixture(format!("{FIXTURE}.db").as_ref(), &host.database());
    fs::write(host.path(TIME_FILE.1), (witness["now"].as_i64().unwrap() - Time::now().0).to_string())
        .unwrap();
    Database::open(&host.database()).execute(MANY_PEOPLE);
    let logs = || Database::open(&host.database()).games();
    let before = logs();

    // On a busy machine the kill can come too late, which the schema then shows.
    let released = fs::read(host.database()).unwrap();
    poll("a kill inside the migration", || {
        let mut bot = host.spawn(&[], &[TIME_FILE]);
        poll("the migration", || {
            fs::metadata(host.path("senet.db-wal")).ok().filter(|wal| wal.len() > 1 << 20)
        });
        bot.kill();
        let versions =
            Database::open(&host.database()).rows::<(i64,)>("SELECT version FROM _sqlx_migrations");
        if versions.len() > 1 {
            for suffix in ["-wal", "-shm"] {
                fs::remove_file(host.path(&format!("senet.db{suffix}"))).ok();
            }
            fs::write(host.database(), &released).unwrap();
        }
        (versions.len() == 1).then_some(())
    });
    assert_eq!(logs(), before);

    let presses = old_buttons(&discord, &witness);
    let mut rig = Rig::at(host, discord, &[]);
    rig.channel = CHANNEL;
    // The first three are on clocks of five minutes that are nearly up, whose boards the bot replaces.
    for (user, game, press) in presses.into_iter().skip(3) {
        rig.discord.send(user, CHANNEL, &press);
        let mut board = rig.board(game, before[game as usize - 1].0 + 1);
        while let (Some(mover), 9) = (board.mover, game) {
            rig.discord.send(player(mover), CHANNEL, &board.play());
            board = rig.board_after(&board);
        }
    }
    for warned in [6, 8] {
        let is_warning = |board: &Board| board.game == warned && board.message.content.contains('⏳');
        rig.discord.wait_until("the warning, given afresh", |world| {
            world.history.iter().filter_map(Board::read).any(|board| is_warning(&board))
        });
    }
    assert!(rig.board(9, 0).message.content.contains("Ratings: "));
    rig.finish();
    assert_eq!(rig.database().rows::<(String,)>("PRAGMA integrity_check"), [("ok".into(),)]);
}

/// Puts the released version's boards in the channel; returns who presses what, for which game.
fn old_buttons(discord: &Discord, witness: &Value) -> Vec<(User, u64, Input)> {
    let mut world = discord.world();
    world.access.insert(CHANNEL.id, Access::Full);
    while world.next_id() < CHANNEL.id {}
    let games = [6, 7, 8, 9, 11, 12, 13, 14, 15, 16];
    let buttons = witness["buttons"].as_array().unwrap().iter().zip(games);
    let presses = buttons.map(|(button, game)| {
        let custom_id = button[1].as_str().unwrap().to_owned();
        let buttons = vec![Button { label: "old".into(), custom_id: custom_id.clone() }];
        let id = button[2].as_u64().unwrap();
        let message: Arc<Message> =
            world.put(Message { id, channel: CHANNEL.id, buttons, ..Message::default() });
        (
            player(FIRST_ID + button[0].as_u64().unwrap()),
            game,
            Input::Press { message, custom_id, picked: None },
        )
    });
    presses.collect()
}
