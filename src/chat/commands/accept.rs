//! Answering a challenge.

use crate::chat::call::Handled;
use crate::chat::show::Notice;
use crate::chat::view::challenge::{self, Fate};
use crate::chat::{Call, Failure, markdown};
use crate::game::{Dice, Game};
use crate::rules::BySide;
use crate::store::{Acceptance, Challenge, Invitee, Key, MOST_OPEN_GAMES, SavedGame, Seat};

/// Accept, or Start against the computer.
pub async fn accept(call: &Call<'_>, key: Key) -> Handled {
    let _turn = call.chat.locks.lock(key).await;
    // The bot died between starting the game and showing it.
    if let Some(mut saved) = call.store.game(key).await?
        && saved.board.is_none()
        && saved.side_of(call.user()).is_some()
    {
        return show_first_board(call, &mut saved).await;
    }
    let mut challenge = open_challenge(call, key).await?;
    let pressed = call
        .pressed()
        .map(|pressed| pressed.message)
        .filter(|_| call.venue().channel == challenge.venue.channel);
    let salt = pressed.filter(|&id| challenge.message.is_none_or(|known| known == id));
    let salt = salt.ok_or_else(|| refusal!(call, "accept-elsewhere"))?;
    let opponent = opponent_seat(call, &challenge).await?;
    challenge.venue.can_post = call.venue().can_post;
    challenge.venue.can_attach = call.venue().can_attach;

    let mut game =
        Game::new(challenge.proposal.terms, Dice { seed: challenge.seed, salt: salt.get() }, call.now);
    let seats = BySide::seen_from(game.challenger(), Seat::Person(challenge.challenger.clone()), opponent);
    call.play_on(&mut game, &seats).await?;
    match call.store.accept(&challenge, game, seats).await? {
        Acceptance::Started(mut saved) => show_first_board(call, &mut saved).await,
        Acceptance::NoLongerOpen => Err(refusal!(call, "challenge-closed")),
        Acceptance::TooManyGames(user) => {
            Err(refusal!(call, "too-many-games", player = markdown::mention(user), most = MOST_OPEN_GAMES))
        }
    }
}

pub async fn decline(call: &Call<'_>, key: Key) -> Handled {
    let _turn = call.chat.locks.lock(key).await;
    let challenge = open_challenge(call, key).await?;
    match challenge.proposal.invitee.person() {
        Some(invited) if invited.id == call.user() => close(call, &challenge, Fate::Declined).await,
        _ if challenge.challenger.id == call.user() => Err(refusal!(call, "decline-own")),
        _ => Err(not_for_you(call, &challenge)),
    }
}

pub async fn cancel(call: &Call<'_>, key: Key) -> Handled {
    let _turn = call.chat.locks.lock(key).await;
    let challenge = open_challenge(call, key).await?;
    if challenge.challenger.id != call.user() {
        return Err(refusal!(call, "cancel-others", player = markdown::mention(challenge.challenger.id)));
    }
    close(call, &challenge, Fate::Cancelled).await
}

async fn open_challenge(call: &Call<'_>, key: Key) -> Handled<Challenge> {
    if let Some(challenge) = call.store.challenge(key).await?.filter(|challenge| challenge.open) {
        return Ok(challenge);
    }
    Err(match call.store.game(key).await? {
        Some(saved) => refusal!(call, "challenge-taken", game = saved.number.to_string()),
        None => refusal!(call, "challenge-closed"),
    })
}

/// Who will face the challenger, if the user may take the challenge up.
async fn opponent_seat(call: &Call<'_>, challenge: &Challenge) -> Handled<Seat> {
    let is_challenger = challenge.challenger.id == call.user();
    match &challenge.proposal.invitee {
        Invitee::Computer(level) if is_challenger => Ok(Seat::Computer(*level)),
        _ if is_challenger => Err(refusal!(call, "accept-own")),
        Invitee::Anyone => Ok(Seat::Person(call.enrol().await?)),
        Invitee::Person(invited) if invited.id == call.user() => Ok(Seat::Person(call.enrol().await?)),
        Invitee::Person(_) | Invitee::Computer(_) => Err(not_for_you(call, challenge)),
    }
}

fn not_for_you(call: &Call<'_>, challenge: &Challenge) -> Failure {
    let meant = challenge.proposal.invitee.person().unwrap_or(&challenge.challenger);
    refusal!(call, "challenge-not-yours", player = markdown::mention(meant.id))
}

async fn show_first_board(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    let lang = call.public_language(&saved.venue).await?;
    call.update(&challenge::accepted(lang, saved)).await.ok();
    let challenger = saved.seats[saved.game.challenger()].user().filter(|&user| user != call.user());
    call.publish(saved, Notice { pings: challenger.into_iter().collect(), warning: false }).await?;
    Ok(())
}

async fn close(call: &Call<'_>, challenge: &Challenge, fate: Fate) -> Handled {
    if !call.store.close_challenge(challenge.key).await? {
        return Err(refusal!(call, "challenge-closed"));
    }
    if call
        .pressed()
        .is_some_and(|pressed| challenge.message.map_or(!pressed.private, |id| id == pressed.message))
    {
        let lang = call.public_language(&challenge.venue).await?;
        call.update(&challenge::closed(lang, challenge, fate)).await.ok();
    } else {
        call.turn_page(challenge::closed(call.lang, challenge, fate)).await;
        call.mark_challenge(challenge, fate).await;
    }
    Ok(())
}
