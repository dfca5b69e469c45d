//! The message that shows a challenge. It keeps the commitment to the dice after the challenge has closed.

use super::length;
use crate::app::Press;
use crate::base::{Button, Language, Message, Style, UserId, Venue, markdown, yes_no};
use crate::features::challenges::policy::{Challenge, CloseReason};
use crate::features::honours::Score;
use crate::features::people::{self, Seat};
use crate::features::play::{self, COUNTED_GAMES_A_DAY, FEWEST_PIECES_FOR_A_CHOICE, SavedGame, Stakes};

/// A challenge, with all that its message says.
#[derive(Debug)]
pub struct Invitation {
    pub challenge: Challenge,
    pub stakes: Stakes,
    /// The challenger's score so far, in a rematch.
    pub score: Option<Score>,
    /// The same person was invited within the last day, and did not accept.
    pub repeats: bool,
    /// The members to ping because they asked to hear when somebody wants a game.
    pub alerted: Vec<UserId>,
}

/// `limit` says why the game can have no clock here.
pub fn open(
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
            player = people::mention(lang, &challenge.challenger),
            wins = score.wins,
            losses = score.losses
        )
    }));
    let clock = Some(proposal.clock).filter(|_| challenge.venue.can_post && !proposal.is_solo());
    lines.extend(proposal.first_to.map(|wins| say!(lang, "challenge-match", first_to = wins)));
    lines.push(play::conditions_line(lang, proposal.terms, clock, *stakes));
    lines.push(match proposal.takes_up {
        Some(_) => say!(lang, "challenge-takes-up"),
        None => length::line(lang, challenge),
    });
    lines.extend(proposal.first_to.map(|_| markdown::small(&say!(lang, "match-at-stake"))));
    lines.extend(play::pace_note(lang, proposal.terms));
    lines.extend(limit.map(markdown::small));
    if !challenge.venue.can_post && !proposal.is_solo() {
        lines.push(markdown::small(&say!(lang, "challenge-no-pings")));
    }
    if !alerted.is_empty() {
        lines.push(markdown::small(&say!(lang, "challenge-alert", players = markdown::mentions(alerted))));
    }
    if *stakes == Stakes::Repeat {
        lines.push(markdown::small(&say!(lang, "stakes-repeat.note", games = COUNTED_GAMES_A_DAY)));
    } else if proposal.terms.pieces() < FEWEST_PIECES_FOR_A_CHOICE {
        lines.push(markdown::small(&say!(lang, "one-piece")));
    }
    if !proposal.is_solo() {
        lines.push(markdown::small(&say!(
            lang,
            "challenge-expiry",
            time = markdown::relative(challenge.expires_at)
        )));
    }
    lines.push(play::seal_line(lang, &challenge.seed.commitment()));

    let go = say!(lang, if proposal.is_solo() { "button.start" } else { "button.accept" });
    let mut buttons = vec![Button::new(Style::Green, go, Press::Accept(key))];
    buttons.extend(
        proposal
            .invited()
            .map(|_| Button::new(Style::Red, say!(lang, "button.decline"), Press::Decline(key))),
    );
    buttons.push(Button::new(Style::Red, say!(lang, "button.cancel"), Press::Cancel(key)));
    buttons.push(Button::grey(say!(lang, "button.rules"), Press::Rules(proposal.terms.rules())));
    let quicker = proposal.terms.quicker().filter(|_| proposal.takes_up.is_none());
    let quicker =
        quicker.map(|terms| Button::grey(length::offer(lang, proposal.terms, terms), Press::Quicker(key)));
    Message::lines(lines).row(buttons).row(quicker)
}

pub fn accepted(lang: Language, saved: &SavedGame) -> Message {
    let challenger = saved.game.challenger();
    let players = say!(
        lang,
        if saved.is_together() { "challenge-accepted.together" } else { "challenge-accepted" },
        game = saved.number.to_string(),
        challenger = people::mention(lang, &saved.seats[challenger]),
        opponent = people::mention(lang, &saved.seats[challenger.other()]),
    );
    let terms = format!(
        "{} · {}",
        play::terms_line(lang, saved.game.terms()),
        say!(lang, format!("stakes-{}", saved.stakes))
    );
    Message::lines([players, terms, play::seal_line(lang, &saved.game.commitment())])
}

pub fn closed(lang: Language, challenge: &Challenge, reason: CloseReason) -> Message {
    Message::lines([
        format!("~~{}~~", invitation(lang, challenge)),
        say!(lang, format!("challenge-fate.{reason}")),
        play::seal_line(lang, &challenge.seed.commitment()),
    ])
}

/// Lists challenges under the text `key`, with a link to each, and a Cancel button for each that `reader`
/// made.
pub fn pointers(lang: Language, key: &str, challenges: &[Challenge], reader: UserId) -> Message {
    let numbered = || (1..).zip(challenges);
    let entries = numbered().map(|(number, challenge)| {
        let Venue { server, channel, .. } = challenge.venue;
        // The challenge's message may not have arrived yet, and then the link goes to its channel.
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
        Some(computer @ Seat::Computer(_)) => ("challenge.computer", people::mention(lang, computer)),
        Some(person) => ("challenge.person", people::mention(lang, person)),
    };
    say!(
        lang,
        key,
        challenger = people::mention(lang, &challenge.challenger),
        opponent = opponent,
        rematch = yes_no(challenge.proposal.rematch_of.is_some())
    )
}
