//! A page of a leaderboard.

use crate::app::Press;
use crate::base::{Button, Language, Message, Month, Request, markdown, yes_no};
use crate::features::honours::policy::{IDLE_DAYS, Leaderboard, PROVISIONAL_GAMES, Ranked, Ranking};
use crate::features::play::COUNTED_GAMES_A_DAY;
use crate::features::servers;

/// Where the reader of a leaderboard stands.
#[derive(Debug)]
pub enum OwnRow {
    OnThePage,
    Elsewhere(Ranked),
    Hidden,
    /// They have a rating, but have not played for too long.
    Idle,
    Absent,
}

pub fn message(
    lang: Language,
    reader: &Request,
    ranking: Ranking,
    [month, this_month]: [Month; 2],
    board: Leaderboard,
    own: OwnRow,
) -> Message {
    let (is_past, key) = (month < this_month, |part: &str| format!("ranking-{ranking}{part}"));
    let mut lines = vec![say!(
        lang,
        "leaderboard-title",
        ranking = say!(lang, key(if is_past { ".past" } else { "" }), month = lang.month(month)),
        page = board.page.number,
        pages = board.page.of
    )];
    lines.extend(board.rows.iter().map(|ranked| row(lang, reader, ranking, ranked)));
    let is_idle = matches!(own, OwnRow::Idle);
    let (mut shown, why_unrated) = (board.rows, servers::why_unrated(lang, reader));
    if shown.is_empty() {
        lines.push(match why_unrated {
            Some(why) => why,
            None if is_past => say!(lang, "leaderboard-was-empty"),
            None => say!(lang, "leaderboard-empty", how = say!(lang, key(".how"))),
        });
    } else {
        match own {
            OwnRow::OnThePage | OwnRow::Idle => {}
            OwnRow::Absent if is_past => {}
            OwnRow::Elsewhere(own) => {
                lines.push(format!("⋯\n{}", row(lang, reader, ranking, &own)));
                shown.push(own);
            }
            OwnRow::Hidden => lines.push(markdown::small(&say!(lang, "leaderboard-hidden"))),
            OwnRow::Absent => {
                lines.push(markdown::small(&say!(lang, "leaderboard-absent", how = say!(lang, key(".how")))));
            }
        }
        lines.extend(why_unrated.as_deref().map(markdown::small));
    }
    if ranking == Ranking::Rating && shown.iter().any(|ranked| ranked.rated.is_provisional()) {
        lines.push(markdown::small(&say!(lang, "leaderboard-provisional", games = PROVISIONAL_GAMES)));
    }
    if is_idle {
        lines.push(markdown::small(&say!(lang, "leaderboard-idle", days = IDLE_DAYS)));
    }
    if !shown.is_empty() && matches!(ranking, Ranking::Wins | Ranking::Month) {
        lines.push(markdown::small(&say!(lang, "leaderboard-counting", games = COUNTED_GAMES_A_DAY)));
    }
    let to_page =
        |page| Press::Leaderboard(ranking, page, reader.user.id, ranking.is_monthly().then_some(month));
    let to_month =
        |month| Button::grey(lang.month(month), Press::Leaderboard(ranking, 1, reader.user.id, Some(month)));
    let months =
        [month.previous(), month.next()].into_iter().filter(|&it| ranking.is_monthly() && it <= this_month);
    Message::lines(lines).row(board.page.buttons(lang, to_page)).row(months.map(to_month))
}

fn row(lang: Language, reader: &Request, ranking: Ranking, ranked: &Ranked) -> String {
    let score = say!(
        lang,
        format!("ranking-{ranking}.score"),
        score = ranked.score,
        provisional = yes_no(ranked.rated.is_provisional()),
        wins = ranked.rated.wins,
        losses = ranked.rated.losses,
    );
    // The rank is in backticks, or Discord would renumber the rows as a list and undo the ties.
    let row = format!(
        "`{:>2}.` {} · {score}",
        ranked.rank,
        markdown::escape(ranked.person.name_in(reader.venue.server))
    );
    if ranked.person.id == reader.user.id { format!("**{row}** ◀") } else { row }
}
