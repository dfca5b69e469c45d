//! Suggestions for an option, as it is typed.

use super::catalog::{Kind, Suggested};
use super::options::OptionType;
use super::options::RunningGame;
use super::table::subcommands;
use crate::app::listed::{play, servers, tournaments};
use crate::base::{Call, Invocation, Result, with_ascii_digits};

pub async fn suggest(call: &Call<'_>, invocation: &Invocation, option: &str, typed: &str) -> Result {
    let subcommand = subcommands()
        .into_iter()
        .find(|known| (known.root, known.name) == (invocation.root, &*invocation.name));
    let mut options = subcommand.into_iter().flat_map(|known| known.options);
    let mut suggestions = match options.find(|known| known.name == option).map(|known| known.kind) {
        Some(Kind::Suggested(Suggested::Houses)) => {
            play::suggest_moves(call, RunningGame::given(invocation, "game")?).await?
        }
        Some(Kind::Suggested(Suggested::RunningGames)) => play::suggest_running_games(call).await?,
        Some(Kind::Suggested(Suggested::FinishedGames)) => play::suggest_finished_games(call).await?,
        Some(Kind::Suggested(Suggested::Zones)) => {
            return call.suggest(&servers::suggest_zones(call, typed)).await;
        }
        Some(Kind::Suggested(Suggested::Starts)) => {
            return call.suggest(&tournaments::suggest_starts(call, typed).await?).await;
        }
        _ => Vec::new(),
    };
    let typed = with_ascii_digits(typed).trim().trim_start_matches('#').to_lowercase();
    let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
    suggestions.retain(|suggestion| {
        if is_number {
            suggestion.typed().starts_with(&typed)
        } else {
            with_ascii_digits(&suggestion.label).to_lowercase().contains(&typed)
        }
    });
    call.suggest(&suggestions).await
}
