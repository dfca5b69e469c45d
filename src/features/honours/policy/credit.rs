//! What the end of a game, its analysis or a lesson does to a player's totals, rating and medals.

use super::ids::PlayerKey;
use super::ranking::{Ranking, ScoreChange, Standing};
use super::saved_game::SavedGame;
use crate::honours::{Analysis, Career, Facts, Medal, Rating, Stakes};
use crate::rules::Side;

/// How often in a day someone may leave a game before both sides have chosen a move. Without a
/// limit they could pick their dice.
pub(crate) const FREE_WALKOUTS_A_DAY: u32 = 2;

/// What resigning, or running out of time, would mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GivingUp {
    Loss,
    /// The game has barely begun, and ends with no winner.
    Walkout,
    /// It has barely begun, but the player has used up the day's walkouts.
    Forfeit,
    /// One account plays both sides, so the game just ends.
    PuttingAway,
}

/// A player's account before a game is added to it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    pub career: Career,
    pub medals: Vec<&'static Medal>,
    /// In the game's server.
    pub standing: Standing,
    /// The game's opponent already counts among the career's.
    pub has_met_opponent: bool,
}

/// What is to be written to a player's account.
#[derive(Clone, Debug, Default)]
pub(crate) struct Credit {
    pub result: Option<GameResult>,
    pub career: Option<Career>,
    /// The rating before the game, and the standing after it.
    pub rating: Option<(Rating, Standing)>,
    pub new_medals: Vec<&'static Medal>,
    /// For the leaderboards of the server where it was earned.
    pub scores: Vec<(Ranking, ScoreChange)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GameResult {
    pub won: bool,
    /// The id of the rule set or, against the computer, of its level.
    pub kind: &'static str,
    pub opponent: Option<PlayerKey>,
    pub earns: bool,
}

/// What one game brought one player.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Awards {
    /// Points before and after.
    pub rating: Option<(i64, i64)>,
    pub medals: Vec<&'static Medal>,
}

impl GameResult {
    pub(crate) fn of(saved: &SavedGame, side: Side, facts: &Facts) -> Self {
        Self {
            won: facts.won,
            kind: facts.computer.map_or(facts.rules.id(), |level| level.id()),
            opponent: saved.seats[side.other()].player(),
            earns: saved.stakes != Stakes::Repeat && !facts.early,
        }
    }
}

impl GivingUp {
    /// Before a game is under way, for someone who has walked out of `walkouts` in the last day.
    pub(crate) const fn early(walkouts: u32) -> Self {
        if walkouts < FREE_WALKOUTS_A_DAY { Self::Walkout } else { Self::Forfeit }
    }
}

impl Credit {
    /// Empty, unless the game has a winner.
    pub(crate) fn for_game(saved: &SavedGame, side: Side, own: &Ledger, opponent: Rating) -> Self {
        let Some(facts) = saved.facts(side) else { return Self::default() };
        let counts = saved.stakes != Stakes::Repeat;
        let result = GameResult::of(saved, side, &facts);
        let mut credit = Self { result: Some(result), ..Self::default() };
        if !counts {
            credit.career = Some(own.career.after_any(facts.won));
            return credit;
        }
        let career = own.career.after(&facts, result.opponent.is_some() && !own.has_met_opponent);
        credit.career = Some(career);
        credit.award(own, Medal::for_game(&facts, &career));
        if let Some(level) = facts.level_beaten() {
            credit.scores.push((Ranking::Computer, ScoreChange::AtLeast(Ranking::strength(level))));
        }
        if saved.stakes == Stakes::Rated && !(facts.won && facts.early) {
            credit.rate(own.standing, opponent, facts.won);
        }
        credit
    }

    pub(crate) fn for_analysis(saved: &SavedGame, side: Side, own: &Ledger, analysis: &Analysis) -> Self {
        let mut credit = Self::default();
        if let Some(facts) = saved.facts(side) {
            credit.career = facts.shows_skill().then(|| own.career.after_analysis(analysis));
            credit.award(own, Medal::for_analysis(&facts, analysis));
        }
        credit
    }

    pub(crate) fn for_lesson(own: &Ledger) -> Self {
        let mut credit = Self::default();
        credit.award(own, Medal::for_lesson());
        credit
    }

    /// For totals that have grown to `career` by something other than a game.
    pub(crate) fn for_totals(own: &Ledger, career: Career) -> Self {
        let mut credit = Self { career: Some(career), ..Self::default() };
        credit.award(own, Medal::for_totals(&career));
        credit
    }

    /// Even with no new medal, this puts the player on the server's board of medals.
    fn award(&mut self, own: &Ledger, earned: impl Iterator<Item = &'static Medal>) {
        self.new_medals = earned.filter(|medal| !own.medals.contains(medal)).collect();
        let held = (own.medals.len() + self.new_medals.len()) as i64;
        self.scores.extend((held > 0).then_some((Ranking::Medals, ScoreChange::To(held))));
    }

    fn rate(&mut self, before: Standing, opponent: Rating, won: bool) {
        let after = Standing { rating: before.rating.after(opponent, won), score: before.score.after(won) };
        self.rating = Some((before.rating, after));
        self.scores.push((Ranking::Rating, ScoreChange::To(after.rating.points())));
        if won {
            self.scores.extend([Ranking::Wins, Ranking::Month].map(|ranking| (ranking, ScoreChange::Add(1))));
        }
    }
}
