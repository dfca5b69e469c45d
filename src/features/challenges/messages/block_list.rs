//! The message that lists the people whom a user has blocked.

use crate::app::Press;
use crate::base::{Button, Language, Message, PlayerKey, markdown};
use crate::features::people::{self, Seat};

pub fn message(lang: Language, blocks: &[(PlayerKey, Seat)]) -> Message {
    let rows =
        (1..).zip(blocks).map(|(number, (_, seat))| format!("{number}. {}", people::mention(lang, seat)));
    let title = say!(lang, if blocks.is_empty() { "blocks.none" } else { "blocks" });
    let lines = [title].into_iter().chain(rows).chain([markdown::small(&say!(lang, "blocks.note"))]);
    let buttons = (1..).zip(blocks).map(|(number, &(player, _))| {
        Button::grey(say!(lang, "button.unblock", number = number), Press::Unblock(player))
    });
    Message::lines(lines).row(buttons)
}
