//! Drawing pictures off the async runtime.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, mpsc};
use std::{panic, thread};

use anyhow::Context;
use tokio::sync::{Semaphore, oneshot};

use crate::render::{self, Picture};

type Order = (Box<Picture>, oneshot::Sender<Result<Vec<u8>, render::Error>>);

/// The picture as a file.
pub(super) async fn draw(picture: Box<Picture>) -> anyhow::Result<Vec<u8>> {
    static STILLS: LazyLock<mpsc::Sender<Order>> = LazyLock::new(start_threads);
    // Animations queue apart, so that they never hold up a move.
    static REPLAYS: Semaphore = Semaphore::const_new(1);

    if matches!(*picture, Picture::Replay(_) | Picture::Highlights(_)) {
        let _turn = REPLAYS.acquire().await?;
        return Ok(tokio::task::spawn_blocking(move || picture.encode()).await??);
    }
    let (_waiting, (reply, file)) = (Waiting::begin(), oneshot::channel());
    STILLS.send((picture, reply)).ok().context("no thread could be started for drawing")?;
    Ok(file.await.context("drawing panicked")??)
}

/// One for each core. tokio's blocking threads would take turns, and the allocator would keep the
/// megabytes that a picture needs for each of them.
fn start_threads() -> mpsc::Sender<Order> {
    let (orders, queue) = mpsc::channel();
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
        let queue = Arc::clone(&queue);
        if let Err(error) = thread::Builder::new().name("drawing".into()).spawn(move || serve(&queue)) {
            tracing::error!("cannot start a thread for drawing: {error}");
        }
    }
    orders
}

fn serve(queue: &Mutex<mpsc::Receiver<Order>>) {
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
    while let Ok((picture, reply)) = next() {
        if !reply.is_closed()
            && let Ok(file) = panic::catch_unwind(|| picture.encode())
        {
            reply.send(file).ok();
        }
    }
}

static PICTURES_WAITING: AtomicU32 = AtomicU32::new(0);

pub(super) fn pictures_waiting() -> u32 {
    PICTURES_WAITING.load(Ordering::Relaxed)
}

/// Counts one picture, until it is dropped.
struct Waiting;

impl Waiting {
    fn begin() -> Self {
        PICTURES_WAITING.fetch_add(1, Ordering::Relaxed);
        Self
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        PICTURES_WAITING.fetch_sub(1, Ordering::Relaxed);
    }
}
