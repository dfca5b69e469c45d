//! What most tests begin with: a running bot, a server's channel and two people.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;

use senet::game::Time;
use serde_json::{Value, json};

use super::board::{Board, game_number};
use super::database::Database;
use super::loopback::{Channel, Discord, Fault, Id, Input, Message, Order, Place, Route, User, World};
use super::process::{Host, Process, poll};

pub const SERVER: Id = 2 << 22;
pub const ANA: User = User { id: 101, name: "ana" };
pub const BEN: User = User { id: 102, name: "ben" };
pub const WITH_METRICS: &[(&str, &str)] = &[("METRICS_ADDR", "127.0.0.1:0")];
pub const TIME_FILE: (&str, &str) = ("SENET_TIME_FILE", "skipped");

pub struct Rig {
    pub bot: Process,
    pub host: Host,
    pub discord: Discord,
    /// Where games are played.
    pub channel: Channel,
    /// What `SENET_TIME_FILE` holds.
    skipped: i64,
}

impl Rig {
    pub fn new() -> Self {
        Self::on(Discord::start(), &[])
    }

    pub fn on(discord: Discord, settings: &[(&str, &str)]) -> Self {
        let host = Host::new(&discord);
        Self::at(host, discord, settings)
    }

    pub fn at(host: Host, discord: Discord, settings: &[(&str, &str)]) -> Self {
        let channel = discord.world().channel(Place::Server(SERVER));
        let bot = host.start_bot(&discord, &[settings, &[TIME_FILE]].concat());
        let skipped =
            fs::read_to_string(host.path(TIME_FILE.1)).map_or(0, |seconds| seconds.parse().unwrap());
        Self { bot, host, discord, channel, skipped }
    }

    pub fn now(&self) -> i64 {
        Time::now().0 + self.skipped
    }

    /// Moves the bot's clock on. While the bot is stopped, that is downtime.
    pub fn skip(&mut self, seconds: i64) {
        self.skipped += seconds;
        fs::write(self.host.path("draft"), self.skipped.to_string()).unwrap();
        fs::rename(self.host.path("draft"), self.host.path(TIME_FILE.1)).unwrap();
    }

    pub fn open_channel(&self, place: Place) -> Channel {
        self.discord.world().channel(place)
    }

    pub fn database(&self) -> Database {
        Database::open(&self.host.database())
    }

    pub fn plan(&self, route: Route, fault: Fault, times: usize) {
        self.discord.world().faults.plan(route, fault, times);
    }

    #[track_caller]
    pub fn ask(&self, user: User, input: &Input) -> Arc<Message> {
        self.discord.ask(user, self.channel, input)
    }

    /// Ana challenges Ben; returns the challenge.
    #[track_caller]
    pub fn challenge(&self, options: &Value) -> Arc<Message> {
        self.ask(ANA, &Input::challenge(BEN, options))
    }

    /// Returns the first board, once the bot has noted which message that is.
    #[track_caller]
    pub fn accept(&self, user: User, challenge: &Arc<Message>) -> Board {
        let accepted = self.ask(user, &challenge.press("accept"));
        let board = self.board(game_number(&accepted).expect("the game has begun"), 0);
        self.settle();
        board
    }

    /// A five-piece game between Ana and Ben.
    #[track_caller]
    pub fn begin(&self) -> Board {
        self.accept(BEN, &self.challenge(&json!({})))
    }

    /// Waits until the channel shows the game at that revision or a later one.
    #[track_caller]
    pub fn board(&self, game: u64, revision: u32) -> Board {
        self.discord.find("a board", |world| {
            Board::all_in(world, self.channel)
                .into_iter()
                .rfind(|board| board.game == game && board.revision >= revision)
        })
    }

    #[track_caller]
    pub fn board_after(&self, board: &Board) -> Board {
        self.board(board.game, board.revision + 1)
    }

    /// Presses a button as the player to move, without waiting for the answer.
    pub fn press(&self, board: &Board) -> Id {
        self.discord.send(mover(board), self.channel, &board.play())
    }

    #[track_caller]
    pub fn play(&self, board: &Board) -> Board {
        self.press(board);
        self.board_after(board)
    }

    /// Waits until every job that is due by now has been done, or put off after a failure.
    #[track_caller]
    pub fn settle(&self) {
        let mut database = self.database();
        poll("the jobs that are due", || {
            let jobs: Vec<(i64,)> = database.rows("SELECT due_at FROM jobs");
            jobs.iter().all(|&(due,)| due > self.now()).then_some(())
        });
    }

    /// Returns the status and body of a page under `METRICS_ADDR`.
    pub fn fetch(&self, path: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.bot.printed("/metrics on http://")).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
    }

    #[track_caller]
    pub fn wait_for_health(&self, status: u16, words: &str) {
        poll(words, || (self.fetch("/healthz") == (status, words.into())).then_some(()));
    }

    pub fn kill_and_restart(&mut self) {
        self.kill_for(0);
    }

    pub fn kill_for(&mut self, seconds: i64) {
        self.bot.kill();
        self.discord.world().faults.release();
        self.skip(seconds);
        self.bot = self.host.start_bot(&self.discord, &[TIME_FILE]);
    }

    /// Stops the bot, and checks that it exits with 0, broke none of Discord's rules and logged no token.
    #[track_caller]
    pub fn finish(&mut self) {
        self.bot.terminate();
        // serenity looks for the order to close after each frame, or else after half a second.
        poll("the gateway to be closed", || {
            let gateway = &self.discord.world().gateway;
            gateway.order(&Order::op(11, &Value::Null));
            (!gateway.is_connected()).then_some(())
        });
        assert_eq!(self.bot.wait().code(), Some(0));
        assert_eq!(self.discord.world().violations, [""; 0]);
        let log = self.bot.output();
        assert_eq!(log.lines().find(|line| World::has_a_token_in(line) || line.contains("panicked")), None);
    }
}

pub fn mover(board: &Board) -> User {
    [ANA, BEN].into_iter().find(|user| board.mover == Some(user.id)).expect("Ana or Ben is to move")
}

/// `/senet move`, for what [`Board::play`] would press.
pub fn move_command(board: &Board) -> Input {
    let front = board.message.buttons.iter().rfind(|button| button.verb() == "move");
    let mut options = json!({ "game": board.game });
    if let Some(button) = front {
        options["from"] = button.label.split(' ').next().unwrap().parse::<u8>().unwrap().into();
    }
    Input::command("move", &options)
}

/// Runs a test for each case at once, which saves time when the cases mostly wait.
pub fn side_by_side<T: Send + std::fmt::Debug>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            std::thread::Builder::new().name(format!("{case:?}")).spawn_scoped(scope, || test(case)).unwrap();
        }
    });
}
