//! Making a challenge: to a person, to anyone, to the computer, for two at one phone, or as a rematch.

use super::issue::Issued;
use super::{accept, issue};
use crate::app::Job;
use crate::base::{Call, Identity, Key, Refusal, Result, User, markdown};
use crate::engine::Level;
use crate::features::challenges::messages::{challenge, lobby};
use crate::features::challenges::policy::Proposal;
use crate::features::challenges::sql;
use crate::features::honours::Totals;
use crate::features::people::{self, Seat};
use crate::features::play::{self, SavedGame};
use crate::features::servers::{self, GameOptions, ServerConfig};
use crate::game::Pace;
use crate::rules::RuleSet;

pub const USUAL_LEVEL: Level = Level::Scribe;

#[derive(Clone, Copy, Debug)]
enum Invitee<'a> {
    Anyone,
    Person(&'a Identity),
    Computer(Level),
    /// A friend who shares the challenger's phone.
    Together,
}

/// `/senet challenge`.
pub async fn challenge_someone(call: &Call<'_>, opponent: Option<User>, options: GameOptions) -> Result {
    let invitee = match &opponent {
        Some(User::ThisBot) => return play_alone(call, None, false, options).await,
        Some(User::OtherBot) => return Err(refusal!("challenge-a-bot").into()),
        Some(User::Outsider(outsider)) => {
            return Err(refusal!("challenge-an-outsider", player = markdown::mention(outsider.id)).into());
        }
        Some(User::Member(member)) => Invitee::Person(member),
        None => match super::lobby::waiting_alike(call, options).await? {
            Some(waiting) => return call.whisper(lobby::alike(call.lang, &waiting)).await,
            None => Invitee::Anyone,
        },
    };
    issue::make_and_post(call, invite(call, invitee, options)).await
}

/// `/senet play`: against the computer, or `together` at one phone. Unless they name a level, someone's first
/// game against it is short and gentle.
pub async fn play_alone(
    call: &Call<'_>,
    level: Option<Level>,
    together: bool,
    mut options: GameOptions,
) -> Result {
    let invitee = match (together, level) {
        (true, Some(_)) => return Err(refusal!("together-with-level").into()),
        (true, None) => Invitee::Together,
        (false, None) if !has_met_the_computer(call).await? => {
            options.pieces = options.pieces.or(GameOptions::quick().pieces);
            Invitee::Computer(Level::Novice)
        }
        (false, level) => Invitee::Computer(level.unwrap_or(USUAL_LEVEL)),
    };
    issue::make_and_post(call, invite(call, invitee, options)).await
}

async fn has_met_the_computer(call: &Call<'_>) -> Result<bool> {
    Ok(Totals::of_user(call.cx, call.user())
        .await?
        .against_computer
        .iter()
        .any(|(_, score)| score.games() > 0))
}

/// Offers a short game against the novice, by the rules that the user has just learned.
pub async fn first_game(call: &Call<'_>, rules: RuleSet) -> Result {
    play_alone(call, Some(Level::Novice), false, GameOptions { rules: Some(rules), ..GameOptions::quick() })
        .await
}

async fn invite(call: &Call<'_>, invitee: Invitee<'_>, options: GameOptions) -> Result<Issued> {
    let venue = call.venue();
    match invitee {
        Invitee::Person(person) if person.id == call.user() => {
            return Err(refusal!("challenge-yourself").into());
        }
        Invitee::Person(_) | Invitee::Anyone if venue.server.is_none() && venue.has_bot => {
            return Err(refusal!("nobody-else-here").into());
        }
        _ => {}
    }
    let mut proposal = Proposal::new(&servers::config_in(call.cx, venue).await?, options)?;
    let mut db = call.cx.write().await?;
    // The challenger is enrolled first, because ties on a leaderboard go by who was enrolled earlier.
    people::enrol_caller(&mut db, call).await?;
    proposal.opponent = match invitee {
        Invitee::Anyone | Invitee::Together => None,
        Invitee::Person(person) => Some(Seat::Person(people::enrol(&mut db, person, venue.server).await?)),
        Invitee::Computer(level) => Some(Seat::Computer(level)),
    };
    proposal.together = matches!(invitee, Invitee::Together);
    issue::store(call, db, proposal).await
}

/// Offers a game against the computer that goes on from the `nth` real choice of a finished one.
pub async fn play_from(call: &Call<'_>, saved: &SavedGame, nth: u32) -> Result {
    saved.require_finished()?;
    let proposal = Proposal {
        opponent: Some(Seat::Computer(saved.level().unwrap_or(USUAL_LEVEL))),
        terms: saved.game.terms().with_pace(Pace::Full),
        takes_up: Some((saved.key, nth)),
        ..Proposal::new(&ServerConfig::default(), GameOptions::default())?
    };
    issue::make_and_post(call, async { issue::store(call, call.cx.write().await?, proposal).await }).await
}

/// Replaces the user's challenge with one for a shorter game, which gets new dice.
pub async fn shorten_challenge(call: &Call<'_>, key: Key) -> Result {
    let making = async {
        // The lock keeps the old challenge from being accepted meanwhile.
        let (_lock, old) = (play::lock(call.cx, key).await, accept::open_challenge(call, key).await?);
        if !old.is_by(call.user()) {
            return Err(people::refusal_naming("quicken-others", &old.challenger).into());
        }
        let terms = old.proposal.terms.quicker().unwrap_or(old.proposal.terms);
        issue::store(call, call.cx.write().await?, Proposal { terms, ..old.proposal }).await
    };
    issue::make_and_post(call, making).await
}

/// Posts the user's own challenge to anyone, with the same terms as the challenge `key`.
pub async fn challenge_alike(call: &Call<'_>, key: Key) -> Result {
    let making = async {
        let mut db = call.cx.write().await?;
        let other = sql::challenge(&mut db, key).await?.ok_or_else(|| refusal!("challenge-closed"))?;
        issue::store(call, db, Proposal { quick: false, ..other.proposal }).await
    };
    issue::make_and_post(call, making).await
}

/// Makes a challenge on the terms of a finished game. Against the computer, `level` can choose another level.
pub async fn rematch(call: &Call<'_>, saved: &SavedGame, level: Option<Level>) -> Result {
    issue::make_and_post(call, invite_again(call, saved, level)).await
}

async fn invite_again(call: &Call<'_>, saved: &SavedGame, level: Option<Level>) -> Result<Issued> {
    let (user, side) = (call.user(), saved.own_side(call.user())?);
    saved.require_finished()?;
    let mut db = call.cx.write().await?;
    let opponent = match &saved.seats[side.other()] {
        Seat::Person(_) if !saved.is_together() && !saved.place.has_channel() => {
            return Err(refusal!("rematch-no-channel").into());
        }
        Seat::Person(_) if !saved.is_together() && !saved.may_be_shown_in(call.venue()) => {
            return Err(refusal!(
                "rematch-elsewhere",
                channel = markdown::channel(saved.place.venue.channel)
            )
            .into());
        }
        Seat::Person(person) if people::is_known(&mut db, person.key).await? => Seat::Person(person.clone()),
        Seat::Person(_) | Seat::Crowd | Seat::Former => return Err(refusal!("rematch-former").into()),
        Seat::Computer(same) => Seat::Computer(level.unwrap_or(*same)),
    };
    if let Some(running) = play::running_rematch(&mut db, saved.number).await? {
        return Err(refusal!("rematch-running", game = running.to_string()).into());
    }
    // An open rematch whose message never arrived does not stand in the way, and is replaced.
    if let Some(open) = sql::open_rematch(&mut db, saved.number).await?
        && (open.message.is_some() || call.cx.leases.is_held(Job::Challenge(open.key)))
        && open.proposal.level() == opponent.level()
    {
        return Err(Refusal::new(move |lang| challenge::pointers(lang, "rematch-open", &[open], user)).into());
    }
    let old = saved.game.terms();
    let proposal = Proposal {
        opponent: Some(opponent).filter(|_| !saved.is_together()),
        together: saved.is_together(),
        // The terms are made afresh, because a new game is played by today's revision of the rules.
        terms: servers::checked_terms(old.rules(), old.pieces().into())?
            .with_streak_limit(old.streak_limit())
            .with_pace(saved.agreed_pace()),
        clock: saved.clock,
        rated: saved.asked_rated,
        rematch_of: Some(saved.number),
        quick: false,
        first_to: saved.match_score.map(|score| score.first_to),
        takes_up: None,
    };
    issue::store(call, db, proposal).await
}
