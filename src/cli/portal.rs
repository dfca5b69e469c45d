//! Offering to make, through Discord's API, the settings of the developer portal.

use anyhow::Context;

use super::terminal;
use crate::discord::{Application, Completion, Wire};

/// Asks first, unless the host `has_agreed`. Returns whether anything was set.
pub(super) async fn offer_to_set_up(
    wire: &Wire,
    application: &Application,
    has_agreed: bool,
) -> anyhow::Result<bool> {
    let completion = Completion::of(application, &crate::app::icon()?);
    if completion.steps.is_empty() || !(has_agreed || terminal::is_attended()) {
        return Ok(false);
    }
    eprintln!("\nThese are not yet set in Discord's developer portal:");
    for step in &completion.steps {
        eprintln!("  - {step}");
    }
    if !has_agreed && !terminal::agrees("Shall I set them?")? {
        eprintln!("They are left as they are. `senet doctor` offers this again.");
        return Ok(false);
    }
    let sent = completion.send(wire).await;
    sent.context("Discord did not take them all. The bot works without, and `senet doctor` says how to set them by hand")?;
    eprintln!("Done.");
    Ok(true)
}
