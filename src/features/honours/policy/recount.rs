//! A player's totals, worked out afresh from their games by the rules that credit each game as it ends.

use std::collections::BTreeMap;

use super::career::Career;
use super::credit::{Account, Credit, GameResult, Occasion};
use super::facts::{Analysis, Facts};
use super::medals::{Condition, Medal};
use super::ranking::{Ranking, Score, ScoreChange};
use super::rating::Rating;
use crate::base::{GameNumber, Month, PlayerKey, ServerId};
use crate::engine::Review;
use crate::features::people::Seat;
use crate::features::play::SavedGame;
use crate::features::review::Judgement;
use crate::rules::Side;

/// What a player's games add up to. Ratings are not here, since each rests on other people's too.
#[derive(Debug, Default)]
pub struct Recount {
    account: Account,
    pub medals: Vec<(&'static Medal, Occasion)>,
    /// By the id of a rule set or a level.
    pub scores: BTreeMap<&'static str, Score>,
    /// With whether some game against that opponent earned anything.
    pub rivalries: BTreeMap<PlayerKey, (Score, bool)>,
    /// Only a monthly ranking has a month.
    pub standings: BTreeMap<(ServerId, Ranking, Option<Month>), i64>,
    pub judgements: Vec<Judgement>,
    games_read: Vec<GameNumber>,
    games_against_the_erased: u32,
}

impl Recount {
    /// Adds the player's next game, in the order in which they ended. `review` is there if it has been analysed.
    pub fn add(&mut self, player: PlayerKey, saved: &SavedGame, review: Option<&Review>) {
        self.games_read.push(saved.number);
        let side = if saved.seats.x.player() == Some(player) { Side::X } else { Side::O };
        let Some(ended) = saved.ended else { return };
        let (occasion, opponent) = (Occasion::of_game(saved, player, ended), &saved.seats[side.other()]);
        self.games_against_the_erased +=
            u32::from(*opponent == Seat::Former && Facts::counted(saved, side).is_some());
        let rivalry = opponent.player().and_then(|opponent| self.rivalries.get(&opponent));
        self.account.has_met_opponent = rivalry.is_some_and(|&(_, has_earned)| has_earned);
        self.credit(occasion, Credit::for_game(saved, side, &self.account, Rating::NEWCOMER));
        if let Some(review) = review {
            self.credit(
                occasion,
                Credit::for_analysis(saved, side, &self.account, &Analysis::of(review, side)),
            );
            self.judgements.extend(Judgement::of(saved, side, review));
        }
    }

    /// The career, with the totals that no game changes taken from the `stored` one.
    pub const fn career(&self, stored: Career) -> Career {
        let Career { dailies, perfect_dailies, best_daily_streak, puzzles_solved, .. } = stored;
        Career { dailies, perfect_dailies, best_daily_streak, puzzles_solved, ..self.account.career }
    }

    /// Whether a `medal` that the player holds for `game` stands, although none of these games has earned it. So
    /// do those for lessons and puzzles, for a game that can no longer be read, and for opponents since erased.
    pub fn leaves_alone(&self, medal: &Medal, game: Option<GameNumber>, career: Career) -> bool {
        match medal.condition {
            _ if game.is_some_and(|game| !self.games_read.contains(&game)) => true,
            Condition::Lesson => true,
            Condition::Total(count, goal) => {
                count(&Career { opponents: career.opponents + self.games_against_the_erased, ..career })
                    >= goal
            }
            Condition::Feat(_) | Condition::Judged(_) => false,
        }
    }

    fn credit(&mut self, occasion: Occasion, credit: Credit) {
        if let Some(GameResult { won, kind, opponent, earns }) = credit.result {
            let score = self.scores.entry(kind).or_default();
            *score = score.after(won);
            if let Some((score, has_earned)) = opponent.map(|it| self.rivalries.entry(it).or_default()) {
                (*score, *has_earned) = (score.after(won), *has_earned || earns);
            }
        }
        self.account.career = credit.career.unwrap_or(self.account.career);
        self.account.medals.extend(&credit.new_medals);
        self.medals.extend(credit.new_medals.into_iter().map(|medal| (medal, occasion)));
        let Some(server) = occasion.server else { return };
        for (ranking, change) in credit.scores.into_iter().filter(|&(ranking, _)| ranking != Ranking::Rating)
        {
            let month = ranking.is_monthly().then(|| Month::of(occasion.at));
            let score = self.standings.entry((server, ranking, month)).or_default();
            *score = match change {
                ScoreChange::To(value) => value,
                ScoreChange::Add(value) => value + *score,
            };
        }
    }
}
