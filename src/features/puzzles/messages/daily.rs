//! The pages of the daily, and its result for the channel.

use super::{medals, names, puzzle};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Button, Message, Style};
use crate::chat::press::Press;
use crate::domain::{Daily, Mark, Run, UserId};
use crate::engine::IN_A_SET;
use crate::service::DailyPage;

/// The next puzzle, or the end.
pub(crate) fn onward(lang: Language, page: &DailyPage) -> Message {
    let (run, index) = (&page.run, page.run.answers.len());
    let Some(next) = run.puzzles.get(index) else { return end(lang, page) };
    let mut above = vec![heading(lang, run, index)];
    let is_late = page.now >= run.daily.ends();
    above.extend(is_late.then(|| markdown::small(&say!(lang, "daily.late"))));
    above.extend((index == 0).then(|| markdown::small(&say!(lang, "daily.intro"))));
    let press = |from| Press::DailyAnswer(run.daily, index as u8, from);
    puzzle::question(lang, next.choice, next.pieces, above, press)
        .row(is_late.then(|| today(lang, Style::Grey, page)))
}

/// What became of puzzle `index`, which has been answered.
pub(crate) fn answer(
    lang: Language,
    page: &DailyPage,
    index: usize,
    reader: UserId,
    is_first_try: bool,
) -> Message {
    let run = &page.run;
    let mut above = vec![heading(lang, run, index)];
    above.extend((!is_first_try).then(|| markdown::small(&say!(lang, "puzzle.one-try"))));
    let earned = medals::announcements(lang, reader, &page.medals);
    puzzle::answer(lang, &run.puzzles[index], run.answers[index], above, earned)
        .row(puzzle::next(lang, Press::DailyNext(run.daily)))
}

/// It says how each puzzle went, and nothing of any position or move.
pub(crate) fn shared(lang: Language, page: &DailyPage, player: UserId) -> Message {
    let title =
        say!(lang, "daily.shared", player = markdown::mention(player), title = title(lang, page.run.daily));
    Message::lines([title].into_iter().chain(result(lang, page))).row([play(lang)])
}

pub(crate) fn play(lang: Language) -> Button {
    Button::new(Style::Green, say!(lang, "button.play-daily"), Press::Daily)
}

fn end(lang: Language, page: &DailyPage) -> Message {
    let (daily, is_todays) = (page.run.daily, page.now < page.run.daily.ends());
    let has_missed = page.run.marks().any(|mark| mark != Mark::Solved);
    let lines = [say!(lang, "daily.finished", title = title(lang, daily))]
        .into_iter()
        .chain(result(lang, page))
        .chain(is_todays.then(|| say!(lang, "daily.next", time = markdown::relative(daily.ends()))))
        .chain(
            (!lang.is_spoken())
                .then(|| markdown::small(&say!(lang, "daily.key", missed = yes_no(has_missed)))),
        );
    let buttons = [
        Button::grey(say!(lang, "button.share"), Press::DailyShare(daily)),
        Button::grey(say!(lang, "button.practice"), Press::Practice(None)),
    ];
    Message::lines(lines)
        .row((!is_todays).then(|| today(lang, Style::Green, page)).into_iter().chain(buttons))
}

fn result(lang: Language, page: &DailyPage) -> [String; 2] {
    let solved = page.run.score().unwrap_or_default();
    [
        say!(lang, "daily.score", squares = squares(lang, &page.run), solved = solved, of = IN_A_SET),
        say!(lang, "daily.streak", days = page.streak),
    ]
}

fn heading(lang: Language, run: &Run, index: usize) -> String {
    let (title, squares) = (title(lang, run.daily), squares(lang, run));
    say!(lang, "daily.heading", number = index + 1, of = IN_A_SET, title = title, squares = squares)
}

/// The date is UTC's, since a reader's own would differ from their friend's.
fn title(lang: Language, daily: Daily) -> String {
    format!("{} · {}", daily.begins().date(), names::rules(lang, daily.rules))
}

fn squares(lang: Language, run: &Run) -> String {
    if lang.is_spoken() {
        let words = run.marks().map(|mark| match mark {
            Mark::Solved => say!(lang, "spoken.solved"),
            Mark::Near => say!(lang, "spoken.near"),
            Mark::Missed => say!(lang, "spoken.missed"),
        });
        return words
            .reduce(|all, next| format!("{all}, {next}"))
            .unwrap_or_else(|| say!(lang, "spoken.unanswered"));
    }
    let marked = run.marks().map(|mark| match mark {
        Mark::Solved => '🟩',
        Mark::Near => '🟨',
        Mark::Missed => '🟥',
    });
    marked.chain(std::iter::repeat('⬜')).take(IN_A_SET).collect()
}

fn today(lang: Language, style: Style, page: &DailyPage) -> Button {
    Button::new(
        style,
        say!(lang, "button.todays-daily"),
        Press::DailyNext(Daily::at(page.now, page.run.daily.rules)),
    )
}
