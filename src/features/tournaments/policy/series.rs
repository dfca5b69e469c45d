//! Tournaments that repeat. Each puts up the next when it starts, with the same entrants.

use jiff::Span;
use strum::{Display, EnumString, VariantArray};

use super::tournament::{Entrant, MOST_TOURNAMENTS, Pairing, Presence, Stage, Tournament};
use crate::base::{Key, PlayerKey};
use crate::features::servers::ServerConfig;
use crate::game::{DAY, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    #[default]
    Never,
    Weekly,
    Monthly,
}

/// Why no tournament follows this one in its series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum SeriesStop {
    /// Several in a row have had too few players.
    Empty,
    /// The server has as many tournaments as it may.
    Limit,
    /// The server no longer allows games in the channel, or the bot cannot post there.
    Channel,
}

impl Repeat {
    /// The least time from one start to the next.
    pub const fn shortest_gap(self) -> Option<i64> {
        match self {
            Self::Never => None,
            Self::Weekly => Some(7 * DAY),
            Self::Monthly => Some(28 * DAY),
        }
    }

    fn times(self, count: i32) -> Span {
        if self == Self::Monthly { Span::new().months(count) } else { Span::new().weeks(count) }
    }

    /// A series stops after this many in a row with too few players, so that it does not post for ever.
    const fn most_empty(self) -> u8 {
        if matches!(self, Self::Monthly) { 2 } else { 4 }
    }
}

impl Tournament {
    /// Call this once the entry list has closed. `others` counts the server's other tournaments that are not
    /// over. Returns `None` if the tournament does not repeat.
    pub fn next_in_series(
        &self,
        key: Key,
        config: &ServerConfig,
        others: usize,
        now: Time,
    ) -> Option<Result<Self, SeriesStop>> {
        let repeat = Some(self.plan.repeat).filter(|&repeat| repeat != Repeat::Never)?;
        let empty_runs = if self.stage == Stage::TooFew { self.empty_runs + 1 } else { 0 };
        // Counting from the first start keeps the 31st after February, and the hour after a clock change.
        let zone = self.plan.zone.clone().unwrap_or_else(|| config.zone());
        let mut starts = (1..10_000).map_while(|count| zone.after(self.series_began, repeat.times(count)));
        // A change of the server's zone can move a start by an hour, and must not repeat the one just made.
        let starts_at = starts.find(|&at| at > now && at > self.starts_at + DAY)?;
        let is_allowed = |channel| config.allows_games_in(channel);
        Some(match () {
            () if empty_runs >= repeat.most_empty() => Err(SeriesStop::Empty),
            () if others + usize::from(!self.stage.is_over()) >= MOST_TOURNAMENTS => Err(SeriesStop::Limit),
            () if !is_allowed(self.venue.channel) && !self.thread_of.is_some_and(is_allowed) => {
                Err(SeriesStop::Channel)
            }
            () => Ok(Self {
                series: self.series,
                series_began: self.series_began,
                thread_of: self.thread_of,
                empty_runs,
                entrants: self
                    .entrants
                    .iter()
                    .filter(|it| it.presence == Presence::In)
                    .map(Entrant::clone)
                    .collect(),
                ..Self::new(key, self.plan.clone(), self.venue.clone(), self.threads, starts_at)
            }),
        })
    }

    /// The players who had a game and never moved, which ends their entry to the series. Someone whose
    /// opponent resigned at once may never have had a turn.
    pub fn no_shows(&self) -> Vec<PlayerKey> {
        let had_a_game = |player| {
            let missed = |it: &Pairing| it.has_been_played() && it.deserved_winner() != Some(player);
            self.pairings.iter().any(|it| it.has(player) && missed(it))
        };
        let players = self.entrants.iter().map(|entrant| entrant.player);
        players
            .filter(|&player| !self.is_cut_short && had_a_game(player) && !self.has_moved(player))
            .collect()
    }
}
