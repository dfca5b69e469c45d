//! `/senet leaderboard`.

use crate::chat::call::{Call, Handled};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Button, Message};
use crate::chat::press::Press;
use crate::chat::view::{lists, names, news, reach};
use crate::domain::typed::with_ascii_digits;
use crate::domain::{Month, Ranked, Ranking, ServerId, UserId};
use crate::engine::Level;
use crate::honours::{COUNTED_GAMES_A_DAY, PROVISIONAL_GAMES};
use crate::service::OwnRow;

/// A `month` alone means that month's wins.
pub(crate) async fn by_command(
    call: &Call<'_>,
    by: Option<Ranking>,
    wanted: i64,
    month: Option<&str>,
) -> Handled {
    let ranking = by.or(month.map(|_| Ranking::Month)).unwrap_or_default();
    if month.is_some() && !ranking.is_monthly() {
        return Err(refusal!(call, "month-of-what"));
    }
    let is_past = |month: &Month| *month <= Month::of(call.service.now());
    let month = month.map(|text| {
        with_ascii_digits(text).parse().ok().filter(is_past).ok_or_else(|| refusal!(call, "bad-month"))
    });
    let (month, stage) = (month.transpose()?, call.stage().await?);
    call.show(stage, page(call, stage.lang, ranking, wanted, month).await?).await;
    Ok(())
}

/// Whoever asked for the leaderboard turns its pages; anyone else gets a copy with their own row.
pub(crate) async fn by_button(
    call: &Call<'_>,
    ranking: Ranking,
    wanted: i64,
    reader: UserId,
    month: Option<Month>,
) -> Handled {
    if reader == call.user() && call.pressed().is_some_and(|pressed| !pressed.private) {
        let lang = call.public_language().await?;
        call.update(&page(call, lang, ranking, wanted, month).await?).await.ok();
    } else {
        call.turn_page(page(call, call.lang, ranking, wanted, month).await?).await;
    }
    Ok(())
}

async fn hall_of_fame(call: &Call<'_>, lang: Language, wanted: i64) -> Handled<Message> {
    let (page, trophies) = call.service.hall_of_fame(call.visitor(), wanted).await?;
    let rows = trophies.iter().map(|trophy| {
        format!(
            "**{}** · {}",
            markdown::escape(trophy.holder.name_in(call.venue().server)),
            news::title(lang, trophy)
        )
    });
    let lines =
        [say!(lang, "ranking-champions", page = page.number, pages = page.of)].into_iter().chain(rows).chain(
            trophies
                .is_empty()
                .then(|| say!(lang, "leaderboard-empty", how = say!(lang, "ranking-champions.how"))),
        );
    let to_page = |page| Press::Leaderboard(Ranking::Champions, page, call.user(), None);
    Ok(Message::lines(lines).row(lists::paging(lang, page, to_page)))
}

async fn page(
    call: &Call<'_>,
    lang: Language,
    ranking: Ranking,
    wanted: i64,
    month: Option<Month>,
) -> Handled<Message> {
    if ranking == Ranking::Champions {
        return hall_of_fame(call, lang, wanted).await;
    }
    let this_month = Month::of(call.service.now());
    let (month, is_past) = (month.unwrap_or(this_month), month.is_some_and(|month| month < this_month));
    let (board, own) = call.service.leaderboard(call.visitor(), ranking, month, wanted).await?;
    let server = call.venue().server;
    let key = |part: &str| format!("ranking-{}{part}", ranking.id());
    let mut lines = vec![say!(
        lang,
        "leaderboard-title",
        ranking = say!(lang, key(if is_past { ".past" } else { "" }), month = lang.month(month)),
        page = board.page.number,
        pages = board.page.of
    )];
    lines.extend(board.rows.iter().map(|ranked| row(lang, server, ranking, ranked, call.user())));
    let mut shown = board.rows;
    let limit = reach::limit(lang, call.request);
    if let (true, Some(limit)) = (shown.is_empty(), &limit) {
        lines.push(limit.clone());
    } else if shown.is_empty() && is_past {
        lines.push(say!(lang, "leaderboard-was-empty"));
    } else if shown.is_empty() {
        lines.push(say!(lang, "leaderboard-empty", how = say!(lang, key(".how"))));
    } else {
        match own {
            OwnRow::OnThePage => {}
            OwnRow::Absent if is_past => {}
            OwnRow::Elsewhere(own) => {
                lines.push(format!("⋯\n{}", row(lang, server, ranking, &own, call.user())));
                shown.push(own);
            }
            OwnRow::Hidden => lines.push(markdown::small(&say!(lang, "leaderboard-hidden"))),
            OwnRow::Absent => {
                lines.push(markdown::small(&say!(lang, "leaderboard-absent", how = say!(lang, key(".how")))));
            }
        }
        lines.extend(limit.as_deref().map(markdown::small));
    }
    if ranking == Ranking::Rating && shown.iter().any(|ranked| ranked.rated.is_provisional()) {
        lines.push(markdown::small(&say!(lang, "leaderboard-provisional", games = PROVISIONAL_GAMES)));
    }
    if !shown.is_empty() && matches!(ranking, Ranking::Wins | Ranking::Month) {
        lines.push(markdown::small(&say!(lang, "leaderboard-counting", games = COUNTED_GAMES_A_DAY)));
    }
    let to_page =
        |page| Press::Leaderboard(ranking, page, call.user(), ranking.is_monthly().then_some(month));
    let to_month = |month: Month| {
        Button::grey(lang.month(month), Press::Leaderboard(ranking, 1, call.user(), Some(month)))
    };
    let months =
        [month.previous(), month.next()].into_iter().filter(|&it| ranking.is_monthly() && it <= this_month);
    Ok(Message::lines(lines).row(lists::paging(lang, board.page, to_page)).row(months.map(to_month)))
}

fn row(
    lang: Language,
    server: Option<ServerId>,
    ranking: Ranking,
    ranked: &Ranked,
    reader: UserId,
) -> String {
    let level = Level::ALL.iter().find(|&&level| Ranking::strength(level) == ranked.score);
    let score = say!(
        lang,
        format!("ranking-{}.score", ranking.id()),
        score = ranked.score,
        provisional = yes_no(ranked.rated.is_provisional()),
        wins = ranked.rated.wins,
        losses = ranked.rated.losses,
        level = level.map(|&level| names::level(lang, level)).unwrap_or_default(),
    );
    // In backticks, or Discord would renumber the rows as a list and undo the ties.
    let row = format!("`{:>2}.` {} · {score}", ranked.rank, markdown::escape(ranked.person.name_in(server)));
    if ranked.person.id == reader { format!("**{row}** ◀") } else { row }
}
