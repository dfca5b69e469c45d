//! Who is waiting for a game, and what is being played.

use crate::app::Press;
use crate::base::{Button, Language, Message, Page, Request, Style, markdown, yes_no};
use crate::features::challenges::policy::{ALERT_EVERY, Challenge};
use crate::features::people;
use crate::features::play::{self, SavedGame};
use crate::game::HOUR;

/// One page of the open challenges and running games in the reader's channel.
#[derive(Debug)]
pub struct Lobby {
    pub page: Page,
    pub challenges: Vec<Challenge>,
    pub games: Vec<SavedGame>,
    pub is_alerted: bool,
}

pub fn page(lang: Language, lobby: &Lobby, reader: &Request) -> Message {
    let channel = markdown::channel(reader.channels()[1]);
    let mut lines =
        vec![say!(lang, "lobby", channel = channel, page = lobby.page.number, pages = lobby.page.of)];
    lines.extend(
        (lobby.page.number == 1 && lobby.challenges.is_empty()).then(|| say!(lang, "lobby.nobody-waiting")),
    );
    let mut buttons = Vec::new();
    for (number, open) in (1..).zip(&lobby.challenges) {
        let player = people::mention(lang, &open.challenger);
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
        Button::grey(say!(lang, "button.watch", game = saved.number.to_string()), Press::Show(saved.into()))
    }));
    let on = yes_no(lobby.is_alerted);
    lines.push(markdown::small(&say!(lang, "lobby.note", on = on, hours = ALERT_EVERY / HOUR)));
    let own = [
        Button::new(Style::Green, say!(lang, "button.quick-game"), Press::Quick),
        alert_button(lang, lobby.is_alerted),
    ];
    Message::lines(lines).row(buttons).row(own).row(lobby.page.buttons(lang, Press::Lobby))
}

/// The button that turns the reader's alerts on, or off if they are on.
pub fn alert_button(lang: Language, is_alerted: bool) -> Button {
    Button::grey(say!(lang, "button.alert", on = yes_no(is_alerted)), Press::Alert(!is_alerted))
}

/// Offers the user an `open` challenge that matches theirs, instead of posting a second one.
pub fn alike(lang: Language, open: &Challenge) -> Message {
    let player = people::mention(lang, &open.challenger);
    Message::lines([say!(lang, "lobby.alike", player = player), terms(lang, open)]).row([
        Button::new(Style::Green, say!(lang, "button.accept"), Press::TakeUp(open.key)),
        Button::grey(say!(lang, "button.post-anyway"), Press::Alike(open.key)),
    ])
}

/// Tells someone where the game that they have just accepted is played.
pub fn begun(lang: Language, saved: &SavedGame) -> Message {
    let text = say!(
        lang,
        "quick.begun",
        game = saved.number.to_string(),
        opponent = people::mention(lang, &saved.seats[saved.game.challenger()]),
        channel = markdown::channel(saved.place.venue.channel)
    );
    Message::lines([text, play::seal_line(lang, &saved.game.commitment())])
        .row([play::game_button(lang, saved)])
}

fn terms(lang: Language, open: &Challenge) -> String {
    let proposal = &open.proposal;
    let conditions = play::conditions_line(
        lang,
        proposal.terms,
        open.venue.can_post.then_some(proposal.clock),
        proposal.stakes(0),
    );
    lang.set_apart(
        [conditions]
            .into_iter()
            .chain(proposal.first_to.map(|wins| say!(lang, "challenge-match.brief", first_to = wins))),
    )
}

fn game(lang: Language, saved: &SavedGame) -> String {
    say!(
        lang,
        "lobby.playing",
        game = saved.number.to_string(),
        x = people::mention(lang, &saved.seats.x),
        o = people::mention(lang, &saved.seats.o),
        channel = markdown::channel(saved.place.venue.channel)
    )
}
