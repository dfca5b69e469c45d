//! Runs the gateway, the registration of commands and the job runner, and stops them cleanly.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::application::{Application, Finding};
use super::bot::Bot;
use super::{gateway, registration};
use crate::app;

/// How long what is in flight may take to finish, once the bot has been told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// Serves Discord until `stop`, or until Discord refuses the bot for good.
pub(crate) async fn serve(bot: &Arc<Bot>, stop: &CancellationToken) -> anyhow::Result<()> {
    let Some(application) = stop.run_until_cancelled(Application::wait_for(&bot.wire)).await.transpose()?
    else {
        return Ok(());
    };
    log_links_and_findings(&application);
    if let Some(url) = application.privacy_policy() {
        bot.app.cx.privacy_policy.get_or_init(|| url.into());
    }
    if let Some(url) = application.owners_profile() {
        bot.app.cx.support.get_or_init(|| url);
    }
    // Discord has now told the time.
    bot.app.start().await?;
    let outcome = tokio::select! {
        outcome = gateway::stay_connected(bot, stop) => outcome,
        Err(refused) = registration::keep_registered(&application, bot) => Err(refused.into()),
        Some(never) = stop.run_until_cancelled(app::run_jobs(bot)) => match never {},
    };
    if tokio::time::timeout(GRACE, app::finish_jobs(bot)).await.is_err() {
        tracing::warn!("stopping with {} messages unsent; they stay owed", bot.work.len());
    }
    outcome
}

fn log_links_and_findings(application: &Application) {
    tracing::info!("invite {} to a server with {}", application.name(), application.invite_link());
    if let Some(link) = application.user_install_link() {
        tracing::info!("to play in their own DMs, people can install it with {link}");
    }
    for finding in application.findings() {
        match finding {
            Finding::Fault(words) => tracing::warn!("{words}"),
            Finding::Advice(words) => tracing::info!("{words}"),
        }
    }
}
