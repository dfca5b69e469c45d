//! Answering a challenge: Accept, Decline and Cancel.

use super::{closing, issue};
use crate::app::Job;
use crate::base::{Call, Context, Db, Error, Key, MessageId, Result, Threads, UserId, Venue, jobs};
use crate::features::challenges::messages::{challenge, lobby};
use crate::features::challenges::policy::{Challenge, CloseReason, Proposal};
use crate::features::challenges::sql;
use crate::features::people::{self, Seat};
use crate::features::play::{self, Change, GameSpec, MatchScore, PendingBoard, SavedGame};
use crate::game::Dice;

/// Where a challenge is accepted.
#[derive(Clone, Copy, Debug)]
pub(super) enum Accepted<'a> {
    /// The user pressed Accept on this message, which must be the challenge's own.
    On(MessageId),
    /// The user accepted from a list, in the challenge's channel or in a thread of it.
    Nearby,
    /// Quick game accepted it, from any channel. The game is played in the server's home, which both players
    /// can see.
    ForHome(&'a Venue),
}

/// Handles Accept (or Start, against the computer) on the challenge's own message.
pub async fn accept(call: &Call<'_>, key: Key) -> Result {
    let (cx, message) = (call.cx, call.pressed().ok_or_else(|| refusal!("accept-elsewhere"))?.message);
    let _lease = cx.leases.take(Job::Challenge(key));
    let pending = match start_game(call, key, Accepted::On(message)).await {
        Err(Error::Refused(refusal)) => unshown_game(call, key).await?.ok_or(refusal)?,
        started => started?,
    };
    if let Some(earlier) = pending.saved.rematch_of {
        // Whoever accepts a rematch has seen the last game's result. Looking at that game for them cancels
        // its pending ping.
        let seen = async {
            play::look(call, play::numbered_game(call, earlier.get().cast_signed()).await?.key, None).await
        };
        seen.await.ok();
    }
    refund_challenger(cx, &pending.saved);
    let told = call.update(&challenge::accepted(pending.saved.public_language(), &pending.saved)).await;
    play::new_board(call, pending, None).await?;
    told?;
    Ok(jobs::schedule_alone(cx, Job::Challenge(key), None).await?)
}

/// Returns the user's game from this challenge, if the bot died between starting the game and showing it.
async fn unshown_game(call: &Call<'_>, key: Key) -> Result<Option<PendingBoard>> {
    let Ok(change) = Change::begin(call.cx, key).await else { return Ok(None) };
    if change.saved.place.board.is_some()
        || change.saved.side_of(call.user()).is_none()
        || call.cx.leases.is_held(Job::Board(key))
    {
        return Ok(None);
    }
    change.commit_and_lease_board().await.map(Some)
}

/// Handles Accept in the lobby. The job runner shows the game, and pings both players.
pub async fn take_up(call: &Call<'_>, key: Key) -> Result {
    tell_begun(call, start_game(call, key, Accepted::Nearby).await?).await
}

/// Tells the user where their new game is. They accepted it from a list, so they may not see the challenge's
/// message.
pub(super) async fn tell_begun(call: &Call<'_>, pending: PendingBoard) -> Result {
    let saved = &play::settle_in(call.cx, call.courier, pending).await?;
    refund_challenger(call.cx, saved);
    call.update_or_whisper(lobby::begun(call.lang, saved)).await
}

/// A challenge that someone else has accepted was welcome, so it does not count toward the flood limit.
fn refund_challenger(cx: &Context, saved: &SavedGame) {
    if let Some(challenger) = saved.seats[saved.game.challenger()].user().filter(|_| !saved.is_solo()) {
        issue::refund_allowance(cx, &saved.place.venue, challenger);
    }
}

pub async fn decline(call: &Call<'_>, key: Key) -> Result {
    let open = open_challenge(call, key).await?;
    match open.proposal.invited() {
        Some(invited) if invited.id == call.user() => {
            close_and_tell(call, &open, CloseReason::Declined).await
        }
        _ if open.is_by(call.user()) => Err(refusal!("decline-own").into()),
        _ => Err(not_for_you(&open)),
    }
}

pub async fn cancel(call: &Call<'_>, key: Key) -> Result {
    let open = open_challenge(call, key).await?;
    if !open.is_by(call.user()) {
        return Err(people::refusal_naming("cancel-others", &open.challenger).into());
    }
    close_and_tell(call, &open, CloseReason::Cancelled).await
}

/// Closes the challenge and says so. If the press came from the challenge's own message, that message is
/// rewritten.
async fn close_and_tell(call: &Call<'_>, open: &Challenge, reason: CloseReason) -> Result {
    let (_lease, mut db) = (call.cx.leases.take(Job::Challenge(open.key)), call.cx.write().await?);
    if !closing::close(call.cx, &mut db, open.key, reason).await? {
        return Err(refusal!("challenge-closed").into());
    }
    db.commit().await?;
    if !call
        .pressed()
        .is_some_and(|pressed| open.message.map_or(!pressed.private, |id| id == pressed.message))
    {
        return call.update_or_whisper(challenge::closed(call.lang, open, reason)).await;
    }
    call.update(&challenge::closed(closing::language_of(call.cx, open).await?, open, reason)).await?;
    closing::note_told(call.cx, open.key).await
}

pub(super) async fn start_game(call: &Call<'_>, key: Key, accepted: Accepted<'_>) -> Result<PendingBoard> {
    let (cx, here) = (call.cx, call.venue());
    let (_lock, open) = (play::lock(cx, key).await, open_challenge(call, key).await?);
    let (sealed_in, is_here) = (open.venue.channel, here.channel == open.venue.channel);
    let seal = match accepted {
        Accepted::On(message) => {
            Some(message).filter(|_| is_here && open.message.is_none_or(|known| known == message))
        }
        Accepted::Nearby => open.message.filter(|_| call.request.can_see(sealed_in)),
        Accepted::ForHome(_) => open.message,
    };
    let seal = seal.ok_or_else(|| refusal!("accept-elsewhere"))?;
    let opponent = opponent_seat(call, &open).await?;
    let Challenge { challenger, proposal, seed, venue, .. } = open;
    let is_present = |&user: &_| user == call.user() && matches!(accepted, Accepted::On(_));
    let absent: Vec<_> = [&challenger, &opponent]
        .into_iter()
        .filter_map(Seat::user)
        .filter(|user| !is_present(user))
        .collect();
    let (dice, seats) = (Dice { seed, salt: seal.get() }, [challenger, opponent]);
    let (game, seats) = match proposal.takes_up {
        Some((source, nth)) => play::take_up(cx, source, nth, dice, seats).await?,
        None => play::deal(cx, proposal.terms, dice, seats).await?,
    };
    let (venue, threads) = match accepted {
        // The game has a clock only if the challenge promised one, and the bot can still post.
        _ if is_here => (
            Venue { can_post: venue.can_post && here.can_post, can_attach: here.can_attach, ..venue },
            call.request.threads,
        ),
        Accepted::ForHome(home) if home.channel != sealed_in => (home.clone(), Threads::SealedElsewhere),
        _ => (venue, Threads::Possible),
    };
    let Proposal { clock, rated, rematch_of, first_to, .. } = proposal;
    let match_score = first_to.map(MatchScore::at_the_start);

    let mut db = cx.write().await?;
    if !sql::delete(&mut db, key).await? {
        return Err(refusal!("challenge-closed").into());
    }
    jobs::schedule(&mut db, Job::Challenge(key), cx.now()).await?;
    let spec = GameSpec {
        key,
        game,
        seats,
        venue,
        clock,
        rated,
        rematch_of,
        sealed_in,
        threads,
        round: None,
        match_score,
    };
    play::start(cx, db, spec, &absent).await
}

/// To someone whom its challenger has blocked, a challenge answers just as a closed one does.
pub(super) async fn open_challenge(call: &Call<'_>, key: Key) -> Result<Challenge> {
    let mut db = call.cx.read().await?;
    if let Some(open) = sql::challenge(&mut db, key).await?.filter(|found| found.open)
        && !has_blocked(&mut db, &open.challenger, call.user()).await?
    {
        return Ok(open);
    }
    let game = play::statuses(&mut db, &[key]).await?.pop();
    Err(game
        .map_or_else(
            || refusal!("challenge-closed"),
            |game| refusal!("challenge-taken", game = game.number.to_string()),
        )
        .into())
}

/// Returns the seat that will face the challenger, or refuses if the user may not accept the challenge.
async fn opponent_seat(call: &Call<'_>, open: &Challenge) -> Result<Seat> {
    let user = call.user();
    match &open.proposal.opponent {
        _ if open.proposal.together && open.is_by(user) => Ok(open.challenger.clone()),
        _ if open.proposal.together => Err(not_for_you(open)),
        Some(computer @ Seat::Computer(_)) if open.is_by(user) => Ok(computer.clone()),
        _ if open.is_by(user) => Err(refusal!("accept-own").into()),
        Some(seat) if seat.user() != Some(user) => Err(not_for_you(open)),
        _ => Ok(Seat::Person(people::enrolled_caller(call).await?)),
    }
}

async fn has_blocked(db: &mut Db, seat: &Seat, user: UserId) -> Result<bool> {
    let Some((player, user)) = seat.player().zip(people::known_key(db, user).await?) else {
        return Ok(false);
    };
    Ok(sql::has_blocked(db, player, user).await?)
}

fn not_for_you(open: &Challenge) -> Error {
    let invited = open.proposal.opponent.as_ref().filter(|seat| seat.person().is_some());
    people::refusal_naming("challenge-not-yours", invited.unwrap_or(&open.challenger)).into()
}
