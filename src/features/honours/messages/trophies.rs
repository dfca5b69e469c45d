//! What the bot says unasked.

use super::{daily, ending, names, tournament};
use crate::chat::language::Language;
use crate::chat::markdown;
use crate::chat::message::{Attachment, Button, Message};
use crate::chat::press::{OnGame, Press};
use crate::domain::{Month, Person, Ranking, SavedGame, Title, Trophy, UserId, Venue};
use crate::engine::IN_A_SET;
use crate::game::{DAY, Time};
use crate::render::{Badge, Metal, Picture};
use crate::service::Story;

/// So many of the longest names still fit a message.
const MOST_NAMED: usize = 20;
/// The crook of a ruler.
pub(crate) const TROPHY: Badge = Badge { sign: '𓋾', metal: Metal::Gold };

pub(crate) fn message(lang: Language, venue: &Venue, story: &Story) -> Message {
    match story {
        Story::Digest { day, scores, streak } => digest(lang, venue, *day, scores, *streak),
        Story::Champions(month, trophies) => champions(lang, *month, trophies),
        Story::Round(of, round) => tournament::round_begun(lang, of, *round),
        Story::TournamentOver(of) => tournament::ended(lang, of),
        Story::Result(saved) => result(lang, saved),
    }
}

/// What a trophy is for.
pub(crate) fn title(lang: Language, trophy: &Trophy) -> String {
    match &trophy.title {
        Title::Month { month, wins } => say!(lang, "title.month", month = lang.month(*month), wins = *wins),
        Title::Tournament(name) => format!("{} · {}", markdown::escape(name), markdown::date(trophy.won)),
    }
}

fn digest(lang: Language, venue: &Venue, day: i64, scores: &[(Person, u32)], streak: u32) -> Message {
    let best = &scores[..scores.len().min(MOST_NAMED)];
    let rows = best.chunk_by(|a, b| a.1 == b.1).map(|alike| {
        let names: Vec<_> =
            alike.iter().map(|(person, _)| markdown::escape(person.name_in(venue.server))).collect();
        format!("**{}/{IN_A_SET}** {}", alike[0].1, names.join(", "))
    });
    let lines = [say!(lang, "digest", date = Time(day * DAY).date(), players = scores.len())]
        .into_iter()
        .chain(rows)
        .chain((scores.len() > MOST_NAMED).then(|| say!(lang, "and-more", count = scores.len() - MOST_NAMED)))
        .chain([say!(lang, "digest.streak", days = streak)]);
    Message::lines(lines).row([daily::play(lang)])
}

/// It pings nobody, since nobody signs up for a month.
fn champions(lang: Language, month: Month, trophies: &[Trophy]) -> Message {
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
        "month-champion",
        month = lang.month(month),
        count = trophies.len(),
        players = named.join(", "),
        wins = wins.unwrap_or_default()
    );
    // With no reader, everyone who presses gets a copy of their own.
    let table = |ranking, month| Press::Leaderboard(ranking, 1, UserId::new(0), month);
    Message::text(text)
        .with(Attachment::picture(lang, "trophy", Picture::Badge(TROPHY), &say!(lang, "trophy-alt")))
        .row([
            Button::grey(say!(lang, "button.final-table"), table(Ranking::Month, Some(month))),
            Button::grey(say!(lang, "button.hall-of-fame"), table(Ranking::Champions, None)),
        ])
}

fn result(lang: Language, saved: &SavedGame) -> Message {
    let head = say!(
        lang,
        "thread-result",
        game = saved.number.to_string(),
        x = names::seat(lang, &saved.seats.x),
        o = names::seat(lang, &saved.seats.o),
        thread = markdown::channel(saved.place.venue.channel)
    );
    let review = Button::grey(say!(lang, "button.review"), Press::Review(OnGame::of(saved)));
    Message::lines([ending::result(lang, saved), markdown::small(&head)]).row([review])
}
