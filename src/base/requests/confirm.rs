//! Asking before doing something that cannot be undone.
//!
//! The question's red button carries the facts that the question stated. The action compares them with
//! the present ones in its transaction, and if they differ, the user is asked again.

use super::call::Call;
use crate::base::{Button, ButtonId, Error, Language, Message, Result, Style};

/// Builds a question with a red button that does `yes`, and a grey one that changes nothing.
pub fn question<P: ButtonId>(
    lang: Language,
    lines: impl IntoIterator<Item = String>,
    label: &str,
    yes: P,
) -> Message {
    let buttons =
        [Button::new(Style::Red, say!(lang, label), yes), Button::grey(say!(lang, "button.no"), P::NO)];
    Message::lines(lines).row(buttons)
}

/// Fails with [`Error::Changed`] unless the facts that the user was `told` are still the `present` ones.
pub fn require_unchanged<T: PartialEq + Copy>(told: T, present: T) -> Result {
    if told == present { Ok(()) } else { Err(Error::Changed) }
}

/// Passes on the result of a confirmed action. If the action failed with [`Error::Changed`], this shows the
/// text `notice` above the updated `question`, and returns `None`.
pub async fn or_ask_again<T>(
    call: &Call<'_>,
    outcome: Result<T>,
    notice: &str,
    question: impl Future<Output = Result<Message>>,
) -> Result<Option<T>> {
    let Err(Error::Changed) = outcome else { return outcome.map(Some) };
    let question = question.await?;
    let text = Message::lines([say!(call.lang, notice), question.text]).text;
    call.update_or_whisper(Message { text, ..question }).await.map(|()| None)
}
