//! A person's running totals.

use sqlx_macros::FromRow;

use super::facts::{Analysis, Facts};
use super::rating::Rating;
use crate::engine::{IN_A_SET, Level};
use crate::features::play::FEWEST_PIECES_FOR_A_CHOICE;

/// A person's running totals, over every server. Games beyond a pair's daily limit do not add to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, FromRow)]
pub struct Career {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// How many different people they have played, not counting any who have since been erased.
    pub opponents: u32,
    /// On how many different days they have finished a game, and the last of them.
    pub days: u32,
    pub last_day: i64,
    /// A bit for each rule set in which they have won.
    pub rule_sets_won: u32,
    /// The computer level that they last played, and their streak against it: positive for wins, negative for
    /// losses.
    #[sqlx(skip)]
    pub run: Option<(Level, i32)>,
    #[sqlx(skip)]
    pub computer_rating: Option<Rating>,
    /// How many games have been analysed, and the sum of the mistakes in them.
    pub analysed: u32,
    pub mistakes: f64,
    /// How many dailies they have finished, and in how many of those they solved every puzzle.
    pub dailies: u32,
    pub perfect_dailies: u32,
    pub best_daily_streak: u32,
    /// How many puzzles they have solved at the first try, in dailies and in practice.
    pub puzzles_solved: u32,
}

impl Career {
    /// The totals after one more game.
    pub fn after(mut self, facts: &Facts, new_opponent: bool) -> Self {
        if let Some(level) = facts.computer {
            let run = self.run.filter(|&(last, _)| last == level).map_or(0, |(_, run)| run);
            self.run = Some((level, if facts.won { run.max(0) + 1 } else { run.min(0) - 1 }));
        }
        self = self.end_streak_on_loss(facts.won);
        if facts.early {
            return self;
        }
        self.opponents += u32::from(new_opponent);
        self.rule_sets_won |= u32::from(facts.won) << facts.rules as u32;
        if facts.pieces < FEWEST_PIECES_FOR_A_CHOICE {
            return self;
        }
        self.games += 1;
        self.days += u32::from(facts.ended.day() != self.last_day);
        self.last_day = facts.ended.day();
        if facts.won {
            self.wins += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        }
        self
    }

    /// Ends the winning streak after a loss. This applies to every game with a winner, even one that earns
    /// nothing.
    pub const fn end_streak_on_loss(self, won: bool) -> Self {
        Self { streak: if won { self.streak } else { 0 }, ..self }
    }

    pub fn after_analysis(self, analysis: &Analysis) -> Self {
        Self { analysed: self.analysed + 1, mistakes: self.mistakes + analysis.mistakes, ..self }
    }

    /// `streak` is the number of days in a row on which the player has now finished the daily.
    pub fn after_daily(self, solved: u32, streak: u32) -> Self {
        Self {
            dailies: self.dailies + 1,
            perfect_dailies: self.perfect_dailies + u32::from(solved as usize == IN_A_SET),
            best_daily_streak: self.best_daily_streak.max(streak),
            ..self.after_solving(solved)
        }
    }

    pub const fn after_solving(self, puzzles: u32) -> Self {
        Self { puzzles_solved: self.puzzles_solved + puzzles, ..self }
    }

    /// The level to try after three wins or three losses in a row against `level`.
    pub fn suggested_after(&self, level: Level) -> Option<Level> {
        let mut levels = Level::ALL.iter().copied();
        match self.run.filter(|&(last, _)| last == level)?.1 {
            3.. => levels.find(|&other| other > level),
            ..=-3 => levels.rfind(|&other| other < level),
            _ => None,
        }
    }
}
