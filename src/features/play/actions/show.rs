//! Answering a request with a game's board. That is the fast way to do the job of showing it;
//! whatever an answer does not achieve stays owed.

use super::call::{Call, Handled};
use super::effect::Nonce;
use super::language::Language;
use super::markdown;
use super::message::Message;
use super::view::board::{self, Audience};
use super::view::ending;
use crate::domain::{Arrival, Challenge, MessageId, SavedGame};
use crate::service::{self, Notice, Receipt, Service, Showing};

/// A game with nobody else in it follows its player's own choice. A board is in words if either player needs that.
pub(super) fn public_language(saved: &SavedGame) -> Language {
    let lang = Language::public(saved.language.as_deref(), &saved.place.venue);
    match saved.people().next() {
        Some((_, player)) if saved.is_solo() => lang.for_person(player),
        _ => lang.spoken_if(saved.people().any(|(_, person)| person.preferences.words)),
    }
}

pub(super) async fn challenge_language(
    service: &Service,
    challenge: &Challenge,
) -> Result<Language, service::Error> {
    let lang = Language::public_in(service, &challenge.venue).await?;
    let player = challenge.challenger.person().filter(|_| challenge.proposal.is_solo());
    Ok(player.map_or(lang, |player| lang.for_person(player)))
}

pub(super) async fn notice_language(service: &Service, notice: &Notice) -> Result<Language, service::Error> {
    match notice {
        Notice::Accepted(saved) => Ok(public_language(saved)),
        Notice::Closed(challenge, _) => challenge_language(service, challenge).await,
    }
}

pub(super) async fn public_board(service: &Service, showing: &Showing) -> Result<Message, service::Error> {
    let facts = service.board_facts(&showing.saved).await?;
    Ok(board::message(public_language(&showing.saved), &showing.saved, &facts, Audience::Channel))
}

/// Answers a move, or a press on a board, with the present position, in the fitting place.
pub(super) async fn position(call: &Call<'_>, showing: Showing) -> Handled {
    let is_at_home = showing.saved.is_in(call.venue());
    // The rarer ways are boxed, to keep the usual one small while it waits for Discord.
    match call.pressed() {
        None if is_at_home => Box::pin(new_board(call, showing, None)).await,
        Some(pressed)
            if is_at_home && !pressed.private && showing.saved.place.has_replaced(pressed.message) =>
        {
            Box::pin(new_board(call, showing, Some(pressed.message))).await
        }
        Some(pressed) if is_at_home && !pressed.private => {
            let message = Box::pin(public_board(call.service, &showing)).await?;
            let (missed, receipt) = (missed_result(&showing), showing.into_receipt());
            if call.update(&message).await.is_ok() {
                if let Some(result) = missed {
                    Box::pin(call.tell_everyone(result)).await;
                }
                delivered(call, receipt, pressed.message, Arrival::Edited, None).await;
            }
            Ok(())
        }
        _ => Box::pin(turn_private_copy(call, showing.leave_to_the_runner())).await,
    }
}

/// An edit pings nobody, and where the bot cannot post, no job can ping with the result later.
fn missed_result(showing: &Showing) -> Option<Message> {
    let (saved, absent) = (&showing.saved, showing.to_ping());
    (saved.ended.is_some() && !saved.place.venue.can_post && !absent.is_empty()).then(|| {
        Message::text(format!(
            "{} {}",
            markdown::mentions(&absent),
            ending::result(public_language(saved), saved)
        ))
        .pinging(absent)
    })
}

async fn turn_private_copy(call: &Call<'_>, saved: SavedGame) -> Handled {
    if call.turn_page(private_copy(call, &saved).await?).await {
        call.service.shown_privately(&saved, call.user()).await?;
    }
    Ok(())
}

/// Answers with a new board for everyone, if the request came from the game's channel.
pub(super) async fn new_board(call: &Call<'_>, showing: Showing, outdated: Option<MessageId>) -> Handled {
    if showing.saved.is_in(call.venue()) {
        let others = showing.to_ping().into_iter().filter(|&user| user != call.user());
        let message = public_board(call.service, &showing).await?.pinging(others);
        let nonce = Nonce(showing.nonce(&message.pings));
        let (would_quote_in_vain, receipt) =
            (would_quote_in_vain(call, &showing.saved), showing.into_receipt());
        let (sent, arrival) = if would_quote_in_vain {
            call.post_or_answer(&message, nonce).await
        } else {
            (call.answer(&message).await, Arrival::Answered)
        };
        if let Ok(Some(id)) = sent {
            delivered(call, receipt, id, arrival, outdated).await;
        }
    }
    Ok(())
}

/// An answer to a press quotes the message pressed. Only a game's challenge is sure to be there for
/// all to see; above a board that quoted an older one, Discord would say "Original message was deleted".
fn would_quote_in_vain(call: &Call<'_>, saved: &SavedGame) -> bool {
    call.pressed().is_some_and(|pressed| pressed.message.get() != saved.game.salt())
}

/// Sends the user a message of their own that holds the game's present position.
pub(super) async fn privately(call: &Call<'_>, saved: &SavedGame, message: Message) -> Handled<bool> {
    let has_arrived = call.whisper(message).await;
    if has_arrived {
        call.service.shown_privately(saved, call.user()).await?;
    }
    Ok(has_arrived)
}

/// The board for this user's eyes only; they can play on it if they can play from here.
pub(super) async fn private_copy(call: &Call<'_>, saved: &SavedGame) -> Handled<Message> {
    let is_playable = saved.side_of(call.user()).is_some() && saved.is_playable_from(call.venue());
    let audience = if is_playable { Audience::Player } else { Audience::Onlooker };
    Ok(board::message(call.lang, saved, &call.service.board_facts(saved).await?, audience))
}

async fn delivered(
    call: &Call<'_>,
    receipt: Receipt,
    id: MessageId,
    arrival: Arrival,
    outdated: Option<MessageId>,
) {
    let noted = Box::pin(call.service.board_delivered(receipt, id, arrival, outdated)).await;
    // The board is on show, so this is no reason to apologise. Its job will show it once more.
    if let Err(service::Error::Fault(error)) = noted {
        tracing::error!("cannot note that a board has arrived: {error:#}");
    }
}
