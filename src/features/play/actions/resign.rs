//! Giving a game up, or calling it off.

use super::change::Change;
use super::pending_board::PendingBoard;
use super::{find, load, show};
use crate::base::{Call, Context, Message, Result, confirm};
use crate::features::people::{self, Person, Seat};
use crate::features::play::messages::ending;
use crate::features::play::policy::{GivingUp, OnGame, SavedGame};
use crate::features::play::sql;
use crate::game::Ending;
use crate::rules::Side;

impl Change<'_> {
    /// Ends the game against `side`, by resignation or on time.
    pub async fn give_up(&mut self, side: Side, by: Ending) -> Result<GivingUp> {
        let meaning = meaning_of_giving_up(self.cx, &self.saved, side).await?;
        match meaning {
            GivingUp::Loss | GivingUp::Forfeit => self.saved.game.forfeit(side, by),
            GivingUp::Walkout | GivingUp::PutAway => self.saved.game.call_off(),
        }
        self.walkout = self.saved.seats[side].player().filter(|_| meaning == GivingUp::Walkout);
        self.saved.next_revision((by == Ending::Resignation).then_some(side), self.now);
        Ok(meaning)
    }
}

async fn meaning_of_giving_up(cx: &Context, saved: &SavedGame, side: Side) -> Result<GivingUp> {
    Ok(saved
        .giving_up(sql::count_walkouts(&mut *cx.read().await?, saved.seats[side].player(), cx.now()).await?))
}

pub async fn ask_to_resign(call: &Call<'_>, saved: &SavedGame) -> Result {
    call.whisper(question_for(call, saved).await?).await
}

async fn question_for(call: &Call<'_>, saved: &SavedGame) -> Result<Message> {
    let side = saved.running_side(call.user())?;
    Ok(ending::resign_question(call.lang, saved, side, meaning_of_giving_up(call.cx, saved, side).await?))
}

/// `forfeits` is true if the question told the player that they would lose, even though the game has barely
/// begun.
pub async fn resign(call: &Call<'_>, game: OnGame, forfeits: bool) -> Result {
    let resigned = async {
        let (mut change, side) = Change::begin_for_player(call, game.key, None).await?;
        change.saved.running_side(call.user())?;
        confirm::require_unchanged(game.revision, change.saved.revision)?;
        confirm::require_unchanged(
            forfeits,
            change.give_up(side, Ending::Resignation).await? == GivingUp::Forfeit,
        )?;
        super::moves::commit_play(change).await
    };
    let question = async { question_for(call, &find::game_of(call, game).await?).await };
    let Some(pending) = confirm::or_ask_again(call, resigned.await, "ask-again", Box::pin(question)).await?
    else {
        return Ok(());
    };
    conclude(call, pending).await
}

/// Offers to call the game off or, if the opponent has already offered, accepts their offer.
pub async fn offer_to_call_off(call: &Call<'_>, game: OnGame) -> Result {
    let (mut change, side) = Change::begin_for_player(call, game.key, None).await?;
    let saved = &mut change.saved;
    saved.active_side(call.request)?;
    match saved.call_off_by {
        _ if !saved.may_be_called_off() => return Err(refusal!("no-offer").into()),
        Some(by) if by == side => {}
        Some(_) => {
            saved.game.call_off();
            saved.next_revision(Some(side), change.now);
        }
        None => {
            saved.call_off_by = Some(side);
            saved.owe_board(change.now);
        }
    }
    conclude(call, change.commit_and_lease_board().await?).await
}

/// Accepts the opponent's offer to call the game off, from its button on the board.
pub async fn call_off(call: &Call<'_>, game: OnGame) -> Result {
    let (mut change, side) = Change::begin_for_player(call, game.key, Some(game.revision)).await?;
    let saved = &mut change.saved;
    let was_outdated = game.revision != saved.revision;
    if !was_outdated {
        saved.active_side(call.request)?;
        if saved.call_off_by.ok_or_else(|| refusal!("no-offer"))? == side {
            return Err(people::refusal_naming("own-offer", &saved.seats[side.other()]).into());
        }
        saved.game.call_off();
        saved.next_revision(Some(side), change.now);
    }
    super::moves::show_outcome(call, change.commit_and_lease_board().await?, was_outdated).await
}

/// Withdraws the user's offer to call the game off, or declines the opponent's.
pub async fn keep_playing(call: &Call<'_>, game: OnGame) -> Result {
    let (mut change, _) = Change::begin_for_player(call, game.key, Some(game.revision)).await?;
    change.saved.active_side(call.request)?;
    if change.saved.call_off_by.take().is_some() {
        change.saved.owe_board(change.now);
    }
    show::position(call, change.commit_and_lease_board().await?).await
}

/// Closes the private question, and tells the opponent with a new board.
async fn conclude(call: &Call<'_>, pending: PendingBoard) -> Result {
    let key = if pending.saved.ended.is_some() { "game-ended" } else { "offer-made" };
    call.update_or_whisper(Message::text(say!(call.lang, key, game = pending.saved.number.to_string())))
        .await
        .ok();
    show::new_board(call, pending, None).await
}

/// Resigns `games` for a person who is being erased, and voids any running game of theirs that cannot be
/// read. The final boards are not sent while the returned values are held, so that they can go out after the
/// name is gone.
pub async fn resign_for_erasure(
    cx: &Context,
    person: &Person,
    games: &[SavedGame],
) -> Result<Vec<PendingBoard>> {
    let mut resigned = Vec::new();
    for saved in games {
        let mut change = Change::begin(cx, saved.key).await?;
        let Ok(side) = change.saved.running_side(person.id) else { continue };
        change.give_up(side, Ending::Resignation).await?;
        // A solo game is about to be deleted, so its board is deleted too.
        if let Some(board) = change.saved.place.board.filter(|_| saved.is_solo()) {
            change.saved.place.discard(saved.place.venue.channel, board);
        }
        let mut pending = change.commit_and_lease_board().await?;
        pending.saved.seats[side] = Seat::Former;
        resigned.push(pending);
    }
    let left = sql::running_games_of(&mut *cx.read().await?, person.key).await?;
    for game in left.into_iter().filter_map(Result::err) {
        load::void_unreadable(cx, &game).await?;
    }
    Ok(resigned)
}
