//! The screen of each rule set.

use crate::app::Press;
use crate::base::{Attachment, Button, Language, Message, Style, names};
use crate::render::{Picture, RulesScene};
use crate::rules::{House, RuleSet};

pub fn screen(lang: Language, rules: RuleSet) -> Message {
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
        origin = say!(lang, format!("rules-{rules}.origin")),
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
        .row([Button::grey(say!(lang, "button.box"), Press::BoxRules(0, 0))])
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
