//! The pages on the real game, which the rules lead to.

use crate::chat::call::{Call, Handled};
use crate::chat::message::{Button, Message};
use crate::chat::press::Press;
use crate::chat::view::lists;
use crate::domain::Page;
use crate::rules::RuleSet;

const PAGES: [&str; 3] = ["egypt-boards", "egypt-signs", "egypt-rules"];

pub(crate) async fn show(call: &Call<'_>, rules: RuleSet, wanted: i64) -> Handled {
    let (lang, page) = (call.lang, Page::nearest(wanted, PAGES.len() as u32, 1));
    let key = PAGES[page.number as usize - 1];
    let title =
        say!(lang, "egypt", title = say!(lang, format!("{key}.title")), page = page.number, pages = page.of);
    let elsewhere = [
        Button::grey(say!(lang, "button.medal-names"), Press::MedalGuide(1)),
        Button::grey(say!(lang, "button.rules"), Press::RulesTab(rules)),
    ];
    let paging = lists::paging(lang, page, |page| Press::Egypt(rules, page));
    call.turn_page(Message::lines([title, say!(lang, key)]).row(paging).row(elsewhere)).await;
    Ok(())
}
