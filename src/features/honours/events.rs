//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::actions::totals::Totals;
use super::actions::{credit, recount};
use super::policy::{Score, ServerRating, Title, Trophy};
use super::sql;
use crate::app::{Event, Held, Job, PURGED_AT_ONCE};
use crate::base::{Context, Db, PlayerKey, Result, ServerId, jobs};
use crate::features::people::Person;

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::GameEnded(saved) => credit::credit_game(db, saved, cx.now()).await,
        Event::GameVoided(saved) => recount::take_back(db, saved, cx.now()).await,
        Event::Hidden { server, player, .. } | Event::Barred { server, player, .. } => {
            Ok(sql::update_listing(db, server, player).await?)
        }
        Event::Erased { player, .. } => Ok(sql::delete_honours(db, player).await?),
        Event::Purge(player) => {
            if sql::purge_rivalries(db, player, PURGED_AT_ONCE).await? {
                jobs::schedule(db, Job::Purge(player), cx.now()).await?;
            }
            Ok(())
        }
        Event::ServerGone(server) => Ok(sql::delete_honours_in(db, server).await?),
        Event::Reviewed { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Sweep
        | Event::BackFromDowntime
        | Event::Restored => Ok(()),
    }
}

/// Everything here comes from a game or a puzzle, which other features hold, except the medal for a lesson.
pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    Ok(held == Held::Data && !sql::medals_of(db, player, None).await?.is_empty())
}

pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let mut db = cx.snapshot().await?;
    let totals @ Totals { career, .. } = &Totals::of(&mut db, person.key).await?;
    data["career"] = json!({
        "games": career.games, "wins": career.wins, "streak": career.streak, "best_streak": career.best_streak,
        "opponents": career.opponents, "days": career.days, "analysed": career.analysed, "mistakes": career.mistakes,
        "dailies": career.dailies, "perfect_dailies": career.perfect_dailies,
        "best_daily_streak": career.best_daily_streak, "puzzles_solved": career.puzzles_solved,
        "rating_against_the_computer": career.computer_rating.map(|rating| rating.value),
    });
    data["scores"] = totals
        .scores()
        .map(|(kind, score)| (kind, json!({ "wins": score.wins, "losses": score.losses })))
        .collect();
    data["medals"] = totals.medals.iter().map(|medal| medal.id).collect();
    let rating = |(server, ServerRating { rating, score }): (ServerId, _)| {
        json!({
            "server": server.to_string(), "rating": rating.value, "deviation": rating.deviation,
            "wins": score.wins, "losses": score.losses,
        })
    };
    data["ratings"] = sql::server_ratings(&mut db, person.key).await?.into_iter().map(rating).collect();
    let rivalry = |score: Score| json!({ "wins": score.wins, "losses": score.losses });
    data["against_each_opponent"] =
        sql::rivalries(&mut db, person.key).await?.into_iter().map(rivalry).collect();
    let standing = |(server, board, score): (ServerId, String, i64)| json!({ "server": server.to_string(), "board": board, "score": score });
    data["leaderboards"] = sql::standings_of(&mut db, person.key).await?.into_iter().map(standing).collect();
    let trophy = |trophy: Trophy| {
        let title = match trophy.title {
            Title::Month { month, .. } => month.to_string(),
            Title::Tournament(name) => name,
        };
        json!({ "server": trophy.server.to_string(), "title": title, "won": trophy.won.date() })
    };
    data["club"]["trophies"] = sql::trophies_of(&mut db, person.key).await?.into_iter().map(trophy).collect();
    Ok(())
}
