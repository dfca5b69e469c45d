//! The pages of the daily, and a person's result for the channel.

use crate::app::Press;
use crate::base::{Button, Language, Message, Style, UserId, markdown, names, puzzle, yes_no};
use crate::engine::IN_A_SET;
use crate::features::honours::{self, Medal};
use crate::features::puzzles::policy::{AnswerGrade, Daily, DailyRun, daily_button};
use crate::game::Time;

/// A run, with the other facts that its pages show.
#[derive(Debug)]
pub struct DailyPage {
    pub run: DailyRun,
    /// The player's streak through this run's day. It is 0 until the run is finished.
    pub streak: u32,
    /// The medals that this request has earned.
    pub medals: Vec<&'static Medal>,
    /// The day that it is in the server, and when the next begins.
    pub today: i64,
    pub tomorrow: Time,
}

/// Builds the page of the next puzzle or, after the last one, the result.
pub fn onward(lang: Language, page: &DailyPage) -> Message {
    let (run, index) = (&page.run, page.run.answers.len());
    let Some(next) = run.puzzles.get(index) else { return end(lang, page) };
    let mut above = vec![heading(lang, run, index)];
    let is_late = run.daily.day < page.today;
    above.extend(is_late.then(|| markdown::small(&say!(lang, "daily.late"))));
    above.extend((index == 0).then(|| markdown::small(&say!(lang, "daily.intro"))));
    let press = |from| Press::DailyAnswer(run.daily, index as u8, from);
    puzzle::question(lang, next.choice, next.pieces, above, press)
        .row(is_late.then(|| today(lang, Style::Grey, page)))
}

/// Builds the page that judges the answer to puzzle `index`, which must have been answered.
pub fn answer(lang: Language, page: &DailyPage, index: usize, reader: UserId, is_first_try: bool) -> Message {
    let run = &page.run;
    let mut above = vec![heading(lang, run, index)];
    above.extend((!is_first_try).then(|| markdown::small(&say!(lang, "puzzle.one-try"))));
    let earned = honours::medal_lines(lang, reader, &page.medals);
    puzzle::answer(lang, &run.puzzles[index], run.answers[index], above, earned)
        .row(puzzle::next(lang, Press::DailyNext(run.daily)))
}

/// Builds the result that a player shares. It says how each puzzle went, but gives away no position or move.
pub fn shared(lang: Language, page: &DailyPage, player: UserId) -> Message {
    let title =
        say!(lang, "daily.shared", player = markdown::mention(player), title = title(lang, page.run.daily));
    Message::lines([title].into_iter().chain(result(lang, page))).row([daily_button(lang)])
}

fn end(lang: Language, page: &DailyPage) -> Message {
    let (daily, is_todays) = (page.run.daily, page.run.daily.day >= page.today);
    let has_missed = page.run.marks().any(|mark| mark != AnswerGrade::Solved);
    let lines = [say!(lang, "daily.finished", title = title(lang, daily))]
        .into_iter()
        .chain(result(lang, page))
        .chain(is_todays.then(|| say!(lang, "daily.next", time = markdown::relative(page.tomorrow))))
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

fn heading(lang: Language, run: &DailyRun, index: usize) -> String {
    let (title, squares) = (title(lang, run.daily), squares(lang, run));
    say!(lang, "daily.heading", number = index + 1, of = IN_A_SET, title = title, squares = squares)
}

fn title(lang: Language, daily: Daily) -> String {
    format!("{} · {}", daily.begins().date(), names::rules(lang, daily.rules))
}

fn squares(lang: Language, run: &DailyRun) -> String {
    if lang.is_spoken() {
        let words = run.marks().map(|mark| match mark {
            AnswerGrade::Solved => say!(lang, "spoken.solved"),
            AnswerGrade::Near => say!(lang, "spoken.near"),
            AnswerGrade::Missed => say!(lang, "spoken.missed"),
        });
        return words
            .reduce(|all, next| format!("{all}, {next}"))
            .unwrap_or_else(|| say!(lang, "spoken.unanswered"));
    }
    let marked = run.marks().map(|mark| match mark {
        AnswerGrade::Solved => '🟩',
        AnswerGrade::Near => '🟨',
        AnswerGrade::Missed => '🟥',
    });
    marked.chain(std::iter::repeat('⬜')).take(IN_A_SET).collect()
}

fn today(lang: Language, style: Style, page: &DailyPage) -> Button {
    Button::new(
        style,
        say!(lang, "button.todays-daily"),
        Press::DailyNext(Daily { day: page.today, ..page.run.daily }),
    )
}
