//! Answers a request with a game's board. This is faster than the board's job, which stays due if the answer
//! does not deliver the board.

use super::change::Change;
use super::pending_board::{BoardInFlight, PendingBoard};
use crate::app;
use crate::base::{Call, Context, Error, Language, Message, MessageId, Result, markdown};
use crate::features::people;
use crate::features::play::messages::board::{self, Viewer};
use crate::features::play::messages::ending;
use crate::features::play::messages::facts::BoardFacts;
use crate::features::play::policy::{Arrival, SavedGame, Warning};
use crate::features::play::sql;

/// Looks up the facts that a board needs, and builds its message.
pub async fn board_message(
    cx: &Context,
    lang: Language,
    saved: &SavedGame,
    viewer: Viewer,
) -> Result<Message> {
    let mut facts = BoardFacts { now: cx.now(), ..BoardFacts::default() };
    if let Some(mover) = saved.game.mover() {
        if saved.turn.warning != Warning::NotDue {
            let walkouts =
                sql::count_walkouts(&mut *cx.read().await?, saved.seats[mover].player(), facts.now).await?;
            facts.timeout = Some(saved.giving_up(walkouts));
        }
    } else {
        let mut db = cx.read().await?;
        facts.rewards = app::rewards(&mut db, lang, saved).await?;
        if let Some(voided) = saved.voided {
            facts.voided_by = Some(people::seat(&mut db, voided.by).await?);
        }
    }
    if saved.crowd().is_some() {
        facts.votes = app::votes_in_words(cx, lang, saved).await?;
    }
    Ok(board::message(lang, saved, &facts, viewer))
}

pub async fn public_board(cx: &Context, saved: &SavedGame) -> Result<Message> {
    board_message(cx, saved.public_language(), saved, Viewer::Channel).await
}

/// Builds a private copy of the board. It has buttons if the user can play from this channel.
pub(super) async fn private_copy(call: &Call<'_>, saved: &SavedGame) -> Result<Message> {
    let is_playable = saved.side_of(call.user()).is_some() && saved.is_playable_from(call.venue());
    board_message(call.cx, call.lang, saved, if is_playable { Viewer::Player } else { Viewer::Onlooker })
        .await
}

/// Answers a move or a press with the current position: by editing the pressed board, with a new board, or
/// with a private copy.
pub(super) async fn position(call: &Call<'_>, pending: PendingBoard) -> Result {
    let is_in_games_channel = pending.saved.is_in(call.venue());
    // The rarer branches are boxed, to keep the usual future small while it waits for Discord.
    match call.pressed() {
        None if is_in_games_channel => Box::pin(new_board(call, pending, None)).await,
        Some(pressed)
            if is_in_games_channel
                && !pressed.private
                && pending.saved.place.has_replaced(pressed.message) =>
        {
            Box::pin(new_board(call, pending, Some(pressed.message))).await
        }
        Some(pressed) if is_in_games_channel && !pressed.private => {
            let message = Box::pin(public_board(call.cx, &pending.saved)).await?;
            let (missed, in_flight) = (missed_result(&pending), pending.into_in_flight());
            if call.update(&message).await.is_ok() {
                if let Some(result) = missed {
                    Box::pin(call.answer(&result)).await.ok();
                }
                note_arrival(call, in_flight, pressed.message, Arrival::Edited, None).await;
            }
            Ok(())
        }
        _ => Box::pin(turn_private_copy(call, pending.leave_to_the_runner())).await,
    }
}

/// Builds a message that pings an absent player with the result, where the bot cannot post. An edit pings
/// nobody, and no job could ping them there later.
fn missed_result(pending: &PendingBoard) -> Option<Message> {
    let (saved, absent) = (&pending.saved, pending.to_ping());
    (saved.ended.is_some() && !saved.place.venue.can_post && !absent.is_empty()).then(|| {
        let result = ending::result(saved.public_language(), saved);
        Message::text(format!("{} {result}", markdown::mentions(&absent))).pinging(absent)
    })
}

async fn turn_private_copy(call: &Call<'_>, saved: SavedGame) -> Result {
    call.update_or_whisper(private_copy(call, &saved).await?).await?;
    note_shown_privately(call, &saved).await
}

/// Answers with a new public board, if the request came from the game's channel. A failed delivery is not an
/// error, since the board's job stays due.
pub async fn new_board(call: &Call<'_>, pending: PendingBoard, outdated: Option<MessageId>) -> Result {
    if !pending.saved.is_in(call.venue()) {
        return Ok(());
    }
    let others = pending.to_ping().into_iter().filter(|&user| user != call.user());
    let message = public_board(call.cx, &pending.saved).await?.pinging(others);
    // An answer to a press quotes the message pressed. Only the game's challenge is sure to stay there;
    // above a board that quoted an older board, Discord would say "Original message was deleted".
    let must_not_quote =
        call.pressed().is_some_and(|pressed| pressed.message.get() != pending.saved.game.salt());
    let (nonce, in_flight) = (pending.nonce(&message.pings), pending.into_in_flight());
    let (sent, was_posted) = if must_not_quote {
        call.post_or_answer(&message, nonce).await
    } else {
        (call.answer(&message).await, false)
    };
    if let Ok(Some(id)) = sent {
        note_arrival(
            call,
            in_flight,
            id,
            if was_posted { Arrival::Posted } else { Arrival::Answered },
            outdated,
        )
        .await;
    }
    Ok(())
}

/// Sends the user a private message that holds the game's present position.
pub(super) async fn privately(call: &Call<'_>, saved: &SavedGame, message: Message) -> Result {
    call.whisper(message).await?;
    note_shown_privately(call, saved).await
}

/// Seeing the position in private starts a player's clock, just as a board does.
async fn note_shown_privately(call: &Call<'_>, shown: &SavedGame) -> Result {
    if shown.is_waiting_for(call.user()) && shown.has_clock && shown.turn.deadline.is_none() {
        let mut change = Change::begin(call.cx, shown.key).await?;
        if change.saved.revision == shown.revision {
            change.saved.turn_shown(change.now);
        }
        change.commit().await?;
    }
    Ok(())
}

async fn note_arrival(
    call: &Call<'_>,
    in_flight: BoardInFlight,
    id: MessageId,
    arrival: Arrival,
    outdated: Option<MessageId>,
) {
    // The user already has the board, so they get no apology for this failure. The board's job will just send
    // it again.
    if let Err(Error::Fault(error)) = Box::pin(in_flight.arrived(call.cx, id, arrival, outdated)).await {
        tracing::error!("cannot note that a board has arrived: {error:#}");
    }
}
