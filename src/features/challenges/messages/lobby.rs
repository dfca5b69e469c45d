//! Who is waiting for a game, and what is being played.

use super::{challenge, lists, names};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Button, Message, Style};
use crate::chat::press::{OnGame, Press};
use crate::domain::{ALERT_EVERY, Challenge, SavedGame, Visitor};
use crate::game::HOUR;
use crate::service::Lobby;

pub(crate) fn page(lang: Language, lobby: &Lobby, reader: Visitor<'_>) -> Message {
    let channel = markdown::channel(reader.channels()[1]);
    let mut lines =
        vec![say!(lang, "lobby", channel = channel, page = lobby.page.number, pages = lobby.page.of)];
    lines.extend(
        (lobby.page.number == 1 && lobby.challenges.is_empty()).then(|| say!(lang, "lobby.nobody-waiting")),
    );
    let mut buttons = Vec::new();
    for (number, open) in (1..).zip(&lobby.challenges) {
        let player = names::seat(lang, &open.challenger);
        lines.push(say!(lang, "lobby.waiting", number = number, player = player, terms = terms(lang, open)));
        buttons.push(if open.is_by(reader.user.id) {
            Button::new(
                Style::Red,
                format!("{} {number}", say!(lang, "button.cancel")),
                Press::Cancel(open.key),
            )
        } else {
            Button::new(
                Style::Green,
                format!("{} {number}", say!(lang, "button.accept")),
                Press::TakeUp(open.key),
            )
        });
    }
    lines.extend(lobby.games.iter().map(|saved| game(lang, saved)));
    buttons.extend(lobby.games.iter().map(|saved| {
        Button::grey(
            say!(lang, "button.watch", game = saved.number.to_string()),
            Press::Show(OnGame::of(saved)),
        )
    }));
    let on = yes_no(lobby.is_alerted);
    lines.push(markdown::small(&say!(lang, "lobby.note", on = on, hours = ALERT_EVERY / HOUR)));
    let own = [
        Button::new(Style::Green, say!(lang, "button.quick-game"), Press::Quick),
        Button::grey(say!(lang, "button.alert", on = on), Press::Alert(!lobby.is_alerted)),
    ];
    Message::lines(lines).row(buttons).row(own).row(lists::paging(lang, lobby.page, Press::Lobby))
}

/// In place of a second challenge for the same game.
pub(crate) fn alike(lang: Language, open: &Challenge) -> Message {
    let player = names::seat(lang, &open.challenger);
    Message::lines([say!(lang, "lobby.alike", player = player), terms(lang, open)]).row([
        Button::new(Style::Green, say!(lang, "button.accept"), Press::TakeUp(open.key)),
        Button::grey(say!(lang, "button.post-anyway"), Press::Alike(open.key)),
    ])
}

fn terms(lang: Language, open: &Challenge) -> String {
    let proposal = &open.proposal;
    challenge::conditions(
        lang,
        proposal.terms,
        open.venue.can_post.then_some(proposal.clock),
        proposal.stakes(0),
    )
}

fn game(lang: Language, saved: &SavedGame) -> String {
    say!(
        lang,
        "lobby.playing",
        game = saved.number.to_string(),
        x = names::seat(lang, &saved.seats.x),
        o = names::seat(lang, &saved.seats.o),
        channel = markdown::channel(saved.place.venue.channel)
    )
}
