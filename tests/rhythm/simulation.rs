//! Runs a small server through weeks or months of skipped time. Its members press only what the bot shows
//! them.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use senet::game::{DAY, Time};
use senet::internals::{Button, Input, Invite, Posted, Pressed, Room, SavedGame};
use sqlx::{Connection, SqliteConnection};

use super::member::{HABITS, Member, scribes_move, with_verb};
use crate::world::{Reply, SERVER, START, World, manager};

const SECONDS_A_PRESS: i64 = 10;
/// Games that begin this close to the end of a run are not counted, since they had no time to finish.
const TIME_TO_FINISH: i64 = 28 * DAY;
/// The share of visits on which a member does the daily.
const DOES_THE_DAILY: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    pub seed: u64,
    /// How many of [`HABITS`] play.
    pub members: usize,
    pub days: i64,
    /// Members press Give more time for an opponent who is on holiday.
    pub gives_time: bool,
    /// Mornings ping nobody, and making their puzzles takes most of a run's time.
    pub has_mornings: bool,
    /// Options for `/senet config`, to compare other settings with the defaults.
    pub config: &'static str,
}

pub struct Run {
    pub scenario: Scenario,
    pub games: Vec<SavedGame>,
    /// Every new message and every answer to a press, with its time.
    pub messages: Vec<(Time, Posted)>,
}

struct Simulation {
    world: World,
    members: Vec<Member>,
    rng: StdRng,
    run: Run,
}

impl Scenario {
    pub const fn usual(seed: u64) -> Self {
        Self { seed, members: HABITS.len(), days: 210, gives_time: true, has_mornings: false, config: "" }
    }
}

pub async fn run(scenario: Scenario) -> Run {
    // The world's dice follow from the time at which it starts.
    let (start, mut rng) = (START + scenario.seed as i64, StdRng::seed_from_u64(scenario.seed));
    let world = World::in_folder(tempfile::tempdir().unwrap(), Room::new(1 << 60), start).await;
    let members: Vec<_> = (0..scenario.members).map(|index| Member::new(index, start, &mut rng)).collect();
    let mut visits = Vec::new();
    for (index, member) in members.iter().enumerate() {
        visits.extend(
            member.visits(HABITS[index], start, scenario.days, &mut rng).iter().map(|&at| (at, index)),
        );
    }
    visits.sort_unstable();

    let run = Run { scenario, games: Vec::new(), messages: Vec::new() };
    let mut simulation = Simulation { world, members, rng, run };
    simulation.set_up().await;
    let mut jobs = SqliteConnection::connect(&simulation.world.database().to_string_lossy()).await.unwrap();
    for (at, member) in visits {
        simulation.pass_time_until(at, &mut jobs).await;
        simulation.visit(member).await;
    }
    let Simulation { world, mut run, .. } = simulation;
    for number in 1..=world.count("games").await {
        run.games.push(world.game(number as u64).await);
    }
    run.games.retain(|saved| world.now() - saved.game.began() >= TIME_TO_FINISH);
    run
}

impl Simulation {
    async fn set_up(&mut self) {
        let (world, boss) = (&self.world, manager(99));
        let invite = Invite {
            server: SERVER,
            joined_at: world.now(),
            channel: boss.0.venue.channel,
            locale: "en-US".into(),
        };
        world.app.welcome(&invite).await.unwrap();
        let hello = world.tick_after(0).await;
        let config = world.slash(&boss, format!("config {}", self.run.scenario.config).trim()).await;
        let channels = world.press(&boss, hello.last(), "Set up").await;
        let zones = world.press(&boss, channels.last(), "This channel").await;
        let done = world.pick(&boss, zones.last(), "Europe/London").await;
        if !self.run.scenario.has_mornings {
            world.slash(&boss, "config announcements:false").await;
        }
        for reply in [hello, config, done] {
            self.note(reply);
        }
    }

    /// Stops at each job on the way, so that every timer fires when it would.
    async fn pass_time_until(&mut self, until: Time, jobs: &mut SqliteConnection) {
        while self.world.now() < until {
            // The sweep comes every ten minutes and shows nobody anything, so it waits for the next stop.
            let due: Option<i64> = sqlx::query_scalar("SELECT min(due_at) FROM jobs WHERE kind != 'sweep'")
                .fetch_one(&mut *jobs)
                .await
                .unwrap();
            let next = due.map_or(until, |due| until.min(Time(due)));
            self.note(self.world.tick_after((next - self.world.now()).max(1)).await);
        }
    }

    async fn visit(&mut self, member: usize) {
        self.challenge_if_idle(member).await;
        while let Some((posted, button)) = self.next_press(member) {
            self.press(member, &posted, &button).await;
        }
        if self.run.scenario.has_mornings && self.rng.random_bool(DOES_THE_DAILY) {
            self.do_the_daily(member).await;
        }
    }

    /// Everyone likes to have one game going besides any tournament.
    async fn challenge_if_idle(&mut self, member: usize) {
        let is_busy = self.world.public().iter().any(|posted| {
            let is_friendly = with_verb(posted, "quit").is_some() && !posted.message.text.contains("🏆");
            self.members[member].is_named_in(posted) && (is_friendly || with_verb(posted, "accept").is_some())
        });
        if !is_busy {
            let friend = (member + self.rng.random_range(1..self.members.len())) % self.members.len();
            self.note(
                self.world.challenge(&self.members[member].actor, &self.members[friend].actor, "").await,
            );
        }
    }

    fn next_press(&mut self, member: usize) -> Option<(Posted, Button)> {
        self.world.public().into_iter().find_map(|posted| {
            let button = self.wanted_on(member, &posted)?;
            Some((posted, button))
        })
    }

    fn wanted_on(&mut self, index: usize, posted: &Posted) -> Option<Button> {
        let (now, gives_time) = (self.world.now(), self.run.scenario.gives_time);
        let waits_for_a_holidaymaker =
            self.members.iter().any(|other| other.is_on_holiday(now) && other.is_to_move_on(posted));
        let member = &mut self.members[index];
        let button = if with_verb(posted, "quit").is_none() {
            let is_invited = posted.message.text.starts_with(&member.actor.mention());
            let is_outside = with_verb(posted, "startnow").is_some() && !member.is_named_in(posted);
            let accept = with_verb(posted, "accept").filter(|_| is_invited);
            let once = accept.or(with_verb(posted, "join").filter(|_| is_outside));
            once.filter(|button| member.pressed.insert(button.custom_id.clone()))
        } else if member.is_to_move_on(posted) {
            with_verb(posted, "throwon").or_else(|| Some(scribes_move(posted, &mut self.rng)))
        } else {
            let is_kind = gives_time && waits_for_a_holidaymaker && member.is_named_in(posted);
            with_verb(posted, "moretime").filter(|_| is_kind)
        };
        button.cloned()
    }

    async fn do_the_daily(&mut self, member: usize) {
        let mut offers = self.world.public().into_iter().rev();
        let Some(mut page) = offers.find(|posted| with_verb(posted, "daily").is_some()) else { return };
        let mut button = with_verb(&page, "daily").cloned();
        while let Some(next) = button {
            page = self.press(member, &page, &next).await;
            button = match with_verb(&page, "dailymove") {
                Some(_) => Some(scribes_move(&page, &mut self.rng).clone()),
                None => with_verb(&page, "dailynext").cloned(),
            };
        }
    }

    /// Returns the bot's answer.
    async fn press(&mut self, member: usize, on: &Posted, button: &Button) -> Posted {
        self.world.wait(SECONDS_A_PRESS);
        let pressed =
            Pressed { custom_id: button.custom_id.clone(), message: on.id, private: on.only_for.is_some() };
        let reply = self.world.send(&self.members[member].actor, Input::Press(pressed)).await;
        let answer = reply.first().clone();
        self.note(reply);
        answer
    }

    fn note(&mut self, reply: Reply) {
        for (effect, mut posted) in reply.sent {
            match effect {
                "edit" | "delete" => continue,
                "update" => posted.pinged.clear(),
                _ => {}
            }
            self.run.messages.push((self.world.now(), posted));
        }
    }
}
