//! `/senet daily`: making a day's five puzzles, and a person's run through them.

use super::morning;
use crate::base::{Call, ChannelId, Context, Db, Message, PlayerKey, Result, Zone, make_puzzles};
use crate::engine::{IN_A_SET, Puzzle};
use crate::features::honours::{self, Ranking, ScoreChange};
use crate::features::people;
use crate::features::puzzles::messages::daily::{self, DailyPage};
use crate::features::puzzles::policy::{
    Daily, DailyRun, Drill, MOST_DRILLS, daily_is_over, living_streak, streak_through,
};
use crate::features::puzzles::sql;
use crate::features::servers::{self, Audience};
use crate::rules::House;

/// Opens a run that the user has left half done, or yesterday's if it keeps their streak, or else today's.
pub async fn open_daily(call: &Call<'_>) -> Result {
    let config = servers::config_in(call.cx, call.venue()).await?;
    let mut set = Daily { day: config.zone().day(call.cx.now()), rules: config.rules.unwrap_or_default() };
    if let Some(person) = people::find(call.cx, call.user()).await? {
        let mut db = call.cx.snapshot().await?;
        set = set.to_open(
            &sql::half_done(&mut db, person.key).await?,
            &sql::days_finished(&mut db, person.key).await?,
        );
    }
    continue_daily(call, set).await
}

pub async fn has_done_todays_daily(call: &Call<'_>) -> Result<bool> {
    let Some(person) = people::find(call.cx, call.user()).await? else { return Ok(false) };
    let today = zone_of(call).await?.day(call.cx.now());
    Ok(sql::days_finished(&mut *call.cx.read().await?, person.key).await?.contains(&today))
}

async fn zone_of(call: &Call<'_>) -> Result<Zone> {
    Ok(servers::config_in(call.cx, call.venue()).await?.zone())
}

pub async fn continue_daily(call: &Call<'_>, set: Daily) -> Result {
    call.update_or_whisper(daily::onward(call.lang, &open_run(call, set).await?.1)).await
}

/// Loads the user's run of `set`, or begins one if `set` is open.
async fn open_run(call: &Call<'_>, set: Daily) -> Result<(PlayerKey, DailyPage)> {
    let zone = zone_of(call).await?;
    let today = zone.day(call.cx.now());
    let open = if set.may_be_begun(today) { Some(puzzles_of(call.cx, set).await?) } else { None };
    let mut db = call.cx.write().await?;
    let player = people::enrol_caller(&mut db, call).await?.key;
    let run = match (sql::run(&mut db, player, set).await?, open) {
        (Some(run), _) if run.score().is_some() || set.may_be_finished(today) => run,
        (None, Some(puzzles)) => {
            let run = DailyRun { daily: set, puzzles, answers: Vec::new() };
            sql::write_run(&mut db, player, &run).await?;
            run
        }
        _ => return Err(daily_is_over().into()),
    };
    let page = enter_in_server(&mut db, call, player, run, &zone).await?;
    db.commit().await?;
    Ok((player, page))
}

/// Records the user's answer to puzzle `index`. Only the first try counts: a later one shows the first again.
pub async fn answer_daily(call: &Call<'_>, set: Daily, index: usize, from: House) -> Result {
    let zone = zone_of(call).await?;
    let (mut db, now) = (call.cx.write().await?, call.cx.now());
    let player = people::person(&mut db, call.user()).await?.ok_or_else(|| refusal!("puzzle-gone"))?.key;
    let mut run = sql::run(&mut db, player, set).await?.ok_or_else(|| refusal!("puzzle-gone"))?;
    let is_first_try = run.answer(index, from, zone.day(now))?;
    if is_first_try {
        sql::write_run(&mut db, player, &run).await?;
        if let Some(drill) = Drill::of_miss(&run.puzzles[index], from, now) {
            sql::add_drill(&mut db, player, drill, MOST_DRILLS).await?;
        }
    }
    let mut page = enter_in_server(&mut db, call, player, run, &zone).await?;
    if let Some(solved) = page.run.score().filter(|_| is_first_try) {
        let streak = page.streak;
        page.medals =
            honours::grow_career(&mut db, call, player, |career| career.after_daily(solved, streak)).await?;
    }
    db.commit().await?;
    call.update_or_whisper(daily::answer(call.lang, &page, index, call.user(), is_first_try)).await
}

/// Shows the user's result to the channel, once.
pub async fn share_daily(call: &Call<'_>, set: Daily) -> Result {
    let (player, page) = open_run(call, set).await?;
    page.run.score().ok_or_else(|| refusal!("puzzle-gone"))?;
    let message = daily::shared(Audience::of(call).await?.require_everyone()?, &page, call.user());
    if !set_shared(call.cx, player, set, Some(call.venue().channel)).await? {
        return Err(refusal!("daily-shared").into());
    }
    if call.answer(&message).await.is_ok() {
        return Ok(());
    }
    set_shared(call.cx, player, set, None).await?;
    call.whisper(Message::text(say!(call.lang, "share-failed"))).await
}

async fn set_shared(cx: &Context, player: PlayerKey, set: Daily, channel: Option<ChannelId>) -> Result<bool> {
    let mut db = cx.write().await?;
    let has_changed = sql::set_run_shared(&mut db, player, set, channel).await?;
    db.commit().await?;
    Ok(has_changed)
}

/// Enters a finished run in the user's server, and returns its page. A run counts in every server where the
/// user opens it in time.
async fn enter_in_server(
    db: &mut Db,
    call: &Call<'_>,
    player: PlayerKey,
    run: DailyRun,
    zone: &Zone,
) -> Result<DailyPage> {
    let (set, mut streak, now) = (run.daily, 0, call.cx.now());
    let today = zone.day(now);
    if let Some(solved) = run.score() {
        streak = streak_through(&sql::days_finished(db, player).await?, set.day);
        if let Some(server) = call.venue().joined_server().filter(|_| set.may_be_finished(today))
            && !servers::is_barred(db, player, Some(server)).await?
            && sql::add_entry(db, server, set.day, player, solved).await?
        {
            honours::change_score(
                db,
                player,
                server,
                (Ranking::Daily, ScoreChange::Add(solved.into())),
                set.begins(),
            )
            .await?;
            sql::add_server_day(db, server, set.day).await?;
            morning::keep_awake(db, server, now).await?;
        }
    }
    Ok(DailyPage { run, streak, medals: Vec::new(), today, tomorrow: zone.midnight(today + 1) })
}

/// A day's puzzles are made when the first person asks for them.
pub(super) async fn puzzles_of(cx: &Context, set: Daily) -> Result<[Puzzle; IN_A_SET]> {
    // Without the lock, everyone who asks at midnight would make a set, and only the first would be kept.
    let _making = cx.locks.lock("making a daily", 0).await;
    if let Some(puzzles) = sql::daily_set(&mut *cx.read().await?, set).await? {
        return Ok(puzzles);
    }
    let puzzles = make_puzzles(cx, move |rng| Puzzle::set(set.rules, rng)).await?;
    let mut db = cx.write().await?;
    sql::add_daily_set(&mut db, set, &puzzles).await?;
    db.commit().await?;
    Ok(puzzles)
}

/// Returns how many days in a row the player has finished the daily, or 0 if the streak is broken.
pub async fn daily_streak(db: &mut Db, player: PlayerKey, today: i64) -> Result<u32> {
    Ok(living_streak(&sql::days_finished(db, player).await?, today))
}
