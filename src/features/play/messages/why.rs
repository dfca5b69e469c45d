//! Why pieces are stuck: in the choice that is waiting, and in the throws that have just been lost.

use super::{coach, narration};
use crate::base::{Language, MOST_TEXT, Message, markdown, names, obstacles};
use crate::features::play::policy::SavedGame;
use crate::game::{Entry, Phase};
use crate::rules::{Choice, Play, PlayKind, Side};

const MOST_LOST_THROWS: usize = 6;

pub struct Explanation {
    pub message: Message,
    /// The message's picture is the game's current position, not an earlier one.
    pub shows_the_present: bool,
}

/// Explains the throw that most concerns `asker` with a picture, and the others with a line each. Returns
/// `None` if no throw is waiting and none has been lost.
pub fn explain(lang: Language, saved: &SavedGame, asker: Option<Side>) -> Option<Explanation> {
    let waiting = if let Phase::Choosing(choice) = saved.game.phase() { Some(choice) } else { None };
    let mut throws: Vec<_> = waiting.into_iter().chain(lost_throws(saved, asker)).collect();
    // The asker's own throws go first. The sort is stable, so the waiting throw stays ahead of the lost ones.
    throws.sort_by_key(|choice| Some(choice.side()) != asker && !saved.is_together());
    let forfeits = forfeits(lang, saved, asker);
    let Some((&first, others)) = throws.split_first() else {
        return (!forfeits.is_empty())
            .then(|| Explanation { message: Message::lines(forfeits), shows_the_present: false });
    };
    let shows_the_present = Some(first) == waiting;
    let mut message = coach::explain(lang, saved, first, None);
    let others =
        others.iter().filter(|&&choice| Some(choice) != waiting).take(MOST_LOST_THROWS).map(|&choice| {
            say!(
                lang,
                "why-not.lost",
                side = names::side_with_mark(lang, choice.rules(), choice.side()),
                number = choice.steps(),
                reasons = lang.listed(obstacles::in_brief(lang, choice))
            )
        });
    for (nth, line) in others.chain(forfeits).enumerate() {
        let heading = if nth == 0 { format!("\n\n{}", say!(lang, "why-not.earlier")) } else { String::new() };
        let longer = format!("{}{heading}\n{line}", message.text);
        if markdown::length(&longer) <= MOST_TEXT {
            message.text = longer;
        }
    }
    Some(Explanation { message, shows_the_present })
}

/// The throws that the board reports, and any others since the asker last acted.
fn recent(saved: &SavedGame, asker: Option<Side>) -> &[Entry] {
    let from =
        narration::news_from(saved).min(asker.map_or(usize::MAX, |side| narration::last_say(saved, side)));
    &saved.game.entries()[from..]
}

/// A line for each recent throw that the limit on streaks has taken.
fn forfeits(lang: Language, saved: &SavedGame, asker: Option<Side>) -> Vec<String> {
    let plays = recent(saved, asker)
        .iter()
        .rev()
        .map(|entry| &entry.play)
        .filter(|play| play.kind == PlayKind::Forfeited);
    let line = |play: &Play| {
        let side = names::side_with_mark(lang, saved.game.terms().rules(), play.side);
        format!("- {}", say!(lang, "story.forfeited", side = side, throw = play.throw.number()))
    };
    plays.map(line).collect()
}

/// Returns the recent throws that had no move, latest first and without repeats.
fn lost_throws(saved: &SavedGame, asker: Option<Side>) -> Vec<Choice> {
    let mut lost = Vec::new();
    for entry in recent(saved, asker).iter().rev() {
        let play = &entry.play;
        let choice = Choice::new(saved.game.terms().rules(), play.before, play.side, play.throw);
        let is_repeat = |other: &Choice| {
            let pieces =
                |choice: &Choice| (choice.side(), choice.throw(), choice.board().pieces(choice.side()));
            pieces(other) == pieces(&choice)
        };
        if entry.finished && entry.is_idle() && !lost.iter().any(is_repeat) {
            lost.push(choice);
        }
    }
    lost
}
