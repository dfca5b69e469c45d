//! What a board says about its pace, and the buttons for changing it.

use crate::app::Press;
use crate::base::{Button, Language, Style, markdown};
use crate::features::people;
use crate::features::play::policy::{PaceOffer, SavedGame};
use crate::game::Pace;

/// `news_from` is the index of the first throw that the board reports.
pub fn line(lang: Language, saved: &SavedGame, news_from: usize) -> Option<String> {
    let is_old_news = || saved.game.entries()[..news_from].iter().any(|entry| entry.automatic_moves() > 0);
    match (saved.pace_offer?, saved.game.terms().pace()) {
        (PaceOffer::WantedBy(side), pace) => Some(say!(
            lang,
            if pace == Pace::Full { "board-speed-up.wanted" } else { "board-keep-pace" },
            player = people::mention(lang, &saved.seats[side]),
            other = people::mention(lang, &saved.seats[side.other()])
        )),
        (PaceOffer::Offered, Pace::Full) => Some(markdown::small(&say!(lang, "board-speed-up"))),
        (PaceOffer::Offered, Pace::Brisk) if !is_old_news() => {
            Some(markdown::small(&say!(lang, "board-adapted")))
        }
        (PaceOffer::Offered, _) => None,
    }
}

pub fn buttons(lang: Language, saved: &SavedGame) -> Vec<Button> {
    let speed_up = |style, label: &str| Button::new(style, say!(lang, label), Press::SpeedUp(saved.into()));
    let keep = Button::grey(say!(lang, "button.keep-pace"), Press::KeepPace(saved.into()));
    match (saved.pace_offer, saved.game.terms().pace()) {
        (None, _) => Vec::new(),
        // Each player has seen the button on their first turn. It comes back if the game turns brisk.
        (Some(PaceOffer::Offered), Pace::Adaptive) if saved.game.is_under_way() => Vec::new(),
        (Some(PaceOffer::Offered), Pace::Full) => vec![speed_up(Style::Green, "button.speed-up")],
        (Some(PaceOffer::Offered), _) => vec![keep],
        (Some(PaceOffer::WantedBy(_)), Pace::Full) => vec![speed_up(Style::Green, "button.speed-up"), keep],
        (Some(PaceOffer::WantedBy(_)), _) => vec![keep, speed_up(Style::Grey, "button.same-pace")],
    }
}
