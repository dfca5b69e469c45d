//! Casting a vote, counting the votes, and saying how they stand.

use anyhow::Context as _;
use tokio::task::spawn_blocking;

use crate::app::Job;
use crate::base::{
    Call, Context, Db, Key, Language, Message, Refusal, Result, UserId, jobs, markdown, moves,
};
use crate::engine;
use crate::features::crowd::policy::{Count, Crowd, OpenVote, VoteLength, best_houses};
use crate::features::crowd::{messages, sql};
use crate::features::play::{self, Change, OnGame, SavedGame};
use crate::features::{people, servers};
use crate::game::Phase;
use crate::rules::House;

/// A vote leaves the game's own row alone, so that hundreds at once do not queue for its lock.
pub async fn vote(call: &Call<'_>, on: OnGame, from: House) -> Result {
    let (cx, server) = (call.cx, call.request.server()?);
    let mut db = cx.write().await?;
    let found =
        sql::crowd(&mut db, on.key).await?.zip(play::game(&mut db, on.key).await?.and_then(Result::ok));
    let (crowd, saved) =
        found.filter(|(crowd, _)| crowd.server == server).ok_or_else(|| refusal!("game-gone"))?;
    saved.require_running()?;
    let (now, downtime) = (cx.now(), cx.downtime_in(&saved.place.venue));
    let first = OpenVote { votes: 1, opened_at: now, downtime_seen: downtime.total };
    let closes_at = crowd.closes_at(sql::open_vote(&mut db, on).await?.unwrap_or(first), downtime);
    let is_open = on.revision == saved.revision && now < closes_at;
    let (true, Phase::Choosing(choice)) = (is_open, saved.game.phase()) else {
        return Err(Refusal::new(move |lang| messages::pointer(lang, "crowd.closed", &saved)).into());
    };
    let mv = choice.judge(from).map_err(|_| refusal!("unknown-button"))?;
    let voter = people::enrol_caller(&mut db, call).await?;
    servers::require_not_barred(&mut db, &voter, Some(server)).await?;
    sql::set_vote(&mut db, on, voter.key, from.number(), now, downtime.total).await?;
    jobs::schedule(&mut db, Job::Crowd(on.key), closes_at.min(crowd.next_showing())).await?;
    db.commit().await?;
    cx.leases.wake_runner();
    let (label, time) = (moves::label(call.lang, choice.rules(), mv), markdown::relative(closes_at));
    call.whisper(Message::text(say!(call.lang, "crowd.voted", label = label, time = time))).await
}

/// Has the board show the number of votes and, once their time is up, plays the move that has the most.
pub async fn run_job(cx: &Context, key: Key) -> Result {
    let mut change = Change::begin(cx, key).await?;
    cx.require_bot_in(&change.saved.place.venue)?;
    let (on, now, downtime) =
        (OnGame::from(&change.saved), change.now, cx.downtime_in(&change.saved.place.venue));
    // Taking the writer waits for any vote that was cast in time. A later one is refused.
    let mut db = cx.write().await?;
    let (Some(crowd), Phase::Choosing(choice)) = (sql::crowd(&mut db, key).await?, change.saved.game.phase())
    else {
        jobs::remove(&mut db, Job::Crowd(key)).await?;
        return Ok(db.commit().await?);
    };
    let mut closes_at = sql::open_vote(&mut db, on).await?.map(|open| crowd.closes_at(open, downtime));
    if closes_at.take_if(|time| *time <= now).is_some() {
        let votes = sql::votes(&mut db, on).await?;
        drop(db);
        let best = best_houses(&spawn_blocking(move || engine::weigh_as_reviewed(choice)).await?);
        let count =
            Count::of(choice, &votes, &best, &mut cx.chance.rng()).context("no vote is for a legal move")?;
        let saved = &mut change.saved;
        House::new(count.chosen)
            .and_then(|from| saved.game.choose(from, now).ok())
            .context("the crowd's move is illegal")?;
        play::play_on(cx, &mut saved.game, &saved.seats, now).await?;
        saved.next_revision(None, now);
        // A live room is watching the board. Any other has to be shown that there is a new choice.
        if crowd.vote_length != VoteLength::HalfMinute {
            saved.owe_new_board(now);
        }
        db = cx.write().await?;
        sql::close_vote(&mut db, on, count, &best).await?;
    }
    change.saved.owe_board(now);
    sql::note_shown(&mut db, key, now).await?;
    jobs::set_all(&mut db, &[(Job::Crowd(key).into(), closes_at)]).await?;
    change.commit_in(db).await.map(drop)
}

/// The lines for the game's board.
pub async fn votes_in_words(cx: &Context, lang: Language, saved: &SavedGame) -> Result<Vec<String>> {
    let mut db = cx.snapshot().await?;
    let Some(crowd) = sql::crowd(&mut db, saved.key).await? else { return Ok(Vec::new()) };
    let mut lines = Vec::from_iter(crowd.last_count.and_then(|count| messages::last_count(lang, count.0)));
    if saved.ended.is_none() {
        let open = sql::open_vote(&mut db, saved.into()).await?;
        lines.push(messages::open_vote(lang, &crowd, open, cx.downtime_in(&saved.place.venue)));
    } else if saved.voided.is_none() {
        let (voters, best_moves) = best_voters(&mut db, &crowd).await?;
        lines.extend(messages::best_voters(lang, &voters, best_moves));
        let games = sql::games_until(&mut db, &crowd).await?;
        let (wins, losses) = play::crowd_score(&mut db, &games).await?;
        lines.push(say!(lang, "crowd.score", wins = wins, losses = losses));
    }
    Ok(lines)
}

/// Who voted for the most best moves, of those who are neither hidden nor barred, and for how many.
async fn best_voters(db: &mut Db, crowd: &Crowd) -> Result<(Vec<UserId>, u32)> {
    let (mut all, unlisted) =
        (sql::best_votes(db, crowd.game).await?, servers::unlisted(db, crowd.server).await?);
    all.retain(|(player, _)| !unlisted.contains(player));
    let (most, mut voters) = (all.first().map_or(0, |&(_, count)| count), Vec::new());
    for (player, _) in all.into_iter().take_while(|&(_, count)| count == most) {
        voters.extend(people::seat(db, player).await?.user());
    }
    Ok((voters, most))
}
