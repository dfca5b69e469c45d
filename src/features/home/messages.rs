//! The home screen, its page of further buttons, and the list of commands.

use crate::app::Press;
use crate::base::{Button, Language, Message, Request, Style, markdown};
use crate::features::honours::Ranking;
use crate::features::play::{self, SavedGame};
use crate::rules::RuleSet;

/// Their buttons and one for the rest fill a row.
const MOST_GAMES: usize = 4;

#[derive(Debug)]
pub struct Home {
    /// The reader's running games, those that wait for them first.
    pub games: Vec<SavedGame>,
    pub has_done_the_daily: bool,
    /// The lines about a tournament that is open or running, if there is one.
    pub tournament: Vec<String>,
    /// The server's running game against the computer.
    pub crowd: Option<SavedGame>,
    pub rules: RuleSet,
    pub links: Vec<String>,
}

pub fn home(lang: Language, home: &Home, reader: &Request) -> Message {
    let grey = |label: &str, press| Button::grey(say!(lang, label), press);
    let (shown, others) = home.games.split_at(home.games.len().min(MOST_GAMES));
    let mut lines = vec![say!(lang, "home")];
    lines.extend((!shown.is_empty()).then(|| say!(lang, "your-games")));
    lines.extend(shown.iter().filter_map(|saved| play::game_row(lang, saved, reader.user.id)));
    lines.extend((!others.is_empty()).then(|| say!(lang, "and-more", count = others.len())));
    lines.push(say!(lang, if home.has_done_the_daily { "home.daily-done" } else { "home.daily" }));
    lines.extend_from_slice(&home.tournament);
    lines.extend(
        home.crowd
            .as_ref()
            .map(|saved| say!(lang, "home.crowd", channel = markdown::channel(saved.place.venue.channel))),
    );
    lines.push(markdown::small(&say!(lang, "home.data")));
    lines.extend((!home.links.is_empty()).then(|| markdown::small(&home.links.join(" · "))));

    let games = shown.iter().map(|saved| play::game_button(lang, saved));
    let ways_in = [
        reader
            .server()
            .is_ok()
            .then(|| Button::new(Style::Green, say!(lang, "button.quick-game"), Press::Quick)),
        Some(grey("button.play", Press::Play)),
        Some(grey("button.daily", Press::Daily)),
        (!home.tournament.is_empty()).then(|| grey("button.tournament", Press::Tournament)),
        home.crowd.as_ref().map(|saved| grey("button.vote", Press::Show(saved.into()))),
    ];
    Message::lines(lines)
        .row(games.chain((!others.is_empty()).then(|| grey("button.all-games", Press::Games))))
        .row(ways_in.into_iter().flatten())
        .row([
            grey("button.learn", Press::Learn(home.rules)),
            grey("button.more", Press::More),
            grey("button.commands", Press::Commands),
        ])
}

pub fn more(lang: Language, rules: RuleSet, reader: &Request) -> Message {
    let grey = |(label, press): (&str, Press)| Button::grey(say!(lang, label), press);
    let user = reader.user.id;
    let in_a_server = [
        ("button.lobby", Press::Lobby(1)),
        ("button.leaderboard", Press::Leaderboard(Ranking::Rating, 1, user, None)),
        ("button.tournament", Press::Tournament),
    ];
    let set_up = reader.managed_server().is_ok().then_some(("button.set-up", Press::SetUp));
    Message::text(say!(lang, "home.more"))
        .row([("button.rules", Press::Rules(rules)), ("button.practice", Press::Practice(None))].map(grey))
        .row(
            [
                ("button.profile", Press::Profile),
                ("button.medals", Press::MedalGuide(1)),
                ("button.history", Press::History(user, 1, None)),
            ]
            .map(grey),
        )
        .row(in_a_server.into_iter().filter(|_| reader.server().is_ok()).map(grey))
        .row(
            [("button.settings", Press::Settings)]
                .into_iter()
                .chain(set_up)
                .chain([("button.home", Press::Home)])
                .map(grey),
        )
}

pub fn commands(lang: Language) -> Message {
    Message::text(say!(lang, "help")).row([Button::grey(say!(lang, "button.home"), Press::Home)])
}
