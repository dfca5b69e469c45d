//! Medals in words and as badges.

use crate::chat::language::Language;
use crate::chat::markdown;
use crate::domain::UserId;
use crate::honours::{Career, Medal, Tier};
use crate::render::{Badge, Metal};

pub(crate) const fn badge(medal: &Medal) -> Badge {
    let material = match medal.tier {
        Tier::Bronze => Metal::Bronze,
        Tier::Silver => Metal::Silver,
        Tier::Gold => Metal::Gold,
    };
    Badge { sign: medal.sign, metal: material }
}

pub(crate) fn name(lang: Language, medal: &Medal) -> String {
    say!(lang, format!("medal-{}", medal.id))
}

fn condition(lang: Language, medal: &Medal) -> String {
    say!(lang, format!("medal-{}.how", medal.id))
}

/// What its name meant in Egypt.
pub(crate) fn lore(lang: Language, medal: &Medal) -> String {
    say!(lang, format!("medal-{}.lore", medal.id))
}

pub(crate) fn announcement(lang: Language, player: &str, medal: &Medal) -> String {
    say!(lang, "medal-earned", player = player, name = name(lang, medal), how = condition(lang, medal))
}

pub(crate) fn announcements(lang: Language, player: UserId, earned: &[&Medal]) -> Vec<String> {
    earned.iter().map(|medal| announcement(lang, &markdown::mention(player), medal)).collect()
}

/// A medal in a list, with the progress toward it.
pub(crate) fn entry(lang: Language, medal: &Medal, earned: bool, career: &Career) -> String {
    let progress = medal.progress(career).filter(|_| !earned).map(|(done, goal)| format!(" ({done}/{goal})"));
    let mark = if earned { "🏅" } else { "🔒" };
    let said = (earned && lang.is_spoken()).then(|| format!(" ({})", say!(lang, "spoken.earned")));
    let text = condition(lang, medal) + &progress.or(said).unwrap_or_default();
    lang.labelled(&format!("{mark} **{}**", name(lang, medal)), &text)
}
