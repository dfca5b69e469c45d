//! Moves a tournament from round to round. Each step is one transaction, which also schedules the jobs that
//! follow.

use std::collections::HashMap;

use crate::app::Job;
use crate::base::{Context, Db, Key, Result, jobs};
use crate::features::announcements::{self, Announcement};
use crate::features::honours;
use crate::features::tournaments::policy::{Stage, Tournament};
use crate::features::tournaments::sql;
use crate::game::MINUTE;

/// Does whatever is due: starts the tournament, starts its next round, or crowns its champion.
pub async fn advance(cx: &Context, key: Key) -> Result {
    let (mut db, now) = (cx.write().await?, cx.now());
    let Some(mut tournament) = sql::tournament(&mut db, key).await? else {
        jobs::remove(&mut db, Job::Tournament(key)).await?;
        return Ok(db.commit().await?);
    };
    cx.require_bot_in(&tournament.venue)?;
    let before = tournament.clone();
    if tournament.stage == Stage::Open && now >= tournament.starts_at {
        begin(cx, &mut db, &mut tournament).await?;
    }
    if tournament.stage == Stage::Running {
        tournament.catch_up(cx.downtime_in(&tournament.venue), now);
    }
    while tournament.is_between_rounds() {
        next_round(cx, &mut db, &mut tournament).await?;
    }
    if tournament.stage == Stage::Finished {
        // Voiding a game can change the champion afterwards.
        tournament.champion = tournament.decide_champion();
    }
    if let Some(server) = tournament.venue.server.filter(|_| tournament.champion != before.champion) {
        // A champion who has been erased gets no trophy.
        let holder = tournament.champion.and_then(|champion| tournament.entrant(champion)?.seat.player());
        honours::set_tournament_trophy(&mut db, server, key, holder, now).await?;
    }
    if tournament.stage.is_over() && (!before.stage.is_over() || tournament.champion != before.champion) {
        announce_the_end(cx, &mut db, &tournament).await?;
    }
    if tournament != before {
        save(cx, &mut db, &mut tournament).await?;
    }

    let due = match tournament.stage {
        Stage::Open => Some(tournament.starts_at),
        Stage::Running if now < tournament.round_ends => Some(tournament.round_ends),
        Stage::Running => {
            // Each game's clock job ends that game. The job may be backing off after a failed warning, so it
            // is made due now.
            for playing in tournament.pairings.iter().filter(|pairing| !pairing.is_settled()) {
                jobs::schedule(&mut db, Job::Clock(playing.key), now).await?;
            }
            Some(now + MINUTE)
        }
        _ => None,
    };
    jobs::set_all(&mut db, &[(Job::Tournament(key).into(), due)]).await?;
    Ok(db.commit().await?)
}

/// Closes the entry list, and creates next week's tournament if this one is weekly.
pub(super) async fn begin(cx: &Context, db: &mut Db, tournament: &mut Tournament) -> Result {
    let mut ratings = HashMap::new();
    for (entrant, &server) in tournament.entrants.iter().zip(tournament.venue.server.iter().cycle()) {
        let rated = honours::server_rating(db, entrant.player, server).await?;
        ratings.insert(entrant.player, rated.unwrap_or_default().rating.points());
    }
    tournament.begin(|player| ratings.get(&player).copied().unwrap_or_default());
    if let Some(mut next) = tournament.next_week(cx.new_key(), cx.now()) {
        sql::insert(db, &next).await?;
        save(cx, db, &mut next).await?;
    }
    Ok(())
}

/// Writes the tournament, and schedules its next step and the update of its notice.
pub async fn save(cx: &Context, db: &mut Db, tournament: &mut Tournament) -> Result {
    tournament.edition += 1;
    sql::update(db, tournament).await?;
    let owed = [Job::Tournament(tournament.key), Job::TournamentNotice(tournament.key)];
    Ok(jobs::set_all(db, &owed.map(|job| (job.into(), Some(cx.now())))).await?)
}

/// A tournament that nobody entered needs no announcement, since its notice says enough.
pub(super) async fn announce_the_end(cx: &Context, db: &mut Db, tournament: &Tournament) -> Result {
    if let Some(server) = tournament.venue.server.filter(|_| !tournament.entrants.is_empty()) {
        announcements::announce(db, server, Announcement::TournamentOver(tournament.key), cx.now()).await?;
    }
    Ok(())
}

async fn next_round(cx: &Context, db: &mut Db, tournament: &mut Tournament) -> Result {
    let Some(pairs) = tournament.pair_or_finish(&mut cx.chance.rng()) else { return Ok(()) };
    let (now, dealt) = (cx.now(), pairs.into_iter().map(|pair| Ok((pair, cx.new_key(), cx.chance.seed()?))));
    tournament.begin_round(dealt.collect::<Result<_>>()?, now);
    let games = tournament.pairings.iter().filter(|pairing| !pairing.is_settled());
    let owed: Vec<_> = games.map(|pairing| (Job::Pairing(pairing.key).into(), Some(now))).collect();
    if let Some(server) = tournament.venue.server.filter(|_| !owed.is_empty()) {
        announcements::announce(db, server, Announcement::Round(tournament.key, tournament.round()), now)
            .await?;
    }
    Ok(jobs::set_all(db, &owed).await?)
}
