//! `/senet leaderboard`.

use super::months;
use crate::base::{Call, Language, Message, Month, PAGE_SIZE, Page, Result, UserId, with_ascii_digits};
use crate::features::honours::messages::leaderboard::{self, OwnRow};
use crate::features::honours::messages::trophies;
use crate::features::honours::policy::{Ranking, Table};
use crate::features::honours::sql;
use crate::features::people;
use crate::features::servers::{self, Audience};

/// If `month` is given without a ranking, this shows that month's wins.
pub async fn leaderboard_by_command(
    call: &Call<'_>,
    by: Option<Ranking>,
    wanted: i64,
    month: Option<&str>,
) -> Result {
    let ranking = by.or(month.map(|_| Ranking::Month)).unwrap_or_default();
    if month.is_some() && !ranking.is_monthly() {
        return Err(refusal!("month-of-what").into());
    }
    let is_past = |month: &Month| *month <= Month::of(call.cx.now());
    let month = month.map(|text| {
        with_ascii_digits(text).parse().ok().filter(is_past).ok_or_else(|| refusal!("bad-month"))
    });
    let (month, audience) = (month.transpose()?, Audience::of(call).await?);
    audience.show(call, page(call, audience.lang, ranking, wanted, month).await?).await
}

/// The `reader` who asked for the leaderboard turns its pages. Anyone else gets a copy with their own row.
pub async fn leaderboard_by_button(
    call: &Call<'_>,
    ranking: Ranking,
    wanted: i64,
    reader: UserId,
    month: Option<Month>,
) -> Result {
    if reader == call.user() && call.pressed().is_some_and(|pressed| !pressed.private) {
        let lang = servers::public_language(call.cx, call.venue()).await?;
        call.update(&page(call, lang, ranking, wanted, month).await?).await
    } else {
        call.update_or_whisper(page(call, call.lang, ranking, wanted, month).await?).await
    }
}

async fn page(
    call: &Call<'_>,
    lang: Language,
    ranking: Ranking,
    wanted: i64,
    month: Option<Month>,
) -> Result<Message> {
    let (server, this_month) = (call.request.server()?, Month::of(call.cx.now()));
    people::refresh_names(call).await?;
    let mut db = call.cx.snapshot().await?;
    if ranking == Ranking::Champions {
        let all = months::public_trophies(&mut db, server).await?;
        let page = Page::nearest(wanted, all.len() as u32, PAGE_SIZE);
        let shown = sql::with_titles(&mut db, page.cut(all).collect()).await?;
        return Ok(trophies::hall_of_fame(lang, page, &shown, call.user()));
    }
    let month = month.unwrap_or(this_month);
    let table = Table { server, ranking, month, now: call.cx.now() };
    let board = sql::leaderboard(&mut db, table, wanted).await?;
    let own = match people::person(&mut db, call.user()).await? {
        None => OwnRow::Absent,
        Some(reader) if board.rows.iter().any(|ranked| ranked.person.key == reader.key) => OwnRow::OnThePage,
        Some(reader) => match sql::ranked(&mut db, table, reader.key).await? {
            Some(ranked) => OwnRow::Elsewhere(ranked),
            None if servers::is_unlisted(&mut db, server, reader.key).await? => OwnRow::Hidden,
            None if ranking == Ranking::Rating
                && sql::server_rating(&mut db, reader.key, server).await?.is_some() =>
            {
                OwnRow::Idle
            }
            None => OwnRow::Absent,
        },
    };
    Ok(leaderboard::message(lang, call.request, ranking, [month, this_month], board, own))
}
