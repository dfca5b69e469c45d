//! Delivering what a job owes, through the channel and with no request to answer.

use super::effect::{Courier, Delivered, Effect, Nonce, Undelivered, send, setback};
use super::owed_to_the_club::{self as club, Outcome};
use super::show::{notice_language, public_board, public_language};
use super::view::{challenge, names};
use crate::domain::{Arrival, ChannelId, Closed, MessageId, Setback, Thread, Threads};
use crate::service::{self, Claim, Notice, Owed, Service, Showing};

pub(super) async fn run(service: &Service, claim: &Claim, courier: &dyn Courier) -> Outcome {
    match service.run_job(claim).await? {
        None => Ok(None),
        Some(Owed::Board(showing)) if showing.saved.place.thread == Thread::Due => {
            open_thread(service, courier, *showing).await
        }
        Some(Owed::TournamentNotice(tournament)) => club::show_notice(service, courier, &tournament).await,
        Some(Owed::Seal(seal)) => Box::pin(club::post_seal(service, courier, *seal)).await,
        Some(Owed::Bulletin(bulletin)) => club::announce(service, courier, &bulletin).await,
        Some(Owed::Board(showing)) => show_board(service, courier, *showing).await,
        Some(Owed::Warning(showing)) => {
            let posted = post_board(service, courier, &showing, Arrival::Warned).await?;
            report(service, *showing, posted, Arrival::Warned, Closed::ToPosts).await
        }
        Some(Owed::Notice(notice)) => tell_challenge(service, courier, &notice).await,
        Some(Owed::Deletion(channel, message)) => {
            match setback(courier.deliver(Effect::Delete(channel, message)).await) {
                None => service.job_done(claim).await.map(|()| None),
                setback => Ok(setback),
            }
        }
    }
}

async fn open_thread(service: &Service, courier: &dyn Courier, showing: Showing) -> Outcome {
    let saved = &showing.saved;
    let (seal, name) = (MessageId::new(saved.game.salt()), names::thread(public_language(saved), saved));
    let outcome = match courier.deliver(Effect::OpenThread(saved.sealed_in, seal, &name)).await {
        Ok(_) => Ok(ChannelId::new(seal.get())),
        Err(Undelivered::Failed | Undelivered::HeldBack) => return Ok(Some(Setback::Passing)),
        Err(Undelivered::Forbidden) => Err(Threads::NoPermission),
        Err(_) => Err(Threads::Refused),
    };
    service.thread_tried(showing, outcome).await.map(|()| None)
}

async fn show_board(service: &Service, courier: &dyn Courier, showing: Showing) -> Outcome {
    let place = &showing.saved.place;
    // Only a new message can ping.
    if place.board.is_none() || !showing.to_ping().is_empty() {
        let posted = post_board(service, courier, &showing, Arrival::Posted).await?;
        // While posts fail, the ping waits, but the old board may as well be up to date.
        if setback(posted).is_none() || place.board_due.is_none() || place.board.is_none() {
            return report(service, showing, posted, Arrival::Posted, Closed::ToPosts).await;
        }
    }
    let Some(id) = place.board else { return Ok(None) };
    let (message, channel) = (public_board(service, &showing).await?, place.venue.channel);
    match send(courier, &place.venue, &message, |message| Effect::Edit(channel, id, message)).await {
        Err(Undelivered::MessageGone) => {
            let posted = post_board(service, courier, &showing, Arrival::Posted).await?;
            report(service, showing, posted, Arrival::Posted, Closed::Altogether).await
        }
        edited => {
            report(service, showing, edited.map(|_| Some(id)), Arrival::Edited, Closed::Altogether).await
        }
    }
}

async fn post_board(
    service: &Service,
    courier: &dyn Courier,
    showing: &Showing,
    arrival: Arrival,
) -> Result<Delivered, service::Error> {
    let pings = if arrival == Arrival::Warned { showing.to_warn() } else { showing.to_ping() };
    let (message, venue) = (public_board(service, showing).await?.pinging(pings), &showing.saved.place.venue);
    let nonce = Nonce(showing.nonce(&message.pings));
    Ok(send(courier, venue, &message, |message| Effect::Post(venue.channel, message, nonce)).await)
}

/// Tells the service what became of a board. A refusal for good means that the channel is `closed`.
async fn report(
    service: &Service,
    showing: Showing,
    delivered: Delivered,
    arrival: Arrival,
    closed: Closed,
) -> Outcome {
    match (delivered, setback(delivered)) {
        (Ok(Some(id)), _) => {
            service.board_delivered(showing.into_receipt(), id, arrival, None).await.map(|()| None)
        }
        (Ok(None), _) => Ok(Some(Setback::Passing)),
        (Err(_), None) => service.channel_closed(showing, closed).await.map(|()| None),
        (Err(_), setback) => Ok(setback),
    }
}

/// Takes the buttons off a challenge's message. Where they have to stay, pressing one says what happened.
async fn tell_challenge(service: &Service, courier: &dyn Courier, notice: &Notice) -> Outcome {
    let (venue, message) = notice.message();
    if let Some(id) = message.filter(|_| venue.has_bot) {
        let lang = notice_language(service, notice).await?;
        let edited = courier.deliver(Effect::Edit(venue.channel, id, &challenge::notice(lang, notice))).await;
        if let Some(setback) = setback(edited) {
            return Ok(Some(setback));
        }
    }
    service.notice_delivered(notice).await.map(|()| None)
}
