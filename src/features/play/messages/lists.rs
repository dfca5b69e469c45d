//! Lists of games, and the buttons that turn a list's pages.

use super::names;
use crate::chat::language::Language;
use crate::chat::markdown;
use crate::chat::message::{Button, Message};
use crate::chat::press::{OnGame, Press};
use crate::domain::{MOST_OPEN_GAMES, Page, SavedGame, Seat, UserId};
use crate::service::History;

/// The text `key`, then `reader`'s running games, with a button for each.
pub(crate) fn running(lang: Language, key: &str, games: &[SavedGame], reader: UserId) -> Message {
    // Tournaments can take someone past the limit, and a message has no room for more buttons.
    let games = &games[..games.len().min(MOST_OPEN_GAMES as usize)];
    // Mentions, whose length is fixed, so that all 25 fit.
    let lines = games.iter().filter_map(|saved| {
        let opponent = names::seat(lang, &saved.seats[saved.side_of(reader)?.other()]);
        let key = match (saved.is_together(), saved.is_waiting_for(reader)) {
            (true, _) => "game-row.together",
            (false, true) => "game-row.your-turn",
            (false, false) => "game-row.their-turn",
        };
        Some(say!(lang, key, game = saved.number.to_string(), opponent = opponent))
    });
    Message::lines([say!(lang, key)].into_iter().chain(lines))
        .row(games.iter().map(|saved| show(lang, saved)))
}

pub(crate) fn history(lang: Language, of: UserId, found: &History) -> Message {
    let title = say!(
        lang,
        "history-title",
        player = markdown::mention(of),
        page = found.page.number,
        pages = found.page.of
    );
    let lines = found.games.iter().filter_map(|saved| {
        let side = saved.side_of(of)?;
        let key = match saved.winner() {
            _ if saved.is_together() => "game-row.together",
            Some(winner) if winner == side => "game-row.won",
            Some(_) => "game-row.lost",
            None => "game-row.void",
        };
        // Stored names, since an old opponent may have left the server.
        let opponent = match &saved.seats[side.other()] {
            Seat::Person(person) => markdown::escape(person.name_in(saved.place.venue.server)),
            other => names::seat(lang, other),
        };
        let row = say!(lang, key, game = saved.number.to_string(), opponent = opponent);
        Some(format!(
            "{row} · {} · {}",
            names::rules(lang, saved.game.terms().rules()),
            markdown::date(saved.ended?)
        ))
    });
    let unreadable =
        found.unreadable.iter().map(|game| say!(lang, "game-row.unreadable", game = game.to_string()));
    Message::lines(
        [title]
            .into_iter()
            .chain(lines)
            .chain(unreadable)
            .chain([markdown::small(&say!(lang, "history-note"))]),
    )
    .row(found.games.iter().map(|saved| show(lang, saved)))
    .row(paging(lang, found.page, |page| Press::History(of, page)))
}

/// Previous and Next, if there is more than one page.
pub(crate) fn paging(
    lang: Language,
    Page { number: page, of: pages }: Page,
    to_page: impl Fn(i64) -> Press,
) -> Vec<Button> {
    if pages == 1 {
        return Vec::new();
    }
    vec![
        Button::grey(say!(lang, "button.previous-page"), to_page(i64::from(page) - 1)).enabled_if(page > 1),
        Button::grey(say!(lang, "button.next-page"), to_page(i64::from(page) + 1)).enabled_if(page < pages),
    ]
}

fn show(lang: Language, saved: &SavedGame) -> Button {
    Button::grey(say!(lang, "button.game", game = saved.number.to_string()), Press::Show(OnGame::of(saved)))
}
