//! The bot's memory in one server and in thousands, each of which Discord describes after a login.

use std::time::Instant;

use serde_json::json;

use crate::loopback::{Discord, Input, Place};
use crate::process::Host;
use crate::report::Targets;
use crate::seeding::player;
use crate::usage::Usage;

pub fn trial(targets: &mut Targets) {
    let [few, many] = [1, 2000].map(|servers| {
        let discord = Discord::start();
        discord.world().gateway.join_servers(servers);
        let host = Host::new(&discord);
        let bot = host.start_bot(&discord, &[]);
        let (connected, channel) = (Instant::now(), discord.world().channel(Place::Server(1)));
        // The interaction waits behind every server's event, so any answer shows that they have been read.
        discord.outcome(discord.send(player(1), channel, &Input::command("help", &json!({}))));
        let seconds = connected.elapsed().as_secs_f64();
        std::thread::sleep(crate::AFTER_THE_BACKUP);
        let Usage { resident, peak, .. } = Usage::of(bot.id());
        println!(
            "{servers} servers: read in {seconds:.1} s; {resident:.1} MB resident, {peak:.1} at the peak"
        );
        assert_eq!(discord.world().gateway.identified, 1);
        resident
    });
    targets.at_most("MB resident in 2,000 servers", many, crate::MOST_RESIDENT_WHEN_IDLE);
    targets.at_most("MB more than in one", many - few, 5.0);
}
