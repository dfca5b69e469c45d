//! Suggestions for the options `from` and `game`, as they are typed.

use super::find;
use crate::base::{Call, OptionValue, Result, Suggestion, moves};
use crate::features::people;
use crate::features::play::messages::labels;
use crate::features::play::policy::SavedGame;
use crate::game::Phase;
use crate::rules::Move;

pub async fn suggest_moves(call: &Call<'_>, game: Option<i64>) -> Result<Vec<Suggestion>> {
    let saved = Some(find::running_game(call, game).await?).filter(|saved| saved.is_waiting_for(call.user()));
    let Some(Phase::Choosing(choice)) = saved.map(|saved| saved.game.phase()) else { return Ok(Vec::new()) };
    let suggestion = |&mv: &Move| {
        Suggestion::new(
            &moves::label(call.lang, choice.rules(), mv),
            OptionValue::Integer(mv.from.number().into()),
        )
    };
    Ok(choice.moves().iter().map(suggestion).collect())
}

pub async fn suggest_running_games(call: &Call<'_>) -> Result<Vec<Suggestion>> {
    Ok(suggestions_for(call, &find::running_games(call.cx, call.user()).await?))
}

pub async fn suggest_finished_games(call: &Call<'_>) -> Result<Vec<Suggestion>> {
    let Some(person) = people::find(call.cx, call.user()).await? else { return Ok(Vec::new()) };
    Ok(suggestions_for(call, &find::finished_games(call.cx, person.key, 0, Suggestion::MOST as u32).await?))
}

fn suggestions_for(call: &Call<'_>, games: &[SavedGame]) -> Vec<Suggestion> {
    let suggestions = games.iter().take(Suggestion::MOST).filter_map(|saved| {
        let label = say!(
            call.lang,
            if saved.is_waiting_for(call.user()) { "game-suggestion-turn" } else { "game-suggestion" },
            game = saved.number.to_string(),
            opponent = labels::unmarked(call.lang, saved, saved.side_of(call.user())?.other()),
            date = saved.game.began().date(),
        );
        Some(Suggestion::new(&label, OptionValue::Integer(saved.number.get() as i64)))
    });
    suggestions.collect()
}
