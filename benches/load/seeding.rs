//! A database full of games at every stage, with their boards in the loopback Discord.
//!
//! Playing ten thousand games to their middle through the bot would take longer than the trials.

use std::path::Path;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use senet::engine::Level;
use senet::game::{Clock, Dice, Game, Phase, Seed, Terms, Time};
use senet::internals::{
    self, Arrival, ChannelId, Context, Database, GameSpec, Identity, Key, MessageId, SavedGame, Seat,
    ServerId, Threads, UserId, Venue, WallClock,
};
use senet::rules::{BySide, RuleSet};

use crate::loopback::{Button, Channel, Id, Message, Place, User, World};

const GAMES_IN_A_SERVER: usize = 20;
/// The player who floods the bot with requests to replay their one finished game.
pub const FLOODER: User = player(1);
const GAMES_OF_THE_FLOODER: usize = 20;

pub const fn player(id: Id) -> User {
    User { id, name: "A player's name" }
}

struct Seeder<'a> {
    cx: Context,
    world: &'a mut World,
    rng: StdRng,
    clock: Clock,
}

/// Returns each game's channel, with its challenger.
pub fn seed(
    database: &Path,
    world: &mut World,
    games: usize,
    computer_every: Option<usize>,
) -> Vec<(Channel, User)> {
    let seeding = async {
        let mut seeder = Seeder {
            cx: open(database).await?,
            world,
            rng: StdRng::seed_from_u64(1),
            clock: Clock::default(),
        };
        let mut tables = Vec::new();
        let channel = seeder.world.channel(Place::Server(1));
        seeder.game(channel, FLOODER, None, true).await?;
        for nth in 0..games {
            let channel = seeder.world.channel(Place::Server((1 + nth / GAMES_IN_A_SERVER) as Id));
            let is_flooders = nth % (games / GAMES_OF_THE_FLOODER) == 0;
            let challenger = if is_flooders { FLOODER } else { player(seeder.world.next_id()) };
            let level = computer_every
                .filter(|every| nth % every == 0)
                .map(|every| Level::ALL[nth / every % Level::ALL.len()]);
            seeder.game(channel, challenger, level, false).await?;
            tables.push((channel, challenger));
        }
        seeder.cx.database.close().await;
        anyhow::Ok(tables)
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
    runtime.block_on(seeding).expect("a seeded database")
}

/// Adds one game between two people on the shortest clock, and returns its channel.
pub fn seed_hurried(database: &Path, world: &mut World) -> Channel {
    let seeding = async {
        let (channel, challenger) = (world.channel(Place::Server(1)), player(world.next_id()));
        let (cx, rng) = (open(database).await?, StdRng::seed_from_u64(3));
        let mut seeder = Seeder { cx, world, rng, clock: Clock::FiveMinutes };
        seeder.game(channel, challenger, None, false).await?;
        seeder.cx.database.close().await;
        anyhow::Ok(channel)
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
    runtime.block_on(seeding).expect("a seeded database")
}

async fn open(database: &Path) -> anyhow::Result<Context> {
    Ok(Context::new(Database::open(database).await?, WallClock::default()).await?)
}

impl Seeder<'_> {
    async fn game(
        &mut self,
        channel: Channel,
        challenger: User,
        level: Option<Level>,
        finished: bool,
    ) -> anyhow::Result<()> {
        let (now, server) = (Time::now(), channel.server().map(ServerId::new));
        let challenger = self.enrol(challenger, server).await?;
        let opponent = if let Some(level) = level {
            Seat::Computer(level)
        } else {
            let user = player(self.world.next_id());
            self.enrol(user, server).await?
        };
        let rules = RuleSet::ALL[self.rng.random_range(0..RuleSet::ALL.len())];
        let terms = Terms::new(rules, Terms::USUAL_PIECES)?;
        let venue = Venue {
            server,
            channel: ChannelId::new(channel.id),
            locale: "en-US".into(),
            has_bot: true,
            can_post: true,
            can_attach: true,
        };
        let game = Game::new(terms, Dice { seed: Seed(self.rng.random()), salt: self.world.next_id() }, now);
        let seats = BySide::seen_from(game.challenger(), challenger, opponent);
        let (mut waits, end) = self.play_out(game, &seats);
        let game = if finished { end } else { waits.swap_remove(self.rng.random_range(0..waits.len())) };
        let (key, clock) = (Key::new(self.rng.random()), self.clock);
        let spec = GameSpec {
            key,
            game,
            seats,
            venue,
            clock,
            rated: true,
            rematch_of: None,
            sealed_in: ChannelId::new(channel.id),
            threads: Threads::Needless,
            round: None,
            match_score: None,
        };
        let pending = internals::start(&self.cx, self.cx.write().await?, spec, &[]).await?;
        let board = show(self.world, &pending.saved, channel);
        Ok(pending.into_in_flight().arrived(&self.cx, board, Arrival::Posted, None).await?)
    }

    async fn enrol(&self, user: User, server: Option<ServerId>) -> anyhow::Result<Seat> {
        let identity = Identity {
            id: UserId::new(user.id),
            name: user.name.into(),
            username: user.name.into(),
            nickname: None,
        };
        let mut db = self.cx.write().await?;
        let person = internals::enrol(&mut db, &identity, server).await?;
        db.commit().await?;
        Ok(Seat::Person(person))
    }

    /// Plays at random. Returns the game at each point where it waits for a person, and at its end.
    fn play_out(&mut self, mut game: Game, seats: &BySide<Seat>) -> (Vec<Game>, Game) {
        let (mut waits, now) = (Vec::new(), game.began());
        loop {
            game.advance(BySide::from_fn(|side| seats[side].thrower()), now);
            let Some(mover) = game.mover() else { return (waits, game) };
            waits.extend(seats[mover].person().map(|_| game.clone()));
            if let Phase::Choosing(choice) = game.phase() {
                let from = choice.moves().choose(&mut self.rng).expect("a choice has moves").from;
                game.choose(from, now).expect("a legal move");
            } else {
                game.throw(mover, now);
            }
        }
    }
}

/// Posts a minimal board, with just the buttons that the first press needs.
fn show(world: &mut World, saved: &SavedGame, channel: Channel) -> MessageId {
    let key = saved.key;
    let play = match saved.game.phase() {
        Phase::Choosing(choice) => format!("1:move:{key}:0:{}", choice.moves()[0].from),
        _ => format!("1:throw:{key}:0"),
    };
    let mover = saved.game.mover().and_then(|side| saved.seats[side].user()).map_or(0, UserId::get);
    let buttons = [play, format!("1:quit:{key}:0")].map(|custom_id| Button { label: "-".into(), custom_id });
    let (id, content) = (world.next_id(), format!("**Game {}** <@{mover}>", saved.number));
    world.put(Message { id, channel: channel.id, content, buttons: buttons.into(), ..Message::default() });
    MessageId::new(id)
}
