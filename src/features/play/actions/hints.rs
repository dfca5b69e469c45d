//! The engine's advice in a running game.

use tokio::task::spawn_blocking;

use super::error::Result;
use super::state::Service;
use crate::domain::{Refusal, SavedGame, Visitor};
use crate::engine::{self, Advice};
use crate::game::Phase;
use crate::honours::Stakes;
use crate::rules::Choice;

#[derive(Debug)]
pub(crate) struct Hint {
    pub choice: Choice,
    /// The best first.
    pub advice: Vec<Advice>,
}

impl Service {
    /// It costs nothing until [`Self::hint_delivered`].
    pub(crate) async fn hint(&self, saved: &SavedGame, visitor: Visitor<'_>) -> Result<Hint> {
        let side = saved.active_side(visitor)?;
        if saved.stakes == Stakes::Rated {
            return Err(Refusal::HintRated.into());
        }
        if saved.round.is_some() {
            return Err(Refusal::HintInATournament.into());
        }
        saved.require_turn(side)?;
        let Phase::Choosing(choice) = saved.game.phase() else { return Err(Refusal::ThrowFirst.into()) };
        Ok(Hint { choice, advice: spawn_blocking(move || engine::advise(choice)).await? })
    }

    /// Marks the throw that was waiting in `hinted`, even if it has been played since.
    pub(crate) async fn hint_delivered(&self, hinted: &SavedGame) -> Result<()> {
        let mut change = self.change(hinted.key).await?;
        let (saved, entry) = (&mut change.saved, hinted.game.entries().len().saturating_sub(1));
        if saved.game.entries().get(entry).is_some_and(|entry| !entry.hinted) {
            saved.game.note_hint(entry);
            if !saved.is_solo() {
                // The opponent is told.
                saved.owe_board(change.now);
            }
        }
        change.commit().await.map(drop)
    }
}
