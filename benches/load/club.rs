//! A bot with many open games, and players who press at a fixed rate, however slowly it answers.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::board::Board;
use crate::loopback::{Channel, Discord, Fault, Id, Input, Route, User, World};
use crate::process::{Host, Process};
use crate::report::Run;
use crate::seeding::{self, FLOODER, player};
use crate::usage::Usage;

/// Discord says that an interaction failed if it is not acknowledged in this time.
const FAILS_AFTER: Duration = Duration::from_secs(3);
/// How long answers are waited for after the last press.
const DRAIN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Plan {
    pub rate: u32,
    pub moves: u32,
    pub replays_per_move: u32,
}

pub struct Club {
    bot: Process,
    _host: Host,
    discord: Discord,
    pub started_in: Duration,
    tables: Vec<Table>,
    next_table: usize,
    rng: StdRng,
}

/// A channel in which the same two play game after game.
struct Table {
    channel: Channel,
    challenger: User,
    last_sent: Option<Id>,
}

impl Plan {
    pub const fn moves(rate: u32, moves: u32) -> Self {
        Self { rate, moves, replays_per_move: 0 }
    }
}

impl Club {
    pub fn open(games: usize, computer_every: Option<usize>) -> Self {
        let discord = Discord::start();
        let host = Host::new(&discord);
        let tables = seeding::seed(&host.database(), &mut discord.world(), games, computer_every);
        let tables =
            tables.into_iter().map(|(channel, challenger)| Table { channel, challenger, last_sent: None });
        let starting = Instant::now();
        let bot = host.start_bot(&discord, &[]);
        let (started_in, rng) = (starting.elapsed(), StdRng::seed_from_u64(2));
        Self { bot, _host: host, discord, started_in, tables: tables.collect(), next_table: 0, rng }
    }

    /// From now on, Discord takes this long over every request.
    pub fn set_round_trip(&self, round_trip: Duration) {
        self.discord.world().round_trip = round_trip;
    }

    pub fn usage(&self) -> Usage {
        Usage::of(self.bot.id())
    }

    pub fn run(&mut self, plan: Plan) -> Run {
        let (before, began) = (self.usage(), Instant::now());
        let (mut moves, mut replays, mut resident) = (Vec::new(), Vec::new(), Vec::new());
        let replay = Input::command("replay", &json!({}));
        for nth in 1..=plan.moves {
            let due = began + Duration::from_secs(1) * nth / plan.rate;
            sleep(due.saturating_duration_since(Instant::now()));
            moves.push((due, self.make_a_move()));
            replays.extend(
                (0..plan.replays_per_move)
                    .map(|_| self.discord.send(FLOODER, self.tables[0].channel, &replay)),
            );
            if nth % (plan.moves / 10) == 0 {
                resident.push(self.usage().resident);
            }
        }
        let ended = Instant::now();
        while ended.elapsed() < DRAIN
            && self.tables.iter().any(|table| table.is_waiting(&self.discord.world()))
        {
            sleep(Duration::from_millis(20));
        }
        let (after, world) = (self.usage(), self.discord.world());
        assert_eq!(world.violations, [""; 0]);
        Run { resident, ..Run::new(plan.rate, before, after) }.with_outcomes(&world, &moves, &replays)
    }

    /// Sends SIGTERM while Discord stalls the answers to many moves; returns the time until exit.
    pub fn stop_while_discord_hangs(mut self) -> Duration {
        const IN_FLIGHT: usize = 100;
        for route in [Route::Callback, Route::Edit] {
            self.discord.world().faults.plan(route, Fault::Stall, 10 * IN_FLIGHT);
        }
        for _ in 0..IN_FLIGHT {
            self.make_a_move();
        }
        self.discord.wait_until("the stall", |world| world.faults.injected >= IN_FLIGHT);
        let told = Instant::now();
        self.bot.terminate();
        assert!(self.bot.wait().success());
        told.elapsed()
    }

    /// Goes round the tables to the next that can move. Rematches are arranged on the way, on top
    /// of the offered rate.
    fn make_a_move(&mut self) -> Option<Id> {
        let mut world = self.discord.world();
        for _ in 0..self.tables.len() {
            self.next_table = (self.next_table + 1) % self.tables.len();
            let table = &mut self.tables[self.next_table];
            let Some((user, input, is_a_move)) = table.decide(&world, &mut self.rng) else { continue };
            table.last_sent = Some(world.interact(user, table.channel, &input));
            if is_a_move {
                return table.last_sent;
            }
        }
        None
    }
}

impl Table {
    fn is_waiting(&self, world: &World) -> bool {
        self.last_sent.map(|id| &world.interactions[&id]).is_some_and(|sent| {
            sent.concluded.is_none() && (sent.response.is_some() || sent.sent.elapsed() < FAILS_AFTER)
        })
    }

    fn decide(&self, world: &World, rng: &mut StdRng) -> Option<(User, Input, bool)> {
        if self.is_waiting(world) {
            return None;
        }
        let message = world.messages(self.channel).rfind(|message| message.only_for.is_none())?;
        Some(match Board::read(message) {
            Some(board @ Board { mover: Some(mover), .. }) => {
                (player(mover), board.plays().choose(rng)?.clone(), true)
            }
            Some(_) => (self.challenger, message.press("rematch"), false),
            None if message.button("accept").is_none() => return None,
            // A challenge names first whoever is to accept it.
            None => (player(message.mentions().next()?), message.press("accept"), false),
        })
    }
}
