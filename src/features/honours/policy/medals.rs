//! Every medal. A new one is an entry in [`MEDALS`] and a `medal-ID` text in each language.

use super::career::Career;
use super::facts::{Analysis, Facts};
use crate::engine::Level;
use crate::features::play::FEWEST_PIECES_FOR_SKILL;
use crate::rules::{House, RuleSet};

#[derive(Clone, Copy, Debug)]
pub struct Medal {
    /// The id is stored in the database, so it must never change.
    pub id: &'static str,
    /// The hieroglyph on its badge.
    pub sign: char,
    pub tier: Tier,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Bronze,
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug)]
pub enum Condition {
    /// The player did something in one game.
    Feat(fn(&Facts) -> bool),
    /// A career total has reached this goal.
    Total(fn(&Career) -> u32, u32),
    /// The player did something in one game that only the engine's analysis can detect.
    Judged(fn(&Facts, &Analysis) -> bool),
    /// The player finished a lesson.
    Lesson,
}

use Condition::{Feat, Judged, Lesson, Total};
use Tier::{Bronze, Gold, Silver};

const fn medal(id: &'static str, sign: char, tier: Tier, condition: Condition) -> Medal {
    Medal { id, sign, tier, condition }
}

const fn won_a_full_race(facts: &Facts) -> bool {
    facts.won && facts.raced && facts.pieces >= FEWEST_PIECES_FOR_SKILL
}

#[rustfmt::skip]
pub static MEDALS: &[Medal] = &[
    // First steps
    medal("lesson",       '𓏞', Bronze, Lesson),
    medal("first-game",   '𓃧', Bronze, Feat(|_| true)),
    medal("first-win",    '𓆄', Bronze, Feat(|f| f.won)),
    // Feats on the board
    medal("wall",         '𓊅', Bronze, Feat(|f| f.longest_wall >= 3)),
    medal("great-wall",   '𓉴', Silver, Feat(|f| f.longest_wall >= 5)),
    medal("long-swap",    '𓃩', Bronze, Feat(|f| f.longest_swap >= 5)),
    medal("long-turn",    '𓍢', Silver, Feat(|f| f.longest_streak >= 7)),
    medal("drowned",      '𓆊', Silver, Feat(|f| f.won && f.drownings >= 3)),
    medal("dry",          '𓈉', Bronze, Feat(|f| won_a_full_race(f) && f.pieces >= 5 && f.stayed_dry)),
    medal("shutout",      '𓃬', Gold,   Feat(|f| won_a_full_race(f) && f.enemy_pieces_left == f.pieces)),
    medal("close-finish", '𓍝', Bronze, Feat(|f| {
        won_a_full_race(f) && f.enemy_pieces_left == 1 && f.enemy_rear > Some(House::WATER)
    })),
    medal("comeback",     '𓅣', Gold,   Judged(|f, a| won_a_full_race(f) && f.shows_skill() && a.lowest_chance < 0.10)),
    // Skill
    medal("beat-novice",  '𓀔', Bronze, Feat(|f| f.level_beaten() == Some(Level::Novice))),
    medal("beat-scribe",  '𓏛', Bronze, Feat(|f| f.level_beaten() == Some(Level::Scribe))),
    medal("beat-vizier",  '𓌂', Silver, Feat(|f| f.level_beaten() == Some(Level::Vizier))),
    medal("beat-pharaoh", '𓆗', Gold,   Feat(|f| f.level_beaten() == Some(Level::Pharaoh))),
    medal("flawless",     '𓅝', Gold,   Judged(|f, a| f.shows_skill() && a.decisions >= 20 && a.mistakes < 0.05)),
    // Breadth
    medal("win-pharaohs", '𓋑', Bronze, Feat(|f| f.won && f.rules == RuleSet::Pharaohs)),
    medal("win-scarabs",  '𓆣', Bronze, Feat(|f| f.won && f.rules == RuleSet::Scarabs)),
    medal("win-kendall",  '𓏠', Bronze, Feat(|f| f.won && f.rules == RuleSet::Kendall)),
    medal("all-rules",    '𓋖', Silver, Total(|c| c.rule_sets_won.count_ones(), 3)),
    medal("seven-pieces", '𓁥', Silver, Feat(|f| f.won && f.pieces == 7)),
    medal("opponents",    '𓊛', Silver, Total(|c| c.opponents, 5)),
    // Persistence
    medal("ten-games",    '𓊽', Bronze, Total(|c| c.games, 10)),
    medal("seven-days",   '𓇳', Silver, Total(|c| c.days, 7)),
    medal("five-in-a-row",'𓅃', Gold,   Total(|c| c.best_streak, 5)),
    medal("many-wins",    '𓋹', Silver, Total(|c| c.wins, 25)),
    medal("many-games",   '𓁨', Gold,   Total(|c| c.games, 100)),
    // Puzzles
    medal("first-daily",  '𓈌', Bronze, Total(|c| c.dailies, 1)),
    medal("perfect-daily",'𓂀', Silver, Total(|c| c.perfect_dailies, 1)),
    medal("daily-week",   '𓇼', Silver, Total(|c| c.best_daily_streak, 7)),
    medal("daily-month",  '𓇹', Gold,   Total(|c| c.best_daily_streak, 30)),
    medal("many-puzzles", '𓃭', Silver, Total(|c| c.puzzles_solved, 100)),
];

impl Medal {
    /// Returns the medals that a game earns as it ends. `career` must already include the game.
    pub fn for_game(facts: &Facts, career: &Career) -> impl Iterator<Item = &'static Self> {
        MEDALS.iter().filter(move |medal| match medal.condition {
            _ if facts.early => false,
            Feat(done) => done(facts),
            Total(count, goal) => count(career) >= goal,
            Judged(_) | Lesson => false,
        })
    }

    /// What a game earns once it has been analysed.
    pub fn for_analysis(facts: &Facts, analysis: &Analysis) -> impl Iterator<Item = &'static Self> {
        MEDALS.iter().filter(move |medal| {
            !facts.early && matches!(medal.condition, Judged(seen) if seen(facts, analysis))
        })
    }

    /// What a career has earned by its totals alone.
    pub fn for_totals(career: &Career) -> impl Iterator<Item = &'static Self> {
        MEDALS.iter().filter(move |medal| medal.progress(career).is_some_and(|(done, goal)| done == goal))
    }

    pub fn for_lesson() -> impl Iterator<Item = &'static Self> {
        MEDALS.iter().filter(|medal| matches!(medal.condition, Lesson))
    }

    /// Returns `(done, goal)` for a medal that is earned by a total, and `None` for any other.
    pub fn progress(&self, career: &Career) -> Option<(u32, u32)> {
        match self.condition {
            Total(count, goal) => Some((count(career).min(goal), goal)),
            _ => None,
        }
    }
}

impl PartialEq for Medal {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
