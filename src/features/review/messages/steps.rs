//! Step through: a page for each real choice of a finished game.

use super::pages;
use crate::app::Press;
use crate::base::{Button, Language, Message, Style, markdown, moves, reasons};
use crate::engine::CLEAR_LEAD;
use crate::features::play::{self, OnGame, SavedGame};
use crate::features::review::policy::Step;

pub fn page(lang: Language, saved: &SavedGame, step: &Step) -> Option<Message> {
    let (choice, played, best) = (step.at.choice, step.at.played, step.advice.first()?.mv);
    let label = |mv| moves::label(lang, choice.rules(), mv);
    let mut lines = vec![
        say!(
            lang,
            "step",
            game = saved.number.to_string(),
            number = step.nth + 1,
            of = step.of,
            throw = step.at.entry + 1
        ),
        say!(lang, "step.played", player = pages::player(lang, saved, choice.side()), label = label(played)),
    ];
    lines.extend(step.advice.iter().map(|it| {
        say!(
            lang,
            if it.mv == best { "hint.best" } else { "hint.other" },
            label = label(it.mv),
            chance = lang.points(it.chance)
        )
    }));
    if let Some(cost) = step.cost() {
        // The coach calls a small loss a close call, and gives its size.
        lines.extend((cost >= CLEAR_LEAD).then(|| say!(lang, "step.mistake", cost = lang.gap(cost))));
        lines.extend(reasons::lines(lang, choice, [best, played], cost));
    } else {
        lines.extend(reasons::why_the_best(lang, choice, &step.advice));
    }
    lines.push(markdown::small(&say!(lang, "step.note")));

    let mut position = play::position_of_choice(lang, saved, choice);
    position.scene.moves.clear();
    (position.scene.best, position.scene.played) =
        (Some(best), Some(played).filter(|&played| played != best));
    position.scene.caption = say!(lang, "caption.best", label = label(best));
    Some(with_buttons(Message::lines(lines).with(position.attachment()), lang, saved.into(), step))
}

fn with_buttons(message: Message, lang: Language, game: OnGame, shown: &Step) -> Message {
    let nth = shown.nth;
    let step = |style, label: &str, to: usize| {
        Button::new(style, say!(lang, label), Press::Step(game.key, to as u32))
    };
    let jumps = [("button.last-mistake", shown.last_mistake), ("button.next-mistake", shown.next_mistake)];
    let jumps = jumps
        .into_iter()
        .filter_map(|(label, to)| Some(Button::grey(say!(lang, label), Press::Jump(game.key, to? as u32))));
    message
        .row([
            step(Style::Grey, "button.back", nth.saturating_sub(1)).enabled_if(nth > 0),
            step(Style::Green, "button.next", nth + 1).enabled_if(nth + 1 < shown.of),
        ])
        .row(jumps)
        .row([
            Button::grey(say!(lang, "button.play-from-here"), Press::PlayFrom(game, nth as u32)),
            Button::grey(say!(lang, "button.back-to-review"), Press::Chart(game)),
        ])
}
