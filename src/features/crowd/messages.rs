//! What a crowd's game says: its first message, and the lines about the voting on its board.

use super::policy::{Count, Crowd, OpenVote, VoteLength};
use crate::app::Press;
use crate::base::{Button, Downtime, Language, Message, UserId, markdown, moves, names, yes_no};
use crate::engine::Level;
use crate::features::play::{self, SavedGame};
use crate::game::{Seed, Terms};

const MOST_NAMED: usize = 5;

pub fn seal(lang: Language, level: Level, terms: Terms, length: VoteLength, seed: Seed) -> Message {
    let lines = [
        say!(lang, "crowd", opponent = names::computer(lang, level)),
        format!(
            "{} · {}",
            play::terms_line(lang, terms),
            say!(lang, "crowd.length", length = length_in_words(lang, length))
        ),
        markdown::small(&say!(lang, "board-goal")),
    ];
    Message::lines(
        lines
            .into_iter()
            .chain(play::pace_note(lang, terms))
            .chain([play::seal_line(lang, &seed.commitment())]),
    )
}

fn length_in_words(lang: Language, length: VoteLength) -> String {
    say!(lang, format!("vote-{length}.choice"))
}

/// The text `key`, with a button that shows the game.
pub fn pointer(lang: Language, key: &str, saved: &SavedGame) -> Message {
    let text = say!(
        lang,
        key,
        game = saved.number.to_string(),
        channel = markdown::channel(saved.place.venue.channel)
    );
    Message::text(text).row([Button::grey(say!(lang, "button.vote"), Press::Show(saved.into()))])
}

pub fn last_count(lang: Language, count: Count) -> Option<String> {
    let label = |house| Some(moves::label(lang, count.choice.0.rules(), count.choice.move_from(house)?));
    let went = say!(
        lang,
        "crowd.count",
        votes = count.votes_for,
        all = count.votes,
        label = label(count.chosen)?,
        lot = yes_no(count.was_by_lot)
    );
    let better = count.better.and_then(label);
    let verdict =
        better.map_or_else(|| say!(lang, "crowd.found"), |it| say!(lang, "crowd.missed", better = it));
    Some(format!("{went} {verdict}"))
}

/// Says how many have voted, and never for what.
pub fn open_vote(lang: Language, crowd: &Crowd, open: Option<OpenVote>, downtime: Downtime) -> String {
    let Some(open) = open else {
        return say!(lang, "crowd.waiting", length = length_in_words(lang, crowd.vote_length));
    };
    say!(lang, "crowd.open", votes = open.votes, time = markdown::relative(crowd.closes_at(open, downtime)))
}

pub fn best_voters(lang: Language, voters: &[UserId], best_moves: u32) -> Option<String> {
    let mut named: Vec<_> = voters.iter().take(MOST_NAMED).copied().map(markdown::mention).collect();
    named.extend(
        (voters.len() > MOST_NAMED).then(|| say!(lang, "and-more", count = voters.len() - MOST_NAMED)),
    );
    (!voters.is_empty()).then(|| say!(lang, "crowd.best", players = named.join(", "), moves = best_moves))
}
