//! Making a challenge, and its life until it is deleted.

#[path = "alerts.rs"]
mod alerts;
#[path = "past.rs"]
mod past;
#[path = "standing.rs"]
mod standing;

use self::alerts::alert;
use self::past::Past;
use super::error::Result;
use super::leases::Lease;
use super::people::enrol;
use super::start::{require_room, require_welcome};
use super::state::Service;
use crate::domain::{
    CHALLENGE_LIFETIME, Challenge, Fate, Identity, Job, Key, MOST_OPEN_CHALLENGES, MessageId, Person,
    Proposal, Refusal, SavedGame, Score, Seat, UserId, Venue, Visitor, Wishes, terms,
};
use crate::engine::Level;
use crate::honours::Stakes;
use crate::store::{self, Writer};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Invitee<'a> {
    Anyone,
    Person(&'a Identity),
    Computer(Level),
    /// Somebody at the same phone.
    Together,
}

/// A new challenge, on its way to its channel.
#[derive(Debug)]
pub(crate) struct Invitation {
    pub challenge: Challenge,
    pub stakes: Stakes,
    /// The challenger's score so far, in a rematch.
    pub score: Option<Score>,
    /// The same person was invited within the last day, and did not accept.
    pub repeats: bool,
    /// Those who are to be told that somebody wants a game.
    pub alerted: Vec<UserId>,
    _lease: Lease,
}

/// What a challenge's message has yet to be told.
#[derive(Debug)]
pub(crate) enum Notice {
    Accepted(Box<SavedGame>),
    Closed(Box<Challenge>, Fate),
}

impl Notice {
    /// Where the challenge is, and its id if it ever arrived.
    pub(crate) fn message(&self) -> (Venue, Option<MessageId>) {
        match self {
            Self::Accepted(saved) => (
                Venue { channel: saved.sealed_in, ..saved.place.venue.clone() },
                Some(MessageId::new(saved.game.salt())),
            ),
            Self::Closed(challenge, _) => (challenge.venue.clone(), challenge.message),
        }
    }

    const fn key(&self) -> Key {
        match self {
            Self::Accepted(saved) => saved.key,
            Self::Closed(challenge, _) => challenge.key,
        }
    }
}

impl Service {
    pub(crate) async fn challenge(
        &self,
        visitor: Visitor<'_>,
        whom: Invitee<'_>,
        wishes: Wishes,
    ) -> Result<Invitation> {
        match whom {
            Invitee::Person(invited) if invited.id == visitor.user.id => {
                return Err(Refusal::ChallengeYourself.into());
            }
            Invitee::Person(_) | Invitee::Anyone
                if visitor.venue.server.is_none() && visitor.venue.has_bot =>
            {
                return Err(Refusal::NobodyElseHere.into());
            }
            _ => {}
        }
        let mut proposal = self.config(visitor.venue).await?.proposal(wishes)?;
        let mut db = self.store.write().await?;
        // The challenger first: on a leaderboard, ties go by who was enrolled earlier.
        let challenger = enrol(&mut db, visitor.user, visitor.venue.server).await?;
        proposal.opponent = match whom {
            Invitee::Anyone | Invitee::Together => None,
            Invitee::Person(invited) => {
                Some(Seat::Person(enrol(&mut db, invited, visitor.venue.server).await?))
            }
            Invitee::Computer(level) => Some(Seat::Computer(level)),
        };
        proposal.together = matches!(whom, Invitee::Together);
        self.issue(db, visitor, challenger, proposal).await
    }

    /// Replaces the visitor's challenge by one for a shorter game, with dice of its own.
    pub(crate) async fn quicken(&self, key: Key, visitor: Visitor<'_>) -> Result<Invitation> {
        // Keeps it from being accepted meanwhile.
        let _lock = self.locks.lock(key).await;
        let Challenge { challenger, mut proposal, .. } = self.open_challenge(key).await?;
        if challenger.user() != Some(visitor.user.id) {
            return Err(Refusal::QuickenOthers(Box::new(challenger)).into());
        }
        proposal.terms = proposal.terms.quicker().unwrap_or(proposal.terms);
        let mut db = self.store.write().await?;
        let challenger = enrol(&mut db, visitor.user, visitor.venue.server).await?;
        self.issue(db, visitor, challenger, proposal).await
    }

    /// A challenge on the terms of a finished game; with a `level`, against that one instead.
    pub(crate) async fn rematch(
        &self,
        saved: &SavedGame,
        visitor: Visitor<'_>,
        level: Option<Level>,
    ) -> Result<Invitation> {
        let side = saved.own_side(visitor.user.id)?;
        saved.require_finished()?;
        let mut db = self.store.write().await?;
        let opponent = match &saved.seats[side.other()] {
            Seat::Person(_) if !saved.is_together() && !saved.may_be_shown_in(visitor.venue) => {
                return Err(Refusal::RematchElsewhere(saved.place.venue.channel).into());
            }
            Seat::Person(person) if db.is_known(person.key).await? => Seat::Person(person.clone()),
            Seat::Person(_) | Seat::Former => return Err(Refusal::RematchFormer.into()),
            Seat::Computer(same) => Seat::Computer(level.unwrap_or(*same)),
        };
        if let Some(running) = db.running_rematch(saved.number).await? {
            return Err(Refusal::RematchRunning(running).into());
        }
        // One whose message never arrived is replaced.
        if let Some(open) = db.open_rematch(saved.number).await?
            && (open.message.is_some() || self.leases.is_held(Job::Challenge(open.key)))
            && open.proposal.level() == opponent.level()
        {
            return Err(Refusal::RematchOpen(Box::new(open)).into());
        }
        let (old, challenger) =
            (saved.game.terms(), enrol(&mut db, visitor.user, visitor.venue.server).await?);
        let proposal = Proposal {
            opponent: Some(opponent).filter(|_| !saved.is_together()),
            together: saved.is_together(),
            // A new game is played by today's revision of the rules.
            terms: terms(old.rules(), old.pieces().into())?
                .with_streak_limit(old.streak_limit())
                .with_pace(old.pace()),
            clock: saved.clock,
            rated: saved.asked_rated,
            rematch_of: Some(saved.number),
            quick: false,
        };
        self.issue(db, visitor, challenger, proposal).await
    }

    pub(crate) async fn invitation_delivered(
        &self,
        invitation: Invitation,
        message: MessageId,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        db.set_challenge_message(invitation.challenge.key, message).await?;
        Ok(db.commit().await?)
    }

    /// Stores the challenge and commits `db`. A refusal takes back the enrolments in it too.
    pub(super) async fn issue(
        &self,
        mut db: Writer,
        visitor: Visitor<'_>,
        challenger: Person,
        mut proposal: Proposal,
    ) -> Result<Invitation> {
        let (config, now) = (db.config(visitor.venue.home_server()).await?, self.now());
        if !config.allows_games_for(visitor) {
            return Err(Refusal::WrongChannel(config.channels).into());
        }
        require_welcome(&mut db, &challenger, visitor.venue.home_server()).await?;
        require_room(&mut db, &challenger).await?;
        let mut repeats = false;
        if let Some(invited) = proposal.invited() {
            if !invited.preferences.challenges || db.has_blocked(invited.key, challenger.key).await? {
                return Err(Refusal::ChallengesOff(invited.id).into());
            }
            require_welcome(&mut db, invited, visitor.venue.home_server()).await?;
            require_room(&mut db, invited).await?;
            repeats = db.has_invited(challenger.key, invited.key).await?;
        }
        let past = Past::of(&mut db, challenger.key, &proposal, now).await?;
        proposal.rated &= !proposal.is_solo() && visitor.venue.can_be_rated();
        let stakes = proposal.stakes(past.games_today);
        // What is offered as just for fun must not turn out rated, even if the count falls meanwhile.
        proposal.rated = stakes == Stakes::Rated;
        let open = db.open_challenges_by(challenger.key).await?;
        let alerted = if proposal.is_for_anyone() {
            alert(&mut db, visitor, challenger.key, now).await?
        } else {
            Vec::new()
        };
        let challenge = Challenge {
            key: self.new_key(),
            challenger: Seat::Person(challenger),
            proposal,
            seed: self.chance.seed()?,
            venue: visitor.venue.clone(),
            message: None,
            open: true,
            untold_fate: None,
            expires: now + CHALLENGE_LIFETIME,
            downtime_seen: self.presence().downtime.total,
        };
        let (replaced, others): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|older| challenge.replaces(older));
        if others.len() >= MOST_OPEN_CHALLENGES {
            return Err(Refusal::TooManyChallenges(others).into());
        }
        for older in replaced {
            self.close_challenge(&mut db, older.key, Fate::Replaced).await?;
        }
        let job = Job::Challenge(challenge.key);
        db.insert_challenge(&challenge).await?;
        db.schedule(&[(job, Some(challenge.expires))]).await?;
        let lease = self.leases.take(job);
        db.commit().await?;
        Ok(Invitation { challenge, stakes, score: past.score, repeats, alerted, _lease: lease })
    }

    /// Whether it was still open. Its message is owed the news.
    pub(super) async fn close_challenge(&self, db: &mut Writer, key: Key, fate: Fate) -> Result<bool> {
        let was_open = db.close_challenge(key, fate).await?;
        db.schedule(&[(Job::Challenge(key), Some(self.now()))]).await?;
        Ok(was_open)
    }

    /// Takes the challenge a step further; gives what its message has to be told before the next.
    pub(super) async fn tend_challenge(&self, key: Key) -> Result<Option<Notice>> {
        let (mut db, now) = (self.store.write().await?, self.now());
        let challenge = db.challenge(key).await;
        if let Err(error @ store::Error::Nonsense(_)) = &challenge {
            tracing::error!("deleting a damaged challenge: {error}");
            db.delete_challenge(key).await?;
            db.commit().await?;
            return Err(Refusal::GameGone.into());
        }
        let Some(challenge) = challenge? else {
            drop(db);
            return Ok(Some(Notice::Accepted(Box::new(self.load(key).await?))));
        };
        if let Some(fate) = challenge.untold_fate {
            return Ok(Some(Notice::Closed(Box::new(challenge), fate)));
        }
        // A closed one stays for its day too, so that repeating it does not ping again.
        let made = challenge.expires + -CHALLENGE_LIFETIME;
        let away =
            if challenge.open { self.presence().downtime.owed_to(challenge.downtime_seen, made) } else { 0 };
        if challenge.expires + away > now && !challenge.is_orphaned() {
            db.schedule(&[(Job::Challenge(key), Some(challenge.expires + away))]).await?;
        } else if challenge.open {
            self.close_challenge(&mut db, key, Fate::Expired).await?;
        } else {
            db.delete_challenge(key).await?;
            if let Some(invited) = challenge.proposal.invited() {
                db.drop_if_unused(invited.key).await?;
            }
            db.schedule(&[(Job::Challenge(key), None)]).await?;
        }
        db.commit().await?;
        Ok(None)
    }

    /// The message has the notice, or never can.
    pub(crate) async fn notice_delivered(&self, notice: &Notice) -> Result<()> {
        let mut db = self.store.write().await?;
        match notice {
            Notice::Accepted(_) => db.schedule(&[(Job::Challenge(notice.key()), None)]).await?,
            Notice::Closed(..) => db.set_fate_told(notice.key()).await?,
        }
        Ok(db.commit().await?)
    }
}
