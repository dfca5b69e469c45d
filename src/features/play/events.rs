//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::actions::find;
use super::policy::SavedGame;
use super::sql;
use crate::app::{Event, Held, Job, PURGED_AT_ONCE};
use crate::base::{Context, Db, PlayerKey, Result, jobs};
use crate::features::announcements::{self, Announcement};
use crate::features::people::Person;
use crate::game::Verdict;
use crate::rules::Side;

/// These limits keep the export well inside Discord's limit on uploads.
const MOST_GAMES_EXPORTED: u32 = 5000;
const MOST_RECORD_BYTES: usize = 4 << 20;
const GAMES_READ_AT_ONCE: u32 = 100;

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::GameEnded(saved) | Event::GameVoided(saved) => {
            if saved.winner().is_none() {
                sql::delete_meeting(db, saved.number).await?;
            }
            match saved.place.parent().and(saved.place.venue.server) {
                Some(server) => {
                    announcements::announce(db, server, Announcement::GameOver(saved.key), None).await
                }
                None => Ok(()),
            }
        }
        Event::Erased { player, heir } => Ok(sql::pass_on_daily_counts(db, player, heir).await?),
        Event::Purge(player) => {
            sql::purge_games(db, player, PURGED_AT_ONCE).await?;
            if sql::has_games(db, player).await? {
                jobs::schedule(db, Job::Purge(player), cx.now()).await?;
            }
            Ok(())
        }
        // The running games are about to stop counting.
        Event::Restored => Ok(sql::delete_running_meetings(db).await?),
        Event::Sweep => Ok(sql::sweep_daily_counts(db, cx.now()).await?),
        // A player who was warned before the outage is warned again.
        Event::BackFromDowntime => {
            let (warned, now) = (sql::warned_games(db).await?, Some(cx.now()));
            Ok(jobs::set_all(
                db,
                &warned.into_iter().map(|key| (Job::Clock(key).into(), now)).collect::<Vec<_>>(),
            )
            .await?)
        }
        // By the time of `ServerGone`, that server's games have been detached from it.
        Event::ServerGone(_)
        | Event::Reviewed { .. }
        | Event::Barred { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_) => Ok(()),
    }
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    match held {
        Held::Data => sql::has_games(db, player).await,
        Held::Restriction => sql::has_daily_counts(db, player).await,
    }
}

/// A running game is listed without its seed. The latest finished games come with their records, for as
/// long as there is room.
pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    data["running_games"] =
        find::running_games(cx, person.id).await?.iter().map(|saved| summary(saved, person)).collect();
    let count = sql::count_finished_games(&mut *cx.read().await?, person.key, None).await?;
    let (mut games, mut record_bytes) = (Vec::new(), 0);
    for skip in (0..count.min(MOST_GAMES_EXPORTED)).step_by(GAMES_READ_AT_ONCE as usize) {
        for saved in &find::finished_games(cx, person.key, skip, GAMES_READ_AT_ONCE).await? {
            let mut game = summary(saved, person);
            if record_bytes < MOST_RECORD_BYTES {
                game["record"] = json!(saved.record());
                record_bytes += game.to_string().len();
            }
            games.push(game);
        }
    }
    data["finished_games"] = games.into();
    let (games, walkouts) = sql::daily_counts(&mut *cx.read().await?, person.key).await?;
    data["counted_today"] = json!({ "games": games, "walkouts": walkouts.len() });
    Ok(())
}

fn summary(saved: &SavedGame, person: &Person) -> Value {
    let verdict = saved.game.verdict();
    json!({
        "game": saved.number.get(),
        "rules": saved.game.terms().rules().id(),
        "began": saved.game.began().date(),
        "server": saved.place.venue.server.map(|server| server.to_string()),
        "channel": saved.place.has_channel().then(|| saved.place.venue.channel.to_string()),
        "side": saved.side_of(person.id).map(Side::id),
        "board": saved.game.board().to_string(),
        "winner": verdict.and_then(Verdict::winner).map(Side::id),
        "by": verdict.map(Verdict::id_in_records),
    })
}
