//! Plays for the members on autoplay, by pressing the buttons that they would press.

use tokio::task::spawn_blocking;

use super::buttons;
use super::cast::{MEMBERS, Member};
use super::server::{Actor, Server};
use crate::base::{Button, ChannelId, MessageId};
use crate::engine::{self, Level};
use crate::features::play::{self, SavedGame};
use crate::game::Phase;

const LEVEL: Level = Level::Scribe;

/// Each member on autoplay joins tournaments, accepts the challenges that name them, and plays one turn of
/// each game.
pub(super) async fn play_a_round(server: &Server) -> anyhow::Result<()> {
    let is_played =
        |member: &Member| server.autoplay.contains(&member.id) && server.current_member != Some(*member);
    for member in MEMBERS.into_iter().filter(is_played) {
        join_tournaments(server, member).await;
        for challenge in server.open_challenges(member).await? {
            if let Some(message) = challenge.message.filter(|_| !challenge.is_by(member.id)) {
                let accept = |button: &Button| buttons::verb(button) == "accept";
                press(server, member, challenge.venue.channel, message, accept).await;
            }
        }
        for saved in play::running_games(&server.app.cx, member.id).await? {
            play_turn(server, member, saved).await?;
        }
    }
    Ok(())
}

async fn join_tournaments(server: &Server, member: Member) {
    let is_join = |button: &Button| buttons::verb(button) == "join";
    for posted in server.room.messages_with(|button| buttons::verb(button) == "startnow") {
        let Some(join) = posted.message.buttons().find(|button| is_join(button)) else { continue };
        let is_new = server.joined.lock().insert((member.id, join.custom_id.clone()));
        if is_new {
            press(server, member, posted.channel, posted.id, is_join).await;
        }
    }
}

async fn play_turn(server: &Server, member: Member, mut saved: SavedGame) -> anyhow::Result<()> {
    while let Some(board) = saved.place.board.filter(|_| saved.is_waiting_for(member.id)) {
        let chosen = match saved.game.phase() {
            Phase::Choosing(choice) => {
                spawn_blocking(move || engine::choose(LEVEL, choice, &mut rand::rng())).await?
            }
            _ => None,
        };
        let wanted = |button: &Button| match chosen {
            Some(mv) => buttons::house(button) == Some(mv.from),
            None => buttons::verb(button) == "throw",
        };
        press(server, member, saved.place.venue.channel, board, wanted).await;
        let running = play::running_games(&server.app.cx, member.id).await?;
        // If the press moved nothing, the game is left until the next tick.
        match running.into_iter().find(|next| next.key == saved.key && next.revision > saved.revision) {
            Some(next) => saved = next,
            None => break,
        }
    }
    Ok(())
}

async fn press(
    server: &Server,
    member: Member,
    channel: ChannelId,
    message: MessageId,
    wanted: impl Fn(&Button) -> bool,
) {
    for answer in server.press(Actor { member, channel, lang: server.language }, message, wanted).await {
        // The answer is dismissed, since a refusal would come again on every tick and pile up unread.
        server.room.dismiss(answer, member.id);
    }
}
