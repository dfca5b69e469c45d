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
    /// Days since 1 January 1970. Each server has the day of its own zone.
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
    /// Midnight UTC on its date.
    pub const fn begins(self) -> Time {
        Time(self.day.saturating_mul(DAY))
    }

    /// Yesterday's daily stays open, so that no streak depends on where midnight falls.
    pub fn may_be_begun(self, today: i64) -> bool {
        (today - 1..=today).contains(&self.day)
    }

    /// A run that was begun just before its daily closed has another day.
    pub const fn may_be_finished(self, today: i64) -> bool {
        self.day >= today - 2
    }

    /// Chooses what the daily's button opens on the day of `self`. `unfinished` are the player's half-done
    /// runs, and `finished` the days that they have finished, both latest first.
    pub fn to_open(self, unfinished: &[Self], finished: &[i64]) -> Self {
        let yesterday = Self { day: self.day - 1, ..self };
        let keeps_a_streak = !finished.contains(&yesterday.day) && finished.contains(&(yesterday.day - 1));
        let half_done = unfinished.iter().rfind(|run| run.may_be_finished(self.day)).copied();
        half_done.unwrap_or(if keeps_a_streak { yesterday } else { self })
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
    pub fn answer(&mut self, index: usize, from: House, today: i64) -> Result<bool, Refusal> {
        if index < self.answers.len() {
            return Ok(false);
        }
        if !self.daily.may_be_finished(today) {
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

/// The length of the streak that `day` is part of, which may go on after it.
pub fn streak_through(days: &[i64], day: i64) -> u32 {
    let mut last = day;
    while days.contains(&last) && days.contains(&(last + 1)) {
        last += 1;
    }
    days_in_a_row(days, last)
}

/// The latest streak, if a daily that is still open can extend it.
pub fn living_streak(days: &[i64], today: i64) -> u32 {
    days.first().filter(|&&last| last >= today - 2).map_or(0, |&last| days_in_a_row(days, last))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lives_until_a_missed_daily_has_closed() {
        let days = [12, 11, 10, 8, 7, 6, 5];
        assert_eq!([8, 9, 11, 12, 13].map(|last| days_in_a_row(&days, last)), [4, 0, 2, 3, 0]);
        assert_eq!([12, 13, 14, 15].map(|today| living_streak(&days, today)), [3, 3, 3, 0]);
        assert_eq!([6, 9, 10].map(|day| streak_through(&days, day)), [4, 0, 3]);
    }
}
