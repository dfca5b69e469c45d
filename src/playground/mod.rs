//! `senet try`: the same bot, on a local web page instead of Discord.

mod api;
mod autoplay;
mod buttons;
mod cast;
mod channels;
mod guard;
mod opening;
mod room;
mod server;
mod timers;
mod typing;
mod view;

use std::sync::Arc;

pub use room::{Posted, Room};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use self::server::Server;
use crate::app::App;
use crate::features::people;

/// Whether every person in the database is a playground member. The playground must stay out of a real bot's
/// database, where its timers would end people's games.
pub(crate) async fn is_played_by_the_cast_alone(app: &App) -> anyhow::Result<bool> {
    let (mut db, mut known) = (app.cx.snapshot().await?, 0);
    for member in cast::MEMBERS {
        known += u32::from(people::person(&mut db, member.id).await?.is_some());
    }
    Ok(people::count_people(&mut db).await? == known)
}

/// Serves the page until something breaks.
pub async fn serve(listener: TcpListener, app: Arc<App>) -> anyhow::Result<()> {
    // One thing happens at a time, so the page never sees half of a move.
    let server = Arc::new(Mutex::new(Server::new(app)));
    let port = listener.local_addr()?.port();
    let routes = api::routes(Arc::clone(&server))
        .layer(axum::middleware::from_fn_with_state(port, guard::own_page_only));
    tokio::select! {
        stopped = axum::serve(listener, routes) => Ok(stopped?),
        failed = timers::run(&server) => failed,
    }
}
