//! "Which rules are on my box?": its questions, and the answer.

use crate::app::Press;
use crate::base::{Button, Language, Message, Style, markdown, names, yes_no};
use crate::features::learn::policy::box_rules::{QUESTIONS, differences, nearest};

/// The page after `asked` questions have been given these `answers`.
pub fn page(lang: Language, asked: u8, answers: u8) -> Message {
    let Some(question) = QUESTIONS.get(usize::from(asked)) else { return verdict(lang, answers) };
    let [yes, no] =
        if question.id == "die" { ["button.die", "button.sticks"] } else { ["button.yes", "button.no"] };
    let button = |label: &str, answer: u8| {
        Button::grey(say!(lang, label), Press::BoxRules(asked + 1, answers | answer << asked))
    };
    Message::lines([
        say!(lang, "box", number = asked + 1, of = QUESTIONS.len()),
        say!(lang, format!("box-{}", question.id)),
    ])
    .row([button(yes, 1), button(no, 0)])
}

fn verdict(lang: Language, answers: u8) -> Message {
    let rules = nearest(answers);
    let differing: Vec<_> = differences(rules, answers)
        .map(|(question, own)| format!("- {}", say!(lang, format!("box-{}.{}", question.id, yes_no(own)))))
        .collect();
    let head = [
        say!(lang, "box.nearest", rules = names::rules(lang, rules)),
        say!(lang, if differing.is_empty() { "box.same" } else { "box.differs" }),
    ];
    let notes = [
        say!(lang, format!("rules-{rules}.check")),
        markdown::small(&say!(lang, format!("rules-{rules}.origin"))),
    ];
    Message::lines(head.into_iter().chain(differing).chain(notes)).row([
        Button::new(Style::Green, say!(lang, "button.first-game"), Press::FirstGame(rules)),
        Button::grey(say!(lang, "button.rules"), Press::RulesTab(rules)),
    ])
}
