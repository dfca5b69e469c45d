//! Making a game from its specification.

use strum::VariantArray;

use super::change;
use super::pending_board::PendingBoard;
use crate::app::Job;
use crate::base::{Context, Db, Result, Sending, Transaction, UserId, jobs, markdown};
use crate::features::people::{self, Person};
use crate::features::play::policy::{
    GameSpec, GameThread, MOST_OPEN_GAMES, MatchScore, SavedGame, Stakes, Task,
};
use crate::features::play::sql;
use crate::features::servers;
use crate::rules::Side;

/// Adds the game to the transaction `db`, and commits that. Its first board pings those who are `absent`.
pub async fn start(
    cx: &Context,
    mut db: Transaction,
    spec: GameSpec,
    absent: &[UserId],
) -> Result<PendingBoard> {
    let (now, continues_a_match) = (cx.now(), spec.match_score.is_some_and(MatchScore::has_begun));
    for person in [&spec.seats.x, &spec.seats.o].into_iter().filter_map(|seat| seat.person()) {
        if !people::is_known(&mut db, person.key).await? {
            return Err(refusal!("challenge-closed").into());
        }
        servers::require_not_barred(&mut db, person, spec.venue.joined_server()).await?;
        // The games of a tournament or a match are exempt, since their players cannot choose when they come.
        if spec.round.is_none() && !continues_a_match {
            require_room(&mut db, person).await?;
        }
    }
    let earlier = match spec.rematch_of {
        Some(number) => sql::game_numbered(&mut db, number).await?.and_then(Result::ok),
        None => None,
    };
    // A whole match is one meeting, and its games all have the stakes of the first.
    let pair = spec.pair().filter(|_| !continues_a_match);
    let stakes = match (pair, &earlier) {
        (None, Some(earlier)) if continues_a_match => earlier.stakes,
        (None, _) => spec.stakes(0),
        (Some(pair), _) => spec.stakes(sql::count_meetings(&mut db, pair, now).await?),
    };
    let config = servers::config(&mut db, spec.venue.joined_server()).await?;
    let thread = thread_for(&spec, earlier.as_ref(), config.threads);
    let downtime = cx.downtime_in(&spec.venue);
    let mut saved = SavedGame::new(spec, stakes, downtime, now);
    (saved.language, saved.place.thread) = (config.language, thread);
    for side in Side::BOTH {
        // A ping is also what brings a player into a thread.
        if thread == GameThread::Due || saved.seats[side].user().is_some_and(|user| absent.contains(&user)) {
            saved.owe_ping(side, now);
        }
    }
    sql::insert(&mut db, &mut saved).await?;
    if let Some(pair) = pair.filter(|_| stakes != Stakes::Repeat) {
        sql::add_meeting(&mut db, saved.number, pair, now).await?;
    }
    if saved.ended.is_some() {
        change::finish(cx, &mut db, &saved, None).await?;
    }
    let owed: Vec<_> = Task::VARIANTS.iter().map(|&task| (task.job(saved.key), saved.due(task))).collect();
    jobs::set_all(&mut db, &owed).await?;
    let sending = Sending { edition: saved.place.edition, new_revision: Some(saved.revision) };
    let lease = cx.leases.take_to_send(Job::Board(saved.key), sending);
    db.commit().await?;
    cx.leases.wake_runner();
    Ok(PendingBoard { saved, now, lease })
}

/// Refuses a person who has as many running games as anyone may.
pub async fn require_room(db: &mut Db, person: &Person) -> Result {
    if sql::count_running_games(db, person.key).await? >= MOST_OPEN_GAMES {
        return Err(refusal!(
            "too-many-games",
            player = markdown::mention(person.id),
            most = MOST_OPEN_GAMES
        )
        .into());
    }
    Ok(())
}

/// A rematch that is offered in its game's own thread is played there too.
fn thread_for(spec: &GameSpec, earlier: Option<&SavedGame>, is_wanted: bool) -> GameThread {
    match earlier.filter(|earlier| earlier.is_in(&spec.venue)).and_then(|earlier| earlier.place.parent()) {
        Some(parent) => GameThread::Of(parent),
        None if is_wanted && spec.venue.can_post => GameThread::wanted_in(spec.threads),
        None => GameThread::None,
    }
}
