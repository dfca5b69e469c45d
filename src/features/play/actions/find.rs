//! Which games a request means.

use super::error::{Error, Result};
use super::state::Service;
use crate::domain::{GameNumber, PAGE_SIZE, Page, PlayerKey, Refusal, SavedGame, UserId, Visitor};
use crate::store;

#[derive(Debug)]
pub(crate) struct History {
    pub page: Page,
    pub games: Vec<SavedGame>,
    /// The games of this page that cannot be read.
    pub unreadable: Vec<GameNumber>,
}

impl Service {
    /// A game that the visitor plays in, or that is played in their server.
    pub(crate) async fn numbered_game(&self, visitor: Visitor<'_>, number: i64) -> Result<SavedGame> {
        let loaded = self.store.read().await?.game_numbered(GameNumber::new(number.cast_unsigned())).await;
        let is_visible = |saved: &SavedGame| {
            saved.side_of(visitor.user.id).is_some() || saved.place.venue.shares_server_with(visitor.venue)
        };
        Ok(self.sound(loaded).await?.filter(is_visible).ok_or(Refusal::NoSuchGame(number))?)
    }

    /// The user's running games, those that wait for them first.
    pub(crate) async fn running_games(&self, user: UserId) -> Result<Vec<SavedGame>> {
        let Some(person) = self.person(user).await? else { return Ok(Vec::new()) };
        let loaded = self.store.read().await?.running_games(person.key).await?;
        let (mut games, _) = self.readable(loaded).await?;
        games.sort_by_key(|saved| !saved.is_waiting_for(user));
        Ok(games)
    }

    /// The game named; or the visitor's only game; or the only one that waits for them in this channel.
    pub(crate) async fn running_game(&self, visitor: Visitor<'_>, number: Option<i64>) -> Result<SavedGame> {
        if let Some(number) = number {
            return self.numbered_game(visitor, number).await;
        }
        let mut games = self.running_games(visitor.user.id).await?;
        let waits_here =
            |saved: &SavedGame| saved.is_in(visitor.venue) && saved.is_waiting_for(visitor.user.id);
        if games.iter().filter(|saved| waits_here(saved)).count() == 1 {
            games.retain(waits_here);
        }
        if games.len() > 1 {
            return Err(Refusal::WhichGame(games).into());
        }
        Ok(games.pop().ok_or(Refusal::NoGame)?)
    }

    /// The game named, or the last one that the visitor finished.
    pub(crate) async fn finished_game(&self, visitor: Visitor<'_>, number: Option<i64>) -> Result<SavedGame> {
        if let Some(number) = number {
            return self.numbered_game(visitor, number).await;
        }
        let person = self.person(visitor.user.id).await?.ok_or(Refusal::NoFinishedGame)?;
        let last = self.store.read().await?.finished_games(person.key, None, 0, 1).await?.pop();
        self.sound(last.ok_or(Refusal::NoFinishedGame)?).await
    }

    /// Of `most` of the player's finished games, latest first, those that can be read.
    pub(crate) async fn finished_games(
        &self,
        player: PlayerKey,
        skip: u32,
        most: u32,
    ) -> Result<Vec<SavedGame>> {
        let loaded = self.store.read().await?.finished_games(player, None, skip, most).await?;
        Ok(self.readable(loaded).await?.0)
    }

    /// One's own games from everywhere; someone else's from this server only.
    pub(crate) async fn history(&self, visitor: Visitor<'_>, of: UserId, page: i64) -> Result<History> {
        let only_in = if of == visitor.user.id {
            None
        } else {
            Some(visitor.venue.server.ok_or(Refusal::HistoryElsewhere)?)
        };
        let mut db = self.store.read().await?;
        let player = db.person(of).await?.ok_or(Refusal::NoHistory(of))?.key;
        let page = Page::nearest(page, db.count_finished_games(player, only_in).await?, PAGE_SIZE);
        let loaded = db.finished_games(player, only_in, (page.number - 1) * PAGE_SIZE, PAGE_SIZE).await?;
        drop(db);
        if loaded.is_empty() {
            return Err(Refusal::NoHistory(of).into());
        }
        let (games, unreadable) = self.readable(loaded).await?;
        Ok(History { page, games, unreadable })
    }

    /// The games that can be read, and the numbers of the rest.
    async fn readable(
        &self,
        loaded: Vec<Result<SavedGame, store::Error>>,
    ) -> Result<(Vec<SavedGame>, Vec<GameNumber>)> {
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for game in loaded {
            match self.sound(game).await {
                Ok(saved) => games.push(saved),
                Err(Error::Refused(Refusal::GameDamaged(number) | Refusal::NewerRules(number))) => {
                    unreadable.push(number);
                }
                Err(error) => return Err(error),
            }
        }
        Ok((games, unreadable))
    }
}
