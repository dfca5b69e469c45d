//! The private answers and questions about a tournament.

use super::parts;
use crate::base::{Language, Message, markdown, names, yes_no};
use crate::features::play;
use crate::features::tournaments::policy::{Repeat, Stage, Tournament};

/// The text `key`, which is about the tournament: a question, or the answer to a press.
pub fn text(lang: Language, key: &str, of: &Tournament) -> String {
    let (open, repeats) = (yes_no(of.stage == Stage::Open), yes_no(of.plan.repeat != Repeat::Never));
    let (date, time) = (markdown::date_and_time(of.starts_at), markdown::relative(of.starts_at));
    say!(lang, key, name = parts::name(of), open = open, repeats = repeats, date = date, time = time)
}

/// The answer `key` to a press. Someone who joins a running arena is offered something to do meanwhile.
pub fn done(lang: Language, key: &str, of: &Tournament) -> Message {
    if key == "joined" && of.is_a_running_arena() {
        return Message::text(text(lang, "joined.arena", of)).row(play::meanwhile_buttons(lang));
    }
    Message::text(text(lang, key, of))
}

/// Tells the manager that the tournament is up, and of anything in its plan that will not work well.
pub fn made(lang: Language, new: &Tournament) -> Message {
    let (plan, round) = (&new.plan, new.plan.round_length.seconds());
    let needed = plan.terms.time_needed(plan.clock);
    let too_short = (needed > round).then(|| {
        let [needed, round] = [needed, round].map(|seconds| names::duration(lang, seconds));
        say!(lang, "tournament-made.too-short", needed = needed, round = round)
    });
    let overlaps =
        plan.repeat.shortest_gap().is_some_and(|gap| round * i64::from(new.rounds_expected()) > gap);
    let overlap = overlaps.then(|| say!(lang, "tournament-made.overlap"));
    Message::lines([text(lang, "tournament-made", new)].into_iter().chain(too_short).chain(overlap))
}

/// `ended` is the tournament as End now would leave it.
pub fn end_question(lang: Language, ended: &Tournament) -> [String; 2] {
    let leaders = ended.title().map(|(leaders, _)| leaders).unwrap_or_default();
    let players = parts::players(lang, ended, &leaders);
    let key = match leaders.len() {
        0 => "end-question.nobody",
        1 => "end-question.leader",
        _ => "end-question.shared",
    };
    [text(lang, "end-question", ended), say!(lang, key, players = players)]
}
