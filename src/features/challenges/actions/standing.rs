//! The challenges that are still open, for a transport that has to show them again.

use super::Invitation;
use super::past::Past;
use crate::domain::{Challenge, Job, UserId};
use crate::service::error::Result;
use crate::service::state::Service;

impl Service {
    /// The open challenges that the user has made or been named in.
    pub(crate) async fn open_challenges(&self, user: UserId) -> Result<Vec<Challenge>> {
        let Some(person) = self.person(user).await? else { return Ok(Vec::new()) };
        Ok(self.store.read().await?.open_challenges(person.key).await?)
    }

    /// All that an open challenge's message says.
    pub(crate) async fn invitation_again(&self, challenge: Challenge) -> Result<Invitation> {
        let (mut db, proposal) = (self.store.read().await?, &challenge.proposal);
        let past = match challenge.challenger.player() {
            Some(challenger) => Past::of(&mut db, challenger, proposal, self.now()).await?,
            None => Past::default(),
        };
        let stakes = proposal.stakes(past.games_today);
        let lease = self.leases.take(Job::Challenge(challenge.key));
        Ok(Invitation {
            challenge,
            stakes,
            score: past.score,
            repeats: true,
            alerted: Vec::new(),
            _lease: lease,
        })
    }
}
