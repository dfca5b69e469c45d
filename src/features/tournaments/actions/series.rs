//! Keeps a series going, and its standing entries up to date.

use super::rounds;
use crate::base::{Context, Db, PlayerKey, Result};
use crate::features::people::Person;
use crate::features::servers;
use crate::features::tournaments::policy::{Presence, SeriesStop, Stage, Tournament};
use crate::features::tournaments::sql;

/// Puts up the next tournament of the series, or notes on this one why there is none.
pub(super) async fn put_up_the_next(cx: &Context, db: &mut Db, begun: &mut Tournament) -> Result {
    let config = servers::config(db, begun.venue.server).await?;
    // This tournament is still stored as open.
    let others = sql::count_unfinished(db, begun.venue.server).await?.saturating_sub(1);
    match begun.next_in_series(cx.new_key(), &config, others, cx.now()) {
        Some(Ok(mut next)) => rounds::put_up(cx, db, &mut next).await?,
        Some(Err(why)) => begun.series_stop = Some(why),
        None => {}
    }
    Ok(())
}

/// Gives someone who joins late the standing entry that the others were given at the start.
pub(super) async fn enter_the_next(cx: &Context, db: &mut Db, of: &Tournament, person: Person) -> Result {
    let Some(mut next) = sql::next_in_series(db, of).await? else { return Ok(()) };
    // They may have joined it already.
    if next.join(person).is_ok() { rounds::save(cx, db, &mut next).await } else { Ok(()) }
}

/// Takes `players` out of the next tournament of the series.
pub(super) async fn end_entries(cx: &Context, db: &mut Db, of: &Tournament, players: &[PlayerKey]) -> Result {
    let Some(mut next) = sql::next_in_series(db, of).await?.filter(|_| !players.is_empty()) else {
        return Ok(());
    };
    for &player in players {
        next.withdraw(player, Presence::Left);
    }
    rounds::save(cx, db, &mut next).await
}

/// Calls the next tournament off too, since it would be `stranded` in the same channel.
pub(super) async fn stop_at(cx: &Context, db: &mut Db, stranded: &mut Tournament) -> Result {
    let Some(next) = sql::next_in_series(db, stranded).await? else { return Ok(()) };
    stranded.series_stop = Some(SeriesStop::Channel);
    rounds::save(cx, db, &mut Tournament { stage: Stage::Stranded, ..next }).await
}
