//! The morning's message: today's first puzzle, and yesterday's scores.

use crate::app::Press;
use crate::base::{Language, Message, ServerId, markdown, puzzle};
use crate::engine::{IN_A_SET, Puzzle};
use crate::features::people::Person;
use crate::features::puzzles::policy::daily_button;

/// The message has room for this many names, however long they are.
const MOST_NAMED: usize = 16;

#[derive(Debug)]
pub struct Morning {
    pub first: Puzzle,
    /// Who finished yesterday's daily, with their scores, the best first.
    pub scores: Vec<(Person, u32)>,
    /// The days in a row on which somebody in the server has finished it.
    pub streak: u32,
}

pub fn message(lang: Language, server: ServerId, Morning { first, scores, streak }: &Morning) -> Message {
    let title = vec![say!(lang, "morning")];
    let question = puzzle::question(lang, first.choice, first.pieces, title, |_| Press::Daily);
    let mut lines = vec![question.text];
    if !scores.is_empty() {
        lines.push(say!(lang, "morning.yesterday"));
        lines.extend(scores[..scores.len().min(MOST_NAMED)].chunk_by(|a, b| a.1 == b.1).map(|alike| {
            let names: Vec<_> =
                alike.iter().map(|(person, _)| markdown::escape(person.name_in(Some(server)))).collect();
            format!("**{}/{IN_A_SET}** {}", alike[0].1, names.join(", "))
        }));
        lines.extend(
            (scores.len() > MOST_NAMED).then(|| say!(lang, "and-more", count = scores.len() - MOST_NAMED)),
        );
        lines.extend((*streak > 1).then(|| say!(lang, "morning.streak", days = *streak)));
    }
    // The puzzle is answered in private, so one button takes the place of its moves.
    Message { attachment: question.attachment, ..Message::lines(lines) }.row([daily_button(lang)])
}
