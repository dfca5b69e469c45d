//! Finding the rule set that is nearest to the rules on someone's own box.

use crate::rules::RuleSet;

/// A question whose answer is yes or no. Its words are `box-ID`.
#[derive(Debug)]
pub struct Question {
    pub id: &'static str,
    /// How much it matters. The race's last houses shape a game more than what is thrown.
    weight: u8,
    is_yes_in: fn(RuleSet) -> bool,
}

pub const QUESTIONS: [Question; 3] = [
    Question { id: "die", weight: 2, is_yes_in: |rules| rules == RuleSet::Pharaohs },
    Question { id: "stop", weight: 4, is_yes_in: |rules| rules != RuleSet::Scarabs },
    Question { id: "back", weight: 1, is_yes_in: |rules| rules != RuleSet::Pharaohs },
];

/// Bit n of `answers` is set if the answer to question n is yes.
pub fn nearest(answers: u8) -> RuleSet {
    let distance =
        |&rules: &RuleSet| differences(rules, answers).map(|(question, _)| question.weight).sum::<u8>();
    RuleSet::ALL.iter().copied().min_by_key(distance).unwrap_or_default()
}

/// The questions that `rules` answer otherwise, each with their answer.
pub fn differences(rules: RuleSet, answers: u8) -> impl Iterator<Item = (&'static Question, bool)> {
    QUESTIONS.iter().enumerate().filter_map(move |(nth, question)| {
        let own = (question.is_yes_in)(rules);
        (own != (answers >> nth & 1 == 1)).then_some((question, own))
    })
}
