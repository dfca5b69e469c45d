//! Running the bot.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::settings::Settings;
use super::{first_run, logging, monitor, upkeep};
use crate::app::App;
use crate::base::{Context, Database, WallClock};
use crate::discord::{self, Bot, Wire};

const CLOSE_DATABASE_WITHIN: Duration = Duration::from_secs(1);

pub(super) async fn run() -> anyhow::Result<()> {
    // This comes first, so that Ctrl-C at its questions simply ends the program.
    first_run::see_to_the_token().await?;
    let stop = stop_on_a_signal()?;
    let settings = Settings::load()?;
    let (token, database, metrics_address) =
        (settings.token()?, settings.database()?, settings.metrics_address()?);
    let links = [settings.privacy_policy()?, settings.support()?];
    let wire = Wire::new(&token, settings.api_url()?.as_deref())?;
    logging::start(settings.log_filter().as_deref(), Some(&token))?;
    for warning in settings.warnings() {
        tracing::warn!("{warning}");
    }
    if let Some(note) = Settings::proxy_note() {
        tracing::info!("{note}");
    }
    // The name lets the load benchmark, or a host's `top`, tell the time spent on pictures from the rest.
    rayon::ThreadPoolBuilder::new().thread_name(|_| "drawing".into()).build_global()?;
    tokio::task::spawn_blocking(crate::app::prepare);

    let place = std::path::absolute(&database)?;
    if database.exists() {
        tracing::info!("the games are in {}", place.display());
    } else {
        tracing::info!(
            "there are no games in {} yet. Any from before are in the folder where senet was started then",
            place.display()
        );
    }
    let app = App::new(
        Context::new(Database::open(&database).await?, WallClock::system(settings.time_file()?)).await?,
    );
    for (link, url) in [&app.cx.privacy_policy, &app.cx.support].into_iter().zip(links) {
        url.map(|url| link.get_or_init(|| url));
    }
    let bot = Bot::new(app, wire);
    if let Some(address) = metrics_address {
        monitor::start(address, Arc::clone(&bot)).await?;
    }
    let upkeep = [
        tokio::spawn(upkeep::keep_backups(Arc::clone(&bot), database.clone())),
        tokio::spawn(upkeep::watch_for_damage(Arc::clone(&bot), database)),
    ];
    let outcome = discord::serve(&bot, &stop).await;
    upkeep.iter().for_each(tokio::task::JoinHandle::abort);
    // Everything is committed already; closing only merges the WAL into the database and deletes it.
    tokio::time::timeout(CLOSE_DATABASE_WITHIN, bot.app.cx.database.close()).await.ok();
    outcome
}

/// Returns a token that Ctrl-C or SIGTERM cancels.
pub(super) fn stop_on_a_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let [mut interrupt, mut terminate] = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);

    let stop = CancellationToken::new();
    let signalled = stop.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        tracing::info!("stopping");
        signalled.cancel();
    });
    Ok(stop)
}
