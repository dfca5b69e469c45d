//! `senet doctor`: checks what the bot needs, and says how to mend each failure. It changes no data.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};

use super::portal;
use super::settings::Settings;
use crate::discord::{self, Application, Finding, Wire};

const MOST_GAMES_LISTED: usize = 10;

#[derive(Default)]
struct Report {
    failures: u32,
}

impl Report {
    /// Prints a check's result, and returns the value that later checks need, if it passed.
    fn note<T>(&mut self, subject: &str, finding: anyhow::Result<(T, String)>) -> Option<T> {
        match &finding {
            Ok((_, summary)) => println!("ok    {subject}: {summary}"),
            Err(error) => {
                println!("FAIL  {subject}: {error:#}");
                self.failures += 1;
            }
        }
        finding.ok().map(|(found, _)| found)
    }

    fn portal(&mut self, application: &Application) {
        let findings = application.findings();
        if !findings.iter().any(|finding| matches!(finding, Finding::Fault(_))) {
            println!("ok    portal: servers can add the bot, and it gets their commands");
        }
        for finding in findings {
            match finding {
                Finding::Fault(words) => drop(self.note::<()>("portal", Err(anyhow!(words)))),
                Finding::Advice(words) => println!("note  {words}"),
            }
        }
    }
}

pub(super) async fn run(fixes: bool) -> anyhow::Result<()> {
    let mut report = Report::default();
    if let Some(settings) = report.note("settings", settings()) {
        for warning in settings.warnings().into_iter().chain(Settings::proxy_note()) {
            println!("note  {warning}");
        }
        report.note("database", database(&settings).await.map(|summary| ((), summary)));
        if let Some((wire, mut application)) = report.note("token", token(&settings).await) {
            match portal::offer_to_set_up(&wire, &application, fixes).await {
                Ok(true) => application = Application::fetch(&wire).await?,
                Ok(false) => {}
                Err(error) => println!("note  {error:#}"),
            }
            report.portal(&application);
            report.note("gateway", gateway(&wire).await.map(|summary| ((), summary)));
            report.note("commands", commands(&wire, &application).await.map(|summary| ((), summary)));
            print_links(&application);
        }
    }
    ensure!(report.failures == 0, "mend what is marked FAIL, then run `senet doctor` again");
    Ok(())
}

fn settings() -> anyhow::Result<(Settings, String)> {
    let settings = Settings::load()?;
    settings.metrics_address()?;
    settings.privacy_policy()?;
    settings.support()?;
    let source = if Path::new(".env").is_file() {
        "read from the environment and .env"
    } else {
        "read from the environment; there is no .env"
    };
    Ok((settings, source.into()))
}

async fn database(settings: &Settings) -> anyhow::Result<String> {
    let path = std::path::absolute(settings.database()?)?;
    let shown = path.display();
    check_writable(&path).with_context(|| {
        format!("{shown} has to be somewhere that this user can write; mend the permissions or DATABASE_URL")
    })?;
    let Some(health) = crate::app::inspect(&path).await? else {
        return Ok(format!("{shown} will be created when the bot first starts"));
    };
    if !health.unreadable.is_empty() {
        let listed = health.unreadable[..health.unreadable.len().min(MOST_GAMES_LISTED)].join("\n      ");
        bail!(
            "games in {shown} that cannot be read: {}. The bot skips a damaged one, and voids it if it was running; \
             to have it back, restore a backup\n      {listed}",
            health.unreadable.len()
        );
    }
    let upgrade = if health.outdated { "; the next start will back it up and upgrade it" } else { "" };
    Ok(format!("{shown} is sound; games in it: {}{upgrade}", health.games))
}

/// Checks both the file and its folder, since SQLite creates other files beside it.
fn check_writable(database: &Path) -> anyhow::Result<()> {
    if database.exists() {
        File::options().append(true).open(database)?;
    }
    let folder = database.ancestors().skip(1).find(|folder| folder.exists()).context("it has no folder")?;
    Ok(tempfile::tempfile_in(folder)?.write_all(&[0; 4096])?)
}

async fn token(settings: &Settings) -> anyhow::Result<((Wire, Application), String)> {
    let wire = Wire::new(&settings.token()?, settings.api_url()?.as_deref())?;
    let application = Application::fetch(&wire).await?;
    let summary = format!("Discord accepts it, for {}", application.name());
    Ok(((wire, application), summary))
}

async fn gateway(wire: &Wire) -> anyhow::Result<String> {
    let logins = discord::try_gateway(wire).await.map_err(|error| {
        anyhow!("{error}. Check that websockets can get out, and that nothing restarts the bot in a loop")
    })?;
    Ok(format!("it answers; logins left today: {logins}"))
}

fn print_links(application: &Application) {
    println!("\nInvite the bot to a server with this link:\n{}\n\nIt asks for:", application.invite_link());
    for (_, name, reason) in discord::PERMISSIONS {
        println!("  {name}: {reason}");
    }
    if let Some(link) = application.user_install_link() {
        println!("\nTo play in their own DMs, people can install it with this link:\n{link}");
    }
}

async fn commands(wire: &Wire, application: &Application) -> anyhow::Result<String> {
    if !discord::commands_are_current(application, wire).await? {
        bail!(
            "/senet is not registered as this version has it. Run `senet`, which registers it as it starts"
        );
    }
    Ok("/senet is registered and up to date".into())
}
