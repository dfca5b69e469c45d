//! Medals in words and as badges: on a final board, in the cabinet, and in the guide.

use crate::app::Press;
use crate::base::{Attachment, Button, Identity, Language, Message, Page, UserId, markdown, names};
use crate::engine::Level;
use crate::features::honours::policy::{Awards, Career, MEDALS, Medal, Tier};
use crate::features::people;
use crate::features::play::{Rewards, SavedGame};
use crate::render::{Badge, CabinetScene, Metal, Picture, Slot};
use crate::rules::{BySide, Side};

/// A board has room for this many of each player's new medals.
const MOST_ANNOUNCED: usize = 8;
/// How many locked medals the cabinet's text suggests.
const NEXT_GOALS: usize = 3;
const MEDALS_ON_A_PAGE: u32 = 6;

impl Medal {
    pub const fn badge(&self) -> Badge {
        let metal = match self.tier {
            Tier::Bronze => Metal::Bronze,
            Tier::Silver => Metal::Silver,
            Tier::Gold => Metal::Gold,
        };
        Badge { sign: self.sign, metal }
    }

    pub fn name(&self, lang: Language) -> String {
        say!(lang, format!("medal-{}", self.id))
    }

    fn how(&self, lang: Language) -> String {
        say!(lang, format!("medal-{}.how", self.id))
    }

    /// What it is for, without the conditions that [`Self::how`] has in brackets.
    fn feat(&self, lang: Language) -> String {
        let how = self.how(lang);
        how.split_once(" (").map_or_else(|| how.clone(), |(feat, _)| format!("{feat}."))
    }

    /// Returns the medal's line in a list, with the progress toward it.
    fn entry(&self, lang: Language, earned: bool, career: &Career) -> String {
        let progress =
            self.progress(career).filter(|_| !earned).map(|(done, goal)| format!(" ({done}/{goal})"));
        let mark = if earned { "🏅" } else { "🔒" };
        let said = (earned && lang.is_spoken()).then(|| format!(" ({})", say!(lang, "spoken.earned")));
        let text = self.how(lang) + &progress.or(said).unwrap_or_default();
        lang.labelled(&format!("{mark} **{}**", self.name(lang)), &text)
    }
}

pub fn medal_lines(lang: Language, player: UserId, earned: &[&Medal]) -> Vec<String> {
    announcement(lang, &markdown::mention(player), earned)
}

fn announcement(lang: Language, player: &str, earned: &[&Medal]) -> Vec<String> {
    let entry = |medal: &&Medal| {
        format!("- {}", lang.labelled(&format!("**{}**", medal.name(lang)), &medal.feat(lang)))
    };
    let more = (earned.len() > MOST_ANNOUNCED)
        .then(|| say!(lang, "and-more", count = earned.len() - MOST_ANNOUNCED));
    match earned {
        [] => Vec::new(),
        [only] => {
            vec![say!(lang, "medal-earned", player = player, name = only.name(lang), how = only.feat(lang))]
        }
        _ => [say!(lang, "medals-earned", player = player)]
            .into_iter()
            .chain(earned.iter().take(MOST_ANNOUNCED).map(entry))
            .chain(more)
            .collect(),
    }
}

pub fn rewards(
    lang: Language,
    saved: &SavedGame,
    awards: &BySide<Awards>,
    next_level: Option<Level>,
) -> Rewards {
    let player = |side| people::mention(lang, &saved.seats[side]);
    let change = |side| {
        let [before, after] = <[f64; 2]>::from(awards[side].rating?).map(|rating| rating.round() as i64);
        Some(format!("{} {before} → **{after}** ({:+})", player(side), after - before).replace("(-", "(−"))
    };
    let changes: Vec<_> = Side::BOTH.into_iter().filter_map(change).collect();
    let mut lines = Vec::from_iter(
        (!changes.is_empty()).then(|| say!(lang, "rating-changes", changes = changes.join(" · "))),
    );
    let mut badges = Vec::new();
    for side in Side::BOTH {
        let earned = &awards[side].medals;
        lines.extend(announcement(lang, &player(side), earned));
        for medal in earned {
            if !badges.contains(&medal.badge()) {
                badges.push(medal.badge());
            }
        }
    }
    if let Some(next) = next_level {
        let key = if Some(next) > saved.level() { "try-stronger" } else { "try-gentler" };
        lines.push(say!(lang, key, level = names::level(lang, next)));
    }
    Rewards { lines, badges, next_level }
}

pub fn cabinet(lang: Language, owner: &Identity, career: &Career, earned: &[&'static Medal]) -> Message {
    let title = say!(lang, "cabinet-count", earned = earned.len(), all = MEDALS.len());
    let slots = MEDALS.iter().map(|medal| Slot {
        badge: medal.badge(),
        name: medal.name(lang),
        earned: earned.contains(&medal),
        progress: medal.progress(career),
    });
    let names: Vec<_> = earned.iter().map(|medal| medal.name(lang)).collect();
    let mut lines = vec![format!("{} · **{title}**", markdown::mention(owner.id))];
    lines.extend((!names.is_empty()).then(|| format!("🏅 {}", names.join(" · "))));
    let locked = MEDALS.iter().filter(|medal| !earned.contains(medal));
    lines.extend(locked.take(NEXT_GOALS).map(|medal| medal.entry(lang, false, career)));
    let alt = say!(lang, "cabinet-alt", count = &title, names = names.join(", "));
    let scene = CabinetScene { owner: names::drawn(lang, owner), title, slots: slots.collect() };
    let guide = Button::grey(say!(lang, "button.medal-guide"), Press::MedalGuide(1));
    Message::lines(lines)
        .with(Attachment::picture(lang, "medals", Picture::Cabinet(scene), &alt))
        .row([guide])
}

/// How each medal is earned, how far the reader has come with it, and what its name meant in Egypt.
pub fn guide(lang: Language, wanted: i64, career: &Career, earned: &[&'static Medal]) -> Message {
    let page = Page::nearest(wanted, MEDALS.len() as u32, MEDALS_ON_A_PAGE);
    let entries = page.cut(MEDALS).flat_map(|medal| {
        [
            medal.entry(lang, earned.contains(&medal), career),
            markdown::small(&say!(lang, format!("medal-{}.lore", medal.id))),
        ]
    });
    Message::lines(entries.chain([say!(lang, "medal-guide-note")])).row(page.buttons(lang, Press::MedalGuide))
}
