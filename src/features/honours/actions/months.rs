//! Crowning and announcing the champions of a month.

use std::collections::BTreeSet;

use crate::app::Job;
use crate::base::{Context, Db, Language, Message, Month, PlayerKey, Result, ServerId, jobs};
use crate::features::announcements::{self, Announcement, AnnouncementPost};
use crate::features::honours::messages::trophies;
use crate::features::honours::policy;
use crate::features::honours::sql::{self, TrophyRow};
use crate::features::servers;

/// This many servers are crowned in one transaction. It is kept short because moves have to wait for it.
const CROWNED_AT_ONCE: usize = 50;

/// Crowns the champions of every month that has ended. After a crash the crowning is repeated, so the
/// announcements are queued only in the last transaction.
pub async fn end_months(cx: &Context, is_restored: bool) -> Result {
    let (now, mut reader) = (cx.now(), cx.read().await?);
    let (month, last) = (Month::of(now), sql::last_crowned(&mut reader).await?);
    let boards = sql::monthly_boards(&mut reader, last, month).await?;
    drop(reader);
    for some in boards.chunks(CROWNED_AT_ONCE) {
        let mut db = cx.write().await?;
        for &(server, ended) in some {
            crown(&mut db, server, ended).await?;
        }
        db.commit().await?;
    }
    let mut db = cx.write().await?;
    for (server, ended) in boards {
        let config = servers::config(&mut db, Some(server)).await?;
        if config.announcements.is_some() {
            let zone = config.zone();
            let next_morning = zone.morning(zone.last_morning(ended.next().begins()) + 1);
            announcements::announce(
                &mut db,
                server,
                Announcement::Champions { month: ended, is_restored },
                Some(next_morning),
            )
            .await?;
        }
    }
    sql::set_last_crowned(&mut db, month.previous()).await?;
    jobs::schedule(&mut db, Job::Month, month.next().begins()).await?;
    Ok(db.commit().await?)
}

/// Decides again each month that the player won with wins that have since been voided, and announces any change.
pub(super) async fn review_titles_of(db: &mut Db, player: PlayerKey) -> Result {
    for (server, month, wins) in sql::months_won(db, player).await? {
        let is_unchanged =
            sql::wins_in(db, server, month).await?.iter().any(|it| (it.player, it.wins) == (player, wins));
        if !is_unchanged
            && crown(db, server, month).await?
            && !announcements::has_yet_to_name_champions(db, server, month).await?
        {
            announcements::announce(db, server, Announcement::NewChampions(month), None).await?;
        }
    }
    Ok(())
}

/// Returns whether the champions are others than before.
async fn crown(db: &mut Db, server: ServerId, month: Month) -> Result<bool> {
    let holders = sql::take_month_trophies(db, server, month).await?;
    let champions = policy::champions(sql::wins_in(db, server, month).await?, &holders);
    for &champion in &champions {
        sql::add_month_trophy(db, server, month, champion).await?;
    }
    let before: BTreeSet<_> = holders.iter().map(|&(player, _)| player).collect();
    Ok(before != champions.iter().map(|champion| champion.player).collect())
}

/// The server's trophies, latest first, without those of hidden or barred members.
pub(super) async fn public_trophies(db: &mut Db, server: ServerId) -> Result<Vec<TrophyRow>> {
    let (mut rows, unlisted) = (sql::trophies_in(db, server).await?, servers::unlisted(db, server).await?);
    rows.retain(|row| !unlisted.contains(&row.holder.key));
    Ok(rows)
}

pub async fn champions_post(
    cx: &Context,
    server: ServerId,
    month: Month,
    is_restored: bool,
) -> Result<AnnouncementPost> {
    post_about(cx, server, month, if is_restored { "month-champion.restored" } else { "month-champion" })
        .await
}

pub async fn new_champions_post(cx: &Context, server: ServerId, month: Month) -> Result<AnnouncementPost> {
    if sql::trophies_in(&mut *cx.read().await?, server).await?.iter().any(|row| row.month == Some(month)) {
        return post_about(cx, server, month, "month-champion.changed").await;
    }
    let nobody =
        |lang: Language| Message::text(say!(lang, "month-champion.nobody", month = lang.month(month)));
    Ok(announcements::home(cx, server).await?.map(|(venue, lang)| (venue, nobody(lang))))
}

/// Names the month's champions in the text `key`. There is no post if they are all hidden or barred.
async fn post_about(cx: &Context, server: ServerId, month: Month, key: &str) -> Result<AnnouncementPost> {
    let Some((venue, lang)) = announcements::home(cx, server).await? else { return Ok(None) };
    let mut db = cx.snapshot().await?;
    let rows =
        public_trophies(&mut db, server).await?.into_iter().filter(|row| row.month == Some(month)).collect();
    let won = sql::with_titles(&mut db, rows).await?;
    Ok((!won.is_empty()).then(|| (venue, trophies::champions(lang, key, month, &won))))
}
