//! Asking for the token at a terminal, so that a first run needs no file to be edited.

use anyhow::{Context, bail, ensure};
use console::Term;

use super::settings::{Settings, check_token};
use super::{env_file, portal, terminal};
use crate::discord::{Application, BadToken, Wire};

/// Without a limit, a terminal that has been closed would be asked for ever.
const MOST_TRIES: u32 = 10;

const WHERE_TO_GET_ONE: &str = "\
1. Open https://discord.com/developers/applications, choose New Application, and give it a name.
2. Choose Bot, then Reset Token, then Copy.
3. Paste the token here and press Enter. It is a secret, so nothing is shown as you paste.";

/// Returns at once if there is no terminal, or if the token is set and Discord does not refuse it.
pub(super) async fn see_to_the_token() -> anyhow::Result<()> {
    let settings = Settings::load()?;
    // A token in the environment would hide one that is saved in `.env`.
    if !terminal::is_attended() || std::env::var_os("DISCORD_TOKEN").is_some_and(|token| !token.is_empty()) {
        return Ok(());
    }
    let api_url = settings.api_url()?;
    match settings.token() {
        Ok(token) => match Application::fetch(&Wire::new(&token, api_url.as_deref())?).await {
            Err(error) if error.is::<BadToken>() => {
                eprintln!(
                    "Discord no longer accepts the saved token. Your games are safe; it only takes a new one."
                );
                eprintln!(
                    "{}",
                    WHERE_TO_GET_ONE.replace("New Application, and give it a name", "your application")
                );
            }
            _ => return Ok(()),
        },
        Err(_) => greet()?,
    }
    let (token, wire, application) = ask(api_url.as_deref()).await?;
    env_file::save("DISCORD_TOKEN", &token)
        .context("cannot save the token; move senet to a folder of your own")?;
    eprintln!(
        "Discord accepts it, for {}. It is saved in the file .env, which you should never share.",
        application.name()
    );
    if let Err(error) = portal::offer_to_set_up(&wire, &application, false).await {
        eprintln!("{error:#}");
    }
    eprintln!("\nNow open this link, and choose your server:\n\n{}\n", application.invite_link());
    eprintln!(
        "The bot says hello there, and this window says when it has. It runs for as long as this window is open.\n"
    );
    Ok(())
}

fn greet() -> anyhow::Result<()> {
    // Windows runs a program that is still in its zip file from a temporary folder, which it later deletes.
    let paths = std::env::current_exe()
        .and_then(|program| Ok((program.canonicalize()?, std::env::temp_dir().canonicalize()?)));
    let is_temporary = paths.is_ok_and(|(program, temporary)| program.starts_with(temporary));
    ensure!(
        !(cfg!(windows) && is_temporary),
        "senet is still in its zip file. Right-click that, choose Extract All, and start senet from the new folder"
    );
    eprintln!("Senet will keep its settings and games in {}", std::env::current_dir()?.display());
    eprintln!(
        "If you have run it before, your games are in that folder: press Ctrl-C, and start it there.\n"
    );
    eprintln!("It needs a token, which is the password of a Discord bot:\n{WHERE_TO_GET_ONE}");
    Ok(())
}

async fn ask(api_url: Option<&str>) -> anyhow::Result<(String, Wire, Application)> {
    for _ in 0..MOST_TRIES {
        eprint!("Token: ");
        let pasted = Term::stderr().read_secure_line()?;
        let token = match read_pasted(&pasted) {
            Ok(token) => token,
            Err(cause) => {
                eprintln!("Not yet: {cause}. The token is under Bot, behind Reset Token.");
                continue;
            }
        };
        let wire = Wire::new(token, api_url)?;
        match Application::fetch(&wire).await {
            Ok(application) => return Ok((token.into(), wire, application)),
            Err(error) if error.is::<BadToken>() => {
                eprintln!(
                    "Discord does not accept that. Only the latest token works: choose Reset Token, and copy it again."
                );
            }
            Err(error) => eprintln!("It could not be checked: {error:#}. Then paste it again."),
        }
    }
    bail!("no token was accepted, and nothing has been saved")
}

fn read_pasted(pasted: &str) -> Result<&str, &'static str> {
    let value = env_file::unquoted(pasted);
    let token = env_file::unquoted(value.strip_prefix("DISCORD_TOKEN=").unwrap_or(value));
    if token.is_empty() {
        return Err("nothing was pasted. Try a right-click, or Ctrl-Shift-V");
    }
    // Someone who sees nothing happen pastes again.
    let once = (2..=4).rev().find_map(|times| {
        token.get(..token.len() / times).filter(|part| part.contains('.') && part.repeat(times) == token)
    });
    check_token(once.unwrap_or(token))
}

#[cfg(test)]
mod tests {
    use super::read_pasted;

    #[test]
    fn a_token_is_read_however_it_was_pasted() {
        for pasted in [
            "a.b.c",
            " \"a.b.c\"\r",
            "“Bot a.b.c”",
            "Bot 'a.b.c'",
            "DISCORD_TOKEN=a.b.c",
            "a.b.ca.b.c",
            "\u{200b}`a.b.c`",
        ] {
            assert_eq!(read_pasted(pasted), Ok("a.b.c"), "{pasted}");
        }
        for (pasted, cause) in
            [(" ", "nothing"), (&"ab".repeat(32), "public key"), (&"x_".repeat(16), "client secret")]
        {
            assert!(read_pasted(pasted).unwrap_err().contains(cause), "{pasted}");
        }
    }
}
