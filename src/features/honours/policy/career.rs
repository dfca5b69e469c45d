//! A person's running totals.

use sqlx_macros::FromRow;

use super::facts::{Analysis, Facts};
use crate::engine::{IN_A_SET, Level};
use crate::features::play::FEWEST_PIECES_FOR_A_CHOICE;

/// A person's running totals, over every server. Only games that earn add to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, FromRow)]
pub struct Career {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// How many different people they have played, of those who have not erased their data since.
    pub opponents: u32,
    /// On how many different days they have finished a game, and the last of them.
    pub days: u32,
    pub last_day: i64,
    /// A bit for each rule set in which they have won.
    pub rule_sets_won: u32,
    /// The level last played, and wins (above zero) or losses (below) in a row against it.
    #[sqlx(skip)]
    pub run: Option<(Level, i32)>,
    /// How many games have been analysed, and the sum of the mistakes in them.
    pub analysed: u32,
    pub mistakes: f64,
    /// The dailies that they have finished, and those of them with every puzzle solved.
    pub dailies: u32,
    pub perfect_dailies: u32,
    pub best_daily_streak: u32,
    /// At the first try, in dailies and in practice.
    pub puzzles_solved: u32,
}

impl Career {
    /// The totals after one more game.
    pub fn after(mut self, facts: &Facts, new_opponent: bool) -> Self {
        if let Some(level) = facts.computer {
            let run = self.run.filter(|&(last, _)| last == level).map_or(0, |(_, run)| run);
            self.run = Some((level, if facts.won { run.max(0) + 1 } else { run.min(0) - 1 }));
        }
        self = self.after_any(facts.won);
        if facts.early {
            return self;
        }
        self.opponents += u32::from(new_opponent);
        self.rule_sets_won |= u32::from(facts.won) << facts.rules as u32;
        if facts.pieces < FEWEST_PIECES_FOR_A_CHOICE {
            return self;
        }
        self.games += 1;
        // Not "later", or one game by a wrong clock would stop the count until that day came.
        self.days += u32::from(facts.ended.day() != self.last_day);
        self.last_day = facts.ended.day();
        if facts.won {
            self.wins += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        }
        self
    }

    /// The totals without a game that was added to them. Runs and days cannot be worked out again, and stay.
    pub fn without(mut self, facts: &Facts) -> Self {
        if !facts.early && facts.pieces >= FEWEST_PIECES_FOR_A_CHOICE {
            self.games = self.games.saturating_sub(1);
            self.wins = self.wins.saturating_sub(facts.won.into());
        }
        self
    }

    /// What every game with a winner does, whatever it counts for: a loss ends a run of wins.
    pub const fn after_any(self, won: bool) -> Self {
        Self { streak: if won { self.streak } else { 0 }, ..self }
    }

    pub fn after_analysis(self, analysis: &Analysis) -> Self {
        Self { analysed: self.analysed + 1, mistakes: self.mistakes + analysis.mistakes, ..self }
    }

    /// `streak` is the days in a row on which they have now finished one.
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
