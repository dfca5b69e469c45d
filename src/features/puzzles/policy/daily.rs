//! A day's five puzzles, and one person's run through them.

use sqlx_macros::FromRow;

use crate::app::Press;
use crate::base::{Button, Language, Message, Refusal, Style};
use crate::engine::{IN_A_SET, Puzzle};
use crate::game::{DAY, Time};
use crate::rules::{House, RuleSet};

/// A wrong answer that costs less than this is graded as a near miss.
const NEAR_MISS: f64 = 0.03;

/// Identifies one day's set of puzzles, which is the same for everyone on this bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct Daily {
    /// Days since 1 January 1970, in UTC.
    pub day: i64,
    pub rules: RuleSet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DailyRun {
    pub daily: Daily,
    pub puzzles: [Puzzle; IN_A_SET],
    /// The house of the piece moved in each puzzle so far.
    pub answers: Vec<House>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerGrade {
    Solved,
    Near,
    Missed,
}

impl Daily {
    pub const fn at(now: Time, rules: RuleSet) -> Self {
        Self { day: now.day(), rules }
    }

    pub const fn begins(self) -> Time {
        Time(self.day.saturating_mul(DAY))
    }

    pub fn ends(self) -> Time {
        self.begins() + DAY
    }

    /// A run has to begin on its day, and may be finished on the next.
    pub fn may_be_finished(self, now: Time) -> bool {
        now < self.ends() + DAY
    }
}

impl AnswerGrade {
    pub fn of(puzzle: &Puzzle, from: House) -> Self {
        match puzzle.cost(from) {
            _ if puzzle.is_solved_by(from) => Self::Solved,
            ..NEAR_MISS => Self::Near,
            _ => Self::Missed,
        }
    }
}

impl DailyRun {
    pub fn marks(&self) -> impl Iterator<Item = AnswerGrade> {
        self.puzzles.iter().zip(&self.answers).map(|(puzzle, &from)| AnswerGrade::of(puzzle, from))
    }

    /// Returns the number of puzzles solved, or `None` until every puzzle has been answered.
    pub fn score(&self) -> Option<u32> {
        let solved = self.marks().filter(|&mark| mark == AnswerGrade::Solved).count() as u32;
        (self.answers.len() >= IN_A_SET).then_some(solved)
    }

    /// Records the answer to puzzle `index`. Returns false, and changes nothing, if it was already answered.
    pub fn answer(&mut self, index: usize, from: House, now: Time) -> Result<bool, Refusal> {
        if index < self.answers.len() {
            return Ok(false);
        }
        if !self.daily.may_be_finished(now) {
            return Err(daily_is_over());
        }
        let puzzle = self.puzzles.get(index).filter(|_| index == self.answers.len());
        puzzle.and_then(|puzzle| puzzle.attempt(from)).ok_or_else(|| refusal!("puzzle-gone"))?;
        self.answers.push(from);
        Ok(true)
    }
}

/// The button that opens today's daily.
pub fn daily_button(lang: Language) -> Button {
    Button::new(Style::Green, say!(lang, "button.play-daily"), Press::Daily)
}

pub fn daily_is_over() -> Refusal {
    Refusal::new(|lang| Message::text(say!(lang, "daily-over")).row([daily_button(lang)]))
}

/// Counts the consecutive days in `days` that end with `last`. `days` must be distinct, and latest first.
pub fn days_in_a_row(days: &[i64], last: i64) -> u32 {
    let earlier = days.iter().skip_while(|&&day| day > last);
    earlier.zip(0..).take_while(|&(&day, back)| day == last - back).count() as u32
}

/// Like [`days_in_a_row`] up to `today`, but a streak that reached yesterday still counts, since today's run
/// can yet extend it.
pub fn living_streak(days: &[i64], today: i64) -> u32 {
    days_in_a_row(days, today).max(days_in_a_row(days, today - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let days = [12, 11, 10, 8, 7, 6, 5];
        assert_eq!([8, 9, 11, 12, 13].map(|last| days_in_a_row(&days, last)), [4, 0, 2, 3, 0]);
        assert_eq!([12, 13, 14].map(|today| living_streak(&days, today)), [3, 3, 0]);
    }
}
