//! Suggestions for `from` and `game`, as they are typed.

use crate::chat::call::{Call, Handled};
use crate::chat::catalog::{Kind, Suggested};
use crate::chat::command::{Command, subcommands};
use crate::chat::effect::Suggestion;
use crate::chat::markdown;
use crate::chat::request::Invocation;
use crate::chat::view::{moves, names};
use crate::domain::SavedGame;
use crate::domain::typed::with_ascii_digits;
use crate::game::Phase;

const MOST_SUGGESTIONS: u32 = 25;
const MOST_LABEL: usize = 100;

pub(crate) async fn complete(call: &Call<'_>, invocation: &Invocation, option: &str, typed: &str) -> Handled {
    let typed = with_ascii_digits(typed).trim().trim_start_matches('#').to_lowercase();
    let options = subcommands()
        .into_iter()
        .filter(|known| (known.root, known.name) == (invocation.root, &*invocation.name))
        .flat_map(|known| known.options);
    let mut suggestions = match options.filter(|known| known.name == option).map(|known| known.kind).next() {
        Some(Kind::Suggested(Suggested::Houses)) => houses(call, invocation).await?,
        Some(Kind::Suggested(Suggested::RunningGames)) => {
            games(call, &call.service.running_games(call.user()).await?)
        }
        Some(Kind::Suggested(Suggested::FinishedGames)) => match call.service.person(call.user()).await? {
            Some(person) => games(call, &call.service.finished_games(person.key, 0, MOST_SUGGESTIONS).await?),
            None => Vec::new(),
        },
        _ => Vec::new(),
    };
    let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
    suggestions.retain(|Suggestion { label, value }| {
        if is_number {
            value.to_string().starts_with(&typed)
        } else {
            with_ascii_digits(label).to_lowercase().contains(&typed)
        }
    });
    call.suggest(suggestions).await;
    Ok(())
}

async fn houses(call: &Call<'_>, invocation: &Invocation) -> Handled<Vec<Suggestion>> {
    let Ok(Command::Move { game, .. }) = Command::read(invocation) else { return Ok(Vec::new()) };
    let saved = call.service.running_game(call.visitor(), game.map(Into::into)).await?;
    let saved = Some(saved).filter(|saved| saved.is_waiting_for(call.user()));
    let Some(Phase::Choosing(choice)) = saved.map(|saved| saved.game.phase()) else { return Ok(Vec::new()) };
    let suggestion = |&mv| Suggestion {
        label: moves::label(call.lang, choice.rules(), mv),
        value: mv.from.number().into(),
    };
    Ok(choice.moves().iter().map(suggestion).collect())
}

fn games(call: &Call<'_>, games: &[SavedGame]) -> Vec<Suggestion> {
    let suggestions = games.iter().take(MOST_SUGGESTIONS as usize).filter_map(|saved| {
        let opponent = names::unmarked(call.lang, saved, saved.side_of(call.user())?.other());
        let label = say!(
            call.lang,
            if saved.is_waiting_for(call.user()) { "game-suggestion-turn" } else { "game-suggestion" },
            game = saved.number.to_string(),
            opponent = opponent,
            date = saved.game.began().date(),
        );
        Some(Suggestion { label: markdown::cut(&label, MOST_LABEL), value: saved.number.get() as i64 })
    });
    suggestions.collect()
}
