//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::actions::morning;
use super::policy::{Drill, Exercise, MOST_DRILLS, Origin};
use super::sql;
use super::sql::RunSummary;
use crate::app::{Event, Held};
use crate::base::{Context, Db, PlayerKey, Result, ServerId};
use crate::features::people::Person;
use crate::game::{DAY, Ending, Time, Verdict};
use crate::rules::{Choice, House};

/// An entry stops its run from counting twice, so it is kept until the daily has closed in every zone.
const ENTRIES_KEPT_DAYS: i64 = 4;

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    let now = cx.now();
    match event {
        Event::Reviewed { game, player, mistakes } => {
            for drill in mistakes.iter().filter_map(|mistake| Drill::of_mistake(mistake, game, now)) {
                sql::add_drill(db, player, drill, MOST_DRILLS).await?;
            }
            Ok(())
        }
        Event::Erased { player, .. } => {
            sql::delete_dailies(db, player).await?;
            Ok(sql::delete_practice(db, player).await?)
        }
        Event::Sweep => Ok(sql::sweep_dailies_before(db, now.day() - ENTRIES_KEPT_DAYS).await?),
        Event::Restored => morning::skip_to_today(db, now).await,
        Event::ServerGone(server) => {
            sql::delete_mornings(db, server).await?;
            Ok(sql::delete_dailies_in(db, server).await?)
        }
        Event::HomeChanged(server) => morning::keep_awake(db, server, now).await,
        // A game that a timer has ended shows nobody playing.
        Event::GameEnded(saved) => match saved.place.venue.joined_server() {
            Some(server)
                if matches!(
                    saved.game.verdict(),
                    Some(Verdict::Won { by: Ending::Race | Ending::Resignation, .. })
                ) =>
            {
                morning::keep_awake(db, server, now).await
            }
            _ => Ok(()),
        },
        Event::GameVoided(_)
        | Event::Barred { .. }
        | Event::Hidden { .. }
        | Event::Leaving(_)
        | Event::Purge(_)
        | Event::BackFromDowntime => Ok(()),
    }
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    Ok(held == Held::Data
        && (!sql::runs(db, player).await?.is_empty() || sql::puzzle_rating(db, player).await?.is_some()))
}

pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let mut db = cx.snapshot().await?;
    let run = |run: RunSummary| json!({ "date": run.daily.begins().date(), "rules": run.daily.rules.id(), "answers": run.answers, "solved": run.solved, "shared_in": run.shared_in.map(|channel| channel.to_string()) });
    data["dailies"] = sql::runs(&mut db, person.key).await?.into_iter().map(run).collect();
    let entry = |(server, day, solved): (ServerId, i64, u32)| json!({ "server": server.to_string(), "date": Time(day * DAY).date(), "solved": solved });
    data["club"]["dailies"] = sql::entries_of(&mut db, person.key).await?.into_iter().map(entry).collect();
    let position = |choice: Choice, origin: Origin| {
        json!({
            "rules": choice.rules().id(), "board": choice.board().to_string(), "side": choice.side().id(),
            "steps": choice.steps(), "game": origin.game(),
        })
    };
    let waiting = |drill: Drill| json!({ "position": position(drill.choice, drill.origin), "cost": drill.cost, "due": drill.due_at.date() });
    let last = |last: Exercise| json!({ "position": position(last.puzzle.choice, last.origin), "answer": last.answer.map(House::number) });
    data["practice"] = json!({
        "rating": sql::puzzle_rating(&mut db, person.key).await?.map(|rating| rating.value),
        "last_puzzle": sql::exercise(&mut db, person.key).await?.map(last),
        "waiting": sql::drills(&mut db, person.key).await?.into_iter().map(waiting).collect::<Value>(),
    });
    Ok(())
}
