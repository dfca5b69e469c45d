//! What managers can do to games, players and ratings, and its log.

use super::error::Result;
use super::people::enrol;
use super::settle::Settlement;
use super::state::Service;
use crate::domain::{
    Deed, Fate, Identity, Key, LogEntry, Object, PAGE_SIZE, Page, Refusal, SavedGame, Visitor,
};

impl Service {
    /// A game of the manager's server that can be voided.
    pub(crate) async fn game_to_void(&self, visitor: Visitor<'_>, number: i64) -> Result<SavedGame> {
        visitor.managed_server()?;
        let saved = self.numbered_game(visitor, number).await?;
        require_voidable(&saved, visitor)?;
        Ok(saved)
    }

    /// `was_over` is what the manager was told of the game.
    pub(crate) async fn void(&self, key: Key, visitor: Visitor<'_>, was_over: bool) -> Result<SavedGame> {
        require_voidable(&self.load(key).await?, visitor)?;
        let manager = self.enrol(visitor.user, visitor.venue.server).await?.key;
        let mut change = self.change(key).await?;
        require_voidable(&change.saved, visitor)?;
        if change.saved.ended.is_some() != was_over {
            return Err(Refusal::AskAgain.into());
        }
        change.saved.void(manager, change.now);
        change.settlement = Settlement::Void { was_over };
        change.commit().await
    }

    /// Gives the member's games that are still running in the server.
    pub(crate) async fn set_barred(
        &self,
        visitor: Visitor<'_>,
        member: &Identity,
        barred: bool,
    ) -> Result<Vec<SavedGame>> {
        let (server, mut db) = (visitor.managed_server()?, self.store.write().await?);
        let player = enrol(&mut db, member, Some(server)).await?.key;
        // If it changes nothing, the enrolment is taken back too.
        if db.set_barred(server, player, barred).await? {
            let manager = enrol(&mut db, visitor.user, Some(server)).await?.key;
            db.log(
                server,
                manager,
                if barred { Deed::Bar } else { Deed::Unbar },
                Object::Member(player),
                self.now(),
            )
            .await?;
            if barred {
                for open in
                    db.open_challenges(player).await?.iter().filter(|open| open.venue.server == Some(server))
                {
                    self.close_challenge(&mut db, open.key, Fate::Cancelled).await?;
                }
                self.remove_from_tournaments(&mut db, player, Some(server)).await?;
            }
            db.commit().await?;
        } else {
            drop(db);
        }
        let mut running = self.running_games(member.id).await?;
        running.retain(|saved| saved.place.venue.server == Some(server));
        Ok(running)
    }

    pub(crate) async fn is_barred(&self, visitor: Visitor<'_>) -> Result<bool> {
        let mut db = self.store.read().await?;
        let Some(player) = db.known_key(visitor.user.id).await? else { return Ok(false) };
        Ok(db.is_barred(player, visitor.venue.home_server()).await?)
    }

    pub(crate) async fn count_rated(&self, visitor: Visitor<'_>) -> Result<u32> {
        Ok(self.store.read().await?.count_rated(visitor.managed_server()?).await?)
    }

    /// `rated` is how many players the manager was told have a rating.
    pub(crate) async fn reset_ratings(&self, visitor: Visitor<'_>, rated: u32) -> Result<()> {
        let (server, mut db) = (visitor.managed_server()?, self.store.write().await?);
        if db.count_rated(server).await? != rated {
            return Err(Refusal::AskAgain.into());
        }
        let manager = enrol(&mut db, visitor.user, Some(server)).await?.key;
        db.reset_ratings(server).await?;
        db.log(server, manager, Deed::ResetRatings, Object::Server, self.now()).await?;
        Ok(db.commit().await?)
    }

    pub(crate) async fn log(&self, visitor: Visitor<'_>, page: i64) -> Result<(Page, Vec<LogEntry>)> {
        let (server, mut db) = (visitor.managed_server()?, self.store.snapshot().await?);
        let page = Page::nearest(page, db.count_deeds(server).await?, PAGE_SIZE);
        Ok((page, db.deeds(server, (page.number - 1) * PAGE_SIZE, PAGE_SIZE).await?))
    }
}

fn require_voidable(saved: &SavedGame, visitor: Visitor<'_>) -> Result<(), Refusal> {
    if saved.place.venue.server != Some(visitor.managed_server()?) {
        return Err(Refusal::NoSuchGame(saved.number.get().cast_signed()));
    }
    if saved.ended.is_some() && saved.winner().is_none() {
        return Err(Refusal::AlreadyVoid(saved.number));
    }
    Ok(())
}
