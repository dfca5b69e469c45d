//! The message that shows a challenge, and keeps its commitment for ever after.

use super::names;
use crate::chat::language::yes_no;
use crate::chat::press::Press;
use crate::chat::{Button, Language, Message, Style, markdown};
use crate::game::Terms;
use crate::honours::{COUNTED_GAMES_A_DAY, Stakes};
use crate::rules::RuleSet;
use crate::store::{Challenge, Invitee, SavedGame, Score, UserId};

/// What an open challenge says beyond its terms.
#[derive(Clone, Copy, Debug)]
pub struct Billing {
    pub stakes: Stakes,
    /// The challenger's score so far, in a rematch.
    pub score: Option<Score>,
}

/// How a challenge came to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Declined,
    Cancelled,
    Replaced,
    Expired,
}

pub fn open(lang: Language, challenge: &Challenge, billing: Billing) -> Message {
    let (proposal, key) = (&challenge.proposal, challenge.key);
    let is_against_computer = proposal.invitee.level().is_some();
    let mut lines = vec![invitation(lang, challenge)];
    lines.extend(billing.score.map(|score| {
        say!(
            lang,
            "challenge-score",
            player = markdown::mention(challenge.challenger.id),
            wins = score.wins,
            losses = score.losses
        )
    }));
    let clock = if challenge.venue.can_post && !is_against_computer {
        say!(lang, "challenge-clock", clock = names::clock(lang, proposal.clock))
    } else {
        say!(lang, "challenge-no-clock")
    };
    lines.push(format!(
        "{} · {clock} · {}",
        terms(lang, proposal.terms),
        say!(lang, format!("stakes-{}", billing.stakes.id()))
    ));
    lines.push(length(lang, proposal.terms));
    if billing.stakes == Stakes::Repeat {
        lines.push(markdown::small(&say!(lang, "stakes-repeat.note", games = COUNTED_GAMES_A_DAY)));
    }
    lines.push(markdown::small(&say!(
        lang,
        "challenge-expiry",
        time = markdown::relative(challenge.expires)
    )));
    lines.push(seal(lang, &challenge.seed.commitment()));

    let go = say!(lang, if is_against_computer { "button.start" } else { "button.accept" });
    let mut buttons = vec![Button::new(Style::Green, go, Press::Accept(key))];
    buttons.extend(
        proposal
            .invitee
            .person()
            .map(|_| Button::new(Style::Red, say!(lang, "button.decline"), Press::Decline(key))),
    );
    buttons.push(Button::new(Style::Red, say!(lang, "button.cancel"), Press::Cancel(key)));
    buttons.push(Button::grey(say!(lang, "button.rules"), Press::Rules(proposal.terms.rules())));
    Message::lines(lines).row(buttons)
}

pub fn accepted(lang: Language, saved: &SavedGame) -> Message {
    let challenger = saved.game.challenger();
    let players = say!(
        lang,
        "challenge-accepted",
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

pub fn closed(lang: Language, challenge: &Challenge, fate: Fate) -> Message {
    let key = match fate {
        Fate::Declined => "challenge-fate.declined",
        Fate::Cancelled => "challenge-fate.cancelled",
        Fate::Replaced => "challenge-fate.replaced",
        Fate::Expired => "challenge-fate.expired",
    };
    Message::lines([
        format!("~~{}~~", invitation(lang, challenge)),
        say!(lang, key),
        seal(lang, &challenge.seed.commitment()),
    ])
}

/// The text `key`, then a link to each challenge, and a button to cancel those that are `reader`'s.
pub fn pointers(lang: Language, key: &str, challenges: &[Challenge], reader: UserId) -> Message {
    let numbered = || (1..).zip(challenges);
    let entries = numbered().map(|(number, challenge)| {
        let link = challenge.message.map(|id| markdown::link(&challenge.venue, id)).unwrap_or_default();
        let entry = format!("{} {link}", invitation(lang, challenge));
        if challenges.len() > 1 { format!("{number}. {entry}") } else { entry }
    });
    let buttons =
        numbered().filter(|(_, challenge)| challenge.challenger.id == reader).map(|(number, challenge)| {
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
    let (key, opponent) = match &challenge.proposal.invitee {
        Invitee::Anyone => ("challenge.anyone", String::new()),
        Invitee::Person(person) => ("challenge.person", markdown::mention(person.id)),
        Invitee::Computer(level) => ("challenge.computer", names::computer(lang, *level)),
    };
    say!(
        lang,
        key,
        challenger = markdown::mention(challenge.challenger.id),
        opponent = opponent,
        rematch = yes_no(challenge.proposal.rematch_of.is_some())
    )
}

fn terms(lang: Language, terms: Terms) -> String {
    say!(
        lang,
        "challenge-terms",
        rules = names::rules(lang, terms.rules()),
        pieces = terms.pieces(),
        limit = yes_no(terms.streak_limit())
    )
}

/// The throws in an average game, by pieces a side; `docs/rules.md` has the method.
const fn usual_throws(rules: RuleSet) -> &'static [u16] {
    match rules {
        RuleSet::Pharaohs => &[40, 70, 110, 150, 200, 260, 320],
        RuleSet::Scarabs => &[30, 50, 90, 130, 190],
        RuleSet::Kendall => &[40, 70, 100, 140, 180, 210, 250],
    }
}

fn length(lang: Language, terms: Terms) -> String {
    /// A guess at people's pace, with forced moves taking no time.
    const SECONDS_A_THROW: u16 = 6;
    let throws = usual_throws(terms.rules())[usize::from(terms.pieces()) - 1];
    let minutes = (throws * SECONDS_A_THROW).div_ceil(5 * 60) * 5;
    say!(
        lang,
        "challenge-length",
        throws = throws,
        minutes = minutes,
        long = yes_no(terms.pieces() > Terms::QUICK_PIECES)
    )
}

fn seal(lang: Language, commitment: &str) -> String {
    markdown::small(&say!(lang, "challenge-seal", commitment = commitment))
}
