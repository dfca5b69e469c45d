//! What a tournament posts: its notice, the seal that starts each game, and its announcements.

use crate::app::Job;
use crate::base::{
    Context, Courier, Db, Effect, Error, Key, Language, Message, MessageId, Nonce, Result, Threads,
    Undelivered, ignore_permanent_failure, jobs,
};
use crate::features::announcements::AnnouncementPost;
use crate::features::people::Seat;
use crate::features::play::{self, GameSpec};
use crate::features::servers;
use crate::features::tournaments::messages::{news, notice};
use crate::features::tournaments::policy::{Pairing, PairingState, Plan, Stage, Tournament};
use crate::features::tournaments::sql;
use crate::game::{Dice, Seed};

/// Posts the tournament's notice, or brings it up to date.
pub async fn show_notice(cx: &Context, courier: &dyn Courier, key: Key) -> Result {
    let found = sql::tournament(&mut *cx.snapshot().await?, key).await?;
    let shown = found.ok_or_else(|| Error::Gone(refusal!("no-tournament")))?;
    let (venue, message) =
        (&shown.venue, notice::notice(servers::public_language(cx, &shown.venue).await?, &shown));
    let mut delivered = match shown.notice {
        Some(id) => courier.deliver(Effect::Edit(venue.channel, id, &message)).await,
        None => Err(Undelivered::MessageGone),
    };
    // A deleted notice is posted again only before the start. After that the rounds are announced, and a new
    // notice would be noise.
    if delivered == Err(Undelivered::MessageGone) && shown.stage == Stage::Open {
        delivered =
            courier.post(venue, &message, Nonce(key.get() ^ shown.notice.map_or(0, MessageId::get))).await;
    }
    let posted = ignore_permanent_failure(delivered)?;

    let mut db = cx.write().await?;
    let Some(present) = sql::tournament(&mut db, key).await? else { return Ok(()) };
    // If the tournament has changed meanwhile, the job stays, and runs again.
    if present.edition == shown.edition {
        jobs::remove(&mut db, Job::TournamentNotice(key)).await?;
    }
    if posted.is_some() && posted != present.notice {
        sql::update(&mut db, &Tournament { notice: posted, ..present }).await?;
    }
    Ok(db.commit().await?)
}

/// Posts the seal of a pair's dice, and starts their game with that message's id as its salt.
pub async fn start_pairing(cx: &Context, courier: &dyn Courier, key: Key) -> Result {
    let mut db = cx.write().await?;
    let Some((tournament, seats, seed)) = unsealed(cx, &mut db, key).await? else {
        jobs::remove(&mut db, Job::Pairing(key)).await?;
        return Ok(db.commit().await?);
    };
    drop(db);
    cx.require_bot_in(&tournament.venue)?;
    let message =
        news::seal(servers::public_language(cx, &tournament.venue).await?, &tournament, &seats, seed);
    // Every failure is tried again, since a closed channel may be opened before the round ends.
    let seal =
        courier.post(&tournament.venue, &message, Nonce(key.get())).await?.ok_or(Undelivered::Failed)?;
    let absent: Vec<_> = seats.iter().filter_map(Seat::user).collect();
    let (game, seats) = play::deal(cx, tournament.plan.terms, Dice { seed, salt: seal.get() }, seats).await?;

    let mut db = cx.write().await?;
    // A player may have left while the seal was on its way.
    let Some((tournament, ..)) = unsealed(cx, &mut db, key).await? else { return Ok(()) };
    jobs::remove(&mut db, Job::Pairing(key)).await?;
    // The bot may have been given the permission since the tournament was made.
    let threads =
        if tournament.threads == Threads::NoPermission { Threads::Possible } else { tournament.threads };
    let (round, Plan { clock, rated, .. }) = (Some(tournament.round_game()), tournament.plan);
    let (sealed_in, venue) = (tournament.venue.channel, tournament.venue);
    let spec = GameSpec {
        key,
        game,
        seats,
        venue,
        clock,
        rated,
        rematch_of: None,
        sealed_in,
        threads,
        round,
        match_score: None,
    };
    play::start(cx, db, spec, &absent).await.map(drop)
}

/// Returns the pairing's tournament, players and seed, or `None` if the pairing is no longer waiting for its
/// game.
async fn unsealed(cx: &Context, db: &mut Db, key: Key) -> Result<Option<(Tournament, [Seat; 2], Seed)>> {
    Ok(sql::tournament_of_pairing(db, key).await?.and_then(|mut tournament| {
        tournament.catch_up(cx.downtime_in(&tournament.venue), cx.now());
        let pairing = *tournament.pairings.iter().find(|pairing| pairing.key == key)?;
        let Pairing { players: [Some(one), Some(other)], state: PairingState::Unsealed(seed), .. } = pairing
        else {
            return None;
        };
        let seats = [tournament.entrant(one)?.seat.clone(), tournament.entrant(other)?.seat.clone()];
        Some((tournament, seats, seed))
    }))
}

/// Writes the reminder before the start, if there is anyone to remind and it is not too late.
pub async fn starting_post(cx: &Context, key: Key) -> Result<AnnouncementPost> {
    let is_due = |found: &Tournament| {
        found.stage == Stage::Open && cx.now() < found.starts_at && !found.entrants.is_empty()
    };
    let found = sql::tournament(&mut *cx.snapshot().await?, key).await?;
    post_about(cx, found.filter(is_due), news::starting_soon).await
}

pub async fn round_post(cx: &Context, key: Key, round: u8) -> Result<AnnouncementPost> {
    let found = sql::tournament(&mut *cx.snapshot().await?, key).await?;
    post_about(cx, found, |lang, found| news::round_begun(lang, found, round)).await
}

pub async fn ending_post(cx: &Context, key: Key) -> Result<AnnouncementPost> {
    let mut db = cx.snapshot().await?;
    let Some(found) = sql::tournament(&mut db, key).await? else { return Ok(None) };
    let next = sql::next_in_series(&mut db, &found).await?;
    drop(db);
    post_about(cx, Some(found), |lang, found| news::ended(lang, found, next.as_ref())).await
}

async fn post_about(
    cx: &Context,
    tournament: Option<Tournament>,
    write: impl FnOnce(Language, &Tournament) -> Message,
) -> Result<AnnouncementPost> {
    let Some(tournament) = tournament else { return Ok(None) };
    let message = write(servers::public_language(cx, &tournament.venue).await?, &tournament);
    Ok(Some((tournament.venue, message)))
}
