//! Storing a new challenge, and posting it.

use super::{alerts, closing};
use crate::app::Job;
use crate::base::{
    Call, Context, Db, Lease, Message, PlayerKey, Refusal, Result, Transaction, Undelivered, UserId, Venue,
    jobs, markdown,
};
use crate::features::challenges::messages::challenge::{self, Invitation};
use crate::features::challenges::policy::{
    CHALLENGE_LIFETIME, CHALLENGES, Challenge, CloseReason, MOST_OPEN_CHALLENGES, Proposal,
};
use crate::features::challenges::sql;
use crate::features::honours::{self, Score};
use crate::features::people::{self, Person, Seat};
use crate::features::play::{self, Stakes};
use crate::features::servers;
use crate::game::{DAY, Time};

/// A challenge that has been stored, with the lease on its job while its message is on its way.
pub(super) type Issued = (Invitation, Lease);

/// Runs `making` to store a challenge, and posts it. Refuses if the user has made too many challenges lately.
pub(super) async fn make_and_post(call: &Call<'_>, making: impl Future<Output = Result<Issued>>) -> Result {
    spend_allowance(call)?;
    let issued =
        Box::pin(making).await.inspect_err(|_| refund_allowance(call.cx, call.venue(), call.user()))?;
    post(call, issued).await
}

pub(super) fn spend_allowance(call: &Call<'_>) -> Result<(), Refusal> {
    // Outside a server there is nobody to disturb.
    let spent = call
        .venue()
        .server
        .map_or(Ok(()), |_| call.cx.allowances.spend(CHALLENGES, call.user().get(), 1, call.cx.now()));
    spent.map_err(|next| refusal!("challenges-wait", time = markdown::relative(next)))
}

/// Undoes [`spend_allowance`] for a challenge that `user` made in `venue`.
pub(super) fn refund_allowance(cx: &Context, venue: &Venue, user: UserId) {
    if venue.server.is_some() {
        cx.allowances.give_back(CHALLENGES, user.get(), 1);
    }
}

/// Stores the user's challenge, and commits `db`. A refusal rolls `db` back, with any people enrolled in it.
pub(super) async fn store(call: &Call<'_>, mut db: Transaction, mut proposal: Proposal) -> Result<Issued> {
    let (cx, venue, now) = (call.cx, call.venue(), call.cx.now());
    let challenger = people::enrol_caller(&mut db, call).await?;
    let config = servers::config(&mut db, venue.joined_server()).await?;
    config.require_games_allowed(call.request)?;
    require_free_to_play(&mut db, &challenger, venue).await?;
    // The bot starts each further game of a match by itself, which takes a post.
    if proposal.first_to.is_some() && (proposal.is_solo() || !venue.can_post) {
        return Err(refusal!("match-impossible").into());
    }
    let mut repeats = false;
    if let Some(invited) = proposal.invited() {
        if !invited.preferences.challenges || sql::has_blocked(&mut db, invited.key, challenger.key).await? {
            return Err(refusal!("challenges-off", player = markdown::mention(invited.id)).into());
        }
        require_free_to_play(&mut db, invited, venue).await?;
        repeats = sql::has_invited(&mut db, challenger.key, invited.key, now + -DAY).await?;
    }
    if proposal.is_solo() {
        proposal.terms = proposal.terms.without_adapting();
    }
    proposal.rated &= !proposal.is_solo() && venue.can_be_rated();
    let (stakes, score) = stakes_and_score(&mut db, challenger.key, &proposal, now).await?;
    // A game that is offered as unrated must stay unrated, even if the pair falls below the daily limit
    // before it starts.
    proposal.rated = stakes == Stakes::Rated;
    let open = sql::open_challenges_by(&mut db, challenger.key).await?;
    let alerted = if proposal.is_for_anyone() {
        alerts::choose(&mut db, call, &config, challenger.key).await?
    } else {
        Vec::new()
    };
    let new = Challenge {
        key: cx.new_key(),
        challenger: Seat::Person(challenger),
        proposal,
        seed: cx.chance.seed()?,
        venue: venue.clone(),
        message: None,
        open: true,
        untold_reason: None,
        expires_at: now + CHALLENGE_LIFETIME,
        downtime_seen: cx.downtime().total,
    };
    let (replaced, others): (Vec<_>, Vec<_>) = open.into_iter().partition(|older| new.replaces(older));
    if others.len() >= MOST_OPEN_CHALLENGES {
        let user = call.user();
        return Err(Refusal::new(move |lang| {
            challenge::pointers(lang, "too-many-challenges", &others, user)
        })
        .into());
    }
    for older in replaced {
        closing::close(cx, &mut db, older.key, CloseReason::Replaced).await?;
    }
    sql::insert(&mut db, &new).await?;
    jobs::schedule(&mut db, Job::Challenge(new.key), new.expires_at).await?;
    let lease = cx.leases.take(Job::Challenge(new.key));
    db.commit().await?;
    Ok((Invitation { challenge: new, stakes, score, repeats, alerted }, lease))
}

async fn require_free_to_play(db: &mut Db, person: &Person, venue: &Venue) -> Result {
    servers::require_not_barred(db, person, venue.joined_server()).await?;
    play::require_room(db, person).await
}

/// Returns what the game would count for and, in a rematch, the challenger's score so far.
async fn stakes_and_score(
    db: &mut Db,
    challenger: PlayerKey,
    proposal: &Proposal,
    now: Time,
) -> Result<(Stakes, Option<Score>)> {
    let (games_today, score) = match (proposal.invited(), proposal.level()) {
        (Some(invited), _) => (
            play::count_meetings(db, [challenger, invited.key], now).await?,
            honours::score_against(db, challenger, invited.key).await?,
        ),
        (None, Some(level)) => (0, honours::score(db, challenger, level.id()).await?),
        (None, None) => (0, Score::default()),
    };
    Ok((
        proposal.stakes(games_today),
        Some(score).filter(|score| proposal.rematch_of.is_some() && score.games() > 0),
    ))
}

pub(super) async fn post(call: &Call<'_>, (invitation, _lease): Issued) -> Result {
    let Invitation { challenge: Challenge { key, proposal, .. }, repeats, alerted, .. } = &invitation;
    let pinged = proposal
        .invited()
        .filter(|_| !repeats)
        .map(|invited| invited.id)
        .into_iter()
        .chain(alerted.iter().copied());
    let lang = closing::language_of(call.cx, &invitation.challenge).await?;
    let why_unrated = servers::why_unrated(lang, call.request).filter(|_| !proposal.is_solo());
    match call
        .answer(&challenge::open(lang, &invitation, why_unrated.as_deref()).for_reader(lang).pinging(pinged))
        .await
    {
        Err(Undelivered::ForcedPrivate(_)) if !proposal.is_solo() => {
            call.whisper(Message::text(say!(call.lang, "challenge-private"))).await
        }
        Ok(Some(id)) | Err(Undelivered::ForcedPrivate(id)) => {
            let mut db = call.cx.write().await?;
            sql::set_message(&mut db, *key, id).await?;
            Ok(db.commit().await?)
        }
        _ => Ok(()),
    }
}

/// Rebuilds the message of an open challenge, for the playground, which loses its messages when it stops.
pub async fn open_message(cx: &Context, open: Challenge, challenger: PlayerKey) -> Result<Message> {
    let (stakes, score) =
        stakes_and_score(&mut *cx.read().await?, challenger, &open.proposal, cx.now()).await?;
    let lang = closing::language_of(cx, &open).await?;
    let invitation = Invitation { challenge: open, stakes, score, repeats: true, alerted: Vec::new() };
    Ok(challenge::open(lang, &invitation, None).for_reader(lang))
}
