//! Moves a tournament from round to round. Each step is one transaction, which also schedules the jobs that
//! follow.

use std::collections::HashMap;

use super::series;
use crate::app::Job;
use crate::base::{Context, Db, Error, Key, Result, jobs};
use crate::features::announcements::{self, Announcement};
use crate::features::tournaments::policy::{Pair, PairingState, Stage, Tournament};
use crate::features::tournaments::sql;
use crate::features::{honours, play, servers};
use crate::game::MINUTE;

/// The entrants are pinged this long before the start.
const REMINDED_BEFORE: i64 = 30 * MINUTE;

/// Does whatever is due: starts the tournament, has its overdue games played out, starts its next round, or
/// crowns its champions.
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
    while tournament.is_between_rounds(now) {
        next_round(cx, &mut db, &mut tournament).await?;
    }
    if tournament.is_before_the_bell(now) {
        let (round, pairs) = (tournament.round(), tournament.arena_pairs());
        deal(cx, &mut db, &mut tournament, round, pairs).await?;
    }
    if tournament.stage == Stage::Finished {
        // Voiding a game can change the champions afterwards.
        crown(cx, &mut db, &mut tournament).await?;
    }
    let has_just_ended = tournament.stage.is_over() && !before.stage.is_over();
    match tournament.stage {
        Stage::Finished if has_just_ended => {
            series::end_entries(cx, &mut db, &tournament, &tournament.no_shows()).await?;
        }
        Stage::Stranded if has_just_ended => series::stop_at(cx, &mut db, &mut tournament).await?,
        _ => {}
    }
    if has_just_ended || tournament.champions() != before.champions() {
        announce_the_end(&mut db, &tournament).await?;
    }
    if tournament != before {
        save(cx, &mut db, &mut tournament).await?;
    }

    let due = match tournament.stage {
        Stage::Open => Some(tournament.starts_at),
        Stage::Running => Some(tournament.round_due()),
        _ => None,
    };
    jobs::set_all(&mut db, &[(Job::Tournament(key).into(), due)]).await?;
    db.commit().await?;
    if tournament.stage == Stage::Running && now >= tournament.round_ends {
        play_out_the_round(cx, &tournament).await?;
    }
    Ok(())
}

/// Each game is changed in a transaction of its own. The tournament's job is still due afterwards.
async fn play_out_the_round(cx: &Context, tournament: &Tournament) -> Result {
    for pairing in tournament.pairings.iter().filter(|pairing| pairing.state == PairingState::Playing) {
        match play::play_out(cx, pairing.key).await {
            // A damaged game has just been made void, which settles it too.
            Ok(()) | Err(Error::Gone(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// After a restore, replaces every unfinished game of a tournament by one whose dice nobody has seen.
pub async fn deal_afresh(cx: &Context, db: &mut Db) -> Result {
    for mut tournament in sql::all_running(db).await? {
        tournament.downtime_seen = cx.downtime_in(&tournament.venue).total;
        for key in tournament.deal_afresh(|| cx.chance.seed().map(|seed| (cx.new_key(), seed)), cx.now())? {
            jobs::schedule(db, Job::Pairing(key), cx.now()).await?;
        }
        save(cx, db, &mut tournament).await?;
    }
    Ok(())
}

/// Decides the champions of a finished tournament, and gives them its trophy.
pub(super) async fn crown(cx: &Context, db: &mut Db, tournament: &mut Tournament) -> Result {
    let Some(server) = tournament.venue.server else { return Ok(()) };
    let mut unfit = Vec::new();
    for entrant in &tournament.entrants {
        if entrant.seat.person().is_none() || servers::is_barred(db, entrant.player, Some(server)).await? {
            unfit.push(entrant.player);
        }
    }
    let champions = tournament.decide_champions(&unfit);
    let mut holders = Vec::new();
    for entrant in &mut tournament.entrants {
        entrant.is_champion = champions.contains(&entrant.player);
        holders.extend(entrant.seat.player().filter(|_| entrant.is_champion));
    }
    Ok(honours::set_tournament_trophies(db, server, tournament.key, &holders, cx.now()).await?)
}

/// Stores a new tournament, and schedules its notice and the reminder before its start.
pub(super) async fn put_up(cx: &Context, db: &mut Db, new: &mut Tournament) -> Result {
    sql::insert(db, new).await?;
    let reminder = new.starts_at + -REMINDED_BEFORE;
    if let Some(server) = new.venue.server.filter(|_| reminder > cx.now()) {
        announcements::announce(db, server, Announcement::StartingSoon(new.key), Some(reminder)).await?;
    }
    save(cx, db, new).await
}

/// Closes the entry list, and puts up the next tournament if this one repeats.
pub(super) async fn begin(cx: &Context, db: &mut Db, tournament: &mut Tournament) -> Result {
    let mut ratings = HashMap::new();
    for (entrant, &server) in tournament.entrants.iter().zip(tournament.venue.server.iter().cycle()) {
        let rated = honours::server_rating(db, entrant.player, server).await?;
        ratings.insert(entrant.player, rated.unwrap_or_default().rating.points());
    }
    tournament.begin(|player| ratings.get(&player).copied().unwrap_or_default());
    series::put_up_the_next(cx, db, tournament).await
}

/// Writes the tournament, and schedules its next step and the update of its notice.
pub async fn save(cx: &Context, db: &mut Db, tournament: &mut Tournament) -> Result {
    tournament.edition += 1;
    sql::update(db, tournament).await?;
    let owed = [Job::Tournament(tournament.key), Job::TournamentNotice(tournament.key)];
    Ok(jobs::set_all(db, &owed.map(|job| (job.into(), Some(cx.now())))).await?)
}

/// A tournament that nobody entered needs no announcement, since its notice says enough, unless a series
/// stops with it.
pub(super) async fn announce_the_end(db: &mut Db, tournament: &Tournament) -> Result {
    if let Some(server) = tournament
        .venue
        .server
        .filter(|_| !tournament.entrants.is_empty() || tournament.series_stop.is_some())
    {
        announcements::announce(db, server, Announcement::TournamentOver(tournament.key), None).await?;
    }
    Ok(())
}

async fn next_round(cx: &Context, db: &mut Db, tournament: &mut Tournament) -> Result {
    let Some(pairs) = tournament.pair_or_finish(&mut cx.chance.rng()) else { return Ok(()) };
    let round = tournament.begin_round(cx.now());
    // An arena's notice says all that there is to say.
    if deal(cx, db, tournament, round, pairs).await?
        && !tournament.is_a_running_arena()
        && let Some(server) = tournament.venue.server
    {
        announcements::announce(db, server, Announcement::Round(tournament.key, round), None).await?;
    }
    Ok(())
}

/// Gives each pair its dice, and schedules its game. Returns whether there is any game.
async fn deal(
    cx: &Context,
    db: &mut Db,
    tournament: &mut Tournament,
    round: u8,
    pairs: Vec<Pair>,
) -> Result<bool> {
    let (earlier, dealt) = (
        tournament.pairings.len(),
        pairs.into_iter().map(|pair| Ok((pair, cx.new_key(), cx.chance.seed()?))),
    );
    tournament.add_pairings(round, dealt.collect::<Result<_>>()?);
    let games = tournament.pairings[earlier..].iter().filter(|pairing| !pairing.is_settled());
    let owed: Vec<_> = games.map(|pairing| (Job::Pairing(pairing.key).into(), Some(cx.now()))).collect();
    jobs::set_all(db, &owed).await?;
    Ok(!owed.is_empty())
}
