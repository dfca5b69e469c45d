//! `/senet forget`, and the jobs that delete erased and expired data.

use crate::app::{self, Event, Job, Press};
use crate::base::{
    Attachment, Button, Call, Context, Message, PlayerKey, Result, ServerId, Style, Transaction, UserId,
    confirm, jobs, memberships,
};
use crate::features::people::{self, Person};
use crate::features::play::{self, PendingBoard, SavedGame};
use crate::game::MINUTE;

const SWEEP_EVERY: i64 = 10 * MINUTE;

pub async fn ask_to_forget(call: &Call<'_>) -> Result {
    call.whisper(question(call).await?).await
}

/// Handles No to the question about erasing. The message keeps the file with the user's data.
pub async fn keep_data(call: &Call<'_>) -> Result {
    let attachment = question(call).await?.attachment;
    call.update_or_whisper(Message { attachment, ..Message::text(say!(call.lang, "nothing-changed")) }).await
}

/// `agreed` is the checksum of the running games that the question said would be resigned.
pub async fn forget(call: &Call<'_>, agreed: u64) -> Result {
    let erased = erase(call.cx, call.user(), agreed).await;
    let Some(resigned) = confirm::or_ask_again(call, erased, "forget-again", question(call)).await? else {
        return Ok(());
    };
    call.update_or_whisper(Message::text(say!(call.lang, "forget-done"))).await.ok();
    // Where the bot cannot post, an answer is the only way to tell the opponent.
    for pending in
        resigned.into_iter().filter(|pending| !pending.saved.is_solo() && !pending.saved.is_reachable())
    {
        play::new_board(call, pending, None).await?;
    }
    Ok(())
}

/// Builds the question about erasing, with a file of all that is stored about the user.
async fn question(call: &Call<'_>) -> Result<Message> {
    let (lang, person) = (call.lang, known_person(call.cx, call.user()).await?);
    let (running, data) =
        (play::running_games(call.cx, person.id).await?, app::export(call.cx, &person).await?);
    let file =
        Attachment::file(lang, "senet-my-data.json".into(), say!(lang, "forget-file"), format!("{data}\n"));
    let erase = Button::new(Style::Red, say!(lang, "button.forget"), Press::Forget(Some(checksum(&running))));
    let keep = Button::grey(say!(lang, "button.keep-data"), Press::KeepData);
    Ok(Message::text(say!(lang, "forget-question", running = running.len())).with(file).row([erase, keep]))
}

async fn known_person(cx: &Context, user: UserId) -> Result<Person> {
    Ok(people::find(cx, user).await?.ok_or_else(|| refusal!("forget-nothing"))?)
}

/// Identifies a set of games in a button's id. Keys are random, so two sets are very unlikely to collide. The
/// empty set gives 0.
fn checksum(games: &[SavedGame]) -> u64 {
    games.iter().fold(0, |sum, saved| sum ^ saved.key.get())
}

/// Resigns the user's games and erases the user. Returns the final boards of those games.
async fn erase(cx: &Context, user: UserId, agreed: u64) -> Result<Vec<PendingBoard>> {
    let person = known_person(cx, user).await?;
    confirm::require_unchanged(agreed, checksum(&play::running_games(cx, user).await?))?;
    // The user's challenges are closed first, so that none can be accepted while their games are being
    // resigned.
    let mut db = cx.write().await?;
    app::raise(cx, &mut db, Event::Leaving(person.key)).await?;
    db.commit().await?;
    let running = play::running_games(cx, user).await?;
    confirm::require_unchanged(agreed, checksum(&running))?;
    let resigned = play::resign_for_erasure(cx, &person, &running).await?;

    let mut db = cx.write().await?;
    // The user may have begun another game, or made another challenge, since the first transaction.
    confirm::require_unchanged(0, play::count_running_games(&mut db, person.key).await?)?;
    app::raise(cx, &mut db, Event::Leaving(person.key)).await?;
    people::erase(cx, &mut db, &person).await?;
    purge_in(cx, db, person.key).await?;
    cx.leases.wake_runner();
    Ok(resigned)
}

/// Erases again whoever a backup has brought back.
pub async fn repeat_erasures(cx: &Context) -> Result {
    for person in people::returned_from_erasure(cx).await? {
        erase(cx, person.id, checksum(&play::running_games(cx, person.id).await?)).await?;
    }
    Ok(())
}

/// Takes the next step in deleting an erased player's past.
pub async fn purge(cx: &Context, player: PlayerKey) -> Result {
    purge_in(cx, cx.write().await?, player).await
}

async fn purge_in(cx: &Context, mut db: Transaction, player: PlayerKey) -> Result {
    jobs::remove(&mut db, Job::Purge(player)).await?;
    app::raise(cx, &mut db, Event::Purge(player)).await?;
    people::forget_if_unused(&mut db, player).await?;
    db.commit().await?;
    Ok(cx.database.empty_wal().await?)
}

/// Takes the next step in deleting the data of a server that is gone. The job stays due until the last.
pub async fn forget_server(cx: &Context, server: ServerId) -> Result {
    if memberships::gone(&mut *cx.read().await?).await?.contains(&server) {
        play::call_off_games_in(cx, server).await?;
    }
    let mut db = cx.write().await?;
    // The server may have invited the bot back at the last moment.
    if memberships::gone(&mut db).await?.contains(&server) {
        if play::detach_games_from(cx, &mut db, server).await? {
            return Ok(db.commit().await?);
        }
        app::raise(cx, &mut db, Event::ServerGone(server)).await?;
        memberships::delete(&mut db, server).await?;
        tracing::info!("deleting the data of server {server}, which removed the bot 30 days ago");
    }
    jobs::remove(&mut db, Job::ForgetServer(server)).await?;
    db.commit().await?;
    Ok(cx.database.empty_wal().await?)
}

pub async fn sweep(cx: &Context) -> Result {
    let (mut db, now) = (cx.write().await?, cx.now());
    app::raise(cx, &mut db, Event::Sweep).await?;
    people::release_keys(&mut db).await?;
    for server in memberships::gone(&mut db).await? {
        jobs::schedule(&mut db, Job::ForgetServer(server), now).await?;
    }
    jobs::schedule(&mut db, Job::Sweep, now + SWEEP_EVERY).await?;
    db.commit().await?;
    // This also removes the last traces of any challenges and jobs that have outlived an erasure.
    Ok(cx.database.empty_wal().await?)
}
