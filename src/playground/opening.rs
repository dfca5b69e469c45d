//! Prepares what the page first shows: whatever an earlier run left unfinished, or a game if there was no earlier run.

use super::cast::MEMBERS;
use super::channels::GENERAL;
use super::room::BotThread;
use super::server::{Actor, SERVER, Server, locale};
use super::{buttons, typing};
use crate::app::Invite;
use crate::base::{Input, Language, MessageId, Venue};
use crate::features::play::{Change, SavedGame};
use crate::features::{challenges, people, play};

/// A short and gentle game, in which hints are allowed.
const FIRST_GAME: &str = "/senet play level:novice rules:pharaohs pieces:3";

/// Sets the server's language, and rebuilds the messages of open challenges and running games in it.
pub(super) async fn restore(server: &mut Server, lang: Language) -> anyhow::Result<()> {
    server.language = lang;
    for member in MEMBERS {
        for mut open in server.open_challenges(member).await? {
            let (Some(id), Some(challenger), true) =
                (open.message, open.challenger.player(), open.is_by(member.id))
            else {
                continue;
            };
            open.venue.locale = locale(lang).into();
            let channel = open.venue.channel;
            server.channels.restore(channel);
            server.room.restore(
                channel,
                id,
                challenges::open_message(&server.app.cx, open, challenger).await?,
            );
        }
        for saved in play::running_games(&server.app.cx, member.id).await? {
            restore_game(server, &saved).await?;
        }
    }
    Ok(())
}

async fn restore_game(server: &mut Server, saved: &SavedGame) -> anyhow::Result<()> {
    let (cx, lang) = (&server.app.cx, server.language);
    // This stores the new locale in the game, so that its later boards use it too.
    let mut change = Change::begin(cx, saved.key).await?;
    let venue = Venue { locale: locale(lang).into(), ..saved.place.venue.clone() };
    change.saved.note_permissions(&venue, change.now);
    let saved = change.commit().await?;
    if let Some(parent) = saved.place.parent() {
        server.room.open_thread(BotThread {
            id: venue.channel,
            parent,
            name: play::thread_name(lang, &saved),
        });
    }
    let seal = (
        saved.sealed_in,
        MessageId::new(saved.game.salt()),
        challenges::accepted(saved.public_language(), &saved),
    );
    let board = play::public_board(cx, &saved).await?;
    for (channel, id, message) in
        saved.place.board.map(|id| (venue.channel, id, board)).into_iter().chain([seal])
    {
        server.channels.restore(channel);
        server.room.restore(channel, id, message);
    }
    Ok(())
}

pub(super) async fn is_untouched(server: &Server) -> anyhow::Result<bool> {
    Ok(people::count_people(&mut *server.app.cx.read().await?).await? == 0)
}

/// Starts a game for the user, so that their first press is a move.
pub(super) async fn start_first_game(server: &Server, actor: Actor) -> anyhow::Result<()> {
    let command = typing::parse(actor.lang, FIRST_GAME).map_err(anyhow::Error::msg)?;
    for invitation in server.send(actor, Input::Command(command)).await {
        server.press(actor, invitation, |button| buttons::verb(button) == "accept").await;
    }
    Ok(())
}

/// Has the bot say hello, in another channel than the first game's.
pub(super) async fn invite_the_bot(server: &Server) -> anyhow::Result<()> {
    let (cx, locale) = (&server.app.cx, locale(server.language).into());
    server.app.welcome(&Invite { server: SERVER, joined_at: cx.now(), channel: GENERAL, locale }).await
}
