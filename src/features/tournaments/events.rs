//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::actions::rounds;
use super::policy::{Format, Presence, Tournament};
use super::sql;
use crate::app::{Event, Held, Job};
use crate::base::{Context, Db, PlayerKey, Result, ServerId, jobs};
use crate::features::people::{self, Person};

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::GameEnded(saved) | Event::GameVoided(saved) => {
            let Some(round) = &saved.round else { return Ok(()) };
            // A league's games have all begun, so there is nothing to withdraw anyone from.
            if saved.absentees().next().is_some()
                && let Some(mut tournament) = sql::tournament(db, round.tournament).await?
                && tournament.plan.format != Format::League
            {
                for absentee in saved.absentees() {
                    tournament.withdraw(absentee, Presence::Absent);
                }
                sql::update(db, &tournament).await?;
            }
            Ok(jobs::schedule(db, Job::Tournament(round.tournament), cx.now()).await?)
        }
        Event::Barred { server, player } => remove(cx, db, player, Some(server)).await,
        Event::Leaving(player) => remove(cx, db, player, None).await,
        Event::ServerGone(server) => {
            let named = sql::delete_tournaments_in(db, server).await?;
            people::forget_any_unused(db, named).await
        }
        Event::Reviewed { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Erased { .. }
        | Event::Purge(_)
        | Event::Sweep
        | Event::BackFromDowntime
        | Event::ClockSetBack => Ok(()),
    }
}

/// Removes the player from the tournaments that are not over, in one server or in all.
async fn remove(cx: &Context, db: &mut Db, player: PlayerKey, only_in: Option<ServerId>) -> Result {
    for mut tournament in sql::entered_by(db, player, false).await? {
        if only_in.is_none() || only_in == tournament.venue.server {
            tournament.withdraw(player, Presence::Removed);
            rounds::save(cx, db, &mut tournament).await?;
        }
    }
    Ok(())
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    Ok(held == Held::Data && sql::has_entered_any(db, player).await?)
}

pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let entry = |tournament: Tournament| {
        json!({
            "name": tournament.plan.name, "server": tournament.venue.server.map(|server| server.to_string()),
            "starts": tournament.starts_at.date(), "points": tournament.points(person.key),
            "presence": tournament.entrant(person.key).map(|entrant| entrant.presence.to_string()),
        })
    };
    data["club"]["tournaments"] =
        sql::entered_by(&mut *cx.snapshot().await?, person.key, true).await?.into_iter().map(entry).collect();
    Ok(())
}
