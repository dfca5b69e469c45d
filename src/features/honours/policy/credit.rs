//! What the end of a game, its analysis or a lesson does to a player's totals, rating and medals.

use super::career::Career;
use super::facts::{Analysis, Facts};
use super::medals::Medal;
use super::ranking::{Ranking, ScoreChange, ServerRating};
use super::rating::Rating;
use crate::base::{GameNumber, PlayerKey, ServerId};
use crate::features::play::{SavedGame, Stakes};
use crate::game::Time;
use crate::rules::Side;

/// Who earned something, in which game, where and when.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub player: PlayerKey,
    pub game: Option<GameNumber>,
    pub server: Option<ServerId>,
    pub at: Time,
}

/// A player's account before a game is added to it.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub career: Career,
    pub medals: Vec<&'static Medal>,
    /// The player's rating in the game's server.
    pub rated: ServerRating,
    /// This game's opponent is already counted in `career.opponents`.
    pub has_met_opponent: bool,
}

/// What is to be written to a player's account.
#[derive(Clone, Debug, Default)]
pub struct Credit {
    pub result: Option<GameResult>,
    pub career: Option<Career>,
    /// The rating before the game, and the standing after it.
    pub rating: Option<(Rating, ServerRating)>,
    pub new_medals: Vec<&'static Medal>,
    /// The changes to the leaderboards of the server where the credit was earned.
    pub scores: Vec<(Ranking, ScoreChange)>,
}

#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub won: bool,
    /// The id of the rule set or, against the computer, of its level.
    pub kind: &'static str,
    pub opponent: Option<PlayerKey>,
    pub earns: bool,
}

/// What one game brought one player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Awards {
    /// The rating before and after.
    pub rating: Option<(f64, f64)>,
    pub medals: Vec<&'static Medal>,
}

impl GameResult {
    pub fn of(saved: &SavedGame, side: Side, facts: &Facts) -> Self {
        Self {
            won: facts.won,
            kind: facts.computer.map_or(facts.rules.id(), |level| level.id()),
            opponent: saved.seats[side.other()].player(),
            earns: saved.stakes != Stakes::Repeat && !facts.early,
        }
    }
}

impl Occasion {
    pub fn of_game(saved: &SavedGame, player: PlayerKey, now: Time) -> Self {
        Self {
            player,
            game: Some(saved.number),
            server: saved.place.venue.joined_server(),
            at: saved.ended.unwrap_or(now),
        }
    }
}

impl Credit {
    /// The credit is empty if the game has no winner, or does not count.
    pub fn for_game(saved: &SavedGame, side: Side, own: &Account, opponent: Rating) -> Self {
        let Some(facts) = Facts::counted(saved, side) else { return Self::default() };
        let counts = saved.stakes != Stakes::Repeat;
        let result = GameResult::of(saved, side, &facts);
        let mut credit = Self { result: Some(result), ..Self::default() };
        if !counts {
            credit.career = Some(own.career.end_streak_on_loss(facts.won));
            return credit;
        }
        let career = own.career.after(&facts, result.opponent.is_some() && !own.has_met_opponent);
        credit.career = Some(career);
        credit.award(own, Medal::for_game(&facts, &career));
        if let Some(level) = facts.level_beaten() {
            credit.scores.push((Ranking::Computer, ScoreChange::AtLeast(Ranking::strength(level))));
        }
        if saved.stakes == Stakes::Rated && !(facts.won && facts.early) {
            credit.rate(own.rated, opponent, facts.won);
        }
        credit
    }

    pub fn for_analysis(saved: &SavedGame, side: Side, own: &Account, analysis: &Analysis) -> Self {
        let mut credit = Self::default();
        if let Some(facts) = Facts::counted(saved, side) {
            credit.career = facts.shows_skill().then(|| own.career.after_analysis(analysis));
            credit.award(own, Medal::for_analysis(&facts, analysis));
        }
        credit
    }

    pub fn for_lesson(own: &Account) -> Self {
        let mut credit = Self::default();
        credit.award(own, Medal::for_lesson());
        credit
    }

    /// Credits a career that has grown outside a game, such as by solving a puzzle.
    pub fn for_totals(own: &Account, career: Career) -> Self {
        let mut credit = Self { career: Some(career), ..Self::default() };
        credit.award(own, Medal::for_totals(&career));
        credit
    }

    /// Even with no new medal, this puts the player on the server's board of medals.
    fn award(&mut self, own: &Account, earned: impl Iterator<Item = &'static Medal>) {
        self.new_medals = earned.filter(|medal| !own.medals.contains(medal)).collect();
        let held = (own.medals.len() + self.new_medals.len()) as i64;
        self.scores.extend((held > 0).then_some((Ranking::Medals, ScoreChange::To(held))));
    }

    fn rate(&mut self, before: ServerRating, opponent: Rating, won: bool) {
        let after =
            ServerRating { rating: before.rating.after(opponent, won), score: before.score.after(won) };
        self.rating = Some((before.rating, after));
        self.scores.push((Ranking::Rating, ScoreChange::To(after.rating.points())));
        if won {
            self.scores.extend([Ranking::Wins, Ranking::Month].map(|ranking| (ranking, ScoreChange::Add(1))));
        }
    }
}
