//! The question before a void, and the log.

use super::policy::{LogEntry, Target};
use crate::app::Press;
use crate::base::{Language, Message, Month, Page, UserId, confirm, markdown, yes_no};
use crate::features::people;
use crate::features::play::{SavedGame, Stakes};
use crate::game::Time;

pub fn void_question(lang: Language, saved: &SavedGame, manager: UserId, now: Time) -> Message {
    let asked = say!(
        lang,
        if saved.ended.is_some() { "void-question.finished" } else { "void-question" },
        game = saved.number.to_string(),
        x = people::mention(lang, &saved.seats.x),
        o = people::mention(lang, &saved.seats.o)
    );
    let tournament = saved.round.as_ref().map(|_| say!(lang, "void-question.tournament"));
    let of_a_match = saved.match_score.map(|_| say!(lang, "void-question.match"));
    let past_month =
        saved.ended.map(Month::of).filter(|&month| month < Month::of(now) && saved.stakes == Stakes::Rated);
    let month = past_month.map(|month| say!(lang, "void-question.month", month = lang.month(month)));
    let note =
        markdown::small(&say!(lang, "void-question.note", own = yes_no(saved.side_of(manager).is_some())));
    let lines = [asked].into_iter().chain(tournament).chain(of_a_match).chain(month).chain([note]);
    confirm::question(lang, lines, "button.void", Press::Void(saved.key, saved.ended.is_some()))
}

pub fn log_page(lang: Language, page: Page, entries: &[LogEntry]) -> Message {
    let lines = [say!(lang, "log", page = page.number, pages = page.of)]
        .into_iter()
        .chain(entries.iter().map(|entry| line(lang, entry)))
        .chain(entries.is_empty().then(|| say!(lang, "log.empty")));
    Message::lines(lines).row(page.buttons(lang, Press::Log))
}

fn line(lang: Language, entry: &LogEntry) -> String {
    let object = match &entry.target {
        Target::Server => String::new(),
        Target::Member(member) => people::mention(lang, member),
        Target::Game(game) => game.to_string(),
        Target::Tournament(name) => markdown::escape(name),
    };
    let deed = say!(lang, format!("log.{}", entry.deed), object = object);
    format!("{} · {} · {deed}", markdown::date_and_time(entry.at), people::mention(lang, &entry.manager))
}
