//! Discord's rate limits, which the bot keeps to without being refused first.
//!
//! A move that is made from another channel edits its board through the channel's own route. Every
//! time here is a lower bound, so a busy machine cannot fail a test.

use std::time::{Duration, Instant};

use serde_json::json;

use super::board::{Board, game_number};
use super::loopback::{Channel, Discord, Fault, Input, Place, Route, User, World};
use super::process::poll;
use super::rig::{Rig, SERVER, WITH_METRICS, move_command, side_by_side};

/// A game between two people who play no other.
struct Table {
    channel: Channel,
    board: Board,
}

impl Table {
    fn open(rig: &Rig, channel: Channel) -> Self {
        let [one, other] = [(); 2].map(|()| player(rig.discord.world().next_id()));
        let challenge = rig.discord.ask(one, channel, &Input::challenge(other, &json!({})));
        let game = game_number(&rig.discord.ask(other, channel, &challenge.press("accept"))).unwrap();
        let board = rig.discord.find("the first board", |world| {
            Board::all_in(world, channel).into_iter().find(|board| board.game == game)
        });
        rig.settle();
        Self { channel, board }
    }

    fn in_a_new_channel(rig: &Rig) -> Self {
        Self::open(rig, rig.open_channel(Place::Server(SERVER)))
    }

    /// Returns once the mover has been answered.
    fn move_from_elsewhere(&self, rig: &Rig) {
        let elsewhere = rig.open_channel(Place::Server(SERVER));
        rig.discord.ask(player(self.board.mover.unwrap()), elsewhere, &move_command(&self.board));
    }

    fn next_board(&self, rig: &Rig) -> Board {
        rig.discord.find("the next board", |world| {
            let is_next = |new: &Board| new.game == self.board.game && new.revision > self.board.revision;
            Board::all_in(world, self.channel).into_iter().find(is_next)
        })
    }
}

const fn player(id: u64) -> User {
    User { id, name: "someone" }
}

fn edits(world: &World) -> Vec<Instant> {
    world.requests.iter().filter(|(route, _)| *route == Route::Edit).map(|&(_, at)| at).collect()
}

fn wait_until_the_bot_has_read_a_429(rig: &Rig) {
    poll("a 429", || rig.fetch("/metrics").1.contains("senet_discord_rate_limited_total").then_some(()));
}

#[test]
fn a_busy_channel_is_paced_by_its_headers_and_earns_no_429() {
    let mut rig = Rig::new();
    let tables = [(); 3].map(|()| Table::open(&rig, rig.channel));
    let window = Duration::from_millis(700);
    rig.discord.world().rates.limit = 1;
    rig.discord.world().rates.window = window;
    side_by_side(0..tables.len(), |nth| {
        tables[nth].move_from_elsewhere(&rig);
        tables[nth].next_board(&rig);
    });
    rig.finish();
    let world = rig.discord.world();
    assert_eq!((edits(&world).len(), world.rates.over_a_bucket), (3, 0));
}

#[test]
fn a_global_429_stops_every_channel_and_the_backlog_then_leaves_under_50_a_second() {
    const GAMES: u32 = 12;
    let pause = Duration::from_secs(3);
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    let tables: Vec<_> = (0..GAMES).map(|_| Table::in_a_new_channel(&rig)).collect();
    rig.plan(Route::Edit, Fault::GlobalRateLimit(pause), 1);
    tables[0].move_from_elsewhere(&rig);
    wait_until_the_bot_has_read_a_429(&rig);
    side_by_side(1..tables.len(), |nth| tables[nth].move_from_elsewhere(&rig));
    for table in &tables {
        table.next_board(&rig);
    }
    rig.finish();
    let edits = edits(&rig.discord.world());
    for (nth, &at) in (0..).zip(&edits[1..]) {
        assert!(at - edits[0] >= pause + Duration::from_secs(1) * nth / 50, "edit {nth}");
    }
}

#[test]
fn a_long_pause_is_remembered_for_its_channel_alone() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    let [first, second] = [(); 2].map(|()| Table::open(&rig, rig.channel));
    let apart = Table::in_a_new_channel(&rig);
    rig.plan(Route::Edit, Fault::RateLimit(Duration::from_hours(1)), 1);
    first.move_from_elsewhere(&rig);
    wait_until_the_bot_has_read_a_429(&rig);
    second.move_from_elsewhere(&rig);
    apart.move_from_elsewhere(&rig);
    assert_eq!(apart.next_board(&rig).message.id, apart.board.message.id);
    rig.finish();
    assert_eq!(rig.discord.world().count(Route::Edit), 2);
}

#[test]
fn a_board_too_old_to_edit_is_posted_anew_and_holds_up_no_other_edit() {
    side_by_side([Fault::TooManyOldEdits, Fault::Refuse { status: 400, code: 30046 }], |fault| {
        let mut rig = Rig::new();
        let [old, young] = [(); 2].map(|()| Table::open(&rig, rig.channel));
        rig.plan(Route::Edit, fault, 1);
        old.move_from_elsewhere(&rig);
        assert_ne!(old.next_board(&rig).message.id, old.board.message.id);
        young.move_from_elsewhere(&rig);
        assert_eq!(young.next_board(&rig).message.id, young.board.message.id);
        rig.finish();
        assert_eq!(rig.discord.world().count(Route::Edit), 2);
    });
}
