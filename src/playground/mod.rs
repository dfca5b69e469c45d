//! `senet try`: the same `chat`, store and pictures, on a local web page instead of Discord.

mod api;
mod cast;
mod guard;
mod room;
mod typing;

use std::sync::Arc;
use std::time::Duration;

pub use cast::is_played_by_the_cast_alone;
pub use room::{Posted, Room};
use tokio::net::TcpListener;
use tokio::sync::OnceCell;

use crate::chat::{Chat, Request, Suggestion};
use crate::game::Time;

const TICK: Duration = Duration::from_secs(1);

#[derive(Debug)]
struct Playground {
    chat: Chat,
    room: Room,
    /// Set once the first visitor has been given something to press.
    welcomed: OnceCell<()>,
}

impl Playground {
    async fn send(&self, request: &Request) -> Vec<Suggestion> {
        let visit = self.room.visit(request);
        Box::pin(self.chat.handle(request, &visit, Time::now())).await;
        visit.into_suggestions()
    }

    async fn run_timers(&self) -> anyhow::Result<()> {
        loop {
            self.chat.heartbeat(Time::now()).await?;
            self.chat.tick(&self.room, Time::now()).await?;
            tokio::time::sleep(TICK).await;
        }
    }
}

/// Serves the page until something breaks.
pub async fn serve(listener: TcpListener, chat: Chat) -> anyhow::Result<()> {
    // Like Discord's ids, these rise with time, so a kept database never sees one twice.
    let room = Room::new((Time::now().0 as u64) << 30);
    let playground = Arc::new(Playground { chat, room, welcomed: OnceCell::new() });
    let port = listener.local_addr()?.port();
    let app = api::routes(Arc::clone(&playground))
        .layer(axum::middleware::from_fn_with_state(port, guard::own_page_only));
    tokio::select! {
        served = axum::serve(listener, app) => Ok(served?),
        failed = playground.run_timers() => failed,
    }
}
