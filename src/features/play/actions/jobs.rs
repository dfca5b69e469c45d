//! A game's jobs: its clock, and the boards, pings and warnings that go out with no request to answer.

use super::change::Change;
use super::pending_board::PendingBoard;
use super::{advance, load, show, stand_in};
use crate::app::{self, Job};
use crate::base::{
    ChannelId, Context, Courier, Delivered, Effect, Key, MessageId, Result, Threads, Undelivered, UserId,
    ignore_permanent_failure, jobs,
};
use crate::features::play::messages::labels;
use crate::features::play::policy::{Alarm, Arrival, Closed, GameThread, NoShow, SavedGame, Task, Warning};
use crate::game::Ending;
use crate::rules::Side;

/// Every job of a game acts on its clock first. So a ping never goes out for a turn that is due a warning, or
/// has timed out.
pub async fn run_job(cx: &Context, courier: &dyn Courier, key: Key, task: Task) -> Result {
    let mut change = Change::begin(cx, key).await?;
    if task != Task::Analysis {
        cx.require_bot_in(&change.saved.place.venue)?;
    }
    act_on_the_clock(&mut change).await?;
    match task {
        _ if change.saved.due(task).is_none_or(|due| due > change.now) => {
            change.reschedule = true;
            change.commit().await.map(drop)
        }
        Task::Clock => {
            debug_assert_eq!(change.saved.turn.warning, Warning::Owed);
            let pending = change.commit_and_lease_board().await?;
            let posted = post_board(cx, courier, &pending, pending.to_warn()).await?;
            note_outcome(cx, pending, posted, Arrival::Warned, Closed::ToPosts).await
        }
        Task::Board | Task::Ping => match change.commit_and_lease_board().await? {
            pending if pending.saved.place.thread == GameThread::Due => {
                open_thread(cx, courier, pending).await
            }
            pending => show_board(cx, courier, pending).await,
        },
        Task::Analysis => {
            change.commit().await?;
            app::analyse(cx, key).await
        }
    }
}

pub async fn delete_board(
    cx: &Context,
    courier: &dyn Courier,
    message: MessageId,
    channel: ChannelId,
) -> Result {
    ignore_permanent_failure(courier.deliver(Effect::Delete(channel, message)).await)?;
    Ok(jobs::schedule_alone(cx, Job::DeleteBoard(message, channel), None).await?)
}

async fn act_on_the_clock(change: &mut Change<'_>) -> Result {
    let (saved, now) = (&mut change.saved, change.now);
    match (saved.alarm_at(now), saved.game.mover(), saved.no_show()) {
        (Some(Alarm::Warn), ..) => saved.owe_warning(now),
        (Some(Alarm::TimeOut), Some(mover), None) => _ = change.give_up(mover, Ending::Timeout).await?,
        (Some(Alarm::TimeOut), Some(mover), Some(NoShow::First)) => {
            stand_in::pass_the_turn(saved, mover, now).await?;
        }
        (Some(Alarm::TimeOut | Alarm::Abandon), ..) => saved.abandon(now),
        (Some(Alarm::ThrowOn), ..) => {
            advance::throw_on(change.cx, saved, now).await?;
            saved.next_revision(None, now);
        }
        (None, ..) => {}
    }
    change.saved.note_slow_turn_if_due(now);
    for side in Side::BOTH {
        if !change.saved.wants_ping(side) {
            change.saved.place.pings_due[side].take_if(|at| *at <= now);
        }
    }
    Ok(())
}

/// Leaves a new game's first board to the job runner, but opens its thread now, so that an answer can name it.
pub async fn settle_in(cx: &Context, courier: &dyn Courier, pending: PendingBoard) -> Result<SavedGame> {
    let key = pending.saved.key;
    if pending.saved.place.thread != GameThread::Due {
        return Ok(pending.leave_to_the_runner());
    }
    // If this fails, the board's job tries again.
    open_thread(cx, courier, pending).await.ok();
    load::load(cx, key).await
}

/// Opens the game's thread. The first board is still due afterwards: in the thread or, if opening it failed,
/// in the channel.
async fn open_thread(cx: &Context, courier: &dyn Courier, pending: PendingBoard) -> Result {
    let saved = &pending.saved;
    let (seal, name) =
        (MessageId::new(saved.game.salt()), labels::thread_name(saved.public_language(), saved));
    let outcome = match courier.deliver(Effect::OpenThread(saved.sealed_in, seal, &name)).await {
        Ok(_) => Ok(ChannelId::new(seal.get())),
        Err(why @ (Undelivered::Failed | Undelivered::HeldBack)) => return Err(why.into()),
        Err(Undelivered::Forbidden) => Err(Threads::NoPermission),
        Err(_) => Err(Threads::Refused),
    };
    let mut change = Change::begin(cx, saved.key).await?;
    change.saved.place.thread_tried(outcome);
    change.saved.owe_board(change.now);
    change.commit().await.map(drop)
}

/// Edits the board, or posts a new one if there is someone to ping or nothing to edit.
async fn show_board(cx: &Context, courier: &dyn Courier, pending: PendingBoard) -> Result {
    let place = &pending.saved.place;
    if place.board.is_none() || !pending.to_ping().is_empty() {
        let posted = post_board(cx, courier, &pending, pending.to_ping()).await?;
        // While posts are failing the ping has to wait, but the old board can still be edited.
        let can_edit_meanwhile = place.board_due.is_some() && place.board.is_some();
        if !(posted.is_err_and(Undelivered::is_worth_retrying) && can_edit_meanwhile) {
            return note_outcome(cx, pending, posted, Arrival::Posted, Closed::ToPosts).await;
        }
    }
    let Some(id) = place.board else { return Ok(()) };
    let (message, channel) = (show::public_board(cx, &pending.saved).await?, place.venue.channel);
    match courier.send(&place.venue, &message, |message| Effect::Edit(channel, id, message)).await {
        Err(Undelivered::MessageGone) => {
            let posted = post_board(cx, courier, &pending, pending.to_ping()).await?;
            note_outcome(cx, pending, posted, Arrival::Posted, Closed::Altogether).await
        }
        edited => {
            note_outcome(cx, pending, edited.map(|_| Some(id)), Arrival::Edited, Closed::Altogether).await
        }
    }
}

async fn post_board(
    cx: &Context,
    courier: &dyn Courier,
    pending: &PendingBoard,
    pings: Vec<UserId>,
) -> Result<Delivered> {
    let message = show::public_board(cx, &pending.saved).await?.pinging(pings);
    Ok(courier.post(&pending.saved.place.venue, &message, pending.nonce(&message.pings)).await)
}

/// Records whether a board was delivered. A permanent failure marks the channel as `closed`.
async fn note_outcome(
    cx: &Context,
    pending: PendingBoard,
    delivered: Delivered,
    arrival: Arrival,
    closed: Closed,
) -> Result {
    match delivered.and_then(|id| id.ok_or(Undelivered::Failed)) {
        Ok(id) => pending.into_in_flight().arrived(cx, id, arrival, None).await,
        Err(why) if why.is_worth_retrying() => Err(why.into()),
        Err(_) => {
            let mut change = Change::begin(cx, pending.saved.key).await?;
            if change.saved.is_in(&pending.saved.place.venue) {
                change.saved.channel_closed(closed, change.now);
            }
            change.commit().await.map(drop)
        }
    }
}
