//! The message that shows a challenge, and keeps its commitment for ever after.

use super::{length, names};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Button, Message, Style};
use crate::chat::press::Press;
use crate::domain::{Challenge, Fate, SavedGame, Seat, UserId, Venue};
use crate::game::{Clock, Pace, Terms};
use crate::honours::{COUNTED_GAMES_A_DAY, FEWEST_PIECES_FOR_A_CHOICE, Stakes};
use crate::service::{Invitation, Notice};

/// `limit` says why the game can have no clock here.
pub(crate) fn open(
    lang: Language,
    Invitation { challenge, stakes, score, alerted, .. }: &Invitation,
    limit: Option<&str>,
) -> Message {
    let (proposal, key) = (&challenge.proposal, challenge.key);
    let mut lines = vec![invitation(lang, challenge)];
    lines.extend(score.map(|score| {
        say!(
            lang,
            "challenge-score",
            player = names::seat(lang, &challenge.challenger),
            wins = score.wins,
            losses = score.losses
        )
    }));
    let clock = Some(proposal.clock).filter(|_| challenge.venue.can_post && !proposal.is_solo());
    lines.push(conditions(lang, proposal.terms, clock, *stakes));
    lines.push(length::line(lang, challenge));
    if proposal.terms.pace() == Pace::Brisk {
        lines.push(markdown::small(&say!(lang, "pace-brisk.note")));
    }
    lines.extend(limit.map(markdown::small));
    if !alerted.is_empty() {
        lines.push(markdown::small(&say!(lang, "challenge-alert", players = markdown::mentions(alerted))));
    }
    if *stakes == Stakes::Repeat {
        lines.push(markdown::small(&say!(lang, "stakes-repeat.note", games = COUNTED_GAMES_A_DAY)));
    } else if proposal.terms.pieces() < FEWEST_PIECES_FOR_A_CHOICE {
        lines.push(markdown::small(&say!(lang, "one-piece")));
    }
    lines.push(markdown::small(&say!(
        lang,
        "challenge-expiry",
        time = markdown::relative(challenge.expires)
    )));
    lines.push(seal(lang, &challenge.seed.commitment()));

    let go = say!(lang, if proposal.is_solo() { "button.start" } else { "button.accept" });
    let mut buttons = vec![Button::new(Style::Green, go, Press::Accept(key))];
    buttons.extend(
        proposal
            .invited()
            .map(|_| Button::new(Style::Red, say!(lang, "button.decline"), Press::Decline(key))),
    );
    buttons.push(Button::new(Style::Red, say!(lang, "button.cancel"), Press::Cancel(key)));
    buttons.push(Button::grey(say!(lang, "button.rules"), Press::Rules(proposal.terms.rules())));
    let quicker = proposal.terms.quicker();
    let quicker =
        quicker.map(|terms| Button::grey(length::offer(lang, proposal.terms, terms), Press::Quicker(key)));
    Message::lines(lines).row(buttons).row(quicker)
}

pub(crate) fn notice(lang: Language, notice: &Notice) -> Message {
    match notice {
        Notice::Accepted(saved) => accepted(lang, saved),
        Notice::Closed(challenge, fate) => closed(lang, challenge, *fate),
    }
}

fn accepted(lang: Language, saved: &SavedGame) -> Message {
    let challenger = saved.game.challenger();
    let players = say!(
        lang,
        if saved.is_together() { "challenge-accepted.together" } else { "challenge-accepted" },
        game = saved.number.to_string(),
        challenger = names::seat(lang, &saved.seats[challenger]),
        opponent = names::seat(lang, &saved.seats[challenger.other()]),
    );
    let terms = format!(
        "{} · {}",
        terms(lang, saved.game.terms()),
        say!(lang, format!("stakes-{}", saved.stakes.id()))
    );
    Message::lines([players, terms, seal(lang, &saved.game.commitment())])
}

fn closed(lang: Language, challenge: &Challenge, fate: Fate) -> Message {
    Message::lines([
        format!("~~{}~~", invitation(lang, challenge)),
        say!(lang, format!("challenge-fate.{}", fate.id())),
        seal(lang, &challenge.seed.commitment()),
    ])
}

/// The text `key`, then a link to each challenge, and a button to cancel those that are `reader`'s.
pub(crate) fn pointers(lang: Language, key: &str, challenges: &[Challenge], reader: UserId) -> Message {
    let numbered = || (1..).zip(challenges);
    let entries = numbered().map(|(number, challenge)| {
        let Venue { server, channel, .. } = challenge.venue;
        // Its message may still be on its way.
        let link = challenge
            .message
            .map_or_else(|| markdown::channel(channel), |id| markdown::link(server, channel, id));
        let entry = format!("{} {link}", invitation(lang, challenge));
        if challenges.len() > 1 { format!("{number}. {entry}") } else { entry }
    });
    let buttons = numbered().filter(|(_, challenge)| challenge.is_by(reader)).map(|(number, challenge)| {
        let label = say!(lang, "button.cancel");
        Button::new(
            Style::Red,
            if challenges.len() > 1 { format!("{label} {number}") } else { label },
            Press::Cancel(challenge.key),
        )
    });
    Message::lines([say!(lang, key, count = challenges.len())].into_iter().chain(entries)).row(buttons)
}

fn invitation(lang: Language, challenge: &Challenge) -> String {
    let (key, opponent) = match &challenge.proposal.opponent {
        None if challenge.proposal.together => ("challenge.together", String::new()),
        None => ("challenge.anyone", String::new()),
        Some(computer @ Seat::Computer(_)) => ("challenge.computer", names::seat(lang, computer)),
        Some(person) => ("challenge.person", names::seat(lang, person)),
    };
    say!(
        lang,
        key,
        challenger = names::seat(lang, &challenge.challenger),
        opponent = opponent,
        rematch = yes_no(challenge.proposal.rematch_of.is_some())
    )
}

pub(super) fn conditions(lang: Language, of: Terms, clock: Option<Clock>, stakes: Stakes) -> String {
    let clock = if let Some(clock) = clock {
        say!(lang, "challenge-clock", clock = names::clock(lang, clock))
    } else {
        say!(lang, "challenge-no-clock")
    };
    format!("{} · {clock} · {}", terms(lang, of), say!(lang, format!("stakes-{}", stakes.id())))
}

fn terms(lang: Language, terms: Terms) -> String {
    say!(
        lang,
        "challenge-terms",
        rules = names::rules(lang, terms.rules()),
        pieces = terms.pieces(),
        limit = yes_no(terms.streak_limit()),
        brisk = yes_no(terms.pace() == Pace::Brisk)
    )
}

pub(crate) fn seal(lang: Language, commitment: &str) -> String {
    markdown::small(&say!(lang, "challenge-seal", commitment = commitment))
}
