//! The gateway: sessions, shards, resuming and closing.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{Message as Frame, Result};

use super::{BOT_TOKEN, Id, Shared, payloads, servers};

/// How many events a resume can replay.
const BACKLOG: usize = 64;
const GUILDS_INTENT: u64 = 1;

/// What a connection can be told to do.
#[derive(Clone, Debug)]
pub enum Order {
    Send(String),
    /// Send a binary frame, which Discord uses for compressed events.
    SendBytes(Vec<u8>),
    Close(u16),
    CloseWithoutACode,
    /// Hang up with no close frame.
    Cut,
}

type Socket = UnboundedSender<Order>;

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate way to misbehave")]
pub struct Gateway {
    pub url: String,
    pub shards: u64,
    pub heartbeat: Duration,
    /// Heartbeats go unanswered until the next IDENTIFY.
    pub deaf: bool,
    /// A RESUME gets no answer until [`Self::let_resume`].
    pub holds_resumes: bool,
    /// A RESUME is answered by closing the connection.
    pub refuses_resumes: bool,
    held: Option<(Socket, Value)>,
    /// Every session is ended as soon as it is ready.
    pub invalidates: bool,
    /// READY has a field that serenity cannot parse.
    pub garbles_ready: bool,
    /// The servers that the bot is in, each with the compressed `GUILD_CREATE` that follows READY.
    servers: Vec<(Id, Vec<u8>)>,
    /// The code of each close frame that the bot has sent.
    pub close_codes: Vec<u16>,
    pub identified: usize,
    pub resumed: usize,
    /// How many of the day's 1,000 IDENTIFYs were used before the test began.
    pub identified_earlier: usize,
    sessions: BTreeMap<u64, Session>,
}

struct Session {
    id: String,
    socket: Socket,
    sequence: u64,
    backlog: VecDeque<(u64, String)>,
}

impl Order {
    pub fn op(op: u8, data: &Value) -> Self {
        Self::Send(json!({ "op": op, "d": data }).to_string())
    }

    /// An order to a connection that has ended is ignored.
    fn give(self, socket: &Socket) {
        socket.send(self).ok();
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &dyn Display) {
        self.sequence += 1;
        let event = format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, self.sequence);
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, event.clone()));
        Order::Send(event).give(&self.socket);
    }
}

impl Gateway {
    pub(super) fn new(url: String) -> Self {
        Self { url, shards: 1, heartbeat: Duration::from_millis(41_250), ..Self::default() }
    }

    pub(super) fn describe(&self) -> Value {
        let remaining = 1000 - self.identified_earlier - self.identified;
        let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 0, "max_concurrency": 1 });
        json!({ "url": self.url, "shards": self.shards, "session_start_limit": limit })
    }

    /// Puts a bot that has one shard in `count` servers, from its next login on.
    pub fn join_servers(&mut self, count: u64) {
        self.set_servers((0..count).map(|nth| (300_000_000_000 + nth) << 22));
    }

    pub fn set_servers(&mut self, ids: impl IntoIterator<Item = Id>) {
        let server = |(sequence, id)| {
            let event =
                json!({ "op": 0, "t": "GUILD_CREATE", "s": sequence, "d": servers::guild_create(id) });
            (id, miniz_oxide::deflate::compress_to_vec_zlib(event.to_string().as_bytes(), 1))
        };
        self.servers = (2_u64..).zip(ids).map(server).collect();
    }

    pub fn is_connected(&self) -> bool {
        (0..self.shards)
            .all(|shard| self.sessions.get(&shard).is_some_and(|session| !session.socket.is_closed()))
    }

    /// Sends an event to the shard of `server`; what happens outside servers goes to the first.
    pub fn dispatch(&mut self, server: Option<Id>, name: &str, data: &dyn Display) {
        if let Some(session) = self.sessions.get_mut(&server.map_or(0, |server| (server >> 22) % self.shards))
        {
            session.dispatch(name, data);
        }
    }

    pub fn order(&self, order: &Order) {
        self.sessions.values().for_each(|session| order.clone().give(&session.socket));
    }

    /// From now on, no session that exists can be resumed.
    pub fn forget_sessions(&mut self) {
        self.sessions.clear();
    }

    pub fn let_resume(&mut self) {
        self.holds_resumes = false;
        if let Some((socket, data)) = self.held.take() {
            self.resume(&socket, &data);
        }
    }

    fn receive(&mut self, socket: &Socket, payload: &Value) {
        let data = &payload["d"];
        let token = data["token"].as_str().unwrap_or_default().trim_start_matches("Bot ");
        match payload["op"].as_u64() {
            Some(1) if !self.deaf => Order::op(11, &Value::Null).give(socket),
            Some(2 | 6) if token != BOT_TOKEN => Order::Close(4004).give(socket),
            Some(2) if data["intents"] != GUILDS_INTENT => Order::Close(4014).give(socket),
            Some(2) if data["shard"][1].as_u64() < Some(self.shards) => Order::Close(4011).give(socket),
            Some(2) => self.identify(socket, &data["shard"]),
            Some(6) if self.refuses_resumes => Order::Close(4000).give(socket),
            Some(6) if self.holds_resumes => self.held = Some((socket.clone(), data.clone())),
            Some(6) => self.resume(socket, data),
            _ => {}
        }
    }

    fn identify(&mut self, socket: &Socket, shard: &Value) {
        self.identified += 1;
        self.deaf = false;
        let id = format!("session{}", self.identified);
        let servers: Vec<_> = self.servers.iter().map(|server| server.0).collect();
        let mut ready = payloads::ready(&id, shard, &self.url, &servers);
        if self.garbles_ready {
            ready["user"] = "in a shape that nobody has seen".into();
        }
        let mut session = Session { id, socket: socket.clone(), sequence: 0, backlog: VecDeque::new() };
        session.dispatch("READY", &ready);
        for (_, event) in &self.servers {
            session.sequence += 1;
            Order::SendBytes(event.clone()).give(socket);
        }
        if self.invalidates {
            return Order::op(9, &false.into()).give(socket);
        }
        self.sessions.insert(shard[0].as_u64().unwrap_or_default(), session);
    }

    fn resume(&mut self, socket: &Socket, data: &Value) {
        let Some(session) = self.sessions.values_mut().find(|session| data["session_id"] == session.id)
        else {
            return Order::op(9, &false.into()).give(socket);
        };
        self.resumed += 1;
        session.socket = socket.clone();
        for (_, event) in
            session.backlog.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64())
        {
            Order::Send(event.clone()).give(socket);
        }
        session.dispatch("RESUMED", &json!({}));
    }
}

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    while let Ok((stream, _)) = listener.accept().await {
        let shared = Arc::clone(&shared);
        tokio::spawn(async move {
            converse(stream, &shared).await.ok();
            shared.changed.notify_all();
        });
    }
}

async fn converse(stream: TcpStream, shared: &Shared) -> Result<()> {
    stream.set_nodelay(true)?;
    let mut frames = tokio_tungstenite::accept_async(stream).await?;
    let (socket, mut orders) = unbounded_channel();
    let interval = shared.lock().gateway.heartbeat.as_millis() as u64;
    Order::op(10, &json!({ "heartbeat_interval": interval })).give(&socket);
    let close = loop {
        tokio::select! {
            order = orders.recv() => match order {
                Some(Order::Send(text)) => frames.send(Frame::text(text)).await?,
                Some(Order::SendBytes(bytes)) => frames.send(Frame::binary(bytes)).await?,
                Some(Order::Close(code)) => break Some(CloseFrame { code: code.into(), reason: "".into() }),
                Some(Order::CloseWithoutACode) => break None,
                Some(Order::Cut) | None => return Ok(()),
            },
            frame = frames.next() => {
                let text = match frame.transpose()? {
                    Some(Frame::Text(text)) => text,
                    Some(Frame::Close(Some(frame))) => {
                        shared.change(|world| world.gateway.close_codes.push(frame.code.into()));
                        return Ok(());
                    }
                    _ => return Ok(()),
                };
                let payload = serde_json::from_str(&text).unwrap_or_default();
                shared.change(|world| world.gateway.receive(&socket, &payload));
            }
        }
    };
    orders.close();
    frames.close(close).await?;
    while frames.next().await.transpose()?.is_some() {}
    Ok(())
}
