//! Crowning and announcing the champions of a month.

use crate::app::Job;
use crate::base::{Context, Db, Month, Result, ServerId, jobs};
use crate::features::announcements::{self, Announcement, AnnouncementPost};
use crate::features::honours::messages::trophies;
use crate::features::honours::policy::{self, Candidate};
use crate::features::honours::sql::{self, TrophyRow};
use crate::features::servers;

/// This many servers are crowned in one transaction. It is kept short because moves have to wait for it.
const CROWNED_AT_ONCE: usize = 50;

/// Crowns the champions of every month that has ended. After a crash the crowning is repeated, so the
/// announcements are queued only in the last transaction.
pub async fn end_months(cx: &Context) -> Result {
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
        if config.announcing_home().is_some() {
            let zone = config.zone();
            let next_morning = zone.morning(zone.last_morning(ended.next().begins()) + 1);
            announcements::announce(&mut db, server, Announcement::Champions(ended), Some(next_morning))
                .await?;
        }
    }
    sql::set_last_crowned(&mut db, month.previous()).await?;
    jobs::schedule(&mut db, Job::Month, month.next().begins()).await?;
    Ok(db.commit().await?)
}

pub(super) async fn crown(db: &mut Db, server: ServerId, month: Month) -> Result {
    let (holders, mut candidates) = (sql::take_month_trophies(db, server, month).await?, Vec::new());
    for (player, wins, is_hidden) in sql::wins_in(db, server, month).await? {
        let is_hidden_or_barred = is_hidden || servers::is_barred(db, player, Some(server)).await?;
        candidates.push(Candidate {
            player,
            wins,
            holds_the_title: holders.contains(&player),
            is_hidden_or_barred,
        });
    }
    for champion in policy::champions(candidates) {
        sql::add_month_trophy(db, server, month, champion).await?;
    }
    Ok(())
}

/// The server's trophies, latest first, without those of hidden members.
pub(super) async fn public_trophies(db: &mut Db, server: ServerId) -> Result<Vec<TrophyRow>> {
    let (mut rows, hidden) =
        (sql::trophies_in(db, server).await?, servers::hidden_members(db, server).await?);
    rows.retain(|row| hidden.iter().all(|member| member.key != row.holder.key));
    Ok(rows)
}

pub async fn champions_post(cx: &Context, server: ServerId, month: Month) -> Result<AnnouncementPost> {
    let Some((venue, lang)) = announcements::home(cx, server).await? else { return Ok(None) };
    let mut db = cx.snapshot().await?;
    let rows =
        public_trophies(&mut db, server).await?.into_iter().filter(|row| row.month == Some(month)).collect();
    let won = sql::with_titles(&mut db, rows).await?;
    Ok((!won.is_empty()).then(|| (venue, trophies::champions(lang, month, &won))))
}
