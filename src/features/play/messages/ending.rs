//! How a game ended, and what it earned.

use super::facts::BoardFacts;
use super::{labels, match_score};
use crate::app::Press;
use crate::base::{Button, Language, Message, MessageId, Style, markdown, names, yes_no};
use crate::features::people;
use crate::features::play::policy::{
    COUNTED_GAMES_A_DAY, FEWEST_PIECES_FOR_A_CHOICE, FREE_WALKOUTS_A_DAY, GivingUp, SavedGame, Stakes,
    ended_early,
};
use crate::game::Verdict;
use crate::rules::Side;

/// The result in a few words, for a picture.
pub fn caption(lang: Language, saved: &SavedGame) -> String {
    let Some(winner) = saved.winner() else { return say!(lang, "caption.void") };
    say!(lang, "caption.won", side = names::side(lang, saved.game.terms().rules(), winner))
}

pub fn result(lang: Language, saved: &SavedGame) -> String {
    if saved.voided.is_some() {
        return say!(lang, "result.voided");
    }
    let Some(verdict @ Verdict::Won { winner, .. }) = saved.game.verdict() else {
        let is_agreed = saved.call_off_by.is_some() && saved.game.is_under_way();
        return say!(
            lang,
            match (is_agreed, saved.game.is_under_way()) {
                _ if saved.is_only_for_play() => "result.put-away",
                (true, _) => "result.called-off",
                (false, _) if saved.stakes == Stakes::Exposed => "result.unfinished",
                (false, true) if saved.place.has_channel() => "result.abandoned",
                (false, true) => "result.unfinished",
                (false, false) => "result.never-began",
            }
        );
    };
    say!(
        lang,
        format!("result.{}", if saved.is_together() { "together" } else { verdict.id() }),
        side = names::side(lang, saved.game.terms().rules(), winner),
        winner = people::mention(lang, &saved.seats[winner]),
        loser = people::mention(lang, &saved.seats[winner.other()]),
    )
}

/// Gives the revealed seed, with the commitment and salt that are needed to check the dice.
pub fn proof(lang: Language, saved: &SavedGame) -> String {
    let link = markdown::link(saved.place.venue.server, saved.sealed_in, MessageId::new(saved.game.salt()));
    let text = say!(
        lang,
        "proof",
        seed = saved.game.revealed_seed().unwrap_or_default(),
        commitment = saved.game.commitment(),
        salt = saved.game.salt().to_string(),
        link = &link,
    );
    // If the game has lost its channel, the link's words are left as plain text.
    if saved.place.has_channel() { text } else { text.replace(&format!("](<{link}>)"), "").replace('[', "") }
}

/// Returns two lists of lines: the result with what it earned, and the small print.
pub fn lines(lang: Language, saved: &SavedGame, facts: &BoardFacts) -> [Vec<String>; 2] {
    let (mut lines, mut notes) = (vec![result(lang, saved)], Vec::new());
    if let Some((voided, manager)) = saved.voided.zip(facts.voided_by.as_ref()) {
        lines.push(say!(
            lang,
            "voided-by",
            manager = people::mention(lang, manager),
            own = yes_no(voided.is_own)
        ));
    }
    lines.extend(labels::tournament_line(lang, saved).or_else(|| match_score::line(lang, saved)));
    lines.extend_from_slice(&facts.votes);
    lines.extend_from_slice(&facts.rewards.lines);
    if saved.stakes == Stakes::Exposed {
        notes.push(say!(lang, "stakes-exposed.note"));
    } else if saved.stakes == Stakes::Repeat {
        notes.push(say!(lang, "stakes-repeat.note", games = COUNTED_GAMES_A_DAY));
    } else if saved.stakes == Stakes::Practice {
        notes.push(say!(lang, "stakes-practice.note"));
    } else if ended_early(&saved.game) && !saved.continues_a_match() {
        notes.push(say!(lang, "ended-early"));
    } else if saved.stakes != Stakes::Rated && saved.game.terms().pieces() < FEWEST_PIECES_FOR_A_CHOICE {
        notes.push(say!(lang, "one-piece"));
    }
    let was_given_up = saved.game.verdict() != Some(Verdict::Void) && saved.game.board().winner().is_none();
    if was_given_up && !saved.game.is_under_way() && saved.round.is_none() && !saved.continues_a_match() {
        notes.push(say!(lang, "walkouts", most = FREE_WALKOUTS_A_DAY));
    }
    [lines, notes.iter().map(|note| markdown::small(note)).collect()]
}

pub fn with_buttons(
    message: Message,
    lang: Language,
    saved: &SavedGame,
    facts: &BoardFacts,
    for_players: bool,
) -> Message {
    let game = saved.into();
    let button = |key: &str, press| Button::grey(say!(lang, key), press);
    let onward = match &saved.round {
        _ if !for_players || saved.match_goes_on() => Vec::new(),
        Some(round) if round.is_in_an_arena => meanwhile_buttons(lang)
            .into_iter()
            .chain([button("button.standings", Press::Standings(round.tournament, 0))])
            .collect(),
        _ if saved.crowd().is_some() => saved
            .voided
            .is_none()
            .then(|| Button::new(Style::Green, say!(lang, "button.next-game"), Press::CrowdAgain(saved.key)))
            .into_iter()
            .collect(),
        _ => vec![button("button.rematch", Press::Rematch(game, None))],
    };
    let next_level = facts.rewards.next_level.filter(|_| for_players).map(|level| {
        Button::grey(
            say!(lang, "button.try-level", level = names::level(lang, level)),
            Press::Rematch(game, Some(level)),
        )
    });
    let looks = [
        button("button.review", Press::Review(game)),
        button("button.highlights", Press::Highlights(game)),
        button("button.replay", Press::Replay(game)),
        button("button.record", Press::Record(game)),
    ];
    message.row(onward.into_iter().chain(next_level)).row(looks)
}

/// What is offered to someone who is waiting for an opponent.
pub fn meanwhile_buttons(lang: Language) -> [Button; 2] {
    [
        Button::grey(say!(lang, "button.puzzle-meanwhile"), Press::Practice(None)),
        Button::grey(say!(lang, "button.watch-meanwhile"), Press::Lobby(1)),
    ]
}

/// The result of a game in a thread, for the channel that the thread is in.
pub fn announcement(lang: Language, saved: &SavedGame) -> Message {
    let head = say!(
        lang,
        "thread-result",
        game = saved.number.to_string(),
        x = people::mention(lang, &saved.seats.x),
        o = people::mention(lang, &saved.seats.o),
        thread = markdown::channel(saved.place.venue.channel)
    );
    let review = Button::grey(say!(lang, "button.review"), Press::Review(saved.into()));
    Message::lines([result(lang, saved), markdown::small(&head)]).row([review])
}

/// Asks `side` whether to give the game up, and says what that would mean.
pub fn resign_question(lang: Language, saved: &SavedGame, side: Side, meaning: GivingUp) -> Message {
    let question = say!(
        lang,
        match meaning {
            GivingUp::Loss | GivingUp::Forfeit => "resign-question",
            GivingUp::Walkout => "resign-question-void",
            GivingUp::PutAway => "resign-question-together",
        },
        game = saved.number.to_string(),
        opponent = people::mention(lang, &saved.seats[side.other()]),
        rated = yes_no(saved.stakes == Stakes::Rated),
    );
    let rule = matches!(meaning, GivingUp::Walkout | GivingUp::Forfeit)
        .then(|| markdown::small(&say!(lang, "walkouts", most = FREE_WALKOUTS_A_DAY)));
    let press = if meaning == GivingUp::Forfeit { Press::Forfeit } else { Press::Resign };
    let offer = (saved.may_be_called_off() && saved.call_off_by != Some(side))
        .then(|| Button::grey(say!(lang, "button.offer"), Press::OfferToCallOff(saved.into())));
    let buttons = [Button::new(Style::Red, labels::giving_up(lang, saved), press(saved.into()))]
        .into_iter()
        .chain(offer)
        .chain([Button::grey(say!(lang, "button.keep-playing"), Press::No)]);
    let whole_match =
        saved.match_score.filter(|_| meaning != GivingUp::Walkout).map(|_| say!(lang, "match-at-stake"));
    Message::lines([question].into_iter().chain(whole_match).chain(rule)).row(buttons)
}
