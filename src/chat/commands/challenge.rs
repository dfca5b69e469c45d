//! Making a challenge: to a person, to anyone, to the computer, or as a rematch.

use rand::RngExt;

use super::find;
use super::options::Options;
use crate::chat::call::Handled;
use crate::chat::view::challenge::{self, Billing, Fate};
use crate::chat::view::names;
use crate::chat::{Call, Failure, User, markdown};
use crate::engine::Level;
use crate::game::{Clock, Terms};
use crate::honours::Stakes;
use crate::rules::RuleSet;
use crate::store::{
    CHALLENGE_LIFETIME, Challenge, Invitee, Issued, Key, MOST_OPEN_GAMES, Person, Proposal, SavedGame, Seat,
};

const USUAL_LEVEL: Level = Level::Scribe;

/// `/senet challenge`.
pub async fn person(call: &Call<'_>, options: Options<'_>) -> Handled {
    let opponent = match options.user("opponent")? {
        Some(User::ThisBot) => return computer(call, options).await,
        Some(User::OtherBot) => return Err(refusal!(call, "challenge-a-bot")),
        Some(User::Outsider(outsider)) => {
            return Err(refusal!(call, "challenge-an-outsider", player = markdown::mention(outsider.id)));
        }
        Some(User::Member(member)) if member.id == call.user() => {
            return Err(refusal!(call, "challenge-yourself"));
        }
        Some(User::Member(member)) => Some(member),
        None => None,
    };
    if call.venue().server.is_none() && call.venue().has_bot {
        return Err(refusal!(call, "nobody-else-here"));
    }
    let mut proposal = proposal(call, options).await?;
    require_leave_to_start(call).await?;
    let Some(opponent) = opponent else { return issue(call, proposal).await };
    // The challenger first: on a leaderboard, ties go by who was enrolled earlier.
    call.enrol().await?;
    let invited = call.store.enrol(opponent, call.venue().server).await?;
    proposal.invitee = Invitee::Person(invited.clone());
    let issued = issue(call, proposal).await;
    if issued.is_err() {
        call.store.drop_if_unused(invited.key).await?;
    }
    issued
}

/// `/senet play`.
pub async fn computer(call: &Call<'_>, options: Options<'_>) -> Handled {
    let level = options.choice("level", |id| id.parse().ok())?.unwrap_or(USUAL_LEVEL);
    let proposal =
        Proposal { invitee: Invitee::Computer(level), rated: false, ..proposal(call, options).await? };
    require_leave_to_start(call).await?;
    issue(call, proposal).await
}

/// A quick game against the novice, by the rules just learned.
pub async fn first_game(call: &Call<'_>, rules: RuleSet) -> Handled {
    require_leave_to_start(call).await?;
    let (invitee, terms) =
        (Invitee::Computer(Level::Novice), terms(call, rules, Terms::QUICK_PIECES.into())?);
    issue(call, Proposal { invitee, terms, clock: Clock::default(), rated: false, rematch_of: None }).await
}

/// The caller holds the old game's lock, so two presses at once make one challenge.
pub async fn rematch(call: &Call<'_>, saved: &SavedGame, level: Option<Level>) -> Handled {
    let side = find::own_side(call, saved)?;
    find::require_finished(call, saved)?;
    let invitee = match &saved.seats[side.other()] {
        Seat::Person(_)
            if !call.is_at_home(saved)
                && (saved.venue.server.is_none() || saved.venue.server != call.venue().server) =>
        {
            return Err(refusal!(
                call,
                "rematch-elsewhere",
                channel = markdown::channel(saved.venue.channel)
            ));
        }
        Seat::Person(opponent) => Invitee::Person(opponent.clone()),
        Seat::Computer(same) => Invitee::Computer(level.unwrap_or(*same)),
        Seat::Former => return Err(refusal!(call, "rematch-former")),
    };
    if let Some(running) = call.store.running_rematch(saved.number).await? {
        return Err(refusal!(call, "rematch-running", game = running.number.to_string()));
    }
    if let Some(open) = call.store.open_rematch(saved.number).await?
        && open.message.is_some()
        && open.proposal.invitee.level() == invitee.level()
    {
        return Err(Failure::refused(challenge::pointers(call.lang, "rematch-open", &[open], call.user())));
    }
    require_leave_to_start(call).await?;
    let rated = saved.asked_rated && call.venue().can_be_rated();
    issue(
        call,
        Proposal {
            invitee,
            terms: saved.game.terms(),
            clock: saved.clock,
            rated,
            rematch_of: Some(saved.number),
        },
    )
    .await
}

/// The terms for a game with `pieces` a side, or a refusal that gives the range.
pub fn terms(call: &Call<'_>, rules: RuleSet, pieces: i64) -> Handled<Terms> {
    let terms = u8::try_from(pieces).ok().and_then(|pieces| Terms::new(rules, pieces).ok());
    terms.ok_or_else(|| {
        refusal!(
            call,
            "piece-count",
            rules = names::rules(call.lang, rules),
            most = rules.most_pieces(),
            asked = pieces.to_string()
        )
    })
}

/// An open challenge with the options given, and the server's defaults for the rest.
async fn proposal(call: &Call<'_>, options: Options<'_>) -> Handled<Proposal> {
    let config = call.store.config(call.venue().home_server()).await?;
    let rules = options.rules()?.or(config.rules).unwrap_or_default();
    let usual_pieces = config.pieces.unwrap_or(Terms::USUAL_PIECES).min(rules.most_pieces());
    let terms = terms(call, rules, options.integer("pieces")?.unwrap_or(usual_pieces.into()))?;
    Ok(Proposal {
        invitee: Invitee::Anyone,
        terms: terms.with_streak_limit(options.switch("streak_limit")?.unwrap_or(false)),
        clock: options.choice("clock", Clock::from_id)?.or(config.clock).unwrap_or_default(),
        rated: options.switch("rated")?.unwrap_or(true) && call.venue().can_be_rated(),
        rematch_of: None,
    })
}

/// The server's managers may have kept games to some channels, with their threads.
async fn require_leave_to_start(call: &Call<'_>) -> Handled {
    let allowed = call.store.config(call.venue().home_server()).await?.channels;
    let is_here = |channel| channel == call.venue().channel || Some(channel) == call.request.thread_of;
    if allowed.is_empty() || allowed.iter().copied().any(is_here) {
        return Ok(());
    }
    Err(refusal!(call, "wrong-channel", channels = names::channels(&allowed)))
}

async fn issue(call: &Call<'_>, mut proposal: Proposal) -> Handled {
    if let Some(opponent) = proposal.invitee.person().filter(|opponent| !opponent.preferences.challenges) {
        return Err(refusal!(call, "challenges-off", player = markdown::mention(opponent.id)));
    }
    let challenger = call.enrol().await?;
    for person in [&challenger].into_iter().chain(proposal.invitee.person()) {
        if call.store.count_running_games(person.key).await? >= MOST_OPEN_GAMES {
            return Err(refusal!(
                call,
                "too-many-games",
                player = markdown::mention(person.id),
                most = MOST_OPEN_GAMES
            ));
        }
    }
    let billing = billing(call, &challenger, &proposal).await?;
    // What is offered as just for fun must not turn out rated, even if the count falls meanwhile.
    proposal.rated = billing.stakes == Stakes::Rated;
    let lang = call.public_language(call.venue()).await?;
    let challenge = Challenge {
        key: Key::new(call.chat.chance.rng().random()),
        challenger,
        proposal,
        seed: call.chat.chance.seed()?,
        venue: call.venue().clone(),
        message: None,
        open: true,
        expires: call.now + CHALLENGE_LIFETIME,
    };
    let (repeats, replaces) = match call.store.issue(&challenge).await? {
        Issued::New { repeats, replaces } => (repeats, replaces),
        Issued::TooMany(open) => {
            return Err(Failure::refused(challenge::pointers(
                call.lang,
                "too-many-challenges",
                &open,
                call.user(),
            )));
        }
    };
    let pinged = challenge.proposal.invitee.person().filter(|_| !repeats).map(|opponent| opponent.id);
    let message = challenge::open(lang, &challenge, billing).pinging(pinged);
    if let Ok(Some(id)) = call.answer(&message).await {
        call.store.set_challenge_message(challenge.key, id).await?;
    }
    if let Some(old) = replaces {
        call.mark_challenge(&old, Fate::Replaced).await;
    }
    Ok(())
}

/// What the challenge says beyond its terms: what the game would count for, and the score so far.
async fn billing(call: &Call<'_>, challenger: &Person, proposal: &Proposal) -> Handled<Billing> {
    let (games_today, score) = match &proposal.invitee {
        Invitee::Anyone => (0, None),
        Invitee::Computer(level) => (0, Some(call.store.score(challenger.key, level.id()).await?)),
        Invitee::Person(opponent) => (
            call.store.games_today(challenger.key, opponent.key, call.now).await?,
            Some(call.store.score_against(challenger.key, opponent.key).await?),
        ),
    };
    let score = score.filter(|score| proposal.rematch_of.is_some() && score.games() > 0);
    Ok(Billing { stakes: Stakes::of(proposal.rated, games_today), score })
}
