//! Agreeing to go on at a brisk pace, or not to.

use super::error::Result;
use super::showing::Showing;
use super::state::Service;
use crate::domain::{Key, Visitor};

impl Service {
    /// The second player's press makes the game brisk, from the choice that is waiting.
    pub(crate) async fn speed_up(&self, key: Key, visitor: Visitor<'_>, pressed: u32) -> Result<Showing> {
        let (mut change, side) = self.visit(key, visitor, Some(pressed)).await?;
        let (saved, now) = (&mut change.saved, change.now);
        saved.active_side(visitor)?;
        if saved.want_to_speed_up(side, now) {
            let waiting = saved.game.clone();
            self.play_on(&mut saved.game, &saved.seats, now).await?;
            if saved.game != waiting {
                saved.next_revision(Some(side), now);
            }
        }
        self.commit_play(change).await
    }

    pub(crate) async fn keep_the_pace(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        pressed: u32,
    ) -> Result<Showing> {
        let (mut change, _) = self.visit(key, visitor, Some(pressed)).await?;
        change.saved.active_side(visitor)?;
        change.saved.keep_the_pace(change.now);
        change.commit_and_show().await
    }
}
