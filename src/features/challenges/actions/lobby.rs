//! Finding a game: `/senet lobby`, and Quick game.

use std::time::Duration;

use super::accept::Accepted;
use super::issue::Issued;
use super::{accept, issue};
use crate::app::{Job, Press};
use crate::base::{Button, Call, Error, Message, PAGE_SIZE, Page, Result};
use crate::features::challenges::messages::challenge;
use crate::features::challenges::messages::lobby::{self, Lobby};
use crate::features::challenges::policy::{Challenge, Proposal};
use crate::features::challenges::sql;
use crate::features::people;
use crate::features::play::{self, PendingBoard};
use crate::features::servers::{self, GameOptions};

/// The lobby lists at most this many challenges, and this many games.
const MOST_IN_THE_LOBBY: u32 = 50;
/// How often Quick game looks again while a challenge's message is still being posted.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

enum Quick {
    Paired(Box<PendingBoard>),
    /// Nobody was waiting, so the user now has a challenge open.
    Waiting(Box<Issued>),
    StillWaiting(Box<Challenge>),
    /// Nobody was waiting, and the user may not make another challenge yet.
    Nobody,
}

pub async fn show_lobby(call: &Call<'_>, wanted: i64) -> Result {
    let (server, mut challenges) = (call.request.server()?, waiting_for(call).await?);
    challenges.retain(|open| open.message.is_some() && call.request.can_see(open.venue.channel));
    let mut db = call.cx.read().await?;
    let games = play::games_going_on(&mut db, server, call.request.channels(), MOST_IN_THE_LOBBY).await?;
    drop(db);
    let is_alerted = is_alerted(call).await?;
    let page = Page::nearest(wanted, (challenges.len() + games.len()) as u32, PAGE_SIZE);
    let games = games.into_iter().skip((page.skipped() as usize).saturating_sub(challenges.len()));
    let challenges: Vec<_> = page.cut(challenges).collect();
    let games = games.take(PAGE_SIZE as usize - challenges.len()).collect();
    call.update_or_whisper(lobby::page(
        call.lang,
        &Lobby { page, challenges, games, is_alerted },
        call.request,
    ))
    .await
}

async fn is_alerted(call: &Call<'_>) -> Result<bool> {
    let Some(person) = people::find(call.cx, call.user()).await? else { return Ok(false) };
    let (here, alerts) =
        (call.request.server()?, sql::alerts_of(&mut *call.cx.read().await?, person.key).await?);
    Ok(alerts.iter().any(|&(server, _)| server == here))
}

pub async fn set_alert(call: &Call<'_>, on: bool) -> Result {
    let (server, mut db) = (call.request.server()?, call.cx.write().await?);
    let player = people::enrol_caller(&mut db, call).await?.key;
    sql::set_alert(&mut db, server, player, on.then(|| call.request.channels()[1])).await?;
    db.commit().await?;
    show_lobby(call, 1).await
}

/// Finds someone else's challenge to anyone that the user can see, and that offers exactly the game they are
/// asking for.
pub(super) async fn waiting_alike(call: &Call<'_>, options: GameOptions) -> Result<Option<Challenge>> {
    let wanted = Proposal::new(&servers::config_in(call.cx, call.venue()).await?, options)?;
    Ok(waiting_for(call).await?.into_iter().find(|open| {
        open.message.is_some()
            && !open.is_by(call.user())
            && call.request.can_see(open.venue.channel)
            && wanted.is_met_by(&open.proposal, call.venue().can_be_rated())
    }))
}

/// Starts a game with whoever has waited longest, or else leaves a challenge.
pub async fn quick_game(call: &Call<'_>) -> Result {
    let spent = issue::spend_allowance(call);
    let outcome = pair(call, spent.is_ok()).await;
    if spent.is_ok() && !matches!(outcome, Ok(Quick::Waiting(_))) {
        issue::refund_allowance(call.cx, call.venue(), call.user());
    }
    let message = match outcome? {
        Quick::Paired(pending) => return accept::tell_begun(call, *pending).await,
        Quick::Nobody => return Ok(spent?),
        Quick::Waiting(issued) => {
            issue::post(call, *issued).await?;
            Message::text(say!(call.lang, "quick.waiting"))
        }
        Quick::StillWaiting(own) => {
            challenge::pointers(call.lang, "quick.still-waiting", &[*own], call.user())
        }
    };
    let computer = Press::FirstGame(servers::rules_or_usual(call, None).await?);
    let computer = Button::grey(say!(call.lang, "button.computer-meanwhile"), computer);
    let alert = (!is_alerted(call).await?).then(|| lobby::alert_button(call.lang, false));
    call.whisper(message.row([computer].into_iter().chain(alert))).await
}

async fn pair(call: &Call<'_>, may_invite: bool) -> Result<Quick> {
    let (server, config) = (call.request.server()?, servers::config_in(call.cx, call.venue()).await?);
    let wanted = Proposal { quick: true, ..Proposal::new(&config, GameOptions::quick())? };
    let home = config.common_ground(server);
    loop {
        // Without this lock, two people who press at once would both find nobody waiting.
        let lock = call.cx.locks.lock("quick game", server.get()).await;
        let (mut own, mut is_one_on_its_way) = (None, false);
        for open in waiting_for(call).await? {
            let accepted = match &home {
                _ if !open.proposal.quick
                    && !wanted.is_met_by(&open.proposal, call.venue().can_be_rated()) =>
                {
                    continue;
                }
                _ if call.request.can_see(open.venue.channel) => Accepted::Nearby,
                Some(home) => Accepted::ForHome(home),
                None => continue,
            };
            if open.message.is_none() {
                is_one_on_its_way |= call.cx.leases.is_held(Job::Challenge(open.key));
            } else if open.is_by(call.user()) {
                own = Some(open);
            } else {
                match accept::start_game(call, open.key, accepted).await {
                    Ok(pending) => return Ok(Quick::Paired(Box::new(pending))),
                    // Try the next challenge. If the user is the one who cannot play, storing their own
                    // challenge will tell them why.
                    Err(Error::Refused(_)) => {}
                    Err(fault) => return Err(fault),
                }
            }
        }
        // The wait ends, since a challenge is on its way only until Discord answers or the request times out.
        if !is_one_on_its_way {
            return Ok(match own {
                Some(own) => Quick::StillWaiting(Box::new(own)),
                None if may_invite => {
                    Quick::Waiting(Box::new(issue::store(call, call.cx.write().await?, wanted).await?))
                }
                None => Quick::Nobody,
            });
        }
        drop(lock);
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
}

/// Returns the server's challenges to anyone that the user can see or that Quick game made. It skips a
/// challenger if either has blocked the other.
async fn waiting_for(call: &Call<'_>) -> Result<Vec<Challenge>> {
    let Some(server) = call.venue().joined_server() else { return Ok(Vec::new()) };
    let mut db = call.cx.read().await?;
    let all = sql::waiting_challenges(&mut db, server, call.request.channels(), MOST_IN_THE_LOBBY).await?;
    let Some(reader) = people::known_key(&mut db, call.user()).await? else { return Ok(all) };
    let mut waiting = Vec::new();
    for open in all {
        if let Some(other) = open.challenger.player()
            && !sql::either_has_blocked(&mut db, reader, other).await?
        {
            waiting.push(open);
        }
    }
    Ok(waiting)
}
