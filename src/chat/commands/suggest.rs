//! Suggestions for `from` and `game`, as they are typed.

use super::find;
use super::options::Options;
use crate::chat::call::Handled;
use crate::chat::view::{moves, names};
use crate::chat::{Call, Invocation, Suggestion, markdown};
use crate::game::Phase;

const MOST_SUGGESTIONS: u32 = 25;
const MOST_LABEL: usize = 100;

pub async fn complete(call: &Call<'_>, invocation: &Invocation, option: &str, typed: &str) -> Handled {
    let typed = typed.trim().trim_start_matches('#').to_lowercase();
    let mut suggestions = match option {
        "from" => houses(call, Options::new(call, invocation)).await?,
        _ => games(call, matches!(&*invocation.name, "review" | "replay" | "record")).await?,
    };
    let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
    suggestions.retain(|Suggestion { label, value }| {
        if is_number { value.to_string().starts_with(&typed) } else { label.to_lowercase().contains(&typed) }
    });
    call.suggest(suggestions).await;
    Ok(())
}

async fn houses(call: &Call<'_>, options: Options<'_>) -> Handled<Vec<Suggestion>> {
    let key = find::running(call, options.game()?).await?;
    let saved = call.store.game(key).await?.filter(|saved| saved.is_waiting_for(call.user()));
    let Some(Phase::Choosing(choice)) = saved.map(|saved| saved.game.phase()) else { return Ok(Vec::new()) };
    let suggestion = |&mv| Suggestion {
        label: moves::label(call.lang, choice.rules(), mv),
        value: mv.from.number().into(),
    };
    Ok(choice.moves().iter().map(suggestion).collect())
}

async fn games(call: &Call<'_>, finished: bool) -> Handled<Vec<Suggestion>> {
    let games = match call.known_person().await? {
        Some(person) if finished => call.store.finished_games(person.key, None, 0, MOST_SUGGESTIONS).await?,
        _ => find::own_running(call).await?,
    };
    let suggestions = games.iter().filter_map(|saved| {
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
    Ok(suggestions.collect())
}
