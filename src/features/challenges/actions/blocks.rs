//! A member's list of those whose challenges they will not have.

use super::error::Result;
use super::people::enrol;
use super::state::Service;
use crate::domain::{Fate, Identity, MOST_BLOCKS, PlayerKey, Refusal, Seat, UserId, Visitor};

impl Service {
    pub(crate) async fn blocks(&self, user: UserId) -> Result<Vec<(PlayerKey, Seat)>> {
        let mut db = self.store.read().await?;
        let Some(person) = db.person(user).await? else { return Ok(Vec::new()) };
        Ok(db.blocks(person.key).await?)
    }

    /// It also declines any challenge of theirs that is open.
    pub(crate) async fn block(&self, visitor: Visitor<'_>, other: &Identity) -> Result<()> {
        if other.id == visitor.user.id {
            return Err(Refusal::BlockYourself.into());
        }
        let mut db = self.store.write().await?;
        let player = enrol(&mut db, visitor.user, visitor.venue.server).await?.key;
        let other = enrol(&mut db, other, visitor.venue.server).await?.key;
        db.set_blocked(player, other, true).await?;
        if db.blocks(player).await?.len() > MOST_BLOCKS {
            return Err(Refusal::TooManyBlocks.into());
        }
        for challenge in db.open_challenges_by(other).await? {
            if challenge.proposal.invited().is_some_and(|invited| invited.key == player) {
                self.close_challenge(&mut db, challenge.key, Fate::Declined).await?;
            }
        }
        Ok(db.commit().await?)
    }

    pub(crate) async fn unblock(&self, user: UserId, other: PlayerKey) -> Result<()> {
        let mut db = self.store.write().await?;
        if let Some(person) = db.person(user).await? {
            db.set_blocked(person.key, other, false).await?;
            db.drop_if_unused(other).await?;
        }
        Ok(db.commit().await?)
    }

    pub(super) async fn has_blocked(&self, seat: &Seat, user: UserId) -> Result<bool> {
        let mut db = self.store.read().await?;
        let Some((player, other)) = seat.player().zip(db.known_key(user).await?) else { return Ok(false) };
        Ok(db.has_blocked(player, other).await?)
    }
}
