//! What a new game is made from.

use super::match_score::MatchScore;
use super::round_game::RoundGame;
use super::stakes::Stakes;
use crate::base::{ChannelId, GameNumber, Key, PlayerKey, Threads, Venue};
use crate::features::people::Seat;
use crate::game::{Clock, Game};
use crate::rules::BySide;

pub const MOST_OPEN_GAMES: u32 = 25;

/// Everything needed to start a game, whether a challenge or a tournament starts it.
#[derive(Clone, Debug)]
pub struct GameSpec {
    pub key: Key,
    /// Its terms and its sealed dice.
    pub game: Game,
    pub seats: BySide<Seat>,
    pub venue: Venue,
    pub clock: Clock,
    /// Whether the players agreed to a rated game.
    pub rated: bool,
    pub rematch_of: Option<GameNumber>,
    /// The channel of the message that sealed the dice.
    pub sealed_in: ChannelId,
    /// Whether that message can have a thread.
    pub threads: Threads,
    pub round: Option<RoundGame>,
    pub match_score: Option<MatchScore>,
}

impl GameSpec {
    /// Returns what the game counts for, given that its two players have begun `games_today` games in the
    /// last day.
    pub fn stakes(&self, games_today: u32) -> Stakes {
        if self.seats.x.player().is_some() && self.seats.x.player() == self.seats.o.player() {
            return Stakes::Together;
        }
        if self.game.given() > 0 {
            return Stakes::Practice;
        }
        Stakes::of(
            self.rated && self.pair().is_some() && self.venue.can_be_rated(),
            self.game.terms(),
            games_today,
        )
    }

    /// The players, if they are two different people.
    pub fn pair(&self) -> Option<[PlayerKey; 2]> {
        Some([self.seats.x.player()?, self.seats.o.player()?]).filter(|[x, o]| x != o)
    }
}
