//! After a void: the game's rating points are taken back, and its players' other totals are worked out again.

use super::months;
use crate::app::Job;
use crate::base::{Context, Db, Month, PlayerKey, Result, ServerId, confirm, jobs};
use crate::features::honours::policy::{Career, Ranking, Recount, ScoreChange};
use crate::features::honours::sql;
use crate::features::play::{self, SavedGame};
use crate::features::{people, review};
use crate::game::{Time, Verdict};

const GAMES_READ_AT_ONCE: u32 = 100;

/// Call this in the transaction that voids a finished game.
pub async fn take_back(db: &mut Db, saved: &SavedGame, now: Time) -> Result {
    for (side, person) in saved.people() {
        if let Some(server) = saved.place.venue.server {
            unrate(
                db,
                saved,
                person.key,
                server,
                saved.game.verdict().and_then(Verdict::winner) == Some(side),
            )
            .await?;
        }
        jobs::schedule(db, Job::Recount(person.key), now).await?;
    }
    Ok(())
}

async fn unrate(db: &mut Db, saved: &SavedGame, player: PlayerKey, server: ServerId, won: bool) -> Result {
    let Some((before, after)) = play::rating_change(db, player, saved.number).await? else { return Ok(()) };
    play::set_rating_change(db, player, saved.number, None).await?;
    let games_since = play::count_rated_games_since(db, player, server, saved.number).await?;
    // If the ratings have been reset since this game, the present rating does not rest on it.
    if let Some(rated) =
        sql::server_rating(db, player, server).await?.filter(|it| it.score.games() > games_since)
    {
        let rated = rated.without(after - before, won);
        sql::write_server_rating(db, player, server, rated).await?;
        let played_at = play::last_rated_at(db, player, server).await?.unwrap_or_default();
        let change = (Ranking::Rating, ScoreChange::To(rated.rating.points()));
        sql::change_score(db, player, server, change, played_at).await?;
        sql::delete_rating_if_empty(db, player, server).await?;
    }
    Ok(())
}

/// Replaces the player's totals by what their games add up to. The games are read before the writer is taken,
/// since a long history would hold up every move. If one changes meanwhile, the job runs again.
pub async fn recount(cx: &Context, player: PlayerKey) -> Result {
    let stamp = play::history_stamp(&mut *cx.read().await?, player).await?;
    let recount = add_up(cx, player, true).await?;
    let mut db = cx.write().await?;
    if people::is_known(&mut db, player).await? {
        confirm::require_unchanged(stamp, play::history_stamp(&mut db, player).await?)?;
        for &rival in recount.rivalries.keys() {
            confirm::require_unchanged(true, people::is_known(&mut db, rival).await?)?;
        }
        store(&mut db, player, recount).await?;
        months::review_titles_of(&mut db, player).await?;
    }
    jobs::remove(&mut db, Job::Recount(player)).await?;
    Ok(db.commit().await?)
}

/// Works out the rating against the computer from games that were stored before there was one, and touches no
/// other total.
pub async fn rate_against_the_computer(cx: &Context, player: PlayerKey) -> Result {
    let stamp = play::history_stamp(&mut *cx.read().await?, player).await?;
    let (recount, mut db) = (add_up(cx, player, false).await?, cx.write().await?);
    if people::is_known(&mut db, player).await? {
        confirm::require_unchanged(stamp, play::history_stamp(&mut db, player).await?)?;
        let stored = sql::career(&mut db, player).await?;
        sql::write_career(
            &mut db,
            player,
            &Career { computer_rating: recount.career(stored).computer_rating, ..stored },
        )
        .await?;
        for (&(server, ranking, _), &score) in
            recount.standings.iter().filter(|(board, _)| board.1 == Ranking::Computer)
        {
            sql::change_score(&mut db, player, server, (ranking, ScoreChange::To(score)), cx.now()).await?;
        }
    }
    jobs::remove(&mut db, Job::ComputerRating(player)).await?;
    Ok(db.commit().await?)
}

async fn add_up(cx: &Context, player: PlayerKey, with_reviews: bool) -> Result<Recount> {
    let count = play::count_finished_games(&mut *cx.read().await?, player, None).await?;
    let mut recount = Recount::default();
    for skip in (0..count).step_by(GAMES_READ_AT_ONCE as usize).rev() {
        for saved in play::finished_games(cx, player, skip, GAMES_READ_AT_ONCE).await?.iter().rev() {
            let is_analysed = with_reviews && saved.analysed && saved.winner().is_some();
            let review = if is_analysed { Some(review::review_of(cx, saved).await?) } else { None };
            recount.add(player, saved, review.as_ref());
        }
    }
    Ok(recount)
}

async fn store(db: &mut Db, player: PlayerKey, recount: Recount) -> Result {
    let stored = sql::career(db, player).await?;
    let career = recount.career(stored);
    if career != stored {
        sql::write_career(db, player, &career).await?;
    }
    sql::replace_results(db, player, &recount).await?;

    let mut has_other_medals = false;
    for (medal, game) in sql::medals_with_games(db, player).await? {
        if recount.medals.iter().any(|&(earned, _)| earned == medal)
            || !recount.leaves_alone(medal, game, career)
        {
            sql::delete_medal(db, player, medal).await?;
        } else {
            has_other_medals = true;
        }
    }
    for &(medal, occasion) in &recount.medals {
        sql::add_medal(db, occasion, medal).await?;
    }

    // A lesson or a puzzle puts its player on a server's board of medals too, and nothing else says where.
    sql::delete_standings_from_games(db, player, has_other_medals).await?;
    for (&(server, ranking, month), &score) in &recount.standings {
        let at = month.map(Month::begins).unwrap_or_default();
        sql::change_score(db, player, server, (ranking, ScoreChange::To(score)), at).await?;
    }
    sql::recount_medal_standings(db, player).await?;
    Ok(review::replace_judgements(db, player, recount.judgements).await?)
}
