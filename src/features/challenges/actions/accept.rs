//! Answering a challenge.

use super::challenges::Notice;
use super::error::{Error, Result};
use super::leases::Lease;
use super::showing::Showing;
use super::state::Service;
use crate::domain::{
    Challenge, Fate, GameSpec, Job, Key, MessageId, Refusal, SavedGame, Seat, Setting, Task, Threads, Venue,
    Visitor,
};
use crate::game::Dice;

/// A notice that the answer to the press is to deliver. If this is dropped first, the job runner does.
#[derive(Debug)]
pub(crate) struct Answered {
    pub notice: Notice,
    _lease: Lease,
}

/// Where a challenge is taken up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Accepted<'a> {
    /// On this message, which has to be its own.
    On(MessageId),
    /// From a list, in or under its channel.
    Nearby,
    /// By Quick game, from anywhere. The game is played in the server's home, which both can see.
    ForHome(&'a Venue),
}

impl Service {
    /// Accept, or Start against the computer, pressed on `message`.
    pub(crate) async fn accept(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        message: MessageId,
    ) -> Result<(Answered, Showing)> {
        let lease = self.leases.take(Job::Challenge(key));
        let showing = match self.start_from_challenge(key, visitor, Accepted::On(message)).await {
            Err(Error::Refused(Refusal::ChallengeTaken(number))) => {
                // The bot may have died between starting the game and showing it.
                let change = self.change(key).await?;
                if change.saved.place.board.is_some()
                    || change.saved.side_of(visitor.user.id).is_none()
                    || self.leases.is_held(Job::Game(key, Task::Board))
                {
                    return Err(Refusal::ChallengeTaken(number).into());
                }
                change.commit_and_show().await?
            }
            started => started?,
        };
        if let Some(earlier) = showing.saved.rematch_of {
            // Whoever accepts a rematch knows the result, and needs no ping with it.
            let seen = async {
                self.look(self.numbered_game(visitor, earlier.get().cast_signed()).await?.key, visitor, None)
                    .await
            };
            seen.await.ok();
        }
        Ok((Answered { notice: Notice::Accepted(Box::new(showing.saved.clone())), _lease: lease }, showing))
    }

    /// Accept, pressed in the lobby. The job runner shows the game, and pings both.
    pub(crate) async fn take_up(&self, key: Key, visitor: Visitor<'_>) -> Result<SavedGame> {
        Ok(self.start_from_challenge(key, visitor, Accepted::Nearby).await?.leave_to_the_runner())
    }

    pub(crate) async fn decline(&self, key: Key, visitor: Visitor<'_>) -> Result<Answered> {
        let challenge = self.open_challenge(key).await?;
        match challenge.proposal.invited() {
            Some(invited) if invited.id == visitor.user.id => self.close(challenge, Fate::Declined).await,
            _ if challenge.is_by(visitor.user.id) => Err(Refusal::DeclineOwn.into()),
            _ => Err(not_for_you(&challenge)),
        }
    }

    pub(crate) async fn cancel(&self, key: Key, visitor: Visitor<'_>) -> Result<Answered> {
        let challenge = self.open_challenge(key).await?;
        if !challenge.is_by(visitor.user.id) {
            return Err(Refusal::CancelOthers(Box::new(challenge.challenger)).into());
        }
        self.close(challenge, Fate::Cancelled).await
    }

    pub(super) async fn start_from_challenge(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        accepted: Accepted<'_>,
    ) -> Result<Showing> {
        let _lock = self.locks.lock(key).await;
        let challenge = self.open_challenge(key).await?;
        let (sealed_in, is_here) =
            (challenge.venue.channel, visitor.venue.channel == challenge.venue.channel);
        let seal = match accepted {
            Accepted::On(message) => {
                Some(message).filter(|_| is_here && challenge.message.is_none_or(|known| known == message))
            }
            Accepted::Nearby => challenge.message.filter(|_| visitor.can_see(sealed_in)),
            Accepted::ForHome(_) => challenge.message,
        };
        let seal = seal.ok_or(Refusal::AcceptElsewhere)?;
        let opponent = self.opponent_seat(&challenge, visitor).await?;
        let Challenge { challenger, proposal, seed, venue, .. } = challenge;
        let is_present = |&user: &_| user == visitor.user.id && matches!(accepted, Accepted::On(_));
        let absent: Vec<_> = [&challenger, &opponent]
            .into_iter()
            .filter_map(Seat::user)
            .filter(|user| !is_present(user))
            .collect();
        let (game, seats) =
            self.deal(proposal.terms, Dice { seed, salt: seal.get() }, [challenger, opponent]).await?;
        let (venue, threads) = match accepted {
            // The game has a clock only if the challenge promised one, and the bot can still post.
            _ if is_here => {
                let (can_post, can_attach) =
                    (venue.can_post && visitor.venue.can_post, visitor.venue.can_attach);
                (Venue { can_post, can_attach, ..venue }, visitor.threads)
            }
            Accepted::ForHome(home) if home.channel != sealed_in => (home.clone(), Threads::SealedElsewhere),
            _ => (venue, Threads::Possible),
        };
        let (clock, rated, rematch_of) = (proposal.clock, proposal.rated, proposal.rematch_of);
        let setting = Setting { sealed_in: Some(sealed_in), threads, round: None };

        let mut db = self.store.write().await?;
        if !db.delete_challenge(key).await? {
            return Err(Refusal::ChallengeClosed.into());
        }
        db.schedule(&[(Job::Challenge(key), Some(self.now()))]).await?;
        self.start(db, GameSpec { key, game, seats, venue, clock, rated, rematch_of, setting }, &absent).await
    }

    pub(super) async fn open_challenge(&self, key: Key) -> Result<Challenge> {
        let challenge = self.store.read().await?.challenge(key).await?;
        match challenge {
            Some(challenge) if challenge.open => Ok(challenge),
            Some(_) => Err(Refusal::ChallengeClosed.into()),
            None => Err(match self.load(key).await {
                Ok(saved) => Refusal::ChallengeTaken(saved.number).into(),
                Err(Error::Refused(Refusal::GameGone)) => Refusal::ChallengeClosed.into(),
                Err(error) => error,
            }),
        }
    }

    /// Who will face the challenger, if the visitor may take the challenge up.
    async fn opponent_seat(&self, challenge: &Challenge, visitor: Visitor<'_>) -> Result<Seat> {
        let user = visitor.user.id;
        match &challenge.proposal.opponent {
            _ if challenge.proposal.together && challenge.is_by(user) => Ok(challenge.challenger.clone()),
            _ if challenge.proposal.together => Err(not_for_you(challenge)),
            Some(computer @ Seat::Computer(_)) if challenge.is_by(user) => Ok(computer.clone()),
            _ if challenge.is_by(user) => Err(Refusal::AcceptOwn.into()),
            Some(seat) if seat.user() != Some(user) => Err(not_for_you(challenge)),
            _ if self.has_blocked(&challenge.challenger, user).await? => {
                Err(Refusal::ChallengesOff(challenge.challenger.user().unwrap_or(user)).into())
            }
            _ => Ok(Seat::Person(self.enrol(visitor.user, visitor.venue.server).await?)),
        }
    }

    async fn close(&self, challenge: Challenge, fate: Fate) -> Result<Answered> {
        let lease = self.leases.take(Job::Challenge(challenge.key));
        let mut db = self.store.write().await?;
        if !self.close_challenge(&mut db, challenge.key, fate).await? {
            return Err(Refusal::ChallengeClosed.into());
        }
        db.commit().await?;
        Ok(Answered { notice: Notice::Closed(Box::new(challenge), fate), _lease: lease })
    }
}

fn not_for_you(challenge: &Challenge) -> Error {
    let invited = challenge.proposal.opponent.as_ref().filter(|seat| seat.person().is_some());
    Refusal::ChallengeIsFor(Box::new(invited.unwrap_or(&challenge.challenger).clone())).into()
}
