//! A match's two jobs.

use super::{messages, sql};
use crate::app::{self, Event, Job};
use crate::base::{Context, Courier, Db, Error, Key, Nonce, Result, Threads, Undelivered, Venue, jobs};
use crate::features::play::{self, Change, GameSpec, MatchScore, SavedGame};
use crate::game::{DAY, Dice, Seed};
use crate::rules::{BySide, Side};

/// A match ends with no result if its channel stays closed for this long.
const WAITS_FOR: i64 = 30 * DAY;

pub(super) const fn key_after(key: Key) -> Key {
    Key::new(key.get().wrapping_add(1))
}

const fn key_before(key: Key) -> Key {
    Key::new(key.get().wrapping_sub(1))
}

pub(super) async fn game(db: &mut Db, key: Key) -> Result<Option<SavedGame>> {
    Ok(play::game(db, key).await?.and_then(Result::ok))
}

/// Posts the seal of the game `key`, and starts it with that message's id as its salt.
pub async fn start_next_game(cx: &Context, courier: &dyn Courier, key: Key) -> Result {
    let mut db = cx.read().await?;
    let found = sql::seed(&mut db, key).await?.zip(game(&mut db, key_before(key)).await?);
    drop(db);
    let may_go_on = |previous: &SavedGame| {
        previous.people().count() == 2
            && previous.place.has_channel()
            && previous.ended > Some(cx.now() + -WAITS_FOR)
    };
    if let Some((seed, previous)) = found.filter(|(_, previous)| may_go_on(previous)) {
        match seal_and_start(cx, courier, key, seed, &previous).await {
            // A player has been barred or erased since the last game.
            Err(Error::Refused(_)) => {}
            started => return started,
        }
    }
    let mut db = cx.write().await?;
    sql::delete(&mut db, key).await?;
    jobs::remove(&mut db, Job::NextGame(key)).await?;
    Ok(db.commit().await?)
}

async fn seal_and_start(
    cx: &Context,
    courier: &dyn Courier,
    key: Key,
    seed: Seed,
    previous: &SavedGame,
) -> Result {
    // The next game has a clock, so it goes to a channel where both players have been.
    let channel = previous.place.unreached.map_or(previous.place.venue.channel, |it| it.last_seen_in);
    let venue = Venue { channel, can_post: true, ..previous.place.venue.clone() };
    cx.require_bot_in(&venue)?;
    let message = messages::seal(previous.public_language(), previous, seed);
    let seal = courier.post(&venue, &message, Nonce(key.get())).await?.ok_or(Undelivered::Failed)?;
    let (terms, dice) =
        (previous.game.terms().with_pace(previous.agreed_pace()), Dice { seed, salt: seal.get() });
    let (game, seats) =
        play::deal(cx, terms, dice, Side::BOTH.map(|side| previous.seats[side].clone())).await?;
    let match_score = previous.match_so_far().map(|score| MatchScore {
        wins: BySide::seen_from(game.challenger(), score.wins.x, score.wins.o),
        ..score
    });

    let mut db = cx.write().await?;
    jobs::remove(&mut db, Job::NextGame(key)).await?;
    // The match may have been voided while the seal was on its way.
    if !sql::delete(&mut db, key).await? {
        return Ok(db.commit().await?);
    }
    let spec = GameSpec {
        key,
        game,
        seats,
        venue,
        clock: previous.clock,
        rated: previous.asked_rated,
        rematch_of: Some(previous.number),
        sealed_in: channel,
        threads: Threads::Needless,
        round: None,
        match_score,
    };
    play::start(cx, db, spec, &[]).await.map(drop)
}

/// Voids the game `key`, which holds its match's result or is still running, for whoever voided an earlier one.
pub async fn void_the_result(cx: &Context, key: Key) -> Result {
    let (mut change, mut db) = (Change::begin(cx, key).await?, cx.write().await?);
    let mut earlier = change.saved.clone();
    while earlier.voided.is_none() && earlier.continues_a_match() {
        let Some(before) = game(&mut db, key_before(earlier.key)).await? else { break };
        earlier = before;
    }
    let (was_over, has_a_winner) = (change.saved.ended.is_some(), change.saved.winner().is_some());
    if let Some(voided) = earlier.voided.filter(|_| !was_over || has_a_winner) {
        change.saved.void(voided.by, change.now);
        if was_over {
            app::raise(cx, &mut db, Event::GameVoided(&change.saved)).await?;
        }
    }
    jobs::remove(&mut db, Job::VoidMatch(key)).await?;
    change.commit_in(db).await.map(drop)
}
