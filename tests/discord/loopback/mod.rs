//! A small Discord on loopback, HTTP and gateway, for the real binary to connect to.
//!
//! It keeps messages, refuses what Discord would refuse, and misbehaves on request. Tests are plain
//! threads that act on its [`World`] and wait for that to change.

mod faults;
mod gateway;
mod http;
mod limits;
mod messages;
mod payloads;
mod rates;
mod rest;
pub mod servers;
mod world;

use std::net::TcpListener;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use faults::Fault;
pub use gateway::Order;
pub use http::Route;
pub use messages::{Button, Message};
pub use payloads::Input;
use tokio::runtime::{Builder, Runtime};
pub use world::{APPLICATION, Access, BOT_TOKEN, Channel, Id, Interaction, MANAGER, Place, User, World};

/// The timeout of every wait. Only a failing test reaches it.
pub const PATIENCE: Duration = Duration::from_mins(1);

pub struct Discord {
    pub url: String,
    shared: Arc<Shared>,
    _runtime: Runtime,
}

struct Shared {
    world: Mutex<World>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.lock());
        self.changed.notify_all();
        outcome
    }
}

impl Discord {
    pub fn start() -> Self {
        // There is a connection for each request in flight.
        rlimit::increase_nofile_limit(8192).ok();
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a runtime");
        let [(api, api_address), (sockets, gateway_address)] = [(); 2].map(|()| {
            let _entered = runtime.enter();
            let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
            listener.set_nonblocking(true).expect("a non-blocking socket");
            let address = listener.local_addr().expect("its address");
            (tokio::net::TcpListener::from_std(listener).expect("a listener"), address)
        });
        let world = Mutex::new(World::new(format!("ws://{gateway_address}")));
        let shared = Arc::new(Shared { world, changed: Condvar::new() });
        runtime.spawn(http::serve(api, Arc::clone(&shared)));
        runtime.spawn(gateway::serve(sockets, Arc::clone(&shared)));
        Self { url: format!("http://{api_address}"), shared, _runtime: runtime }
    }

    /// Locks the world. Discord handles no request while the guard is held.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.lock()
    }

    /// Waits until `find` finds something.
    #[track_caller]
    pub fn find<T>(&self, what: &str, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let (began, mut world) = (Instant::now(), self.world());
        loop {
            if let Some(found) = find(&world) {
                return found;
            }
            assert!(world.violations.is_empty(), "waiting for {what}: {:#?}", world.violations);
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
            let woken = self.shared.changed.wait_timeout(world, Duration::from_secs(1));
            (world, _) = woken.unwrap_or_else(PoisonError::into_inner);
        }
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        self.find(what, |world| holds(world).then_some(()));
    }

    /// Sends an interaction, and does not wait for its answer.
    pub fn send(&self, user: User, channel: Channel, input: &Input) -> Id {
        self.world().interact(user, channel, input)
    }

    /// Waits until the interaction has been answered or no longer can be, and returns it.
    #[track_caller]
    pub fn outcome(&self, id: Id) -> Interaction {
        self.find("an answer", |world| {
            Some(&world.interactions[&id]).filter(|it| it.concluded.is_some()).cloned()
        })
    }

    /// Sends an interaction, and returns the first message that it makes or changes.
    #[track_caller]
    pub fn ask(&self, user: User, channel: Channel, input: &Input) -> Arc<Message> {
        let id = self.send(user, channel, input);
        // A public answer that comes late is preceded by an ellipsis, which closes its deferral.
        self.find("a message in answer", |world| {
            world.interactions[&id].shown.iter().find(|message| message.content != "…").cloned()
        })
    }
}
