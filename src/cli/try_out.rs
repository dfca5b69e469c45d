//! `senet try`.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, ensure};
use tokio::net::TcpListener;

use super::{logging, serve};
use crate::app::App;
use crate::base::{Context, Database, Heartbeat, WallClock};
use crate::playground;

const USUAL_PORT: u16 = 3030;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// The port on 127.0.0.1 [default: 3030, or any free one]
    #[arg(long)]
    port: Option<u16>,
    /// Keep the games in this file [default: a scratch one, deleted at the end]
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,
}

pub(super) async fn run(options: Options) -> anyhow::Result<()> {
    let stop = serve::stop_on_a_signal()?;
    logging::start(std::env::var("RUST_LOG").ok().as_deref(), None)?;
    tokio::task::spawn_blocking(crate::app::prepare);
    let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
    let database = options.database.unwrap_or_else(|| scratch.path().join("senet.db"));
    let app =
        Arc::new(App::new(Context::new(Database::open(&database).await?, WallClock::system(None)).await?));
    ensure!(
        playground::is_played_by_the_cast_alone(&app).await?,
        "{} holds real people's games; give the playground a file of its own",
        database.display()
    );
    // Time that an earlier run has skipped stays skipped, or its games would lie in the future.
    if let Some(Heartbeat { at: last_seen, .. }) = Heartbeat::last(&mut *app.cx.read().await?).await? {
        app.cx.clock.skip((last_seen - app.cx.now()).max(0));
    }
    app.start().await?;
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match (options.port, bind(options.port.unwrap_or(USUAL_PORT)).await) {
        (None, Err(_)) => bind(0).await,
        (_, bound) => bound,
    };
    let listener = listener.context("cannot listen on that port; try another with --port")?;
    println!("Play Senet at http://{} (Ctrl-C stops it)", listener.local_addr()?);
    let served = stop.run_until_cancelled(Box::pin(playground::serve(listener, Arc::clone(&app)))).await;
    app.cx.database.close().await;
    served.unwrap_or(Ok(()))
}
