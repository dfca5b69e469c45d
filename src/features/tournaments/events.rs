//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::actions::rounds;
use super::policy::{Format, Presence, Stage, Tournament};
use super::sql;
use crate::app::{Event, Held, Job};
use crate::base::{Context, Db, PlayerKey, Result, ServerId, jobs};
use crate::features::people::{self, Person};

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::GameEnded(saved) | Event::GameVoided(saved) => {
            let Some(round) = &saved.round else { return Ok(()) };
            // Only an arena's notice shows results.
            if !round.is_in_an_arena && saved.absentees().next().is_none() {
                return Ok(jobs::schedule(db, Job::Tournament(round.tournament), cx.now()).await?);
            }
            let Some(mut tournament) = sql::tournament(db, round.tournament).await? else { return Ok(()) };
            // A league's games have all begun, so there is nothing to withdraw anyone from.
            for absentee in
                saved.absentees().filter(|_| tournament.plan.format != Format::League).collect::<Vec<_>>()
            {
                tournament.withdraw(absentee, Presence::Absent);
            }
            rounds::save(cx, db, &mut tournament).await
        }
        Event::Barred { server, player, barred: true, manager } => bar(cx, db, player, server, manager).await,
        Event::Leaving(player) => {
            for mut tournament in sql::entered_by(db, player, false).await? {
                tournament.withdraw(player, Presence::Removed);
                rounds::save(cx, db, &mut tournament).await?;
            }
            Ok(())
        }
        Event::Erased { player, heir } => Ok(sql::pass_on_entries(db, player, heir).await?),
        Event::Sweep => Ok(sql::sweep_former_entrants(db).await?),
        Event::Restored => rounds::deal_afresh(cx, db).await,
        Event::ServerGone(server) => {
            let named = sql::delete_tournaments_in(db, server).await?;
            people::forget_any_unused(db, named).await
        }
        Event::Reviewed { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Purge(_)
        | Event::Barred { barred: false, .. }
        | Event::BackFromDowntime => Ok(()),
    }
}

/// Removes a barred player from the server's tournaments that are not over.
async fn bar(cx: &Context, db: &mut Db, player: PlayerKey, server: ServerId, manager: PlayerKey) -> Result {
    let entered = sql::entered_by(db, player, true).await?;
    for mut tournament in entered.into_iter().filter(|it| it.venue.server == Some(server)) {
        if !tournament.stage.is_over() {
            tournament.withdraw(player, Presence::Removed);
            tournament.concede_running_games(player, manager);
            rounds::save(cx, db, &mut tournament).await?;
        } else if tournament.stage == Stage::Finished && tournament.champions().is_empty() {
            // They may be all that keeps the other player of a void final from the title.
            jobs::schedule(db, Job::Tournament(tournament.key), cx.now()).await?;
        }
    }
    Ok(())
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    match held {
        Held::Data => sql::has_entered_any(db, player).await,
        Held::Restriction => Ok(!sql::left_by_erasing(db, player).await?.is_empty()),
    }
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
    data["club"]["tournaments_left_by_erasing"] =
        sql::left_by_erasing(&mut *cx.read().await?, person.key).await?.len().into();
    Ok(())
}
