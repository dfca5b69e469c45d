//! Thousands of pings that fall due at once, with one warning among them.

use std::collections::HashSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::loopback::{Discord, Id, World};
use crate::process::Host;
use crate::report::Targets;
use crate::seeding;
use crate::usage::Usage;

const GAMES: usize = 2000;
const TIME_FILE: &str = "time";
const ROUND_TRIP: Duration = Duration::from_millis(300);
/// When the ping and the warning fall due, in seconds from when a turn is shown.
const PING_DUE: u64 = 120;
const WARNING_DUE: u64 = 225;
/// The run is over when no ping has come for this long.
const SILENCE: Duration = Duration::from_secs(10);
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// What the channels have been sent since seeding.
#[derive(Default)]
struct Tally {
    read: usize,
    pinged: HashSet<Id>,
    doubled: usize,
    /// When the first ping and the latest arrived.
    span: Option<(Instant, Instant)>,
    /// When the warning arrived, and how many pings had by then.
    warned: Option<(Instant, usize)>,
}

pub fn trial(targets: &mut Targets) {
    let discord = Discord::start();
    let host = Host::new(&discord);
    seeding::seed(&host.database(), &mut discord.world(), GAMES, None);
    let hurried = seeding::seed_hurried(&host.database(), &mut discord.world()).id;
    let mut tally = Tally { read: discord.world().history.len(), ..Tally::default() };

    skip(&host, 0);
    let bot = host.start_bot(&discord, &[("SENET_TIME_FILE", &host.path(TIME_FILE).to_string_lossy())]);
    // Time that is skipped before the bot has noted that it is connected would count as downtime.
    sleep(Duration::from_secs(3));
    discord.world().round_trip = ROUND_TRIP;
    discord.world().rates.window = Duration::from_secs(5);

    skip(&host, PING_DUE);
    tally.watch(&discord, hurried, GAMES / 10);
    // The wait is counted from here, so it includes the time that the bot takes to read the file.
    let warning_due = Instant::now();
    skip(&host, WARNING_DUE);
    tally.watch(&discord, hurried, GAMES);

    let (world, pings) = (discord.world(), tally.pinged.len());
    assert_eq!(world.violations, [""; 0]);
    let seconds = tally.span.map_or(f64::NAN, |(first, last)| (last - first).as_secs_f64());
    // It left the bot half a round trip before it arrived.
    let (wait, overtaken) = tally.warned.map_or((f64::INFINITY, 0), |(at, before)| {
        (at.duration_since(warning_due).saturating_sub(ROUND_TRIP / 2).as_secs_f64(), GAMES - before)
    });
    println!("{pings} pings in {seconds:.1} s, at a round trip of {ROUND_TRIP:?}");
    println!("  MB resident at the peak: {:.1}", Usage::of(bot.id()).peak);
    targets.at_most("pings missing or doubled", (GAMES - pings + tally.doubled) as f64, 0.0);
    targets.at_least("pings a second", pings as f64 / seconds, 40.0);
    targets.at_most("requests in the busiest second", world.rates.busiest_second as f64, 50.0);
    targets.at_most("429s", (world.rates.over_a_bucket + world.rates.over_the_global_limit) as f64, 0.0);
    targets.at_most("s until the warning left", wait, 2.0);
    targets.at_least("pings that it overtook", overtaken as f64, 1.0);
}

/// Puts the bot's clock `seconds` ahead. Renaming the file keeps the bot from reading half of it.
fn skip(host: &Host, seconds: u64) {
    let draft = host.path("time.new");
    std::fs::write(&draft, seconds.to_string()).expect("a scratch file");
    std::fs::rename(draft, host.path(TIME_FILE)).expect("a scratch file");
}

impl Tally {
    /// Counts until `pings` games have been pinged, or the bot falls silent.
    fn watch(&mut self, discord: &Discord, hurried: Id, pings: usize) {
        let began = Instant::now();
        while self.pinged.len() < pings
            && self.span.map_or(began, |(_, last)| last.max(began)).elapsed() < SILENCE
        {
            sleep(LOOK_EVERY);
            self.catch_up(&discord.world(), hurried);
        }
    }

    fn catch_up(&mut self, world: &World, hurried: Id) {
        let now = Instant::now();
        for message in world.history[self.read..].iter().filter(|new| !new.edited && !new.pinged.is_empty()) {
            if message.channel == hurried {
                let warning = message.content.contains('⏳').then_some((now, self.pinged.len()));
                self.warned = self.warned.or(warning);
            } else if self.pinged.insert(message.channel) {
                self.span = Some((self.span.map_or(now, |(first, _)| first), now));
            } else {
                self.doubled += 1;
            }
        }
        self.read = world.history.len();
    }
}
