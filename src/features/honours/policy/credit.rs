//! What the end of a game, its analysis or a lesson does to a player's totals, rating and medals.

use super::career::Career;
use super::computer_rating;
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
    pub fn for_game(saved: &SavedGame, side: Side, own: &Account, opponent: Rating) -> Self {
        let mut credit = Self::for_result(saved, side, own, opponent);
        if let Some(rating) = computer_rating::after_game(own.career.computer_rating, saved, side) {
            credit.career.get_or_insert(own.career).computer_rating = Some(rating);
            credit.scores.push((Ranking::Computer, ScoreChange::To(rating.points())));
        }
        credit
    }

    /// The credit is empty if the game has no winner, or does not count.
    fn for_result(saved: &SavedGame, side: Side, own: &Account, opponent: Rating) -> Self {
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
        // A match is one rated result, which comes with its last game.
        let is_too_early_to_gain = facts.won && facts.early && !saved.continues_a_match();
        if saved.stakes == Stakes::Rated && !saved.match_goes_on() && !is_too_early_to_gain {
            let weight = Rating::weight_of_a_match(saved.match_score.map_or(1, |score| score.first_to));
            credit.rate(own.rated, own.rated.rating.after_weighed(opponent, facts.won, weight), facts.won);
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

    fn rate(&mut self, before: ServerRating, rating: Rating, won: bool) {
        let after = ServerRating { rating, score: before.score.after(won) };
        self.rating = Some((before.rating, after));
        self.scores.push((Ranking::Rating, ScoreChange::To(after.rating.points())));
        if won {
            self.scores.extend([Ranking::Wins, Ranking::Month].map(|ranking| (ranking, ScoreChange::Add(1))));
        }
    }
}
