//! The pages on Senet in ancient Egypt, which the rules screen links to.

use crate::app::Press;
use crate::base::{Button, Language, Message, Page};
use crate::rules::RuleSet;

const PAGES: [&str; 3] = ["egypt-boards", "egypt-signs", "egypt-rules"];

pub fn page(lang: Language, rules: RuleSet, wanted: i64) -> Message {
    let page = Page::nearest(wanted, PAGES.len() as u32, 1);
    let key = PAGES[page.skipped() as usize];
    let title =
        say!(lang, "egypt", title = say!(lang, format!("{key}.title")), page = page.number, pages = page.of);
    let elsewhere = [
        Button::grey(say!(lang, "button.medal-names"), Press::MedalGuide(1)),
        Button::grey(say!(lang, "button.rules"), Press::RulesTab(rules)),
        Button::grey(say!(lang, "button.share"), Press::ShareEgypt(rules, page.number.into())),
    ];
    Message::lines([title, say!(lang, key)])
        .row(page.buttons(lang, |page| Press::Egypt(rules, page)))
        .row(elsewhere)
}
