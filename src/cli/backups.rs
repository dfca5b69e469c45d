//! `senet backup` and `senet restore`.

use std::path::Path;

use anyhow::Context;

use super::settings::Settings;

pub(super) async fn back_up(file: &Path) -> anyhow::Result<()> {
    let database = Settings::load()?.database()?;
    crate::base::back_up(&database, file).await?;
    println!("Copied {} to {}", database.display(), file.display());
    Ok(())
}

pub(super) async fn restore(file: &Path) -> anyhow::Result<()> {
    let database = Settings::load()?.database()?;
    let kept = crate::base::restore(&database, file).await.context("nothing was restored")?;
    println!("Restored {} from {}", database.display(), file.display());
    if let Some(kept) = kept {
        println!("What it replaces is now {}, and is kept for a week like any backup.", kept.display());
    }
    println!(
        "Start the bot. Games go on from where the backup has them, but no longer count, and their players are told."
    );
    Ok(())
}
