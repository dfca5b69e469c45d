//! A bot, its channels and a clock that the test moves.

use std::path::PathBuf;
use std::sync::Mutex;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use senet::game::{MINUTE, Time};
use senet::internals::{
    self, App, Button, Career, Chance, ChannelId, Contents, Context, Courier, Database, Effect, GameNumber,
    Identity, Input, Invocation, Medal, Message, MessageId, OptionValue, Person, PlayerKey, Posted, Pressed,
    Request, Room, Root, SavedGame, ServerId, ServerRating, Style, Suggestion, Threads, Totals, Undelivered,
    User, UserId, Venue, WallClock,
};
use senet::render::{BoardScene, Picture};
use sqlx::pool::PoolConnection;
use sqlx::{AssertSqlSafe, Connection, Sqlite, SqliteConnection};
use tempfile::TempDir;

/// Noon on 10 January 2027.
pub const START: Time = Time(1_799_582_400);
pub const SERVER: ServerId = ServerId::new(900);
const BIG_ID: u64 = 1_321_400_000_000_000_000;

pub struct World {
    pub app: App,
    pub room: Room,
    pub folder: TempDir,
    /// Decides which effects fail, and how.
    pub trouble: Mutex<fn(&Effect) -> Option<Undelivered>>,
}

/// Somebody, somewhere.
#[derive(Clone, Debug)]
pub struct Actor(pub Request);

/// What came of a request or a tick.
#[derive(Debug, Default)]
pub struct Reply {
    /// Each effect's name, and its message as it then stood.
    pub sent: Vec<(&'static str, Posted)>,
    pub suggestions: Vec<Suggestion>,
}

pub fn person(number: u64) -> Actor {
    let (server, channel) = (Some(SERVER), ChannelId::new(BIG_ID + 500));
    let name = format!("Player{number}");
    Actor(Request {
        user: Identity {
            id: UserId::new(BIG_ID + number),
            username: name.to_lowercase(),
            name,
            nickname: None,
        },
        locale: "en-US".into(),
        manager: false,
        venue: Venue {
            server,
            channel,
            locale: "en-US".into(),
            has_bot: true,
            can_post: true,
            can_attach: true,
        },
        thread_of: None,
        threads: Threads::Possible,
        invite: None,
        input: Input::Command(Invocation { root: Root::Senet, name: String::new(), options: Vec::new() }),
    })
}

pub fn manager(number: u64) -> Actor {
    person(number).but(|request| request.manager = true)
}

impl Actor {
    pub fn but(&self, change: impl FnOnce(&mut Request)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.0);
        changed
    }

    pub fn in_channel(&self, channel: u64) -> Self {
        self.but(|request| request.venue.channel = ChannelId::new(channel))
    }

    pub fn in_server(&self, server: u64) -> Self {
        self.in_channel(server).but(|request| request.venue.server = Some(ServerId::new(server)))
    }

    pub const fn id(&self) -> UserId {
        self.0.user.id
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id())
    }

    pub fn named(&self, option: &str) -> (String, OptionValue) {
        (option.into(), OptionValue::User(User::Member(self.0.user.clone())))
    }
}

/// Reads `challenge pieces:3 rated:false`, or `admin panel`.
pub fn invocation(line: &str, more: Vec<(String, OptionValue)>) -> Invocation {
    let (root, line) = line.strip_prefix("admin ").map_or((Root::Senet, line), |rest| (Root::Admin, rest));
    let mut words = line.split(' ');
    let name = words.next().unwrap().into();
    let options = words.map(|word| word.split_once(':').unwrap()).map(|(name, text)| {
        let value = text.parse().map(OptionValue::Integer).or_else(|_| text.parse().map(OptionValue::Switch));
        (name.into(), value.unwrap_or_else(|_| OptionValue::Text(text.into())))
    });
    Invocation { root, name, options: options.chain(more).collect() }
}

impl World {
    pub async fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), Room::new(BIG_ID), START).await
    }

    pub async fn in_folder(folder: TempDir, room: Room, now: Time) -> Self {
        let store = Database::open(&folder.path().join("senet.db")).await.unwrap();
        let mut cx = Context::new(store, WallClock::stopped_at(now)).await.unwrap();
        cx.chance = Chance::seeded(now.0 as u64);
        let app = App::new(cx);
        app.start().await.unwrap();
        Self { app, room, folder, trouble: Mutex::new(|_| None) }
    }

    /// The same database and messages a second later, and a bot that remembers nothing else.
    pub async fn restarted(self) -> Self {
        self.down_for(1).await
    }

    pub async fn down_for(self, seconds: i64) -> Self {
        let now = self.now() + seconds;
        self.app.cx.database.close().await;
        drop(self.app);
        Self::in_folder(self.folder, self.room, now).await
    }

    /// A backup, as the bot makes them.
    pub async fn back_up(&self) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        internals::back_up(&self.database(), &folder.path().join("copy.db")).await.unwrap();
        std::fs::read(folder.path().join("copy.db")).unwrap()
    }

    /// The same messages a minute later, after the host has copied `backup` over the database.
    pub async fn restored(self, backup: &[u8]) -> Self {
        let (now, database) = (self.now() + MINUTE, self.database());
        self.app.cx.database.close().await;
        drop(self.app);
        std::fs::write(database, backup).unwrap();
        Self::in_folder(self.folder, self.room, now).await
    }

    pub async fn enrol(&self, actor: &Actor) -> Person {
        let mut db = self.app.cx.write().await.unwrap();
        let person = internals::enrol(&mut db, &actor.0.user, None).await.unwrap();
        db.commit().await.unwrap();
        person
    }

    pub async fn rows(&self) -> Rows {
        Rows(self.app.cx.read().await.unwrap())
    }

    /// Reaches into the database from outside.
    pub async fn run_sql(&self, sql: &str) {
        let mut db =
            SqliteConnection::connect(&format!("sqlite://{}", self.database().display())).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
        db.close().await.unwrap();
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let mut db =
            SqliteConnection::connect(&format!("sqlite://{}", self.database().display())).await.unwrap();
        sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")))
            .fetch_one(&mut db)
            .await
            .unwrap()
    }

    /// The first column of each row, which has to be text.
    pub async fn texts(&self, query: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&mut *self.rows().await.0).await.unwrap()
    }

    pub fn fail(&self, trouble: fn(&Effect) -> Option<Undelivered>) {
        *self.trouble.lock().unwrap() = trouble;
    }

    pub fn recover(&self) {
        self.fail(|_| None);
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("senet.db")
    }

    pub fn now(&self) -> Time {
        self.app.cx.now()
    }

    pub fn wait(&self, seconds: i64) {
        self.app.cx.clock.skip(seconds);
    }

    /// Lets time pass, and then runs the jobs that are due.
    pub async fn tick_after(&self, seconds: i64) -> Reply {
        self.wait(seconds);
        let recorder = Recorder { world: self, courier: &self.room, pressed: None, sent: Mutex::default() };
        self.app.run_due_jobs(&recorder).await.unwrap();
        Reply { sent: recorder.sent.into_inner().unwrap(), suggestions: Vec::new() }
    }

    /// The request's own effects, and then those of the jobs that are due after it.
    pub async fn send(&self, actor: &Actor, input: Input) -> Reply {
        let mut reply = self.send_alone(actor, input).await;
        reply.sent.extend(self.tick_after(0).await.sent);
        reply
    }

    /// As if the bot died before it could run any job.
    pub async fn send_alone(&self, actor: &Actor, input: Input) -> Reply {
        let pressed = if let Input::Press(pressed) = &input { Some(pressed.message) } else { None };
        let request = Request { input, ..actor.0.clone() };
        let visit = self.room.courier_for(&request);
        let recorder = Recorder { world: self, courier: &visit, pressed, sent: Mutex::default() };
        Box::pin(self.app.handle(&request, &recorder)).await;
        Reply { sent: recorder.sent.into_inner().unwrap(), suggestions: visit.into_suggestions() }
    }

    pub async fn slash(&self, actor: &Actor, line: &str) -> Reply {
        self.slash_with(actor, line, Vec::new()).await
    }

    pub async fn slash_with(&self, actor: &Actor, line: &str, more: Vec<(String, OptionValue)>) -> Reply {
        self.send(actor, Input::Command(invocation(line, more))).await
    }

    pub async fn press(&self, actor: &Actor, posted: &Posted, label: &str) -> Reply {
        self.send(actor, button(posted, label)).await
    }

    /// Picks `value` in the message's menu.
    pub async fn pick(&self, actor: &Actor, posted: &Posted, value: &str) -> Reply {
        let custom_id = format!("{}:{value}", posted.message.menu.as_ref().expect("a menu").custom_id);
        self.send(actor, Input::Press(Pressed { custom_id, message: posted.id, private: true })).await
    }

    pub async fn challenge(&self, from: &Actor, to: &Actor, options: &str) -> Reply {
        self.slash_with(from, format!("challenge {options}").trim(), vec![to.named("opponent")]).await
    }

    /// A new game, by its number.
    pub async fn start(&self, from: &Actor, to: &Actor, options: &str) -> u64 {
        self.press(to, self.challenge(from, to, options).await.last(), "Accept").await.game()
    }

    pub async fn start_against_computer(&self, actor: &Actor, options: &str) -> u64 {
        let line = format!("play {options}");
        let mut offer = self.slash(actor, &line).await;
        if offer.text().contains("a lot of challenges") {
            self.wait(2 * MINUTE);
            offer = self.slash(actor, &line).await;
        }
        self.press(actor, offer.last(), "Start").await.game()
    }

    pub async fn game(&self, number: u64) -> SavedGame {
        internals::game_numbered(&mut self.rows().await.0, GameNumber::new(number))
            .await
            .unwrap()
            .unwrap()
            .unwrap()
    }

    pub async fn board(&self, game: u64) -> Posted {
        self.room.message(self.game(game).await.place.board.unwrap()).unwrap()
    }

    /// Whoever of `players` is to move, and the other.
    pub async fn turn<'a>(&self, game: u64, players: [&'a Actor; 2]) -> [&'a Actor; 2] {
        let [one, other] = players;
        if self.game(game).await.is_waiting_for(one.id()) { [one, other] } else { [other, one] }
    }

    /// Presses blue buttons in no particular order, until `enough` or the end.
    pub async fn play_until(
        &self,
        game: u64,
        players: [&Actor; 2],
        enough: impl Fn(&SavedGame) -> bool,
    ) -> SavedGame {
        loop {
            let saved = self.game(game).await;
            if saved.ended.is_some() || enough(&saved) {
                return saved;
            }
            let (board, [mover, _]) = (self.board(game).await, self.turn(game, players).await);
            self.wait(1);
            assert!(saved.game.entries().len() < 5000, "the game does not end");
            let pick = StdRng::seed_from_u64(saved.revision.into()).random_range(0..blue(&board).len());
            self.press(mover, &board, &blue(&board)[pick].label).await;
            assert_eq!(self.game(game).await.revision, saved.revision + 1);
        }
    }

    pub async fn play_out(&self, game: u64, players: [&Actor; 2]) -> SavedGame {
        self.play_until(game, players, |_| false).await
    }

    /// A game in which giving up is a loss, by its number, and its players with the one to move first.
    pub async fn under_way(&self, players: [&Actor; 2], options: &str) -> (u64, [Actor; 2]) {
        let game = self.start(players[0], players[1], options).await;
        self.play_until(game, players, |saved| saved.game.is_under_way()).await;
        (game, self.turn(game, players).await.map(Clone::clone))
    }

    pub async fn resign(&self, actor: &Actor, game: u64) -> Reply {
        self.press(actor, self.slash(actor, &format!("resign game:{game}")).await.last(), "Resign").await
    }

    /// A short game that counts, which `loser` resigns.
    pub async fn beat(&self, winner: &Actor, loser: &Actor, options: &str) -> Reply {
        let game = self.start(winner, loser, format!("pieces:2 {options}").trim()).await;
        self.play_until(game, [winner, loser], |saved| {
            saved.game.throws_made() >= 20 && saved.game.is_under_way()
        })
        .await;
        self.resign(loser, game).await
    }

    pub async fn erase(&self, actor: &Actor) -> Reply {
        self.press(actor, self.slash(actor, "forget").await.last(), "Erase").await
    }

    pub async fn set_barred(&self, member: &Actor, barred: bool) -> Reply {
        self.slash_with(
            &manager(99),
            if barred { "admin bar" } else { "admin unbar" },
            vec![member.named("user")],
        )
        .await
    }

    pub async fn panel(&self) -> Posted {
        self.slash(&manager(99), "admin panel").await.first().clone()
    }

    pub async fn void(&self, manager: &Actor, game: u64) -> Reply {
        self.press(manager, self.slash(manager, &format!("admin void game:{game}")).await.last(), "Void")
            .await
    }

    pub fn public(&self) -> Vec<Posted> {
        self.room.messages().into_iter().filter(|posted| posted.only_for.is_none()).collect()
    }
}

/// Copies a fixture so that it is a database in use. As it stands it is a backup, whose games would stop counting.
pub fn install_fixture(fixture: &std::path::Path, database: &std::path::Path) {
    let mut bytes = std::fs::read(fixture).unwrap();
    // These two bytes of SQLite's header put it in WAL mode.
    bytes[18..20].fill(2);
    std::fs::write(database, bytes).unwrap();
}

/// A press of the first button whose label starts with `label`, on the message as the caller saw it.
#[track_caller]
pub fn button(posted: &Posted, label: &str) -> Input {
    let button = posted.message.buttons().find(|button| button.enabled && button.label.starts_with(label));
    let custom_id = button.unwrap_or_else(|| panic!("no {label} in {:#?}", posted.message)).custom_id.clone();
    Input::Press(Pressed { custom_id, message: posted.id, private: posted.only_for.is_some() })
}

pub fn blue(posted: &Posted) -> Vec<&Button> {
    posted.message.buttons().filter(|button| button.style == Style::Blue).collect()
}

pub fn labels(posted: &Posted) -> Vec<&str> {
    posted.message.buttons().map(|button| &*button.label).collect()
}

pub fn picture(posted: &Posted) -> &Picture {
    let Some(Contents::Picture(picture)) = posted.message.attachment.as_ref().map(|file| &file.contents)
    else {
        panic!("no picture in {:?}", posted.message.text);
    };
    picture
}

pub fn scene(posted: &Posted) -> &BoardScene {
    let Picture::Board(scene) = picture(posted) else { panic!("no board in {:?}", posted.message.text) };
    scene
}

pub fn file(posted: &Posted) -> &str {
    let Contents::Text(text) = &posted.message.attachment.as_ref().unwrap().contents else {
        panic!("not a text file")
    };
    text
}

#[track_caller]
pub fn assert_says(posted: &Posted, words: &str) {
    assert!(posted.message.text.contains(words), "{words:?} is not in:\n{}", posted.message.text);
}

impl Reply {
    pub fn effects(&self) -> Vec<&'static str> {
        self.sent.iter().map(|&(name, _)| name).collect()
    }

    #[track_caller]
    pub fn first(&self) -> &Posted {
        &self.sent.first().expect("nothing was sent").1
    }

    #[track_caller]
    pub fn last(&self) -> &Posted {
        &self.sent.iter().rfind(|(name, _)| *name != "delete").expect("nothing was sent").1
    }

    pub fn text(&self) -> &str {
        &self.last().message.text
    }

    /// The number of the game whose board came last.
    #[track_caller]
    pub fn game(&self) -> u64 {
        let text = ["**Game ", "**Партия "].iter().find_map(|head| Some(self.text().split_once(head)?.1));
        let digits =
            text.unwrap_or(self.text()).split(|c: char| !c.is_ascii_digit()).find(|word| !word.is_empty());
        digits
            .and_then(|number| number.parse().ok())
            .unwrap_or_else(|| panic!("no game in {:?}", self.text()))
    }

    #[track_caller]
    pub fn assert_private(&self, words: &str) {
        assert_says(self.last(), words);
        assert_eq!(self.effects(), ["whisper"]);
    }
}

/// What the bot has stored.
pub struct Rows(PoolConnection<Sqlite>);

impl Rows {
    pub async fn person(&mut self, id: UserId) -> Option<Person> {
        internals::person(&mut self.0, id).await.unwrap()
    }

    pub async fn count_people(&mut self) -> u32 {
        internals::count_people(&mut self.0).await.unwrap()
    }

    pub async fn career(&mut self, player: PlayerKey) -> Career {
        Totals::of(&mut self.0, player).await.unwrap().career
    }

    pub async fn medals(&mut self, player: PlayerKey) -> Vec<&'static Medal> {
        Totals::of(&mut self.0, player).await.unwrap().medals
    }

    pub async fn standing(&mut self, player: PlayerKey, server: ServerId) -> Option<ServerRating> {
        internals::server_rating(&mut self.0, player, server).await.unwrap()
    }
}

struct Recorder<'a> {
    world: &'a World,
    courier: &'a dyn Courier,
    pressed: Option<MessageId>,
    sent: Mutex<Vec<(&'static str, Posted)>>,
}

#[async_trait::async_trait]
impl Courier for Recorder<'_> {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        let trouble = *self.world.trouble.lock().unwrap();
        if let Some(failure) = trouble(&effect) {
            return Err(failure);
        }
        let (name, message, id) = match effect {
            Effect::Answer(message) => ("answer", Some(message), None),
            Effect::Whisper(message) => ("whisper", Some(message), None),
            Effect::Update(message) => ("update", Some(message), self.pressed),
            Effect::Post(_, message, _) => ("post", Some(message), None),
            Effect::Edit(_, id, message) => ("edit", Some(message), Some(id)),
            Effect::Delete(_, id) => ("delete", None, Some(id)),
            Effect::Acknowledge | Effect::Suggest(_) | Effect::OpenThread(..) => {
                return self.courier.deliver(effect).await;
            }
        };
        message.inspect(|message| assert_fits_discord(message));
        let before = id.and_then(|id| self.world.room.message(id));
        // Lets another request in, as the network would.
        tokio::task::yield_now().await;
        let made = self.courier.deliver(effect).await?;
        let posted = made.or(id).and_then(|id| self.world.room.message(id)).or(before).unwrap();
        self.sent.lock().unwrap().push((name, posted));
        Ok(made)
    }
}

/// Within Discord's limits, and without having been cut to get there.
fn assert_fits_discord(message: &Message) {
    assert!(
        !message.text.is_empty() && message.text.chars().count() <= 2000 && !message.text.ends_with('…'),
        "{}",
        message.text
    );
    assert!(!message.text.contains("<t:0:"), "a time that was never set: {}", message.text);
    assert!(message.rows.len() <= 5 && message.rows.iter().all(|row| (1..=5).contains(&row.len())));
    let ids: std::collections::HashSet<_> = message.buttons().map(|button| &button.custom_id).collect();
    assert_eq!(ids.len(), message.buttons().count());
    assert!(
        message.buttons().all(|button| button.custom_id.len() <= 100 && button.label.chars().count() <= 38)
    );
    assert!(message.attachment.iter().all(|file| !file.alt.is_empty() && !file.alt.ends_with('…')));
}
