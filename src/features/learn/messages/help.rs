//! The help, and the screen of each rule set.

use crate::app::Press;
use crate::base::{Attachment, Button, Language, Message, Style, markdown, names};
use crate::render::{Picture, RulesScene};
use crate::rules::{House, RuleSet};

pub fn overview(
    lang: Language,
    rules: RuleSet,
    support: Option<&String>,
    privacy_policy: Option<&String>,
) -> Message {
    let buttons = [
        Button::new(Style::Green, say!(lang, "button.learn"), Press::Learn(rules)),
        Button::grey(say!(lang, "button.play"), Press::Play),
        Button::grey(say!(lang, "button.daily"), Press::Daily),
        Button::grey(say!(lang, "button.rules"), Press::Rules(rules)),
    ];
    let links = [("help-support", support), ("help-privacy", privacy_policy)];
    let links: Vec<_> =
        links.into_iter().filter_map(|(key, link)| Some(say!(lang, key, link = link?))).collect();
    let small_print = (!links.is_empty()).then(|| markdown::small(&links.join(" · ")));
    Message::lines([say!(lang, "help")].into_iter().chain(small_print)).row(buttons)
}

pub fn rules_screen(lang: Language, rules: RuleSet) -> Message {
    let title = names::rules(lang, rules);
    let mut alt = say!(lang, "rules-alt", rules = &title);
    let mut labels = Vec::new();
    for &(first, last, id) in labelled_houses(rules) {
        let label = say!(lang, format!("rules-{rules}.label-{id}"));
        let houses = if first == last { first.to_string() } else { format!("{first}–{last}") };
        alt = format!("{alt} {}.", lang.labelled(&houses, &label));
        labels.extend(House::new(first).zip(House::new(last)).map(|(first, last)| (first..=last, label)));
    }
    let text = say!(
        lang,
        "rules-screen",
        rules = &title,
        own = say!(lang, format!("rules-{rules}.text")),
        differences = say!(lang, format!("rules-{rules}.differences"))
    );
    let picture = Picture::Rules(RulesScene { rules, title, labels });
    let others = RuleSet::ALL.iter().filter(|&&other| other != rules);
    Message::text(text)
        .with(Attachment::picture(lang, "rules", picture, &alt))
        .row([
            Button::new(Style::Green, say!(lang, "button.learn"), Press::Learn(rules)),
            Button::grey(say!(lang, "button.strategy"), Press::Strategy(rules, 0, None)),
            Button::grey(say!(lang, "button.egypt"), Press::Egypt(rules, 1)),
        ])
        .row(others.map(|&other| Button::grey(names::rules(lang, other), Press::RulesTab(other))))
}

/// The first and last house of each label, and the name of its text.
const fn labelled_houses(rules: RuleSet) -> &'static [(u8, u8, &'static str)] {
    match rules {
        RuleSet::Pharaohs => {
            &[(15, 15, "rebirth"), (21, 21, "seth"), (26, 26, "beauty"), (27, 27, "water"), (28, 30, "last")]
        }
        RuleSet::Scarabs => &[(15, 15, "rebirth"), (26, 26, "beauty"), (27, 27, "water"), (28, 29, "last")],
        RuleSet::Kendall => &[(15, 15, "rebirth"), (26, 26, "beauty"), (27, 27, "water"), (28, 30, "last")],
    }
}
