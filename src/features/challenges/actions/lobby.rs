//! Finding a game: who is waiting, what is going on, and Quick game.

use std::time::Duration;

use super::accept::Accepted;
use super::challenges::Invitation;
use super::error::{Error, Result};
use super::people::enrol;
use super::state::Service;
use crate::domain::{Challenge, Job, Key, Page, Proposal, Refusal, SavedGame, Visitor, Wishes};
use crate::game::Terms;

const ON_A_PAGE: u32 = 10;
/// Of challenges, and of games.
const MOST_LISTED: u32 = 50;
/// Someone else's challenge that is still on its way to Discord is waited for so often, and so long.
const LOOKS: u32 = 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// One page of what is open and what is running, where the reader is.
#[derive(Debug)]
pub(crate) struct Lobby {
    pub page: Page,
    pub challenges: Vec<Challenge>,
    pub games: Vec<SavedGame>,
    pub is_alerted: bool,
}

#[derive(Debug)]
pub(crate) enum Quick {
    Paired(Box<SavedGame>),
    Waiting(Box<Invitation>),
    StillWaiting(Box<Challenge>),
    /// And no challenge was to be left.
    Nobody,
}

impl Service {
    pub(crate) async fn lobby(&self, visitor: Visitor<'_>, page: i64) -> Result<Lobby> {
        let (server, mut challenges) = (visitor.server()?, self.waiting_for(visitor).await?);
        challenges
            .retain(|challenge| challenge.message.is_some() && visitor.can_see(challenge.venue.channel));
        let mut db = self.store.read().await?;
        let games = db.games_going_on(server, visitor.channels(), MOST_LISTED).await?;
        let is_alerted = match db.person(visitor.user.id).await? {
            Some(person) => db.alerts(person.key).await?.contains(&server),
            None => false,
        };
        let page = Page::nearest(page, (challenges.len() + games.len()) as u32, ON_A_PAGE);
        let skipped = ((page.number - 1) * ON_A_PAGE) as usize;
        let games = games.into_iter().skip(skipped.saturating_sub(challenges.len()));
        let challenges: Vec<_> = challenges.into_iter().skip(skipped).take(ON_A_PAGE as usize).collect();
        Ok(Lobby {
            page,
            games: games.take(ON_A_PAGE as usize - challenges.len()).collect(),
            challenges,
            is_alerted,
        })
    }

    pub(crate) async fn set_alert(&self, visitor: Visitor<'_>, on: bool) -> Result<()> {
        let (server, mut db) = (visitor.server()?, self.store.write().await?);
        let player = enrol(&mut db, visitor.user, Some(server)).await?.key;
        db.set_alert(server, player, on.then(|| visitor.channels()[1])).await?;
        Ok(db.commit().await?)
    }

    /// Somebody else's challenge to anyone, within the visitor's sight, for the very game that they wish.
    pub(crate) async fn waiting_alike(
        &self,
        visitor: Visitor<'_>,
        wishes: Wishes,
    ) -> Result<Option<Challenge>> {
        let wanted = self.config(visitor.venue).await?.proposal(wishes)?;
        Ok(self.waiting_for(visitor).await?.into_iter().find(|open| {
            open.message.is_some()
                && !open.is_by(visitor.user.id)
                && visitor.can_see(open.venue.channel)
                && wanted.is_met_by(&open.proposal, visitor.venue.can_be_rated())
        }))
    }

    /// A challenge of the visitor's own to anyone, on the terms of another.
    pub(crate) async fn challenge_alike(&self, key: Key, visitor: Visitor<'_>) -> Result<Invitation> {
        let like = self.store.read().await?.challenge(key).await?.ok_or(Refusal::ChallengeClosed)?;
        self.invite_anyone(visitor, Proposal { quick: false, ..like.proposal }).await
    }

    /// Starts a game with whoever has waited longest, or else, if the visitor `may_invite`, leaves a challenge.
    pub(crate) async fn quick_game(&self, visitor: Visitor<'_>, may_invite: bool) -> Result<Quick> {
        let (server, config) = (visitor.server()?, self.config(visitor.venue).await?);
        let wishes = Wishes { pieces: Some(Terms::QUICK_PIECES.into()), ..Wishes::default() };
        let wanted = Proposal { quick: true, ..config.proposal(wishes)? };
        let home = config
            .open_home()
            .filter(|home| config.allows_games_in(home.channel))
            .map(|home| home.venue(server));
        let mut looks = 0;
        loop {
            let matchmaking = self.matchmaking.lock().await;
            let (mut own, mut is_one_on_its_way) = (None, false);
            for open in self.waiting_for(visitor).await? {
                let accepted = match &home {
                    _ if !open.proposal.quick
                        && !wanted.is_met_by(&open.proposal, visitor.venue.can_be_rated()) =>
                    {
                        continue;
                    }
                    _ if visitor.can_see(open.venue.channel) => Accepted::Nearby,
                    Some(home) => Accepted::ForHome(home),
                    None => continue,
                };
                if open.message.is_none() {
                    is_one_on_its_way |= self.leases.is_held(Job::Challenge(open.key));
                } else if open.is_by(visitor.user.id) {
                    own = Some(open);
                } else {
                    match self.start_from_challenge(open.key, visitor, accepted).await {
                        Ok(showing) => return Ok(Quick::Paired(Box::new(showing.leave_to_the_runner()))),
                        // If the obstacle is the visitor's own, leaving a challenge will say so.
                        Err(Error::Refused(_)) => {}
                        Err(fault) => return Err(fault),
                    }
                }
            }
            if !is_one_on_its_way || looks == LOOKS {
                return Ok(match own {
                    Some(own) => Quick::StillWaiting(Box::new(own)),
                    None if may_invite => {
                        Quick::Waiting(Box::new(self.invite_anyone(visitor, wanted).await?))
                    }
                    None => Quick::Nobody,
                });
            }
            drop(matchmaking);
            looks += 1;
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    async fn invite_anyone(&self, visitor: Visitor<'_>, proposal: Proposal) -> Result<Invitation> {
        let mut db = self.store.write().await?;
        let challenger = enrol(&mut db, visitor.user, visitor.venue.server).await?;
        self.issue(db, visitor, challenger, proposal).await
    }

    /// The server's challenges to anyone that are quick or within sight, but for those across a block.
    async fn waiting_for(&self, visitor: Visitor<'_>) -> Result<Vec<Challenge>> {
        let Some(server) = visitor.venue.home_server() else { return Ok(Vec::new()) };
        let mut db = self.store.read().await?;
        let all = db.waiting_challenges(server, visitor.channels(), MOST_LISTED).await?;
        let Some(reader) = db.known_key(visitor.user.id).await? else { return Ok(all) };
        let mut waiting = Vec::new();
        for challenge in all {
            let Some(other) = challenge.challenger.player() else { continue };
            if !db.has_blocked(reader, other).await? && !db.has_blocked(other, reader).await? {
                waiting.push(challenge);
            }
        }
        Ok(waiting)
    }
}
