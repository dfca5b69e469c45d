//! A long stretch of throws as an animation, and the board's button for it.

use super::{labels, narration, story};
use crate::app::Press;
use crate::base::{Attachment, Button, Language, Message};
use crate::features::play::policy::SavedGame;
use crate::render::{Picture, ReplayScene};

/// The button names its throws, so that it shows the same ones after the game has gone on.
pub fn button(lang: Language, saved: &SavedGame) -> Option<Button> {
    let (first, news) = (narration::news_from(saved), narration::news(saved));
    let press = Press::Stretch(saved.key, first as u32, (first + news.len()) as u32);
    story::is_long(news).then(|| Button::grey(say!(lang, "button.stretch"), press))
}

/// Shows the entries from `first` until `end`. Returns `None` if the game lacks them, as it may after a restore.
pub fn message(lang: Language, saved: &SavedGame, first: usize, end: usize) -> Option<Message> {
    let (terms, entries) = (saved.game.terms(), saved.game.entries().get(first..end)?);
    let scene = ReplayScene {
        rules: terms.rules(),
        pieces: terms.pieces(),
        names: labels::drawn_names(lang, saved),
        start: entries.first()?.play.before,
        plays: entries.iter().map(|entry| entry.play.clone()).collect(),
        winner: None,
        caption: String::new(),
    };
    let text = say!(lang, "stretch", game = saved.number.to_string(), first = first + 1, last = end);
    Some(Message::text(text).with(Attachment::picture(
        lang,
        "stretch",
        Picture::Replay(scene),
        &say!(lang, "stretch.alt"),
    )))
}
