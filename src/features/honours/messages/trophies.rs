//! Trophies in words: the hall of fame, and the announcement of a month's champions.

use crate::app::Press;
use crate::base::{Attachment, Button, Language, Message, Month, Page, UserId, markdown};
use crate::features::honours::policy::{Ranking, Title, Trophy};
use crate::render::{Badge, Metal, Picture};

/// A message has room for this many names, however long they are.
const MOST_NAMED: usize = 20;
/// The hieroglyph is the crook of a ruler.
pub const TROPHY: Badge = Badge { sign: '𓋾', metal: Metal::Gold };

/// Says what a trophy was won for.
pub fn trophy_title(lang: Language, trophy: &Trophy) -> String {
    match &trophy.title {
        Title::Month { month, wins } => say!(lang, "title.month", month = lang.month(*month), wins = *wins),
        Title::Tournament(name) => format!("{} · {}", markdown::escape(name), markdown::date(trophy.won)),
    }
}

pub fn hall_of_fame(lang: Language, page: Page, trophies: &[Trophy], reader: UserId) -> Message {
    let rows = trophies.iter().map(|trophy| {
        format!(
            "**{}** · {}",
            markdown::escape(trophy.holder.name_in(Some(trophy.server))),
            trophy_title(lang, trophy)
        )
    });
    let empty = trophies
        .is_empty()
        .then(|| say!(lang, "leaderboard-empty", how = say!(lang, "ranking-champions.how")));
    let lines = [say!(lang, "ranking-champions", page = page.number, pages = page.of)]
        .into_iter()
        .chain(rows)
        .chain(empty);
    Message::lines(lines)
        .row(page.buttons(lang, |page| Press::Leaderboard(Ranking::Champions, page, reader, None)))
}

/// Names the champions in the text `key`. This pings nobody, since nobody signs up for a month.
pub fn champions(lang: Language, key: &str, month: Month, trophies: &[Trophy]) -> Message {
    let mut named: Vec<_> =
        trophies.iter().take(MOST_NAMED).map(|trophy| markdown::mention(trophy.holder.id)).collect();
    named.extend(
        (trophies.len() > MOST_NAMED).then(|| say!(lang, "and-more", count = trophies.len() - MOST_NAMED)),
    );
    let wins = trophies
        .iter()
        .find_map(|it| if let Title::Month { wins, .. } = it.title { Some(wins) } else { None });
    let text = say!(
        lang,
        key,
        month = lang.month(month),
        count = trophies.len(),
        players = named.join(", "),
        wins = wins.unwrap_or_default()
    );
    // The buttons name nobody as their reader, so everyone who presses gets a copy of their own.
    let table = |ranking, month| Press::Leaderboard(ranking, 1, UserId::new(0), month);
    Message::text(text)
        .with(Attachment::picture(lang, "trophy", Picture::Badge(TROPHY), &say!(lang, "trophy-alt")))
        .row([
            Button::grey(say!(lang, "button.final-table"), table(Ranking::Month, Some(month))),
            Button::grey(say!(lang, "button.hall-of-fame"), table(Ranking::Champions, None)),
        ])
}
