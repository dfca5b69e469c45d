//! Lists of games.

use super::labels;
use crate::app::Press;
use crate::base::{GameNumber, Language, Message, Page, UserId, markdown, names};
use crate::features::people::{self, Seat};
use crate::features::play::policy::{MOST_OPEN_GAMES, SavedGame, Stakes};

/// Lists `reader`'s running games under the text `key`, with a button for each.
pub fn running(lang: Language, key: &str, games: &[SavedGame], reader: UserId) -> Message {
    // Tournaments can take someone past the limit on running games, but a message has no room for more
    // buttons.
    let games = &games[..games.len().min(MOST_OPEN_GAMES as usize)];
    let lines = games.iter().filter_map(|saved| game_row(lang, saved, reader));
    Message::lines([say!(lang, key)].into_iter().chain(lines))
        .row(games.iter().map(|saved| labels::game_button(lang, saved)))
}

/// A running game's line in `reader`'s list. The opponent is named by a mention, whose length is bounded.
pub fn game_row(lang: Language, saved: &SavedGame, reader: UserId) -> Option<String> {
    let opponent = people::mention(lang, &saved.seats[saved.side_of(reader)?.other()]);
    let key = match (saved.is_together(), saved.is_waiting_for(reader)) {
        (true, _) => "game-row.together",
        (false, true) => "game-row.your-turn",
        (false, false) => "game-row.their-turn",
    };
    Some(say!(lang, key, game = saved.number.to_string(), opponent = opponent))
}

/// The one opponent to whom a history is narrowed, and the score against them.
#[derive(Clone, Copy, Debug)]
pub struct Rivalry {
    pub rival: UserId,
    pub wins: u32,
    pub losses: u32,
}

pub fn history(
    lang: Language,
    of: UserId,
    rivalry: Option<Rivalry>,
    page: Page,
    games: &[SavedGame],
    unreadable: &[GameNumber],
) -> Message {
    let title =
        say!(lang, "history-title", player = markdown::mention(of), page = page.number, pages = page.of);
    let score = rivalry.map(|it| {
        say!(lang, "history-rival", rival = markdown::mention(it.rival), wins = it.wins, losses = it.losses)
    });
    let lines = games.iter().filter_map(|saved| {
        let side = saved.side_of(of)?;
        let key = match saved.winner() {
            _ if saved.is_together() => "game-row.together",
            _ if saved.stakes == Stakes::Practice => "game-row.practice",
            _ if saved.stakes == Stakes::Exposed => "game-row.void",
            Some(winner) if winner == side => "game-row.won",
            Some(_) => "game-row.lost",
            None => "game-row.void",
        };
        // Opponents are named by their stored names, since they may have left the server.
        let opponent = match &saved.seats[side.other()] {
            Seat::Person(person) => markdown::escape(person.name_in(saved.place.venue.server)),
            other => people::mention(lang, other),
        };
        let row = say!(lang, key, game = saved.number.to_string(), opponent = opponent);
        Some(format!(
            "{row} · {} · {}",
            names::rules(lang, saved.game.terms().rules()),
            markdown::date(saved.ended?)
        ))
    });
    let unreadable = unreadable.iter().map(|game| say!(lang, "game-row.unreadable", game = game.to_string()));
    Message::lines(
        [title]
            .into_iter()
            .chain(score)
            .chain(lines)
            .chain(unreadable)
            .chain([markdown::small(&say!(lang, "history-note"))]),
    )
    .row(games.iter().map(|saved| labels::game_button(lang, saved)))
    .row(page.buttons(lang, |page| Press::History(of, page, rivalry.map(|it| it.rival))))
}
