//! Giving a game up, or calling it off.

use super::change::Change;
use super::error::Result;
use super::play::Played;
use super::settle::Settlement;
use super::showing::Showing;
use super::state::Service;
use super::walkouts::giving_up;
use crate::domain::{GivingUp, Key, Refusal, SavedGame, Visitor};
use crate::game::Ending;
use crate::rules::Side;

/// What a player has agreed to in resigning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Resignation {
    pub revision: u32,
    /// They were told that it is a loss although the game has barely begun.
    pub forfeits: bool,
}

impl Service {
    pub(crate) async fn giving_up(&self, saved: &SavedGame, side: Side) -> Result<GivingUp> {
        giving_up(&mut self.store.read().await?, saved, side, self.now()).await
    }

    /// Ends the game against `side`, by resignation or on time.
    pub(super) async fn give_up(&self, change: &mut Change<'_>, side: Side, by: Ending) -> Result<GivingUp> {
        let meaning = self.giving_up(&change.saved, side).await?;
        match meaning {
            GivingUp::Loss | GivingUp::Forfeit => change.saved.game.forfeit(side, by),
            GivingUp::PuttingAway => change.saved.game.call_off(),
            GivingUp::Walkout => {
                change.saved.game.call_off();
                change.settlement = Settlement::Walkout(side);
            }
        }
        change.saved.next_revision((by == Ending::Resignation).then_some(side), change.now);
        Ok(meaning)
    }

    pub(crate) async fn resign(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        agreed: Resignation,
    ) -> Result<Showing> {
        let (mut change, side) = self.visit(key, visitor, None).await?;
        change.saved.running_side(visitor.user.id)?;
        let is_as_asked = change.saved.revision == agreed.revision;
        let forfeits = self.give_up(&mut change, side, Ending::Resignation).await? == GivingUp::Forfeit;
        if !is_as_asked || forfeits != agreed.forfeits {
            return Err(Refusal::AskAgain.into());
        }
        self.commit_play(change).await
    }

    /// Makes the offer or, if the opponent has made it first, takes it up.
    pub(crate) async fn offer_to_call_off(&self, key: Key, visitor: Visitor<'_>) -> Result<Showing> {
        let (mut change, side) = self.visit(key, visitor, None).await?;
        let saved = &mut change.saved;
        saved.active_side(visitor)?;
        match saved.call_off_by {
            _ if !saved.may_be_called_off() => return Err(Refusal::NoOffer.into()),
            Some(by) if by == side => {}
            Some(_) => {
                saved.game.call_off();
                saved.next_revision(Some(side), change.now);
            }
            None => {
                saved.call_off_by = Some(side);
                saved.owe_board(change.now);
            }
        }
        change.commit_and_show().await
    }

    /// Takes up the opponent's offer, on the board of revision `pressed`.
    pub(crate) async fn call_off(&self, key: Key, visitor: Visitor<'_>, pressed: u32) -> Result<Played> {
        let (mut change, side) = self.visit(key, visitor, Some(pressed)).await?;
        let saved = &mut change.saved;
        if pressed != saved.revision {
            return change.commit_and_show().await.map(Played::Outdated);
        }
        saved.active_side(visitor)?;
        if saved.call_off_by != Some(side.other()) {
            return Err(Refusal::NoOffer.into());
        }
        saved.game.call_off();
        saved.next_revision(Some(side), change.now);
        change.commit_and_show().await.map(Played::Done)
    }
}
