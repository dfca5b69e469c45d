//! Draws pictures off the async runtime.

use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::Context as _;
use tokio::sync::{Semaphore, oneshot};

use crate::render::Picture;

static PICTURES_WAITING: AtomicU32 = AtomicU32::new(0);

/// Draws the picture, and returns the bytes of its file.
pub(super) async fn draw(picture: Box<Picture>) -> anyhow::Result<Vec<u8>> {
    // Animations have a queue of their own, so that they never hold up a move.
    static ANIMATIONS: Semaphore = Semaphore::const_new(1);
    if matches!(*picture, Picture::Replay(_) | Picture::Highlights(_)) {
        let _turn = ANIMATIONS.acquire().await?;
        return Ok(tokio::task::spawn_blocking(move || picture.encode()).await??);
    }
    // Stills are drawn on rayon, which has one thread for each core. tokio's many blocking threads would
    // compete for the cores, and the allocator would keep megabytes for each of them.
    let (reply, file) = oneshot::channel();
    PICTURES_WAITING.fetch_add(1, Ordering::Relaxed);
    rayon::spawn_fifo(move || {
        // A panic that reached rayon would end the process.
        let drawn = (!reply.is_closed()).then(|| std::panic::catch_unwind(|| picture.encode()));
        PICTURES_WAITING.fetch_sub(1, Ordering::Relaxed);
        if let Some(Ok(file)) = drawn {
            reply.send(file).ok();
        }
    });
    Ok(file.await.context("drawing panicked")??)
}

pub fn pictures_waiting() -> u32 {
    PICTURES_WAITING.load(Ordering::Relaxed)
}
