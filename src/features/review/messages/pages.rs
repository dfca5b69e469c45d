//! The pages of a review.

use super::verdict;
use crate::app::Press;
use crate::base::{Attachment, Button, Language, Message, Style, markdown, moves, names, reasons};
use crate::engine::{Decision, Grade, Review};
use crate::features::people;
use crate::features::play::{self, SavedGame};
use crate::features::review::policy::Shareable;
use crate::game::Entry;
use crate::render::{ChartMark, ChartScene, Picture};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPage {
    Chart,
    /// One of a side's costliest mistakes, counted from 0.
    Mistake(Side, u8),
    Dice,
}

pub fn chart(lang: Language, saved: &SavedGame, review: &Review) -> Message {
    let rules = saved.game.terms().rules();
    let mut lines =
        vec![say!(lang, "review", game = saved.number.to_string()), verdict::sentence(lang, saved, review)];
    lines.extend(Side::BOTH.map(|side| {
        let tally = review.sides[side];
        say!(
            lang,
            "review.tally",
            player = player(lang, saved, side),
            luck = signed(lang, tally.luck),
            accuracy =
                tally.accuracy().map_or_else(|| say!(lang, "review.ungraded"), |share| accuracy(lang, share))
        )
    }));
    lines.extend(Side::BOTH.into_iter().filter_map(|side| praise(lang, saved, review, side)));
    let mut marks = Vec::new();
    for side in Side::BOTH {
        for (number, mistake) in (1..).zip(&review.costliest[side]) {
            let label = format!("{} {number}", names::mark(lang, rules, side));
            lines.push(lang.labelled(&label, &mistake_line(lang, mistake)));
            marks.push(ChartMark { index: mistake.play + 1, side, number });
        }
    }
    lines.extend(marks.is_empty().then(|| say!(lang, "review.no-mistakes")));
    let automatic: u32 = saved.game.entries().iter().map(Entry::automatic_moves).sum();
    lines
        .extend((automatic > 0).then(|| markdown::small(&say!(lang, "review.automatic", moves = automatic))));
    lines.push(markdown::small(&say!(lang, "review.method")));
    let chances: Vec<f32> =
        [review.start].iter().chain(&review.chances).map(|&chance| chance as f32).collect();
    let extreme = |pick: fn(f32, f32) -> f32| {
        lang.points(chances.iter().copied().reduce(pick).unwrap_or_default().into())
    };
    let alt = say!(
        lang,
        "review.alt",
        side = names::side(lang, rules, Side::X),
        lowest = extreme(f32::min),
        highest = extreme(f32::max),
        end = lang.points(review.end())
    );
    let scene = ChartScene {
        rules,
        names: play::drawn_names(lang, saved),
        title: say!(lang, "review.chart"),
        chances,
        marks,
    };
    Message::lines(lines).with(Attachment::picture(lang, "review", Picture::Chart(scene), &alt))
}

/// Formats an accuracy with its grade, such as "**strong** (72%)".
pub fn accuracy(lang: Language, share: f64) -> String {
    let grade = match Grade::of(share) {
        Grade::Superb => "grade.superb",
        Grade::Strong => "grade.strong",
        Grade::Fair => "grade.fair",
        Grade::Loose => "grade.loose",
        Grade::Wild => "grade.wild",
    };
    format!("**{}** ({})", say!(lang, grade), lang.percent(share))
}

/// Praises the finest move that a person found without a hint, and gives the first reason for it.
fn praise(lang: Language, saved: &SavedGame, review: &Review, side: Side) -> Option<String> {
    let is_own = |fine: &&Decision| saved.game.entries().get(fine.play).is_some_and(|entry| !entry.hinted);
    let fine = review.finest[side].iter().find(is_own).filter(|_| saved.seats[side].level().is_none())?;
    let label = moves::label(lang, fine.choice.rules(), fine.better);
    let mark = names::mark(lang, fine.choice.rules(), side);
    let praise = say!(
        lang,
        "review.fine",
        mark = mark,
        number = fine.play + 1,
        played = label,
        gap = lang.gap(fine.gap)
    );
    let reason = why(lang, fine).into_iter().find(|line| line.starts_with(reasons::MARK));
    Some([praise].into_iter().chain(reason.as_deref().map(markdown::small)).collect::<Vec<_>>().join("\n"))
}

fn why(lang: Language, decision: &Decision) -> Vec<String> {
    reasons::lines(lang, decision.choice, [decision.better, decision.worse], decision.gap)
}

pub fn mistake(lang: Language, saved: &SavedGame, mistake: &Decision) -> Message {
    let mut position = play::position_of_choice(lang, saved, mistake.choice);
    position.scene.moves.clear();
    position.scene.best = Some(mistake.better);
    position.scene.played = Some(mistake.worse);
    position.scene.caption =
        say!(lang, "caption.better", label = moves::label(lang, mistake.choice.rules(), mistake.better));
    let title = say!(lang, "review", game = saved.number.to_string());
    let line = lang.labelled(&player(lang, saved, mistake.choice.side()), &mistake_line(lang, mistake));
    Message::lines([title, line].into_iter().chain(why(lang, mistake))).with(position.attachment())
}

fn mistake_line(lang: Language, mistake: &Decision) -> String {
    let label = |mv| moves::label(lang, mistake.choice.rules(), mv);
    say!(
        lang,
        "review.mistake",
        number = mistake.play + 1,
        played = label(mistake.worse),
        better = label(mistake.better),
        cost = lang.gap(mistake.gap)
    )
}

pub fn with_buttons(
    message: Message,
    lang: Language,
    saved: &SavedGame,
    review: &Review,
    shown: ReviewPage,
    may_share: bool,
) -> Message {
    let button = |label: String, page| {
        let press = match page {
            ReviewPage::Chart => Press::Chart(saved.into()),
            ReviewPage::Mistake(side, nth) => Press::Mistake(saved.into(), side, nth),
            ReviewPage::Dice => Press::Dice(saved.into()),
        };
        Button::grey(label, press).enabled_if(page != shown)
    };
    let mistakes = |side| {
        let label = move |nth: u8| {
            format!(
                "{} {}",
                names::mark(lang, saved.game.terms().rules(), side),
                say!(lang, "button.mistake", number = nth + 1)
            )
        };
        (0..review.costliest[side].len() as u8)
            .map(move |nth| button(label(nth), ReviewPage::Mistake(side, nth)))
    };
    let pages = [
        button(say!(lang, "button.chart"), ReviewPage::Chart),
        button(say!(lang, "button.dice"), ReviewPage::Dice),
    ];
    let share = may_share
        .then(|| Button::grey(say!(lang, "button.share"), Press::Share(saved.into(), Shareable::Review)));
    let retry = if let ReviewPage::Mistake(side, nth) = shown {
        Some(Button::new(
            Style::Green,
            say!(lang, "button.try-again"),
            Press::Retry(saved.into(), side, nth, None),
        ))
    } else {
        None
    };
    let has_choices = !saved.game.real_choices().is_empty();
    let steps =
        has_choices.then(|| Button::grey(say!(lang, "button.step-through"), Press::Step(saved.key, 0)));
    message
        .row(retry.into_iter().chain(steps))
        .row(mistakes(Side::X))
        .row(mistakes(Side::O))
        .row(pages.into_iter().chain(share))
}

pub fn player(lang: Language, saved: &SavedGame, side: Side) -> String {
    if saved.is_together() {
        return names::side_with_mark(lang, saved.game.terms().rules(), side);
    }
    format!(
        "{} {}",
        names::side_with_mark(lang, saved.game.terms().rules(), side),
        people::mention(lang, &saved.seats[side])
    )
}

pub fn signed(lang: Language, share: f64) -> String {
    let sign = match (share * 1000.0).round() {
        ..0.0 => "−",
        0.0 => "",
        _ => "+",
    };
    say!(lang, "percent", number = format!("{sign}{}", lang.points(share.abs())))
}
