//! Backups, restoring them, and databases that have been lost or left half written.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::time::{Duration, SystemTime};

use senet::game::Time;

use super::database::Database;
use super::loopback::Discord;
use super::process::{Host, poll};
use super::rig::Rig;

#[track_caller]
fn assert_runs(host: &Host, arguments: &[&str], code: i32, words: &str) {
    let (exit, output) = host.run(arguments, &[]);
    assert!(exit == Some(code) && output.contains(words), "{arguments:?}: {exit:?}, {output}");
}

#[test]
fn a_backup_made_in_mid_game_restores_over_a_killed_bot_and_plays_on() {
    let mut rig = Rig::new();
    let copied = rig.play(&rig.begin());
    assert_runs(&rig.host, &["backup", "copy.db"], 0, "Copied");
    let later = rig.play(&copied);
    assert_runs(&rig.host, &["backup", "copy.db"], 1, "already exists");
    assert_runs(&rig.host, &["restore", "copy.db"], 1, "already running");
    rig.bot.kill();
    assert!(rig.host.path("senet.db-wal").exists());

    let kept = format!("senet.db.backups/{}.replaced.db", Time::now().date());
    assert_runs(&rig.host, &["restore", "copy.db"], 0, ".replaced.db");
    assert_eq!(Database::open(&rig.host.path(&kept)).games()[0].0, later.revision, "it is kept with its WAL");
    rig.bot = rig.host.start_bot(&rig.discord, &[]);
    let restored = rig.board(copied.game, later.revision + 1);
    assert_eq!(restored.position(), copied.position());
    assert_eq!(rig.play(&restored).position(), later.position());
    rig.finish();
}

#[test]
fn a_backup_that_is_copied_over_a_killed_bots_database_is_not_spoilt_by_the_wal() {
    let mut rig = Rig::new();
    let copied = rig.play(&rig.begin());
    assert_runs(&rig.host, &["backup", "copy.db"], 0, "Copied");
    let later = rig.play(&copied);
    rig.bot.kill();
    fs::copy(rig.host.path("copy.db"), rig.host.database()).unwrap();
    rig.bot = rig.host.start_bot(&rig.discord, &[]);
    let restored = rig.board(copied.game, later.revision + 1);
    assert_eq!((restored.position(), restored.message.pinged.len()), (copied.position(), 2));
    rig.finish();
    assert_eq!(rig.database().rows::<(String,)>("PRAGMA integrity_check"), [("ok".into(),)]);
}

#[test]
fn nor_is_a_plain_copy_of_the_stopped_database() {
    let mut rig = Rig::new();
    let copied = rig.play(&rig.begin());
    rig.finish();
    fs::copy(rig.host.database(), rig.host.path("copy.db")).unwrap();
    rig.kill_and_restart();
    let (mark, later) = (rig.host.path("senet.db.heartbeat"), rig.play(&copied));
    let before = fs::read(&mark).ok();
    rig.skip(20);
    poll("a heartbeat", || (fs::read(&mark).ok() != before).then_some(()));
    let later = rig.play(&later);
    rig.bot.kill();
    fs::copy(rig.host.path("copy.db"), rig.host.database()).unwrap();
    rig.bot = rig.host.start_bot(&rig.discord, &[]);
    assert_eq!(rig.board(copied.game, later.revision + 1).position(), copied.position());
    rig.finish();
    assert_eq!(rig.database().rows::<(String,)>("PRAGMA integrity_check"), [("ok".into(),)]);
}

#[test]
fn a_bad_backup_is_refused_and_nothing_changes() {
    let mut rig = Rig::new();
    rig.begin();
    rig.finish();
    let (host, whole) = (&rig.host, fs::read(rig.host.database()).unwrap());
    let mut overwritten = whole.clone();
    overwritten[whole.len() / 2..][..8192].fill(0xee);
    let files: [(&[u8], &str); 4] = [
        (b"", "is empty"),
        (&whole[..whole.len() / 2], "is damaged"),
        (&overwritten, "is damaged"),
        (&[b'?'; 500], "not a database"),
    ];
    for (bytes, cause) in files {
        fs::write(host.path("bad.db"), bytes).unwrap();
        assert_runs(host, &["restore", "bad.db"], 1, cause);
    }
    assert_runs(host, &["restore", "typo.db"], 1, "no file at typo.db");
    assert!(fs::read(host.database()).unwrap() == whole);
}

#[test]
fn a_restored_database_is_private_and_belongs_to_the_owner_of_its_folder() {
    let mut rig = Rig::new();
    rig.finish();
    assert_runs(&rig.host, &["backup", "copy.db"], 0, "Copied");
    // Only root can give the folder away; for anyone else it stays their own.
    chown(rig.host.path("."), Some(10_001), Some(10_001)).ok();
    assert_runs(&rig.host, &["restore", "copy.db"], 0, "Restored");
    let file = |name| rig.host.path(name).metadata().unwrap();
    for name in ["senet.db", "senet.db.lock", "senet.db.backups"] {
        assert_eq!(file(name).uid(), file(".").uid(), "{name}");
    }
    assert_eq!(file("senet.db").mode() & 0o777, 0o600);
}

#[test]
fn a_database_that_is_emptied_or_gone_beside_its_backups_is_not_started_afresh() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.finish();
    fs::create_dir_all(rig.host.path("senet.db.backups")).unwrap();
    let backup = "senet.db.backups/2020-01-01.db";
    assert_runs(&rig.host, &["backup", backup], 0, "Copied");
    fs::write(rig.host.path("senet.db.backups/2020-01-02.db"), "").unwrap();
    fs::remove_file(rig.host.path(&format!("senet.db.backups/{}.db", Time::now().date()))).ok();

    fs::write(rig.host.database(), "").unwrap();
    assert_runs(&rig.host, &["backup", "copy.db"], 1, "is empty");
    for _ in ["empty", "gone"] {
        for command in [&[][..], &["doctor"]] {
            assert_runs(&rig.host, command, 1, &format!("{backup}`. To start anew"));
        }
        fs::remove_file(rig.host.database()).ok();
    }
    assert_runs(&rig.host, &["restore", backup], 0, "Restored");
    rig.kill_and_restart();
    rig.play(&rig.board_after(&board));
    rig.finish();
}

#[test]
fn a_journal_left_by_a_kill_is_undone() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.finish();
    // Copied in the middle of a transaction, these two files are what a kill would leave.
    let mut database = rig.database();
    database.execute("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM games");
    database.execute("CREATE TABLE spill AS SELECT zeroblob(1000000)");
    let names = ["senet.db", "senet.db-journal"];
    let left = names.map(|name| fs::read(rig.host.path(name)).unwrap());
    database.execute("ROLLBACK");
    drop(database);
    let leave = |host: &Host| {
        for (name, bytes) in names.iter().zip(&left) {
            fs::write(host.path(name), bytes).unwrap();
        }
    };

    leave(&rig.host);
    assert_runs(&rig.host, &["backup", "copy.db"], 0, "Copied");
    leave(&rig.host);
    rig.kill_and_restart();
    // A file that is not in WAL mode is taken for a backup, so the game gets a new board.
    rig.play(&rig.board_after(&board));
    rig.finish();
}

#[test]
fn copies_left_unfinished_by_a_kill_block_nothing_and_are_deleted() {
    let discord = Discord::start();
    let mut rig = Rig::on(discord, &[]);
    rig.finish();
    let (folder, today) = (rig.host.path("senet.db.backups"), Time::now().date());
    fs::create_dir_all(&folder).unwrap();
    let left = [format!("{today}.db.1.partial"), "2020-01-01.db.x.senet.partial".into()]
        .map(|name| folder.join(name));
    for path in &left {
        fs::write(path, "private").unwrap();
    }
    rig.kill_and_restart();
    poll("the day's backup", || folder.join(format!("{}.db", Time::now().date())).exists().then_some(()));
    poll("the tidying", || left.iter().all(|path| !path.exists()).then_some(()));

    let [abandoned, in_hand] =
        ["a.db.x.senet.partial", "b.db.x.senet.partial"].map(|name| rig.host.path(name));
    File::create(&abandoned).unwrap().set_modified(SystemTime::now() - Duration::from_hours(1)).unwrap();
    File::create(&in_hand).unwrap();
    assert_runs(&rig.host, &["backup", "copy.db"], 0, "Copied");
    assert_eq!([abandoned.exists(), in_hand.exists()], [false, true]);
    rig.finish();
}
